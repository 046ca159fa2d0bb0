//! The zip that goes back to the course site, with each student's feedback under the name that it wants.

use std::collections::{BTreeMap, HashSet};
use std::io::{Cursor, Seek, Write};
use std::path::Path;

use anyhow::Result;
use class::{HandBack, Student};
use judge::language::Language;
use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::feedback::{Feedback, Sheet};
use super::page::verdict_in_words;
use super::{student, text};
use crate::report::paragraph;

/// One file of the zip.
pub(super) struct Parcel<'a> {
    name: String,
    sheet: &'a Sheet<'a>,
    form: Form<'a>,
}

enum Form<'a> {
    Page,
    PageInZip,
    /// The source, with the findings as comments.
    Source(&'a Feedback<'a>),
    Notebook(&'a Feedback<'a>),
}

pub(super) fn takes_feedback(student: &Student) -> bool {
    student.identity.as_ref().is_some_and(|it| it.hand_back() != HandBack::Never)
}

/// What goes back, and the students whose site takes feedback but cannot take theirs.
pub(super) fn plan<'a>(
    students: &[Student],
    sheets: &'a [Sheet<'a>],
) -> (Vec<Parcel<'a>>, Vec<&'a Sheet<'a>>) {
    let (mut parcels, mut left, mut taken) = (Vec::new(), Vec::new(), HashSet::new());
    for (student, sheet) in students.iter().zip(sheets) {
        let Some(identity) = student.identity.as_ref().filter(|_| takes_feedback(student)) else {
            continue;
        };
        let form = |upload: &str| {
            let own = sheet.programs.iter().find(|it| it.submission.file == upload);
            match Path::new(&upload.to_lowercase()).extension().and_then(|it| it.to_str()) {
                _ if identity.hand_back() == HandBack::AsPage => Some(Form::Page),
                Some("zip") => Some(Form::PageInZip),
                Some("ipynb") => own.map(Form::Notebook),
                _ => own.map(Form::Source),
            }
        };
        let named = identity.feedback_names.iter().filter_map(|(upload, name)| {
            Some((name.replace(['\\', '<', '>', ':', '"', '|', '?', '*'], "-"), form(upload)?))
        });
        let count = parcels.len();
        for (name, form) in BTreeMap::from_iter(named) {
            parcels.extend(taken.insert(name.clone()).then_some(Parcel { name, sheet, form }));
        }
        left.extend((parcels.len() == count).then_some(sheet));
    }
    (parcels, left)
}

pub(super) fn write_zip(file: impl Write + Seek, parcels: &[Parcel<'_>]) -> Result<()> {
    let contents = |Parcel { sheet, form, .. }: &Parcel<'_>| -> Result<Vec<u8>> {
        Ok(match form {
            Form::Page => student::page(sheet).into(),
            Form::PageInZip => {
                let page = ("feedback.html", Ok(student::page(sheet).into()));
                zipped(Cursor::new(Vec::new()), [page])?.into_inner()
            }
            Form::Source(program) => commented(program).into(),
            Form::Notebook(program) => {
                let cell = json!({"cell_type": "code", "execution_count": null, "metadata": {}, "outputs": [], "source": commented(program)});
                json!({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
                    .to_string()
                    .into()
            }
        })
    };
    zipped(file, parcels.iter().map(|it| (&*it.name, contents(it)))).map(drop)
}

fn zipped<'a, W: Write + Seek>(
    out: W,
    files: impl IntoIterator<Item = (&'a str, Result<Vec<u8>>)>,
) -> Result<W> {
    let mut zip = ZipWriter::new(out);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes?)?;
    }
    Ok(zip.finish()?)
}

/// The source as it was, with a mark on each line that is named, under a comment that holds the feedback.
fn commented(program: &Feedback<'_>) -> String {
    let (row, mut said) = (&program.row, Vec::new());
    let verdict = row.verdict.map_or("Not judged", verdict_in_words);
    let score = row.verdict.map(|_| format!(", {} cases passed", row.score())).unwrap_or_default();
    said.push(format!(
        "FEEDBACK: {verdict}{score}{}.",
        row.points().map(|it| format!(", {it} points")).unwrap_or_default()
    ));
    said.extend((!row.note.is_empty()).then(|| format!("Note: {}.", row.note)));
    said.extend(program.refusal.iter().map(|words| program.without_folders(&text::output(words))));
    for finding in &program.findings {
        said.push(format!("\n{}", finding.heading()));
        said.push(paragraph(&program.without_folders(&finding.text())));
        said.extend(finding.board.as_deref().map(text::input));
    }
    if let Some(example) = &program.example {
        let [expected, actual] =
            [&example.expected, &example.outcome.stdout].map(|it| text::output(it));
        said.push(format!("\nAn input that it fails:\n{}", text::input(&example.input)));
        said.push(format!("Expected: {expected}\nYours:    {}", program.without_folders(&actual)));
    }
    for edit in program.fix.iter().flat_map(|it| &it.found).flat_map(|it| &it.edits) {
        let [before, after] = [&edit.before, &edit.after].map(|it| text::input(it));
        said.push(format!("\nA fix: at line {}, replace\n{before}\nwith\n{after}", edit.line));
    }
    if program.findings.iter().any(|it| it.line().is_some()) {
        said.push("\nLines are numbered as in your own file. Look for `<--` below.".to_owned());
    }

    let path = program.path();
    let mark = path.and_then(Language::of).map_or("//", |language| language.comment);
    let said = said.join("\n");
    let comments = said.lines().map(|line| format!("{mark} {line}").trim_end().to_owned() + "\n");
    let lines = (1..).zip(program.source.iter().flatten()).map(|(number, line)| {
        let is_named = program.findings.iter().any(|it| it.line() == Some(number));
        if is_named { format!("{line}  {mark} <-- line {number}\n") } else { format!("{line}\n") }
    });
    comments.chain(["\n".to_owned()]).chain(lines).collect()
}
