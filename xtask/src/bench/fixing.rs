//! The rows that measure `--fix`, on one-token slips that are made here and not by its own edits.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use regex_lite::Regex;
use serde_json::Value;

use super::tools::{Tools, corpus, report};
use super::{duration, print_row, seconds, verdict};

/// A pattern, and what a slip puts for its one group.
const SLIPS: &[(&str, &str)] = &[
    (r"\b(100)\b", "99"),
    (r"\b(101)\b", "100"),
    (r"\b(6)\b", "5"),
    (r"\b(7)\b", "6"),
    (r"\b(1)\b", "2"),
    (r"\b(1)\b", "0"),
    (r"\b(0)\b", "1"),
    (r" (<=) ", "<"),
    (r" (<) ", "<="),
    (r" (>) ", ">="),
    (r" (==) ", "!="),
    (r" (!=) ", "=="),
    (r" (\+) ", "-"),
    (r" (-) ", "+"),
    (r" (and) ", "or"),
    (r" (or) ", "and"),
    (r" (&&) ", "||"),
    (r" (\|\|) ", "&&"),
    (r"\.(popleft)\(", "pop"),
    (r"\b(continue)\b", "break"),
    (r"\b(True)\b", "False"),
    (r"\b(true)\b", "false"),
    (r"\b(min)\(", "max"),
];

pub(super) fn fix(tools: &Tools) -> Result<()> {
    for (language, extension, wanted, most_seconds) in
        [("Python", "py", 24, 5.0), ("C++", "cpp", 9, 20.0), ("Java", "java", 8, 20.0)]
    {
        let mut programs = corpus("correct")?;
        programs.retain(|path| path.extension().is_some_and(|found| found == extension));
        let file = tools.scratch.path().join("slip").with_extension(extension);
        let (mut times, mut mended, mut refuted) = (Vec::new(), 0, 0);
        for number in 0.. {
            if times.len() == wanted {
                break;
            }
            fs::write(
                &file,
                slip(&fs::read_to_string(&programs[times.len() % programs.len()])?, number)?,
            )?;
            let mut found = Value::Null;
            let time = seconds(|| {
                hunt(tools, &file, "--fix --seed 1 --max-boards 100").map(|json| found = json)
            })?;
            // A slip that does no harm, or does not compile, is no test.
            if found["board"].is_null() {
                continue;
            }
            times.push(time);
            if let Some(source) = found["fix"]["source"].as_str() {
                fs::write(&file, source)?;
                mended += 1;
                refuted += usize::from(
                    hunt(tools, &file, "--seed 2 --max-boards 3000 --max-time 10")?["verdict"]
                        != "AC",
                );
            }
        }
        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        let is_met = 4 * mended >= 3 * wanted && median < most_seconds && refuted == 0;
        let target =
            verdict(&format!("75% mended, median under {most_seconds} s, none refuted"), is_met);
        let work = format!(
            "`snl hunt --fix`, {wanted} slips in {language}: {mended} mended, {refuted} refuted"
        );
        print_row([&work, "", &duration(median), "", "", &target])?;
    }
    Ok(())
}

fn hunt(tools: &Tools, file: &Path, flags: &str) -> Result<Value> {
    let mut command = Command::new(&tools.snl);
    Ok(serde_json::from_str(&report(
        command.args(["hunt", "--json"]).args(flags.split(' ')).arg(file),
    )?)?)
}

/// One of all the slips that the source allows, picked by stepping through them with a prime.
fn slip(source: &str, number: usize) -> Result<String> {
    let mut places = Vec::new();
    for (pattern, wrong) in SLIPS {
        let pattern = Regex::new(pattern)?;
        places.extend(
            pattern.captures_iter(source).filter_map(|found| Some((found.get(1)?.range(), wrong))),
        );
    }
    let (place, wrong) = &places[(number * 7919 + 3) % places.len()];
    Ok([&source[..place.start], wrong, &source[place.end..]].concat())
}
