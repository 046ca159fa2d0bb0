//! Starts what a build has made.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use sandbox::{AnswerFile, Cell, Folder, Limits, Quota, Run, Supervisor};

use super::environment;
use super::folder::{Copies, UsersFolder};
use super::hosts::{Runtime, WarmRun};
use super::source::{Renaming, Source};
use super::tool::Tool;
use super::toolchain::Toolchain;
use super::workshop::Build;
use crate::language::Lacking;
use crate::system::read_file;

pub(crate) const RUN_QUOTA: Quota = Quota { file_bytes: 64 << 20, tasks: 256 };
/// The file in a run's folder that `OUTPUT_PATH` names.
pub(super) const ANSWERS: &str = "snl-answers.txt";
/// The file in a run's folder that a copy under experiment logs to.
pub const LOG: &str = "snl-log";
pub(crate) const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// A command line, and the folder that it runs in.
pub struct Launcher {
    /// `None` for the [`EXECUTABLE`] in the run's folder.
    runtime: Option<OsString>,
    args: Vec<OsString>,
    pub env: Vec<(&'static str, &'static str)>,
    place: Place,
    /// `None` for an executable or a command, which is the user's own choice and is not confined.
    origin: Option<Origin>,
    /// What the compiler said, for C and C++.
    pub warnings: String,
    /// The standard, edition or dialect that it was built under.
    pub standard: Option<&'static str>,
    /// What the user should know about the build, to follow the file's name.
    pub note: Option<&'static str>,
    /// The class whose `main` is run, in a language that has such.
    pub main_class: Option<String>,
    /// The runtime that can run it warm, and its script or main class.
    pub host: Option<(Runtime, String)>,
    /// That runtime only imitates a process, and so cannot pass a board.
    pub is_host_for_experiments: bool,
}

/// The source file that a program was built from, and the tool that it needs.
struct Origin {
    path: PathBuf,
    tool: Arc<Tool>,
    renaming: Renaming,
}

/// What one run is given.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// A file in the run's own folder that also holds the input.
    pub input_file: Option<&'a Path>,
    pub answers: Answers<'a>,
    /// The setting of a copy that is under experiment, or else empty.
    pub lab: &'a str,
    /// Where to put the [`LOG`] that such a copy leaves.
    pub log: Option<&'a Path>,
}

/// Where a run's answers are read from.
#[derive(Clone, Copy)]
pub enum Answers<'a> {
    Stdout,
    /// This file in the run's folder if the program writes to it, or else stdout.
    Named(&'a Path),
    /// The same for the file that `OUTPUT_PATH` names, as on HackerRank.
    OutputPath,
    /// Only that file, which a LeetCode driver writes.
    Driver,
}

enum Place {
    Own(Copies),
    Users(UsersFolder),
}

impl Launcher {
    fn new(runtime: Option<OsString>, place: Place, origin: Option<Origin>) -> Launcher {
        let (args, env, warnings, standard, note, main_class, host) = Default::default();
        Launcher {
            runtime,
            args,
            env,
            place,
            origin,
            warnings,
            standard,
            note,
            main_class,
            host,
            is_host_for_experiments: false,
        }
    }

    pub(crate) fn in_users_folder(program: impl Into<OsString>) -> Launcher {
        Launcher::new(Some(program.into()), Place::Users(UsersFolder::default()), None)
    }

    /// A self-contained executable is copied, like one that we built. A script, and a Windows or
    /// .NET program, may need the files around it, and stays where it is.
    pub fn executable(path: &Path) -> Result<Launcher> {
        let stays = cfg!(windows) || path.with_added_extension("dll").exists();
        if stays || read_file(path)?.starts_with(b"#!") {
            // An absolute path is never looked up on PATH.
            return Ok(Launcher::in_users_folder(std::path::absolute(path)?));
        }
        let folder = Folder::new()?;
        fs::copy(path, folder.path().join(EXECUTABLE))?;
        Ok(Launcher::new(None, Place::Own(Copies::of(folder, &[EXECUTABLE])), None))
    }

    pub(super) fn built(
        runtime: Option<OsString>,
        tool: Arc<Tool>,
        build: Build<'_>,
        files: &[&str],
    ) -> Launcher {
        let origin = Origin { path: build.source.path.clone(), tool, renaming: build.renaming };
        Launcher::new(runtime, Place::Own(Copies::of(build.folder, files)), Some(origin))
    }

