//! From the bytes of a file to text.

use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and drops the mark and a closing Ctrl-Z.
///
/// Other bytes become U+FFFD. That is enough for legacy encodings: they agree with ASCII on
/// digits, and titles and comments are skipped unread. Plain UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // The strict check is many times faster than the lossy one.
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| String::from_utf8_lossy(rest), Cow::Borrowed)
        }
    };
    let Some(before) = text.trim_end().strip_suffix('\x1a') else { return text };
    before.trim_end_matches('\x1a').to_owned().into()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text: String = char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    // `copy` on Windows closes even a UTF-16 file with a one-byte Ctrl-Z.
    if !matches!(odd, [] | [0x1A]) {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text.into()
}
