//! The rows that measure how long a person waits for real programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::tools::{Tools, agree, corpus, output, output_for, report};
use super::{Target, Timing, compare, compare_cold, seconds};
use crate::workspace_root;

/// Runs a command on each board of the suite, as many at once as snl does.
fn spawn_on_suite(command: impl Fn() -> Command + Sync) -> Result<()> {
    snl_core::Problem::Boj.suite().par_iter().try_for_each(|case| {
        let input = workspace_root().join("testdata/suite").join(case.name).with_extension("in");
        agree(
            output_for(&mut command(), &input)?.trim(),
            fs::read_to_string(input.with_extension("out"))?.trim(),
        )
    })
}

pub(super) fn warm(tools: &Tools) -> Result<()> {
    let folder = workspace_root().join("testdata/corpus/boj/correct");
    let test = |file: &Path| output(Command::new(&tools.snl).arg("test").arg(file)).map(drop);

    let script = folder.join("two_dicts_deque.py");
    // A launcher such as pyenv's would slow the baseline alone.
    let python = output(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))?;
    let run_python = || {
        let mut command = Command::new(python.trim());
        command.arg(&script);
        command
    };
    let timing = compare(5, || test(&script), || spawn_on_suite(run_python))?;
    timing.print(
        "`snl test`, Python, 100 boards",
        "Only spawning the program",
        Target::Faster(4.0),
    )?;

    let (scratch, source) = (tools.scratch.path(), tools.scratch.path().join("Main.java"));
    fs::copy(folder.join("scanner_linked_list.java"), &source)?;
    let run_java = || {
        let mut command = Command::new("java");
        command.args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"]).arg(scratch).arg("Main");
        command
    };
    let theirs = || {
        output(Command::new("javac").args(["-encoding", "UTF-8"]).arg(&source))
            .and_then(|_| spawn_on_suite(run_java))
    };
    let timing = compare(3, || test(&source), theirs)?;
    timing.print(
        "`snl test`, Java, 100 boards",
        "Only compiling and spawning it",
        Target::Faster(3.0),
    )
}

pub(super) fn class(tools: &Tools) -> Result<()> {
    let correct = corpus("correct")?;
    let judge = |files: &[_], flags: &[&str]| {
        report(
            Command::new(&tools.snl)
                .current_dir(&tools.scratch)
                .arg("test")
                .args(files)
                .args(flags),
        )
    };
    let (mut warm, mut fresh) = (String::new(), String::new());
    let timing = compare_cold(
        1,
        || judge(&correct, &[]).map(|table| warm = table),
        || judge(&correct, &["--fresh"]).map(|table| fresh = table),
    )?;
    ensure!(
        warm == fresh && warm.matches("100/100").count() == 30,
        "the verdicts differ:\n{warm}\n{fresh}"
    );
    timing.print("`snl test`, a class of 30", "The same with `--fresh`", Target::Faster(3.0))
}

pub(super) fn mixed_report(tools: &Tools) -> Result<()> {
    let is_slow = |file: &PathBuf| {
        fs::read_to_string(file)
            .is_ok_and(|text| text.contains("slow-on") || text.contains("never-ends"))
    };
    let (correct, (slow, wrong)) =
        (corpus("correct")?, corpus("wrong")?.into_iter().partition::<Vec<_>, _>(is_slow));
    let mixed = correct
        .iter()
        .step_by(3)
        .chain(wrong.iter().step_by(2).take(11))
        .chain(slow.iter().take(4));
    let judge = |files: Vec<&PathBuf>, accepted: usize| {
        let mut snl = Command::new(&tools.snl);
        let table = report(
            snl.current_dir(&tools.scratch)
                .arg("test")
                .args(&files)
                .args(["--force", "--report", "report"]),
        )?;
        ensure!((files.len(), table.matches("100/100").count()) == (25, accepted), "{table}");
        Ok(())
    };
    let timing = compare_cold(
        3,
        || judge(mixed.clone().collect(), 10),
        || judge(correct.iter().take(25).collect(), 25),
    )?;
    timing.print(
        "`snl test --report`, 25 with 15 wrong, 4 of them slow",
        "25 correct ones",
        Target::Within(3.0),
    )
}

pub(super) fn confined(tools: &Tools) -> Result<()> {
    let class = corpus("correct")?;
    let judge = |flags: &[&str]| {
        output(Command::new(&tools.snl).arg("test").args(&class).args(flags)).map(drop)
    };
    let timing = compare_cold(3, || judge(&[]), || judge(&["--unconfined"]))?;
    timing.print("`snl test`, a class of 30", "The same with `--unconfined`", Target::Within(1.15))
}

pub(super) fn hunts(tools: &Tools) -> Result<()> {
    let hunt = |file: &str, said: &str, limit: f64| {
        let path = workspace_root().join("testdata/corpus/boj").join(file);
        let ours = seconds(|| {
            let text = report(Command::new(&tools.snl).args(["hunt", "--seed", "1"]).arg(&path))?;
            text.find(said).map(drop).context(text)
        })?;
        anyhow::Ok(Timing::of(&[(ours, limit)]))
    };
    for (file, work) in [
        ("wrong/unmarked_jump_targets.py", "`snl hunt`, Python, slow on loops"),
        ("wrong/plain_queue_search.py", "`snl hunt`, Python, no visited set"),
    ] {
        hunt(file, "[queues-again]", 2.0)?.print(work, "The time limit", Target::Within(2.0))?;
    }
    let timing = hunt("correct/scanner_linked_list.java", "passed 1000 boards\n", 10.0)?;
    timing.print("`snl hunt`, correct Java, 1,000 boards", "Ten seconds", Target::Within(1.0))
}
