//! `snl test`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use judge::report::{self, Row};
use judge::text::visible_path;
use judge::{Cases, Certainty, Class, Exit, Runner, Submission, Tested, allow_closed_pipe};

use crate::diagnostic::{note, warn};
use crate::pages::Report;
use crate::progress;
use crate::running::{RunArgs, note_problem};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Source files or executables, or a class: a folder with a subfolder or file for each student
    #[arg(value_name = "SOLUTION")]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solutions: Vec<PathBuf>,
    /// A folder of .in/.out pairs, or one case [default: the built-in suite]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Stop judging a solution at its first failure
    #[arg(long)]
    fail_fast: bool,
    /// Print one JSON object per solution and case
    #[arg(long)]
    json: bool,
    /// Print one CSV record per solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a page for the class, a page to hand back to each student, and grades.csv
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Replace an earlier report
    #[arg(long, requires = "report")]
    force: bool,
    #[command(flatten)]
    run: RunArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let cases = args.cases.as_deref().map_or_else(Cases::built_in, Cases::in_folder)?;
    let (class, runner) = (
        Class::of(&args.run.solutions(&args.solutions), args.report.as_deref())?,
        args.run.runner()?,
    );
    let start_report = |folder| Report::start(folder, &class, args.force);
    let pages = args.report.as_deref().map(start_report).transpose()?;
    cases.notes().iter().chain(class.notes()).for_each(note);
    cases.warnings().iter().for_each(warn);

    let submissions = class.students.iter().flat_map(|student| &student.submissions);
    let solutions =
        Vec::from_iter(submissions.filter_map(|submission| submission.solution.clone()));
    args.run.note_if_not_sanitized(&solutions);
    let judging = Judging {
        args,
        cases: &cases,
        class: &class,
        runner: &runner,
        bar: Mutex::new(ProgressBar::hidden()),
    };
    let progress = || judging.bar.lock().iter().for_each(|bar| bar.inc(1));
    runner.test_each(&solutions, &cases, args.fail_fast, progress, |results| {
        judging.report(results, pages)
    })
}

struct Judging<'a> {
    args: &'a Args,
    cases: &'a Cases,
    class: &'a Class,
    runner: &'a Runner,
    /// That of the solution now being judged.
    bar: Mutex<ProgressBar>,
}

impl<'a> Judging<'a> {
    fn report(
        &self,
        results: &mut dyn Iterator<Item = Result<Tested<'_>>>,
        mut pages: Option<Report<'a>>,
    ) -> Result<Exit> {
        let Judging { args, cases, class, runner, .. } = *self;
        let submissions = Vec::from_iter(class.students.iter().flat_map(|student| {
            student.submissions.iter().map(move |submission| (student, submission))
        }));
        let is_alone = matches!(&class.students[..], [only] if !only.is_from_folder);
        let (mut worst, mut rows) = (Exit::Fine, Vec::new());

        for (index, &(student, submission)) in submissions.iter().enumerate() {
            let tested = self.next(submission, results);
            // One missing compiler or stray file must not cost the rest of a class their results.
            worst = worst.max(match &tested {
                Ok(tested) => Exit::fault_if(tested.failed()),
                Err(_) if submission.solution.is_none() => Exit::Fault,
                Err(error) => Exit::unable(error),
            });
            let row = Row::of_submission(student, submission, tested.as_ref().ok(), cases);
            if let Some(pages) = pages.as_mut().filter(|_| worst != Exit::Interrupted) {
                worst = worst.max(pages.add(runner, submission, &row, &tested));
            }
            if worst == Exit::Interrupted {
                return Ok(worst);
            }
            rows.push(row);

            if args.json {
                let mut out = BufWriter::new(io::stdout());
                let written =
                    report::write_submission_json(&mut out, student, submission, tested.as_ref());
                if let Err(error) = written.and_then(|()| out.flush()) {
                    allow_closed_pipe(Err(error))?;
                    // A report is still wanted when nobody reads the rest.
                    if pages.is_none() && index + 1 < submissions.len() {
                        return Ok(Exit::Unable);
                    }
                }
            } else if let (Ok(tested), true, false) = (&tested, is_alone, args.csv) {
                allow_closed_pipe(report::write_test(&mut anstream::stdout(), tested))?;
                if tested.failed() && tested.certainty == Certainty::Assumed {
                    note(
                        "this assumes BOJ; otherwise add `--problem leetcode` or `--problem hackerrank`",
                    );
                }
            }
        }

        if args.csv {
            allow_closed_pipe(report::write_csv(&mut io::stdout(), &rows))?;
        } else if !is_alone && !args.json {
            allow_closed_pipe(report::write_table(&mut anstream::stdout(), &rows))?;
        }
        if let Some(pages) = pages {
            note(format_args!("wrote the report; open {}", visible_path(&pages.save()?)));
        }
        Ok(worst)
    }

    /// The result for a submission, which is the next one if it has a program.
    fn next<'t>(
        &self,
        submission: &Submission,
        results: &mut dyn Iterator<Item = Result<Tested<'t>>>,
    ) -> Result<Tested<'t>> {
        let solution =
            submission.solution.as_ref().context(submission.note.clone().unwrap_or_default())?;
        let show =
            |new: ProgressBar| self.bar.lock().iter_mut().for_each(|bar| **bar = new.clone());
        show(progress::bar(solution, self.cases.count()));
        let tested = results.next();
        show(ProgressBar::hidden());
        let tested = tested.context("the solution was not built")??;
        note_problem(&submission.name, tested.problem, tested.certainty);
        tested.notes.iter().for_each(note);
        Ok(tested)
    }
}
