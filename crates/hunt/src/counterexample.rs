//! Shrinks a failure, and checks that it can be repeated.

use anyhow::Result;
use judge::run::{Case, Outcome, Verdict};
use judge::text::same_tokens;

use super::hunted::Counterexample;
use super::probe::{Probe, Trial};
use super::shrink::Shrinker;
use super::slow;

/// Repeats of a failing run, to see whether it always ends the same way.
const REPEATS: usize = 4;

/// `first` is the failure as it was found, and `trial` what it was shrunk to.
pub(super) fn new(
    probe: Probe<'_>,
    first: &Trial,
    trial: &Trial,
    minimal: bool,
) -> Result<Counterexample> {
    let Case { input, expected, .. } = Case::of("", probe.problem(), &trial.boards())?;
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

pub(super) fn on_any_board(probe: Probe<'_>, first: &Trial) -> Result<Counterexample> {
    let (trial, minimal) = if first.verdict().is_exhaustion() {
        (first.clone(), false)
    } else {
        smallest(probe, first)?
    };
    Ok(Counterexample { fails_on_any_board: true, ..new(probe, first, &trial, minimal)? })
}

/// Shrinking and naming would both be misled by a program that is not repeatable.
pub(super) fn shrink_if_repeatable(
    probe: Probe<'_>,
    first: &Trial,
) -> Result<(Counterexample, Trial)> {
    let (mut trial, mut minimal, mut other_run) = (first.clone(), false, None);
    // Warm runs are quick, but only fresh ones are shown.
    if different_run(probe, first)?.is_some() {
        other_run = different_run(probe.fresh(), first)?;
    }
    if other_run.is_none() {
        (trial, minimal) = smallest(probe, first)?;
        other_run = different_run(probe.fresh(), &trial)?;
    }
    Ok((Counterexample { other_run, ..new(probe, first, &trial, minimal)? }, trial))
}

fn different_run(probe: Probe<'_>, first: &Trial) -> Result<Option<Outcome>> {
    let differs = |again: &Trial| {
        // Text around a number, such as a timing, may well change.
        let same_output = again.number().map_or_else(
            || same_tokens(&first.outcome.stdout, &again.outcome.stdout),
            |number| Some(number) == first.number(),
        );
        again.verdict() != first.verdict()
            || (first.verdict() == Verdict::WrongAnswer && !same_output)
    };
    let runs = probe.run_until(&vec![first.board.clone(); REPEATS], differs)?;
    Ok(runs.into_iter().find(differs).map(|again| again.outcome))
}

/// The smallest board with the same verdict, and whether there was time to finish.
fn smallest(probe: Probe<'_>, first: &Trial) -> Result<(Trial, bool)> {
    let (mut shrinker, mut best) = (Shrinker::start(probe.problem()), first.clone());
    let quick = probe.within(slow::short_limit(4 * first.outcome.time));
    let mut was_cut_short = false;
    shrinker.shrink(&first.board, |candidate| {
        let trial = quick.run(candidate)?;
        // With more time, it might have failed in the same way.
        was_cut_short |= trial.verdict() == Verdict::TimeLimit;
        Ok((trial.verdict() == first.verdict()).then(|| best = trial).is_some())
    })?;
    // The verdict that is shown is a fresh process's.
    let shown = Some(probe.fresh().run(&best.board)?).filter(|it| it.verdict() == first.verdict());
    Ok(shown.map_or((first.clone(), false), |it| (it, shrinker.has_finished && !was_cut_short)))
}
