//! Temporary folders, which other people's programs write to.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

/// What each file and folder counts for besides its bytes, so that their number is bounded too.
const ENTRY_BYTES: u64 = 64 << 10;

/// A temporary folder that no other user can enter. Dropping it removes it.
#[derive(Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Makes an empty one.
    pub fn new() -> io::Result<Folder> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let made = builder.prefix("snl-").tempdir_in(root()).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make a temporary folder: {error}"))
        })?;
        Ok(Folder(made.keep()))
    }

    /// Its absolute path.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            #[cfg(unix)]
            unlock(&self.0);
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

/// macOS reaches its temporary folder through a link, and programs report the real path.
pub(crate) fn root() -> PathBuf {
    let root = env::temp_dir();
    root.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(root)
}

/// A program can make a folder that its owner may not list.
#[cfg(unix)]
fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let entries = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten());
    let folders = entries.iter().filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
    folders.for_each(|entry| unlock(&entry.path()));
}

/// Whether all that is in a folder comes to more than `most`. What cannot be seen counts as more.
pub(crate) fn holds_over(folder: &Path, most: u64) -> bool {
    let mut sum = 0u64;
    sizes(folder).any(|size| {
        sum = sum.saturating_add(size);
        sum > most
    })
}

pub(crate) fn sizes(folder: &Path) -> impl Iterator<Item = u64> {
    WalkDir::new(folder).min_depth(1).into_iter().map(|entry| {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(about) => about.len() + ENTRY_BYTES,
            Err(error) if error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound) => 0,
            Err(_) => u64::MAX,
        }
    })
}
