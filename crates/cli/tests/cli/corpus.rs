//! The programs in `testdata/corpus`, against what is known to be true of each.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::*;

const FALLBACKS: [&str; 5] = ["too-low", "too-high", "no-route", "not-a-number", "too-slow"];

pub(crate) fn programs(folder: &str) -> Vec<PathBuf> {
    let entries = root().join("testdata/corpus").join(folder).read_dir().unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.retain(|path| have(tool_for(path)));
    paths
}

/// Hunts with no flag, and asserts that the problem is worked out and allows the boards.
fn hunt(path: &Path, problem: &str) -> Value {
    let ran = run(Sandbox::with(&[]).command("hunt --json --seed 1 --max-boards 100").arg(path));
    let found = ran.json().remove(0);
    let is_said = ran.err.contains(&format!("--problem {problem}")) || problem == "boj";
    assert!(found["problem"] == problem && is_said, "{}: {ran:?}", path.display());
    if let Some(input) = found["board"].as_str() {
        piped(&format!("check --problem {problem} -"), input).says(0, &["ok"]);
    }
    found
}

/// Asserts that nothing false is said of a wrong program, and says whether it is explained.
fn is_explained(path: &Path, found: &Value) -> bool {
    let source = std::fs::read_to_string(path).unwrap();
    let label = |key: &str| {
        let line =
            source.lines().take(4).find_map(|line| line.split_once(' ')?.1.strip_prefix(key));
        Vec::from_iter(line.unwrap_or_default().split_whitespace())
    };
    let (findings, truths) = (found["findings"].as_array().unwrap(), label("true:"));
    let kinds = Vec::from_iter(findings.iter().map(|finding| finding["kind"].as_str().unwrap()));
    let is_true = |(finding, kind): (&Value, &&str)| match finding["line"].as_u64() {
        Some(line) => {
            truths.contains(&&*format!("{kind}:{line}"))
                || (truths.contains(kind) && label("line:").contains(&&*line.to_string()))
        }
        None => truths.contains(kind) || *kind == "too-slow",
    };
    assert!(
        !kinds.is_empty()
            && findings.iter().zip(&kinds).all(is_true)
            && found["mistake"].as_str().is_none_or(|name| truths.contains(&name)),
        "{}: {found}",
        path.display()
    );
    found["mistake"].is_string() || kinds.iter().any(|kind| !FALLBACKS.contains(kind))
}

fn assert_most_are_explained(problem: &str) {
    let programs = programs(&format!("{problem}/wrong"));
    let explained = programs.iter().filter(|path| is_explained(path, &hunt(path, problem))).count();
    assert!(5 * explained >= 4 * programs.len(), "{explained} of {}", programs.len());
}

fn assert_none_is_accused(problem: &str) {
    for path in programs(&format!("{problem}/correct")) {
        let found = hunt(&path, problem);
        let is_clean = found["verdict"] == "AC" && found["findings"] == Value::Array(Vec::new());
        assert!(is_clean, "{}: {found}", path.display());
    }
}

#[test]
#[ignore = "hunts the corpus"]
fn most_wrong_boj_programs_are_explained_and_none_falsely() {
    assert_most_are_explained("boj");
}

#[test]
#[ignore = "hunts the corpus"]
fn correct_boj_programs_get_no_finding() {
    assert_none_is_accused("boj");
}

#[test]
#[ignore = "hunts the corpus"]
fn most_wrong_leetcode_programs_are_explained_and_none_falsely() {
    assert_most_are_explained("leetcode");
}

#[test]
#[ignore = "hunts the corpus"]
fn correct_leetcode_programs_get_no_finding() {
    assert_none_is_accused("leetcode");
}

#[test]
#[ignore = "hunts the corpus"]
fn most_wrong_hackerrank_programs_are_explained_and_none_falsely() {
    assert_most_are_explained("hackerrank");
}

#[test]
#[ignore = "hunts the corpus"]
fn correct_hackerrank_programs_get_no_finding() {
    assert_none_is_accused("hackerrank");
}
