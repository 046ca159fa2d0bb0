//! From someone's file or command to a program that can be run.

mod java;
mod languages;
mod workshop;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::process::{Supervisor, is_executable};
use crate::runner::RunOptions;
use crate::text::visible;
use workshop::{BuildError, Workshop};

/// What to judge.
#[derive(Clone, Debug)]
pub enum Solution {
    /// An executable, or a source file in C, C++, Rust, Java, Python or JavaScript.
    File(PathBuf),
    /// A program and its arguments, run with no shell.
    Command(OsString, Vec<OsString>),
}

impl Solution {
    /// The path or command as given, safe to print.
    pub fn name(&self) -> String {
        visible(match self {
            Solution::File(path) => path.as_os_str().as_encoded_bytes().to_vec(),
            Solution::Command(program, args) => {
                let words =
                    std::iter::once(program).chain(args).map(|word| word.as_encoded_bytes());
                Vec::from_iter(words).join(&b' ')
            }
        })
    }

    /// Whether [`RunOptions::sanitize`] has any effect on it.
    pub fn can_be_sanitized(&self) -> bool {
        matches!(self, Solution::File(path) if languages::is_c_family(path))
    }

    /// Compiles it if need be. The inner error is the solution's fault: its compiler's words.
    pub(crate) fn build(
        &self,
        supervisor: &Supervisor,
        options: &RunOptions,
    ) -> Result<Result<Program, Vec<u8>>> {
        let path = match self {
            Solution::Command(program, args) => return Ok(Ok(Program::new(program).args(args))),
            Solution::File(path) => path,
        };
        let file = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(file.is_file(), "{} is not a file", path.display());
        // An absolute path is never looked up on PATH, nor taken for a compiler's option.
        let absolute = path::absolute(path)?;

        let Some(build) = languages::for_file(path) else {
            ensure!(
                is_executable(&file),
                "{} is neither an executable nor a source file ({}); run anything else with \
                 `-- COMMAND ARGS...`",
                path.display(),
                languages::extensions(),
            );
            return Ok(Ok(Program::new(absolute)));
        };
        let folder = TempDir::with_prefix("snl-").context("cannot make a temporary folder")?;
        match build(&Workshop { source: &absolute, folder: folder.path(), supervisor, options }) {
            Ok(program) => Ok(Ok(Program { folder: Some(folder), ..program })),
            Err(BuildError::Rejected(words)) => Ok(Err(words)),
            Err(BuildError::Unable(error)) => {
                Err(error.context(format!("cannot build {}", path.display())))
            }
        }
    }
}

/// A command line, and the temporary folder that it was built in and runs in.
pub(crate) struct Program {
    program: OsString,
    args: Vec<OsString>,
    env: Option<(&'static str, &'static str)>,
    folder: Option<TempDir>,
}

impl Program {
    fn new(program: impl Into<OsString>) -> Program {
        Program { program: program.into(), args: Vec::new(), env: None, folder: None }
    }

    fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Program {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub(crate) fn path(&self) -> &Path {
        Path::new(&self.program)
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.env);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
