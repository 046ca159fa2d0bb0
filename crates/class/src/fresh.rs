//! Boards that a class cannot have seen, for the programs that pass every case.

use std::ops::Range;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hunt::{HuntOptions, Hunted};
use judge::cases::{Cases, Tested};
use judge::run::{Case, Runner, cases_of};
use rayon::prelude::*;
use snl_core::Problem;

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
    /// `None` if the cases may be for other rules or another input than a site's.
    pub fn after(cases: &Cases, seed: u64) -> Option<FreshBoards> {
        cases.are_a_sites().then(|| FreshBoards {
            seed,
            skips_suite: cases.is_built_in,
            cases: Default::default(),
        })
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

    /// Notes the first fresh board that a program fails, if it has passed every case.
    pub(crate) fn try_on(&self, runner: &Runner, tested: &mut Tested<'_>) -> Result<()> {
        let Some(prepared) = tested.preparation.prepared.as_ref().ok().filter(|_| !tested.failed())
        else {
            return Ok(());
        };
        let cases = self.cases(tested.problem)?;
        let batches =
            Vec::from_iter((0..).map_while(|it| prepared.site.cases_together(it, cases.len())));
        let first_failure = |batch: Range<usize>| {
            let outcomes = runner.toolchain.judge_together(prepared, &cases[batch.clone()])?;
            let mut runs = cases[batch].iter().cloned().zip(outcomes);
            anyhow::Ok(runs.find(|(_, outcome)| outcome.verdict.is_failure()))
        };
        let search = || batches.into_par_iter().find_map_first(|it| first_failure(it).transpose());
        tested.fresh_failure = runner.pool.install(search).transpose()?;
        Ok(())
    }
}

/// Hunts a program that failed a case or a fresh board, for its student's page.
pub fn explain(
    runner: &Runner,
    tested: &Tested<'_>,
    fresh: Option<&FreshBoards>,
    fix: Option<Duration>,
    progress: impl Fn() + Sync,
) -> Result<Option<Hunted>> {
    // A fixed seed gives the same mistake the same page.
    let seed = fresh.filter(|_| tested.fresh_failure.is_some()).map_or(0, |fresh| fresh.seed);
    let options = HuntOptions {
        seed,
        boards: FreshBoards::end(tested.problem),
        fix,
        ..HuntOptions::default()
    };
    let has_failed = tested.failures().next().is_some() || tested.fresh_failure.is_some();
    let hunt = || {
        hunt::hunt(runner, tested.solution.clone(), &tested.preparation, &options, progress, |_| {})
    };
    has_failed.then(hunt).transpose()
}
