//! Finds a site's layout in a list of files, and gives each student their latest attempt.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use judge::text::visible;
use strum::VariantArray;

use super::entry::{Entry, Kind, Purpose, ends_in, stem};
use super::handin::Handin;
use super::site::{CourseSite, Label};
use super::unpack::{MOST_CLASS_FILES, seekable};
use super::{Identity, archive};

/// No download is wrapped in more folders than this.
const MOST_WRAPPERS: usize = 4;
/// The most that is copied out of an archive to see whether it is the download.
const MOST_INNER_BYTES: u64 = 256 << 20;

/// The names at the top that could be students: folders, programs and archives. An archive beside
/// its unpacked folder is not one more.
pub(super) fn candidates(entries: &[Entry]) -> BTreeSet<&str> {
    let is_candidate = |entry: &&Entry| match entry.kind {
        Kind::File(_) => entry.path.contains('/') || Purpose::of(&entry.path) != Purpose::Other,
        Kind::Folder => true,
        _ => false,
    };
    let mut tops = BTreeSet::from_iter(entries.iter().filter(is_candidate).map(|it| it.split().0));
    for report in entries.iter().filter(|entry| matches!(entry.kind, Kind::Report)) {
        let top = report.split().0;
        let is_work = |it: &Entry| {
            it.split().0 == top && it.content().is_some() && Purpose::of(&it.path) != Purpose::Other
        };
        if !entries.iter().any(is_work) {
            tops.remove(top);
        }
    }
    let is_unpacked = |top: &str| Purpose::of(top) == Purpose::Archive && tops.contains(stem(top));
    tops.iter().copied().filter(|top| !is_unpacked(top)).collect()
}

/// What is in the one folder at the top, if there is just one.
pub(super) fn unwrapped(entries: &[Entry]) -> Option<Vec<Entry>> {
    let [only] = Vec::from_iter(candidates(entries))[..] else { return None };
    let inner = entries.iter().filter_map(|entry| match (entry.split(), &entry.kind) {
        ((top, rest), _) if top == only => (!rest.is_empty()).then(|| entry.at(rest)),
        (_, Kind::Refused(_)) => Some(entry.clone()),
        _ => None,
    });
    entries.iter().any(|it| it.split().0 == only && it.path != only).then(|| inner.collect())
}

/// A site's download.
pub(super) struct Download {
    pub site: CourseSite,
    entries: Vec<Entry>,
}

impl Download {
    /// It may also be in a zip that is all there is, or in a folder beside the zip that it came from.
    pub(super) fn find(entries: &[Entry]) -> Option<Download> {
        Download::among(entries).or_else(|| {
            let tops = Some(candidates(entries)).filter(|tops| tops.len() <= 2)?;
            let mut files = entries.iter().filter(|entry| tops.contains(&*entry.path));
            let (zip, inner) = files.find_map(|it| Some((&it.path, Download::in_archive(it)?)))?;
            let rest = Vec::from_iter(entries.iter().filter(|it| it.path != *zip).cloned());
            if tops.len() == 1 { Some(inner) } else { Download::among(&rest) }
        })
    }

    /// The download that a file at the top is, if it is one.
    pub(super) fn in_archive(entry: &Entry) -> Option<Download> {
        let is_zip = ends_in(&entry.path, "zip") && !entry.path.contains('/');
        let file = seekable(entry.content().filter(|_| is_zip)?, MOST_INNER_BYTES).ok()?;
        Download::among(&archive::list(file, MOST_CLASS_FILES).ok()?)
    }

    /// Looks at the top, and then inside any folder that wraps it all.
    fn among(entries: &[Entry]) -> Option<Download> {
        let levels = std::iter::successors(Some(entries.to_vec()), |level| unwrapped(level));
        levels.take(1 + MOST_WRAPPERS).find_map(|entries| {
            let site = *CourseSite::VARIANTS.iter().find(|site| fits(**site, &entries))?;
            Some(Download { site, entries })
        })
    }

