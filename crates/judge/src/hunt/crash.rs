//! The finding for an exception or a sanitizer's report.

use super::findings::{Finding, Kind};
use crate::build::Source;
use crate::language::stderr::{Crash, says_stack_overflow};
use crate::run::{Outcome, Verdict};
use crate::text::clipped;

/// The crash, if there was one. A thread can die of an exception in a program that ends well.
pub(super) fn of(source: Option<&Source>, outcome: &Outcome) -> Option<Finding> {
    let said = String::from_utf8_lossy(&outcome.stderr);
    let crashed = outcome.verdict == Verdict::RuntimeError;
    let report = Crash::of(&said).filter(|_| {
        crashed || (outcome.verdict == Verdict::WrongAnswer && said.contains("Exception in thread"))
    });
    let Some(report) = report else {
        let text = format!("It ends with {}. A judge takes only exit code 0.", outcome.reason);
        let text = if outcome.reason.starts_with("exit code") {
            text
        } else {
            format!("It ends badly: {}.", outcome.reason)
        };
        return crashed.then(|| Finding::new(Kind::Crash, text));
    };
    let what = clipped(Vec::from_iter(report.what.split_whitespace()).join(" ").as_bytes(), 160);
    let finding =
        Finding::new(Kind::Crash, format!("{}.{}", what.trim_end_matches('.'), advice(&what)));
    let lines = source.map(|source| report.lines_in(source)).unwrap_or_default();
    // In a runaway recursion, the innermost line is only where the stack happened to run out.
    let times = |line: &&usize| lines.iter().filter(|other| other == line).count();
    let repeated = lines.iter().rev().max_by_key(times).filter(|_| says_stack_overflow(&said));
    Some(match source.zip(repeated.or(lines.first())) {
        Some((source, &line)) => finding.at(source, line),
        None => finding,
    })
}

fn advice(what: &str) -> &'static str {
    let is_about = |words: &[&str]| words.iter().any(|word| what.contains(word));
    if is_about(&["signed integer overflow"]) {
        " One way to get this is to add to a value that stands for \"not reached\"."
    } else if is_about(&[
        "out of bounds",
        "out-of-bounds",
        "out of range",
        "OutOfBounds",
        "buffer-overflow",
    ]) {
        " Check the array's size, and test an index before you use it."
    } else if is_about(&["'xrange'", "'raw_input'"]) {
        " That name is Python 2's, and snl runs Python 3."
    } else if is_about(&["ModuleNotFoundError", "Cannot find module", "_ is not defined"]) {
        " That library is not to be had here. The site may well have it."
    } else {
        ""
    }
}
