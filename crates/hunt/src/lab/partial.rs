//! Weighs changes that mend only some boards, as the mend of one of two faults does.

use std::cmp::Reverse;

use anyhow::Result;
use judge::system::in_order;

use super::runs::{Input, Lab, Score};
use crate::changes::{Idea, LIKELY_SLIP};
use crate::findings::Kind;

/// A change that costs more than this is weighed only if it mends the failing board.
const LIKELY: i32 = 45;
/// The same for the bare boards, where a run or two rules most changes out.
const LIKELY_ALONE: i32 = 56;
/// No answer counts as further off than this many rolls.
const FAR: i64 = 20;
/// Two faults may cancel out on a board, so a true mend can break this many of the sample.
const MOST_BROKEN: i32 = 8;

/// The first few changes that make it pass a group of bare boards, of which it fails some. Two
/// faults may spoil nearly every other board between them, so that to mend one gains nothing there.
pub(super) fn on_bare_boards(
    lab: &Lab<'_>,
    kept: &[usize],
    candidates: &[(usize, i32)],
) -> Result<Vec<usize>> {
    let problem = lab.probe.problem();
    for boards in problem.bare_boards() {
        let inputs = Input::each_of(problem, &boards)?;
        let Some(failing) = lab.first_failure(kept, &inputs)? else { continue };
        let weigh = |index: usize| {
            let likely = candidates.get(index).filter(|it| it.1 <= LIKELY_ALONE);
            let Some(&(change, _)) = likely else { return Ok(None) };
            let chosen = [kept, &[change]].concat();
            for input in [failing].into_iter().chain(&inputs) {
                if lab.score(&chosen, input, false)? != Score::Right {
                    return Ok(Some(None));
                }
            }
            Ok(Some(Some(change)))
        };
        let weighed = in_order(lab.probe.pool, weigh, |_| false)?;
        return Ok(weighed.into_iter().flatten().take(2).collect());
    }
    Ok(Vec::new())
}

/// Some inputs, the failing one first, and the score on each with the changes that are kept.
pub(super) struct Sample<'s, 'a> {
    lab: &'s Lab<'a>,
    kept: &'s [usize],
    inputs: Vec<&'s Input>,
    before: Vec<Score>,
}

impl<'s, 'a> Sample<'s, 'a> {
    pub(super) fn of(lab: &'s Lab<'a>, kept: &'s [usize], inputs: Vec<&'s Input>) -> Result<Self> {
        Ok(Sample { before: lab.scores(kept, &inputs)?, lab, kept, inputs })
    }

    /// The changes that mend many more boards than they break, the best first. Each candidate has
    /// its cost, and its score on the failing input.
    pub(super) fn mends(
        &self,
        candidates: &[(usize, i32)],
        scores: &[Score],
    ) -> Result<Vec<usize>> {
        let weigh = |index: usize| {
            let Some(&(change, cost)) = candidates.get(index) else { return Ok(None) };
            let worth = self.worth(change, cost, scores[index])?;
            Ok(Some(worth.map(|worth| (Reverse(10 * worth - cost), index))))
        };
        let weighed = in_order(self.lab.probe.pool, weigh, |_| false)?;
        let mut mends = Vec::from_iter(weighed.into_iter().flatten());
        mends.sort();
        Ok(mends.into_iter().map(|(_, index)| candidates[index].0).collect())
    }

    /// The likely change that brings its wrong answers nearest to the right ones, if one does by far.
    /// With a second fault, that may mend no board at all.
    pub(super) fn nearest(&self, candidates: &[(usize, i32)]) -> Result<Option<usize>> {
        let [_, failed, _] = self.rounds();
        // An experiment that drops moves can bring low answers nearer, and use up the search.
        let is_likely =
            |it: &&(usize, i32)| it.1 <= LIKELY_SLIP && self.lab.changes.list[it.0].is_plain();
        let likely = Vec::from_iter(candidates.iter().filter(is_likely));
        let error = |chosen: &[usize]| {
            let errors = failed.iter().map(|&it| self.lab.error(chosen, self.inputs[it]));
            errors.map(|it| Ok(it?.map_or(FAR, |it| it.abs().min(FAR)))).sum::<Result<i64>>()
        };
        let weigh = |index: usize| {
            likely
                .get(index)
                .map(|it| Ok((error(&[self.kept, &[it.0]].concat())?, index)))
                .transpose()
        };
        let (before, weighed) =
            (error(self.kept)?, in_order(self.lab.probe.pool, weigh, |_| false)?);
        let best = weighed.into_iter().min().filter(|it| 2 * it.0 < before);
        Ok(best.map(|it| likely[it.1].0))
    }

    fn worth(&self, change: usize, cost: i32, on_failing: Score) -> Result<Option<i32>> {
        let (about, chosen) = (&self.lab.changes.list[change], [self.kept, &[change]].concat());
        // Such a mend would make up for many a fault in reading the jumps.
        let is_weak =
            on_failing != Score::Right || matches!(about.idea, Idea::Mend if about.names_line());
        if (cost > LIKELY && is_weak)
            || (on_failing == Score::Failed && on_failing < self.before[0])
        {
            return Ok(None);
        }
        // Only for these is it progress just to run to the end.
        let lets_it_end = matches!(about.kind, Kind::QueuesAgain | Kind::Crash | Kind::ReadsFile);
        let (mut gain, mut broken) = (0, 0);
        for (round, places) in self.rounds().iter().enumerate() {
            for &place in places {
                let score = match place {
                    0 => on_failing,
                    _ => self.lab.score(&chosen, self.inputs[place], false)?,
                };
                broken += i32::from(score < self.before[place]);
                if score > self.before[place] {
                    gain += if score == Score::Right { 2 } else { i32::from(lets_it_end) };
                }
                if broken > MOST_BROKEN {
                    return Ok(None);
                }
            }
            if (round == 0 && broken > 1) || (round == 1 && gain == 0) {
                return Ok(None);
            }
        }
        Ok((gain > 3 * broken).then_some(gain - 2 * broken))
    }

    /// Two inputs that pass end most changes, and a few that fail end nearly all the rest.
    fn rounds(&self) -> [Vec<usize>; 3] {
        let places = 0..self.inputs.len();
        let (mut passed, mut failed): (Vec<_>, Vec<_>) =
            places.partition(|&it| self.before[it] == Score::Right);
        // Where few pass, it may well be by that cancelling.
        let telling = if passed.len() > MOST_BROKEN as usize { 2 } else { 0 };
        let rest = [failed.split_off(failed.len().min(6)), passed.split_off(telling)].concat();
        [passed, failed, rest]
    }
}
