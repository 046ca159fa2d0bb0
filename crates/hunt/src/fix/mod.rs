//! Looks for the edit that a person would make.
//!
//! The lab finds plain changes that pass its checks. The fix is then built from its own plain
//! source, as the user's file would be, and must pass a hunt of its own.

mod patch;

use std::time::{Duration, Instant};

use anyhow::Result;

use super::changes::{Changes, FIRST_RANK, Idea};
use super::findings::{Finding, Kind};
use super::hunted::{Fix, FixSearch};
use super::lab::{Input, Lab, Ruling, Search, TimeUp};
use super::probe::Probe;
use super::{search, undefined};

/// Those that follow the boards that open every hunt.
const FRESH_TO_PASS: usize = 200;
/// A wrong edit may fail on few boards, so where they are cheap it gets this many,
const MOST_BOARDS: usize = 1500;
/// in this much time.
const EXTRA_TIME: Duration = Duration::from_secs(2);

/// What the search for a fix starts from.
pub(super) struct Mending<'m, 'a> {
    pub probe: Probe<'a>,
    pub changes: &'m Changes<'a>,
    pub findings: &'m [Finding],
    /// The changes that named a line.
    pub causes: &'m [usize],
    /// Those explain every failure.
    pub is_explained: bool,
    pub seed: u64,
    pub deadline: Instant,
}

impl Mending<'_, '_> {
    /// With no lab, as where undefined behaviour hides the fault in a copy, only the few edits that
    /// the findings point to are tried.
    pub(super) fn search(&self, lab: Option<&Lab<'_>>, checks: &[Input]) -> Result<FixSearch> {
        let mut candidates = self.candidates();
        candidates
            .retain(|&(index, cost)| lab.map_or(cost < FIRST_RANK, |it| !it.is_refused(index)));
        let ended =
            |found, tried| Ok(FixSearch { found, tried, untried: candidates.len() - tried });
        let Some(lab) = lab else {
            for (tried, &(index, _)) in candidates.iter().enumerate() {
                match TimeUp::caught(self.confirm(self.changes.applied(&[index])))? {
                    Some(Ruling::Refused(_)) => {}
                    Some(Ruling::Taken(fix)) => return ended(Some(fix), tried + 1),
                    None => return ended(None, tried),
                }
            }
            return ended(None, candidates.len());
        };
        lab.work_until(self.deadline);
        lab.allow(i64::MAX);
        let referee = &|chosen: &[usize]| self.confirm(self.changes.applied(chosen));
        let mut search = Search::new(lab, &candidates, checks, referee);
        let is_stray = |index: &usize| self.changes.list[*index].kind == Kind::ExtraOutput;
        let strays = Vec::from_iter(self.causes.iter().copied().filter(is_stray));
        let found = search
            .run(&strays)
            .and_then(|it| it.map_or_else(|| self.in_stages(), |it| Ok(Some(it))));
        match TimeUp::caught(found)? {
            Some(found) => ended(found, search.tried()),
            // The change that was in hand has not failed.
            None => ended(None, search.tried().saturating_sub(1)),
        }
    }

    /// A mend may rewrite the very code that another fault is in. So the slips that were named are
    /// undone first, and the mend is made from what that leaves.
    fn in_stages(&self) -> Result<Option<Fix>> {
        let list = &self.changes.list;
        let (slips, experiments): (Vec<_>, Vec<_>) =
            self.causes.iter().partition(|&&it| list[it].is_plain());
        let (&[experiment], false) = (&experiments[..], slips.is_empty()) else { return Ok(None) };
        let Some((source, text)) = self.probe.source().zip(self.changes.applied(&slips)) else {
            return Ok(None);
        };
        let staged = source.edited(text);
        let changes = Changes::of(&staged, self.probe.problem(), self.findings);
        for (index, change) in changes.list.iter().enumerate() {
            if change.is_plain()
                && change.kind == list[experiment].kind
                && let Ruling::Taken(fix) = self.confirm(changes.applied(&[index]))?
            {
                return Ok(Some(fix));
            }
        }
        Ok(None)
    }

    /// The plain changes with their costs. Those that the lines call for, or are near, come first.
    fn candidates(&self) -> Vec<(usize, i32)> {
        let list = &self.changes.list;
        let cost = |index: usize| {
            let change = &list[index];
            let distance =
                self.findings.iter().filter_map(|it| Some(it.line()?.abs_diff(change.line))).min();
            let is_called_for =
                |cause: &usize| list[*cause].kind == change.kind && !list[*cause].is_plain();
            let is_experiments_line =
                |it: &usize| !list[*it].is_plain() && list[*it].line.abs_diff(change.line) <= 3;
            Some(match change.idea {
                _ if self.causes.contains(&index) => -100,
                Idea::Mend if self.causes.iter().any(is_called_for) => {
                    change.cost - 40 + distance.unwrap_or(0).min(2) as i32
                }
                Idea::Mend if self.is_explained => return None,
                Idea::Mend => change.cost + 20,
                // A small slip beside the line is a plainer fix than a new test.
                _ if change.cost <= 20 && self.causes.iter().any(is_experiments_line) => {
                    change.cost - 40
                }
                _ if change.cost < FIRST_RANK => change.cost,
                _ => (change.cost - [12, 8, 6, 4].get(distance.unwrap_or(9)).unwrap_or(&0))
                    .max(FIRST_RANK),
            })
        };
        let is_writable =
            |&index: &usize| list[index].is_plain() && self.changes.edits(&[index]).is_some();
        let mut candidates = Vec::from_iter(
            (0..list.len()).filter(is_writable).filter_map(|index| Some((index, cost(index)?))),
        );
        candidates.sort_by_key(|candidate| candidate.1);
        candidates
    }

    /// The fix, if it passes as plain source and shows no undefined behaviour.
    fn confirm(&self, text: Option<String>) -> Result<Ruling<Fix>> {
        let (probe, is_late) = (self.probe, || Instant::now() >= self.deadline);
        let check_time = || if is_late() { Err(TimeUp) } else { Ok(()) };
        let Some(source) = probe.source() else { return Ok(Ruling::Refused(None)) };
        let Some(mended) = text.map(|text| source.edited(text)) else {
            return Ok(Ruling::Refused(None));
        };

        check_time()?;
        let Some(prepared) = &probe.rebuild(&mended, probe.runner.toolchain.style().mode)? else {
            return Ok(Ruling::Refused(None));
        };
        let (probe, started) = (Probe::new(probe.runner, probe.pool, prepared), Instant::now());
        let to_pass = probe.problem().fixed_boards() + FRESH_TO_PASS;
        let is_enough =
            |boards: usize| is_late() || (boards >= to_pass && started.elapsed() > EXTRA_TIME);
        let (tried, failure) = search::until(probe, self.seed, MOST_BOARDS, is_enough, || {})?;
        if let Some(failure) = failure {
            return Ok(Ruling::Refused(Some(Input::of(probe.problem(), &failure.boards())?)));
        } else if tried.len() < to_pass {
            return Err(TimeUp.into());
        }
        if source.language().sanitizers.is_some() {
            check_time()?;
        }
        let is_defined = undefined::in_passing_program(probe)?.is_empty();
        Ok(patch::fix(source, &mended)
            .filter(|_| is_defined)
            .map_or(Ruling::Refused(None), Ruling::Taken))
    }
}
