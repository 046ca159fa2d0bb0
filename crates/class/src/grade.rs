//! What each program scored, and which of a student's scores counts.

use judge::cases::{Cases, Tested};
use judge::run::{Certainty, Verdict};
use judge::text::visible;
use snl_core::Problem;

use crate::{Student, Submission};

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
    pub first_failure: String,
    pub millis: u128,
    pub peak_bytes: u64,
    /// Some cases were left out, so the true score may be higher.
    pub stopped: bool,
    /// It passes the cases, and is still wrong.
    pub fails_fresh_board: bool,
    /// Only for a row that comes from a class folder.
    pub student: Option<String>,
    pub file: String,
    /// Its flags, or why there is no program. Safe to print.
    pub note: String,
    /// The name and the id, for a row that comes from a course site's download.
    pub identity: Option<[String; 2]>,
    /// The problem that the program is known to be written for.
    problem: Option<Problem>,
}

impl Row {
    /// Sums up a solution's results.
    pub fn of(tested: &Tested<'_>) -> Row {
        let outcomes = || tested.runs().map(|(_, outcome)| outcome);
        let first_failure = tested.failures().next().map(|(case, _)| visible(&case.name));
        let is_known =
            tested.preparation.certainty != Certainty::Assumed && tested.compile_error().is_none();
        Row {
            solution: tested.solution.clone(),
            verdict: Some(tested.verdict()),
            passed: outcomes().filter(|outcome| !outcome.verdict.is_failure()).count(),
            cases: tested.cases.len(),
            first_failure: first_failure.unwrap_or_default(),
            millis: outcomes().map(|outcome| outcome.time.as_millis()).max().unwrap_or(0),
            peak_bytes: outcomes().map(|outcome| outcome.peak_bytes).max().unwrap_or(0),
            stopped: (1..tested.cases.len()).contains(&outcomes().count()),
            problem: is_known.then_some(tested.problem),
            ..Row::default()
        }
    }

    /// For a member of a class. `tested` is `None` if nothing could be run.
    pub fn of_submission(
        student: &Student,
        submission: &Submission,
        tested: Option<&Tested<'_>>,
        cases: &Cases,
    ) -> Row {
        let is_refused =
            tested.is_some_and(|it| it.failures().any(|(_, run)| run.refusal.is_some()));
        let fresh = tested.and_then(|it| it.fresh_failure.as_ref());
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

    pub(crate) fn share(&self) -> f64 {
        self.passed as f64 / self.cases.max(1) as f64
    }

    /// `79/100`, or `14+/100` if it was stopped early.
    pub fn score(&self) -> String {
        format!("{}{}/{}", self.passed, if self.stopped { "+" } else { "" }, self.cases)
    }
}

/// The program that counts, unless something that was not judged to its end might beat it.
pub(crate) fn final_best<'a>(student: &Student, rows: &'a [Row]) -> Result<&'a Row, String> {
    let is_final = |row: &&Row| row.verdict.is_some() && !row.stopped;
    let best = rows.iter().rev().filter(is_final).max_by(|a, b| a.share().total_cmp(&b.share()));
    match (best, rows.iter().find(|row| !is_final(row))) {
        (Some(best), _) if best.passed == best.cases => Ok(best),
        (_, Some(open)) if open.file.is_empty() => Err(open.note.clone()),
        (_, Some(open)) if open.stopped => {
            Err(format!("{} was stopped early, at {}", open.file, open.score()))
        }
        (_, Some(open)) => Err(format!("{} could not be run", open.file)),
        (Some(best), None) if !student.has_unread_work => Ok(best),
        _ => Err("some of what they handed in could not be read".to_owned()),
    }
}
