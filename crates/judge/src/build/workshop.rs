//! The temporary folder in which a source file is built, and the running of compilers there.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::anyhow;
use parking_lot::Mutex;
use sandbox::{Capture, Ending, Folder, Limits, Quota};

use super::hosts::Runtime;
use super::launcher::{EXECUTABLE, Launcher};
use super::source::{OWN, Renaming, Source};
use super::tool::{Finder, Tool};
use super::toolchain::{Style, Toolchain};

/// A source file can hang a compiler too, as with `#include "/dev/zero"`. The time is for all the
/// tools that one build runs.
pub(super) const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30, output_bytes: 1 << 20 };
pub(super) const BUILD_QUOTA: Quota = Quota { file_bytes: 1 << 30, tasks: 2048 };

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

pub type Built = Result<Launcher, BuildError>;

pub enum BuildError {
    /// The source is at fault, and the compiler said this.
    Rejected(Vec<u8>),
    /// The source took the compiler past a limit, so that no other way of building it is tried.
    Exhausted(Vec<u8>),
    /// The trouble is ours, such as a missing compiler.
    Unable(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::Unable(error.into())
    }
}

pub struct Build<'a> {
    pub style: Style,
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    pub folder: Folder,
    /// What its tools may read besides the folder and their own files.
    readable: Mutex<Vec<PathBuf>>,
    time_left: Mutex<Duration>,
    pub renaming: Renaming,
    /// Words by which a tool blames the source without naming its file.
    pub blaming_words: &'static [&'static str],
}

impl<'a> Build<'a> {
    pub fn start(
        source: &'a Source,
        toolchain: &'a Toolchain,
        style: Style,
    ) -> anyhow::Result<Self> {
        let renaming =
            Renaming { ours: source.path.display().to_string(), users: source.name.clone() };
        let (folder, time_left) = (Folder::new()?, LIMITS.time.into());
        let (readable, blaming_words) = (source.files.clone().into(), &[]);
        let build = Build {
            style,
            source,
            toolchain,
            folder,
            readable,
            time_left,
            renaming,
            blaming_words,
        };
        source.helpers.iter().try_for_each(|helper| build.write(&helper.place, &helper.bytes))?;
        Ok(build)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, contents))
    }

    /// Writes the source here, away from classmates' files that it might import by accident.
    pub(crate) fn write_source(&mut self, name: &str, text: impl AsRef<[u8]>) -> io::Result<()> {
        name.clone_into(&mut self.renaming.ours);
        self.write(name, text)
    }

    /// A program that `runtime` runs, from copies of these files and folders.
    pub(crate) fn run_by(self, runtime: Arc<Tool>, files: &[&str]) -> Launcher {
        Launcher::built(Some(runtime.program.clone().into()), runtime, self, files)
    }

    /// The program is the [`EXECUTABLE`] that this compiler has left here.
    pub(crate) fn native(self, compiler: &Finder) -> Built {
        // A confined linker cannot change a file's mode.
        #[cfg(unix)]
        fs::set_permissions(
            self.folder.path().join(EXECUTABLE),
            std::os::unix::fs::PermissionsExt::from_mode(0o700),
        )?;
        Ok(Launcher::built(None, self.toolchain.tool(compiler)?, self, &[EXECUTABLE]))
    }

    /// Lets its tools read a folder that builds share.
    pub(crate) fn allow(&self, shared: &Path) {
        self.readable.lock().push(shared.to_owned());
    }

    /// Whether a compiler that stays up accepts this request about the files in a folder, or `None`
    /// if none could be had.
    pub(crate) fn ask(
        &self,
        compiler: &Runtime,
        request: &str,
        folder: &Path,
    ) -> anyhow::Result<Option<bool>> {
        // The rest is for the command, which is not charged for waiting on a busy machine.
        let (started, time) = (Instant::now(), LIMITS.time / 3);
        let reply = self.toolchain.compile_in_host(compiler, folder, request, time);
        self.spend(started.elapsed().min(time));
        reply
    }

    pub fn run(&self, tool: &Finder, args: &[impl AsRef<OsStr>]) -> Result<Capture, BuildError> {
        let readable = self.readable.lock().clone();
        self.run_with(tool, args, self.folder.path(), readable)
    }

    /// Runs a tool in a folder that builds share, out of sight of this one's source.
    pub(crate) fn run_apart(
        &self,
        tool: &Finder,
        args: &[impl AsRef<OsStr>],
        folder: &Path,
    ) -> bool {
        self.run_with(tool, args, folder, Vec::new()).is_ok()
    }

    fn run_with(
        &self,
        finder: &Finder,
        args: &[impl AsRef<OsStr>],
        folder: &Path,
        readable: Vec<PathBuf>,
    ) -> Result<Capture, BuildError> {
        let tool = self.toolchain.tool(finder)?;
        let name = tool.program.file_stem().unwrap_or_default().to_string_lossy();
        let (mut command, mut cell) =
            self.toolchain.command(&tool.program, &tool, folder, BUILD_QUOTA);
        if let Some(cell) = &mut cell {
            cell.readable.extend(readable);
            cell.cache.clone_from(&tool.cache);
        }
        let limits = Limits { time: *self.time_left.lock(), ..LIMITS };
        let run =
            self.toolchain.supervisor.run(command.args(args), cell.as_ref(), b"", limits, None);
        let run = run.map_err(|error| anyhow!("cannot run `{name}`: {error}"))?;
        self.spend(run.time);
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(run.output),
            Ending::Exited(_) => {
                let words = [run.output.stderr_head, run.output.stdout].concat();
                let lack = self.source.language().lack(&tool, &String::from_utf8_lossy(&words));
                let lack = lack.filter(|_| !self.source.is_edited);
                Err(lack.map_or_else(|| self.blame(&name, &words), BuildError::from))
            }
            _ => Err(BuildError::Exhausted(
                format!("`{name}` ran out of time, memory or disk").into(),
            )),
        }
    }

    fn spend(&self, time: Duration) {
        let mut left = self.time_left.lock();
        *left = left.saturating_sub(time);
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
