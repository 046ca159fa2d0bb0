//! Writes the user's files whole, so that a failed write loses nothing.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{Builder, TempPath};

/// Writes all of these files or none. Without `replace`, one that exists is an error.
pub fn save_files(files: &[(&Path, &[u8])], replace: bool) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let mut staged = Vec::new();
    for &(path, bytes) in files {
        // A link is followed, not replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if replace && target.metadata().is_ok_and(|about| !about.is_file()) {
            // A device or a pipe has no contents to lose, and must not become a file.
            fs::write(path, bytes).with_context(|| failure(path))?;
        } else {
            staged.push((stage(&target, bytes).with_context(|| failure(path))?, target));
        }
    }

    let mut done: Vec<(PathBuf, Option<TempPath>)> = Vec::new();
    let last = staged.len().saturating_sub(1);
    for (index, (new, target)) in staged.into_iter().enumerate() {
        // Nothing can fail after the last file, so that needs no copy to go back to.
        let old = (index < last && target.exists()).then(|| stage(&target, &fs::read(&target)?));
        let moved = old.transpose().and_then(|old| {
            if replace { new.persist(&target) } else { new.persist_noclobber(&target) }?;
            Ok(old)
        });
        match moved {
            Ok(old) => done.push((target, old)),
            Err(error) => {
                for (target, old) in done {
                    let _ = old
                        .map_or_else(|| fs::remove_file(&target), |old| Ok(old.persist(&target)?));
                }
                return Err(error).with_context(|| failure(&target));
            }
        }
    }
    Ok(())
}

/// A finished file beside `target`, with the permissions that `target` has or would get.
fn stage(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let mut file =
        Builder::new().prefix(".snl-").make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    Ok(file.into_temp_path())
}
