//! Layout that our reader forgives, but that `scanf`, `readLine` or `input().split()` may not.

use super::{Finding, Violation};
use crate::read::lexer::{Kind, Lexer, ascii, is_separator};
use crate::{Problem, Span};

/// One finding for each kind of flaw, at its first line.
#[derive(Default)]
struct Flaws {
    /// Each with the last line on which it was seen.
    found: Vec<(Finding, usize)>,
    line: usize,
}

impl Flaws {
    fn error(&mut self, name: &'static str, span: Span) {
        self.add(name, span, false);
    }

    fn warning(&mut self, name: &'static str, span: Span) {
        self.add(name, span, true);
    }

    fn add(&mut self, name: &'static str, span: Span, harmless: bool) {
        for (finding, line) in &mut self.found {
            if let Violation::Layout { name: known, more_lines, .. } = &mut finding.kind
                && *known == name
            {
                *more_lines += usize::from(std::mem::replace(line, self.line) != self.line);
                return;
            }
        }
        let violation = Violation::Layout { name, more_lines: 0, harmless };
        self.found.push((Finding::new(violation, span), self.line));
    }
}

pub(super) fn encoding(bytes: &[u8], text: &str) -> Vec<Finding> {
    let mut flaws = Flaws::default();
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => flaws.error("a byte-order mark (BOM)", 0..0),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => flaws.error("UTF-16 with a BOM, not ASCII", 0..0),
        _ => {}
    }
    if bytes.trim_ascii_end().ends_with(b"\x1a") {
        flaws.error("a closing Ctrl-Z", text.len()..text.len());
    }
    flaws.found.into_iter().map(|(finding, _)| finding).collect()
}

pub(super) fn lines(problem: Problem, text: &str, data_start: usize) -> Vec<Finding> {
    let (mut flaws, mut start) = (Flaws::default(), 0);
    while start < text.len() {
        let end = text[start..].find(['\n', '\r']).map_or(text.len(), |length| start + length);
        flaws.line += 1;
        check_line(&mut flaws, problem, text, start..end, end < data_start);
        start = end + 1;
        match &text.as_bytes()[end..] {
            [b'\r', b'\n', ..] => {
                flaws.warning("a Windows line end (CRLF)", end..end + 1);
                start += 1;
            }
            [b'\r', ..] => flaws.error("a line end that is a lone CR", end..end + 1),
            [] => flaws.warning("no newline at the end of the file", end..end),
            _ => {}
        }
    }
    flaws.found.into_iter().map(|(finding, _)| finding).collect()
}

fn check_line(flaws: &mut Flaws, problem: Problem, text: &str, span: Span, above_data: bool) {
    let (start, line) = (span.start, &text[span.clone()]);
    if line.trim().is_empty() {
        return flaws.error("a blank line", start..span.end.max(start + 1));
    }
    let comment = line.find('#').into_iter().chain(line.find("//")).min();
    if let Some(at) = comment {
        flaws.error("a comment", start + at..span.end);
    }
    let line = comment.map_or(line, |at| line[..at].trim_end());
    let tokens = Lexer::new(&text[..start + line.len()], start);
    if above_data && tokens.clone().next().is_some() {
        return flaws.error("a title line", span);
    }

    let trimmed = line.trim_end_matches(' ').len();
    for (at, c) in line.char_indices() {
        let place = start + at..start + at + c.len_utf8();
        match c {
            ' ' if at >= trimmed => {
                flaws.warning("a space at the end of a line", place);
                break;
            }
            ' ' if at == 0 || line[..at].ends_with(' ') => flaws.error("an extra space", place),
            ' ' | '0'..='9' => {}
            '\t' => flaws.error("a tab", place),
            ',' => flaws.error("a comma", place),
            ';' => flaws.error("a semicolon", place),
            '"' | '`' => flaws.error("a quotation mark", place),
            _ if is_separator(c) => flaws.error("a separator that is not an ASCII space", place),
            _ if ascii(c).is_ascii_digit() => flaws.error("a full-width digit", place),
            _ => {}
        }
    }
    for token in tokens.clone().filter(|token| matches!(token.kind, Kind::Number(_))) {
        match tokens.slice(&token).as_bytes() {
            digits if digits.contains(&b'E') => flaws.error("scientific notation", token.span),
            _ if tokens.slice(&token).contains(|c| ascii(c) == '.') => {
                flaws.error("a decimal point", token.span);
            }
            [b'0', _, ..] => flaws.error("a leading zero", token.span),
            _ => {}
        }
    }
    if problem == Problem::Boj && !matches!(tokens.take(3).count(), 0 | 2) {
        flaws.error("a line that does not hold exactly two numbers", span);
    }
}
