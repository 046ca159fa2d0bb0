//! Starts what a build has made.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use tempfile::TempDir;

use super::environment;
use super::folder::{self, Copies, UsersFolder};
use super::hosts::{Request, Runtime, WarmRun};
use super::source::Renaming;
use super::toolchain::Toolchain;
use crate::process::{AnswerFile, Limits, Run, Supervisor};
use crate::system::read_file;

pub(crate) const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// A command line, and the folder that it runs in.
pub(crate) struct Launcher {
    /// `None` for the [`EXECUTABLE`] in the run's folder.
    runtime: Option<OsString>,
    args: Vec<OsString>,
    pub env: Vec<(&'static str, &'static str)>,
    place: Place,
    renaming: Option<Renaming>,
    /// What the compiler said, for C and C++.
    pub warnings: String,
    /// The flag for the C++ standard that it was built under.
    pub standard: Option<&'static str>,
    /// The runtime that can run it warm, and its script or main class.
    pub host: Option<(Runtime, String)>,
}

/// What one run is given.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// A file in the run's own folder that also holds the input.
    pub input_file: Option<&'a Path>,
    pub answers: Answers<'a>,
    /// The setting of a copy that is under experiment, or else empty.
    pub lab: &'a str,
}

/// Where a run's answers are read from.
#[derive(Clone, Copy)]
pub(crate) enum Answers<'a> {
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
    fn new(runtime: Option<OsString>, place: Place, renaming: Option<Renaming>) -> Launcher {
        let (args, env, warnings, standard, host) = Default::default();
        Launcher { runtime, args, env, place, renaming, warnings, standard, host }
    }

    pub(crate) fn in_users_folder(program: impl Into<OsString>) -> Launcher {
        Launcher::new(Some(program.into()), Place::Users(UsersFolder::default()), None)
    }

    /// A self-contained executable is copied, like one that we built. A script, and a Windows or
    /// .NET program, may need the files around it, and stays where it is.
    pub(crate) fn executable(path: &Path) -> Result<Launcher> {
        let stays = cfg!(windows) || path.with_added_extension("dll").exists();
        if stays || read_file(path)?.starts_with(b"#!") {
            // An absolute path is never looked up on PATH.
            return Ok(Launcher::in_users_folder(std::path::absolute(path)?));
        }
        let folder = folder::temporary()?;
        fs::copy(path, folder.path().join(EXECUTABLE))?;
        Ok(Launcher::own(None, folder, &[EXECUTABLE], None))
    }

    pub(super) fn own(
        runtime: Option<&str>,
        built: TempDir,
        files: &[&str],
        renaming: Option<Renaming>,
    ) -> Launcher {
        Launcher::new(runtime.map(Into::into), Place::Own(Copies::of(built, files)), renaming)
    }

    pub(crate) fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Launcher {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// One run in a runtime that is already up, if that ends well. Its answers are in `stdout`.
    pub(crate) fn run_warm(&self, toolchain: &Toolchain, job: Job<'_>) -> Result<Option<WarmRun>> {
        let (Some((runtime, main)), Place::Own(copies)) = (&self.host, &self.place) else {
            return Ok(None);
        };
        let (Job { input, limits, lab, .. }, has_output_path) =
            (job, !matches!(job.answers, Answers::Stdout));
        let run = copies.lend(|folder| {
            toolchain.hosts.run(Request {
                runtime,
                folder,
                main,
                input,
                limits,
                has_output_path,
                lab,
            })
        })?;
        Ok(run.map(|mut run| {
            if matches!(job.answers, Answers::Driver) || !run.answers.is_empty() {
                run.stdout = std::mem::take(&mut run.answers);
            }
            run
        }))
    }

    /// Whether its executable holds this text, which the compiler drops along with dead code.
    pub(crate) fn holds(&self, text: &str) -> bool {
        let Place::Own(copies) = &self.place else { return false };
        let executable = read_file(&copies.original().join(EXECUTABLE)).unwrap_or_default();
        String::from_utf8_lossy(&executable).contains(text)
    }

    /// One run in a new process. Its stderr names the user's file, not our copy.
    pub(crate) fn run(&self, supervisor: &Supervisor, job: Job<'_>) -> Result<Run> {
        match &self.place {
            Place::Users(folder) => {
                let scratch = matches!(job.answers, Answers::OutputPath)
                    .then(folder::temporary)
                    .transpose()?;
                let scratch = scratch.as_ref().map_or(Path::new(""), TempDir::path);
                folder.lend(|| start(supervisor, self.command(None), job, scratch))
            }
            Place::Own(copies) => copies.lend(|folder| {
                if let Some(path) = job.input_file.map(|name| folder.join(name)) {
                    fs::create_dir_all(path.with_file_name(""))?;
                    fs::write(path, job.input)?;
                }
                let mut run = start(supervisor, self.command(Some(folder)), job, folder)?;
                let stderr = &mut run.output.stderr_tail;
                if let Some(renaming) = self.renaming.as_ref().filter(|_| !stderr.is_empty()) {
                    *stderr = renaming.apply(stderr, &[folder, copies.original()]);
                }
                Ok(run)
            }),
        }
    }

    fn command(&self, folder: Option<&Path>) -> Command {
        let copy = || folder.unwrap_or(Path::new(".")).join(EXECUTABLE).into();
        let mut command = Command::new(self.runtime.clone().unwrap_or_else(copy));
        match folder {
            Some(folder) => environment::for_source(&mut command, folder),
            None => environment::for_command(&mut command),
        }
        command.args(&self.args).envs(self.env.iter().copied());
        command
    }
}

/// Runs the command, and puts its answers in place of its stdout. `folder` holds any answer file.
fn start(
    supervisor: &Supervisor,
    mut command: Command,
    job: Job<'_>,
    folder: &Path,
) -> Result<Run> {
    let path = match job.answers {
        Answers::Stdout => None,
        Answers::Named(name) => Some(folder.join(name)),
        Answers::OutputPath | Answers::Driver => Some(folder.join("snl-answers.txt")),
    };
    command.envs((!job.lab.is_empty()).then_some(("SNL_LAB", job.lab)));
    command.envs(path.iter().map(|path| ("OUTPUT_PATH", path)));
    let answer_file = path
        .as_deref()
        .map(|path| AnswerFile { path, is_driven: matches!(job.answers, Answers::Driver) });
    let run = supervisor.run(&mut command, job.input, job.limits, answer_file);
    let mut run = run.map_err(|error| explain(&command, &error))?;
    if let Some(path) = path.filter(|path| path.is_file()) {
        let answers = read_file(&path).unwrap_or_default();
        let _ = fs::remove_file(path);
        if !answers.is_empty() {
            run.output.stdout = answers;
        }
    }
    Ok(run)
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
