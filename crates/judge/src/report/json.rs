//! Results for programs: one JSON object a line. Keys may be added, but never removed.

use std::io::{self, Write};

use serde_json::{Value, json};
use snl_core::decode;

use super::blocks::lines;
use crate::hunt::HuntResult;
use crate::text::visible;
use crate::verdict::Verdict;
use crate::{Hunted, Tested};

/// One object for each case, or one with no case for a compile error.
pub fn write_test_json(out: &mut impl Write, tested: &Tested<'_>) -> io::Result<()> {
    if let Err(words) = &tested.outcomes {
        let object = json!({
            "solution": tested.solution, "case": null, "verdict": tested.verdict().to_string(),
            "expected": null, "actual": null, "millis": null, "peak_kib": null, "detail": text(words),
        });
        return writeln!(out, "{object}");
    }
    tested.runs().try_for_each(|(case, outcome)| {
        let object = json!({
            "solution": tested.solution,
            "case": visible(&case.name),
            "verdict": outcome.verdict.to_string(),
            "expected": text(decode(&case.expected).as_bytes()),
            "actual": text(&outcome.stdout),
            "millis": outcome.time.as_millis() as u64,
            "peak_kib": outcome.peak_bytes >> 10,
            "detail": outcome.verdict.is_failure().then_some(&outcome.reason),
        });
        writeln!(out, "{object}")
    })
}

/// One object.
pub fn write_hunt_json(out: &mut impl Write, hunted: &Hunted) -> io::Result<()> {
    let (verdict, found, detail) = match &hunted.result {
        HuntResult::Survived { .. } => (Verdict::Accepted, None, Value::Null),
        HuntResult::CompileError(words) => (Verdict::CompileError, None, json!(text(words))),
        HuntResult::Broken(found) => {
            (found.outcome.verdict, Some(found), json!(found.outcome.reason))
        }
    };
    let mut mistakes = found.iter().flat_map(|found| &found.mistakes).map(|mistake| mistake.name());
    let object = json!({
        "verdict": verdict.to_string(),
        "board": found.map(|found| found.board.to_boj()),
        "expected": found.map(|found| text(&found.expected)),
        "actual": found.map(|found| text(&found.outcome.stdout)),
        "mistake": mistakes.next(),
        "runs": hunted.tried.len(),
        "seed": hunted.seed,
        "same_answers_as": Vec::from_iter(mistakes),
        "minimal": found.map(|found| found.minimal),
        "flaky": found.is_some_and(|found| found.other_run.is_some()),
        "detail": detail,
    });
    writeln!(out, "{object}")
}

/// Escaped as on a terminal, since JSON cannot hold bytes that are not UTF-8.
fn text(bytes: &[u8]) -> String {
    Vec::from_iter(lines(bytes).map(visible)).join("\n")
}
