//! A mended text as edits to lines, and as a diff that `patch` can apply to the user's own bytes.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, group_diff_ops};

use crate::build::Source;
use crate::hunt::hunted::{Fix, LineEdit};

const CONTEXT_LINES: usize = 2;
const BOM: &[u8] = "\u{feff}".as_bytes();

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

fn differences(old: &[&[u8]], new: &[&[u8]]) -> Vec<DiffOp> {
    capture_diff_slices(Algorithm::Myers, old, new)
}

/// The mended file in the encoding of the original. Bytes that are not UTF-8, such as a Korean
/// comment's, were decoded as U+FFFD, and each goes back in its place.
pub(super) fn encoded(source: &Source, text: &str) -> Vec<u8> {
    let bom = if source.bytes.starts_with(BOM) { BOM } else { b"" };
    let (raw, old, new) =
        (lines(&source.bytes[bom.len()..]), lines(source.text.as_bytes()), lines(text.as_bytes()));
    if raw.len() != old.len() || source.bytes.contains(&0) {
        return text.into();
    }
    let mut bytes = bom.to_vec();
    for change in differences(&old, &new) {
        let before = raw[change.old_range()].concat();
        let mut lost =
            before.utf8_chunks().map(|chunk| chunk.invalid()).filter(|it| !it.is_empty());
        for c in String::from_utf8_lossy(&new[change.new_range()].concat()).chars() {
            let own = if c == char::REPLACEMENT_CHARACTER { lost.next() } else { None };
            bytes.extend(own.unwrap_or(c.encode_utf8(&mut [0; 4]).as_bytes()));
        }
    }
    bytes
}

/// `None` if nothing differs.
pub(super) fn fix(source: &Source, mended: &Source) -> Option<Fix> {
    let (old, new) = (lines(source.text.as_bytes()), lines(mended.text.as_bytes()));
    let text = |lines: &[&[u8]]| {
        Vec::from_iter(String::from_utf8_lossy(&lines.concat()).lines()).join("\n")
    };
    let changed = differences(&old, &new).into_iter().filter(|it| it.tag() != DiffTag::Equal);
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
    let LineEdit { line, before, after } = edits.first()?.clone();
    let original = if source.bytes.contains(&0) { source.text.as_bytes() } else { &source.bytes };
    let diff = unified(&source.name, original, &mended.bytes);
    Some(Fix { line, before, after, source: mended.text.clone(), edits, diff })
}

fn unified(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    // A tab tells `patch` where a name with spaces ends.
    let (old, new, tab) = (lines(old), lines(new), if name.contains(' ') { "\t" } else { "" });
    let mut diff = format!("--- {name}{tab}\n+++ {name}{tab}\n").into_bytes();
    for hunk in group_diff_ops(differences(&old, &new), CONTEXT_LINES) {
        let [before, after] = [DiffOp::old_range, DiffOp::new_range].map(|range| {
            format!(
                "{},{}",
                range(&hunk[0]).start + 1,
                hunk.iter().map(|it| range(it).len()).sum::<usize>()
            )
        });
        diff.extend(format!("@@ -{before} +{after} @@\n").bytes());
        for change in &hunk {
            let (gone, come) = (&old[change.old_range()], &new[change.new_range()]);
            let parts = if change.tag() == DiffTag::Equal {
                vec![(b' ', gone)]
            } else {
                vec![(b'-', gone), (b'+', come)]
            };
            for (sign, line) in
                parts.iter().flat_map(|(sign, lines)| lines.iter().map(move |it| (*sign, *it)))
            {
                let end: &[u8] =
                    if line.ends_with(b"\n") { b"" } else { b"\n\\ No newline at end of file\n" };
                diff.extend([&[sign], line, end].concat());
            }
        }
    }
    diff
}
