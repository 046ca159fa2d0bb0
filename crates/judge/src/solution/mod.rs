//! From someone's file or command to a program that can be run.

mod build;
mod java;
mod languages;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, anyhow};
use tempfile::TempDir;

use crate::options::RunOptions;
use crate::process::{Supervisor, is_executable};
use crate::text::visible;
use build::Build;
pub(crate) use build::BuildError;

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

    /// Compiles it if need be.
    pub(crate) fn build(
        &self,
        supervisor: &Supervisor,
        options: &RunOptions,
    ) -> Result<Program, BuildError> {
        let path = match self {
            Solution::Command(program, args) => return Ok(Program::new(program).args(args)),
            Solution::File(path) => path,
        };
        let shown = path.display();
        let file = path.metadata().with_context(|| format!("cannot read {shown}"))?;
        // An absolute path is never looked up on PATH, nor taken for a compiler's option.
        let source = &path::absolute(path)?;
        let recipe = match languages::for_file(path) {
            _ if !file.is_file() => Err(anyhow!("{shown} is not a file"))?,
            Some(recipe) => recipe,
            None if is_executable(&file) => return Ok(Program::new(source)),
            None => Err(anyhow!(
                "{shown} is neither an executable nor a source file ({}); run anything else with \
                 `-- COMMAND ARGS...`",
                languages::extensions(),
            ))?,
        };
        let folder = TempDir::with_prefix("snl-").context("cannot make a temporary folder")?;
        match recipe(&Build { source, folder: folder.path(), supervisor, options }) {
            Err(BuildError::Unable(error)) => Err(error.context(format!("cannot build {shown}")))?,
            built => Ok(Program { folder: Some(folder), ..built? }),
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
