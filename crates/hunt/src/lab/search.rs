//! Looks for the fewest changes with which a solution passes.
//!
//! Many changes mend one board, so that is no evidence. A change must pass every check. If none
//! does, one that mends several boards is kept, and the search goes on with it in place.

use std::collections::HashSet;

use anyhow::Result;
use judge::system::in_order;
use parking_lot::Mutex;

use super::partial::{Sample, on_bare_boards};
use super::runs::{Input, Lab, Score};
use crate::changes::FIRST_RANK;
use crate::findings::Kind;

/// How many partial mends may be kept on the way, so that three changes may go together.
const MOST_KEPT: usize = 2;
/// How many of the best partial mends are each tried with a second change.
const BEAM: usize = 4;
/// How many of the best partial mends of each rank may be reported alone.
const RIVALS: usize = 2;
/// Among several changes, an unlikely one more often makes up for the others than mends a fault.
const MOST_COSTS: [i32; 3] = [i32::MAX, 56, 26];
/// A change that is this likely goes before any two, even if it needs a build of its own.
const WORTH_A_BUILD: i32 = 12;
/// Boards on which a change is weighed as a partial mend.
const SAMPLE: usize = 24;

/// What becomes of some changes.
pub(crate) enum Ruling<T> {
    Taken(T),
    /// With an input that they fail, if that is why.
    Refused(Option<Input>),
}

/// Has the last word on changes that pass every check.
type Referee<'r, T> = &'r dyn Fn(&[usize]) -> Result<Ruling<T>>;

pub(crate) struct Search<'s, 'a, T> {
    lab: &'s Lab<'a>,
    /// The changes to try, the likeliest first, each with its cost.
    candidates: &'s [(usize, i32)],
    /// The inputs that a change must pass, the failing one first.
    checks: &'s [Input],
    referee: Referee<'s, T>,
    /// Inputs that have refuted a change, the latest first.
    refuters: Vec<Input>,
    tried: Mutex<HashSet<usize>>,
    /// The best partial mends, each after the changes that were given.
    pub partials: Vec<Vec<usize>>,
}

impl<'s, 'a, T> Search<'s, 'a, T> {
    pub(crate) fn new(
        lab: &'s Lab<'a>,
        candidates: &'s [(usize, i32)],
        checks: &'s [Input],
        referee: Referee<'s, T>,
    ) -> Self {
        let (refuters, tried, partials) = Default::default();
        Search { lab, candidates, checks, referee, refuters, tried, partials }
    }

    /// How many of the candidates have been run.
    pub(crate) fn tried(&self) -> usize {
        self.tried.lock().len()
    }

