//! Decides whether an output is the expected one.

use snl_core::decode;

/// Compares tokens, so byte-order marks, line ends and spacing do not matter.
pub fn same_tokens(expected: &[u8], actual: &[u8]) -> bool {
    expected == actual
        || decode(expected).split_ascii_whitespace().eq(decode(actual).split_ascii_whitespace())
}
