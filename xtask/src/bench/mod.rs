//! `cargo xtask bench`: ours and a baseline in turn, as the median of their ratios.
//!
//! Taking turns gives both sides the same share of whatever else the machine is doing.

mod download;
mod faulty;
mod judging;
mod solving;
mod tools;
mod waiting;

use std::env;
use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use judge::command::Exit;
use tools::Tools;

use crate::workspace_root;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which rows to measure [default: all]
    rows: Vec<Row>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Row {
    /// One board, in process
    Solver,
    /// `snl solve` on a million boards
    Batch,
    /// `snl solve` on one board, whole process
    Startup,
    /// `snl solve` on ten million squares
    Large,
    /// `snl test` on a thousand cases
    Test,
    /// `judge` on many pairs
    Judge,
    /// `snl test` on Python and Java
    Warm,
    /// `snl test` on a class of 30, warm and fresh
    Class,
    /// `snl test` on a class of 30, confined and not
    Confined,
    /// `snl test --report` on a download of 300 students, against one of 30
    Download,
    /// `snl test --report` on 25 students of whom 15 are wrong, against 25 who are right
    Report,
    /// Hunts of a slow Python program and a correct Java one
    Hunt,
    /// The lines that a hunt names in the held-out faulty programs, and their cost
    Lines,
    /// The lines that it names in the programs that it was tuned to
    Tuning,
    /// `snl hunt --fix` on faulty programs
    Fix,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    if cfg!(debug_assertions) {
        let mut again = cargo();
        again
            .args(["run", "--quiet", "--release", "--package", "xtask", "--"])
            .args(env::args_os().skip(1));
        return Ok(if again.status()?.success() { Exit::Fine } else { Exit::Unable });
    }
    let tools = Tools::build()?;
    writeln!(
        io::stdout(),
        "| Work | Compared with | snl | Baseline | Median ratio | Target |\n|---|---|--:|--:|--:|---|"
    )?;
    for row in
        Row::value_variants().iter().filter(|row| args.rows.is_empty() || args.rows.contains(row))
    {
        match row {
            Row::Solver => solving::solver(),
            Row::Batch => solving::batch(&tools),
            Row::Startup => solving::startup(&tools),
            Row::Large => solving::large(&tools),
            Row::Test => judging::test(&tools),
            Row::Judge => judging::judge(&tools),
            Row::Warm => waiting::warm(&tools),
            Row::Class => waiting::class(&tools),
            Row::Confined => waiting::confined(&tools),
            Row::Download => download::download(&tools),
            Row::Report => waiting::mixed_report(&tools),
            Row::Hunt => waiting::hunts(&tools),
            Row::Lines => faulty::lines(&tools, true),
            Row::Tuning => faulty::lines(&tools, false),
            Row::Fix => faulty::fixes(&tools),
        }?;
    }
    Ok(Exit::Fine)
}

fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace_root());
    cargo
}

/// Median seconds of each side, and the median of ours over theirs.
struct Timing {
    ours: f64,
    theirs: f64,
    ratio: f64,
}

fn seconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let started = Instant::now();
    work().map(|()| started.elapsed().as_secs_f64())
}

/// For work that is so long that a cold start is no part of it.
fn compare_cold(
    rounds: usize,
    mut ours: impl FnMut() -> Result<()>,
    mut theirs: impl FnMut() -> Result<()>,
) -> Result<Timing> {
    let pairs = (0..rounds).map(|_| Ok((seconds(&mut ours)?, seconds(&mut theirs)?)));
    Ok(Timing::of(&pairs.collect::<Result<Vec<_>>>()?))
}

/// Each side checks its own answers. One more round comes first, to warm the caches.
fn compare(
    rounds: usize,
    mut ours: impl FnMut() -> Result<()>,
    mut theirs: impl FnMut() -> Result<()>,
) -> Result<Timing> {
    ours().and_then(|()| theirs())?;
    compare_cold(rounds, ours, theirs)
}

#[derive(Clone, Copy)]
enum Target {
    Faster(f64),
    Within(f64),
    /// Ten times the work may take up to twelve times as long.
    Linear,
    None,
}

impl Timing {
    /// From pairs of our time and theirs.
    fn of(pairs: &[(f64, f64)]) -> Timing {
        let median = |of: fn(&(f64, f64)) -> f64| {
            let mut values: Vec<f64> = pairs.iter().map(of).collect();
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        };
        Timing {
            ours: median(|pair| pair.0),
            theirs: median(|pair| pair.1),
            ratio: median(|pair| pair.0 / pair.1),
        }
    }

    fn print(&self, work: &str, baseline: &str, target: Target) -> Result<()> {
        // Under a bound, the share that is used says more than a speed-up over the bound.
        let ratio = match self.ratio {
            ratio @ ..1.0 if !matches!(target, Target::Within(_)) => {
                format!("{:.1}× faster", 1.0 / ratio)
            }
            ratio => format!("{ratio:.2}×"),
        };
        let target = match target {
            Target::Faster(times) => {
                verdict(&format!("{times}× faster"), self.ratio * times <= 1.0)
            }
            Target::Within(times) => verdict(&format!("within {times}×"), self.ratio <= times),
            Target::Linear => verdict("linear", self.ratio <= 12.0),
            Target::None => String::new(),
        };
        print_row([work, baseline, &duration(self.ours), &duration(self.theirs), &ratio, &target])
    }
}

fn verdict(target: &str, met: bool) -> String {
    format!("{target}{}", if met { "" } else { ": **missed**" })
}

fn print_row(cells: [&str; 6]) -> Result<()> {
    Ok(writeln!(io::stdout(), "| {} |", cells.join(" | "))?)
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-5 => format!("{:.0} ns", seconds * 1e9),
        ..1e-2 => format!("{:.0} µs", seconds * 1e6),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
