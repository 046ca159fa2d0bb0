//! Decides when a board is first tried in a runtime that is already up.
//!
//! Such a run only screens: it can pass a board, and anything else is left to a fresh process. It
//! gets a fraction of each limit, so that what passes warm would also pass fresh.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use crate::process::Limits;

/// A sound search takes a few milliseconds, and a run that takes longer gains little from a host.
const MOST_TIME: Duration = Duration::from_millis(250);
/// Below this, a runtime's own memory is too large a share of the limit to leave out.
const LEAST_MEMORY: u64 = 256 << 20;
/// After this many warm runs that only cost time, the rest are fresh.
const MOST_MISSES: u32 = 3;

/// What one program's runs have shown so far.
#[derive(Default)]
pub(crate) struct Screening {
    /// The time of its first board, which is always run fresh.
    first_run: OnceLock<Duration>,
    misses: AtomicU32,
}

impl Screening {
    /// The limits for a warm run, if there should be one.
    pub(crate) fn limits(&self, fresh: Limits) -> Option<Limits> {
        let starts_in_time = *self.first_run.get()? <= fresh.time / 2;
        let limits =
            Limits { time: MOST_TIME.min(fresh.time / 4), ..Screening::memory_share(fresh)? };
        (starts_in_time && self.is_useful()).then_some(limits)
    }

    pub(crate) fn memory_share(fresh: Limits) -> Option<Limits> {
        (fresh.memory_bytes >= LEAST_MEMORY)
            .then_some(Limits { memory_bytes: fresh.memory_bytes / 2, ..fresh })
    }

    pub(crate) fn is_useful(&self) -> bool {
        self.misses.load(Relaxed) < MOST_MISSES
    }

    pub(crate) fn note_fresh_run(&self, time: Duration) {
        self.first_run.get_or_init(|| time);
    }

    pub(crate) fn note_miss(&self) {
        self.misses.fetch_add(1, Relaxed);
    }
}
