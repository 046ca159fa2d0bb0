//! The threads that cases run on.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only use up process ids and file handles.
const MOST_JOBS: usize = 256;

/// A pool of `jobs` threads, or one for each core.
pub fn pool(jobs: Option<NonZeroUsize>) -> Result<ThreadPool> {
    let threads = jobs.map_or(0, |jobs| jobs.get().min(MOST_JOBS));
    ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")
}

/// Does `work` for 0, 1, 2 and so on across the pool, until it gives `None` or a result that
/// `is_last`. Results past that one are dropped, so the list is the same at any thread count.
pub fn in_order<T: Send>(
    pool: &ThreadPool,
    work: impl Fn(usize) -> Result<Option<T>> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let by_thread = pool.broadcast(|_| {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return done;
            }
            let result = work(index).transpose();
            match &result {
                Some(Ok(value)) if !is_last(value) => {}
                Some(_) => _ = end.fetch_min(index + 1, Relaxed),
                None => _ = end.fetch_min(index, Relaxed),
            }
            done.extend(result.map(|result| (index, result)));
        }
    });
    let mut all: Vec<_> = by_thread.into_iter().flatten().collect();
    all.sort_by_key(|(index, _)| *index);
    all.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
