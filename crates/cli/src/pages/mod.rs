//! The report of `snl test --report`: a page for the class, one for each student, and the grades.

mod example;
mod feedback;
mod folder;
mod index;
mod names;
mod page;
mod student;
mod text;

use std::path::{Path, PathBuf};

use anyhow::Result;
use judge::report::{Row, write_csv};
use judge::{Class, Exit, HuntOptions, Runner, Submission, Tested, Verdict};

use crate::progress;
use feedback::{Feedback, Sheet};
use folder::Folder;
use names::{GRADES, INDEX};

/// The suite and a few fresh boards. Only a program that passes the suite gets as far as those,
/// and then the case that it failed can be shown instead.
const HUNT_BOARDS: usize = 150;
/// Without it, Excel reads the file in the system's legacy encoding.
const BOM: &str = "\u{feff}";

/// A report in the making.
pub(crate) struct Report<'a> {
    class: &'a Class,
    folder: Folder,
    /// The file name of each student's page.
    pages: Vec<String>,
    feedback: Vec<Feedback<'a>>,
}

impl<'a> Report<'a> {
    /// Fails now if the report could not be saved, before any long work.
    pub(crate) fn start(folder: &Path, class: &'a Class, force: bool) -> Result<Report<'a>> {
        let pages = names::of_pages(class.students.iter().map(|student| &*student.name));
        let names = [INDEX, GRADES].into_iter().chain(pages.iter().map(String::as_str));
        let folder = Folder::claim(folder, names, force)?;
        Ok(Report { class, folder, pages, feedback: Vec::new() })
    }

    /// Takes each submission in the class's order, and hunts it if it failed a case.
    pub(crate) fn add(
        &mut self,
        runner: &Runner,
        submission: &'a Submission,
        row: &Row,
        tested: &Result<Tested<'_>>,
    ) -> Exit {
        let failed_a_case =
            row.verdict.is_some_and(|v| v.is_failure() && v != Verdict::CompileError);
        let hunted = submission.solution.as_ref().zip(tested.as_ref().ok());
        let hunted = hunted.filter(|_| failed_a_case).map(|(solution, tested)| {
            // The default seed is fixed, so the same class gets the same report.
            let mut options = HuntOptions::default();
            options.boards = HUNT_BOARDS;
            let bar = progress::bar(solution, options.boards);
            runner.hunt_tested(tested, &options, || bar.inc(1))
        });
        let (hunted, exit) = match hunted.transpose() {
            Ok(hunted) => (hunted, Exit::Fine),
            Err(error) => (None, Exit::unable(&error)),
        };
        self.feedback.push(Feedback::of(submission, row, tested, hunted));
        exit
    }

    /// Writes every file, and gives the path of the one to open.
    pub(crate) fn save(self) -> Result<PathBuf> {
        let mut grades = Vec::from(BOM);
        write_csv(&mut grades, &Vec::from_iter(self.feedback.iter().map(|one| one.row.clone())))?;

        let mut feedback = self.feedback.into_iter();
        let students = self.class.students.iter().zip(&self.pages);
        let sheets = Vec::from_iter(students.map(|(student, page)| Sheet {
            name: &student.name,
            page,
            programs: feedback.by_ref().take(student.submissions.len()).collect(),
        }));
        let mut files = vec![(INDEX, index::page(&sheets).into_bytes()), (GRADES, grades)];
        files.extend(sheets.iter().map(|sheet| (sheet.page, student::page(sheet).into_bytes())));
        self.folder.save(&files)?;
        Ok(self.folder.path(INDEX))
    }
}
