//! A mended text as edits to lines, and as a diff that `patch` can apply to the user's own bytes.

use judge::build::Source;
use similar::{DiffTag, TextDiff};

use crate::hunted::{Fix, LineEdit};

const CONTEXT_LINES: usize = 2;

/// `None` if nothing differs.
pub(super) fn fix(source: &Source, mended: &Source) -> Option<Fix> {
    let [old, new] = [source, mended].map(|it| Vec::from_iter(it.text.lines()));
    let text = |lines: &[&str]| lines.join("\n");
    let differences = similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new);
    let changed = differences.into_iter().filter(|it| it.tag() != DiffTag::Equal);
    let edits = Vec::from_iter(changed.map(|change| {
        let (mut before, mut after) = (change.old_range(), change.new_range());
        // New lines are given with the line that they go above, or else below.
        match before.is_empty() {
            true if before.end < old.len() => {
                (before.end, after.end) = (before.end + 1, after.end + 1)
            }
            true => {
                (before.start, after.start) =
                    (before.start.saturating_sub(1), after.start.saturating_sub(1))
            }
            false => {}
        }
        LineEdit { line: before.start + 1, before: text(&old[before]), after: text(&new[after]) }
    }));
    // An edit of UTF-16 is in UTF-8.
    let original = if source.bytes.contains(&0) { source.text.as_bytes() } else { &source.bytes };
    // A tab tells `patch` where a name with spaces ends.
    let name = format!("{}{}", source.name, if source.name.contains(' ') { "\t" } else { "" });
    let mut diff = format!("--- {name}\n+++ {name}\n").into_bytes();
    let lines = TextDiff::from_lines(original, &mended.bytes[..]);
    // Hunk by hunk, since only that keeps bytes that are not UTF-8.
    for hunk in lines.unified_diff().context_radius(CONTEXT_LINES).iter_hunks() {
        hunk.to_writer(&mut diff).ok()?;
    }
    let units = || [0xFEFF].into_iter().chain(mended.text.encode_utf16());
    let bytes = match source.bytes[..] {
        [0xFF, 0xFE, ..] => units().flat_map(u16::to_le_bytes).collect(),
        [0xFE, 0xFF, ..] => units().flat_map(u16::to_be_bytes).collect(),
        _ => mended.bytes.clone(),
    };
    let files = [source.bytes.clone(), bytes];
    (!edits.is_empty()).then(|| Fix { source: mended.text.clone(), edits, diff, files })
}
