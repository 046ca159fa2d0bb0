//! The threads that cases run on.

use std::num::NonZeroUsize;
use std::ops::Deref;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More threads than this only use up process ids and file handles.
const MOST_JOBS: usize = 256;

/// Threads that have ended by the time it is dropped. Rayon only asks its threads to end, and under
/// Wine a process that exits while they do so can die of a signal, which loses its exit code.
pub struct Pool {
    // Fields are dropped in order, and the first tells the threads to end.
    pool: ThreadPool,
    _threads: Joined,
}

impl Pool {
    /// Starts `jobs` threads, or one for each core.
    pub fn new(jobs: Option<NonZeroUsize>) -> Result<Pool> {
        let mut threads = Joined(Vec::new());
        let pool = ThreadPoolBuilder::new()
            .num_threads(jobs.map_or(0, |jobs| jobs.get().min(MOST_JOBS)))
            .spawn_handler(|worker| {
                threads.0.push(thread::Builder::new().spawn(|| worker.run())?);
                Ok(())
            })
            .build()
            .context("cannot start threads")?;
        Ok(Pool { pool, _threads: threads })
    }
}

impl Deref for Pool {
    type Target = ThreadPool;

    fn deref(&self) -> &ThreadPool {
        &self.pool
    }
}

struct Joined(Vec<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| _ = thread.join());
    }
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    static ENDED: AtomicUsize = AtomicUsize::new(0);

    struct SlowToEnd;

    impl Drop for SlowToEnd {
        fn drop(&mut self) {
            thread::sleep(Duration::from_millis(50));
            ENDED.fetch_add(1, Relaxed);
        }
    }

    #[test]
    fn no_thread_outlives_its_pool() {
        thread_local!(static LAST_WORK: SlowToEnd = const { SlowToEnd });
        let pool = Pool::new(NonZeroUsize::new(3)).unwrap();
        pool.broadcast(|_| LAST_WORK.with(|_| ()));
        drop(pool);
        assert_eq!(ENDED.load(Relaxed), 3);
    }
}
