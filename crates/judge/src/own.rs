//! Holds our own solver to a folder of cases.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use rayon::iter::Either;
use rayon::prelude::*;
use snl_core::{Options, ParseError, decode, fewest_rolls, printed, read};

use crate::cases::{self, Case, CaseFiles, by_name};
use crate::compare::same_tokens;
use crate::parallel::pool;
use crate::text::Position;

/// What [`judge_own_solver`] found.
#[derive(Debug)]
pub struct OwnResults {
    /// In no particular order: sorting them is left to the report that lists them.
    pub(crate) passed: Vec<String>,
    /// In natural order.
    pub(crate) failed: Vec<(String, Failure)>,
}

#[derive(Debug)]
pub(crate) enum Failure {
    Wrong { case: Box<Case>, actual: String },
    Unusable(anyhow::Error),
}

impl OwnResults {
    /// Whether any case failed.
    pub fn any_failed(&self) -> bool {
        !self.failed.is_empty()
    }
}

/// Solves, in parallel, every case under `folder` whose name contains `filter`.
pub fn judge_own_solver(
    folder: &Path,
    filter: &str,
    jobs: Option<NonZeroUsize>,
) -> Result<OwnResults> {
    let mut found = cases::find(folder)?;
    found.retain(|case| case.name.contains(filter));
    ensure!(!found.is_empty(), "no case in {} has `{filter}` in its name", folder.display());

    let judge = |files: CaseFiles| match judge_case(&files) {
        Ok(()) => Either::Left(files.name),
        Err(failure) => Either::Right((files.name, failure)),
    };
    let (passed, mut failed): (_, Vec<_>) =
        pool(jobs)?.install(|| found.into_par_iter().partition_map(judge));
    failed.sort_by(|a, b| by_name(&a.0, &b.0));
    Ok(OwnResults { passed, failed })
}

fn judge_case(files: &CaseFiles) -> Result<(), Failure> {
    let case = files.load().map_err(Failure::Unusable)?;
    let text = decode(&case.input);
    let actual = solve(&text).map_err(|error| {
        let Position { line, column, .. } = Position::of(&text, error.span.start);
        Failure::Unusable(anyhow!("{}:{line}:{column}: {error}", files.inputs[0].display()))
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
