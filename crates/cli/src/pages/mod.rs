//! The report of `snl test --report`: a page for the class, one for each student, and the grades.

mod example;
mod feedback;
mod folder;
mod hand_back;
mod index;
mod names;
mod page;
mod student;
mod text;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use class::{Class, Filled, Gradebook, Row, Submission};
use feedback::{Feedback, Sheet};
use folder::Folder;
use hunt::Hunted;
use index::Index;
use judge::cases::Tested;
use judge::text::{counted, visible_path};
use names::{GRADEBOOK, GRADES, HAND_BACK, INDEX};

use crate::diagnostic::{note, warn};
use crate::report::Columns;

/// Without it, Excel reads the file in the system's legacy encoding.
const BOM: &str = "\u{feff}";

/// A report in the making.
pub(crate) struct Report<'a> {
    class: &'a Class,
    folder: Folder,
    /// The file name of each student's page.
    pages: Vec<String>,
    gradebook: Option<Gradebook>,
    /// That of the fresh boards.
    seed: Option<u64>,
    /// By each submission's place in the class.
    feedback: BTreeMap<usize, Feedback<'a>>,
}

impl<'a> Report<'a> {
    /// Fails now if the report could not be saved, before any long work.
    pub(crate) fn start(
        folder: &Path,
        class: &'a Class,
        gradebook: Option<Gradebook>,
        seed: Option<u64>,
        force: bool,
    ) -> Result<Report<'a>> {
        let pages = names::of_pages(class.students.iter().map(|student| &*student.name));
        let names = [INDEX, GRADES].into_iter().chain(pages.iter().map(String::as_str));
        let names = names.chain(gradebook.as_ref().map(|_| GRADEBOOK));
        let names =
            names.chain(class.students.iter().any(hand_back::takes_feedback).then_some(HAND_BACK));
        let folder = Folder::claim(folder, names, force)?;
        Ok(Report { class, folder, pages, gradebook, seed, feedback: BTreeMap::new() })
    }

    /// Takes a submission with its place in the class.
    pub(crate) fn add(
        &mut self,
        place: usize,
        submission: &'a Submission,
        row: &Row,
        tested: &Result<Tested<'_>>,
        hunted: Option<Hunted>,
    ) {
        self.feedback.insert(place, Feedback::of(submission, row, tested, hunted));
    }

    /// Writes every file, and says so. `rows` are the class's, with the flags that need them all.
    pub(crate) fn save(self, rows: &[Row], twins: &[Vec<usize>]) -> Result<()> {
        let (mut grades, columns) =
            (Vec::from(BOM), Columns::of(self.class, self.gradebook.is_some()));
        columns.write_header(&mut grades)?;
        rows.iter().try_for_each(|row| columns.write_record(&mut grades, row))?;

        let feedback = self.feedback.into_values().zip(rows);
        let mut feedback = feedback.map(|(one, row)| Feedback { row: row.clone(), ..one });
        let students = &self.class.students;
        let sheets =
            Vec::from_iter(students.iter().zip(&self.pages).map(|(student, page)| Sheet {
                name: student.title(),
                page,
                programs: feedback.by_ref().take(student.submissions.len()).collect(),
            }));
        let filled = self.gradebook.map(|gradebook| gradebook.fill(students, rows));
        let (parcels, kept_back) = hand_back::plan(students, &sheets);
        let index = Index {
            sheets: &sheets,
            filled: filled.as_ref(),
            seed: self.seed,
            twins,
            has_zip: !parcels.is_empty(),
            kept_back: &kept_back,
        };

        let mut draft = self.folder.draft()?;
        let mut add = |name, bytes: &[u8]| draft.add(name, |mut file| Ok(file.write_all(bytes)?));
        add(INDEX, index::page(&index).as_bytes())?;
        add(GRADES, &grades)?;
        sheets.iter().try_for_each(|sheet| add(sheet.page, student::page(sheet).as_bytes()))?;
        filled.iter().try_for_each(|filled| add(GRADEBOOK, &filled.bytes))?;
        if index.has_zip {
            draft.add(HAND_BACK, |file| hand_back::write_zip(file, &parcels))?;
        }
        draft.save()?;

        for Sheet { name, page, .. } in kept_back {
            warn(format_args!(
                "{page} is not handed back: the site takes no file in answer to what {name} sent"
            ));
        }
        filled.iter().for_each(|filled| tell_of(filled, &self.folder.path(GRADEBOOK)));
        note(format_args!("wrote the report; open {}", visible_path(&self.folder.path(INDEX))));
        Ok(())
    }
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
