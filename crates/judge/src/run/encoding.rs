//! Says when a source's encoding is why it does not build.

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
    // In UTF-16, with or without its mark, each letter of code has a zero byte.
    if bytes.iter().take(4).any(|&byte| byte == 0) {
        let text = source.text.replace('\0', "");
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

/// Spells each other byte in letters and digits, so that names in an unknown encoding stay apart.
fn in_ascii(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte.is_ascii() {
        true => char::from(byte).to_string(),
        false => format!("x{byte:x}"),
    };
    bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).iter().map(spell).collect()
}
