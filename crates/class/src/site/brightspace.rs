//! Brightspace: `11-500 - Ana Lopez - Sep 24, 2024 926 PM/`, a folder for each upload.

use judge::text::pattern;

use super::{Habits, Label, groups, numbers};
use crate::gradebook::{Assignment, Layout, Points, Table};

pub(super) static HABITS: Habits = Habits {
    uploads_add_up: true,
    has_own_ids: true,
    layout: |table, _| Ok(layout(table)),
    ..Habits::plain(label)
};

/// How each month's name starts, in the site's languages that have Latin letters.
const MONTHS: [&str; 12] = [
    "jan ene gen oca",
    "feb fév fev şub",
    "mar mär mrz mrt maa",
    "apr avr abr nis",
    "may mai mag mei maj",
    "jun juin giu haz",
    "jul juil lug tem",
    "aug aoû ago ağu",
    "sep set eyl",
    "oct okt out ott eki",
    "nov kas",
    "dec déc dez dic ara",
];

/// The name may end in the student's own id, with no space before the dash.
fn label(top: &str) -> Option<Label> {
    let [id, rest] = groups(pattern!(r"^(\d+)-\d+ ?- (.+)$"), top)?;
    let parts = Vec::from_iter(rest.split("- "));
    let (at, (attempt, unread_date)) =
        (1..parts.len()).find_map(|at| Some((at, moment(parts[at])?)))?;
    let (name, original) = (parts[..at].join("- "), parts[at + 1..].join("- "));
    Some(Label { attempt, unread_date, ..Label::of(&name, id, &original) })
}

/// The year, month, day, hour and minute, and the part of a date whose month cannot be read.
fn moment(text: &str) -> Option<(Vec<u64>, String)> {
    let text = text.to_lowercase();
    let [date, hour, minute] = groups(pattern!(r"^(.*\D)(\d\d?)(?:\D| h )?(\d\d)\D*$"), &text)?;
    let mut days = numbers(date);
    let place = days.iter().position(|year| (2000..2100).contains(year))?;
    let year = days.remove(place);
    let is_named = |starts: &&str| {
        date.split(|c: char| !c.is_alphabetic())
            .any(|word| starts.split(' ').any(|it| word.starts_with(it)))
    };
    let (month, day, unread) = match (&days[..], MONTHS.iter().position(is_named)) {
        (&[day], Some(month)) => (month as u64 + 1, day, String::new()),
        (&[day], None) => (0, day, date.replace(|c: char| !c.is_alphabetic(), "")),
        (&[month, day], _) if place == 0 => (month, day, String::new()),
        (&[day, month], _) if date.contains('.') => (month, day, String::new()),
        ([_, _], _) => (0, 0, date.to_owned()),
        _ => return None,
    };
    let hour: u64 = hour.parse().ok()?;
    let hour = match groups(pattern!(r"([ap])\.? ?m\b|(오후|下午|午後)|오전|上午|午前"), &text)
    {
        Some([half, afternoon]) => hour % 12 + 12 * u64::from(half == "p" || !afternoon.is_empty()),
        None => hour,
    };
    Some((vec![year, month, day, hour, minute.parse().ok()?], unread))
}

/// A title is `HW3 Points Grade <Numeric MaxPoints:10 Weight:5>`. No column has the ids of a download.
fn layout(table: &Table) -> Option<Layout> {
    let assignment = |column| {
        let title = table.title(column);
        let [name, points] =
            groups(pattern!(r"^(.*?)(?: Points Grade)? <[^:<]*:(\d[\d.,]*)[^<]*>$"), &title)?;
        Some(Assignment {
            column,
            name: name.to_owned(),
            points: Points::Stated(points.to_owned()),
        })
    };
    let assignments = Vec::from_iter((0..table.width()).filter_map(assignment));
    (!assignments.is_empty()).then(|| Layout { assignments, ..Layout::default() })
}

#[test]
fn a_date_is_read_in_any_language() {
    for date in [
        "Mar 11, 2025 905 PM",
        "Mar 11, 2025 9:05 PM ",
        "11 March, 2025 9_05 p.m.",
        "11 mars 2025 2105",
        "11 mars 2025 21 h 05",
        "11 de marzo de 2025 21:05",
        "11.03.2025 2105",
        "2025-03-11 2105",
        "2025년 3월 11일 오후 905",
        "2025年3月11日 下午905",
    ] {
        assert_eq!(moment(date), Some((vec![2025, 3, 11, 21, 5], String::new())), "{date}");
    }
    assert_eq!(moment("Oct 1, 2024 1205 AM").unwrap().0, [2024, 10, 1, 0, 5]);
    assert_eq!(
        moment("11 Mawrth 2025 2025").unwrap(),
        (vec![2025, 0, 11, 20, 25], "mawrth".into())
    );
    assert_eq!(moment("Ida Quill 2025101"), None);
}
