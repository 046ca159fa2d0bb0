//! Commands for the user to paste.

use std::ffi::OsStr;

use os_display::Quotable;

/// One word for the user's shell, which must never run any part of a file's name.
pub(crate) fn quote(word: &OsStr) -> String {
    word.maybe_quote().external(true).to_string()
}
