//! What each program scored, and which of a student's scores counts.

use judge::cases::{Cases, PATIENCE, Tested};
use judge::language::Lacking;
use judge::run::{Certainty, Verdict};
use judge::text::visible;
use snl_core::Problem;

use crate::{Student, Submission};

/// A solution's line in a table.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The name of the row, safe to print.
    pub solution: String,
    /// The same, with the export's name for the student.
    pub title: String,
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
    /// How many it would pass if its answers were judged alone, if that is more.
    pub lenient: Option<usize>,
    /// The student's name in the export, and what passing every case is worth there.
    pub listing: Option<(String, f64)>,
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
        let passed = outcomes().filter(|outcome| !outcome.verdict.is_failure()).count();
        let lenient = tested
            .lenience
            .map(|it| tested.runs().filter(|(case, run)| it.passes(case, run)).count());
        let is_refused = tested.failures().any(|(_, run)| run.refusal.is_some());
        let flags = [
            is_refused.then(|| "it tried to reach outside its folder, and was refused".to_owned()),
            tested.fresh_failure.as_ref().map(|(_, run)| {
                format!("passes the cases, but gets {} on a fresh board", run.verdict)
            }),
            tested.start_up.map(|_| {
                format!("after {PATIENCE} cases ran out of time or memory, the rest had a tenth of the time limit")
            }),
            lenient.map(|count| match count > passed {
                true => format!(
                    "it prints more than the answer, or waits for Enter; with `--lenient` it passes {count} of {}",
                    outcomes().count()
                ),
                false => "only its answer was judged, and not the text around it".to_owned(),
            }),
        ];
        Row {
            solution: tested.solution.clone(),
            verdict: Some(tested.verdict()),
            passed,
            lenient: lenient.filter(|&count| count > passed),
            fails_fresh_board: tested.fresh_failure.is_some(),
            note: Vec::from_iter(flags.into_iter().flatten()).join("; "),
            cases: tested.cases.len(),
            first_failure: first_failure.unwrap_or_default(),
            millis: outcomes().map(|outcome| outcome.time.as_millis()).max().unwrap_or(0),
            peak_bytes: outcomes().map(|outcome| outcome.peak_bytes).max().unwrap_or(0),
            stopped: (1..tested.cases.len()).contains(&outcomes().count()),
            problem: is_known.then_some(tested.problem),
            ..Row::default()
        }
    }

    /// For a member of a class.
    pub fn of_submission(
        student: &Student,
        submission: &Submission,
        tested: &anyhow::Result<Tested<'_>>,
        cases: &Cases,
    ) -> Row {
        let own = tested.as_ref().map_or_else(
            |error| {
                let note = error.downcast_ref().map(Lacking::to_string).unwrap_or_default();
                Row { cases: cases.count(), note, ..Row::default() }
            },
            Row::of,
        );
        let notes = submission.note.iter().chain([&own.note]).filter(|it| !it.is_empty());
        Row {
            solution: submission.name.clone(),
            title: student.title_of(submission),
            listing: student.listing.as_ref().map(|it| (student.title().to_owned(), it.points)),
            student: student.is_from_folder.then(|| student.name.clone()),
            file: submission.file.clone(),
            note: Vec::from_iter(notes.map(String::as_str)).join("; "),
            identity: student.identity.as_ref().map(|it| [it.name.clone(), it.id.clone()]),
            ..own
        }
    }

    /// The problem that most of a class solves, once the rows that are `to_come` cannot change it.
    pub fn usual_problem<'a>(
        rows: impl Iterator<Item = &'a Row> + Clone,
        to_come: usize,
        cases: &Cases,
    ) -> Option<Problem> {
        let votes = |problem: Problem, more: usize| {
            let count = rows.clone().filter(|row| row.students_problem() == Some(problem)).count();
            (count + more, problem == cases.problem().unwrap_or_default(), problem as usize)
        };
        let all = Problem::ALL.iter().copied();
        all.clone().find(|&it| {
            all.clone().all(|other| other == it || votes(other, to_come) < votes(it, 0))
        })
    }

    fn students_problem(&self) -> Option<Problem> {
        self.student.as_ref().and(self.problem)
    }

    /// Says so if it is for another problem than the class's.
    pub fn other_problem(&self, usual: Problem) -> Option<String> {
        let own = self.students_problem().filter(|own| *own != usual)?;
        Some(format!("judged as {own}, while the class solves {usual}"))
    }

    /// The same row, with that in its note.
    pub fn among(&self, usual: Problem) -> Row {
        let notes = Some(self.note.clone()).filter(|it| !it.is_empty()).into_iter();
        Row {
            note: Vec::from_iter(notes.chain(self.other_problem(usual))).join("; "),
            ..self.clone()
        }
    }

    /// What it earns in the gradebook, if that is known.
    pub fn points(&self) -> Option<f64> {
        let (_, most) =
            self.listing.as_ref().filter(|_| self.verdict.is_some() && !self.stopped)?;
        Some(self.points_for(self.passed, *most))
    }

    /// To two decimals.
    pub(crate) fn points_for(&self, passed: usize, most: f64) -> f64 {
        (passed as f64 / self.cases.max(1) as f64 * most * 100.0).round() / 100.0
    }

    fn share(&self) -> f64 {
        self.passed as f64 / self.cases.max(1) as f64
    }

    /// `79/100`, or `14+/100` if it was stopped early.
    pub fn score(&self) -> String {
        format!("{}{}/{}", self.passed, if self.stopped { "+" } else { "" }, self.cases)
    }
}

/// The program that counts, unless something that was not judged to its end might beat it.
pub(crate) fn final_best<'a>(student: &Student, rows: &'a [Row]) -> Result<&'a Row, String> {
    student.doubt.clone().map_or(Ok(()), Err)?;
    let is_final = |row: &&Row| row.verdict.is_some() && !row.stopped;
    let best = rows.iter().rev().filter(is_final).max_by(|a, b| a.share().total_cmp(&b.share()));
    match (best, rows.iter().find(|row| !is_final(row))) {
        (Some(best), _) if best.passed == best.cases => Ok(best),
        (_, Some(open)) if open.file.is_empty() => Err(open.note.clone()),
        (_, Some(open)) if open.stopped => {
            Err(format!("{} was stopped early, at {}", open.file, open.score()))
        }
        (_, Some(open)) if !open.note.is_empty() => {
            Err(format!("{} could not be run ({})", open.file, open.note))
        }
        (_, Some(open)) => Err(format!("{} could not be run", open.file)),
        (Some(best), None) if !student.has_unread_work => Ok(best),
        _ => Err("some of what they handed in could not be read".to_owned()),
    }
}
