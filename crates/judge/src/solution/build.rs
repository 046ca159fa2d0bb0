//! The temporary folder in which a source file is built, and the running of compilers there.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use anyhow::anyhow;

use crate::files::read_file;
use crate::options::RunOptions;
use crate::process::{Ending, Limits, Supervisor};

/// A source file can hang a compiler too, as with `#include "/dev/zero"`.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30, output_bytes: 1 << 20 };

pub(crate) enum BuildError {
    /// The source is at fault, and the compiler said this.
    Rejected(Vec<u8>),
    /// The trouble is ours, such as a missing compiler.
    Unable(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::Unable(error.into())
    }
}

pub(super) struct Build<'a> {
    pub source: &'a Path,
    pub folder: &'a Path,
    pub supervisor: &'a Supervisor,
    pub options: &'a RunOptions,
}

impl Build<'_> {
    /// Copies the source here, away from classmates' files that it might import by accident.
    pub(super) fn copy_as(&self, name: &str) -> Result<(), BuildError> {
        Ok(fs::write(self.folder.join(name), read_file(self.source)?)?)
    }

    /// Runs the first of `tools` that is installed, and gives its stdout.
    pub(super) fn run(
        &self,
        tools: &[&str],
        args: &[impl AsRef<OsStr>],
    ) -> Result<Vec<u8>, BuildError> {
        for tool in tools {
            let mut command = Command::new(tool);
            command.args(args).current_dir(self.folder).env("TMPDIR", self.folder);
            let run = match self.supervisor.run(&mut command, b"", LIMITS) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                run => run.map_err(|error| anyhow!("cannot run `{tool}`: {error}"))?,
            };
            return match run.ending {
                Ending::Exited(status) if status.success() => Ok(run.output.stdout),
                Ending::Exited(_) => {
                    Err(BuildError::Rejected([run.output.stderr_head, run.output.stdout].concat()))
                }
                _ => {
                    Err(BuildError::Rejected(format!("`{tool}` ran out of time or memory").into()))
                }
            };
        }
        Err(anyhow!("it needs `{}`, which is not on the PATH", tools.join("` or `")).into())
    }
}
