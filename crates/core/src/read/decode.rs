//! From the bytes of a file to text.

use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and drops the mark and a closing Ctrl-Z.
///
/// Other bytes become U+FFFD. That is enough for legacy encodings: they agree with ASCII on
/// digits, and titles and comments are skipped unread. Plain UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `copy` on Windows closes even a UTF-16 file with a one-byte Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").filter(|rest| rest.len() % 2 == 0).unwrap_or(bytes);
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let Some(before) = text.trim_end().strip_suffix('\x1a') else { return text };
    before.trim_end_matches('\x1a').to_owned().into()
}
