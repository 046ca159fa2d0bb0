//! `cargo xtask`: the jobs that only this workspace needs.

mod bench;
mod generate;
mod suite;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use snl_core::{Board, best_route, fewest_rolls, printed, reference_rolls};

/// Write boards and measure speed
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write random legal boards with their answers
    Gen(generate::Args),
    /// Rewrite the built-in suite, or check that it has not drifted
    Suite(suite::Args),
    /// Measure speed against baselines, side by side, in release mode
    Bench(bench::Args),
    /// Print the percentage of each family's boards that expose each known mistake
    Table(table::Args),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Gen(args) => generate::run(&args),
        Task::Suite(args) => suite::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Table(args) => table::run(&args),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}

/// The alias keeps the caller's directory, so default paths start here.
fn workspace_root() -> PathBuf {
    // Cargo's word at run time still holds if the checkout has moved since the build.
    let now = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let mut dir =
        now.filter(|dir| dir.ends_with("xtask")).unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    dir.pop();
    dir
}

/// The text of an `.out` file: the reference solver's answer, which the others must share.
fn answer(board: &Board) -> Result<String> {
    let rolls = reference_rolls(board);
    let agree = rolls == fewest_rolls(board) && rolls == best_route(board).ok().map(|r| r.rolls());
    ensure!(agree, "the solvers disagree on this board:\n{}", board.to_boj());
    Ok(format!("{}\n", printed(rolls)))
}
