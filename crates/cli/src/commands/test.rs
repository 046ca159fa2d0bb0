//! `snl test`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use judge::report::{self, Row};
use judge::text::visible_path;
use judge::{Cases, Class, Exit, Solution, Student, Submission, Tested, allow_closed_pipe};
use serde_json::{Map, Value};

use crate::diagnostic::note;
use crate::progress;
use crate::report::Report;
use crate::running::RunArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Source files or executables, or a class: a folder with a subfolder or file for each student
    #[arg(value_name = "SOLUTION")]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    solutions: Vec<PathBuf>,
    /// A folder of .in/.out pairs [default: the built-in suite]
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
    let (class, runner) = (find_class(args)?, args.run.runner()?);
    let start_report = |folder| Report::start(folder, &class, args.force);
    let mut pages = args.report.as_deref().map(start_report).transpose()?;
    cases.notes().iter().chain(class.notes()).for_each(note);

    let submissions = Vec::from_iter(class.students.iter().flat_map(|student| {
        student.submissions.iter().map(move |submission| (student, submission))
    }));
    let is_alone = matches!(&class.students[..], [only] if !only.is_from_folder);
    let (mut worst, mut rows) = (Exit::Fine, Vec::new());

    for (index, &(student, submission)) in submissions.iter().enumerate() {
        let tested = match &submission.solution {
            Some(solution) => {
                let bar = progress::bar(solution, cases.count());
                runner.test(solution, &cases, args.fail_fast, || bar.inc(1))
            }
            None => Err(anyhow!(submission.note.clone().unwrap_or_default())),
        };
        // One missing compiler or stray file must not cost the rest of a class their results.
        worst = worst.max(match &tested {
            Ok(tested) => Exit::fault_if(tested.failed()),
            Err(_) if submission.solution.is_none() => Exit::Fault,
            Err(error) => Exit::unable(error),
        });
        let row = Row::of_submission(student, submission, tested.as_ref().ok(), &cases);
        if let Some(pages) = pages.as_mut().filter(|_| worst != Exit::Interrupted) {
            worst = worst.max(pages.add(&runner, submission, &row, &tested));
        }
        if worst == Exit::Interrupted {
            return Ok(worst);
        }
        rows.push(row);

        if args.json {
            if let Err(error) = io::stdout().write_all(&json(student, submission, tested)?) {
                allow_closed_pipe(Err(error))?;
                // A report is still wanted when nobody reads the rest.
                if pages.is_none() && index + 1 < submissions.len() {
                    return Ok(Exit::Unable);
                }
            }
        } else if let (Ok(tested), true, false) = (&tested, is_alone, args.csv) {
            allow_closed_pipe(report::write_test(&mut anstream::stdout(), tested))?;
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

fn find_class(args: &Args) -> Result<Class> {
    let report = args.report.as_deref();
    if !args.solutions.iter().any(|path| path.is_dir()) {
        return Class::of(&args.run.solutions(&args.solutions), report);
    }
    // `RunArgs::solutions` would say that `--sanitize` does nothing for a folder.
    Class::of(&Vec::from_iter(args.solutions.iter().cloned().map(Solution::File)), report)
}

/// The records of one row. Those from a class folder have the same three extras as the CSV.
fn json(student: &Student, submission: &Submission, tested: Result<Tested<'_>>) -> Result<Vec<u8>> {
    let mut records = Vec::new();
    match tested {
        Ok(mut tested) => {
            tested.solution.clone_from(&submission.name);
            report::write_test_json(&mut records, &tested)?;
        }
        Err(error) => {
            let named = Solution::File(submission.name.clone().into());
            report::write_not_run_json(&mut records, &named, &error)?;
        }
    }
    if !student.is_from_folder {
        return Ok(records);
    }
    let mut extended = Vec::new();
    for line in str::from_utf8(&records)?.lines() {
        let mut record: Map<String, Value> = serde_json::from_str(line)?;
        let file = submission.solution.as_ref().map(|_| &*submission.file);
        record.insert("student".into(), student.name.clone().into());
        record.insert("file".into(), file.into());
        record.insert("note".into(), submission.note.clone().into());
        writeln!(extended, "{}", Value::Object(record))?;
    }
    Ok(extended)
}
