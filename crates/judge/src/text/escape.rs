//! Makes other people's text safe to print.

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
pub fn clipped(text: &[u8], most: usize) -> String {
    if text.len() <= most {
        return visible(text);
    }
    let starts_char = |&at: &usize| text[at] & 0xC0 != 0x80;
    let cut = (most.saturating_sub(3)..=most).rfind(starts_char).unwrap_or(most);
    format!("{}...", visible(&text[..cut]))
}

/// A program's output on one line of about `most` bytes.
pub fn one_line(output: &[u8], most: usize) -> String {
    let lines = output.trim_ascii().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    match Vec::from_iter(lines).join(&b'\n') {
        text if text.is_empty() => "(no output)".to_owned(),
        text => clipped(&text, most),
    }
}
