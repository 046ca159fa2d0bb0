//! A built solution, and the starting of it.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use tempfile::TempDir;

use super::environment;
use super::folder::{Copies, UsersFolder};
use super::source::Renaming;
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
}

enum Place {
    Own(Copies),
    Users(UsersFolder),
}

impl Program {
    fn new(runtime: Option<OsString>, place: Place) -> Program {
        Program { runtime, args: Vec::new(), env: Vec::new(), place, renaming: None }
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

    /// One run in a new process. Its stderr names the user's file, not our copy.
    pub(crate) fn run(&self, supervisor: &Supervisor, input: &[u8], limits: Limits) -> Result<Run> {
        let start = |folder: Option<&Path>| {
            let mut command = self.command(folder);
            supervisor.run(&mut command, input, limits).map_err(|error| explain(&command, &error))
        };
        match &self.place {
            Place::Users(folder) => folder.lend(|| start(None)),
            Place::Own(copies) => copies.lend(|folder| {
                let mut run = start(Some(folder))?;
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
