//! Builds solutions and judges them on cases.

use std::ops::Range;

use anyhow::Result;
use rayon::ThreadPool;
use snl_core::Problem;

use crate::cases::{Case, Cases};
use crate::entry::Entry;
use crate::identify::{Identified, identify};
use crate::options::RunOptions;
use crate::parallel::{in_order, pool};
use crate::process::Supervisor;
use crate::solution::{Solution, Toolchain};
use crate::tested::Tested;
use crate::verdict::Outcome;

/// Runs other people's programs, with the user's rights: it is not a sandbox.
///
/// It is meant for a command's `main`, one at a time. It takes over Ctrl-C, and on Linux it kills
/// any newer child of this process that is in neither our process group nor a running program's.
pub struct Runner {
    pub(crate) pool: ThreadPool,
    pub(crate) toolchain: Toolchain,
}

impl Runner {
    /// Starts its threads.
    pub fn new(options: RunOptions) -> Result<Runner> {
        let supervisor = Supervisor::start(options.stack_bytes());
        Ok(Runner { pool: pool(options.jobs)?, toolchain: Toolchain { options, supervisor } })
    }

    /// Compiles a solution once and runs it on the cases in parallel, calling `progress` after
    /// each. With `fail_fast`, the results end at the first case, in order, that fails.
    pub fn test<'a>(
        &self,
        solution: &Solution,
        cases: &'a Cases,
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Tested<'a>> {
        let Identified { problem, certainty, entry } =
            identify(solution, &self.toolchain, cases.problem())?;
        let cases =
            cases.for_solution(problem, entry.as_ref().is_ok_and(|entry| entry.is_function))?;
        let outcomes = match entry {
            Ok(entry) => Ok(self.judge_all(&entry, &cases, fail_fast, progress)?),
            Err(words) => Err(words),
        };
        Ok(Tested { solution: solution.name(), problem, certainty, cases, outcomes })
    }

    fn judge_all(
        &self,
        entry: &Entry<'_>,
        cases: &[Case],
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Vec<Outcome>> {
        let grouping = if entry.is_function { Problem::LeetCode } else { Problem::Boj };
        let judge = |batch: Range<usize>| {
            let outcomes = entry.judge_together(&cases[batch])?;
            outcomes.iter().for_each(|_| progress());
            Ok(outcomes)
        };
        let is_last = |outcome: &Outcome| fail_fast && outcome.verdict.is_failure();
        let work = |index: usize| grouping.batch(index, cases.len()).map(judge).transpose();
        let mut outcomes =
            in_order(&self.pool, work, |batch: &Vec<Outcome>| batch.iter().any(is_last))?.concat();
        outcomes.truncate(outcomes.iter().position(is_last).map_or(usize::MAX, |last| last + 1));
        Ok(outcomes)
    }
}
