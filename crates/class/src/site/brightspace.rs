//! Brightspace: `11-500 - Ana Lopez - Sep 24, 2024 926 PM/`.

use judge::text::pattern;

use super::{Habits, Label, groups, numbers};

pub(super) static HABITS: Habits = Habits { has_own_ids: true, ..Habits::plain(label) };

fn label(top: &str) -> Option<Label> {
    let form = pattern!(
        r"^(\d+)-\d+ - (.+?) - ([^-]+?),? (\d{4}) (\d\d?)\D?(\d\d)(?:(?:\W|\\u\{\w+\})?([AP]M))?(?: - (.+))?$"
    );
    let [id, name, date, year, hour, minute, half, original] = groups(form, top)?;
    let mut months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(' ');
    let month = months.position(|month| date.contains(month))? as u64;
    let (day, hour) = (*numbers(date).first()?, hour.parse::<u64>().ok()?);
    let hour = if half.is_empty() { hour } else { hour % 12 + if half == "PM" { 12 } else { 0 } };
    let attempt = vec![year.parse().ok()?, month, day, hour, minute.parse().ok()?];
    Some(Label { attempt, ..Label::of(name, id, original) })
}
