//! Puts first the edits that the hunt's findings point to.

use snl_core::stress::Mistake;

use super::edit::{Change, Edit};
use crate::findings::{Finding, Kind};

pub(super) fn likeliest_first(
    mut edits: Vec<Edit>,
    findings: &[Finding],
    mistakes: &[&Mistake],
) -> Vec<Edit> {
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
        let fits_name = mistakes.iter().any(|mistake| mends(mistake.name(), edit.change));
        let fits_finding = findings.iter().any(|finding| explains(finding.kind, edit.change));
        edit.cost - near_named_line - 18 * i32::from(fits_name) - 6 * i32::from(fits_finding)
    });
    edits
}

fn mends(mistake: &str, change: Change) -> bool {
    match mistake {
        "die-of-five" | "die-of-seven" => {
            matches!(change, Change::Number(5..=7) | Change::Comparison)
        }
        "stops-at-99" | "never-enters-100" => {
            matches!(change, Change::Number(99..=101) | Change::Comparison)
        }
        "one-too-many" | "one-too-few" | "starts-at-zero" => {
            matches!(change, Change::Number(0..=1) | Change::Arithmetic)
        }
        "stack-for-queue" => change == Change::QueueEnd,
        "snakes-backwards" | "marks-jump-start" | "marks-jump-end" => {
            matches!(change, Change::Name | Change::Statement)
        }
        _ => false,
    }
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
