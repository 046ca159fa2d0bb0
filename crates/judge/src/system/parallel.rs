//! The threads that cases run on.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only use up process ids and file handles.
const MOST_JOBS: usize = 256;

/// A pool of `jobs` threads, or one for each core.
pub fn pool(jobs: Option<NonZeroUsize>) -> Result<ThreadPool> {
    let threads = jobs.map_or(0, |jobs| jobs.get().min(MOST_JOBS));
    ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start threads")
}

/// Does `work` for 0, 1, 2 and so on, on as many threads as the pool has, until it gives `None` or a
/// result that `is_last`. Results past that one are dropped, so the list is the same at any thread count.
pub fn in_order<T: Send>(
    pool: &ThreadPool,
    work: impl Fn(usize) -> Result<Option<T>> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    in_order_with(pool, pool.current_num_threads() - 1, work, is_last)
}

/// The same, on this thread and so many `helpers` from the pool.
pub fn in_order_with<T: Send>(
    pool: &ThreadPool,
    helpers: usize,
    work: impl Fn(usize) -> Result<Option<T>> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end, done) =
        (AtomicUsize::new(0), AtomicUsize::new(usize::MAX), Mutex::new(Vec::new()));
    let take_turns = || loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= end.load(Relaxed) {
            return;
        }
        let result = work(index).transpose();
        match &result {
            Some(Ok(value)) if !is_last(value) => {}
            Some(_) => _ = end.fetch_min(index + 1, Relaxed),
            None => _ = end.fetch_min(index, Relaxed),
        }
        done.lock().extend(result.map(|result| (index, result)));
    };
    pool.in_place_scope(|scope| {
        (0..helpers).for_each(|_| scope.spawn(|_| take_turns()));
        take_turns();
    });
    let mut all = done.into_inner();
    all.sort_by_key(|(index, _)| *index);
    all.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
