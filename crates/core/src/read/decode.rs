//! From the bytes of a file to text. Nothing else in snl guesses at an encoding.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much of a legacy text is enough to tell its encoding.
const SAMPLE_BYTES: usize = 64 << 10;

/// The encoding of bytes that have no byte-order mark. In doubt it is CP949, since BOJ is Korean.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // A program's output may have been cut inside a character.
    let Some(error) = str::from_utf8(bytes).err().filter(|it| it.error_len().is_some()) else {
        return UTF_8;
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(error.valid_up_to() + SAMPLE_BYTES)], false);
    detector.guess(Some(b"kr"), Utf8Detection::Deny)
}

/// Decodes text, and drops a byte-order mark and a closing Ctrl-Z. Plain UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `copy` on Windows closes even a UTF-16 file with a one-byte Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").filter(|rest| rest.len() % 2 == 0).unwrap_or(bytes);
    let (text, ..) = encoding_of(bytes).decode(bytes);
    let Some(before) = text.trim_end().strip_suffix('\x1a') else { return text };
    before.trim_end_matches('\x1a').to_owned().into()
}
