//! Shrinks a failure, and checks that it can be repeated.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::slow;
use super::subject::{Subject, Trial};
use crate::cases::Case;
use crate::compare::same_tokens;
use crate::hunted::Counterexample;
use crate::verdict::{Outcome, Verdict};

/// Shrinking stops after this long.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// Repeats of a failing run, to see whether it always ends the same way.
const REPEATS: usize = 4;

/// `first` is the failure as it was found, and `trial` what it was shrunk to.
pub(super) fn new(
    subject: Subject<'_>,
    first: &Trial,
    trial: &Trial,
    minimal: bool,
) -> Result<Counterexample> {
    let Case { input, expected, .. } = Case::of("", subject.problem(), &trial.boards())?;
    Ok(Counterexample {
        board: trial.board.clone(),
        earlier: trial.earlier.clone(),
        input: String::from_utf8(input)?,
        expected,
        outcome: trial.outcome.clone(),
        minimal,
        other_run: None,
        mistakes: Vec::new(),
        fails_on_any_board: false,
        first: first.board.clone(),
    })
}

pub(super) fn on_any_board(subject: Subject<'_>, first: &Trial) -> Result<Counterexample> {
    let (trial, minimal) = if first.verdict().is_exhaustion() {
        (first.clone(), false)
    } else {
        smallest(subject, first)?
    };
    Ok(Counterexample { fails_on_any_board: true, ..new(subject, first, &trial, minimal)? })
}

/// Shrinking and naming would both be misled by a program that is not repeatable.
pub(super) fn shrink_if_repeatable(
    subject: Subject<'_>,
    first: &Trial,
) -> Result<(Counterexample, Trial)> {
    let (mut trial, mut minimal, mut other_run) =
        (first.clone(), false, different_run(subject, first)?);
    if other_run.is_none() {
        (trial, minimal) = smallest(subject, first)?;
        if trial.board != first.board {
            other_run = different_run(subject, &trial)?;
        }
    }
    Ok((Counterexample { other_run, ..new(subject, first, &trial, minimal)? }, trial))
}

fn different_run(subject: Subject<'_>, first: &Trial) -> Result<Option<Outcome>> {
    let differs = |again: &Trial| {
        // Text around a number, such as a timing, may well change.
        let same_output = again.number().map_or_else(
            || same_tokens(&first.outcome.stdout, &again.outcome.stdout),
            |number| Some(number) == first.number(),
        );
        again.verdict() != first.verdict()
            || (first.verdict() == Verdict::WrongAnswer && !same_output)
    };
    let runs = subject.run_until(&vec![first.board.clone(); REPEATS], differs)?;
    Ok(runs.into_iter().find(differs).map(|again| again.outcome))
}

/// The smallest board with the same verdict, and whether there was time to finish.
fn smallest(subject: Subject<'_>, first: &Trial) -> Result<(Trial, bool)> {
    let (started, mut best, mut finished) = (Instant::now(), first.clone(), Ok(true));
    let subject = subject.within(slow::probe_limit(4 * first.outcome.time));
    subject.problem().shrink(&first.board, |candidate| {
        if finished.is_err() || started.elapsed() > SHRINK_TIME {
            finished.iter_mut().for_each(|finished| *finished = false);
            return false;
        }
        let trial = subject.run(candidate).map_err(|error| finished = Err(error)).ok();
        trial.filter(|trial| trial.verdict() == first.verdict()).map(|trial| best = trial).is_some()
    });
    Ok((best, finished?))
}
