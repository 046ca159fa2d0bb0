//! Students who handed in the same program.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use judge::run::Solution;
use judge::system::read_file;
use snl_core::decode;

use crate::{Class, Submission};

impl Class {
    /// Each set of students with a program in common, by their places. A group's shared work is no such.
    pub fn twins(&self) -> Vec<Vec<usize>> {
        let mut authors = BTreeMap::<_, BTreeSet<_>>::new();
        for (place, student) in self.students.iter().enumerate().filter(|it| it.1.is_from_folder) {
            for digest in student.submissions.iter().filter_map(digest) {
                authors.entry(digest).or_default().insert(place);
            }
        }
        let group = |place: &usize| self.students[*place].identity.as_ref()?.group.as_ref();
        let are_apart = |places: &BTreeSet<usize>| {
            places.len() > 1
                && places
                    .iter()
                    .any(|it| group(it).is_none() || group(it) != places.first().and_then(group))
        };
        let sets = BTreeSet::from_iter(authors.into_values().filter(are_apart));
        sets.into_iter().map(Vec::from_iter).collect()
    }
}

/// Encodings, line ends, blank lines and the files' names do not count.
fn digest(submission: &Submission) -> Option<u64> {
    let Some(Solution::File(path)) = &submission.solution else { return None };
    let text = |path: &PathBuf| {
        let bytes = read_file(path).unwrap_or_default();
        Vec::from_iter(decode(&bytes).lines().map(str::trim_end).filter(|it| !it.is_empty()))
            .join("\n")
    };
    let mut hasher = DefaultHasher::new();
    BTreeSet::from_iter(submission.project.helpers.iter().chain([path]).map(text))
        .hash(&mut hasher);
    Some(hasher.finish())
}
