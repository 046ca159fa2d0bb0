//! The temporary folder in which a source file is built, and the running of compilers there.

use std::ffi::OsStr;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use anyhow::anyhow;
use tempfile::TempDir;

use super::hosts::Runtime;
use super::launcher::{EXECUTABLE, Launcher};
use super::source::{OWN, Renaming, Source};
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
];

pub(crate) type Built = Result<Launcher, BuildError>;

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

pub(crate) struct Build<'a> {
    pub style: Style,
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    pub folder: TempDir,
    pub renaming: Renaming,
    /// Words by which a tool blames the source without naming its file.
    pub blaming_words: &'static [&'static str],
}

impl<'a> Build<'a> {
    pub(crate) fn start(
        source: &'a Source,
        toolchain: &'a Toolchain,
        style: Style,
    ) -> anyhow::Result<Self> {
        let renaming =
            Renaming { ours: source.path.display().to_string(), users: source.name.clone() };
        let folder = folder::temporary()?;
        let build = Build { style, source, toolchain, folder, renaming, blaming_words: &[] };
        source.helpers.iter().try_for_each(|helper| build.write(&helper.place, &helper.bytes))?;
        Ok(build)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, contents))
    }

    /// Writes the source here, away from classmates' files that it might import by accident.
    pub(crate) fn write_source(&mut self, name: &str, text: impl AsRef<[u8]>) -> io::Result<()> {
        name.clone_into(&mut self.renaming.ours);
        self.write(name, text)
    }

    /// A program that `runtime` runs, from copies of these files and folders.
    pub(crate) fn run_by(self, runtime: &str, files: &[&str]) -> Launcher {
        Launcher::own(Some(runtime), self.folder, files, Some(self.renaming))
    }

    /// The program is the [`EXECUTABLE`] that a compiler has left here.
    pub(crate) fn native(self) -> Launcher {
        Launcher::own(None, self.folder, &[EXECUTABLE], Some(self.renaming))
    }

    /// Whether a compiler that stays up accepts this request, or `None` if none could be had.
    pub(crate) fn ask(&self, compiler: &Runtime, request: &str) -> anyhow::Result<Option<bool>> {
        self.toolchain.hosts.compile(compiler, request, LIMITS)
    }

    /// Runs the first of `tools` that is installed.
    pub(crate) fn run(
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
    fn blame(&self, tool: &str, words: &[u8]) -> BuildError {
        let said = String::from_utf8_lossy(words);
        let says = |phrase: &&str| said.contains(phrase) && !self.source.text.contains(phrase);
        let is_about_source = said.contains(&self.renaming.ours)
            || said.contains(OWN)
            || self.blaming_words.iter().any(|word| said.contains(word))
            || LINK_ERRORS.iter().any(says);
        if is_about_source && !OUR_TROUBLE.iter().any(says) {
            BuildError::Rejected(self.renaming.apply(words, &[self.folder.path()]))
        } else {
            anyhow!("`{tool}` could not do its work: {}", said.trim()).into()
        }
    }
}
