//! Finds a compiler or a runtime, and the folders that a confined program needs it from.
//!
//! What is on the PATH is often a launcher, as with pyenv or rustup, which reads the user's home. So
//! each tool is asked once where it really is. Nobody's program takes part in that.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};
use sandbox::{Ending, Folder, Supervisor};

use super::environment;
use super::workshop::LIMITS;

/// The parts of an installation that hold code. The rest may be the user's, as in `~/.local`.
const PARTS: &str = "bin lib lib64 libexec include conf jre release build.txt pyvenv.cfg";

/// How to find a tool.
pub struct Finder {
    /// What it is called on the PATH. The first that works is taken.
    pub names: &'static [&'static str],
    /// The arguments that make it say where it is, if it can.
    pub question: &'static [&'static str],
    /// From the path that was found, and all that it printed if it ended well.
    pub read: fn(&Path, Option<&str>) -> Option<Tool>,
    /// Another tool that it starts.
    pub needs: Option<&'static Finder>,
}

#[derive(Clone, Debug, Default)]
pub struct Tool {
    pub program: PathBuf,
    /// Its numbers, such as 3 and 8, where they matter.
    pub version: Vec<u32>,
    /// What it and its programs read.
    pub readable: Vec<PathBuf>,
    /// The folders that go first on the PATH.
    pub search: Vec<PathBuf>,
    pub env: Vec<(&'static str, OsString)>,
    /// A folder of its own that it writes to. Its programs do not see it.
    pub cache: Option<PathBuf>,
}

impl Tool {
    /// A program in the `bin` of its installation, or a link to one.
    pub fn at(program: impl Into<PathBuf>) -> Tool {
        let program = program.into();
        let real = program.canonicalize().unwrap_or_else(|_| program.clone());
        let installed = real.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
        let mut readable = installed.map(parts_of).unwrap_or_default();
        readable.push(real);
        Tool { search: vec![program.with_file_name("")], program, readable, ..Tool::default() }
    }
}

/// The numbers of `3.8`.
pub(crate) fn version_of(text: &str) -> Vec<u32> {
    text.split('.').map_while(|number| number.trim().parse().ok()).collect()
}

pub(crate) fn parts_of(installation: &Path) -> Vec<PathBuf> {
    // A compiler may keep a system of its own, in a folder named for its target.
    let is_part =
        |name: &str| PARTS.split(' ').any(|part| part == name) || name.contains("-linux-");
    let entries = fs::read_dir(installation).into_iter().flatten().flatten();
    entries.filter(|it| is_part(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}

impl Finder {
    /// For a tool that is where the PATH says.
    pub const fn plain(names: &'static [&'static str]) -> Finder {
        Finder { names, question: &[], read: |found, _| Some(Tool::at(found)), needs: None }
    }

    pub(super) fn find(&self, supervisor: &Supervisor) -> Result<Tool> {
        let mut trouble = None;
        for (name, found) in self.names.iter().filter_map(|it| Some((it, which::which(it).ok()?))) {
            let found = std::path::absolute(found)?;
            let (ended_well, said) = self.ask(&found, supervisor)?;
            match (self.read)(&found, ended_well.then_some(&said)) {
                Some(tool) => return Ok(tool),
                None => trouble = Some(anyhow!("`{name}` could not do its work: {}", said.trim())),
            }
        }
        let names = self.names.join("` or `");
        Err(trouble.unwrap_or_else(|| anyhow!("it needs `{names}`, which is not on the PATH")))
    }

    fn ask(&self, program: &Path, supervisor: &Supervisor) -> Result<(bool, String)> {
        if self.question.is_empty() {
            return Ok((true, String::new()));
        }
        // In an empty folder, since a file where it runs can tell a launcher what to start.
        let (folder, mut command) = (Folder::new()?, Command::new(program));
        environment::in_own_folder(command.args(self.question), folder.path());
        let run = supervisor.run(&mut command, None, b"", LIMITS, None);
        let run = run.map_err(|error| anyhow!("cannot run `{}`: {error}", program.display()))?;
        let said = [run.output.stdout, run.output.stderr_head].concat();
        let ended_well = matches!(run.ending, Ending::Exited(status) if status.success());
        Ok((ended_well, String::from_utf8_lossy(&said).into_owned()))
    }
}
