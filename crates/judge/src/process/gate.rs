//! Bounds how many programs run at once, whichever threads start them.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::system::lock;

pub(crate) struct Gate {
    free: Mutex<usize>,
    freed: Condvar,
}

/// Gives its place back when it is dropped, so that a panic cannot block the other threads.
struct Place<'a>(&'a Gate);

impl Gate {
    pub(crate) fn new(places: usize) -> Gate {
        Gate { free: Mutex::new(places), freed: Condvar::new() }
    }

    /// Waits for a free place, and holds it during `run`.
    pub(crate) fn pass<T>(&self, run: impl FnOnce() -> T) -> T {
        let waited = self.freed.wait_while(lock(&self.free), |free| *free == 0);
        *waited.unwrap_or_else(PoisonError::into_inner) -= 1;
        let _place = Place(self);
        run()
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        *lock(&self.0.free) += 1;
        self.0.freed.notify_one();
    }
}
