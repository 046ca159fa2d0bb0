//! `cargo xtask`: the jobs that only this workspace needs.

mod bench;
mod extremes;
mod generate;
mod suite;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use judge::command::Exit;

/// Write boards and measure speed
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write random legal boards with their answers
    Gen(generate::Args),
    /// Rewrite the built-in suite, or check that it has not drifted
    Suite(suite::Args),
    /// Search for the boards that a hunt tries after the suite, which takes minutes
    Extremes(extremes::Args),
    /// Measure speed against baselines, side by side, in release mode
    Bench(bench::Args),
    /// Print the percentage of each family's boards that expose each known mistake
    Table(table::Args),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Gen(args) => generate::run(&args),
        Task::Suite(args) => suite::run(&args),
        Task::Extremes(args) => extremes::run(&args),
        Task::Bench(args) => bench::run(&args),
        Task::Table(args) => table::run(&args),
    };
    let is_closed_pipe = |error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe;
    judge::command::exit_code(match result {
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(Exit::Fine),
        result => result,
    })
}

/// The alias keeps the caller's directory, so default paths start here.
fn workspace_root() -> PathBuf {
    // The path from build time is stale if the checkout has moved, so prefer the one set now.
    let now = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let mut dir =
        now.filter(|dir| dir.ends_with("xtask")).unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    dir.pop();
    dir
}
