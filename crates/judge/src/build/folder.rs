//! The working folders of runs. No run may see what another left, or is doing.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use sandbox::Folder;
use walkdir::WalkDir;

/// Enough about a folder's contents to see whether anything was written there.
pub(super) type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

fn listing(entries: WalkDir) -> Listing {
    let describe = |entry: walkdir::DirEntry| {
        let about = entry.metadata().ok()?;
        Some((entry.into_path(), about.len(), about.modified().ok()))
    };
    entries.into_iter().flatten().filter_map(describe).collect()
}

pub(super) fn listing_of(folder: &Path) -> Listing {
    listing(WalkDir::new(folder).min_depth(1))
}

pub(super) fn empty(folder: &Path) -> io::Result<()> {
    fs::read_dir(folder)?.try_for_each(|entry| {
        let path = entry?.path();
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    })
}

pub(super) fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        fs::rename(from.join(&name), to.join(&name))
    })
}

/// Each run gets a copy of the built files. A copy that a run leaves untouched serves the next.
pub(super) struct Copies {
    built: Folder,
    files: Vec<String>,
    untouched: Mutex<Vec<(Folder, Listing)>>,
}

impl Copies {
    pub(super) fn of(built: Folder, files: &[&str]) -> Copies {
        let files = files.iter().map(|&name| name.to_owned()).collect();
        Copies { built, files, untouched: Mutex::default() }
    }

    pub(super) fn original(&self) -> &Path {
        self.built.path()
    }

    pub(super) fn lend<T>(&self, run: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let spare = self.untouched.lock().pop();
        let (folder, before) =
            spare.map_or_else(|| self.copy().context("cannot copy the program"), Ok)?;
        let result = run(folder.path());
        if listing_of(folder.path()) == before {
            self.untouched.lock().push((folder, before));
        }
        result
    }

    fn copy(&self) -> Result<(Folder, Listing)> {
        let folder = Folder::new()?;
        self.copy_into(folder.path()).map(|listing| (folder, listing))
    }

    /// In place of whatever is there.
    pub(super) fn copy_into(&self, folder: &Path) -> Result<Listing> {
        empty(folder)?;
        for entry in self.files.iter().flat_map(|name| WalkDir::new(self.original().join(name))) {
            let entry = entry?;
            let copy = folder.join(entry.path().strip_prefix(self.original())?);
            if entry.file_type().is_dir() {
                fs::create_dir(copy)?;
            } else {
                fs::copy(entry.path(), &copy)?;
                // Dated a minute back, so that even a write in the same instant shows.
                let file = File::options().read(true).write(cfg!(windows)).open(copy)?;
                file.set_modified(SystemTime::now() - Duration::from_secs(60))?;
            }
        }
        Ok(listing_of(folder))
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
        let mut is_written_to = self.is_written_to.lock();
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
