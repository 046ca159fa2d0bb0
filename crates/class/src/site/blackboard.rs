//! Blackboard: `HW3_alopez_attempt_2024-09-24-21-26-00_a.py`.

use std::collections::BTreeMap;

use judge::text::pattern;
use snl_core::decode;

use super::{Habits, Label, groups, numbers};
use crate::entry::{Entry, readable};
use crate::gradebook::{Assignment, Layout, Points, Table};

pub(super) static HABITS: Habits = Habits {
    name_students: |labelled, _| {
        name_students(labelled);
        Ok(())
    },
    layout: |table, _| Ok(layout(table)),
    ..Habits::plain(label)
};

/// The word before the date is in the course's language. The id still has the title before it, which [`name_students`] takes off.
fn label(top: &str) -> Option<Label> {
    let [id, time, original] =
        groups(pattern!(r"^(.+?_.+?)_[^_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$"), top)?;
    let stands_for = original.is_empty().then_some("Blackboard's record of the attempt");
    Some(Label { attempt: numbers(time), stands_for, ..Label::of("", id, original) })
}

/// A title and a username may both hold `_`. Each attempt's record tells them apart, and gives the
/// name. Without one, the title is what all the names start with.
fn name_students(labelled: &mut [(Label, Entry)]) {
    let record = |(label, entry): &(Label, Entry)| {
        let bytes = label.stands_for.and(entry.content())?.bytes(1 << 20).ok()?;
        let text = decode(&bytes);
        let [name, user] =
            groups(pattern!(r"^\s*[^:：\n]*[:：](.*)[(（](.+)[)）]\s"), &text)?.map(readable);
        let is_theirs = label.id.ends_with(&format!("_{user}"));
        is_theirs.then(|| (label.id.clone(), (name.trim().to_owned(), user)))
    };
    let records = BTreeMap::from_iter(labelled.iter().filter_map(record));
    let first = labelled.first().map(|(label, _)| label.id.clone()).unwrap_or_default();
    let recorded = records.iter().map(|(whole, (_, user))| &whole[..whole.len() - user.len()]);
    let starts = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let title = recorded
        .take(1)
        .chain(starts)
        .find(|title| labelled.iter().all(|(label, _)| label.id.starts_with(title)));
    for (label, _) in labelled {
        (label.name, label.id) = records.get(&label.id).cloned().unwrap_or_else(|| {
            let user = title.map(|title| &label.id[title.len()..]);
            let user = user.or(label.id.rsplit('_').next()).unwrap_or_default();
            (user.to_owned(), user.to_owned())
        });
    }
}

/// A title is `HW3 [Total Pts: 10 Score] |5501`. One that is worked out has `up to 10`.
fn layout(table: &Table) -> Option<Layout> {
    let (mut assignments, mut read_only) = (Vec::new(), Vec::new());
    for column in 0..table.width() {
        let title = table.title(column);
        let form = pattern!(r"^(.*?) ?\[[^\[]*[:：] ?(\d[\d.,' ]*)?[^\[]*\](?: ?\|\d+)?$");
        let Some([name, points]) = groups(form, &title) else { continue };
        if points.is_empty() || matches!(name, "Total" | "Weighted Total") {
            read_only.push(column);
        }
        assignments.push(Assignment {
            column,
            name: name.to_owned(),
            points: Points::Stated(points.to_owned()),
        });
    }
    // Its titles are in the course's language, but the username is third.
    let id = table.find("username").or(Some(2));
    (!assignments.is_empty()).then(|| Layout {
        id,
        assignments,
        read_only,
        has_placeholders: true,
        ..Layout::default()
    })
}
