//! `snl test`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use class::{Class, FreshBoards, Gradebook, Judging, Progress, Row};
use judge::cases::Cases;
use judge::command::Exit;
use judge::run::Certainty;

use crate::diagnostic::{note, warn};
use crate::pages::Report;
use crate::progress;
use crate::report::{Format, Rows};
use crate::running::{RunArgs, check_confinement, note_problem, random_seed};

/// For each program, as in `snl hunt --fix`.
const FIX_TIME: Duration = Duration::from_secs(30);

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
    /// Judge the answer alone, among prompts and labels
    #[arg(long)]
    lenient: bool,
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
    let cases = &args.cases.as_deref().map_or_else(Cases::built_in, Cases::in_folder)?;
    // The runner comes first, so that Ctrl-C also clears away what is being unpacked.
    let private =
        args.solutions.iter().chain(&args.cases).chain(&args.gradebook).chain(&args.report);
    let (runner, given) =
        (&args.run.runner(private.cloned().collect())?, args.run.solutions(&args.solutions));
    let is_class = given.len() > 1 || args.solutions.iter().any(|path| Class::is_at(path));
    check_confinement(runner, &given, is_class)?;
    let fresh = is_class.then(|| FreshBoards::after(cases, random_seed(1 << 40))).flatten();
    let seed = fresh.as_ref().map(|fresh| fresh.seed);
    let mut class = Class::of(&given, args.report.as_deref())?;
    let read =
        |path| Gradebook::read(path, args.column.as_deref(), args.points, &mut class.students);
    let gradebook = args.gradebook.as_deref().map(read).transpose()?;
    gradebook.iter().flat_map(|it| &it.warning).for_each(warn);
    let start_report = |folder| Report::start(folder, &class, gradebook, seed, args.force);
    let mut pages = args.report.as_deref().map(start_report).transpose()?;
    cases.note.iter().chain(&class.notes).for_each(note);
    cases.warnings().iter().for_each(warn);

    let submissions = Vec::from_iter(class.submissions());
    let solutions = Vec::from_iter(submissions.iter().filter_map(|(_, it)| it.solution.clone()));
    args.run.note_if_not_sanitized(&solutions);
    let format = match &class.students[..] {
        _ if args.json => Format::Json,
        _ if args.csv => Format::Csv,
        [only] if !only.is_from_folder => Format::Alone,
        _ => Format::Table,
    };
    let (mut rows, mut worst) =
        (Rows::new(format, &class, cases, args.gradebook.is_some()), Exit::Fine);
    let bar = progress::of_cases(solutions.len() * cases.count());
    let mut take = |place: usize, progress| {
        let Progress::Done(tested, hunted) = progress else {
            return rows.put_off(place).map(|()| ControlFlow::Continue(()));
        };
        let (student, submission) = submissions[place];
        // One missing compiler or stray file must not cost the rest of a class their results.
        worst = worst.max(match &*tested {
            Ok(tested) => {
                note_problem(&submission.name, tested.problem, tested.preparation.certainty);
                tested.preparation.notes.iter().for_each(note);
                if !is_class {
                    tested.preparation.site_notes.iter().for_each(note);
                }
                Exit::fault_if(tested.failed())
            }
            Err(_) if submission.solution.is_none() => Exit::Fault,
            Err(error) => Exit::unable(error),
        });
        let hunted = hunted.unwrap_or_else(|error| {
            worst = worst.max(Exit::unable(&error));
            None
        });
        if worst == Exit::Interrupted {
            return Ok(ControlFlow::Break(()));
        }
        let row = Row::of_submission(student, submission, &tested, cases);
        if let Some(pages) = &mut pages {
            pages.add(place, submission, &row, &tested, hunted);
        }
        rows.add(place, (student, submission), row, &tested)?;
        let is_in_doubt =
            tested.is_ok_and(|it| it.failed() && it.preparation.certainty == Certainty::Assumed);
        if is_in_doubt && format == Format::Alone {
            note("this assumes BOJ; otherwise add `--problem leetcode` or `--problem hackerrank`");
        }
        // A report is still wanted when nobody reads the rest.
        let is_wanted = pages.is_some() || !rows.are_in_vain();
        Ok(if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    };
    let judging = Judging {
        runner,
        cases,
        fresh: fresh.as_ref(),
        fail_fast: args.fail_fast,
        is_lenient: args.lenient,
        explains: args.report.is_some(),
        fix: args.fix.then_some(FIX_TIME),
    };
    let ended = judging.run(&class, || bar.inc(1), |place, it| bar.suspend(|| take(place, it)))?;
    drop(bar);
    if ended.is_break() {
        return Ok(worst.max(Exit::Unable));
    }

    let (rows, twins) = (rows.finish()?, class.twins());
    let wrong = Vec::from_iter(rows.iter().filter(|it| it.fails_fresh_board).map(|it| &*it.title));
    if let Some(seed) = seed.filter(|_| !wrong.is_empty()) {
        warn(format_args!(
            "passed every case but failed a fresh board, which `snl hunt --seed {seed}` finds again: {}",
            wrong.join(", ")
        ));
    }
    for places in &twins {
        let names = Vec::from_iter(places.iter().map(|&it| class.students[it].title()));
        note(format_args!("identical programs were handed in by {}", names.join("; ")));
    }
    pages.map(|pages| pages.save(&rows, &twins)).transpose()?;
    Ok(worst)
}
