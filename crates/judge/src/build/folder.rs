//! The working folders of runs. No run may see what another left, or is doing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::system::lock;

pub(super) fn temporary() -> Result<TempDir> {
    // macOS reaches its temporary folder through a link, and programs report the real path.
    let root = std::env::temp_dir();
    let root = root.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(root);
    TempDir::with_prefix_in("snl-", root).context("cannot make a temporary folder")
}

/// Enough about a folder's contents to see whether anything was written there.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

fn listing(entries: WalkDir) -> Listing {
    let describe = |entry: walkdir::DirEntry| {
        let about = entry.metadata().ok()?;
        Some((entry.into_path(), about.len(), about.modified().ok()))
    };
    entries.into_iter().flatten().filter_map(describe).collect()
}

/// Each run gets a copy of the built files. A copy that a run leaves untouched serves the next.
pub(super) struct Copies {
    built: TempDir,
    files: Vec<String>,
    untouched: Mutex<Vec<(TempDir, Listing)>>,
}

impl Copies {
    pub(super) fn of(built: TempDir, files: &[&str]) -> Copies {
        let files = files.iter().map(|&name| name.to_owned()).collect();
        Copies { built, files, untouched: Mutex::default() }
    }

    pub(super) fn original(&self) -> &Path {
        self.built.path()
    }

    pub(super) fn lend<T>(&self, run: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let spare = lock(&self.untouched).pop();
        let (folder, before) =
            spare.map_or_else(|| self.copy().context("cannot copy the program"), Ok)?;
        let result = run(folder.path());
        if listing(WalkDir::new(&folder).min_depth(1)) == before {
            lock(&self.untouched).push((folder, before));
        }
        result
    }

    fn copy(&self) -> Result<(TempDir, Listing)> {
        let folder = temporary()?;
        for entry in self.files.iter().flat_map(|name| WalkDir::new(self.original().join(name))) {
            let entry = entry?;
            let copy = folder.path().join(entry.path().strip_prefix(self.original())?);
            if entry.file_type().is_dir() {
                fs::create_dir(copy)?;
            } else {
                fs::copy(entry.path(), &copy)?;
                // Dated a minute back, so that even a write in the same instant shows.
                let file = File::options().read(true).write(cfg!(windows)).open(copy)?;
                file.set_modified(SystemTime::now() - Duration::from_secs(60))?;
            }
        }
        let contents = listing(WalkDir::new(&folder).min_depth(1));
        Ok((folder, contents))
    }
}

/// The user's own folder, where a command's relative paths point. The first run has it alone. If
/// that run writes there, so does every later one.
#[derive(Default)]
pub(super) struct UsersFolder {
    is_written_to: Mutex<Option<bool>>,
}

impl UsersFolder {
    pub(super) fn lend<T>(&self, run: impl FnOnce() -> T) -> T {
        let mut is_written_to = lock(&self.is_written_to);
        match *is_written_to {
            Some(false) => {
                drop(is_written_to);
                run()
            }
            Some(true) => run(),
            None => {
                let contents = || listing(WalkDir::new(".").max_depth(1));
                let (before, result) = (contents(), run());
                *is_written_to = Some(contents() != before);
                result
            }
        }
    }
}