    pub fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Launcher {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// One run in a runtime that is already up. Its answers are in `stdout`.
    pub(crate) fn run_warm(&self, toolchain: &Toolchain, job: Job<'_>) -> Result<Option<WarmRun>> {
        match (&self.host, &self.origin, &self.place) {
            (Some(host), Some(origin), Place::Own(built)) => {
                toolchain.run_in_host(host, &origin.path, built, job)
            }
            _ => Ok(None),
        }
    }

    /// What this machine lacks, if a run that `said` this failed for that.
    pub(crate) fn lack(&self, source: &Source, said: &str) -> Option<Lacking> {
        source.language().lack(&self.origin.as_ref()?.tool, said)
    }

    /// Whether its executable holds this text, which the compiler drops along with dead code.
    pub fn holds(&self, text: &str) -> bool {
        let Place::Own(copies) = &self.place else { return false };
        let executable = read_file(&copies.original().join(EXECUTABLE)).unwrap_or_default();
        String::from_utf8_lossy(&executable).contains(text)
    }

    /// One run in a new process. Its stderr names the user's file, not our copy.
    pub fn run(&self, toolchain: &Toolchain, job: Job<'_>) -> Result<Run> {
        let supervisor = &toolchain.supervisor;
        match &self.place {
            Place::Users(folder) => {
                let scratch =
                    matches!(job.answers, Answers::OutputPath).then(Folder::new).transpose()?;
                let scratch = scratch.as_ref().map_or(Path::new(""), Folder::path);
                folder.lend(|| start(supervisor, self.command(toolchain, None), job, scratch))
            }
            Place::Own(copies) => copies.lend(|folder| {
                if let Some(path) = job.input_file.map(|name| folder.join(name)) {
                    fs::create_dir_all(path.with_file_name(""))?;
                    fs::write(path, job.input)?;
                }
                let mut run =
                    start(supervisor, self.command(toolchain, Some(folder)), job, folder)?;
                let stderr = &mut run.output.stderr_tail;
                if let Some(origin) = self.origin.as_ref().filter(|_| !stderr.is_empty()) {
                    *stderr = origin.renaming.apply(stderr, &[folder, copies.original()]);
                }
                Ok(run)
            }),
        }
    }

    fn command(&self, toolchain: &Toolchain, folder: Option<&Path>) -> (Command, Option<Cell>) {
        let copy = || folder.unwrap_or(Path::new(".")).join(EXECUTABLE).into();
        let program = self.runtime.clone().unwrap_or_else(copy);
        let (mut command, mut cell) = (Command::new(&program), None);
        match (folder, &self.origin) {
            (Some(folder), Some(origin)) => {
                (command, cell) =
                    toolchain.command(program.as_ref(), &origin.tool, folder, RUN_QUOTA);
            }
            (Some(folder), None) => environment::in_own_folder(&mut command, folder),
            (None, _) => environment::for_command(&mut command),
        }
        command.args(&self.args).envs(self.env.iter().copied());
        (command, cell)
    }
}

/// Runs the command, and puts its answers in place of its stdout. `folder` holds any answer file.
fn start(
    supervisor: &Supervisor,
    (mut command, cell): (Command, Option<Cell>),
    job: Job<'_>,
    folder: &Path,
) -> Result<Run> {
    let path = match job.answers {
        Answers::Stdout => None,
        Answers::Named(name) => Some(folder.join(name)),
        Answers::OutputPath | Answers::Driver => Some(folder.join(ANSWERS)),
    };
    command.envs((!job.lab.is_empty()).then_some(("SNL_LAB", job.lab)));
    command.envs(path.iter().map(|path| ("OUTPUT_PATH", path)));
    let answer_file = path
        .as_deref()
        .map(|path| AnswerFile { path, is_driven: matches!(job.answers, Answers::Driver) });
    let run = supervisor.run(&mut command, cell.as_ref(), job.input, job.limits, answer_file);
    let mut run = run.map_err(|error| explain(&command, &error))?;
    take_log(job, folder);
    if let Some(path) = path.filter(|path| path.is_file()) {
        let answers = read_file(&path).unwrap_or_default();
        let _ = fs::remove_file(path);
        if !answers.is_empty() {
            run.output.stdout = answers;
        }
    }
    Ok(run)
}

pub(super) fn take_log(job: Job<'_>, folder: &Path) {
    job.log.inspect(|kept| _ = fs::rename(folder.join(LOG), kept));
}

fn explain(command: &Command, error: &io::Error) -> anyhow::Error {
    let path = Path::new(command.get_program());
    let cause = match error.kind() {
        ErrorKind::NotFound if path.is_file() => {
            "it needs `./` before it, or its `#!` line is wrong".into()
        }
        ErrorKind::NotFound => "no such program".into(),
        _ => error.to_string(),
    };
    anyhow!("cannot run `{}`: {cause}", path.display())
}