    /// Each student's work, and the entries that the site did not name.
    pub(super) fn sort(self, notes: &mut Vec<String>) -> (Vec<Handin>, Vec<Entry>) {
        let (mut labelled, mut strays, site) = (Vec::new(), Vec::new(), self.site);
        for entry in self.entries {
            match (site.habits().label)(entry.split().0) {
                Some(label) => labelled.push((label, entry)),
                None => strays.push(entry),
            }
        }
        let named = (site.habits().name_students)(&mut labelled, &mut strays);
        notes.extend(named.err().map(|error| visible(format!("{error:#}"))));
        let mut students = BTreeMap::<_, Vec<_>>::new();
        for (label, entry) in labelled {
            let who = (label.id.clone(), label.name.clone());
            students.entry(who).or_default().push((label, entry));
        }
        let mut namesakes = HashMap::<_, usize>::new();
        students.keys().for_each(|(_, name)| *namesakes.entry(name.clone()).or_default() += 1);
        let handins = students.into_iter().map(|((id, name), files)| {
            let shown = match &*name {
                "" => id.clone(),
                _ if namesakes[&name] > 1 => format!("{name} ({id})"),
                _ => name.clone(),
            };
            handin(
                shown,
                Identity { name, id, site, group: None, feedback_names: Vec::new() },
                files,
            )
        });
        (handins.collect(), strays)
    }
}

/// Whether the site named at least half of what could be students.
fn fits(site: CourseSite, entries: &[Entry]) -> bool {
    let tops = BTreeSet::from_iter(entries.iter().map(|entry| entry.split().0));
    let labels = Vec::from_iter(tops.iter().filter_map(|top| (site.habits().label)(top)));
    let strays = candidates(entries).into_iter().filter(|top| (site.habits().label)(top).is_none());
    (site.habits().is_its_download)(&tops, &labels) && labels.len() >= strays.count().max(1)
}

fn handin(name: String, mut identity: Identity, files: Vec<(Label, Entry)>) -> Handin {
    let path = |(label, entry): &(Label, Entry)| {
        format!("{}/{}", label.original, entry.split().1).trim_matches('/').to_owned()
    };
    // Of what is under one key, the latest counts.
    let adds_up = identity.site.habits().uploads_add_up;
    let mut versions = BTreeMap::<_, Vec<_>>::new();
    for file in files
        .into_iter()
        .filter(|it| !(adds_up && matches!(it.1.kind, Kind::Folder) && !path(it).is_empty()))
    {
        versions.entry(adds_up.then(|| path(&file))).or_default().push(file);
    }
    let mut handin = Handin { row: name.clone(), name, is_folder: true, ..Handin::default() };
    for (key, mut files) in versions {
        let attempts = BTreeSet::from_iter(files.iter().map(|(label, _)| label.attempt.clone()));
        let is_ordered = files.iter().all(|(label, _)| label.unread_date == files[0].0.unread_date);
        match key {
            Some(file) if Purpose::of(&file) == Purpose::Other => {}
            Some(file) if !is_ordered => {
                handin.doubt =
                    Some(format!("the dates of their uploads of {file} cannot be put in order"));
            }
            _ if attempts.len() == 1 => {}
            Some(file) => {
                handin.flags.push(format!("the latest of {} uploads of {file}", attempts.len()))
            }
            None => handin.flags.push(format!("the latest of {} attempts", attempts.len())),
        }
        files.retain(|(label, _)| attempts.last() == Some(&label.attempt));
        if files.iter().any(|(label, _)| label.is_late) {
            handin.flags.insert(0, "late".to_owned());
        }
        for file in &files {
            let (label, entry) = file;
            handin.besides.extend(label.stands_for);
            handin.entries.extend(label.stands_for.is_none().then(|| entry.at(path(file))));
            identity.group.clone_from(&label.group);
            identity
                .feedback_names
                .extend(label.feedback_name.clone().map(|it| (label.original.clone(), it)));
        }
    }
    Handin { identity: Some(identity), ..handin }
}
