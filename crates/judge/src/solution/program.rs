//! A built solution, and the starting of it.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use tempfile::TempDir;

use super::environment;
use super::folder::{Copies, UsersFolder};
use super::source::Renaming;
use crate::files::read_file;
use crate::process::{Limits, Run, Supervisor};

pub(super) const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// A command line, and the folder that it runs in.
pub(crate) struct Program {
    /// `None` for the [`EXECUTABLE`] in the run's folder.
    runtime: Option<OsString>,
    args: Vec<OsString>,
    env: Vec<(&'static str, &'static str)>,
    place: Place,
    renaming: Option<Renaming>,
    /// What the compiler said, for C and C++.
    pub warnings: String,
}

/// What one run is given.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub input: &'a [u8],
    pub limits: Limits,
    /// A file in the run's own folder that also holds the input.
    pub input_file: Option<&'a Path>,
    /// A file there that holds the answer in place of stdout, if the program writes to it.
    pub answer_file: Option<&'a Path>,
}

enum Place {
    Own(Copies),
    Users(UsersFolder),
}

impl Program {
    fn new(runtime: Option<OsString>, place: Place) -> Program {
        Program {
            runtime,
            args: Vec::new(),
            env: Vec::new(),
            place,
            renaming: None,
            warnings: String::new(),
        }
    }

    pub(super) fn in_users_folder(program: impl Into<OsString>) -> Program {
        Program::new(Some(program.into()), Place::Users(UsersFolder::default()))
    }

    pub(super) fn native(built: TempDir) -> Program {
        Program::new(None, Place::Own(Copies::of(built, &[EXECUTABLE])))
    }

    pub(super) fn interpreted(runtime: &str, built: TempDir, files: &[&'static str]) -> Program {
        Program::new(Some(runtime.into()), Place::Own(Copies::of(built, files)))
    }

    pub(super) fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Program {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub(super) fn env(mut self, name: &'static str, value: &'static str) -> Program {
        self.env.push((name, value));
        self
    }

    pub(super) fn renaming(self, renaming: Renaming) -> Program {
        Program { renaming: Some(renaming), ..self }
    }

    /// Whether its executable holds this text, which the compiler drops along with dead code.
    pub(crate) fn holds(&self, text: &str) -> bool {
        let Place::Own(copies) = &self.place else { return false };
        let executable = read_file(&copies.original().join(EXECUTABLE)).unwrap_or_default();
        String::from_utf8_lossy(&executable).contains(text)
    }

    /// One run in a new process. Its stderr names the user's file, not our copy.
    pub(crate) fn run(&self, supervisor: &Supervisor, job: Job<'_>) -> Result<Run> {
        let start = |folder: Option<&Path>| {
            let mut command = self.command(folder);
            supervisor
                .run(&mut command, job.input, job.limits)
                .map_err(|error| explain(&command, &error))
        };
        match &self.place {
            Place::Users(folder) => folder.lend(|| start(None)),
            Place::Own(copies) => copies.lend(|folder| {
                if let Some(path) = job.input_file.map(|name| folder.join(name)) {
                    fs::create_dir_all(path.with_file_name(""))?;
                    fs::write(path, job.input)?;
                }
                let mut run = start(Some(folder))?;
                if let Some(answer) =
                    job.answer_file.and_then(|name| read_file(&folder.join(name)).ok())
                {
                    run.output.stdout = answer;
                }
                if let Some(renaming) =
                    self.renaming.as_ref().filter(|_| !run.output.stderr_tail.is_empty())
                {
                    run.output.stderr_tail =
                        renaming.apply(&run.output.stderr_tail, &[folder, copies.original()]);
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
