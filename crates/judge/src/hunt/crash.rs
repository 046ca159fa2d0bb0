//! Reads the exception and its line out of what a runtime or a sanitizer printed.

use regex_lite::{Regex, escape};

use crate::findings::{Finding, Kind};
use crate::solution::Source;
use crate::text::{clipped, pattern};
use crate::verdict::{Outcome, Verdict};

/// The crash, if there was one. A thread can die of an exception in a program that ends well.
pub(super) fn of(source: Option<&Source>, outcome: &Outcome) -> Option<Finding> {
    let said = String::from_utf8_lossy(&outcome.stderr);
    let crashed = outcome.verdict == Verdict::RuntimeError;
    let report = report(&said).filter(|_| {
        crashed || (outcome.verdict == Verdict::WrongAnswer && said.contains("Exception in thread"))
    });
    let Some((what, trace)) = report else {
        let text = format!("It ends with {}. A judge takes only exit code 0.", outcome.reason);
        let text = if outcome.reason.starts_with("exit code") {
            text
        } else {
            format!("It ends badly: {}.", outcome.reason)
        };
        return crashed.then(|| Finding::new(Kind::Crash, text));
    };
    let what = clipped(Vec::from_iter(what.split_whitespace()).join(" ").as_bytes(), 160);
    let finding =
        Finding::new(Kind::Crash, format!("{}.{}", what.trim_end_matches('.'), advice(&what)));
    Some(match source.and_then(|source| Some((source, line_in(source, trace)?))) {
        Some((source, line)) => finding.at(source, line),
        None => finding,
    })
}

/// What went wrong, and the part of stderr that says where.
fn report(stderr: &str) -> Option<(&str, &str)> {
    if let Some(start) = stderr.rfind("Traceback (most recent call last):") {
        let trace = &stderr[start..];
        return Some((trace.lines().skip(1).find(|line| !line.starts_with(' '))?, trace));
    }
    let opening = pattern!(
        r#"(?mx) :\ runtime\ error:\ (.*)
        | ^Error:\ (attempt\ (?s:.*?))\n\n
        | ^terminate\ called\ after\ throwing\ an\ instance\ of\ (.*(?:\n\s+what.*)?)
        | ERROR:\ AddressSanitizer:\ ([\w-]+)
        | ^Exception\ in\ thread\ "[^"]*"\ (.*)
        | panicked\ at\ .*\n(.*)
        | ^panic:\ (.*)
        | ^((?:\w*Error|fatal\ (?:runtime\ )?error)\b.*)"#
    );
    let found = opening.captures(stderr)?;
    let what = found.iter().skip(1).flatten().next()?.as_str();
    let line_start = stderr[..found.get(0)?.start()].rfind('\n').map_or(0, |end| end + 1);
    Some((what, &stderr[line_start..]))
}

/// The innermost place in the user's file. Python lists it last, and the others first.
fn line_in(source: &Source, trace: &str) -> Option<usize> {
    let place = Regex::new(&format!(r#"{}(?::|", line )(\d+)"#, escape(&source.name))).ok()?;
    let lines = place.captures_iter(trace).filter_map(|found| found[1].parse().ok());
    let mut lines = lines.filter(|&line| line <= source.text.lines().count());
    if trace.starts_with("Traceback") { lines.last() } else { lines.next() }
}

fn advice(what: &str) -> &'static str {
    let is_about = |words: &[&str]| words.iter().any(|word| what.contains(word));
    if is_about(&["Recursion", "StackOverflow", "stack-overflow", "call stack", "stack overflow"]) {
        " A snake leads back, so a recursion needs a guard against squares that it is already in."
    } else if is_about(&["signed integer overflow"]) {
        " Adding to a value that stands for \"not reached\" does this; test for that value first."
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
