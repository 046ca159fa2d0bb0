//! Decides when a board is first tried in a runtime that is already up. The whole rule is here.
//!
//! Such a run screens: it can pass a board, and anything else is left to a fresh process. It gets a
//! fraction of each limit, so that what passes warm would also pass fresh. Its wrong answers count
//! only for a program whose first few were just the same in a fresh process. So does a crash, once
//! that very crash has been.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32};
use std::time::Duration;

use parking_lot::Mutex;
use sandbox::Limits;

use super::verdict::{Outcome, Verdict};
use crate::build::Launcher;
use crate::options::RunOptions;

/// A host saves only a start, so a warm run gets twice the time of a fresh one, within these bounds.
const LEAST_TIME: Duration = Duration::from_millis(100);
const MOST_TIME: Duration = Duration::from_millis(250);
/// Below this, a runtime's own memory is too large a share of the limit to leave out.
const LEAST_MEMORY: u64 = 256 << 20;
/// Once warm runs have cost this many milliseconds more than they saved, the rest are fresh.
const MOST_LOSS: i64 = 500;
/// So many warm wrong answers must be repeated by a fresh process before one may stand alone.
const PROOFS: u32 = 5;

/// The limits for a warm run on which no verdict rests, if there can be one.
pub(super) fn draft_limits(of: &Launcher, options: &RunOptions, fresh: Limits) -> Option<Limits> {
    (of.host.is_some() && !options.fresh && fresh.memory_bytes >= LEAST_MEMORY)
        .then_some(Limits { memory_bytes: fresh.memory_bytes / 2, ..fresh })
}

/// What a warm run printed, and its host's words for the exception that ended it.
type Crash = [Vec<u8>; 2];

/// What one solution's runs have shown so far.
#[derive(Default)]
pub(super) struct Screening {
    /// The time of its first board, which is always run fresh.
    first_run: OnceLock<Duration>,
    saved_millis: AtomicI64,
    /// The warm wrong answers that a fresh process has repeated, and whether one was not.
    proofs: AtomicU32,
    has_differed: AtomicBool,
    /// What a fresh process did on the boards of each, and how often.
    crashes: Mutex<HashMap<Crash, (Outcome, u32)>>,
}

impl Screening {
    /// The limits for a warm run, if there should be one.
    pub(super) fn limits(
        &self,
        of: &Launcher,
        options: &RunOptions,
        fresh: Limits,
    ) -> Option<Limits> {
        let first_run = *self.first_run.get()?;
        let limits = draft_limits(of, options, fresh)?;
        let time = (2 * first_run)
            .clamp(LEAST_TIME, MOST_TIME)
            .min(options.time_limit / 4)
            .min(fresh.time / 2);
        (first_run <= options.time_limit / 2 && self.saved_millis.load(Relaxed) > -MOST_LOSS)
            .then_some(Limits { time, ..limits })
    }

    /// Whether a warm wrong answer may fail a case.
    pub(super) fn is_faithful(&self) -> bool {
        self.proofs.load(Relaxed) >= PROOFS && !self.has_differed.load(Relaxed)
    }

    pub(super) fn compare(&self, warm: &Outcome, fresh: &Outcome) {
        match (warm.verdict, &warm.stdout) == (fresh.verdict, &fresh.stdout) {
            true => _ = self.proofs.fetch_add(1, Relaxed),
            false => self.has_differed.store(true, Relaxed),
        }
    }

    /// What a fresh process does wherever a warm run prints this and crashes so, if that is proved.
    pub(super) fn known_crash(&self, warm: &Outcome, crash: &[u8]) -> Option<Outcome> {
        let crashes = self.crashes.lock();
        let (fresh, proofs) = crashes.get(&[warm.stdout.clone(), crash.to_vec()])?;
        (*proofs >= PROOFS && !self.has_differed.load(Relaxed)).then(|| fresh.clone())
    }

    pub(super) fn compare_crash(&self, warm: Outcome, crash: Vec<u8>, fresh: &Outcome) {
        let mut crashes = self.crashes.lock();
        let (first, proofs) = crashes.entry([warm.stdout, crash]).or_insert((fresh.clone(), 0));
        let is_alike = (&first.stdout, &first.stderr) == (&fresh.stdout, &fresh.stderr);
        match is_alike && fresh.verdict == Verdict::RuntimeError {
            true => *proofs += 1,
            false => self.has_differed.store(true, Relaxed),
        }
    }

    pub(super) fn note_warm_run(&self) {
        self.saved_millis
            .fetch_add(self.first_run.get().map_or(0, |it| it.as_millis() as i64), Relaxed);
    }

    /// `screened` has the limits of a warm run that came before it.
    pub(super) fn note_fresh_run(&self, outcome: &Outcome, screened: Option<Limits>) {
        self.first_run.get_or_init(|| outcome.time);
        let was_in_vain = outcome.verdict == Verdict::Accepted || outcome.verdict.is_exhaustion();
        let lost = screened.filter(|_| was_in_vain).map_or(0, |it| it.time.as_millis() as i64);
        self.saved_millis.fetch_sub(lost, Relaxed);
    }
}
