//! `snl test`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use class::{Class, FreshBoards, Gradebook, Row, Student, Submission};
use judge::cases::{Cases, Tested};
use judge::command::{Exit, allow_closed_pipe};
use judge::run::{Certainty, Runner};

use crate::diagnostic::{note, warn};
use crate::pages::Report;
use crate::running::{RunArgs, check_confinement, note_problem, random_seed};
use crate::{progress, report};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Source files or executables, or a class: a course site's download, or a folder or zip with a
    /// subfolder or file for each student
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
    /// The course site's export of its gradebook, to be filled in as the report's gradebook.csv
    #[arg(long, value_name = "FILE", requires = "report")]
    gradebook: Option<PathBuf>,
    /// The column to fill [default: the export's only assignment]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// What passing every case is worth [default: what the export says]
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = parse_points)]
    points: Option<f64>,
    /// Put a fix on each student's page, as well as the line
    #[arg(long, requires = "report")]
    fix: bool,
    /// Replace an earlier report
    #[arg(long, requires = "report")]
    force: bool,
    #[command(flatten)]
    run: RunArgs,
}

fn parse_points(text: &str) -> Result<f64> {
    let points: f64 = text.parse()?;
    ensure!((0.01..=1e6).contains(&points), "it must be from 0.01 to 1000000");
    Ok(points)
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let cases = args.cases.as_deref().map_or_else(Cases::built_in, Cases::in_folder)?;
    let read = |path| Gradebook::read(path, args.column.as_deref(), args.points);
    let gradebook = args.gradebook.as_deref().map(read).transpose()?;
    gradebook.iter().flat_map(|it| &it.warning).for_each(warn);
    // The runner comes first, so that Ctrl-C also clears away what is being unpacked.
    let private =
        args.solutions.iter().chain(&args.cases).chain(&args.gradebook).chain(&args.report);
    let (runner, given) =
        (args.run.runner(private.cloned().collect())?, args.run.solutions(&args.solutions));
    let is_class = given.len() > 1 || args.solutions.iter().any(|path| Class::is_at(path));
    check_confinement(&runner, &given, is_class)?;
    let fresh = is_class.then(|| FreshBoards::after(&cases, random_seed(1 << 40))).flatten();
    let seed = fresh.as_ref().map(|fresh| fresh.seed);
    let class = Class::of(&given, args.report.as_deref())?;
    let start_report =
        |folder| Report::start(folder, &class, gradebook, fresh.as_ref(), args.fix, args.force);
    let pages = args.report.as_deref().map(start_report).transpose()?;
    cases.note.iter().chain(&class.notes).for_each(note);
    cases.warnings().iter().for_each(warn);

    let submissions = Vec::from_iter(class.submissions());
    let solutions = Vec::from_iter(submissions.iter().filter_map(|(_, it)| it.solution.clone()));
    args.run.note_if_not_sanitized(&solutions);
    let mut judging = Judging {
        args,
        cases: &cases,
        runner: &runner,
        is_alone: matches!(&class.students[..], [only] if !only.is_from_folder),
        pages,
        worst: Exit::Fine,
        rows: BTreeMap::new(),
        json: BTreeMap::new(),
        printed: 0,
    };
    let bar = progress::bar(&given[0], solutions.len() * cases.count());
    if given.len() > 1 {
        bar.set_message("");
    }
    for (place, tested) in
        class.judge(&runner, &cases, fresh.as_ref(), args.fail_fast, || bar.inc(1))
    {
        let is_read = bar.suspend(|| judging.take(place, submissions[place], &tested))?;
        if judging.worst == Exit::Interrupted {
            return Ok(Exit::Interrupted);
        }
        // A report is still wanted when nobody reads the rest.
        if !is_read && judging.pages.is_none() && judging.rows.len() < submissions.len() {
            return Ok(Exit::Unable);
        }
    }
    drop(bar);
    judging.finish(seed)
}

/// The results so far, by each submission's place in the class. A slow program's comes late.
struct Judging<'a> {
    args: &'a Args,
    cases: &'a Cases,
    runner: &'a Runner,
    is_alone: bool,
    pages: Option<Report<'a>>,
    worst: Exit,
    rows: BTreeMap<usize, Row>,
    /// The lines that wait for an earlier submission's.
    json: BTreeMap<usize, Vec<u8>>,
    printed: usize,
}

impl<'a> Judging<'a> {
    /// Says whether anyone still reads the output.
    fn take(
        &mut self,
        place: usize,
        (student, submission): (&Student, &'a Submission),
        tested: &Result<Tested<'_>>,
    ) -> Result<bool> {
        // One missing compiler or stray file must not cost the rest of a class their results.
        self.worst = self.worst.max(match tested {
            Ok(tested) => {
                note_problem(&submission.name, tested.problem, tested.preparation.certainty);
                tested.preparation.notes.iter().for_each(note);
                Exit::fault_if(tested.failed())
            }
            Err(_) if submission.solution.is_none() => Exit::Fault,
            Err(error) => Exit::unable(error),
        });
        let row = Row::of_submission(student, submission, tested.as_ref().ok(), self.cases);
        if let Some(pages) = self.pages.as_mut().filter(|_| self.worst != Exit::Interrupted) {
            self.worst = self.worst.max(pages.add(self.runner, place, submission, &row, tested));
        }
        self.rows.insert(place, row);
        if self.worst == Exit::Interrupted {
            return Ok(true);
        }

        if self.args.json {
            let lines = self.json.entry(place).or_default();
            report::write_submission_json(
                lines,
                student,
                submission,
                &self.rows[&place],
                tested.as_ref(),
            )?;
            return self.print_json();
        }
        if let (Ok(tested), true, false) = (tested, self.is_alone, self.args.csv) {
            allow_closed_pipe(report::write_test(&mut anstream::stdout(), tested))?;
            if tested.failed() && tested.preparation.certainty == Certainty::Assumed {
                note(
                    "this assumes BOJ; otherwise add `--problem leetcode` or `--problem hackerrank`",
                );
            }
        }
        Ok(true)
    }

    fn print_json(&mut self) -> Result<bool> {
        while let Some(lines) = self.json.remove(&self.printed) {
            self.printed += 1;
            if let Err(error) = io::stdout().write_all(&lines) {
                return allow_closed_pipe(Err(error)).map(|()| false);
            }
        }
        Ok(true)
    }

    fn finish(self, seed: Option<u64>) -> Result<Exit> {
        let mut rows = Vec::from_iter(self.rows.into_values());
        Row::flag_other_problems(&mut rows, self.cases);
        if self.args.csv {
            allow_closed_pipe(report::write_csv(&mut io::stdout(), &rows))?;
        } else if !self.is_alone && !self.args.json {
            allow_closed_pipe(report::write_table(&mut anstream::stdout(), &rows))?;
        }
        let wrong =
            Vec::from_iter(rows.iter().filter(|it| it.fails_fresh_board).map(|it| &*it.solution));
        if let Some(seed) = seed.filter(|_| !wrong.is_empty()) {
            warn(format_args!(
                "passed every case but failed a fresh board, which `snl hunt --seed {seed}` finds again: {}",
                wrong.join(", ")
            ));
        }
        self.pages.map(|pages| pages.save(&rows)).transpose()?;
        Ok(self.worst)
    }
}
