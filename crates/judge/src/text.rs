//! Makes other people's text safe to print, and finds places in it.

use std::fmt::Write;
use std::path::Path;

/// One line of text, with control characters, invisible characters and bytes that are not UTF-8
/// written as escapes. Korean, accents and the like stay as they are.
///
/// ```
/// assert_eq!(judge::text::visible(b"7\x1b[2J\xff\xe2\x80\x8b"), r"7\x1b[2J\xff\u{200b}");
/// ```
pub fn visible(text: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in text.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            let _ = match c {
                ' '..='~' => write!(shown, "{c}"),
                ..='\x7f' => write!(shown, "{}", (c as u8).escape_ascii()),
                // After a letter, `escape_debug` lets combining marks through too.
                _ if format!("a{c}").escape_debug().count() == 2 => write!(shown, "{c}"),
                _ => write!(shown, "{}", c.escape_unicode()),
            };
        }
        let _ = write!(shown, "{}", chunk.invalid().escape_ascii());
    }
    shown
}

/// A path, as [`visible`] shows it.
pub fn visible_path(path: &Path) -> String {
    visible(path.as_os_str().as_encoded_bytes())
}

pub(crate) fn visible_lines(text: &str) -> String {
    text.lines().map(visible).collect::<Vec<_>>().join("\n")
}

/// As [`visible`], but only the first `most` bytes or so.
pub(crate) fn clipped(text: &[u8], most: usize) -> String {
    if text.len() <= most {
        return visible(text);
    }
    let starts_char = |&at: &usize| text[at] & 0xC0 != 0x80;
    let cut = (most.saturating_sub(3)..=most).rfind(starts_char).unwrap_or(most);
    format!("{}...", visible(&text[..cut]))
}

/// Where a byte offset falls in a text. LF, CRLF and CR all end a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The offset at which the line starts.
    pub line_start: usize,
}

impl Position {
    /// Takes time linear in the offset, which must be on a character boundary.
    pub fn of(text: &str, offset: usize) -> Position {
        let before = &text[..offset];
        let start = before.bytes().rposition(is_line_end).map_or(0, |end| end + 1);
        let ends = before.bytes().filter(|&byte| is_line_end(byte)).count();
        let line = 1 + ends - before.matches("\r\n").count();
        Position { line, column: 1 + before[start..].chars().count(), line_start: start }
    }
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// `1 roll`, `2 rolls`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `512 MiB`, `3.4 MiB`.
pub(crate) fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", (bytes as f64 / 1048576.0 * 10.0).round() / 10.0)
}
