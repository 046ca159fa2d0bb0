//! What a confined program may touch, and the canary that proves it can touch no more.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use crate::{Ending, Folder, Limits, Supervisor, folder, os};

/// It prints a word for each thing that works. Only the first should.
const CANARY: &str = r#"echo >own && echo own
read word <"$1/secret" && echo read
echo >"$1/new" && echo write
kill -0 "$2" && echo signal"#;

/// Proof that this system confines a program, and what no program is to see.
#[derive(Debug)]
pub struct Confinement {
    private: Vec<PathBuf>,
    /// The system's own programs and libraries.
    system: Vec<PathBuf>,
}

/// How much a confined program may make.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The bytes that it may add to its folder.
    pub file_bytes: u64,
    /// Its processes and threads at any one time.
    pub tasks: usize,
}

/// All that one confined program may touch. Its environment is only what its command sets.
#[derive(Debug)]
#[cfg_attr(windows, allow(dead_code))]
pub struct Cell {
    pub(crate) folder: PathBuf,
    /// Files and folders that it may read and run.
    pub readable: Vec<PathBuf>,
    /// A tool's own cache, which it may write to as well.
    pub cache: Option<PathBuf>,
    pub(crate) quota: Quota,
}

impl Confinement {
    /// Runs the canary. The error says why this system cannot confine a program. No folder that
    /// [`Confinement::without_private`] lets through will expose one of `private`.
    pub fn prove(supervisor: &Supervisor, private: &[PathBuf]) -> io::Result<Confinement> {
        let ours = [folder::root()].into_iter().chain(env::home_dir());
        let private = private.iter().cloned().chain(ours).filter_map(|it| it.canonicalize().ok());
        let mut proof = Confinement { private: private.collect(), system: Vec::new() };
        proof.system = proof.without_private(os::system_paths()?);

        let (inside, outside) = (Folder::new()?, Folder::new()?);
        fs::write(outside.path().join("secret"), "word\n")?;
        let mut canary = Command::new("/bin/sh");
        canary.args(["-c", CANARY, "canary"]).arg(outside.path());
        canary.arg(std::process::id().to_string()).current_dir(inside.path());
        let cell = proof.cell(inside.path(), Quota { file_bytes: 1 << 20, tasks: 8 });
        let limits =
            Limits { time: Duration::from_secs(30), memory_bytes: 1 << 30, output_bytes: 1024 };
        let run = supervisor.run(&mut canary, Some(&cell), b"", limits, None)?;
        let said = String::from_utf8_lossy(&run.output.stdout);
        match Vec::from_iter(said.split_whitespace())[..] {
            ["own"] if matches!(run.ending, Ending::Exited(_)) => Ok(proof),
            ["own", ref more @ ..] if !more.is_empty() => Err(io::Error::other(format!(
                "a confined test program could still {} outside its folder",
                more.join(" and ")
            ))),
            _ => Err(io::Error::other("a confined test program did not run")),
        }
    }

    /// A cell in which a program may change `folder`, and read the system's libraries.
    pub fn cell(&self, folder: &Path, quota: Quota) -> Cell {
        Cell { folder: folder.to_owned(), readable: self.system.clone(), cache: None, quota }
    }

    /// The real paths of those that exist. One that holds something private is replaced by the
    /// rest of what it holds.
    pub fn without_private(&self, paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
        let mut waiting = Vec::from_iter(paths.into_iter().filter_map(|it| it.canonicalize().ok()));
        let mut kept = Vec::new();
        while let Some(path) = waiting.pop() {
            if !self.private.iter().any(|private| private.starts_with(&path)) {
                kept.push(path);
            } else if !self.private.contains(&path) {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                let real =
                    entries.filter(|entry| entry.file_type().is_ok_and(|it| !it.is_symlink()));
                waiting.extend(real.map(|entry| entry.path()));
            }
        }
        kept.sort();
        kept.dedup_by(|inner, outer| inner.starts_with(outer));
        kept
    }
}

impl Cell {
    /// A test of whether the program has added more to its folder than it may, from now on.
    pub(crate) fn watch_files(&self) -> impl Fn() -> bool {
        let most = folder::sizes(&self.folder).fold(self.quota.file_bytes, u64::saturating_add);
        move || folder::holds_over(&self.folder, most)
    }
}

#[cfg(unix)]
#[test]
fn a_tools_folder_is_allowed_around_what_is_private_in_it() {
    let top = Folder::new().unwrap();
    let path = |name: &str| top.path().join(name);
    for name in ["lib/os", "work/class/ida", "work/notes", "other"] {
        fs::create_dir_all(path(name)).unwrap();
    }
    std::os::unix::fs::symlink(path("work/class/ida"), path("work/shortcut")).unwrap();
    let proof = Confinement { private: vec![path("work/class")], system: Vec::new() };
    let allowed = proof.without_private(["", "lib/os", "missing"].map(path));
    assert_eq!(allowed, ["lib", "other", "work/notes"].map(path));
}
