//! Boards that a class cannot have seen, for the programs that pass every case.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hunt::{HuntOptions, Hunted};
use judge::cases::{Cases, Manner, Tested};
use judge::run::{Case, Outcome, Runner, cases_of};
use judge::system::in_order_with;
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
    fn end(problem: Problem) -> usize {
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
    pub(crate) fn try_on(
        &self,
        runner: &Runner,
        tested: &mut Tested<'_>,
        manner: Manner,
    ) -> Result<()> {
        let Some(prepared) = tested.preparation.prepared.as_ref().ok().filter(|_| !tested.failed())
        else {
            return Ok(());
        };
        let cases = self.cases(tested.problem)?;
        let is_failed = |(case, run): &(Case, Outcome)| match tested.lenience {
            Some(lenience) => !lenience.passes(case, run),
            None => run.verdict.is_failure(),
        };
        let first_failure = |index: usize| {
            let Some(batch) = prepared.site.cases_together(index, cases.len()) else {
                return Ok(None);
            };
            let outcomes =
                runner.toolchain.judge_together(prepared, &cases[batch.clone()], Duration::MAX)?;
            Ok(Some(cases[batch].iter().cloned().zip(outcomes).find(is_failed)))
        };
        let mut tried =
            in_order_with(&runner.pool, runner.helpers(manner), first_failure, Option::is_some)?;
        tested.fresh_failure = tried.pop().flatten();
        Ok(())
    }
}

/// Hunts a program that failed a case or a fresh board, for its student's page.
pub(crate) fn explain(
    runner: &Runner,
    tested: &Tested<'_>,
    is_built_in: bool,
    fresh: Option<&FreshBoards>,
    fix: Option<Duration>,
    manner: Manner,
) -> Result<Option<Hunted>> {
    // A fixed seed gives the same mistake the same page.
    let seed = fresh.filter(|_| tested.fresh_failure.is_some()).map_or(0, |fresh| fresh.seed);
    // A teacher's own case may be meant to stay hidden, and on other sites one process takes several boards.
    let exhausting =
        tested.failures().next().filter(|it| is_built_in && it.1.verdict.is_exhaustion());
    let exhausting = exhausting
        .filter(|_| tested.problem == Problem::Boj)
        .and_then(|(case, outcome)| Some((case.boards().ok()?.pop()?, outcome.clone())));
    let options = HuntOptions {
        exhausting,
        seed,
        boards: FreshBoards::end(tested.problem),
        fix,
        is_one_of_many: manner.is_one_of_many,
        ..HuntOptions::default()
    };
    let has_failed = tested.failures().next().is_some() || tested.fresh_failure.is_some();
    let hunt = || {
        hunt::hunt(runner, tested.solution.clone(), &tested.preparation, &options, |_| {}, |_| {})
    };
    has_failed.then(hunt).transpose()
}
