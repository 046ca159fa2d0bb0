//! The threads that cases run on.

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only use up process ids and file handles.
const MOST_JOBS: usize = 256;

/// A pool of `jobs` threads, or one for each core.
pub(crate) fn pool(jobs: Option<NonZeroUsize>) -> Result<ThreadPool> {
    let threads = jobs.map_or(0, |jobs| jobs.get().min(MOST_JOBS));
    ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")
}
