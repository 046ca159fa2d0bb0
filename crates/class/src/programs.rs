//! Tells a student's programs from their helper files, and from files that are neither.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::PathBuf;

use super::unpack::SourceFile;
use super::uses::Outline;

/// The most of one student's text that is read to see which file uses which.
const MOST_READ: u64 = 512 << 10;

pub(super) struct Program<'a> {
    pub file: &'a SourceFile,
    /// The student's other files that it needs.
    pub helpers: Vec<PathBuf>,
}

/// The programs, and the names of the source files that are no part of any.
pub(super) fn among(sources: &[SourceFile], skips_copies: bool) -> (Vec<Program<'_>>, Vec<String>) {
    let every = 0..sources.len();
    let outlines = match sources {
        [only] => vec![Outline::of_name(&only.path)],
        _ => {
            let most = share_of_each(sources);
            Vec::from_iter(sources.iter().map(|file| Outline::of_text(&file.path, most)))
        }
    };
    let needs = Vec::from_iter(every.clone().map(|index| needed_by(index, &outlines)));
    let is_start = |index: usize| outlines[index].can_start && !outlines[index].is_test;
    // A file that another program uses is a program too only if it is clearly one by itself.
    let stands_alone = |index: usize| {
        let users = every.clone().filter(|&user| is_start(user) && needs[user].contains(&index));
        let (it, mut users) = (&outlines[index], users.peekable());
        users.peek().is_none()
            || (it.has_main && it.reads_input)
            || (it.has_function && !users.any(|user| outlines[user].reads_input))
    };
    // Where nothing looks like a program, the compiler says what is wrong with each file.
    let choices: [&dyn Fn(usize) -> bool; 3] =
        [&|index| is_start(index) && stands_alone(index), &is_start, &|_| true];
    let chosen = choices.map(|is_chosen| {
        Vec::from_iter(every.clone().filter(|&it| !outlines[it].is_never_program && is_chosen(it)))
    });
    let mut chosen = chosen.into_iter().find(|chosen| !chosen.is_empty()).unwrap_or_default();

    let used = chosen.iter().flat_map(|index| needs[*index].iter().chain([index]));
    let used = BTreeSet::from_iter(used.copied());
    let unused = every.filter(|index| !used.contains(index)).map(|it| sources[it].name.clone());
    if skips_copies && chosen.len() > 1 {
        // An archive is often handed in beside what it holds.
        let (mut seen, read) = (HashSet::new(), |it: &usize| fs::read(&sources[*it].path).ok());
        chosen.sort_by_key(|&index| sources[index].name.len());
        chosen.retain(|index| {
            let helpers = BTreeSet::from_iter(needs[*index].iter().map(read));
            seen.insert((sources[*index].path.extension(), read(index), helpers))
        });
    }
    let program = |index: usize| Program {
        file: &sources[index],
        helpers: needs[index].iter().map(|&helper| sources[helper].path.clone()).collect(),
    };
    (chosen.into_iter().map(program).collect(), unused.collect())
}

/// The most bytes to read of any one file, so that small files are read whole and large ones share
/// what is left.
fn share_of_each(sources: &[SourceFile]) -> usize {
    let mut sizes =
        Vec::from_iter(sources.iter().map(|it| it.path.metadata().map_or(0, |it| it.len())));
    sizes.sort();
    let mut left = MOST_READ;
    for (read, size) in sizes.iter().enumerate() {
        let share = left / (sizes.len() - read) as u64;
        if *size > share {
            return share as usize;
        }
        left -= size;
    }
    usize::MAX
}

/// The files that one uses, those that they use, and so on.
fn needed_by(start: usize, outlines: &[Outline<'_>]) -> Vec<usize> {
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&user) = found.get(next) {
        for used in outlines[user].uses(&outlines[start], outlines) {
            if !found.contains(&used) {
                found.push(used);
            }
        }
        next += 1;
    }
    found.split_off(1)
}
