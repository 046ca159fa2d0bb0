//! The rows that measure solving.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use snl_core::{Board, fewest_rolls};

use super::tools::{Tools, agree, boards, measure, output, output_for};
use super::{Target, Timing, compare, print_row, verdict};
use crate::workspace_root;

/// Both sides get each board ready-made. There are too many for the CPU to learn their branches.
pub(super) fn solver() -> Result<()> {
    const BOARDS: u64 = 20_000;
    let boards: Vec<Board> = boards(0..BOARDS).collect();
    let table = |board: &Board| {
        std::array::from_fn(|s| board.jump_from(s as u32).map_or(s as u8, |j| j.to as u8))
    };
    let tables: Vec<[u8; 101]> = boards.iter().map(table).collect();
    let same = boards.iter().map(fewest_rolls).eq(tables.iter().map(textbook));
    ensure!(same, "the solvers disagree");

    let Timing { ours, theirs, ratio } = compare(
        51,
        || Ok(boards.iter().for_each(|board| _ = black_box(fewest_rolls(board)))),
        || Ok(tables.iter().for_each(|table| _ = black_box(textbook(table)))),
    )?;
    let each = Timing { ours: ours / BOARDS as f64, theirs: theirs / BOARDS as f64, ratio };
    each.print("One board, in process", "A textbook queue BFS", Target::Faster(6.0))
}

fn textbook(rest: &[u8; 101]) -> Option<u32> {
    let mut rolls = [u32::MAX; 101];
    let mut queue = VecDeque::from([1]);
    rolls[1] = 0;
    while let Some(square) = queue.pop_front() {
        if square == 100 {
            return Some(rolls[square]);
        }
        for next in rest[square + 1..].iter().take(6).map(|&next| usize::from(next)) {
            if rolls[next] == u32::MAX {
                rolls[next] = rolls[square] + 1;
                queue.push_back(next);
            }
        }
    }
    None
}

pub(super) fn batch(tools: &Tools) -> Result<()> {
    let (large, small) = (write_batch(tools, 1_000_000)?, write_batch(tools, 100_000)?);
    let theirs = |file: &Path| output_for(Command::new(&tools.textbook).arg("batch"), file);
    let ours = |file: &Path| measure(Command::new(&tools.snl).arg("solve").arg(file));
    let (expected, expected_small) = (theirs(&large)?, theirs(&small)?);

    let bytes = fs::metadata(&large)?.len();
    let work = format!("`snl solve`, 1,000,000 boards ({} MB)", bytes / 1_000_000);
    let solve_large = || agree(&ours(&large)?.0, &expected);
    let against_cpp = |rounds| compare(rounds, solve_large, || agree(&theirs(&large)?, &expected));
    against_cpp(9)?.print(&work, "A textbook C++ BFS", Target::Faster(8.0))?;
    let timing = compare(9, solve_large, || agree(&ours(&small)?.0, &expected_small))?;
    timing.print(&work, "100,000 boards", Target::Linear)?;

    let (peak, size) = (ours(&large)?.1, bytes >> 20);
    let target = verdict("at most 50 MiB more", peak <= size + 50);
    let [peak, size] = [peak, size].map(|mib| format!("{mib} MiB"));
    print_row([&format!("{work}: peak memory"), "The input's size", &peak, &size, "", &target])?;

    // One comment is enough to send the whole file through the full reader.
    File::options().append(true).open(&large)?.write_all(b"# the end\n")?;
    against_cpp(5)?.print(&format!("{work}, with a comment"), "A textbook C++ BFS", Target::None)
}

fn write_batch(tools: &Tools, count: u64) -> Result<PathBuf> {
    let path = tools.scratch.path().join(format!("batch-{count}.txt"));
    let mut file = BufWriter::new(File::create(&path)?);
    writeln!(file, "{count}")?;
    // A few at a time: our own peak memory would be counted as the child's.
    for first in (0..count).step_by(10_000) {
        for board in boards(first..first + 10_000).collect::<Vec<_>>() {
            file.write_all(board.to_counted_lists().as_bytes())?;
        }
    }
    file.flush()?;
    Ok(path)
}

pub(super) fn startup(tools: &Tools) -> Result<()> {
    let input = workspace_root().join("testdata/example.in");
    let expected = output_for(&mut Command::new(&tools.textbook), &input)?;
    let empty = || output(&mut Command::new(&tools.empty)).map(drop);
    let ours = || agree(&output(Command::new(&tools.snl).arg("solve").arg(&input))?, &expected);
    let work = "`snl solve FILE`, one board";
    compare(2001, ours, empty)?.print(work, "An empty Rust program", Target::Within(1.5))
}

pub(super) fn large(tools: &Tools) -> Result<()> {
    let input = tools.scratch.path().join("no-jumps.txt");
    fs::write(&input, "0 0\n")?;
    for die in [6u32, 100] {
        let solve = |squares: u32| {
            let flags = [format!("--squares={squares}"), format!("--die={die}")];
            let (answer, peak) =
                measure(Command::new(&tools.snl).arg("solve").args(flags).arg(&input))?;
            agree(answer.trim(), &(squares - 1).div_ceil(die).to_string()).map(|()| peak)
        };
        let work = format!("10,000,000 squares, die of {die} ({} MiB)", solve(10_000_000)?);
        let timing = compare(5, || solve(10_000_000).map(drop), || solve(1_000_000).map(drop))?;
        timing.print(&work, "1,000,000 squares", Target::Linear)?;
    }
    Ok(())
}
