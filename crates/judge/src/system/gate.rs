//! Bounds how many programs run at once, whichever threads start them.

use parking_lot::{Condvar, Mutex};

pub struct Gate {
    free: Mutex<usize>,
    freed: Condvar,
}

/// Gives its place back when it is dropped, so that a panic cannot block the other threads.
struct Place<'a>(&'a Gate);

impl Gate {
    pub fn new(places: usize) -> Gate {
        Gate { free: Mutex::new(places), freed: Condvar::new() }
    }

    /// Waits for a free place, and holds it during `run`.
    pub fn pass<T>(&self, run: impl FnOnce() -> T) -> T {
        let mut free = self.free.lock();
        self.freed.wait_while(&mut free, |free| *free == 0);
        *free -= 1;
        drop(free);
        let _place = Place(self);
        run()
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        *self.0.free.lock() += 1;
        self.0.freed.notify_one();
    }
}
