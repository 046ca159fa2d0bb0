//! Runs core's rule experiments and its naming of mistakes, and words the results.

use std::time::Duration;

use anyhow::Result;
use snl_core::Board;
use snl_core::stress::{
    BrokenRule, Family, Mistake, Reply, Rule, broken_rules, control_boards, diagnose_from,
    diagnose_same_answer,
};

use super::findings::{Finding, Kind};
use super::probe::{Probe, Trial};

/// A sound search takes far less on any board, in any language.
const PROBE_TIME: Duration = Duration::from_secs(1);

/// Stops at a board that exhausts the program, since each such board costs the whole limit.
pub(super) fn try_boards(probe: Probe<'_>, boards: &[Board]) -> Result<Vec<Trial>> {
    probe.run_until(boards, |trial| trial.verdict().is_exhaustion())
}

pub(super) fn test(
    probe: Probe<'_>,
    failures: &[&Trial],
    controls: &[Trial],
) -> Result<(Vec<Finding>, Vec<&'static Mistake>)> {
    let trials = failures.iter().copied().chain(controls);
    let mut seen = Vec::from_iter(trials.map(|trial| (trial.board.clone(), trial.reply)));
    let replies = |boards: &[Board]| {
        anyhow::Ok(try_boards(probe, boards)?.iter().map(|trial| trial.reply).collect())
    };
    let broken = broken_rules(probe.problem(), &mut seen, replies)?;

    let mut failure = Ok(());
    let mistakes = diagnose_from(probe.problem(), &seen, |board| {
        let trial = probe.within(PROBE_TIME).run(board);
        trial.map_err(|error| failure = Err(error)).map_or(Reply::Failure, |trial| trial.reply)
    });
    failure?;

    let mut findings = Vec::from_iter(
        broken.into_iter().map(|BrokenRule { rule, wrong, tried }| describe(rule, wrong, tried)),
    );
    if let Some(first) = findings.first_mut() {
        *first = after_controls(first.clone(), controls.len());
    }
    Ok((findings, mistakes))
}

fn describe(rule: Rule, wrong: usize, tried: usize) -> Finding {
    let (kind, direction, place, advice) = match rule {
        Rule::SnakesAreCompulsory => (
            Kind::StandsOnSnake,
            "Too low",
            "a snake blocks the way",
            "A roll onto a snake's head must end at its tail.",
        ),
        Rule::LaddersAreCompulsory => (
            Kind::SkipsLadder,
            "Too low",
            "a ladder costs rolls",
            "A roll onto a ladder's foot must end at its top.",
        ),
        Rule::OneSnakeMayHelp => (
            Kind::MissesSnakeRide,
            "Too high",
            "every best route rides a snake",
            "Search on from a snake's tail too.",
        ),
        Rule::TwoSnakesMayHelp => (
            Kind::MissesSecondSnake,
            "Too high",
            "every best route rides two snakes",
            "One ride is found, but there is no limit to how many may help.",
        ),
        Rule::OneJumpPerRoll => (
            Kind::JumpIntoJump,
            "Wrong",
            "a jump ends on another's start",
            "A roll takes one jump only, and resting on a square is not the same as landing on it.",
        ),
        Rule::GoalMayBeUnreachable => {
            (Kind::Unreachable, "Wrong", "there is no route", "The answer there is -1.")
        }
    };
    Finding::new(kind, format!("{direction} on {wrong} of {tried} where {place}. {advice}"))
}

/// For a crash or a hang on a board with a chain of jumps, or with no route.
pub(super) fn fails_only_on_special_boards(
    probe: Probe<'_>,
    trial: &Trial,
) -> Result<Option<Finding>> {
    let Some(rule) = Rule::special_to(&trial.board) else { return Ok(None) };
    let (probe, fails) = (probe.within(PROBE_TIME), |trial: &Trial| trial.failed());
    let controls = probe.run_until(&control_boards(probe.problem()), fails)?;
    if controls.iter().any(fails) {
        return Ok(None);
    }
    let mut boards = rule.boards(probe.problem());
    boards.truncate(2);
    // Boards of the failing one's own family are the likeliest to bear it out.
    let is_alike = |family: &&Family| family.includes(&trial.board);
    let alike = probe.problem().families().into_iter().rfind(is_alike).into_iter();
    let more = alike.flat_map(|family| (0..20).map(|number| family.board(0, number)));
    boards.extend(more.filter(|board| Rule::special_to(board) == Some(rule)).take(2));
    let tried = probe.run_all(&boards)?;
    let wrong = tried.iter().filter(|trial| fails(trial)).count();
    let finding = (wrong >= 2).then(|| describe(rule, wrong + 1, tried.len() + 1));
    Ok(finding.map(|finding| after_controls(finding, controls.len())))
}

fn after_controls(finding: Finding, controls: usize) -> Finding {
    Finding { text: format!("Right on all {controls} plain boards. {}", finding.text), ..finding }
}

/// For a program with one reply to every legal board.
pub(super) fn of_same_answer(probe: Probe<'_>) -> Result<Option<&'static Mistake>> {
    diagnose_same_answer(probe.problem(), |boards| {
        Ok(!probe.run_until(boards, Trial::failed)?.iter().any(Trial::failed))
    })
}
