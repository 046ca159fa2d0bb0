//! A failure among several boards in one process: is it one board's, or does it need the others?

use std::time::Duration;

use anyhow::Result;
use snl_core::{Board, decode, fewest_rolls};

use super::findings::{Finding, Kind};
use super::probe::{Probe, Trial};
use super::shrink::Shrinker;
use super::{fallback, slow};
use crate::run::Verdict;
use crate::text::{counted, one_line};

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
        let text = format!(
            "Each of these {} boards passes alone, but together they are too much.",
            boards.len()
        );
        return Ok(Cause::Sequence(failure, false, Finding::new(Kind::TooSlow, text)));
    }
    let quick = probe.within(slow::short_limit(total + Duration::from_millis(250)));
    let again = quick.run_together(&boards)?;
    if !again.failed() {
        let finding = fallback::changes_between_runs(&failure.outcome, &again.outcome);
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
        let earlier = counted(trial.earlier.len(), "other board");
        let text = format!(
            "The last board passes alone, but fails after {earlier} in the same run. Look for a \
             table, a queue or unread input that one board leaves to the next."
        );
        return Finding::new(Kind::KeepsState, text);
    }
    let what = match answers[..] {
        [only] if only == snl_core::printed(fewest_rolls(&boards[0])).to_string() => {
            "answers only the first".to_owned()
        }
        _ => format!("prints `{}`", one_line(&trial.outcome.stdout, 50)),
    };
    let text = format!(
        "Each board passes alone, but given {} it {what}. It must read every board, and print each \
         answer on a line of its own.",
        boards.len()
    );
    Finding::new(Kind::MissesBoards, text)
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
