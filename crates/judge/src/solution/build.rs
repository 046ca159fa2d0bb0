//! The temporary folder in which a source file is built, and the running of compilers there.

use std::ffi::OsStr;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use anyhow::anyhow;
use tempfile::TempDir;

use super::program::Program;
use super::source::{Renaming, Source};
use super::toolchain::{Style, Toolchain};
use super::{environment, folder};
use crate::process::{Capture, Ending, Limits};

/// A source file can hang a compiler too, as with `#include "/dev/zero"`.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30, output_bytes: 1 << 20 };

/// A compiler that says one of these failed for want of something that is ours to give.
const OUR_TROUBLE: &[&str] = &[
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "File too large",
    "Too many open files",
    "Read-only file system",
];
/// A linker's complaints are the source's fault, though they need not name it.
const LINK_ERRORS: &[&str] = &[
    "undefined reference",
    "Undefined symbol",
    "undefined symbol",
    "relocation",
    "multiple definition",
    "main is undeclared",
    "not a main package",
];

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
    pub style: Style,
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    pub folder: TempDir,
    pub renaming: Renaming,
}

impl<'a> Build<'a> {
    pub(super) fn start(
        source: &'a Source,
        toolchain: &'a Toolchain,
        style: Style,
    ) -> Result<Self, BuildError> {
        let renaming =
            Renaming { ours: source.path.display().to_string(), users: source.name.clone() };
        Ok(Build { style, source, toolchain, folder: folder::temporary()?, renaming })
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        fs::write(self.folder.path().join(name), contents)
    }

    /// Writes the source here, away from classmates' files that it might import by accident.
    pub(super) fn write_source(
        &mut self,
        name: &str,
        contents: impl AsRef<[u8]>,
    ) -> io::Result<()> {
        name.clone_into(&mut self.renaming.ours);
        self.write(name, contents)
    }

    /// A program that `runtime` runs, from copies of these files and folders.
    pub(super) fn run_by(self, runtime: &str, files: &[&'static str]) -> Program {
        Program::interpreted(runtime, self.folder, files).renaming(self.renaming)
    }

    pub(super) fn native(self) -> Program {
        Program::native(self.folder).renaming(self.renaming)
    }

    /// Runs the first of `tools` that is installed.
    pub(super) fn run(
        &self,
        tools: &[&str],
        args: &[impl AsRef<OsStr>],
    ) -> Result<Capture, BuildError> {
        for tool in tools {
            let mut command = Command::new(tool);
            environment::for_source(&mut command, self.folder.path());
            let run = match self.toolchain.supervisor.run(command.args(args), b"", LIMITS, None) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                run => run.map_err(|error| anyhow!("cannot run `{tool}`: {error}"))?,
            };
            return match run.ending {
                Ending::Exited(status) if status.success() => Ok(run.output),
                Ending::Exited(_) => {
                    Err(self.blame(tool, &[run.output.stderr_head, run.output.stdout].concat()))
                }
                _ => {
                    Err(BuildError::Rejected(format!("`{tool}` ran out of time or memory").into()))
                }
            };
        }
        Err(anyhow!("it needs `{}`, which is not on the PATH", tools.join("` or `")).into())
    }

    /// A failure is a compile error only if the tool's words are about the source.
    pub(super) fn blame(&self, tool: &str, words: &[u8]) -> BuildError {
        let said = String::from_utf8_lossy(words);
        let says = |phrase: &&str| said.contains(phrase) && !self.source.text.contains(phrase);
        let is_about_source = said.contains(&self.renaming.ours)
            || (self.style.is_function && said.contains("Solution"))
            || LINK_ERRORS.iter().any(says);
        if is_about_source && !OUR_TROUBLE.iter().any(says) {
            BuildError::Rejected(self.renaming.apply(words, &[self.folder.path()]))
        } else {
            anyhow!("`{tool}` could not do its work: {}", said.trim()).into()
        }
    }
}
