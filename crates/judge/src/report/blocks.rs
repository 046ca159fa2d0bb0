//! The parts of a failure that every report shows: its input and a diff of its output.

use std::io::{self, Write};
use std::time::Duration;

use similar::{ChangeTag, TextDiff};
use snl_core::decode;

use super::style::{BAD, GOOD, HEADING, paint};
use crate::text::clipped;

/// Enough for any legal board.
const MOST_LINES: usize = 32;
const MOST_LINE_BYTES: usize = 200;

pub(super) fn write_input(out: &mut impl Write, input: &[u8]) -> io::Result<()> {
    write_block(out, "input", decode(input).as_bytes())
}

/// A heading, and under it the first lines of someone else's text.
pub(super) fn write_block(out: &mut impl Write, heading: &str, text: &[u8]) -> io::Result<()> {
    let lines = lines(text).map(|line| {
        let indented = line.iter().take_while(|&&byte| byte == b'\t').count().min(8);
        "    ".repeat(indented) + &clipped(&line[indented..], MOST_LINE_BYTES)
    });
    write_lines(out, heading, lines)
}

pub(super) fn write_diff(out: &mut impl Write, expected: &[u8], actual: &[u8]) -> io::Result<()> {
    let expected = decode(expected);
    let [expected, actual] = [expected.as_bytes(), actual].map(|text| {
        let shown = lines(text).map(|line| clipped(line.trim_ascii(), MOST_LINE_BYTES));
        shown.filter(|line| !line.is_empty()).map(|line| line + "\n").collect::<String>()
    });
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&expected, &actual);

    let mut shown = Vec::new();
    for group in diff.grouped_ops(2) {
        if diff.old_len() > 1 {
            shown.push(format!("@@ line {} @@", group[0].old_range().start + 1));
        }
        shown.extend(group.iter().flat_map(|op| diff.iter_changes(op)).map(|change| {
            let line = change.value().trim_end();
            match change.tag() {
                ChangeTag::Equal => format!(" {line}"),
                ChangeTag::Delete => paint(GOOD, format_args!("-{line}")),
                ChangeTag::Insert => paint(BAD, format_args!("+{line}")),
            }
        }));
    }
    if actual.is_empty() {
        shown.push("(no output)".to_owned());
    }
    write_lines(out, "diff (-expected, +actual)", shown.into_iter())
}

pub(super) fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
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
