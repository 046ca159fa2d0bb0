//! The rows that measure lines and fixes, on the labelled programs in `testdata/faulty`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::tools::{Tools, report};
use super::{Target, Timing, print_row, seconds, verdict};
use crate::workspace_root;

/// The programs of a folder, each with its true lines.
fn programs(folder: &str) -> Result<Vec<(PathBuf, Vec<u64>)>> {
    let folder = workspace_root().join("testdata/faulty").join(folder);
    let labels = fs::read_to_string(folder.join("labels.tsv"))?;
    let program = |row: &str| {
        let mut cells = row.split('\t');
        let (file, lines) = cells.next().zip(cells.next()).context("a row lacks its lines")?;
        let lines = lines.split([' ', '|']).filter(|it| !it.is_empty()).map(str::parse);
        let lines = lines.collect::<Result<_, _>>();
        Ok((
            folder.join(file),
            lines.with_context(|| format!("the lines of {file} are not numbers"))?,
        ))
    };
    labels.lines().skip(1).map(program).collect()
}

fn name(file: &Path) -> impl Display {
    file.file_name().unwrap_or_default().display()
}

fn hunt(tools: &Tools, file: &Path, flags: &str) -> Result<(Value, f64)> {
    let (mut command, mut json) = (Command::new(&tools.snl), String::new());
    command.args(["hunt", "--json"]).args(flags.split(' ')).arg(file);
    let time = seconds(|| report(&mut command).map(|text| json = text))?;
    Ok((serde_json::from_str(&json)?, time))
}

/// Pairs of times, by the language of the program and for all of them.
#[derive(Default)]
struct Times(BTreeMap<&'static str, Vec<(f64, f64)>>);

impl Times {
    fn add(&mut self, file: &Path, ours: f64, theirs: f64) {
        let language = match file.extension().and_then(|extension| extension.to_str()) {
            Some("py") => "Python",
            Some("c") => "C",
            Some("cpp") => "C++",
            Some("java") => "Java",
            _ => "JavaScript",
        };
        for group in [language, "all"] {
            self.0.entry(group).or_default().push((ours, theirs));
        }
    }

    fn print(&self, work: &str, baseline: &str, times: f64) -> Result<()> {
        self.0.iter().try_for_each(|(language, pairs)| {
            let work = format!("{work}, {} in {language}", pairs.len());
            Timing::of(pairs).print(&work, baseline, Target::Within(times))
        })
    }
}

/// Only programs that snl was not tuned to count toward a target.
pub(super) fn lines(tools: &Tools, is_unseen: bool) -> Result<()> {
    let (folder, mut times) = (if is_unseen { "unseen" } else { "tuning" }, Times::default());
    let (programs, mut found, mut outside) = (programs(folder)?, 0, Vec::new());
    for (file, true_lines) in &programs {
        let (hunted, time) = hunt(tools, file, "--seed 1")?;
        if is_unseen {
            times.add(file, time, hunt(tools, file, "--seed 1 --no-lines")?.1);
        }
        let findings = hunted["findings"].as_array().context("no findings")?;
        let named = Vec::from_iter(findings.iter().filter_map(|it| it["line"].as_u64()));
        let score = format!("`{folder}/{}`: {named:?}, of {true_lines:?}", name(file));
        writeln!(io::stderr(), "{score}")?;
        // A true line may come with a false sentence, so the words must still be read.
        findings
            .iter()
            .try_for_each(|it| writeln!(io::stderr(), "  {} {}", it["line"], it["text"]))?;
        found += usize::from(named.iter().any(|line| true_lines.contains(line)));
        if named.iter().any(|line| !true_lines.contains(line)) {
            outside.push(score);
        }
    }
    let (count, wrong) = (programs.len(), outside.len());
    let work =
        format!("`snl hunt`, {count} {folder} programs: {found} get a true line, {wrong} another");
    let target = verdict("85% true, none false", 100 * found >= 85 * count && wrong == 0);
    print_row([&work, "", "", "", "", if is_unseen { &target } else { "" }])?;
    for score in outside {
        print_row([&format!("A line outside its labels, {score}"), "", "", "", "", ""])?;
    }
    times.print("A failing hunt", "The same with `--no-lines`", 1.3)
}

pub(super) fn fixes(tools: &Tools) -> Result<()> {
    let (programs, mut times, mut mended, mut refuted) =
        (programs("unseen")?, Times::default(), 0, 0);
    for (file, _) in &programs {
        let (hunted, time) = hunt(tools, file, "--seed 1 --fix")?;
        times.add(file, time, hunt(tools, file, "--seed 1")?.1);
        if let Some(source) = hunted["fix"]["source"].as_str() {
            let copy = tools.scratch.path().join(file.file_name().unwrap_or_default());
            fs::write(&copy, source)?;
            let (again, _) = hunt(tools, &copy, "--seed 2 --max-boards 3000 --max-time 600")?;
            // A fix that passes must still be read.
            writeln!(
                io::stderr(),
                "{}: {} {}",
                name(file),
                again["verdict"],
                hunted["fix"]["edits"]
            )?;
            mended += 1;
            refuted += usize::from(again["verdict"] != "AC");
        }
    }
    let count = programs.len();
    let work = format!("`snl hunt --fix`, {count} programs: {mended} mended, {refuted} refuted");
    let target = verdict("60% mended, none refuted", 10 * mended >= 6 * count && refuted == 0);
    print_row([&work, "", "", "", "", &target])?;
    times.print("`snl hunt --fix`", "A plain hunt", 3.0)
}
