//! From the files that someone handed in to their rows.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use judge::build::Project;
use judge::cases::by_name;
use judge::language::Language;
use judge::run::Solution;

use super::entry::{Content, Entry, Kind, Purpose, stem};
use super::programs::{self, Program};
use super::unpack::{Files, Store};
use super::{Identity, Student, Submission, some_of};

/// What one person handed in.
#[derive(Default)]
pub(super) struct Handin {
    pub name: String,
    /// The name of their row.
    pub row: String,
    pub identity: Option<Identity>,
    /// Under the student's own names for them.
    pub entries: Vec<Entry>,
    /// What each of their rows must say.
    pub flags: Vec<String>,
    /// Why no score of theirs can be trusted.
    pub doubt: Option<String>,
    /// What they handed in that is no file.
    pub besides: BTreeSet<&'static str>,
    /// Or else it is a loose file, which has a row only if it may hold a program.
    pub is_folder: bool,
}

impl Handin {
    /// One for each folder and each loose file at the top.
    pub(super) fn each_of(entries: &[Entry]) -> Vec<Handin> {
        let is_folder = |entry: &&Entry| {
            entry.path.contains('/') || matches!(entry.kind, Kind::Folder | Kind::Report)
        };
        let folders = BTreeSet::from_iter(entries.iter().filter(is_folder).map(|it| it.split().0));
        let mut handins = BTreeMap::<&str, Handin>::new();
        for entry in entries {
            let (top, rest) = entry.split();
            let (row, name, path) = match Purpose::of(top) {
                _ if folders.contains(top) => (top, top, rest),
                Purpose::Archive if folders.contains(stem(top)) => (stem(top), stem(top), top),
                Purpose::SourceAsText => (top, stem(stem(top)), top),
                _ => (top, stem(top), top),
            };
            let handin = handins.entry(row).or_insert_with(|| Handin {
                name: name.to_owned(),
                row: row.to_owned(),
                is_folder: folders.contains(row),
                ..Handin::default()
            });
            handin.entries.push(entry.at(path));
        }
        handins.into_values().collect()
    }

    /// `None` if it is nobody's work. `prefix` goes before their name, and the files that are no
    /// part of any program are added to `skipped`.
    pub(super) fn student(
        self,
        prefix: &str,
        store: &mut Store,
        skipped: &mut Vec<String>,
    ) -> Result<Option<Student>> {
        let in_place = Files::in_place(&self.entries).filter(|_| self.identity.is_none());
        let mut files = in_place.map_or_else(|| store.unpack(&self.entries), Ok)?;
        let (programs, unused) = programs::among(&files.sources, files.is_unpacked);
        files.others.extend(unused);
        if !programs.is_empty() {
            files.others.append(&mut files.unopened);
        }
        let in_class = |file: &str| match self.is_folder {
            true => format!("{}/{file}", self.row),
            false => file.to_owned(),
        };
        skipped.extend(files.others.iter().map(|file| in_class(file)));

        let row = format!("{prefix}{}", self.row);
        let note = |own: Vec<String>| {
            let all = [own, files.troubles.clone(), self.flags.clone()].concat();
            (!all.is_empty()).then(|| all.join("; "))
        };
        let count = programs.len();
        let submission = |Program { file, helpers }: Program<'_>| {
            let language =
                Language::of(&file.path).filter(|_| Purpose::of(&file.name) != Purpose::Source);
            let renamed = language.map(|it| format!("{} was run as {}", file.name, it.name));
            let several = (count > 1).then(|| format!("one of {count} programs"));
            let name = match count {
                1 => row.clone(),
                _ => format!("{prefix}{}", in_class(&file.name)),
            };
            let path = files.is_unpacked.then(|| match name.ends_with(&file.name) {
                true => name.clone(),
                false => format!("{name}/{}", file.name),
            });
            Submission {
                name,
                file: file.name.clone(),
                solution: Some(Solution::File(file.path.clone())),
                note: note(several.into_iter().chain(renamed).collect()),
                project: Project { name: path, helpers },
            }
        };
        let mut submissions = Vec::from_iter(programs.into_iter().map(submission));
        submissions.sort_by(|a, b| by_name(&a.file, &b.file));
        if submissions.is_empty() {
            let lack = self.lack(&files).filter(|_| files.troubles.is_empty());
            if lack.is_none() && files.troubles.is_empty() {
                return Ok(None);
            }
            submissions.push(Submission::without_program(row, note(Vec::from_iter(lack))));
        }
        Ok(Some(Student {
            name: format!("{prefix}{}", self.name),
            submissions,
            is_from_folder: true,
            identity: self.identity,
            has_unread_work: !files.troubles.is_empty(),
            has_legacy_name: self
                .entries
                .iter()
                .filter_map(Entry::content)
                .any(|it| matches!(it, Content::Zipped(it) if it.has_legacy_name)),
            doubt: self.doubt,
            listing: None,
        }))
    }

    /// What there is in place of a program, if this is a student at all.
    fn lack(&self, files: &Files) -> Option<String> {
        let has_report = self.entries.iter().any(|entry| matches!(entry.kind, Kind::Report));
        let besides = self.besides.iter().map(|&what| what.to_owned());
        let what = if files.others.is_empty() { besides.collect() } else { files.others.clone() };
        let may_hold_a_program =
            |it: &Entry| it.is_file_of(Purpose::Archive) || it.is_file_of(Purpose::Notebook);
        let has_archive = self.entries.iter().any(may_hold_a_program);
        match files.unopened.first() {
            Some(archive) => Some(format!("only an archive: {archive}")),
            None if (self.identity.is_some() || has_archive) && !what.is_empty() => {
                Some(format!("no program, only {}", some_of(what)))
            }
            None => {
                let is_someone = self.identity.is_some() || self.is_folder && !has_report;
                (is_someone || has_archive).then(|| "no program".to_owned())
            }
        }
    }
}
