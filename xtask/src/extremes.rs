//! `cargo xtask extremes`: searches for the boards that a hunt tries after the suite, and writes
//! them into the core crate.

use std::fs;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use judge::command::Exit;
use snl_core::Problem;

use crate::workspace_root;

const FOLDER: &str = "crates/core/src/stress/extremes";

/// Each problem starts from the boards of the one before, and has its steps divided by this.
const ORDER: [(Problem, u32); 3] =
    [(Problem::Boj, 1), (Problem::HackerRank, 4), (Problem::LeetCode, 8)];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The defaults write the committed boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The changes that one climb tries on a BOJ board
    #[arg(long, default_value_t = 120_000, value_parser = clap::value_parser!(u32).range(..=1 << 30))]
    steps: u32,
    /// Do not search; print the limits that the committed boards break
    #[arg(long, conflicts_with_all = ["seed", "steps"])]
    limits: bool,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let (folder, mut boards) = (workspace_root().join(FOLDER), Vec::new());
    let mut out = io::stdout().lock();
    for (problem, divisor) in ORDER {
        if args.limits {
            boards = problem.extremes().to_vec();
        } else {
            boards = problem.search_extremes(&boards, args.seed, args.steps / divisor);
            let mut text = String::new();
            for board in &boards {
                ensure!(problem.allows(board), "{problem} could not set:\n{}", board.to_boj());
                judge::run::confirmed_answer(board)?;
                text += &problem.input(std::slice::from_ref(board)).trim_end().replace('\n', "  ");
                text += "\n";
            }
            let path = folder.join(format!("{}.txt", problem.name()));
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot write {}", path.display()))?;
            judge::system::save_files(&[(&path, text.as_bytes())], true)?;
        }
        writeln!(out, "{problem}: the suite alone, and with {} extremes", boards.len())?;
        let limits = problem.limits_broken(&[]).into_iter().zip(problem.limits_broken(&boards));
        for ((method, before), (_, after)) in limits {
            writeln!(out, "{before:>6}{after:>6}  {method}")?;
        }
    }
    Ok(Exit::Fine)
}
