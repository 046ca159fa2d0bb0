//! Finds numbers that a spreadsheet's scientific format may have rounded.

use super::pieces::Pieces;
use super::{MOST_WARNINGS, Warning, WarningKind};
use crate::Span;

/// `1.2E+02` shows two digits of three, so it stands for anything from 115 to 124.
pub(super) fn warnings(text: &str, within: Span) -> Vec<Warning> {
    if !text[within.clone()].contains('E') {
        return Vec::new();
    }
    let rounded = Pieces::new(&text[..within.end], within.start).filter_map(|piece| {
        let value = piece.number()?;
        let (mantissa, _) = text[piece.span.clone()].split_once('E')?;
        let shown = mantissa.bytes().filter(u8::is_ascii_digit).count();
        let needed = value.checked_ilog10()? as usize + 1;
        (shown < needed).then(|| Warning::new(WarningKind::Rounded(value), piece.span))
    });
    rounded.take(MOST_WARNINGS).collect()
}
