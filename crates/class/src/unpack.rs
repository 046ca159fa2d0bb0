//! Puts a student's source files on disk, in a private folder and within limits.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use judge::language::Language;
use judge::text::{mebibytes, visible};
use sandbox::{Folder, interrupt};

use super::archive::{self, is_zip};
use super::entry::{Content, Entry, Kind, Purpose, ends_in, stem};
use super::notebook;

// The limits for one student.
const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 50_000;
const MOST_NESTING: usize = 3;
const MOST_SOURCES: usize = 200;
const MOST_SOURCE_BYTES: u64 = 4 << 20;
/// Its outputs may hold pictures.
const MOST_NOTEBOOK_BYTES: u64 = 32 << 20;
/// After this many files that cannot be read, the rest are not tried.
const MOST_TROUBLES: usize = 5;

// The limits for a whole class.
pub(super) const MOST_CLASS_FILES: usize = 500_000;
pub(super) const MOST_CLASS_BYTES: u64 = 2 << 30;

/// A source file or a header, on disk.
pub(super) struct SourceFile {
    /// Its path as it was handed in.
    pub name: String,
    pub path: PathBuf,
}

/// One student's files.
#[derive(Default)]
pub(super) struct Files {
    pub sources: Vec<SourceFile>,
    /// Or else they are read where they were found.
    pub is_unpacked: bool,
    /// Archives of a kind that snl does not read.
    pub unopened: Vec<String>,
    pub others: Vec<String>,
    /// What could not be read, and why.
    pub troubles: Vec<String>,
}

impl Files {
    /// If there is a source file on disk, nothing needs unpacking.
    pub(super) fn in_place(entries: &[Entry]) -> Option<Files> {
        let mut files = Files::default();
        for Entry { path: name, kind } in entries {
            match (kind, Purpose::of(name)) {
                (Kind::File(Content::Zipped(_)), _) | (Kind::File(_), Purpose::Notebook) => {
                    return None;
                }
                (Kind::File(Content::Disk(path)), Purpose::Source | Purpose::Header) => {
                    files.sources.push(SourceFile { name: name.clone(), path: path.clone() });
                }
                (Kind::File(_) | Kind::Special, _) => files.others.push(name.clone()),
                _ => {}
            }
        }
        entries.iter().any(|entry| entry.is_file_of(Purpose::Source)).then_some(files)
    }
}

/// The private folder of a class. It is made when first needed, and removed when dropped.
#[derive(Debug, Default)]
pub(super) struct Store {
    folder: Option<Folder>,
    students: usize,
    bytes: u64,
}

impl Store {
    /// An error is ours. What is wrong with the files is among their `troubles`.
    pub(super) fn unpack(&mut self, entries: &[Entry]) -> Result<Files> {
        let root = self.new_folder()?;
        let files = Files { is_unpacked: true, ..Files::default() };
        let mut work = Unpacking { root: &root, files, bytes: 0, count: 0 };
        for entry in entries {
            let before = (work.files.sources.len(), work.files.others.len());
            let added = work.add(entry, 0);
            interrupt::check()?;
            let Err(error) = added else { continue };
            if error.downcast_ref().is_some_and(is_our_trouble) {
                return Err(error.context("cannot unpack into the temporary folder"));
            }
            // Half of an archive could pass for a program that does not compile.
            work.files.sources.drain(before.0..).for_each(|file| _ = fs::remove_file(file.path));
            work.files.others.truncate(before.1);
            work.files.troubles.push(visible(format!("cannot be read: {error:#}")));
            if work.files.troubles.len() == MOST_TROUBLES {
                break;
            }
        }
        let sizes = work.files.sources.iter().filter_map(|file| file.path.metadata().ok());
        self.bytes += sizes.map(|about| about.len()).sum::<u64>();
        ensure!(
            self.bytes <= MOST_CLASS_BYTES,
            "the class's source files are larger than the limit of {}",
            mebibytes(MOST_CLASS_BYTES)
        );
        Ok(work.files)
    }

    fn new_folder(&mut self) -> Result<PathBuf> {
        let folder = self.folder.take().map_or_else(Folder::new, Ok)?;
        self.students += 1;
        Ok(self.folder.insert(folder).path().join(self.students.to_string()))
    }
}

fn is_our_trouble(error: &std::io::Error) -> bool {
    use std::io::ErrorKind::{QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded)
}

