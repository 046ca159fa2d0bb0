//! Looks for the first board that a program fails.

use std::time::Instant;

use anyhow::Result;

use super::probe::{Probe, Reading, Trial};
use crate::options::HuntOptions;
use crate::run::Site;
use crate::system::in_order;

/// The family of each board tried, and the failure that ended the search, if one did.
pub(super) fn search(
    probe: Probe<'_>,
    options: &HuntOptions,
    progress: impl Fn() + Sync,
) -> Result<(Vec<&'static str>, Option<Trial>)> {
    let (problem, started) = (probe.problem(), Instant::now());
    let suite = problem.suite();
    let numbered = |index: usize| match index.checked_sub(suite.len()) {
        None => (suite[index].family.name(), suite[index].board.clone()),
        Some(fresh) => {
            let family = problem.hunted_family(options.seed, fresh as u64);
            (family.name(), family.board(options.seed, fresh as u64))
        }
    };
    // An answer can be picked out of other text only if there is one to find.
    let site = if probe.reading == Reading::Whole { probe.prepared.site } else { Site::BOJ };
    let work = |index: usize| {
        let Some(batch) = site.boards_together(index, options.boards) else { return Ok(None) };
        if batch.start >= suite.len() && started.elapsed() > options.time {
            return Ok(None);
        }
        let (families, boards): (Vec<_>, Vec<_>) = batch.map(numbered).unzip();
        let trial = probe.run_together(&boards)?;
        families.iter().for_each(|_| progress());
        Ok(Some((families, trial.failed().then(|| Box::new(trial)))))
    };
    let (tried, mut failures): (Vec<_>, Vec<_>) =
        in_order(&probe.runner.pool, work, |run| run.1.is_some())?.into_iter().unzip();
    Ok((tried.concat(), failures.pop().flatten().map(|trial| *trial)))
}
