//! The folder that a report goes in. A hidden list of what snl wrote there tells an earlier report
//! from the user's own files, which are never replaced or deleted.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge::{Class, save_files};

pub(super) struct Folder {
    path: PathBuf,
    /// The files of an earlier report that are still there.
    earlier: Vec<String>,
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

    /// Writes all the files or none, and then removes the pages of students who are gone.
    pub(super) fn save(&self, files: &[(&str, Vec<u8>)]) -> Result<()> {
        let names = Vec::from_iter(files.iter().map(|&(name, _)| name));
        self.ensure_free(names.iter().copied())?;
        let list = (Class::REPORT_MARK, (names.join("\n") + "\n").into_bytes());
        let all = files.iter().chain([&list]).map(|(name, bytes)| (self.path(name), &bytes[..]));
        let all = Vec::from_iter(all);
        save_files(&Vec::from_iter(all.iter().map(|(path, bytes)| (&**path, *bytes))), true)?;

        for name in self.earlier.iter().filter(|name| !names.contains(&name.as_str())) {
            let path = self.path(name);
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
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
