//! Looks for the first board that a program fails.

use std::time::Instant;

use anyhow::Result;
use judge::run::Site;
use judge::system::in_order;
use judge::text::Reading;
use snl_core::stress::SuiteCase;
use snl_core::{Board, Problem};

use super::probe::{Probe, Trial};
use crate::HuntOptions;

/// A hunt's boards without the extremes, which are too alike to fill a small sample.
pub(super) fn numbered_board(
    problem: Problem,
    suite: &[SuiteCase],
    seed: u64,
    index: usize,
) -> (&'static str, Board) {
    let skipped = if index < suite.len() { 0 } else { problem.extremes().len() };
    problem.hunted_board(seed, index + skipped)
}

/// The family of each board tried, and the failure that ended the search, if one did.
type Searched = (Vec<&'static str>, Option<Trial>);

pub(super) fn search(
    probe: Probe<'_>,
    options: &HuntOptions,
    progress: impl Fn() + Sync,
) -> Result<Searched> {
    let (fixed, started) = (probe.problem().fixed_boards(), Instant::now());
    let is_enough = |boards: usize| boards >= fixed && started.elapsed() > options.time;
    let takes_several =
        probe.reading == Reading::Whole && probe.prepared.site.boards_together(1, 3) == Some(1..3);
    let mut given = Vec::new();
    for boards in options.given.chunks(if takes_several { usize::MAX } else { 1 }) {
        given.extend(boards.iter().map(|_| "given"));
        if let Some(failure) = Some(probe.run_together(boards)?).filter(Trial::failed) {
            return Ok((given, Some(failure)));
        }
    }
    let (tried, failure) = until(probe, options.seed, options.boards, is_enough, progress)?;
    Ok(([given, tried].concat(), failure))
}

/// Tries at most `most` boards, and no more once it `is_enough` to have tried so many.
pub(super) fn until(
    probe: Probe<'_>,
    seed: u64,
    most: usize,
    is_enough: impl Fn(usize) -> bool + Sync,
    progress: impl Fn() + Sync,
) -> Result<Searched> {
    let numbered = |index: usize| probe.problem().hunted_board(seed, index);
    // An answer can be picked out of other text only if there is one to find.
    let site = if probe.reading == Reading::Whole { probe.prepared.site } else { Site::BOJ };
    let work = |index: usize| {
        let batch = site.boards_together(index, most).filter(|batch| !is_enough(batch.start));
        let Some(batch) = batch else { return Ok(None) };
        let (families, boards): (Vec<_>, Vec<_>) = batch.map(numbered).unzip();
        let trial = probe.run_together(&boards)?;
        families.iter().for_each(|_| progress());
        Ok(Some((families, trial.failed().then(|| Box::new(trial)))))
    };
    let (tried, mut failures): (Vec<_>, Vec<_>) =
        in_order(probe.pool, work, |run| run.1.is_some())?.into_iter().unzip();
    Ok((tried.concat(), failures.pop().flatten().map(|trial| *trial)))
}
