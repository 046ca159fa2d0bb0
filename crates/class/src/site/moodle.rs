//! Moodle: `Ana Lopez_40101_assignsubmission_file/`. A team's has the name and number of its group.

use anyhow::{Result, bail};
use judge::text::pattern;

use super::{Habits, HandBack, Label, groups};
use crate::gradebook::{Assignment, Layout, Points, Table};

pub(super) static HABITS: Habits =
    Habits { has_own_ids: true, layout, hand_back: HandBack::AsPage, ..Habits::plain(label) };

fn label(top: &str) -> Option<Label> {
    let [name, id, plugin, original] =
        groups(pattern!(r"^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$"), top)?;
    Some(Label {
        stands_for: (plugin == "onlinetext").then_some("online text"),
        feedback_name: Some(format!("{name}_{id}_assignsubmission_file_feedback.html")),
        ..Label::of(name, id, original)
    })
}

/// The grading worksheet. Its titles and the word in `Participant 40101` are in the teacher's language.
fn layout(table: &Table, ids: &[&str]) -> Result<Option<Layout>> {
    let number = |cell: &str| Some(groups::<1>(pattern!(r"^\D{3,}(\d+)$"), cell)?[0].to_owned());
    let holds_participants = |&column: &usize| {
        table.cells(column).all(|cell| number(&cell).is_some())
            && table.cells(column).any(|cell| number(&cell).is_some_and(|it| ids.contains(&&*it)))
    };
    let Some(id) = table.find("identifier").or(Some(0).filter(holds_participants)) else {
        return Ok(None);
    };
    // The grade is followed by what it is out of, or by its scale. That is the same in every row.
    let last_that_is = |is_it: fn(&str) -> bool| {
        (2..table.width()).rfind(|&column| {
            let first = table.text(1, column);
            is_it(&first) && table.cells(column).all(|cell| cell == first)
        })
    };
    let most = table.find("maximum grade");
    let most = most.or_else(|| last_that_is(|it| pattern!(r"^[1-9]\d*(?:[.,]\d+)?$").is_match(it)));
    let scale = table
        .find("scale")
        .or_else(|| last_that_is(|it| it.contains(r"\n")).filter(|_| most.is_none()));
    if let Some(scale) = scale {
        bail!(
            "this assignment is graded on a scale ({}), and Moodle would skip numbers; \
             set its grade type to Point, and download the worksheet again",
            table.text(1, scale).replace(r"\r", "").replace(r"\n", ", ")
        );
    }
    let grade = table.find("grade").or(most.and_then(|most| most.checked_sub(1)));
    let points = most.map_or(Points::Unknown, Points::InColumn);
    Ok(Some(Layout {
        id: Some(id),
        id_in: |cell| cell.matches(|c: char| c.is_ascii_digit()).collect(),
        assignments: Vec::from_iter(grade.map(|column| Assignment {
            column,
            name: table.title(column),
            points,
        })),
        read_only: Vec::from_iter(most),
        can_change: table.find("grade can be changed").or(most.map(|most| most + 1)),
        groups_thousands: false,
        ..Layout::default()
    }))
}