    /// What the referee made of the first changes that it took. They start from those `given`.
    pub(crate) fn run(&mut self, given: &[usize]) -> Result<Option<T>> {
        let found = match given {
            [] => self.extend(given, &self.checks[0], 0, MOST_KEPT)?,
            _ => self.go_on(given, 0, MOST_KEPT)?,
        };
        if found.is_some() {
            return Ok(found);
        }
        // A fault in the method spoils so many boards that to mend a second one gains nothing, and
        // that second one may spoil all that the mended method would gain.
        let (lab, candidates) = (self.lab, self.candidates);
        for kind in [Kind::StopsEarly, Kind::WrongTest] {
            let mut changes = candidates.iter().map(|it| it.0);
            let Some(method) = changes.find(|&it| lab.changes.list[it].kind == kind) else {
                continue;
            };
            let kept = [given, &[method]].concat();
            // A loop that fills lists never settles, and each run would take all its steps.
            let ends = |chosen| anyhow::Ok(lab.output(chosen, &self.checks[0], false)?.is_some());
            if (!ends(given)? || ends(&kept)?)
                && let Some(found) = self.go_on(&kept, 1, 0)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn go_on(&mut self, kept: &[usize], depth: usize, room: usize) -> Result<Option<T>> {
        match self.rule_on(kept)? {
            Ruling::Taken(result) => Ok(Some(result)),
            Ruling::Refused(Some(failing)) => self.extend(kept, &failing, depth, room),
            Ruling::Refused(None) => Ok(None),
        }
    }

    fn rule_on(&mut self, chosen: &[usize]) -> Result<Ruling<T>> {
        let ruling = match self.first_failure(chosen)? {
            Some(failing) => Ruling::Refused(Some(failing.clone())),
            // A plainer change may need less help.
            None => (self.referee)(&self.needed(&self.plainest(self.needed(chosen)?)?)?)?,
        };
        if let Ruling::Refused(Some(refuter)) = &ruling {
            self.refuters.retain(|known| known.boards != refuter.boards);
            self.refuters.insert(0, refuter.clone());
        }
        Ok(ruling)
    }

    fn first_failure(&self, chosen: &[usize]) -> Result<Option<&Input>> {
        let checks = self.checks[..1].iter().chain(&self.refuters).chain(&self.checks[1..]);
        self.lab.first_failure(chosen, checks)
    }

    /// The changes, less any that the others pass without.
    fn needed(&self, chosen: &[usize]) -> Result<Vec<usize>> {
        let mut needed = chosen.to_vec();
        for change in chosen {
            let fewer = Vec::from_iter(needed.iter().copied().filter(|it| it != change));
            if !fewer.is_empty() && self.first_failure(&fewer)?.is_none() {
                needed = fewer;
            }
        }
        Ok(needed)
    }

    /// A change gives way to a plainer one that passes too.
    fn plainest(&self, mut chosen: Vec<usize>) -> Result<Vec<usize>> {
        for place in 0..chosen.len() {
            let removals = self.lab.changes.plainer_than(chosen[place]);
            for removal in removals.filter(|it| self.candidates.iter().any(|known| known.0 == *it))
            {
                let mut plainer = chosen.clone();
                plainer[place] = removal;
                if self.lab.score(&plainer, &self.checks[0], false)? == Score::Right
                    && self.first_failure(&plainer)?.is_none()
                {
                    chosen = plainer;
                    break;
                }
            }
        }
        Ok(chosen)
    }

    /// `depth` partial mends have been kept, and there is `room` for more.
    fn extend(
        &mut self,
        kept: &[usize],
        failing: &Input,
        depth: usize,
        room: usize,
    ) -> Result<Option<T>> {
        let mut ranks = [Vec::new(), Vec::new(), Vec::new()];
        for &(change, cost) in
            self.candidates.iter().filter(|it| !kept.contains(&it.0) && it.1 <= MOST_COSTS[depth])
        {
            let waits = self.lab.is_costly(change) && (depth > 0 || cost > WORTH_A_BUILD);
            ranks[if cost < FIRST_RANK { 0 } else { 1 + usize::from(waits) }].push((change, cost));
        }
        ranks[1].sort_by_key(|it| self.lab.is_costly(it.0));
        // A build for each is too slow to repeat for every partial mend.
        let ranks = if depth > 0 && !ranks[1].is_empty() { &ranks[..2] } else { &ranks };
        let mut scores = [Vec::new(), Vec::new(), Vec::new()];
        for (place, rank) in ranks.iter().enumerate().filter(|it| !it.1.is_empty()) {
            // Any one change that needs no build goes before two.
            for (rank, scores) in ranks.iter().zip(&mut scores).take(2.max(place + 1)) {
                while let Some(chosen) = self.next_promising(kept, failing, rank, scores)? {
                    if let Ruling::Taken(result) = self.rule_on(&chosen)? {
                        return Ok(Some(result));
                    }
                }
            }
            if room == 0 {
                continue;
            }
            // The first may go with two more.
            for (change, room) in
                on_bare_boards(self.lab, kept, rank)?.into_iter().zip([room - 1, 0])
            {
                if let Some(result) = self.go_on(&[kept, &[change]].concat(), depth + 1, room)? {
                    return Ok(Some(result));
                }
            }
            let sample = self.sample(kept, failing)?;
            let mut mends = sample.mends(rank, &scores[place])?;
            mends.truncate(if depth == 0 { BEAM } else { 2 });
            if mends.is_empty() {
                mends.extend(sample.nearest(rank)?);
            }
            // Each with one more change, and then the best with two.
            let deeper = mends.first().filter(|_| room > 1).map(|&best| (best, room - 1));
            for (change, room) in mends.iter().map(|&change| (change, 0)).chain(deeper) {
                let kept = [kept, &[change]].concat();
                // One that passes, and that the referee refuses, is no partial mend.
                let is_next = depth == 0
                    && mends.iter().take(RIVALS).any(|it| *it == change)
                    && !self.partials.contains(&kept);
                if is_next && self.first_failure(&kept)?.is_some() {
                    self.partials.push(kept.clone());
                }
                if let Some(result) = self.go_on(&kept, depth + 1, room)? {
                    return Ok(Some(result));
                }
            }
        }
        Ok(None)
    }

    fn sample<'i>(&'i self, kept: &'i [usize], failing: &'i Input) -> Result<Sample<'i, 'a>> {
        let is_small = |it: &&Input| it.boards.len() == 1 && it.is_small();
        let singles = Vec::from_iter(self.checks[1..].iter().filter(is_small));
        let singles = singles.iter().copied().step_by((singles.len() / (2 * SAMPLE)).max(1));
        let inputs = [failing].into_iter().chain(self.refuters.iter().take(3));
        Sample::of(self.lab, kept, inputs.chain(singles.take(SAMPLE)).collect())
    }

    /// The next change that passes the failing input and a few more. `scores` has those tried so far.
    fn next_promising(
        &self,
        kept: &[usize],
        failing: &Input,
        candidates: &[(usize, i32)],
        scores: &mut Vec<Score>,
    ) -> Result<Option<Vec<usize>>> {
        let (lab, tried, left) = (self.lab, &self.tried, &candidates[scores.len()..]);
        let more = Vec::from_iter(self.refuters.iter().filter(|it| it.boards.len() == 1).take(6));
        let work = |index: usize| {
            let Some(&(change, _)) = left.get(index) else { return Ok(None) };
            let chosen = [kept, &[change]].concat();
            let score = lab.score(&chosen, failing, false)?;
            let mut is_promising = score == Score::Right;
            for input in &more {
                is_promising = is_promising && lab.score(&chosen, input, true)? == Score::Right;
            }
            tried.lock().insert(change);
            Ok(Some((score, is_promising.then_some(chosen))))
        };
        let mut results = in_order(lab.probe.pool, work, |result| result.1.is_some())?;
        scores.extend(results.iter().map(|result| result.0));
        Ok(results.pop().and_then(|last| last.1))
    }
}
