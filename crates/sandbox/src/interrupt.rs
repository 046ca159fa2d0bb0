//! Ctrl-C, SIGTERM and SIGHUP.
//!
//! The handler only raises a flag. Every run sees it within a tick and fails, so processes and
//! temporary folders are cleaned up by the same code as after any other error.

use std::io;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// What shells report for Ctrl-C.
pub const EXIT_CODE: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn catch() {
    static ONCE: Once = Once::new();
    ONCE.call_once(set_handler);
}

fn set_handler() {
    #[cfg(unix)]
    let hang_ups_were_ignored = ignore_hang_ups();
    // This fails only if a handler is set already.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        // The main thread may be stuck writing to a full pipe, with nothing left to clean up.
        std::thread::sleep(Duration::from_secs(5));
        std::process::exit(EXIT_CODE.into());
    });
    // `nohup` asks for this, and setting the handler has undone it.
    #[cfg(unix)]
    if hang_ups_were_ignored {
        ignore_hang_ups();
    }
}

/// Ignores SIGHUP, and says whether it was ignored already.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore_hang_ups() -> bool {
    // SAFETY: ignoring a signal installs no code of ours.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

/// Whether a signal has come.
pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// An error if a signal has come.
pub fn check() -> io::Result<()> {
    if was_interrupted() { Err(io::Error::other("interrupted")) } else { Ok(()) }
}
