//! The reports of `snl test`, for people.

use std::collections::BTreeMap;
use std::io::{self, Write};

use snl_core::Problem;
use unicode_width::UnicodeWidthStr;

use super::blocks::{write_compile_error, write_diff, write_input, write_output, write_stderr};
use super::style::{HEADING, paint, paint_verdict};
use crate::cases::{Cases, Tested};
use crate::class::{Student, Submission};
use crate::run::{Certainty, Solution, Verdict};
use crate::text::{counted, mebibytes, visible};

const FAILURES_IN_FULL: usize = 3;

/// One solution: its first few failures in full, then counts by verdict, time and memory.
pub fn write_test(out: &mut impl Write, tested: &Tested<'_>) -> io::Result<()> {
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
    write!(out, "{} passed, {failed} failed", row.passed)?;
    match row.cases - row.passed - failed {
        0 => writeln!(out),
        skipped => writeln!(out, ", {skipped} skipped"),
    }
}

/// A solution's line in a table.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The name of the row, safe to print.
    pub solution: String,
    /// `None` if it could not be judged.
    pub verdict: Option<Verdict>,
    /// How many cases it passed.
    pub passed: usize,
    /// How many there are, run or not.
    pub cases: usize,
    pub(super) first_failure: String,
    pub(super) millis: u128,
    pub(super) peak_bytes: u64,
    /// Some cases were left out, so the true score may be higher.
    pub stopped: bool,
    /// It passes the cases, and is still wrong.
    pub fails_fresh_board: bool,
    /// Only for a row that comes from a class folder.
    pub(super) student: Option<String>,
    pub(super) file: String,
    /// Its flags, or why there is no program. Safe to print.
    pub note: String,
    /// The name and the id, for a row that comes from a course site's download.
    pub(super) identity: Option<[String; 2]>,
    /// The problem that the program is known to be written for.
    problem: Option<Problem>,
}

impl Row {
    /// Sums up a solution's results.
    pub fn of(tested: &Tested<'_>) -> Row {
        let outcomes = || tested.runs().map(|(_, outcome)| outcome);
        let first_failure = tested.failures().next().map(|(case, _)| visible(&case.name));
        Row {
            solution: tested.solution.clone(),
            verdict: Some(tested.verdict()),
            passed: outcomes().filter(|outcome| !outcome.verdict.is_failure()).count(),
            cases: tested.cases.len(),
            first_failure: first_failure.unwrap_or_default(),
            millis: outcomes().map(|outcome| outcome.time.as_millis()).max().unwrap_or(0),
            peak_bytes: outcomes().map(|outcome| outcome.peak_bytes).max().unwrap_or(0),
            stopped: (1..tested.cases.len()).contains(&outcomes().count()),
            problem: (tested.certainty != Certainty::Assumed && tested.compile_error().is_none())
                .then_some(tested.problem),
            ..Row::default()
        }
    }

    /// For a solution that could not be run at all, so that it is not missed in the table.
    pub fn not_judged(solution: &Solution, cases: &Cases) -> Row {
        Row { solution: solution.name(), cases: cases.count(), ..Row::default() }
    }

    /// For a member of a [`Class`](crate::Class). `tested` is `None` if nothing could be run.
    pub fn of_submission(
        student: &Student,
        submission: &Submission,
        tested: Option<&Tested<'_>>,
        cases: &Cases,
    ) -> Row {
        let is_refused =
            tested.is_some_and(|it| it.failures().any(|(_, run)| run.refusal.is_some()));
        let fresh = tested.and_then(Tested::fresh_failure);
        let flags = [
            submission.note.clone(),
            is_refused.then(|| "it tried to reach outside its folder, and was refused".to_owned()),
            fresh.map(|(_, run)| {
                format!("passes the cases, but gets {} on a fresh board", run.verdict)
            }),
        ];
        Row {
            fails_fresh_board: fresh.is_some(),
            solution: submission.name.clone(),
            cases: tested.map_or(cases.count(), |tested| tested.cases.len()),
            student: student.is_from_folder.then(|| student.name.clone()),
            file: submission.file.clone(),
            note: Vec::from_iter(flags.into_iter().flatten()).join("; "),
            identity: student.identity.as_ref().map(|it| [it.name.clone(), it.id.clone()]),
            ..tested.map_or_else(Row::default, Row::of)
        }
    }

    /// Adds to the note of each student whose program is for another problem than most of the class's.
    pub fn flag_other_problems(rows: &mut [Row], cases: &Cases) {
        let of_student = |row: &Row| row.student.as_ref().and(row.problem);
        let votes = |problem: &Problem| {
            let count = rows.iter().filter(|row| of_student(row) == Some(*problem)).count();
            (count, *problem == cases.problem().unwrap_or_default())
        };
        let usual = Problem::ALL.iter().copied().max_by_key(votes).unwrap_or_default();
        for row in rows {
            if let Some(own) = of_student(row).filter(|own| *own != usual) {
                let separator = if row.note.is_empty() { "" } else { "; " };
                row.note += &format!("{separator}judged as {own}, while the class solves {usual}");
            }
        }
    }

    /// `79/100`, or `14+/100` if it was stopped early.
    pub fn score(&self) -> String {
        format!("{}{}/{}", self.passed, if self.stopped { "+" } else { "" }, self.cases)
    }
}

/// Several solutions, one row each.
pub fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    // Korean letters take two columns each, so `{:width$}` would not line up.
    let width = rows.iter().map(|row| row.solution.width()).fold("solution".len(), usize::max);
    let pad = |text: &str| format!("{text}{}", " ".repeat(width - text.width()));
    let heading = format!("{}  verdict  {:>9}  first failure", pad("solution"), "passed");
    writeln!(out, "{}", paint(HEADING, heading))?;
    for row in rows {
        let verdict = row.verdict.map_or("not run".to_owned(), |verdict| paint_verdict(verdict, 7));
        let mut remarks = row.first_failure.clone();
        if row.stopped {
            remarks += " (stopped early)";
        }
        if !row.note.is_empty() {
            remarks += &format!("{}({})", if remarks.is_empty() { "" } else { " " }, row.note);
        }
        let line = format!("{}  {verdict}  {:>9}  {remarks}", pad(&row.solution), row.score());
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
