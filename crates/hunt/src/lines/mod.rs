//! Names the line at fault: by an experiment there that mends the solution, or by what a watch saw.
//!
//! A wrong line is worse than none, so nothing here rests on the text of the source alone.

mod counts;
mod prints;
mod stories;
mod walk;

use std::time::{Duration, Instant};

use anyhow::Result;

use super::changes::Idea;
use super::findings::{Finding, Kind};
use super::lab::{Input, Lab, Ruling, Score, Search, TimeUp};

/// Changes that each need a compiler to run, which a plain hunt can wait for.
const MOST_BUILDS: usize = 4;
/// For what is left to do once the search has ended.
const CLOSING_TIME: Duration = Duration::from_secs(5);

/// What was found at the lines.
#[derive(Default)]
pub(super) struct Causes {
    pub findings: Vec<Finding>,
    /// The changes that showed them.
    pub changes: Vec<usize>,
    /// With all of those, the solution passes every check.
    pub is_whole: bool,
}

/// The first of the `checks` is the input that the report shows.
pub(super) fn find(lab: &Lab<'_>, checks: &[Input]) -> Result<Causes> {
    let list = &lab.changes.list;
    let mut candidates = Vec::from_iter(list.iter().map(|change| change.cost).enumerate());
    let mut builds = 0..MOST_BUILDS;
    candidates.retain(|&(index, _)| {
        let names_line = !matches!(list[index].idea, Idea::Mend) && !lab.is_refused(index);
        names_line && (!lab.is_costly(index) || builds.next().is_some())
    });

    let strays = TimeUp::caught(prints::strays(lab, checks))?.unwrap_or_default();
    let referee = &|chosen: &[usize]| {
        let causes = |findings| Causes { findings, changes: chosen.to_vec(), is_whole: true };
        let told = stories::tell(lab, chosen, checks, true)?;
        Ok(told.map_or(Ruling::Refused(None), |findings| Ruling::Taken(causes(findings))))
    };
    let mut search = Search::new(lab, &candidates, checks, referee);
    if let Some(causes) = TimeUp::caught(search.run(&strays))?.flatten() {
        return Ok(causes);
    }
    lab.work_until(Instant::now() + CLOSING_TIME);
    Ok(TimeUp::caught(in_part(lab, checks, strays, search.partial))?.unwrap_or_default())
}

/// What can be said when no changes make it pass everything.
fn in_part(
    lab: &Lab<'_>,
    checks: &[Input],
    strays: Vec<usize>,
    partial: Option<Vec<usize>>,
) -> Result<Causes> {
    let walk = walk::wrong_step(lab, &strays, checks)?;
    let mut changes = strays;
    if let Some(partial) = partial.filter(|_| walk.is_none())
        && is_sound(lab, checks, &partial)?
    {
        changes = partial;
    }
    let mut findings = stories::tell(lab, &changes, checks, false)?.unwrap_or_default();
    findings.extend(walk);
    Ok(Causes { findings, changes, is_whole: false })
}

/// Whether the last change breaks no board of the suite, and mends too many for chance.
fn is_sound(lab: &Lab<'_>, checks: &[Input], chosen: &[usize]) -> Result<bool> {
    let Some((&last, kept)) = chosen.split_last() else { return Ok(false) };
    let inputs = Vec::from_iter(checks.iter().take(101));
    let (before, after) = (lab.scores(kept, &inputs)?, lab.scores(chosen, &inputs)?);
    let pairs = || before.iter().zip(&after);
    let failed = before.iter().filter(|&&it| it != Score::Right).count();
    let mended = pairs().filter(|it| it == &(&Score::Wrong, &Score::Right)).count();
    let is_enough = match lab.changes.list[last].kind {
        // Running out of steps is a fault only if the solution itself ran out of something.
        Kind::QueuesAgain => before[0] == Score::Failed && after[0] != Score::Failed,
        Kind::Overwrites | Kind::WrongOrder | Kind::StopsEarly => mended >= 3,
        // With nothing to break, a slip could mend many boards by making up for another fault.
        _ => mended >= 10 && 10 * mended >= failed * if failed <= 70 { 6 } else { 8 },
    };
    Ok(is_enough
        && pairs().all(|(before, after)| *before != Score::Right || *after == Score::Right))
}
