//! Writes the user's files, and replaces one only when asked.

use std::path::Path;

use anyhow::{Result, ensure};

/// Fails now if [`save`] would, before any long work.
pub(crate) fn ensure_free(path: &Path, force: bool) -> Result<()> {
    let exists = path.symlink_metadata().is_ok();
    ensure!(force || !exists, "{} already exists; pass `--force` to replace it", path.display());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {}: no such folder", path.display());
    Ok(())
}

pub(crate) fn save(files: &[(&Path, &[u8])], force: bool) -> Result<()> {
    files.iter().try_for_each(|(path, _)| ensure_free(path, force))?;
    judge::system::save_files(files, force)
}
