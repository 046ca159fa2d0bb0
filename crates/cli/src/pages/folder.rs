//! The folder that a report goes in. A hidden list of what snl wrote there tells an earlier report
//! from the user's own files, which are never replaced or deleted.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use class::Class;
use judge::system::save_files;
use tempfile::TempDir;

pub(super) struct Folder {
    path: PathBuf,
    /// The files of an earlier report that are still there.
    earlier: Vec<String>,
}

/// A report's files, which wait on disk until all are written, so that memory need not hold them.
pub(super) struct Draft<'a> {
    folder: &'a Folder,
    waiting: TempDir,
    names: Vec<&'a str>,
}

impl Folder {
    /// Makes the folder, and checks that files with these names may be written in it.
    pub(super) fn claim<'a>(
        path: &Path,
        names: impl Iterator<Item = &'a str>,
        force: bool,
    ) -> Result<Folder> {
        let (list, shown) = (path.join(Class::REPORT_MARK), path.display());
        ensure!(path.is_dir() || !path.exists(), "cannot write in {shown}: it is not a folder");
        let listed = match fs::read_to_string(&list) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            listed => listed.with_context(|| format!("cannot read {}", list.display()))?,
        };
        // Whatever the list says, only a plain file in this very folder can be ours.
        let is_there = |name: &&str| {
            Path::new(name).file_name().is_some_and(|last| last == *name)
                && path.join(name).symlink_metadata().is_ok_and(|about| about.is_file())
        };
        let earlier = Vec::from_iter(listed.lines().filter(is_there).map(str::to_owned));
        ensure!(
            force || earlier.is_empty(),
            "a report already exists in {shown}; pass `--force` to replace it"
        );
        let folder = Folder { path: path.to_owned(), earlier };
        folder.ensure_free(names)?;

        // This shows that the folder can be written, and marks it even if the judging is cut short.
        fs::create_dir_all(path).with_context(|| format!("cannot write in {shown}"))?;
        save_files(&[(&list, listed.as_bytes())], true)?;
        Ok(folder)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub(super) fn draft(&self) -> Result<Draft<'_>> {
        let waiting = TempDir::with_prefix_in(".snl-", &self.path);
        let waiting =
            waiting.with_context(|| format!("cannot write in {}", self.path.display()))?;
        Ok(Draft { folder: self, waiting, names: Vec::new() })
    }

    fn ensure_free<'a>(&self, names: impl Iterator<Item = &'a str>) -> Result<()> {
        for name in names.filter(|name| !self.earlier.iter().any(|earlier| earlier == name)) {
            ensure!(
                self.path(name).symlink_metadata().is_err(),
                "{} already exists and is no part of an earlier report, so even `--force` leaves \
                 it alone; move it, or choose another folder",
                self.path(name).display()
            );
        }
        Ok(())
    }
}

impl<'a> Draft<'a> {
    pub(super) fn add(
        &mut self,
        name: &'a str,
        write: impl FnOnce(File) -> Result<()>,
    ) -> Result<()> {
        let (new, target) = (self.waiting.path().join(name), self.folder.path(name));
        self.names.push(name);
        let written = File::create_new(&new).map_err(Into::into).and_then(write).and_then(|()| {
            // Whoever could not read the old grades must not read the new.
            Ok(target
                .metadata()
                .map_or(Ok(()), |old| fs::set_permissions(&new, old.permissions()))?)
        });
        written.with_context(|| format!("cannot write {}", target.display()))
    }

    /// Moves the files into place, and then removes the pages of students who are gone.
    pub(super) fn save(self) -> Result<()> {
        let Draft { folder, names, .. } = &self;
        folder.ensure_free(names.iter().copied())?;
        let gone =
            Vec::from_iter(folder.earlier.iter().map(|it| &**it).filter(|it| !names.contains(it)));
        let list = |names: &[&str]| {
            let lines = names.join("\n") + "\n";
            save_files(&[(&folder.path(Class::REPORT_MARK), lines.as_bytes())], true)
        };
        // If this is cut short, both reports' files are still known as ours.
        list(&[&names[..], &gone].concat())?;
        for name in names {
            let path = folder.path(name);
            let moved = fs::rename(self.waiting.path().join(name), &path);
            moved.with_context(|| format!("cannot write {}", path.display()))?;
        }
        for path in gone.iter().map(|name| folder.path(name)) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        list(names)
    }
}
