//! The cases that a solution is judged on: the built-in suites, or the user's own.

use std::borrow::Cow;
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;
use snl_core::{Format, Options, Problem, decode, read};

use super::pairs::{by_name, find, find_one};
use crate::run::{Case, Site, suite_cases};
use crate::text::{counted, visible};

/// One or more cases, in the order in which they are run.
#[derive(Debug)]
pub struct Cases {
    list: Vec<Case>,
    pub is_built_in: bool,
    /// What the user should know about these cases, safe to print.
    pub note: Option<String>,
}

impl Cases {
    /// The built-in suite of whichever problem a solution solves, smallest boards first.
    pub fn built_in() -> Result<Cases> {
        Ok(Cases { list: suite_cases(Problem::Boj)?, is_built_in: true, note: None })
    }

    /// Every pair in and below a folder, in natural order, or the one that a file belongs to. A
    /// broken pair is an error, since it is no fault of the program to be judged.
    pub fn in_folder(folder: &Path) -> Result<Cases> {
        let (found, folder) = match folder.is_file() {
            true => find_one(folder).map(|(files, folder)| (vec![files], folder))?,
            false => (find(folder)?, folder),
        };
        let mut found = Vec::from_iter(found.into_iter().map(|f| (f.name(folder), f)));
        found.sort_by(|a, b| by_name(&a.0, &b.0));
        let (mut list, mut converted) = (Vec::new(), 0);
        for (name, files) in found {
            let (raw, expected) = files.load()?;
            // Reports show the decoded text, so that is what the program must get.
            let input = decode(&raw).into_owned().into_bytes();
            converted += usize::from(input != raw);
            list.push(Case { name, input, expected });
        }
        let inputs = counted(converted, "input");
        let note =
            format!("{inputs} with a BOM, in UTF-16 or the like will be sent as plain UTF-8");
        Ok(Cases { list, is_built_in: false, note: (converted > 0).then_some(note) })
    }

    /// The user's cases whose answer is not the true one, safe to print.
    pub fn warnings(&self) -> Vec<String> {
        const MOST: usize = 10;
        let cases = self.list.par_iter().filter(|_| !self.is_built_in);
        let describe =
            |case: &Case| Some(format!("case {}: {}", visible(&case.name), case.wrong_answer()?));
        let mut warnings: Vec<String> = cases.filter_map(describe).collect();
        if warnings.len() > MOST {
            let more = counted(warnings.len() - MOST, "more case");
            warnings.splice(MOST.., [format!("the answer is wrong in {more} too")]);
        }
        warnings
    }

    /// False if they may be for other rules or another input than a site's.
    pub fn are_a_sites(&self) -> bool {
        let problem = self.problem().unwrap_or_default();
        let is_usual = |case: &Case| {
            format_of(&case.input) == Some(problem.format())
                && case.boards().is_ok()
                && case.wrong_answer().is_none()
        };
        self.is_built_in || self.list.par_iter().all(is_usual)
    }

    /// How many there are. For the built-in suite, this counts boards.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The problem in whose format the user's first case is.
    pub fn problem(&self) -> Option<Problem> {
        self.list.first().filter(|_| !self.is_built_in).map(|case| problem_of(&case.input))
    }

    pub(crate) fn for_site(&self, site: Site) -> Result<Cow<'_, [Case]>> {
        match site.problem() {
            other if self.is_built_in && other != Problem::Boj => Ok(suite_cases(other)?.into()),
            _ => site.adapt(&self.list),
        }
    }
}

/// The problem in whose format an input is, or else BOJ.
pub(crate) fn problem_of(input: &[u8]) -> Problem {
    let format = format_of(input);
    Problem::ALL.iter().copied().find(|it| Some(it.format()) == format).unwrap_or_default()
}

fn format_of(input: &[u8]) -> Option<Format> {
    read(&decode(input), Options::default()).map(|boards| boards.format()).ok()
}
