//! What one wrong output implies, when no experiment explains it.

use snl_core::stress::needed_jumps;
use snl_core::{Board, best_route, decode, distances};

use super::findings::{Finding, Kind};
use super::probe::Trial;
use crate::run::{Outcome, Verdict};
use crate::text::{counted, one_line};

const COMPARE: &str = "Compare your distances with the true ones.";

pub(super) fn for_answer(trial: &Trial) -> Finding {
    let (board, expected, output) = (&trial.board, trial.expected(), &trial.outcome.stdout);
    let (kind, text) = match trial.number() {
        None if trial.verdict() == Verdict::OutputLimit => (
            Kind::NotANumber,
            format!("It goes {}, where a judge wants one number.", trial.outcome.reason),
        ),
        None if decode(output).trim().is_empty() => (
            Kind::NoOutput,
            format!("It ends well on this board, but prints nothing.{}", needs(board)),
        ),
        None => (
            Kind::NotANumber,
            format!("It prints `{}`, where a judge wants only `{expected}`.", one_line(output, 50)),
        ),
        Some(actual) if expected == -1 => (
            Kind::TooLow,
            format!(
                "It answers {actual}, but no route reaches the last square, so the answer is -1. {COMPARE}"
            ),
        ),
        Some(-1) => (
            Kind::NoRoute,
            format!("It answers -1, but {expected} rolls win.{} {COMPARE}", needs(board)),
        ),
        Some(actual @ ..=0) => (
            Kind::TooLow,
            format!(
                "No board is won in {actual} rolls. Check that the last square is reached, and its distance set."
            ),
        ),
        Some(actual) if actual < expected => {
            let rolls = distances(board);
            let farthest = rolls
                .iter()
                .rposition(|rolls| rolls.is_some_and(|rolls| i64::from(rolls) <= actual));
            let (rolls, farthest) = (counted(actual as usize, "roll"), farthest.unwrap_or(1));
            (Kind::TooLow, format!("After {rolls} no piece is past {farthest}. {COMPARE}"))
        }
        Some(actual) => (
            Kind::TooHigh,
            format!("It answers {actual}, but {expected} will do.{} {COMPARE}", needs(board)),
        ),
    };
    Finding::new(kind, text)
}

/// The jumps that every best route takes, in the order of one such route.
fn needs(board: &Board) -> String {
    let (needed, route) = (needed_jumps(board), best_route(board));
    let steps = route.iter().flat_map(|route| route.steps());
    let taken = steps.filter_map(|step| needed.iter().find(|jump| jump.from == step.landed));
    let mut taken = Vec::from_iter(taken.map(|jump| format!("the {jump}")));
    if taken.len() > 5 {
        taken.splice(4.., [format!("{} more", taken.len() - 4)]);
    }
    match taken[..] {
        [] => String::new(),
        _ => format!(" Every best route takes {}.", taken.join(", then ")),
    }
}

pub(super) fn changes_between_runs(one: &Outcome, other: &Outcome) -> Finding {
    let [one, other] = [one, other]
        .map(|run| format!("{}, printing `{}`", run.verdict, one_line(&run.stdout, 30)));
    let text = format!(
        "On this board one run gave {one}, and another {other}. Look for a variable that is read \
         before it is set, an index out of bounds, randomness, or a time close to the limit."
    );
    Finding::new(Kind::ChangesBetweenRuns, text)
}