/// A file to read an archive from. One that is itself in an archive is first copied out.
pub(super) fn seekable(content: &Content, most: u64) -> Result<File> {
    if let Content::Disk(path) = content {
        return Ok(File::open(path)?);
    }
    let mut copy = tempfile::tempfile()?;
    content.copy(&mut copy, most).map(|_| copy)
}

struct Unpacking<'a> {
    root: &'a Path,
    files: Files,
    /// What has been unpacked, or let through to be.
    bytes: u64,
    count: usize,
}

impl Unpacking<'_> {
    /// `depth` counts the student's own archives around it.
    fn add(&mut self, entry: &Entry, depth: usize) -> Result<()> {
        interrupt::check()?;
        let name = &entry.path;
        let inner = match (&entry.kind, Purpose::of(name)) {
            (Kind::Refused(why), _) if name.is_empty() => bail!("{why}"),
            (Kind::Refused(why), _) => bail!("{name}: {why}"),
            (Kind::Folder | Kind::Report, _) => return Ok(()),
            (Kind::Special, _) | (_, Purpose::Other) => {
                self.files.others.push(name.clone());
                return Ok(());
            }
            (Kind::File(content), Purpose::Archive) => self.open(name, content, depth),
            (Kind::File(content), _) => self.write(name, content).map(|()| Vec::new()),
        };
        let inner = inner.with_context(|| name.clone())?;
        inner.iter().try_for_each(|it| self.add(&it.at(format!("{name}/{}", it.path)), depth + 1))
    }

    fn open(&mut self, name: &str, content: &Content, depth: usize) -> Result<Vec<Entry>> {
        let size = |content: &Content| if let Content::Zipped(it) = content { it.size } else { 0 };
        let too_large = format!("it unpacks to more than the limit of {}", mebibytes(MOST_BYTES));
        let file = ends_in(name, "zip").then(|| {
            ensure!(depth < MOST_NESTING, "archives are nested past the limit of {MOST_NESTING}");
            ensure!(size(content) <= MOST_BYTES, too_large.clone());
            // Held to the size that it claims, since that is what was counted.
            seekable(content, size(content))
        });
        let Some(file) = file.transpose()?.filter(is_zip) else {
            self.files.unopened.push(name.to_owned());
            return Ok(Vec::new());
        };
        let entries = archive::list(file, MOST_FILES)?;
        if entries.iter().all(|entry| matches!(entry.kind, Kind::Folder)) {
            self.files.others.push(name.to_owned());
        }
        let sizes = entries.iter().filter_map(Entry::content).map(size);
        let bytes = sizes.fold(self.bytes, u64::saturating_add);
        ensure!(bytes <= MOST_BYTES, too_large);
        (self.bytes, self.count) = (bytes, self.count + entries.len());
        ensure!(self.count <= MOST_FILES, "it holds more than the limit of {MOST_FILES} files");
        Ok(entries)
    }

    fn write(&mut self, name: &str, content: &Content) -> Result<()> {
        let count = self.files.sources.len();
        ensure!(
            count < MOST_SOURCES,
            "there are more than the limit of {MOST_SOURCES} source files"
        );
        let (real, bytes) = match Purpose::of(name) {
            Purpose::Notebook => {
                let (extension, code) = notebook::program(&content.bytes(MOST_NOTEBOOK_BYTES)?)?;
                let real = format!("{}{}", stem(name), legal(&extension.replace('/', "_")));
                if code.trim().is_empty() || Language::of(real.as_ref()).is_none() {
                    self.files.others.push(name.to_owned());
                    return Ok(());
                }
                (real, code.into_bytes())
            }
            Purpose::SourceAsText => (stem(name).to_owned(), content.bytes(MOST_SOURCE_BYTES)?),
            _ => (name.to_owned(), content.bytes(MOST_SOURCE_BYTES)?),
        };
        let mut path = self.root.join(PathBuf::from_iter(real.split('/').map(legal)));
        if path.exists() {
            // Two names can come to one, as `a.py` and `a.py.txt` do.
            path = self.root.join(format!(".{count}")).join(path.file_name().unwrap_or_default());
        }
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, bytes)?;
        self.files.sources.push(SourceFile { name: name.to_owned(), path });
        Ok(())
    }
}

/// One name in a path, made harmless on every system. A long one keeps its end.
fn legal(name: &str) -> String {
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(120))..];
    let name = name.replace(['<', '>', ':', '"', '\\', '|', '?', '*'], "_");
    if name.trim_matches(['.', ' ']).is_empty() { "_".to_owned() } else { name }
}
