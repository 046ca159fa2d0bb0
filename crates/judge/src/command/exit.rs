//! The exit codes that every command shares.

use std::io::{self, Write};
use std::process::ExitCode;

use sandbox::interrupt::{self, was_interrupted};

use crate::report::style::{BAD, paint};
use crate::text::visible_lines;

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// 0: all is well.
    Fine,
    /// 1: the thing examined is at fault.
    Fault,
    /// 2: the job could not be done.
    Unable,
    /// 130: Ctrl-C, as shells report it.
    Interrupted = interrupt::EXIT_CODE as isize,
}

impl Exit {
    /// [`Exit::Fault`] if something failed, or else [`Exit::Fine`].
    pub fn fault_if(failed: bool) -> Exit {
        if failed { Exit::Fault } else { Exit::Fine }
    }

    /// Prints an error to stderr and gives [`Exit::Unable`], unless Ctrl-C caused it.
    pub fn unable(error: &anyhow::Error) -> Exit {
        if was_interrupted() {
            return Exit::Interrupted;
        }
        let message = visible_lines(&format!("{error:#}"));
        let _ = writeln!(anstream::stderr(), "{}: {message}", paint(BAD, "error"));
        Exit::Unable
    }
}

/// The end of every `main`: prints the error, if any, and picks the code.
pub fn exit_code(result: anyhow::Result<Exit>) -> ExitCode {
    ExitCode::from(result.unwrap_or_else(|error| Exit::unable(&error)) as u8)
}

/// A reader that stops listening is no error, and must not change a verdict.
pub fn allow_closed_pipe(written: io::Result<()>) -> anyhow::Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("cannot write the output"))
        }
        _ => Ok(()),
    }
}
