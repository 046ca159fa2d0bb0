//! Other people's text, made fit for a page: decoded, with nothing invisible, and not too long.

use judge::text::visible;
use snl_core::decode;

const MOST_OUTPUT_LINES: usize = 40;
const MOST_LINE_BYTES: usize = 1000;

/// The lines of a source file, numbered as findings number them. `None` for an executable.
pub(super) fn source_lines(bytes: &[u8]) -> Option<Vec<String>> {
    let text = decode(bytes);
    (!text.contains('\0')).then(|| text.lines().map(line).collect())
}

/// What a program or a compiler printed. Both ends are kept, since an error may be at either.
pub(super) fn output(bytes: &[u8]) -> String {
    let text = decode(bytes);
    let mut lines = Vec::from_iter(text.trim_end().lines().map(line));
    if let Some(extra @ 2..) = lines.len().checked_sub(MOST_OUTPUT_LINES) {
        let start = MOST_OUTPUT_LINES * 3 / 4;
        lines.splice(start..start + extra, [format!("... ({extra} lines cut) ...")]);
    }
    lines.join("\n")
}

/// An input is never cut, since it is there to be pasted.
pub(super) fn input(text: &str) -> String {
    Vec::from_iter(text.lines().map(visible_but_tabs)).join("\n")
}

fn line(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(MOST_LINE_BYTES)];
    visible_but_tabs(kept) + if kept.len() < text.len() { "..." } else { "" }
}

fn visible_but_tabs(text: &str) -> String {
    Vec::from_iter(text.split('\t').map(visible)).join("\t")
}
