//! Writes boards with their answers.
//!
//! A file's name holds all that its boards depend on. So a later run can make them again and
//! compare, which proves that a file is its own and unedited before removing it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, bail};
use rayon::prelude::*;
use snl_core::stress::{Family, Mistake};
use snl_core::{Board, Problem};

use crate::run::{Case, Site, suite_cases};
use crate::system::save_files;

/// What one case depends on.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub problem: Problem,
    pub family: &'static Family,
    pub seed: u64,
    pub index: u64,
}

impl Recipe {
    fn name(self) -> String {
        let site = if self.problem == Problem::Boj {
            String::new()
        } else {
            format!("-{}", self.problem.name())
        };
        format!("{:04}-{}-seed{}{site}", self.index + 1, self.family.name(), self.seed)
    }

    fn from_name(name: &str) -> Option<Recipe> {
        let (number, rest) = name.split_once('-')?;
        let (family, rest) = rest.rsplit_once("-seed")?;
        let (index, seed) =
            (number.parse::<u64>().ok()?.checked_sub(1)?, rest.split('-').next()?.parse().ok()?);
        let family = Family::named(family)?;
        let mut recipes =
            Problem::ALL.iter().map(|&problem| Recipe { problem, family, seed, index });
        recipes.find(|recipe| recipe.name() == name && index < 1 << 32)
    }

    /// A HackerRank case holds from one to ten, by its number.
    pub fn boards(self) -> Vec<Board> {
        let site = Site::Program(self.problem);
        let numbers = site.boards_together(self.index as usize, usize::MAX).unwrap_or_default();
        numbers.map(|number| self.family.board(self.seed, number as u64)).collect()
    }

    pub fn case(self) -> Result<Case> {
        Case::of(&self.name(), self.problem, &self.boards())
    }

    /// Writes a few of the recipes, which between them catch the mistake that is given with each.
    pub(crate) fn write_enough(dir: &Path, catchers: &[(&Mistake, Recipe)]) -> Result<usize> {
        let (mut cases, mut boards) = (Vec::new(), Vec::new());
        for (mistake, recipe) in catchers {
            if !boards.iter().any(|board| recipe.problem.exposes(mistake, board)) {
                fs::create_dir_all(dir)?;
                cases.push(recipe.case()?);
                boards.extend(recipe.boards());
            }
        }
        add(dir, &cases)
    }

    fn is_unedited(self, dir: &Path) -> bool {
        self.case().is_ok_and(|case| is_unedited(dir, &case))
    }
}

fn paths(dir: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| dir.join(name).with_added_extension(extension))
}

/// Whether what exists of this pair is exactly as it would be written.
fn is_unedited(dir: &Path, case: &Case) -> bool {
    let matches = |(path, text): (&PathBuf, &Vec<u8>)| match path.symlink_metadata() {
        Ok(about) => about.is_file() && fs::read(path).is_ok_and(|bytes| bytes == *text),
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    };
    paths(dir, &case.name).iter().zip([&case.input, &case.expected]).all(matches)
}

fn write(dir: &Path, case: &Case) -> Result<()> {
    let [input, output] = paths(dir, &case.name);
    save_files(&[(&input, &case.input), (&output, &case.expected)], true)
}

pub(crate) fn write_suite(dir: &Path, problem: Problem) -> Result<usize> {
    add(dir, &suite_cases(problem)?)
}

/// Writes the cases beside whatever is there.
fn add(dir: &Path, cases: &[Case]) -> Result<usize> {
    if let Some(case) = cases.iter().find(|case| !is_unedited(dir, case)) {
        bail!("another {}.in or .out is there; move it, or use another folder", case.name);
    }
    cases.iter().try_for_each(|case| write(dir, case)).map(|()| cases.len())
}

/// Swaps the unedited cases of earlier runs for new ones, and touches nothing else.
pub fn replace(dir: &Path, recipes: &[Recipe]) -> Result<usize> {
    let is_taken =
        |recipe: &&Recipe| paths(dir, &recipe.name()).iter().any(|p| p.symlink_metadata().is_ok());
    if let Some(edited) = recipes.par_iter().filter(is_taken).find_first(|r| !r.is_unedited(dir)) {
        bail!("{}.in or .out has been changed; move it, or use another seed", edited.name());
    }
    // The new cases go in first, so that a failed write costs none of the old.
    recipes.par_iter().try_for_each(|recipe| write(dir, &recipe.case()?))?;

    let new: HashSet<String> = recipes.iter().map(|recipe| recipe.name()).collect();
    let mut names = HashSet::new();
    for entry in fs::read_dir(dir)? {
        names.extend(entry?.path().file_stem().and_then(|stem| Some(stem.to_str()?.to_owned())));
    }
    let earlier = Vec::from_iter(names.difference(&new).filter_map(|name| Recipe::from_name(name)));
    earlier.par_iter().filter(|recipe| recipe.is_unedited(dir)).try_for_each(|recipe| {
        paths(dir, &recipe.name()).iter().filter(|path| path.exists()).try_for_each(fs::remove_file)
    })?;
    Ok(recipes.len())
}
