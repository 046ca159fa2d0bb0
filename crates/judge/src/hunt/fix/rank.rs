//! Puts first the edits that the hunt's findings point to.

use super::edit::{Change, Edit};
use crate::hunt::findings::{Finding, Kind};

pub(super) fn likeliest_first(mut edits: Vec<Edit>, findings: &[Finding]) -> Vec<Edit> {
    edits.sort_by_cached_key(|edit| {
        let distance = findings
            .iter()
            .filter_map(|finding| finding.line)
            .map(|line| line.abs_diff(edit.line))
            .min();
        let near_named_line = match distance {
            Some(0) => 20,
            Some(1..=2) => 10,
            _ => 0,
        };
        let fits_finding = findings.iter().any(|finding| explains(finding.kind, edit.change));
        edit.cost - near_named_line - 6 * i32::from(fits_finding)
    });
    edits
}

fn explains(kind: Kind, change: Change) -> bool {
    match kind {
        Kind::ReadsFile | Kind::ExtraOutput => change == Change::Statement,
        Kind::SlowOnLongRoutes | Kind::SlowOnSnakeLoops | Kind::NeverEnds => {
            matches!(change, Change::Logic | Change::Comparison)
        }
        _ => false,
    }
}
