//! `cargo run -p judge`: our own solver against a folder of cases.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use judge::cases::judge_own_solver;
use judge::command::{Exit, allow_closed_pipe, exit_code};
use judge::report;

/// Solve every .in/.out pair in a folder, in parallel, and show a diff for each failure
#[derive(Parser)]
#[command(version, after_help = "Exit code: 0 all passed, 1 a case failed, 2 no cases to judge.")]
struct Args {
    /// Folder of cases, searched with its subfolders; answers end in .out or .ans [default: testdata]
    dir: Option<PathBuf>,
    /// Judge only the cases whose name contains this text
    #[arg(short, long, value_name = "TEXT")]
    filter: Option<String>,
    /// Cases to solve at once [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// List the cases that pass too
    #[arg(short, long)]
    verbose: bool,
}

fn main() -> ExitCode {
    exit_code(run(Args::parse()))
}

fn run(args: Args) -> anyhow::Result<Exit> {
    let folder = args.dir.unwrap_or_else(testdata);
    let results = judge_own_solver(&folder, &args.filter.unwrap_or_default(), args.jobs)?;
    allow_closed_pipe(report::write_own(&mut anstream::stdout().lock(), &results, args.verbose))?;
    let (_, failed) = results.counts();
    Ok(Exit::fault_if(failed > 0))
}

/// `testdata` here, or else the workspace's, so that the command works from any of its folders.
fn testdata() -> PathBuf {
    let here = PathBuf::from("testdata");
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    workspace.map(|root| root.join(&here)).filter(|d| d.is_dir() && !here.exists()).unwrap_or(here)
}
