//! Judges a solution on cases.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use super::lenient::Lenience;
use super::tested::Tested;
use crate::run::{Case, Outcome, Prepared, Runner, Verdict};
use crate::system::in_order_with;

/// Once this many cases have run out of time or memory, the rest get a tenth of the limit.
pub const PATIENCE: usize = 5;

/// How one solution's cases are run.
#[derive(Clone, Copy)]
pub struct Manner {
    pub fail_fast: bool,
    /// Judge the answer alone, among prompts and labels.
    pub is_lenient: bool,
    /// The other threads have solutions of their own.
    pub is_one_of_many: bool,
    /// Stop short once this many cases have run out of time or memory.
    pub pause_after: Option<usize>,
}

impl Runner {
    /// Runs the cases that are left, and says whether that is all. After a pause, a later call goes on.
    pub fn judge_on(
        &self,
        tested: &mut Tested<'_>,
        manner: Manner,
        progress: impl Fn() + Sync,
    ) -> Result<bool> {
        let Ok(prepared) = &tested.preparation.prepared else { return Ok(true) };
        // Whether a case is failed leniently shows only beside the others.
        let is_last =
            |it: &Outcome| manner.fail_fast && !manner.is_lenient && it.verdict.is_failure();
        let (cases, outcomes) = (&*tested.cases, &mut tested.outcomes);
        while outcomes.len() < cases.len() && !outcomes.iter().any(is_last) {
            let exhausted = outcomes.iter().filter(|it| it.verdict.is_exhaustion()).count();
            if manner.pause_after.is_some_and(|most| exhausted >= most) {
                return Ok(false);
            }
            let may_shorten = !self.toolchain.options.is_time_given && tested.start_up.is_none();
            if may_shorten && exhausted >= PATIENCE {
                tested.start_up = Some(self.start_up(prepared)?);
                continue;
            }
            let most = manner.pause_after.into_iter().chain(may_shorten.then_some(PATIENCE)).min();
            let (most, seen) = (most.unwrap_or(usize::MAX), AtomicUsize::new(exhausted));
            let batches = (0..).map_while(|index| prepared.site.cases_together(index, cases.len()));
            let batches = batches.map(|batch| batch.start.max(outcomes.len())..batch.end);
            let batches = Vec::from_iter(batches.filter(|batch| !batch.is_empty()));
            let judge = |index: usize| {
                let batch = batches.get(index).filter(|_| index == 0 || seen.load(Relaxed) < most);
                let Some(batch) = batch else { return Ok(None) };
                let tenth = self.toolchain.time_limit(prepared, &cases[batch.start]) / 10;
                let time = tested.start_up.map_or(Duration::MAX, |start_up| start_up + tenth);
                let judged =
                    self.toolchain.judge_together(prepared, &cases[batch.clone()], time)?;
                for outcome in &judged {
                    seen.fetch_add(usize::from(outcome.verdict.is_exhaustion()), Relaxed);
                    progress();
                }
                Ok(Some(judged))
            };
            let judged = in_order_with(&self.pool, self.helpers(manner), judge, |it| {
                it.iter().any(is_last)
            })?;
            // What other threads ran meanwhile is dropped, so that the jobs do not change a score.
            let mut exhausted = exhausted;
            for outcome in judged.into_iter().flatten() {
                exhausted += usize::from(outcome.verdict.is_exhaustion());
                let is_over = exhausted >= most || is_last(&outcome);
                outcomes.push(outcome);
                if is_over {
                    break;
                }
            }
        }
        if !prepared.site.is_driven() {
            tested.lenience = Lenience::of(&Vec::from_iter(cases.iter().zip(&*outcomes)));
        }
        if let Some(lenience) = tested.lenience.filter(|_| manner.is_lenient) {
            for (case, outcome) in cases.iter().zip(&mut *outcomes) {
                if lenience.passes(case, outcome) {
                    outcome.verdict = Verdict::Accepted;
                }
            }
        }
        let first_failure = outcomes.iter().position(|it| it.verdict.is_failure());
        outcomes
            .truncate(first_failure.filter(|_| manner.fail_fast).map_or(cases.len(), |it| it + 1));
        Ok(true)
    }

    /// How many of the pool's threads may help with one solution's runs.
    pub fn helpers(&self, manner: Manner) -> usize {
        if manner.is_one_of_many { 0 } else { self.pool.current_num_threads() - 1 }
    }

    /// The time that a program takes to start, to the next 10 ms.
    fn start_up(&self, prepared: &Prepared) -> Result<Duration> {
        if prepared.quickest_run.lock().is_none() {
            // With no board to lose its way on, it may come to an end.
            let empty = Case { name: String::new(), input: Vec::new(), expected: Vec::new() };
            let job = self.toolchain.job(prepared, &empty, self.toolchain.options.time_limit / 4);
            self.toolchain.judge_fresh(prepared, job, b"")?;
        }
        let millis = prepared.quickest_run.lock().unwrap_or_default().as_millis() as u64;
        Ok(Duration::from_millis(millis.next_multiple_of(10)))
    }
}
