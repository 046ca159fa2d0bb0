//! A failure among several boards in one process: is it one board's, or does it need the others?

use std::time::Duration;

use anyhow::Result;
use judge::run::Verdict;
use snl_core::{Board, decode, fewest_rolls};

use super::findings::{Fact, Finding, Kind};
use super::probe::{Probe, Trial};
use super::shrink::Shrinker;
use super::{output, slow};

pub(super) enum Cause {
    /// This board fails in a process of its own.
    OneBoard(Trial),
    /// Every board passes alone. It has the shortest sequence found to fail, and whether that is minimal.
    Sequence(Trial, bool, Finding),
}

pub(super) fn find_cause(probe: Probe<'_>, failure: Trial) -> Result<Cause> {
    if failure.earlier.is_empty() {
        return Ok(Cause::OneBoard(failure));
    }
    let boards = failure.boards();
    let mut alone = probe.run_until(&boards, |trial| trial.failed())?;
    if let Some(trial) = alone.pop_if(|trial| trial.failed()) {
        return Ok(Cause::OneBoard(trial));
    }

    let total: Duration = alone.iter().map(|trial| trial.outcome.time).sum();
    if failure.verdict().is_exhaustion()
        && alone.iter().any(|trial| trial.outcome.time > probe.time_limit / 10)
    {
        let fact = Fact::SlowTogether { boards: boards.len() };
        return Ok(Cause::Sequence(failure, false, Finding::new(Kind::TooSlow, fact)));
    }
    let quick = probe.within(slow::short_limit(total + Duration::from_millis(250)));
    let again = quick.run_together(&boards)?;
    if !again.failed() {
        let finding = output::changes_between_runs(probe, [&failure.outcome, &again.outcome]);
        return Ok(Cause::Sequence(failure, false, finding));
    }

    let (boards, mut minimal) = shortest(quick, boards)?;
    let mut trial = probe.run_together(&boards)?;
    if !trial.failed() {
        (trial, minimal) = (failure, false);
    }
    let finding = describe(&trial);
    Ok(Cause::Sequence(trial, minimal, finding))
}

fn describe(trial: &Trial) -> Finding {
    let (boards, printed) = (trial.boards(), decode(&trial.outcome.stdout));
    let answers = Vec::from_iter(printed.split_whitespace());
    if trial.verdict() != Verdict::WrongAnswer || answers.len() == boards.len() {
        return Finding::new(Kind::KeepsState, Fact::KeepsState { earlier: trial.earlier.len() });
    }
    let first = snl_core::printed(fewest_rolls(&boards[0])).to_string();
    let output = (answers != [first]).then(|| trial.outcome.stdout.clone());
    Finding::new(Kind::MissesBoards, Fact::MissesBoards { boards: boards.len(), output })
}

/// Drops boards, shrinks those that are left, and drops again.
fn shortest(probe: Probe<'_>, boards: Vec<Board>) -> Result<(Vec<Board>, bool)> {
    let fails = |boards: &[Board]| probe.run_together(boards).map(|trial| trial.failed());
    let drop_boards = |mut boards: Vec<Board>| {
        for index in (0..boards.len()).rev() {
            let fewer = [&boards[..index], &boards[index + 1..]].concat();
            if fewer.len() > 1 && fails(&fewer)? {
                boards = fewer;
            }
        }
        anyhow::Ok(boards)
    };
    let mut boards = drop_boards(boards)?;
    let mut shrinker = Shrinker::start(probe.problem());
    for index in (0..boards.len()).rev() {
        let mut changed = boards.clone();
        boards[index] = shrinker.shrink(&boards[index], |candidate| {
            changed[index] = candidate.clone();
            Ok(fails(&changed)? && !fails(&changed[index..=index])?)
        })?;
    }
    Ok((drop_boards(boards)?, shrinker.has_finished))
}
