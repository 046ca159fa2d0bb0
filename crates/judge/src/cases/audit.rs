//! Asks of a set of cases whether its answers are right, and which known mistakes it would accept.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use snl_core::stress::Mistake;
use snl_core::{Board, Problem};

use super::generate::Recipe;
use super::pairs::{CaseFiles, by_name, find, find_one};
use super::set::problem_of;
use crate::run::Case;
use crate::system::read_file;

/// What [`Audit::of_folder`] found.
pub struct Audit {
    /// The problem that was asked for, or else that of the first case's format.
    pub problem: Problem,
    /// In natural order.
    pub cases: Vec<AuditedCase>,
    /// The known mistakes that pass every sound case, each with a case that catches it.
    pub survivors: Vec<(&'static Mistake, Recipe)>,
}

/// One case of an [`Audit`].
pub struct AuditedCase {
    /// Its input file, if it has one.
    pub input: Option<PathBuf>,
    /// What is wrong with the pair or its answer. It is not yet safe to print.
    pub fault: Option<String>,
}

/// The first generated case that catches a mistake.
fn catcher(problem: Problem, mistake: &Mistake) -> Option<Recipe> {
    let families = problem.families();
    let mut recipes = (0..100).flat_map(|index| {
        families.iter().map(move |&family| Recipe { problem, family, seed: 1, index })
    });
    recipes.find(|recipe| recipe.boards().iter().any(|board| problem.exposes(mistake, board)))
}

impl Audit {
    /// Verifies every answer in and below a folder, and plays each known mistake on its boards.
    pub fn of_folder(folder: &Path, problem: Option<Problem>) -> Result<Audit> {
        let mut found = find(folder)?;
        found.sort_by(|a, b| by_name(&a.name(folder), &b.name(folder)));
        let first_input = found.iter().find_map(|files| read_file(files.input.as_ref()?).ok());
        let problem = problem.unwrap_or_else(|| problem_of(&first_input.unwrap_or_default()));

        let (cases, boards): (Vec<_>, Vec<_>) = found.par_iter().map(examine).unzip();
        let boards = boards.concat();
        let survives =
            |mistake: &&Mistake| !boards.iter().any(|board| problem.exposes(mistake, board));
        let survivors = problem.mistakes().into_par_iter().filter(survives);
        let survivors = survivors.filter_map(|it| Some((it, catcher(problem, it)?))).collect();
        Ok(Audit { problem, cases, survivors })
    }

    /// What is wrong with the answer that lies beside an input file, if there is one.
    pub fn answer_beside(input: &Path) -> Option<String> {
        let (files, _) = find_one(input).ok()?;
        let is_its_input = files.input.as_ref()? == input;
        (is_its_input && files.has_answer()).then(|| examine(&files).0.fault)?
    }
}

/// The boards count toward the set's strength unless their answers are wrong. One with no answer yet
/// will catch as much once it has one.
fn examine(files: &CaseFiles) -> (AuditedCase, Vec<Board>) {
    let case = |(input, expected)| Case { name: String::new(), input, expected };
    let (fault, counted) = match files.load().map(case) {
        Ok(case) => case.wrong_answer().map_or((None, Some(case)), |fault| (Some(fault), None)),
        Err(error) => {
            let input =
                files.input.as_ref().filter(|it| it.is_file()).and_then(|it| read_file(it).ok());
            (Some(format!("{error:#}")), input.map(|input| case((input, Vec::new()))))
        }
    };
    let boards = counted.and_then(|case| case.boards().ok()).unwrap_or_default();
    (AuditedCase { input: files.input.clone(), fault }, boards)
}
