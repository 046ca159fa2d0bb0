//! Judges solutions on cases.

use std::ops::Range;

use anyhow::Result;

use super::set::Cases;
use super::tested::Tested;
use crate::build::Style;
use crate::hunt::Hunted;
use crate::options::HuntOptions;
use crate::run::{Case, Outcome, Preparation, Prepared, Runner, Solution};
use crate::system::{ahead, in_order};

/// A program that runs out of time or memory on each of its first cases is stopped after this many.
const HOPELESS: usize = 5;
/// With this many builds of a kind to come, it pays to prepare for them.
const MANY_BUILDS: usize = 4;

impl Runner {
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
        let preparation = self.prepare(solution, cases.problem(), self.toolchain.style())?;
        self.test_prepared(solution, preparation, cases, fail_fast, progress)
    }

    /// As [`Runner::hunt`], with the problem and the build that a test of this runner ended with.
    pub fn hunt_tested(
        &self,
        tested: &Tested<'_>,
        options: &HuntOptions,
        progress: impl Fn() + Sync,
    ) -> Result<Hunted> {
        self.hunt_prepared(tested.solution.clone(), &tested.preparation, options, progress)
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
        let kind_of_build = |solution: &Solution| {
            let source = solution.source().ok()?.filter(|_| !self.toolchain.options.fresh)?;
            let language = source.language();
            let is_driven = (language.has_leetcode_function)(&source);
            Some((language.name, (!is_driven).then(|| (language.preamble)(&source))))
        };
        let kinds = Vec::from_iter(solutions.iter().map(kind_of_build));
        let build = |index: usize| {
            let alike = kinds.iter().filter(|kind| kind.is_some() && **kind == kinds[index]);
            let style =
                Style { is_one_of_many: alike.count() >= MANY_BUILDS, ..self.toolchain.style() };
            self.prepare(&solutions[index], cases.problem(), style)
        };
        let build_ahead = |index: usize| kinds[index].is_some().then(|| build(index));
        ahead(self.pool.current_num_threads(), solutions.len(), build_ahead, |built| {
            take(&mut built.enumerate().map(|(index, built)| {
                let preparation = built.unwrap_or_else(|| build(index))?;
                self.test_prepared(&solutions[index], preparation, cases, fail_fast, &progress)
            }))
        })
    }

    fn test_prepared<'a>(
        &self,
        solution: &Solution,
        preparation: Preparation,
        cases: &'a Cases,
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Tested<'a>> {
        let Preparation { site, certainty, ref prepared, .. } = preparation;
        let (solution, cases) = (solution.name(), cases.for_site(site)?);
        let judge = |prepared| self.judge_all(prepared, &cases, fail_fast, progress);
        let outcomes = prepared.as_ref().map_or(Ok(Vec::new()), judge)?;
        let (problem, notes) = (site.problem(), preparation.notes.clone());
        Ok(Tested { solution, problem, certainty, notes, cases, outcomes, preparation })
    }

    fn judge_all(
        &self,
        prepared: &Prepared,
        cases: &[Case],
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Vec<Outcome>> {
        let judge = |batch: Range<usize>| {
            let outcomes = self.toolchain.judge_together(prepared, &cases[batch])?;
            outcomes.iter().for_each(|_| progress());
            Ok(outcomes)
        };
        let is_last = |outcome: &Outcome| fail_fast && outcome.verdict.is_failure();
        let judge_batches = |first: usize, is_wanted: &(dyn Fn(&Range<usize>) -> bool + Sync)| {
            let work = |index| {
                prepared
                    .site
                    .cases_together(first + index, cases.len())
                    .filter(is_wanted)
                    .map(&judge)
                    .transpose()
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
