//! Finds the students in a folder of submissions, and their programs.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::cases::by_name;
use crate::language::Language;
use crate::run::Solution;
use crate::system::is_hidden;
use crate::text::{counted, visible, visible_path};

const ARCHIVES: &[&str] = &["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];
const SKIPPED_FILES_NAMED: usize = 3;

/// Everyone who is to be judged.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// In the order given, and in natural order within a folder.
    pub students: Vec<Student>,
    notes: Vec<String>,
}

/// Someone who handed something in.
#[derive(Debug)]
#[non_exhaustive]
pub struct Student {
    /// The name of their folder, or of their file less its extension. Safe to print.
    pub name: String,
    /// One for each program, or a single one that says why there is none.
    pub submissions: Vec<Submission>,
    /// Whether they were found in a class folder, and not given as a file or a command.
    pub is_from_folder: bool,
}

/// What gets a row in the table. Its texts are safe to print.
#[derive(Debug)]
#[non_exhaustive]
pub struct Submission {
    /// The name of the row.
    pub name: String,
    /// The file's name, with no folder above the student's own. Empty if there is no program.
    pub file: String,
    /// `None` if the student has no program.
    pub solution: Option<Solution>,
    /// Why there is no program, or that this is one of several.
    pub note: Option<String>,
}

impl Class {
    /// A folder that holds a file of this name is a report, and no student.
    pub const REPORT_MARK: &str = ".snl-report";

    /// A file or a command is one student. In a folder, so is each subfolder, source file and
    /// archive. `report` is the folder of a report that may not have been written yet.
    pub fn of(given: &[Solution], report: Option<&Path>) -> Result<Class> {
        let report = report.and_then(|folder| folder.canonicalize().ok());
        let (mut class, shared) = (Class::default(), shared_folder(given));
        for solution in given {
            let Solution::File(path) = solution else {
                class.students.push(Student::given(solution, solution.name(), solution.name()));
                continue;
            };
            let own_part = path.strip_prefix(shared).unwrap_or(path);
            if path.is_dir() {
                // Two classes may each have a student of the same name.
                let prefix = if given.len() > 1 { own_part } else { Path::new("") };
                class.add_folder(path, prefix, report.as_deref())?;
            } else {
                let file = readable(path.file_name().unwrap_or_default());
                let name = readable(own_part.with_extension(""));
                class.students.push(Student::given(solution, name, file));
            }
        }
        Ok(class)
    }

    /// What the user should know about the folders, safe to print.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn add_folder(&mut self, folder: &Path, prefix: &Path, report: Option<&Path>) -> Result<()> {
        let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
        let (mut students, mut skipped) = (Vec::new(), Vec::new());
        for entry in entries.iter().filter(|entry| !is_hidden(&entry.file_name())) {
            let (path, name) = (entry.path(), prefix.join(entry.file_name()));
            let files = Files::at(&path, report);
            students.extend(Student::found(&path, &name, &files));
            let unused = if files.sources.is_empty() { &[][..] } else { &files.archives };
            let others = files.others.iter().chain(unused);
            skipped.extend(others.map(|file| readable(file.strip_prefix(folder).unwrap_or(file))));
        }
        // Among several, as from `submissions/*`, a folder with nothing to run stops no one else.
        if students.is_empty() && prefix != "" {
            students.extend(Student::found(folder, prefix, &Files::at(folder, report)));
            if students.is_empty() {
                return Ok(());
            }
        }
        let shown = visible_path(folder);
        ensure!(
            !students.is_empty(),
            "{shown} holds no source file and no student's folder; test cases go after `--cases`"
        );
        students.sort_by(|a, b| {
            by_name(&a.name.to_lowercase(), &b.name.to_lowercase())
                .then_with(|| by_name(&a.submissions[0].name, &b.submissions[0].name))
        });
        if let [only] = &students[..]
            && only.submissions.len() > 1
        {
            self.notes.push(format!(
                "all the programs in {shown} are taken for one student's, since they are in {}; \
                 if that is the class, give that folder instead",
                only.name
            ));
        }
        self.notes.extend(note_skipped(skipped));
        self.students.extend(students);
        Ok(())
    }
}

impl Student {
    fn given(solution: &Solution, name: String, file: String) -> Student {
        let (row, solution) = (solution.name(), Some(solution.clone()));
        let submissions = vec![Submission { name: row, file, solution, note: None }];
        Student { name, submissions, is_from_folder: false }
    }

