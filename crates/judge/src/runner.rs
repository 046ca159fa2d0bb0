//! Builds solutions and judges them on cases.

use std::ops::Range;

use anyhow::Result;
use rayon::ThreadPool;
use snl_core::Problem;

use crate::cases::{Case, Cases};
use crate::entry::Entry;
use crate::identify::{self, Identified, identify};
use crate::options::RunOptions;
use crate::parallel::{ahead, in_order, pool};
use crate::solution::{Solution, Toolchain};
use crate::tested::Tested;
use crate::verdict::Outcome;

/// A program that runs out of time or memory on each of its first cases is stopped after this many.
const HOPELESS: usize = 5;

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
        Ok(Runner { pool: pool(options.jobs)?, toolchain: Toolchain::new(options) })
    }

    /// Compiles a solution once and runs it on the cases in parallel, calling `progress` after
    /// each. With `fail_fast`, the results end at the first case, in order, that fails.
    /// They also end after the first five, if each of those runs out of time or memory.
    pub fn test<'a>(
        &self,
        solution: &Solution,
        cases: &'a Cases,
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Tested<'a>> {
        let identified = identify(solution, &self.toolchain, cases.problem())?;
        self.test_identified(solution, identified, cases, fail_fast, progress)
    }

    /// As [`Runner::test`] for each solution in turn, while the next ones are being built. `take`
    /// is given the results one at a time, and each is worked out when it is asked for.
    pub fn test_each<'a, T>(
        &self,
        solutions: &[Solution],
        cases: &'a Cases,
        fail_fast: bool,
        progress: impl Fn() + Sync,
        take: impl FnOnce(&mut dyn Iterator<Item = Result<Tested<'a>>>) -> T,
    ) -> T {
        // Anything but a source file may run in the user's folder, which it must not share.
        let source = |solution: &Solution| {
            solution.source().ok().flatten().filter(|_| !self.toolchain.options.fresh)
        };
        let sources = Vec::from_iter(solutions.iter().map(source));
        sources.iter().flatten().for_each(|source| identify::expect(source, &self.toolchain));

        let build = |index: usize| identify(&solutions[index], &self.toolchain, cases.problem());
        let build_ahead = |index: usize| sources[index].is_some().then(|| build(index));
        ahead(self.pool.current_num_threads(), solutions.len(), build_ahead, |built| {
            take(&mut built.enumerate().map(|(index, built)| {
                let identified = built.unwrap_or_else(|| build(index))?;
                self.test_identified(&solutions[index], identified, cases, fail_fast, &progress)
            }))
        })
    }

    fn test_identified<'a>(
        &self,
        solution: &Solution,
        Identified { problem, certainty, entry }: Identified<'_>,
        cases: &'a Cases,
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Tested<'a>> {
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
        let judge_batches = |first: usize, is_wanted: &(dyn Fn(&Range<usize>) -> bool + Sync)| {
            let work = |index| {
                grouping.batch(first + index, cases.len()).filter(is_wanted).map(&judge).transpose()
            };
            in_order(&self.pool, work, |batch: &Vec<Outcome>| batch.iter().any(is_last))
        };
        let opening = judge_batches(0, &|batch| batch.start < HOPELESS)?;
        let mut outcomes = opening.concat();
        if outcomes.iter().take(HOPELESS).all(|outcome| outcome.verdict.is_exhaustion()) {
            outcomes.truncate(HOPELESS);
        } else if !outcomes.iter().any(is_last) {
            outcomes.extend(judge_batches(opening.len(), &|_| true)?.concat());
        }
        outcomes.truncate(outcomes.iter().position(is_last).map_or(usize::MAX, |last| last + 1));
        Ok(outcomes)
    }
}
