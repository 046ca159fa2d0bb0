//! Ctrl-C, SIGTERM and SIGHUP.
//!
//! The handler only raises a flag. Every run sees it within a tick and fails, so processes and
//! temporary folders are cleaned up by the same code as after any other error.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What shells report for Ctrl-C.
pub(crate) const EXIT_CODE: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn catch() {
    // This fails only if a handler is set already.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        // The main thread may be stuck writing to a full pipe, with nothing left to clean up.
        std::thread::sleep(Duration::from_secs(5));
        std::process::exit(EXIT_CODE.into());
    });
}

pub(crate) fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(crate) fn check() -> io::Result<()> {
    if was_interrupted() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}