    /// The student whose folder or loose file is at `path`, if it is anyone's.
    fn found(path: &Path, name: &Path, files: &Files) -> Option<Student> {
        let (is_folder, row) = (path.is_dir(), readable(name));
        let home = if is_folder { path } else { path.parent()? };
        let own_name = |file: &Path| readable(file.strip_prefix(home).unwrap_or(file));
        let count = files.sources.len();
        let mut submissions = Vec::from_iter(files.sources.iter().map(|source| Submission {
            name: if count > 1 { format!("{row}/{}", own_name(source)) } else { row.clone() },
            file: own_name(source),
            solution: Some(Solution::File(source.clone())),
            note: (count > 1).then(|| format!("one of {count} programs")),
        }));
        submissions.sort_by(|a, b| by_name(&a.file, &b.file));

        if submissions.is_empty() {
            let note = Some(match (&files.trouble, files.archives.first()) {
                (Some(trouble), _) => format!("cannot be read: {trouble}"),
                (None, Some(archive)) => format!("only an archive: {}", own_name(archive)),
                (None, None) if is_folder && !files.has_report => "no program".to_owned(),
                (None, None) => return None,
            });
            let file = String::new();
            submissions.push(Submission { name: row.clone(), file, solution: None, note });
        }
        let name = if is_folder { row } else { readable(name.with_extension("")) };
        Some(Student { name, submissions, is_from_folder: true })
    }
}

/// What one entry of a class folder holds.
#[derive(Default)]
struct Files {
    sources: Vec<PathBuf>,
    archives: Vec<PathBuf>,
    others: Vec<PathBuf>,
    has_report: bool,
    /// Why some of it could not be read.
    trouble: Option<String>,
}

impl Files {
    /// A link inside a student's folder is not followed, since it may lead to a classmate's work.
    fn at(root: &Path, report: Option<&Path>) -> Files {
        let is_report = |folder: &Path| {
            folder.join(Class::REPORT_MARK).exists()
                || report.is_some_and(|report| folder.canonicalize().is_ok_and(|it| it == report))
        };
        let is_wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !(is_hidden(entry.file_name()) || is_made_by_tool(entry.path()))
        };
        let mut files = Files::default();
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    files.trouble = error.io_error().map(|error| error.kind().to_string());
                    continue;
                }
            };
            let is_file = entry.file_type().is_file() || (entry.depth() == 0 && root.is_file());
            let path = entry.into_path();
            if path.is_dir() {
                files.has_report |= is_report(&path);
            } else if is_file && Language::of(&path).is_some() {
                files.sources.push(path);
            } else if is_file && is_archive(&path) {
                files.archives.push(path);
            } else if !path.parent().is_some_and(is_report) {
                files.others.push(path);
            }
        }
        files
    }
}

/// Libraries and build folders hold source files that the student did not write.
fn is_made_by_tool(folder: &Path) -> bool {
    ["node_modules", "__pycache__", "CMakeFiles"].iter().any(|name| folder.ends_with(name))
        || ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|mark| folder.join(mark).exists())
}

fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|end| ARCHIVES.iter().any(|name| end.eq_ignore_ascii_case(name)))
}

fn note_skipped(mut names: Vec<String>) -> Option<String> {
    let count = names.len();
    names.sort_by(|a, b| by_name(a, b));
    if count > SKIPPED_FILES_NAMED {
        names.splice(SKIPPED_FILES_NAMED.., ["...".to_owned()]);
    }
    let (files, are) = (counted(count, "file"), if count == 1 { "is" } else { "are" });
    (count > 0).then(|| format!("skipped {files} that {are} no program: {}", names.join(", ")))
}

/// The deepest folder above all the paths. It is no part of anyone's name.
fn shared_folder(given: &[Solution]) -> &Path {
    let paths = Vec::from_iter(given.iter().filter_map(|solution| match solution {
        Solution::File(path) => Some(path),
        Solution::Command(..) => None,
    }));
    let mut above = paths.first().copied().into_iter().flat_map(|path| path.ancestors().skip(1));
    above.find(|folder| paths.iter().all(|path| path.starts_with(folder))).unwrap_or(Path::new(""))
}

/// A path as a person wrote it, with `/` on every system.
fn readable(path: impl AsRef<OsStr>) -> String {
    let path = path.as_ref();
    match path.to_str() {
        // macOS stores a Korean syllable as separate letters, which Excel shows apart.
        Some(text) => visible(String::from_iter(text.nfc()).replace(MAIN_SEPARATOR, "/")),
        None => visible(path.as_encoded_bytes()),
    }
}
