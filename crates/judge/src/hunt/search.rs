//! Looks for the first board that a program fails.

use std::time::Instant;

use anyhow::Result;
use snl_core::stress::{Family, suite};

use super::subject::{Subject, Trial};
use crate::options::HuntOptions;
use crate::parallel::in_order;

/// The family of each board tried, and the failure that ended the search, if one did.
pub(super) fn search(
    subject: Subject<'_>,
    options: &HuntOptions,
    progress: impl Fn() + Sync,
) -> Result<(Vec<&'static str>, Option<Trial>)> {
    let (suite, started) = (suite(), Instant::now());
    let work = |index: usize| {
        let (family, board) = match index.checked_sub(suite.len()) {
            _ if index >= options.boards => return Ok(None),
            None => (suite[index].family, suite[index].board.clone()),
            Some(_) if started.elapsed() > options.time => return Ok(None),
            Some(fresh) => {
                let family = Family::mixed(options.seed, fresh as u64);
                (family, family.board(options.seed, fresh as u64))
            }
        };
        let trial = subject.run(&board)?;
        progress();
        Ok(Some((family.name(), trial.verdict().is_failure().then(|| Box::new(trial)))))
    };
    let (tried, mut failures): (Vec<_>, Vec<_>) =
        in_order(&subject.runner.pool, work, |run| run.1.is_some())?.into_iter().unzip();
    Ok((tried, failures.pop().flatten().map(|trial| *trial)))
}
