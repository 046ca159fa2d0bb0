//! The files of a folder or of an archive, as one kind of list.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use judge::language::{Language, is_header};
use judge::system::is_hidden;
use judge::text::{mebibytes, visible};
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use crate::site::CourseSite;

/// A folder that holds a file of this name is a report.
pub(super) const REPORT_MARK: &str = ".snl-report";
/// Libraries and build folders hold source files that the student did not write.
const TOOL_FOLDERS: [&str; 3] = ["node_modules", "__pycache__", "CMakeFiles"];
/// The same goes for these folders beside one of those files. The student's own may be there too.
const TOOL_PARTS: &str = "bin lib lib64 include scripts share etc debug release doc tmp";
pub(super) const TOOL_MARKS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

const ARCHIVES: &str = "zip 7z rar tar gz tgz bz2 xz alz egg";

#[derive(Clone)]
pub(super) struct Entry {
    /// With `/` on every system, and safe to print.
    pub path: String,
    pub kind: Kind,
}

#[derive(Clone)]
pub(super) enum Kind {
    File(Content),
    Folder,
    /// The folder of a report of ours.
    Report,
    /// A link or a device on disk. It may lead to a classmate's work, so it is never opened.
    Special,
    /// It cannot be used, and this says why.
    Refused(String),
}

#[derive(Clone)]
pub(super) enum Content {
    Disk(PathBuf),
    Zipped(Member),
}

/// A file in an archive.
#[derive(Clone)]
pub(super) struct Member {
    pub archive: Rc<RefCell<ZipArchive<BufReader<File>>>>,
    pub index: usize,
    /// What the archive claims.
    pub size: u64,
    /// Its name is not in Unicode, so its encoding is a guess.
    pub has_legacy_name: bool,
}

/// What a file is for, by its name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Source,
    /// `a.py.txt`, as from Notepad or a site that takes only text.
    SourceAsText,
    Notebook,
    Header,
    Archive,
    Other,
}

impl Purpose {
    pub(super) fn of(path: impl AsRef<Path>) -> Purpose {
        let path = path.as_ref();
        if Language::of(path).is_some() {
            Purpose::Source
        } else if ends_in(path, "txt") && Language::of(&path.with_extension("")).is_some() {
            Purpose::SourceAsText
        } else if ends_in(path, "ipynb") {
            Purpose::Notebook
        } else if is_header(path) {
            Purpose::Header
        } else if ends_in(path, ARCHIVES) {
            Purpose::Archive
        } else {
            Purpose::Other
        }
    }
}

/// Whether it has one of these extensions, which are apart by spaces.
pub(super) fn ends_in(path: impl AsRef<Path>, extensions: &str) -> bool {
    let end = path.as_ref().extension().unwrap_or_default();
    extensions.split(' ').any(|name| end.eq_ignore_ascii_case(name))
}

/// Whether a file or folder of this name is hidden, or a tool's. A person's name may start with a dot.
pub(super) fn is_ignored(name: &str) -> bool {
    let is_a_students = || {
        !name.starts_with("._")
            && CourseSite::VARIANTS.iter().any(|it| (it.habits().label)(name).is_some())
    };
    TOOL_FOLDERS.contains(&name)
        || TOOL_MARKS.contains(&name)
        || (is_hidden(name.as_ref()) && !is_a_students())
}

pub(super) fn is_tools_part(name: &str) -> bool {
    TOOL_PARTS.split(' ').any(|part| name.eq_ignore_ascii_case(part))
}

/// Whether a file in a report's folder may be the report's.
pub(super) fn may_be_a_reports(path: impl AsRef<Path>) -> bool {
    Purpose::of(&path) == Purpose::Other || path.as_ref().ends_with("feedback.zip")
}

/// A path less its last extension.
pub(super) fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, end)| !end.contains('/')).map_or(path, |(stem, _)| stem)
}

impl Entry {
    /// The first name in its path, and the rest.
    pub(super) fn split(&self) -> (&str, &str) {
        self.path.split_once('/').unwrap_or((&self.path, ""))
    }

    pub(super) fn content(&self) -> Option<&Content> {
        if let Kind::File(content) = &self.kind { Some(content) } else { None }
    }

    pub(super) fn is_file_of(&self, purpose: Purpose) -> bool {
        self.content().is_some() && Purpose::of(&self.path) == purpose
    }

    pub(super) fn at(&self, path: impl Into<String>) -> Entry {
        Entry { path: path.into(), kind: self.kind.clone() }
    }
}

impl Content {
    /// Gives the count of bytes. It stops at `most`, whatever size an archive claims.
    pub(super) fn copy(&self, to: &mut dyn Write, most: u64) -> Result<u64> {
        let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(most + 1), to);
        let bytes = match self {
            Content::Disk(path) => copy(&mut File::open(path)?)?,
            Content::Zipped(member) => {
                copy(&mut member.archive.borrow_mut().by_index(member.index)?)?
            }
        };
        ensure!(bytes <= most, "it is larger than the limit of {}", mebibytes(most));
        Ok(bytes)
    }

    pub(super) fn bytes(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(&mut bytes, most).map(|_| bytes)
    }
}

/// All that is in and below a folder. `report` is the folder of a report that is yet to be written.
pub(super) fn in_folder(folder: &Path, report: Option<&Path>) -> Result<Vec<Entry>> {
    let is_report = |folder: &Path| {
        folder.join(REPORT_MARK).exists()
            || report.is_some_and(|report| folder.canonicalize().is_ok_and(|it| it == report))
    };
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_marked = || TOOL_MARKS.iter().any(|mark| entry.path().with_file_name(mark).exists());
        !(is_ignored(&name) || is_tools_part(&name) && is_marked())
    };
    let is_reports_own =
        |path: &Path| may_be_a_reports(path) && path.parent().is_some_and(is_report);
    let tops = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = Vec::new();
    // The teacher's own links, at the top, are followed.
    for top in tops.with_context(|| format!("cannot read {}", folder.display()))? {
        let top = top.path();
        for found in WalkDir::new(&top).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let path = found.as_ref().map_or_else(|it| it.path().unwrap_or(&top), DirEntry::path);
            let kind = match &found {
                Err(error) => {
                    let why = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                    Kind::Refused(why.to_string())
                }
                Ok(_) if path.is_dir() && is_report(path) => Kind::Report,
                Ok(_) if path.is_dir() => Kind::Folder,
                Ok(_) if is_reports_own(path) => continue,
                Ok(it) if it.file_type().is_file() || (it.depth() == 0 && path.is_file()) => {
                    Kind::File(Content::Disk(path.to_owned()))
                }
                Ok(_) => Kind::Special,
            };
            entries.push(Entry { path: readable(path.strip_prefix(folder).unwrap_or(path)), kind });
        }
    }
    Ok(entries)
}

/// A path as a person wrote it, with `/` on every system.
pub(super) fn readable(path: impl AsRef<OsStr>) -> String {
    let path = path.as_ref();
    match path.to_str() {
        Some(text) => plain(&text.replace(MAIN_SEPARATOR, "/")),
        None => visible(path.as_encoded_bytes()),
    }
}

/// A text that is safe to print, with ordinary spaces for no-break ones.
pub(super) fn plain(text: &str) -> String {
    // macOS stores a Korean syllable as separate letters, which Excel shows apart.
    let letters = text.nfc().map(|c| if c.is_whitespace() && !c.is_control() { ' ' } else { c });
    visible(String::from_iter(letters))
}
