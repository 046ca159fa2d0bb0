//! `snl test`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use judge::report::{self, Row};
use judge::{Cases, Exit, allow_closed_pipe};

use crate::diagnostic::note;
use crate::progress;
use crate::running::RunArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Source files or executables; several get one row each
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
    #[command(flatten)]
    run: RunArgs,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let cases = args.cases.as_deref().map_or_else(Cases::built_in, Cases::in_folder)?;
    cases.notes().iter().for_each(note);
    let (solutions, runner) = (args.run.solutions(&args.solutions), args.run.runner()?);
    let (mut worst, mut rows) = (Exit::Fine, Vec::new());

    for (index, solution) in solutions.iter().enumerate() {
        let bar = progress::bar(solution, cases.count());
        let tested = runner.test(solution, &cases, args.fail_fast, || bar.inc(1));
        drop(bar);
        // One missing compiler or stray file must not cost the rest of a class their results.
        worst = worst.max(
            tested.as_ref().map_or_else(Exit::unable, |tested| Exit::fault_if(tested.failed())),
        );
        if worst == Exit::Interrupted {
            return Ok(worst);
        }
        rows.push(tested.as_ref().map_or_else(|_| Row::not_judged(solution, &cases), Row::of));

        if args.json {
            let mut out = BufWriter::new(io::stdout());
            let written = match &tested {
                Ok(tested) => report::write_test_json(&mut out, tested),
                Err(error) => report::write_not_run_json(&mut out, solution, error),
            };
            if let Err(error) = written.and_then(|()| out.flush()) {
                allow_closed_pipe(Err(error))?;
                return Ok(if index + 1 == solutions.len() { worst } else { Exit::Unable });
            }
        } else if let (Ok(tested), 1, false) = (&tested, solutions.len(), args.csv) {
            allow_closed_pipe(report::write_test(&mut anstream::stdout(), tested))?;
        }
    }

    if args.csv {
        allow_closed_pipe(report::write_csv(&mut io::stdout(), &rows))?;
    } else if solutions.len() > 1 && !args.json {
        allow_closed_pipe(report::write_table(&mut anstream::stdout(), &rows))?;
    }
    Ok(worst)
}
