//! The programs under measurement, and ways to run them.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use snl_core::Board;
use snl_core::stress::Family;
use tempfile::TempDir;
use wait4::Wait4;

use super::cargo;
use crate::workspace_root;

pub(super) struct Tools {
    pub snl: PathBuf,
    pub judge: PathBuf,
    /// `baselines/textbook.cpp`.
    pub textbook: PathBuf,
    /// `fn main() {}`.
    pub empty: PathBuf,
    pub scratch: TempDir,
}

impl Tools {
    pub(super) fn build() -> Result<Tools> {
        let scratch = TempDir::with_prefix("snl-bench-")?;
        let beside_us = std::env::current_exe()?.with_file_name("");
        let program = |dir: &Path, name: &str| dir.join(format!("{name}{EXE_SUFFIX}"));
        let (textbook, empty) =
            (program(scratch.path(), "textbook"), program(scratch.path(), "empty"));

        output(cargo().args(["build", "--quiet", "--release", "-p", "snl-cli", "-p", "judge"]))?;
        let source = workspace_root().join("xtask/baselines/textbook.cpp");
        output(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&textbook))?;
        let source = scratch.path().join("empty.rs");
        fs::write(&source, "fn main() {}")?;
        output(Command::new("rustc").arg("-O").arg(source).arg("-o").arg(&empty))?;
        let [snl, judge] = ["snl", "judge"].map(|name| program(&beside_us, name));
        Ok(Tools { snl, judge, textbook, empty, scratch })
    }
}

/// Uniform random boards, the kind that a judge's data has.
pub(super) fn boards(numbers: Range<u64>) -> impl ParallelIterator<Item = Board> {
    let uniform = Family::named("uniform").expect("there is a uniform family");
    numbers.into_par_iter().map(move |index| uniform.board(1, index))
}

/// Runs a command that must succeed, and gives its stdout.
pub(super) fn output(command: &mut Command) -> Result<String> {
    Ok(measure(command)?.0)
}

/// The stdout of a command that may find a fault, and so exit 1.
pub(super) fn report(command: &mut Command) -> Result<String> {
    let ran = command.output()?;
    ensure!(
        matches!(ran.status.code(), Some(0 | 1)),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&ran.stderr)
    );
    Ok(String::from_utf8(ran.stdout)?)
}

/// The programs in a folder of the corpus, by name.
pub(super) fn corpus(folder: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(workspace_root().join("testdata/corpus/boj").join(folder))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub(super) fn output_for(command: &mut Command, input: &Path) -> Result<String> {
    output(command.stdin(File::open(input)?))
}

/// Stdout and peak memory in MiB. The peak is never below our own, which a child inherits.
pub(super) fn measure(command: &mut Command) -> Result<(String, u64)> {
    let spawned = command.stdout(Stdio::piped()).spawn();
    let mut child =
        spawned.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let mut text = String::new();
    child.stdout.take().context("no stdout")?.read_to_string(&mut text)?;
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed:\n{text}");
    Ok((text, ended.rusage.maxrss >> 20))
}

pub(super) fn agree(actual: &str, expected: &str) -> Result<()> {
    ensure!(actual == expected, "the two sides of a benchmark gave different answers");
    Ok(())
}
