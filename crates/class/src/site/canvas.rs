//! Canvas: `lopezana_LATE_101_9001_a.py`, or from a quiz `lopez_ana101_question_55_9001_a.py`.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use judge::text::pattern;
use snl_core::decode;

use super::{Habits, HandBack, Label, groups};
use crate::entry::{Entry, Purpose};
use crate::gradebook::{Assignment, Layout, Points, Table};

pub(super) static HABITS: Habits = Habits {
    is_its_download,
    name_students: |labelled, _| {
        labelled.sort_by(|a, b| a.0.id.cmp(&b.0.id));
        labelled.chunk_by_mut(|a, b| a.0.id == b.0.id).for_each(restore_names);
        Ok(())
    },
    has_own_ids: true,
    layout,
    hand_back: HandBack::AsUpload,
    ..Habits::plain(label)
};

fn label(top: &str) -> Option<Label> {
    let quiz = groups(pattern!(r"^(\D*)([1-9]\d*)_([^_\d]+)_\d+_(\d+)_(.+)$"), top);
    if let Some([name, id, _, upload, original]) =
        quiz.filter(|it| !it[2].eq_ignore_ascii_case("late"))
    {
        return Some(Label { upload: upload.parse().ok(), ..Label::of(name, id, original) });
    }
    let anonymous = pattern!(r"^(LATE_)?(anon)_([A-Za-z\d]+)_(.+)$");
    let named = pattern!(r"^(.*?)_(LATE_|late_)?([1-9]\d*)_(.+)$");
    let [late, name, id, rest] = groups(anonymous, top)
        .or_else(|| groups(named, top).map(|[name, late, id, rest]| [late, name, id, rest]))?;
    let (stands_for, original, upload) = match rest {
        "text.html" => (Some("online text"), "", None),
        "link.html" => (Some("a link"), "", None),
        _ => {
            let [upload, original] = groups(pattern!(r"^([1-9]\d*)_(.+)$"), rest)?;
            (None, original, Some(upload.parse().ok()?))
        }
    };
    Some(Label {
        upload,
        is_late: !late.is_empty(),
        stands_for,
        // Canvas ignores a name that lacks the number of an upload.
        feedback_name: upload.map(|_| top.to_owned()),
        ..Label::of(name, id, original)
    })
}

/// A name that a student has used before gets a number or a UUID: `board-1.py`. But `hw-1.py` may be
/// their own. So a file gets its plain name back only if it is free, and another file asks for it.
fn restore_names(files: &mut [(Label, Entry)]) {
    let added =
        pattern!(r"^(.+?)-(?:[1-9]\d?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})((?:\.\w+)+)$");
    let parts =
        |label: &Label| groups(added, &label.original).map(|it: [_; 2]| it.map(String::from));
    let plain = Vec::from_iter(
        files.iter().map(|(it, _)| parts(it).map_or(it.original.clone(), |it| it.concat())),
    );
    let text = |(label, entry): &(Label, Entry)| {
        let is_code = !matches!(Purpose::of(&label.original), Purpose::Archive | Purpose::Other);
        Some(decode(&entry.content().filter(|_| is_code)?.bytes(1 << 20).ok()?).into_owned())
    };
    for index in 0..files.len() {
        let Some([stem, end]) = parts(&files[index].0) else { continue };
        let others = files.iter().enumerate().filter(|(other, _)| *other != index);
        let said = String::from_iter(others.filter_map(|(_, file)| text(file)));
        let numbered = files[index].0.original.trim_end_matches(&end);
        let is_asked_for = said.contains(&stem) && !said.contains(numbered);
        // As `a.py-1.txt`, it would not pass for a program.
        let is_hidden = Purpose::of(&files[index].0.original) != Purpose::of(&plain[index]);
        if is_hidden || is_asked_for && plain.iter().filter(|it| **it == plain[index]).count() == 1
        {
            files[index].0.original.clone_from(&plain[index]);
        }
    }
}

/// Canvas writes names in lower case, and never gives two files or people one number. In
/// `kim_2024_3_a.py` and `lee_2024_3_a.py`, the numbers are no ids.
fn is_its_download(_: &BTreeSet<&str>, labels: &[Label]) -> bool {
    let names = HashMap::<_, _>::from_iter(labels.iter().map(|it| (&it.id, &it.name)));
    let is_numbered_alike =
        |it: &Label| it.upload.is_some_and(|n| n < 100 && it.upload == labels[0].upload);
    let capitals = labels.iter().filter(|it| it.name != it.name.to_lowercase()).count();
    labels.iter().all(|label| *names[&label.id] == label.name)
        && 2 * capitals <= labels.len()
        && !(labels.len() > 1 && labels.iter().all(is_numbered_alike))
}

/// An assignment's title ends in its number. A row with no id, above the students, has the points.
fn layout(table: &Table, _: &[&str]) -> Result<Option<Layout>> {
    let name = |column| {
        Some(groups::<1>(pattern!(r"^(.*?) ?[(（]\d+[)）]$"), &table.title(column))?[0].to_owned())
    };
    let is_number = |row, column| pattern!(r"^\d[\d., ]*$").is_match(&table.text(row, column));
    let (id, columns) = (table.find("id").unwrap_or(1), 0..table.width());
    let has_points = |&row: &usize| {
        let is_points = |it| name(it).is_some() && is_number(row, it);
        let is_called_so = |it| table.text(row, it).eq_ignore_ascii_case("points possible");
        table.text(row, id).is_empty()
            && columns.clone().any(|it| is_points(it) || is_called_so(it))
    };
    let points_row = (1..table.height().min(5)).find(has_points);
    if points_row.is_none()
        && table.find("id").and(table.find("sis user id|sis login id")).is_none()
    {
        return Ok(None);
    }
    let assignment = |column| {
        let titled = points_row.filter(|&row| is_number(row, column)).map(|_| table.title(column));
        let points = points_row.map_or(Points::Unknown, Points::InRow);
        Some(Assignment { column, name: name(column).or(titled)?, points })
    };
    let assignments = Vec::from_iter(columns.clone().filter_map(assignment));
    // It says `(read only)` under a total.
    let is_total = |&column: &usize| {
        points_row.is_some_and(|row| table.text(row, column).starts_with(['(', '（']))
    };
    let read_only = Vec::from_iter(columns.clone().filter(is_total));
    // The importer takes every cell that differs as a change, and so would undo newer grades.
    let left_out = assignments.iter().map(|it| it.column).chain(table.find("notes"));
    Ok(Some(Layout {
        id: Some(id),
        first_person: points_row.unwrap_or(0) + 1,
        left_out: left_out.chain(read_only.clone()).collect(),
        assignments,
        read_only,
        check: |table, column| {
            ensure!(
                !table.cells(column).any(|cell| matches!(&*cell, "complete" | "incomplete")),
                "`{}` is graded as Complete/Incomplete, and Canvas would take any score above 0 for \
                 complete; set it to Points, and export again",
                table.title(column)
            );
            Ok(())
        },
        ..Layout::default()
    }))
}
