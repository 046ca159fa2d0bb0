//! The table of solutions, for a spreadsheet.

use std::io::{self, Write};

use class::{Class, Row};

const TITLES: &str = "solution,verdict,passed,cases,first_failure,millis,peak_kib,stopped,\
    student,file,note,name,id,gradebook_name,points";

/// A class adds three columns to a solution's eight, a course site's download two, and a gradebook two.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    pub(super) is_class: bool,
    is_download: bool,
    has_gradebook: bool,
}

impl Columns {
    pub(crate) fn of(class: &Class, has_gradebook: bool) -> Columns {
        Columns {
            is_class: class.students.iter().any(|it| it.is_from_folder),
            is_download: class.students.iter().any(|it| it.identity.is_some()),
            has_gradebook,
        }
    }

    pub(crate) fn write_header(self, out: &mut impl Write) -> io::Result<()> {
        self.write(out, TITLES.split(',').map(String::from))
    }

    pub(crate) fn write_record(self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        let student = row.student.as_deref().unwrap_or_default();
        let [name, id] = row.identity.as_ref().map_or([student, ""], |[name, id]| [name, id]);
        let listed = row.listing.as_ref().map_or("", |(name, _)| name);
        let results = [
            as_text(&row.solution),
            row.verdict.map_or("not run".to_owned(), |verdict| verdict.to_string()),
            row.passed.to_string(),
            row.cases.to_string(),
            as_text(&row.first_failure),
            row.millis.to_string(),
            (row.peak_bytes >> 10).to_string(),
            row.stopped.to_string(),
        ];
        let about = [student, &row.file, &row.note, name, id, listed].map(as_text);
        let points = row.points().map(|it| it.to_string()).unwrap_or_default();
        self.write(out, results.into_iter().chain(about).chain([points]))
    }

    fn write(self, out: &mut impl Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
        let shown =
            [&[true; 8][..], &[self.is_class; 3], &[self.is_download; 2], &[self.has_gradebook; 2]];
        let mut table = csv::Writer::from_writer(out);
        table.write_record(
            cells.zip(shown.concat()).filter_map(|(cell, is_shown)| is_shown.then_some(cell)),
        )?;
        table.flush()
    }
}

/// An apostrophe keeps a spreadsheet from running a name as a formula. Some locales split cells
/// at semicolons, so a formula can start after one too.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}
