//! Boards that a class cannot have seen, for the programs that pass every case.

use std::ops::Range;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use snl_core::Problem;

use super::tested::Tested;
use crate::run::{Case, Runner, cases_of};

/// Those that the seed picks. They follow the boards that open every hunt.
const SEEDED: usize = 50;

/// The first boards of a hunt, less any that were the cases.
#[derive(Debug)]
pub struct FreshBoards {
    /// With it, a hunt tries the same boards.
    pub seed: u64,
    skips_suite: bool,
    cases: [OnceLock<Result<Vec<Case>>>; Problem::ALL.len()],
}

impl FreshBoards {
    pub(super) fn new(seed: u64, skips_suite: bool) -> FreshBoards {
        FreshBoards { seed, skips_suite, cases: Default::default() }
    }

    /// How many boards a hunt must try to include them all.
    pub fn end(problem: Problem) -> usize {
        problem.fixed_boards() + SEEDED
    }

    fn cases(&self, problem: Problem) -> Result<&[Case]> {
        let make = || {
            let start = if self.skips_suite { problem.suite().len() } else { 0 };
            let boards =
                (start..FreshBoards::end(problem)).map(|it| problem.hunted_board(self.seed, it));
            cases_of(problem, &Vec::from_iter(boards))
        };
        self.cases[problem as usize]
            .get_or_init(make)
            .as_deref()
            .map_err(|error| anyhow!("{error:#}"))
    }
}

impl Runner {
    /// Notes the first fresh board that a program fails, if it has passed every case.
    pub(crate) fn try_fresh_boards(
        &self,
        tested: &mut Tested<'_>,
        fresh: &FreshBoards,
    ) -> Result<()> {
        let Some(prepared) = tested.preparation.prepared.as_ref().ok().filter(|_| !tested.failed())
        else {
            return Ok(());
        };
        let cases = fresh.cases(tested.problem)?;
        let batches =
            Vec::from_iter((0..).map_while(|it| prepared.site.cases_together(it, cases.len())));
        let first_failure = |batch: Range<usize>| {
            let outcomes = self.toolchain.judge_together(prepared, &cases[batch.clone()])?;
            let mut runs = cases[batch].iter().cloned().zip(outcomes);
            anyhow::Ok(runs.find(|(_, outcome)| outcome.verdict.is_failure()))
        };
        let search = || batches.into_par_iter().find_map_first(|it| first_failure(it).transpose());
        tested.fresh_failure = self.pool.install(search).transpose()?;
        Ok(())
    }
}
