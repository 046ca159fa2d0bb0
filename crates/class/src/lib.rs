//! Reads a class's work, judges it, and fills in the gradebook.
//!
//! | Noun | Is |
//! |---|---|
//! | [`Class`] | The [`Student`]s in a folder or a download, each with their [`Submission`]s |
//! | *Course site* | Where a download and an export come from. Each has a file in `site`. |
//! | [`Judging`] | Running them all, several at once |
//! | [`FreshBoards`] | What a program that passes every case is tried on next |
//! | [`Row`] | One program's score |
//! | [`Gradebook`] | An export, to be filled with each student's best score |
//!
//! `entry` and `archive` list the files. `download` sorts them by student if a site's names fit, and
//! otherwise `handin` does. `unpack` puts each student's on disk, and `programs` picks those to run.

mod archive;
mod download;
mod entry;
mod fresh;
mod grade;
mod gradebook;
mod handin;
mod judging;
mod notebook;
mod programs;
#[cfg(test)]
mod rosters;
mod site;
mod twins;
mod unpack;
mod uses;

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use download::{Download, candidates, unwrapped};
use entry::{Content, Entry, Kind, ends_in, readable};
pub use fresh::FreshBoards;
pub use grade::Row;
pub use gradebook::{Filled, Gradebook};
use handin::Handin;
use judge::build::Project;
use judge::cases::by_name;
use judge::run::Solution;
use judge::text::{counted, visible, visible_path};
pub use judging::{Judging, Progress};
use site::CourseSite;
pub use site::HandBack;
use unpack::{MOST_CLASS_FILES, Store};

const FILES_NAMED: usize = 3;

/// Everyone who is to be judged. The files that were unpacked for them last as long as it does.
#[derive(Debug, Default)]
pub struct Class {
    /// In the order given, and in natural order within a folder.
    pub students: Vec<Student>,
    /// What the user should know about the folders, safe to print.
    pub notes: Vec<String>,
    store: Store,
}

/// Someone who handed something in.
#[derive(Debug)]
pub struct Student {
    /// The name of their folder, or of their file less its extension. In a download it is their
    /// own name, with their id if a classmate shares it. Safe to print.
    pub name: String,
    /// One for each program, or a single one that says why there is none.
    pub submissions: Vec<Submission>,
    /// Whether they were found in a class's folder or zip, and not given as a file or a command.
    pub is_from_folder: bool,
    /// Who they are to the course site, if they were found in its download.
    pub identity: Option<Identity>,
    /// Some of what they handed in was refused, and may hold a program.
    has_unread_work: bool,
    /// The zip does not have their name in Unicode.
    has_legacy_name: bool,
    /// Why no score of theirs can be trusted.
    doubt: Option<String>,
    /// Their place in the gradebook, if they have one.
    listing: Option<Listing>,
}

/// A student as the export has them.
#[derive(Debug)]
struct Listing {
    /// `None` for a team.
    name: Option<String>,
    /// What passing every case is worth.
    points: f64,
}

/// A student as a course site's download names them. Its texts are safe to print.
#[derive(Debug)]
pub struct Identity {
    site: CourseSite,
    /// As the download spells it.
    pub name: String,
    /// A number, a username or an email address, as the site has it.
    pub id: String,
    /// The work that they share with others, if any.
    group: Option<String>,
    /// Each of their uploads by their own name for it, and the name under which the site takes feedback on it.
    pub feedback_names: Vec<(String, String)>,
}

impl Identity {
    pub fn hand_back(&self) -> HandBack {
        self.site.habits().hand_back
    }
}

/// What gets a row in the table. Its texts are safe to print.
#[derive(Debug)]
pub struct Submission {
    /// The name of the row.
    pub name: String,
    /// The file's name, with no folder above the student's own. Empty if there is no program.
    pub file: String,
    /// `None` if the student has no program.
    pub solution: Option<Solution>,
    /// Why there is no program, or that this is one of several, is late, and so on.
    pub note: Option<String>,
    project: Project,
}

impl Class {
    /// A folder that holds a file of this name is a report, and no student.
    pub const REPORT_MARK: &str = entry::REPORT_MARK;

