//! `cargo xtask table`: how often each family exposes each mistake.

use std::io::{self, Write};

use anyhow::Result;
use judge::command::Exit;
use rayon::prelude::*;
use snl_core::stress::Family;
use snl_core::{Board, Problem};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Boards of each family
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    count: u64,
    /// The same seed gives the same table
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let boards_of = |family: &Family| -> Vec<Board> {
        (0..args.count).into_par_iter().map(|index| family.board(args.seed, index)).collect()
    };
    let families: Vec<Vec<Board>> = Problem::Boj.families().into_iter().map(boards_of).collect();

    let mut out = io::stdout().lock();
    let names: Vec<&str> = Problem::Boj.families().into_iter().map(Family::name).collect();
    writeln!(out, "| Mistake | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()))?;
    for mistake in Problem::Boj.mistakes() {
        write!(out, "| `{}` |", mistake.name())?;
        for boards in &families {
            let exposed =
                boards.par_iter().filter(|board| Problem::Boj.exposes(mistake, board)).count();
            match 100 * exposed / boards.len() {
                0 if exposed > 0 => write!(out, " <1 |")?,
                percent @ 80.. => write!(out, " **{percent}** |")?,
                percent => write!(out, " {percent} |")?,
            }
        }
        writeln!(out)?;
    }
    Ok(Exit::Fine)
}
