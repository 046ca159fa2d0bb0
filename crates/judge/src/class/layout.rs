//! What each course site puts in the names of a download.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use serde::Deserialize;
use snl_core::decode;

use super::entry::{Entry, readable};
use crate::text::pattern;

pub(super) const GRADESCOPE_NAMES: &str = "submission_metadata.yml";

/// A site, and how it names a student's file or folder.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub site: &'static str,
    pub read: fn(&str) -> Option<Label>,
}

pub(super) const LAYOUTS: [Layout; 6] = [
    Layout { site: "Moodle", read: moodle },
    Layout { site: "Blackboard", read: blackboard },
    Layout { site: "Brightspace", read: brightspace },
    Layout { site: "Autolab", read: autolab },
    Layout { site: "Gradescope", read: gradescope },
    // Last, since the others' names can look like its own.
    Layout { site: "Canvas", read: canvas },
];

/// What the name of one file or folder says.
#[derive(Clone, Default)]
pub(super) struct Label {
    pub name: String,
    pub id: String,
    /// Later attempts sort after earlier ones.
    pub attempt: Vec<u64>,
    /// Canvas's number for the file. A later upload has a higher one.
    pub upload: Option<u64>,
    pub is_late: bool,
    /// The student's own name for the file. Empty for a folder that the site made.
    pub original: String,
    /// What it is, if the site wrote it and the student did not.
    pub stands_for: Option<&'static str>,
    /// The name under which the site takes a page back.
    pub feedback_name: Option<String>,
}

/// A group that took no part in the match is empty.
fn groups<'a, const N: usize>(pattern: &regex_lite::Regex, name: &'a str) -> Option<[&'a str; N]> {
    let found = pattern.captures(name)?;
    Some(std::array::from_fn(|index| found.get(index + 1).map_or("", |group| group.as_str())))
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

impl Label {
    fn of(name: &str, id: &str, original: &str) -> Label {
        let (name, id, original) = (name.trim().to_owned(), id.to_owned(), original.to_owned());
        Label { name, id, original, ..Label::default() }
    }
}

fn canvas(top: &str) -> Option<Label> {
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
    let start = &top[..top.len() - original.len()];
    Some(Label {
        upload,
        is_late: !late.is_empty(),
        stands_for,
        feedback_name: Some(format!("{start}{}", upload.map_or("", |_| "feedback.html"))),
        ..Label::of(name, id, original)
    })
}

fn moodle(top: &str) -> Option<Label> {
    let [name, id, plugin, original] =
        groups(pattern!(r"^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$"), top)?;
    Some(Label {
        stands_for: (plugin == "onlinetext").then_some("online text"),
        feedback_name: Some(format!("{name}_{id}_assignsubmission_file_feedback.html")),
        ..Label::of(name, id, original)
    })
}

/// The id still has the title before it, which [`name_blackboard`] takes off.
fn blackboard(top: &str) -> Option<Label> {
    let [id, time, original] =
        groups(pattern!(r"^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$"), top)?;
    let stands_for = original.is_empty().then_some("Blackboard's record of the attempt");
    Some(Label { attempt: numbers(time), stands_for, ..Label::of("", id, original) })
}

fn brightspace(top: &str) -> Option<Label> {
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

fn autolab(top: &str) -> Option<Label> {
    let [email, version, original] = groups(pattern!(r"^([^@ ]+@[^_ ]+)_(\d+)_(.+)$"), top)?;
    Some(Label { attempt: numbers(version), ..Label::of(email, email, original) })
}

fn gradescope(top: &str) -> Option<Label> {
    let [number] = groups(pattern!(r"^submission_(\d+)$"), top)?;
    Some(Label { attempt: numbers(number), ..Label::of(top, number, "") })
}

/// A title and a username may both hold `_`. Each attempt's record tells them apart, and gives the
/// name. Without one, the title is what all the names start with.
pub(super) fn name_blackboard(labelled: &mut [(Label, Entry)]) {
    let record = |(label, entry): &(Label, Entry)| {
        let bytes = label.stands_for.and(entry.content())?.bytes(1 << 20).ok()?;
        let text = decode(&bytes);
        let [name, user] = groups(pattern!(r"^\s*[^:\n]*:(.*)\((.+)\)\s"), &text)?.map(readable);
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

/// Gradescope is written in Ruby, whose keys start with a colon.
#[derive(Deserialize)]
struct Upload {
    #[serde(alias = ":submitters", default)]
    submitters: Vec<Submitter>,
    #[serde(alias = ":created_at")]
    created_at: Option<String>,
}

#[derive(Deserialize)]
struct Submitter {
    #[serde(alias = ":name")]
    name: Option<String>,
    #[serde(alias = ":sid")]
    sid: Option<String>,
    #[serde(alias = ":email")]
    email: Option<String>,
}

/// Gives a folder to each of those who handed it in. One that `names` lacks keeps its own name.
pub(super) fn name_gradescope(labelled: &mut Vec<(Label, Entry)>, names: &Entry) -> Result<()> {
    let bytes = names.content().context("it is not a file")?.bytes(256 << 20)?;
    let uploads: HashMap<String, Upload> = yaml_serde::from_str(&decode(&bytes))?;
    for (label, entry) in std::mem::take(labelled) {
        let Some(upload) = uploads.get(&label.name).filter(|it| !it.submitters.is_empty()) else {
            labelled.push((label, entry));
            continue;
        };
        let time = numbers(upload.created_at.as_deref().unwrap_or_default());
        let attempt = Vec::from_iter(time.into_iter().take(6).chain(label.attempt.clone()));
        for Submitter { name, sid, email } in &upload.submitters {
            let either = |first: &Option<String>, last: &str| {
                let mut known = first.iter().chain(email).filter(|text| !text.is_empty());
                known.next().map_or(last.to_owned(), readable)
            };
            let label = Label::of(&either(name, &label.name), &either(sid, &label.id), "");
            labelled.push((Label { attempt: attempt.clone(), ..label }, entry.clone()));
        }
    }
    Ok(())
}
