//! Judges solutions on cases.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use anyhow::Result;
use rayon::ThreadPool;
use rayon::prelude::*;

use super::tested::Tested;
use crate::run::{Outcome, Runner};

/// A program that runs out of time or memory on each of its first cases is stopped after this many.
const HOPELESS: usize = 5;

impl Runner {
    /// Runs the cases that are left, and says whether that is all. It stops short once `patience`
    /// of them have run out of time or memory, and a later call goes on from there.
    pub fn judge_on(
        &self,
        pool: &ThreadPool,
        tested: &mut Tested<'_>,
        fail_fast: bool,
        patience: usize,
        progress: impl Fn() + Sync,
    ) -> Result<bool> {
        let Tested { cases, outcomes, preparation, .. } = tested;
        let Ok(prepared) = &preparation.prepared else { return Ok(true) };
        let is_last = |outcome: &Outcome| fail_fast && outcome.verdict.is_failure();
        let (is_over, exhausted) = (AtomicBool::new(false), AtomicUsize::new(0));
        let judge = |batch: Range<usize>| {
            let judged = self.toolchain.judge_together(prepared, &cases[batch.clone()]);
            is_over.fetch_or(judged.as_ref().map_or(true, |all| all.iter().any(is_last)), Relaxed);
            for outcome in judged.iter().flatten() {
                exhausted.fetch_add(usize::from(outcome.verdict.is_exhaustion()), Relaxed);
                progress();
            }
            (batch.start, judged)
        };
        for (end, patience) in [(HOPELESS, usize::MAX), (cases.len(), patience)] {
            let wanted = outcomes.len()..end;
            let batches = (0..)
                .map_while(|index| prepared.site.cases_together(index, cases.len()))
                .filter(|batch| wanted.contains(&batch.start))
                .take_while(|_| !is_over.load(Relaxed) && exhausted.load(Relaxed) < patience);
            // The batches are taken in order, by whichever threads have no other student to judge.
            let mut judged: Vec<_> = pool.install(|| batches.par_bridge().map(judge).collect());
            judged.sort_by_key(|(start, _)| *start);
            for (_, batch) in judged {
                if !outcomes.iter().any(is_last) {
                    outcomes.extend(batch?);
                }
            }
            if let Some(last) = outcomes.iter().position(is_last) {
                outcomes.truncate(last + 1);
                return Ok(true);
            }
            if outcomes.iter().take(HOPELESS).all(|outcome| outcome.verdict.is_exhaustion()) {
                outcomes.truncate(HOPELESS);
                return Ok(true);
            }
        }
        Ok(outcomes.len() == cases.len())
    }
}
