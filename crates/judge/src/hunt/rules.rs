//! Runs core's rule experiments and its naming of mistakes, and words the results.

use anyhow::Result;
use snl_core::stress::{BrokenRule, Mistake, Reply, Rule, broken_rules, diagnose_from};
use snl_core::{Board, Jump};

use super::subject::{Subject, Trial};
use crate::findings::{Finding, Kind};

/// Stops at a board that exhausts the program, since each such board costs the whole limit.
pub(super) fn probe(subject: Subject<'_>, boards: &[Board]) -> Result<Vec<Trial>> {
    subject.run_until(boards, |trial| trial.verdict().is_exhaustion())
}

pub(super) fn test(
    subject: Subject<'_>,
    failures: &[&Trial],
    controls: &[Trial],
) -> Result<(Vec<Finding>, Vec<&'static Mistake>)> {
    let trials = failures.iter().copied().chain(controls);
    let mut seen = Vec::from_iter(trials.map(|trial| (trial.board.clone(), trial.reply)));
    let replies = |boards: &[Board]| {
        anyhow::Ok(probe(subject, boards)?.iter().map(|trial| trial.reply).collect())
    };
    let broken = broken_rules(&mut seen, replies)?;

    let number = |reply| if let Reply::Number(number) = reply { Some(number) } else { None };
    let known = Vec::from_iter(seen.into_iter().map(|(board, reply)| (board, number(reply))));
    let mut failure = Ok(());
    let mistakes = diagnose_from(&known, |board| {
        subject.run(board).map_err(|error| failure = Err(error)).ok()?.number()
    });
    failure?;

    let mut findings = Vec::from_iter(broken.into_iter().filter_map(describe));
    if let Some(first) = findings.first_mut() {
        first.text.insert_str(0, &format!("Right on all {} plain boards. ", controls.len()));
    }
    Ok((findings, mistakes))
}

fn describe(BrokenRule { rule, wrong, tried, .. }: BrokenRule) -> Option<Finding> {
    let (kind, direction, place, advice) = match rule {
        Rule::SnakesAreCompulsory => (
            Kind::StandsOnSnake,
            "low",
            "a snake blocks the way",
            "A roll onto a snake's head must end at its tail.",
        ),
        Rule::LaddersAreCompulsory => (
            Kind::SkipsLadder,
            "low",
            "a ladder costs rolls",
            "A roll onto a ladder's foot must end at its top.",
        ),
        Rule::OneSnakeMayHelp => (
            Kind::MissesSnakeRide,
            "high",
            "every best route rides a snake",
            "Search on from a snake's tail too.",
        ),
        Rule::TwoSnakesMayHelp => (
            Kind::MissesSecondSnake,
            "high",
            "every best route rides two snakes",
            "One ride is found, but there is no limit to how many may help.",
        ),
        _ => return None,
    };
    Some(Finding::new(
        kind,
        format!("Too {direction} on {wrong} of {tried} where {place}. {advice}"),
    ))
}

/// For a program with one reply to every legal board, which cannot tell one cause from another.
/// So here alone it is shown boards with a ladder to the goal, which BOJ would not set.
pub(super) fn never_enters_goal(
    subject: Subject<'_>,
    trial: &Trial,
) -> Result<Option<&'static Mistake>> {
    let rules = trial.board.rules();
    let with_ladder_from =
        |from| Board::new(rules, &[Jump { from, to: rules.squares() }, Jump { from: 3, to: 2 }]);
    let boards = [10, 35, 60].into_iter().map(with_ladder_from).collect::<Result<Vec<_>, _>>()?;
    let passes = subject
        .run_until(&boards, |trial| trial.verdict().is_failure())?
        .iter()
        .all(|t| !t.verdict().is_failure());
    Ok(Mistake::all().find(|mistake| passes && mistake.name() == "never-enters-100"))
}
