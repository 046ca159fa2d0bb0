//! The rows that measure judging.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::tools::{Tools, agree, boards, output, output_for};
use super::{Target, compare};

/// A folder of pairs, and the answer to each by its number.
fn write_cases(tools: &Tools, count: u64) -> Result<(PathBuf, Vec<String>)> {
    let dir = tools.scratch.path().join(format!("cases-{count}"));
    fs::create_dir(&dir)?;
    let mut answers = Vec::new();
    for (number, board) in boards(0..count).collect::<Vec<_>>().iter().enumerate() {
        answers.push(judge::run::confirmed_answer(board)?);
        fs::write(dir.join(format!("{number}.in")), board.to_boj())?;
        fs::write(dir.join(format!("{number}.out")), &answers[number])?;
    }
    Ok((dir, answers))
}

fn all_pass(command: &mut Command, count: u64) -> Result<()> {
    let report = output(command)?;
    ensure!(report.ends_with(&format!("{count} passed, 0 failed\n")), "{report}");
    Ok(())
}

pub(super) fn test(tools: &Tools) -> Result<()> {
    const WORK: &str = "`snl test`, 1,000 cases";
    let (dir, answers) = write_cases(tools, 1000)?;
    let jobs = format!("-j{}", rayon::current_num_threads());
    let flags = ["test", &jobs, "--cases"];
    let ours =
        || all_pass(Command::new(&tools.snl).args(flags).args([&dir, &tools.textbook]), 1000);
    let only_spawning = || {
        answers.par_iter().enumerate().try_for_each(|(number, expected)| {
            let input = dir.join(format!("{number}.in"));
            agree(&output_for(&mut Command::new(&tools.textbook), &input)?, expected)
        })
    };
    let timing = compare(11, ours, only_spawning)?;
    timing.print(WORK, "Only spawning the program", Target::Within(1.25))?;

    let oj = || {
        let mut oj = Command::new("oj");
        oj.args(["test", "-N", &jobs, "-d"]).arg(&dir).arg("-c").arg(&tools.textbook);
        output(oj.stderr(Stdio::null())).map(drop)
    };
    if Command::new("oj").arg("--help").output().is_err() {
        return Ok(writeln!(io::stderr(), "note: `oj` is not installed, so its row is left out")?);
    }
    compare(3, ours, oj)?.print(WORK, &format!("`oj test -N {jobs}`"), Target::None)
}

pub(super) fn judge(tools: &Tools) -> Result<()> {
    let (small, large) = (write_cases(tools, 10_000)?.0, write_cases(tools, 100_000)?.0);
    let ours = |dir: &Path, count| all_pass(Command::new(&tools.judge).arg(dir), count);
    for (dir, count, pairs) in [(&small, 10_000, "10,000"), (&large, 100_000, "100,000")] {
        let (timing, work) = (
            compare(11, || ours(dir, count), || read_all(dir))?,
            format!("`judge`, {pairs} pairs"),
        );
        timing.print(&work, "Reading the files in parallel", Target::Within(1.5))?;
    }
    let timing = compare(11, || ours(&large, 100_000), || ours(&small, 10_000))?;
    timing.print("`judge`, 100,000 pairs", "10,000 pairs", Target::Linear)
}

fn read_all(dir: &Path) -> Result<()> {
    let paths: io::Result<Vec<PathBuf>> =
        fs::read_dir(dir)?.map(|entry| Ok(entry?.path())).collect();
    Ok(paths?.par_iter().try_for_each(|path| fs::read(path).map(drop))?)
}
