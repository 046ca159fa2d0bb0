//! Says when a source's encoding is why it does not build.

use snl_core::decode;

use crate::build::{BuildError, Source};

const ADVICE: &str = "save the file as UTF-8\n\
    In Notepad, that is Encoding under Save As. In VS Code, it is Save with Encoding.\n";

/// What to show for a source that was refused with `words`. The encoding is blamed only if a twin
/// in plain text fares better under `build`.
pub(super) fn explain(
    source: &Source,
    words: Vec<u8>,
    build: impl FnOnce(&Source) -> Result<(), BuildError>,
) -> Vec<u8> {
    let (name, bytes) = (&source.name, &source.bytes);
    if let Some(text) = from_utf16(bytes) {
        let said = format!("{name}: this is UTF-16; {ADVICE}").into_bytes();
        match build(&source.edited(text)) {
            Ok(()) => said,
            Err(BuildError::Rejected(rest)) if rest != words => {
                [&said, &b"As UTF-8, it still does not build:\n"[..], &rest].concat()
            }
            Err(_) => words,
        }
    } else if let Err(error) = str::from_utf8(bytes)
        && build(&source.edited(in_ascii(bytes))).is_ok()
    {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("{name}, line {line}: this is not UTF-8; {ADVICE}").into()
    } else {
        words
    }
}

fn from_utf16(bytes: &[u8]) -> Option<String> {
    let missing_mark: &[u8] = match bytes {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => b"",
        [1..=127, 0, 1..=127, 0, ..] => b"\xFF\xFE",
        [0, 1..=127, 0, 1..=127, ..] => b"\xFE\xFF",
        _ => return None,
    };
    Some(decode(&[missing_mark, bytes].concat()).into_owned())
}

/// Spells each other byte in letters and digits, so that names in an unknown encoding stay apart.
fn in_ascii(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte.is_ascii() {
        true => char::from(byte).to_string(),
        false => format!("x{byte:x}"),
    };
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).iter().map(spell).collect()
}
