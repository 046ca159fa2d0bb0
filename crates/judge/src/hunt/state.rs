//! A failure among several boards in one process: is it one board's, or does it need the others?

use std::time::Duration;

use anyhow::Result;
use snl_core::Board;

use super::subject::{Subject, Trial};
use super::{fallback, slow};
use crate::findings::{Finding, Kind};
use crate::text::counted;
use crate::verdict::Verdict;

pub(super) enum Cause {
    /// This board fails in a process of its own.
    OneBoard(Trial),
    /// Every board passes alone. The trial has the shortest sequence that was found to fail.
    Sequence(Trial, Finding),
}

pub(super) fn find_cause(subject: Subject<'_>, failure: Trial) -> Result<Cause> {
    if failure.earlier.is_empty() {
        return Ok(Cause::OneBoard(failure));
    }
    let boards = failure.boards();
    let mut alone = subject.run_until(&boards, |trial| trial.verdict().is_failure())?;
    if let Some(trial) = alone.pop_if(|trial| trial.verdict().is_failure()) {
        return Ok(Cause::OneBoard(trial));
    }

    let total: Duration = alone.iter().map(|trial| trial.outcome.time).sum();
    if failure.verdict().is_exhaustion()
        && alone.iter().any(|trial| trial.outcome.time > subject.time_limit / 10)
    {
        let text = format!(
            "Each of these {} boards passes alone, but together they are too much. Check that no square is searched from twice.",
            boards.len()
        );
        return Ok(Cause::Sequence(failure, Finding::new(Kind::TooSlow, text)));
    }
    let quick = subject.within(slow::probe_limit(total + Duration::from_millis(250)));
    let again = quick.run_together(&boards)?;
    if !again.verdict().is_failure() {
        let finding = fallback::changes_between_runs(&failure.outcome, &again.outcome);
        return Ok(Cause::Sequence(failure, finding));
    }

    let mut trial = shortest(quick, boards)?;
    trial = subject.run_together(&trial.boards())?;
    if !trial.verdict().is_failure() {
        trial = failure;
    }
    let lines = trial.outcome.stdout.trim_ascii().split(|&byte| byte == b'\n').count();
    let advice = match lines == trial.earlier.len() + 1 || trial.verdict() != Verdict::WrongAnswer {
        true => "Reset every global, static or shared table and queue for each board.",
        false => "It must read every board, and print each answer on a line of its own.",
    };
    let earlier = counted(trial.earlier.len(), "other board");
    let text =
        format!("The last board passes alone, but fails after {earlier} in the same run. {advice}");
    Ok(Cause::Sequence(trial, Finding::new(Kind::KeepsState, text)))
}

/// Drops boards, shrinks those that are left, and drops again.
fn shortest(subject: Subject<'_>, boards: Vec<Board>) -> Result<Trial> {
    let fails =
        |boards: &[Board]| subject.run_together(boards).map(|trial| trial.verdict().is_failure());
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
    let mut failure = Ok(());
    for index in (0..boards.len()).rev() {
        let mut changed = boards.clone();
        boards[index] = subject.problem().shrink(&boards[index], |candidate| {
            changed[index] = candidate.clone();
            let needs_others = || Ok(fails(&changed)? && !fails(&changed[index..=index])?);
            failure.is_ok()
                && needs_others()
                    .map_err(|error: anyhow::Error| failure = Err(error))
                    .unwrap_or(false)
        });
    }
    failure?;
    subject.run_together(&drop_boards(boards)?)
}
