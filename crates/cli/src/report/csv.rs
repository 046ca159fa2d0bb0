//! The table of solutions, for a spreadsheet.

use std::io::{self, Write};

use class::Row;

/// A header, then one record for each solution. A class adds three columns at the end, and a
/// course site's download two more.
pub(crate) fn write_csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    // Through a buffer, since the csv crate would hide that an error is a closed pipe.
    let mut table = csv::Writer::from_writer(Vec::new());
    let is_class = rows.iter().any(|row| row.student.is_some());
    let header = "solution,verdict,passed,cases,first_failure,millis,peak_kib,stopped".split(',');
    let is_download = rows.iter().any(|row| row.identity.is_some());
    let more = 3 * usize::from(is_class) + 2 * usize::from(is_download);
    table.write_record(header.chain("student,file,note,name,id".split(',').take(more)))?;
    for row in rows {
        let student = row.student.as_deref().unwrap_or_default();
        let [name, id] = row.identity.as_ref().map_or([student, ""], |[name, id]| [name, id]);
        let about = [student, &row.file, &row.note, name, id].map(as_text);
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
        table.write_record(results.iter().chain(&about[..more]))?;
    }
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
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
