//! The reports of `snl test`, for people.

use std::collections::BTreeMap;
use std::io::{self, Write};

use class::{Class, Row};
use judge::cases::Tested;
use judge::report::blocks::{
    write_compile_error, write_diff, write_input, write_output, write_stderr,
};
use judge::report::style::{HEADING, paint, paint_verdict};
use judge::run::Verdict;
use judge::text::{counted, mebibytes, visible};
use unicode_width::UnicodeWidthStr;

const FAILURES_IN_FULL: usize = 3;

/// One solution: its first few failures in full, then counts by verdict, time and memory.
pub(crate) fn write_test(out: &mut impl Write, tested: &Tested<'_>) -> io::Result<()> {
    if let Some(words) = tested.compile_error() {
        return write_compile_error(out, &tested.solution, words);
    }
    for (case, outcome) in tested.failures().take(FAILURES_IN_FULL) {
        let verdict = paint_verdict(outcome.verdict, 0);
        writeln!(out, "{verdict} {}: {}", visible(&case.name), outcome.reason)?;
        outcome.refusal.iter().try_for_each(|refusal| writeln!(out, "  {refusal}"))?;
        write_input(out, &case.input)?;
        if outcome.verdict == Verdict::WrongAnswer {
            write_diff(out, &case.expected, &outcome.stdout)?;
        } else {
            write_output(out, &case.expected, &outcome.stdout)?;
        }
        write_stderr(out, &outcome.stderr)?;
        writeln!(out)?;
    }
    let row = Row::of(tested);
    let failed = tested.failures().count();
    if failed > FAILURES_IN_FULL {
        writeln!(out, "... and {}\n", counted(failed - FAILURES_IN_FULL, "more failure"))?;
    }

    let mut counts = BTreeMap::new();
    tested.runs().for_each(|(_, outcome)| *counts.entry(outcome.verdict).or_insert(0) += 1);
    let counts =
        counts.into_iter().map(|(verdict, n)| format!("{n} {}", paint_verdict(verdict, 0)));
    writeln!(out, "{}: {}", tested.solution, Vec::from_iter(counts).join(", "))?;
    writeln!(out, "slowest {} ms, peak memory {}", row.millis, mebibytes(row.peak_bytes))?;
    if !row.note.is_empty() {
        writeln!(out, "note: {}", row.note)?;
    }
    write!(out, "{} passed, {failed} failed", row.passed)?;
    match row.cases - row.passed - failed {
        0 => writeln!(out),
        skipped => writeln!(out, ", {skipped} skipped"),
    }
}

/// Several solutions, one row each.
pub(super) struct Table {
    width: usize,
    has_points: bool,
}

impl Table {
    pub(super) fn of(class: &Class, has_points: bool) -> Table {
        let widths = class.submissions().map(|(student, it)| student.title_of(it).width());
        Table { width: widths.fold("solution".len(), usize::max), has_points }
    }

    pub(super) fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        let heading = self.line(["solution", "verdict", "passed", "points", "first failure"]);
        writeln!(out, "{}", paint(HEADING, heading))
    }

    pub(super) fn write_row(&self, out: &mut impl Write, row: &Row) -> io::Result<()> {
        let verdict = row.verdict.map_or("not run".to_owned(), |verdict| paint_verdict(verdict, 7));
        let mut remarks = row.first_failure.clone();
        if row.stopped {
            remarks += " (stopped early)";
        }
        if !row.note.is_empty() {
            remarks += &format!("{}({})", if remarks.is_empty() { "" } else { " " }, row.note);
        }
        let points = row.points().map(|it| it.to_string()).unwrap_or_default();
        writeln!(out, "{}", self.line([&row.title, &verdict, &row.score(), &points, &remarks]))
    }

    fn line(&self, [name, verdict, passed, points, remarks]: [&str; 5]) -> String {
        // Korean letters take two columns each, so `{:width$}` would not line up.
        let pad = " ".repeat(self.width - name.width());
        let points = if self.has_points { format!("  {points:>7}") } else { String::new() };
        format!("{name}{pad}  {verdict}  {passed:>9}{points}  {remarks}").trim_end().to_owned()
    }
}