    /// Whether a path stands for a class, and not for one solution.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || ends_in(path, "zip")
    }

    /// A file or a command is one student. A folder or a zip is a course site's download, or else
    /// each subfolder, source file and archive in it is a student. `report` is the folder of a
    /// report that may not have been written yet.
    pub fn of(given: &[Solution], report: Option<&Path>) -> Result<Class> {
        let report = report.and_then(|folder| folder.canonicalize().ok());
        let (mut class, shared) = (Class::default(), shared_folder(given));
        for solution in given {
            let Solution::File(path) = solution else {
                class.students.push(Student::given(solution, solution.name(), solution.name()));
                continue;
            };
            let own_part = path.strip_prefix(shared).unwrap_or(path);
            let (name, entries) = if path.is_dir() {
                (readable(own_part), Ok(entry::in_folder(path, report.as_deref())?))
            } else if ends_in(path, "zip") {
                (readable(own_part.with_extension("")), in_zip(path))
            } else if ends_in(path, "ipynb") {
                let (name, row) = (readable(own_part.with_extension("")), solution.name());
                let kind = Kind::File(Content::Disk(path.clone()));
                let entries =
                    vec![Entry { path: readable(path.file_name().unwrap_or_default()), kind }];
                let handin = Handin { name, row, entries, ..Handin::default() };
                let student = handin.student("", &mut class.store, &mut Vec::new())?;
                class.students.extend(student.map(|it| Student { is_from_folder: false, ..it }));
                continue;
            } else {
                let file = readable(path.file_name().unwrap_or_default());
                let name = readable(own_part.with_extension(""));
                class.students.push(Student::given(solution, name, file));
                continue;
            };
            // Two classes may each have a student of the same name.
            let name = Some(name).filter(|name| given.len() > 1 && !name.is_empty());
            match (entries, name) {
                (Ok(entries), name) => class.add(path, entries, name)?,
                // Among several, as from `submissions/*`, a bad archive stops no one else.
                (Err(error), Some(name)) => {
                    let note = Some(visible(format!("cannot be read: {error:#}")));
                    let submissions = vec![Submission::without_program(name.clone(), note)];
                    class.students.push(Student::new(name, submissions, true));
                }
                (Err(error), None) => {
                    return Err(error.context(format!("cannot read {}", path.display())));
                }
            }
        }
        Ok(class)
    }

    /// Every row with its student, in order.
    pub fn submissions(&self) -> impl Iterator<Item = (&Student, &Submission)> {
        self.students.iter().flat_map(|who| who.submissions.iter().map(move |what| (who, what)))
    }

    /// `name` is that of the folder or zip at `path`, if it is one of several.
    fn add(&mut self, path: &Path, entries: Vec<Entry>, name: Option<String>) -> Result<()> {
        let (shown, mut skipped, mut students) = (visible_path(path), Vec::new(), Vec::new());
        let prefix = name.as_ref().map(|name| format!("{name}/")).unwrap_or_default();
        let handins = self.handins(&shown, &entries, !path.is_dir(), &mut skipped);
        let named = handins.iter().filter(|it| it.identity.is_some()).count();
        for handin in handins {
            students.extend(handin.student(&prefix, &mut self.store, &mut skipped)?);
        }
        let rows = students.iter().filter(|it| it.identity.is_some()).count();
        ensure!(
            rows == named,
            "{shown} names {named} students, but only {rows} could be given a row"
        );
        // Among several, a folder with nothing to run stops no one else.
        if let Some(name) = name.filter(|_| students.is_empty()) {
            let note = Some("no program".to_owned());
            let submissions = vec![Submission::without_program(name.clone(), note)];
            if path.join(Class::REPORT_MARK).exists() {
                return Ok(());
            }
            students.push(Student::new(name, submissions, true));
        }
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
            && only.identity.is_none()
        {
            self.notes.push(format!(
                "all the programs in {shown} are taken for one student's, since they are in {}; \
                 if that is the class, give that folder instead",
                only.name
            ));
        }
        if !skipped.is_empty() {
            let are = if skipped.len() == 1 { "is" } else { "are" };
            let (files, names) = (counted(skipped.len(), "file"), some_of(skipped));
            self.notes.push(format!("skipped {files} that {are} no program: {names}"));
        }
        self.students.extend(students);
        Ok(())
    }

    fn handins(
        &mut self,
        shown: &str,
        entries: &[Entry],
        is_zip: bool,
        skipped: &mut Vec<String>,
    ) -> Vec<Handin> {
        let Some(download) = Download::find(entries) else {
            // Zipping a class's folder puts that folder around the students.
            let levels = std::iter::successors(unwrapped(entries), |level| unwrapped(level));
            let inside = levels.take(4).find(|level| is_zip && candidates(level).len() > 1);
            return Handin::each_of(inside.as_deref().unwrap_or(entries));
        };
        let site = download.site;
        let (mut handins, mut strays) = download.sort(&mut self.notes);
        let students = counted(handins.len(), "student");
        self.notes.push(format!("{shown} is laid out as a download from {site}, of {students}"));
        // The download itself often lies among the files that came out of it.
        let copies = strays.extract_if(.., |stray| Download::in_archive(stray).is_some());
        skipped.extend(copies.map(|copy| copy.path));
        handins.extend(Handin::each_of(&strays));
        handins
    }
}

fn in_zip(path: &Path) -> Result<Vec<Entry>> {
    // Opening a named pipe would wait for ever.
    ensure!(path.metadata()?.is_file(), "it is not a file");
    archive::list(File::open(path).context("it cannot be opened")?, MOST_CLASS_FILES)
}

impl Student {
    fn new(name: String, submissions: Vec<Submission>, is_from_folder: bool) -> Student {
        let (identity, has_unread_work, has_legacy_name, doubt, listing) = Default::default();
        Student {
            name,
            submissions,
            is_from_folder,
            identity,
            has_unread_work,
            has_legacy_name,
            doubt,
            listing,
        }
    }

    /// Their name as the teacher knows it: the export's, if they are in one.
    pub fn title(&self) -> &str {
        self.listing.as_ref().and_then(|it| it.name.as_deref()).unwrap_or(&self.name)
    }

    /// The same for one of their rows.
    pub fn title_of(&self, submission: &Submission) -> String {
        match self.listing.as_ref().and_then(|it| it.name.as_ref()) {
            Some(name) if self.submissions.len() > 1 => format!("{name}/{}", submission.file),
            Some(name) => name.clone(),
            None => submission.name.clone(),
        }
    }

    fn given(solution: &Solution, name: String, file: String) -> Student {
        let (row, solution, project) =
            (solution.name(), Some(solution.clone()), Project::default());
        Student::new(
            name,
            vec![Submission { name: row, file, solution, note: None, project }],
            false,
        )
    }
}

impl Submission {
    fn without_program(name: String, note: Option<String>) -> Submission {
        Submission { name, file: String::new(), solution: None, note, project: Project::default() }
    }
}

/// The first few, in natural order.
fn some_of(mut names: Vec<String>) -> String {
    names.sort_by(|a, b| by_name(a, b));
    if names.len() > FILES_NAMED {
        names.splice(FILES_NAMED.., ["...".to_owned()]);
    }
    names.join(", ")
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
