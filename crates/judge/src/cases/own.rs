//! Holds our own solver to a folder of cases.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;
use snl_core::{Options, ParseError, decode, fewest_rolls, printed, read};

use super::pairs::{self, CaseFiles, by_name};
use crate::run::Case;
use crate::system::Pool;
use crate::text::{Position, same_tokens};

/// What [`judge_own_solver`] found.
pub struct OwnResults {
    folder: PathBuf,
    found: Vec<CaseFiles>,
    /// One for each case found; `None` is a pass.
    failures: Vec<Option<Failure>>,
}

#[derive(Debug)]
pub enum Failure {
    Wrong { case: Box<Case>, actual: String },
    Unusable(anyhow::Error),
}

impl OwnResults {
    /// Passed and failed.
    pub fn counts(&self) -> (usize, usize) {
        let failed = self.failures.iter().flatten().count();
        (self.found.len() - failed, failed)
    }

    /// The failures by name, in natural order, with the passes among them if asked.
    pub fn rows(&self, passes: bool) -> Vec<(String, Option<&Failure>)> {
        let shown = self.found.iter().zip(&self.failures).filter(|row| passes || row.1.is_some());
        let mut rows =
            Vec::from_iter(shown.map(|(files, why)| (files.name(&self.folder), why.as_ref())));
        rows.sort_by(|a, b| by_name(&a.0, &b.0));
        rows
    }
}

/// Solves, in parallel, every case under `folder` whose name contains `filter`.
pub fn judge_own_solver(
    folder: &Path,
    filter: &str,
    jobs: Option<NonZeroUsize>,
) -> Result<OwnResults> {
    let mut found = pairs::find(folder)?;
    found.retain(|case| filter.is_empty() || case.name(folder).contains(filter));
    ensure!(!found.is_empty(), "no case in {} has `{filter}` in its name", folder.display());

    let failures = Pool::new(jobs)?
        .install(|| found.par_iter().map(|files| judge_case(files).err()).collect());
    Ok(OwnResults { folder: folder.to_owned(), found, failures })
}

fn judge_case(files: &CaseFiles) -> Result<(), Failure> {
    let (input, expected) = files.load().map_err(Failure::Unusable)?;
    let case = Case { name: String::new(), input, expected };
    let text = decode(&case.input);
    let actual = solve(&text).map_err(|error| {
        let Position { line, column, .. } = Position::of(&text, error.span.start);
        let input = files.input.clone().unwrap_or_default();
        Failure::Unusable(anyhow!("{}:{line}:{column}: {error}", input.display()))
    })?;
    if same_tokens(&case.expected, actual.as_bytes()) {
        Ok(())
    } else {
        Err(Failure::Wrong { case: Box::new(case), actual })
    }
}

fn solve(text: &str) -> Result<String, ParseError> {
    let mut answers = String::new();
    for parsed in read(text, Options::default())? {
        let _ = writeln!(answers, "{}", printed(fewest_rolls(&parsed?.board)));
    }
    Ok(answers)
}
