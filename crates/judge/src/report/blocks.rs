//! The parts of a failure that reports share: input, output, a diff and stderr.

use std::io::{self, Write};
use std::time::Duration;

use similar::{ChangeTag, TextDiff};
use snl_core::decode;

use super::style::{BAD, GOOD, HEADING, paint, paint_verdict};
use crate::language::stderr::Crash;
use crate::run::Verdict;
use crate::text::clipped;

/// Enough for any legal board.
const MOST_LINES: usize = 32;
const MOST_LINE_BYTES: usize = 300;
const STDERR_LINES: usize = 20;

pub fn write_input(out: &mut impl Write, input: &[u8]) -> io::Result<()> {
    write_block(out, "input", decode(input).as_bytes())
}

/// For a run that ended badly, where a diff would add nothing.
pub fn write_output(out: &mut impl Write, expected: &[u8], actual: &[u8]) -> io::Result<()> {
    write_block(out, "expected", decode(expected).as_bytes())?;
    if actual.is_empty() { Ok(()) } else { write_block(out, "output so far", actual) }
}

pub fn write_stderr(out: &mut impl Write, stderr: &[u8]) -> io::Result<()> {
    let (useful, said) = (Vec::from_iter(lines(stderr)), String::from_utf8_lossy(stderr));
    // The words that name the error must stay in sight, above a trace that may be long.
    let report = Crash::of(&said).filter(|crash| !crash.has_innermost_last);
    let length = report.map_or(0, |crash| lines(crash.trace.as_bytes()).count());
    let start = useful.len().saturating_sub(length.max(STDERR_LINES));
    let shown = &useful[start..useful.len().min(start + STDERR_LINES)];
    let heading = if shown.len() < useful.len() { "part of stderr" } else { "stderr" };
    let text = shown.join(&b'\n');
    if text.is_empty() { Ok(()) } else { write_block(out, heading, &text) }
}

pub fn write_compile_error(out: &mut impl Write, solution: &str, words: &[u8]) -> io::Result<()> {
    writeln!(out, "{} {solution}: it does not compile", paint_verdict(Verdict::CompileError, 0))?;
    write_block(out, "the compiler says", words)
}

/// A heading, and under it the first lines of someone else's text.
fn write_block(out: &mut impl Write, heading: &str, text: &[u8]) -> io::Result<()> {
    let lines = lines(text).map(|line| {
        let indented = line.iter().take_while(|&&byte| byte == b'\t').count().min(8);
        "    ".repeat(indented) + &clipped(&line[indented..], MOST_LINE_BYTES)
    });
    write_lines(out, heading, lines)
}

pub fn write_diff(out: &mut impl Write, expected: &[u8], actual: &[u8]) -> io::Result<()> {
    let expected = decode(expected);
    let [expected, actual] = [expected.as_bytes(), actual].map(|text| {
        let shown = lines(text).map(|line| clipped(line.trim_ascii(), MOST_LINE_BYTES));
        shown.filter(|line| !line.is_empty()).map(|line| line + "\n").collect::<String>()
    });
    // A diff would show an expected 1 as `-1`, which means something else here.
    if expected.lines().count() <= 1 && actual.lines().count() <= 1 {
        let actual = if actual.is_empty() { "(no output)" } else { actual.trim_end() };
        writeln!(out, "  {} {}", paint(HEADING, "expected:"), paint(GOOD, expected.trim_end()))?;
        return writeln!(out, "  {}   {}", paint(HEADING, "actual:"), paint(BAD, actual));
    }
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&expected, &actual);

    let mut shown = Vec::new();
    for group in diff.grouped_ops(2) {
        if diff.old_len() > 1 {
            shown.push(format!("@@ line {} @@", group[0].old_range().start + 1));
        }
        shown.extend(group.iter().flat_map(|op| diff.iter_changes(op)).map(|change| {
            let line = change.value().trim_end();
            match change.tag() {
                ChangeTag::Equal => format!("  {line}"),
                ChangeTag::Delete => paint(GOOD, format_args!("- {line}")),
                ChangeTag::Insert => paint(BAD, format_args!("+ {line}")),
            }
        }));
    }
    if actual.is_empty() {
        shown.push("(no output)".to_owned());
    }
    write_lines(out, "diff (-expected, +actual)", shown.into_iter())
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = text.trim_ascii_end().split(move |&byte| byte == end);
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line))
}

fn write_lines(
    out: &mut impl Write,
    heading: &str,
    mut lines: impl Iterator<Item = String>,
) -> io::Result<()> {
    writeln!(out, "  {}", paint(HEADING, format_args!("{heading}:")))?;
    for line in lines.by_ref().take(MOST_LINES) {
        writeln!(out, "    {line}")?;
    }
    if lines.next().is_some() {
        writeln!(out, "    ... (cut after {MOST_LINES} lines)")?;
    }
    Ok(())
}
