//! The report of `snl test --report`: a page for the class, one for each student, and the grades.

mod example;
mod feedback;
mod folder;
mod index;
mod names;
mod page;
mod student;
mod text;

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use class::{Class, Filled, FreshBoards, Gradebook, Row, Student, Submission};
use feedback::{Feedback, Sheet};
use folder::Folder;
use judge::cases::Tested;
use judge::command::Exit;
use judge::run::Runner;
use judge::text::{counted, visible_path};
use names::{GRADEBOOK, GRADES, HAND_BACK, INDEX};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::diagnostic::{note, warn};
use crate::progress;
use crate::report::write_csv;

/// For each program, as in `snl hunt --fix`.
const FIX_TIME: Duration = Duration::from_secs(30);
/// Without it, Excel reads the file in the system's legacy encoding.
const BOM: &str = "\u{feff}";

/// A report in the making.
pub(crate) struct Report<'a> {
    class: &'a Class,
    folder: Folder,
    /// The file name of each student's page.
    pages: Vec<String>,
    gradebook: Option<Gradebook>,
    fresh: Option<&'a FreshBoards>,
    /// The pages give a fix as well as the line.
    has_fixes: bool,
    /// By each submission's place in the class.
    feedback: BTreeMap<usize, Feedback<'a>>,
}

impl<'a> Report<'a> {
    /// Fails now if the report could not be saved, before any long work.
    pub(crate) fn start(
        folder: &Path,
        class: &'a Class,
        gradebook: Option<Gradebook>,
        fresh: Option<&'a FreshBoards>,
        has_fixes: bool,
        force: bool,
    ) -> Result<Report<'a>> {
        let pages = names::of_pages(class.students.iter().map(|student| &*student.name));
        let names = [INDEX, GRADES].into_iter().chain(pages.iter().map(String::as_str));
        let names = names.chain(gradebook.as_ref().map(|_| GRADEBOOK));
        let names = names.chain(class.students.iter().find_map(hand_back_name).map(|_| HAND_BACK));
        let folder = Folder::claim(folder, names, force)?;
        Ok(Report { class, folder, pages, gradebook, fresh, has_fixes, feedback: BTreeMap::new() })
    }

    /// Takes a submission with its place in the class, and hunts it if it failed a board.
    pub(crate) fn add(
        &mut self,
        runner: &Runner,
        place: usize,
        submission: &'a Submission,
        row: &Row,
        tested: &Result<Tested<'_>>,
    ) -> Exit {
        let hunted =
            submission.solution.as_ref().zip(tested.as_ref().ok()).map(|(solution, tested)| {
                let bar = progress::bar(solution, FreshBoards::end(tested.problem));
                class::explain(
                    runner,
                    tested,
                    self.fresh,
                    self.has_fixes.then_some(FIX_TIME),
                    || bar.inc(1),
                )
            });
        let (hunted, exit) = match hunted.transpose() {
            Ok(hunted) => (hunted.flatten(), Exit::Fine),
            Err(error) => (None, Exit::unable(&error)),
        };
        self.feedback.insert(place, Feedback::of(submission, row, tested, hunted));
        exit
    }

    /// Writes every file, and says so. `rows` are the class's, with the flags that need them all.
    pub(crate) fn save(self, rows: &[Row]) -> Result<()> {
        let mut grades = Vec::from(BOM);
        write_csv(&mut grades, rows)?;

        let feedback = self.feedback.into_values().zip(rows);
        let mut feedback = feedback.map(|(one, row)| Feedback { row: row.clone(), ..one });
        let students = &self.class.students;
        let sheets =
            Vec::from_iter(students.iter().zip(&self.pages).map(|(student, page)| Sheet {
                name: &student.name,
                page,
                programs: feedback.by_ref().take(student.submissions.len()).collect(),
            }));
        let filled = self.gradebook.map(|gradebook| gradebook.fill(students, rows));
        let has_zip = students.iter().any(|student| hand_back_name(student).is_some());

        let mut draft = self.folder.draft()?;
        let mut add = |name, bytes: &[u8]| draft.add(name, |mut file| Ok(file.write_all(bytes)?));
        add(
            INDEX,
            index::page(&sheets, filled.as_ref(), self.fresh.map(|it| it.seed), has_zip).as_bytes(),
        )?;
        add(GRADES, &grades)?;
        sheets.iter().try_for_each(|sheet| add(sheet.page, student::page(sheet).as_bytes()))?;
        filled.iter().try_for_each(|filled| add(GRADEBOOK, &filled.bytes))?;
        if has_zip {
            draft.add(HAND_BACK, |file| write_zip(file, students, &sheets))?;
        }
        draft.save()?;

        filled.iter().for_each(|filled| tell_of(filled, &self.folder.path(GRADEBOOK)));
        note(format_args!("wrote the report; open {}", visible_path(&self.folder.path(INDEX))));
        Ok(())
    }
}

fn hand_back_name(student: &Student) -> Option<&str> {
    student.identity.as_ref()?.feedback_name.as_deref()
}

/// The pages, under the names that the site matches to its students.
fn write_zip(file: File, students: &[Student], sheets: &[Sheet<'_>]) -> Result<()> {
    let (mut zip, mut taken) = (ZipWriter::new(file), HashSet::new());
    for (student, sheet) in students.iter().zip(sheets) {
        let Some(name) = hand_back_name(student) else { continue };
        let name = name.replace(['\\', '<', '>', ':', '"', '|', '?', '*'], "-");
        if taken.insert(name.clone()) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(student::page(sheet).as_bytes())?;
        } else {
            warn(format_args!("{HAND_BACK} has no page for {}, since {name} is taken", sheet.name));
        }
    }
    Ok(zip.finish().map(drop)?)
}

fn tell_of(filled: &Filled, path: &Path) {
    for (name, why) in &filled.left {
        warn(format_args!("no score was written for {name}: {why}"));
    }
    for (name, why) in &filled.flagged {
        note(format_args!("check the score of {name}: {why}"));
    }
    if !filled.absent.is_empty() {
        let (rows, names) = (counted(filled.absent.len(), "row"), filled.absent.join("; "));
        note(format_args!("no work was matched to {rows} of the export: {names}"));
    }
    let scores = counted(filled.count, "score");
    note(format_args!("wrote {scores} under `{}` in {}", filled.column, visible_path(path)));
}
