//! Gradescope: `submission_7/`, and a file that says whose each is.

use std::collections::HashMap;

use anyhow::{Context, Result};
use judge::text::pattern;
use serde::Deserialize;
use snl_core::decode;

use super::{Habits, Label, groups, numbers};
use crate::entry::{Entry, readable};

const NAMES: &str = "submission_metadata.yml";

pub(super) static HABITS: Habits = Habits {
    is_its_download: |tops, _| tops.contains(NAMES),
    name_students: |labelled, strays| {
        let Some(names) = strays.extract_if(.., |it| it.path == NAMES).next() else {
            return Ok(());
        };
        name_students(labelled, &names).context(format!("no names could be read from {NAMES}"))
    },
    ..Habits::plain(label)
};

fn label(top: &str) -> Option<Label> {
    let [number] = groups(pattern!(r"^submission_(\d+)$"), top)?;
    Some(Label { attempt: numbers(number), ..Label::of(top, number, "") })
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
fn name_students(labelled: &mut Vec<(Label, Entry)>, names: &Entry) -> Result<()> {
    let bytes = names.content().context("it is not a file")?.bytes(256 << 20)?;
    // Each submission is written by itself, and may close as a document does.
    let text = decode(&bytes);
    let text = pattern!(r"(?m)^(?:\.\.\.|---)\r?$").replace_all(&text, "");
    let uploads: HashMap<String, Upload> = yaml_serde::from_str(&text)?;
    for (label, entry) in std::mem::take(labelled) {
        let Some(upload) = uploads.get(&label.name).filter(|it| !it.submitters.is_empty()) else {
            labelled.push((label, entry));
            continue;
        };
        let time = numbers(upload.created_at.as_deref().unwrap_or_default());
        let attempt = Vec::from_iter(time.into_iter().take(6).chain(label.attempt.clone()));
        let group = (upload.submitters.len() > 1).then(|| label.name.clone());
        for Submitter { name, sid, email } in &upload.submitters {
            let either = |first: &Option<String>, last: &str| {
                let mut known = first.iter().chain(email).filter(|text| !text.is_empty());
                known.next().map_or(last.to_owned(), readable)
            };
            let label = Label::of(&either(name, &label.name), &either(sid, &label.id), "");
            labelled.push((
                Label { attempt: attempt.clone(), group: group.clone(), ..label },
                entry.clone(),
            ));
        }
    }
    Ok(())
}
