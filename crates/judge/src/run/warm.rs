//! Decides when a board is first tried in a runtime that is already up. The whole rule is here.
//!
//! Such a run only screens: it can pass a board, and anything else is left to a fresh process. It
//! gets a fraction of each limit, so that what passes warm would also pass fresh.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use sandbox::Limits;

use super::verdict::{Outcome, Verdict};
use crate::build::Launcher;
use crate::options::RunOptions;

/// A sound search takes a few milliseconds, and a run that takes longer gains little from a host.
const MOST_TIME: Duration = Duration::from_millis(250);
/// Below this, a runtime's own memory is too large a share of the limit to leave out.
const LEAST_MEMORY: u64 = 256 << 20;
/// After this many warm runs that only cost time, the rest are fresh.
const MOST_MISSES: u32 = 3;

/// The limits for a warm run on which no verdict rests, if there can be one.
pub(super) fn draft_limits(of: &Launcher, options: &RunOptions, fresh: Limits) -> Option<Limits> {
    (of.host.is_some() && !options.fresh && fresh.memory_bytes >= LEAST_MEMORY)
        .then_some(Limits { memory_bytes: fresh.memory_bytes / 2, ..fresh })
}

/// What one solution's runs have shown so far.
#[derive(Default)]
pub(super) struct Screening {
    /// The time of its first board, which is always run fresh.
    first_run: OnceLock<Duration>,
    misses: AtomicU32,
}

impl Screening {
    /// The limits for a warm run, if there should be one.
    pub(super) fn limits(
        &self,
        of: &Launcher,
        options: &RunOptions,
        fresh: Limits,
    ) -> Option<Limits> {
        let starts_in_time = *self.first_run.get()? <= options.time_limit / 2;
        let limits = draft_limits(of, options, fresh)?;
        let time = MOST_TIME.min(options.time_limit / 4).min(fresh.time / 2);
        (starts_in_time && self.misses.load(Relaxed) < MOST_MISSES)
            .then_some(Limits { time, ..limits })
    }

    pub(super) fn note_fresh_run(&self, outcome: &Outcome, was_screened: bool) {
        self.first_run.get_or_init(|| outcome.time);
        let was_in_vain = outcome.verdict == Verdict::Accepted || outcome.verdict.is_exhaustion();
        self.misses.fetch_add(u32::from(was_screened && was_in_vain), Relaxed);
    }
}
