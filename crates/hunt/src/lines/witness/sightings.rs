//! Says where a run first goes wrong, when no change makes the program pass.

use std::cmp::Ordering;

use anyhow::Result;
use judge::system::in_order;
use snl_core::counts::Cause;
use snl_core::{fewest_rolls, printed};
use syntax::Node;

use super::Witness;
use crate::events::{Event, Miscount};
use crate::findings::{Finding, Kind};
use crate::lab::{Input, TimeUp};
use crate::trace::habits::{self, Story};
use crate::trace::{Counter, Trace, cells, ending, loops, methods, stores};

/// Boards on which a second fault is looked for.
const OTHER_BOARDS: usize = 6;
/// A search by levels, or in sweeps, gets through some hundreds of them in this many.
const STEPS_TO_GIVE_UP: u64 = 200_000;

/// Among several boards, a wrong reading of the counts is sure to look like a fault on one.
fn needs_no_counts(finding: &Finding) -> bool {
    !finding.events().any(|it| matches!(it, Event::Miscounts(_)))
}

impl Witness<'_, '_> {
    /// A walk of one route, or of routes that are picked by chance, which no edit mends.
    pub(crate) fn wrong_method(&self) -> Option<Finding> {
        let shown = self.shown.as_ref()?;
        // A walk that follows a table goes wrong where the table does.
        let has_wrong_count = self.audit_shown().is_some_and(|it| it.counts.first_wrong.is_some());
        let follows_table =
            has_wrong_count && self.counter.as_ref().is_some_and(Counter::is_stored);
        let step = || (!follows_table).then(|| methods::wrong_step(shown, &self.controls))?;
        let (line, event) = methods::gamble(shown).or_else(step)?;
        Some(
            self.finding(Kind::WrongStep, vec![event], &self.checks[0])
                .at(self.lab.probe.source()?, line),
        )
    }

    /// What still goes wrong with some changes made, on the first board that it then fails. Other
    /// boards may show a line where that one does not, or a second fault.
    pub(crate) fn sightings(&self, kept: &[usize]) -> Result<Vec<Finding>> {
        let first = match kept == self.strays {
            true => Some(&self.checks[0]),
            false => self.lab.first_failure(kept, self.checks)?,
        };
        let Some(first) = first else { return Ok(Vec::new()) };
        // What goes worse under an experiment may be the fault of that.
        let score = |changes| self.lab.score(changes, first, true);
        if !self.lab.changes.are_plain(kept) && score(kept)? < score(self.strays)? {
            return Ok(Vec::new());
        }
        let mut findings = Vec::from_iter(self.sighting(kept, &self.shrunk(kept, first)?)?);
        let lean = self.lean(kept, first)?;
        let more = match findings.iter().find(|it| it.place.is_some()) {
            None if lean.is_none() => Ok(None),
            None => {
                self.on_other_boards(kept, |_| true, |it| it.place.is_some() && needs_no_counts(it))
            }
            // An experiment may bring faults of its own.
            Some(_) if kept != self.strays => Ok(None),
            // One fault may well spoil counts both ways, so this must have a cause and a line of its
            // own. Counts that are wrong for no known cause may look like any fault on another board.
            Some(known) => self.on_other_boards(
                kept,
                |it| Some(it.reverse()) == lean,
                |it| {
                    let have_causes = ![it.kind, known.kind].contains(&Kind::WrongCount);
                    let is_own = match known.kind {
                        // A misread board spoils counts in any way, and other cells as well.
                        Kind::MisreadsRows => needs_no_counts(it) && it.kind != known.kind,
                        _ => have_causes || needs_no_counts(it),
                    };
                    it.line() != known.line() && is_own
                },
            ),
        };
        if let Some(found) = TimeUp::caught(more)?.flatten() {
            findings.retain(|it| it.place.is_some());
            findings.push(found);
        }
        Ok(findings)
    }

    /// The first sighting that `is_new`, on the boards where its answer leans as wanted.
    fn on_other_boards(
        &self,
        kept: &[usize],
        is_wanted: impl Fn(Ordering) -> bool,
        is_new: impl Fn(&Finding) -> bool,
    ) -> Result<Option<Finding>> {
        let checks = &self.checks[..self.checks.len() / 2];
        let work = |index: usize| checks.get(index).map(|it| self.lean(kept, it)).transpose();
        let leans = in_order(self.lab.probe.pool, work, |_| false)?;
        let leaning = |lean: Ordering| {
            let own = checks.iter().zip(&leans).filter(move |it| *it.1 == Some(lean));
            own.map(|it| it.0).take(OTHER_BOARDS)
        };
        let ways = [Ordering::Less, Ordering::Greater].into_iter().filter(|it| is_wanted(*it));
        for input in ways.flat_map(leaning) {
            if let Some(found) = self.sighting(kept, input)?.filter(&is_new) {
                let smaller = self.sighting(kept, &self.shrunk(kept, input)?)?;
                return Ok(smaller.filter(&is_new).or(Some(found)));
            }
        }
        Ok(None)
    }

    /// A loop that runs far too long or too short, which says less than anything else in a run.
    fn bad_loop(
        &self,
        kept: &[usize],
        trace: &Trace<'_, '_>,
        input: &Input,
    ) -> Result<Option<(Kind, Story)>> {
        if trace.output.is_some() {
            return Ok(loops::runs_dry(trace).map(|it| (Kind::WrongCount, it)));
        }
        // Elsewhere the run may have crashed, or only have needed more steps.
        if !input.is_exhausting && fewest_rolls(&trace.board).is_some() {
            return Ok(None);
        }
        let long = self.lab.long_trace(kept, input, STEPS_TO_GIVE_UP)?;
        Ok(long.as_ref().and_then(loops::still_going).map(|it| (Kind::NeverEnds, it)))
    }

    fn sighting(&self, kept: &[usize], input: &Input) -> Result<Option<Finding>> {
        let Some(source) = self.lab.probe.source() else { return Ok(None) };
        let Some(trace) = &self.trace(kept, input)? else { return Ok(None) };
        if trace.answer() == Some(printed(fewest_rolls(&trace.board))) {
            return Ok(None);
        }
        let told = |(kind, (line, event))| self.finding(kind, vec![event], input).at(source, line);
        Ok(self.best_story(kept, trace, input)?.map(told))
    }

    /// Of all that a failing run shows, what says the most.
    fn best_story(
        &self,
        kept: &[usize],
        trace: &Trace<'_, '_>,
        input: &Input,
    ) -> Result<Option<(Kind, Story)>> {
        let of = |kind: Kind, story: Option<Story>| story.map(|it| (kind, it));
        let audited = self.audit(kept, trace);
        let no_route = ending::answer_without_route(trace, audited.as_ref())
            .or_else(|| ending::silence_without_route(trace));
        let miscount = audited.and_then(|it| it.miscount);
        // A search may divide by 6 for an estimate, and get the same answer by an illegal roll.
        let has_other_cause = |it: &Miscount, walk: &Story| {
            !matches!(it.fault.cause, Cause::None | Cause::NoRollGivesIt(_))
                && it.line != Some(walk.0)
        };
        let walk = methods::walk(trace)
            .filter(|walk| !miscount.as_ref().is_some_and(|it| has_other_cause(it, walk)));
        let mut story = of(Kind::WrongCount, habits::wrap(trace).or_else(|| habits::drift(trace)))
            .or_else(|| of(Kind::MisreadsRows, self.misread(kept, trace)))
            .or_else(|| {
                of(Kind::WrongSetup, loops::stops_reading(trace).or_else(|| cells::erased(trace)))
            })
            .or_else(|| of(Kind::MixesLevels, self.counts_entries(trace, None)))
            .or(of(Kind::Unreachable, no_route))
            .or(of(Kind::WrongCount, walk));
        // With no queue, each level rightly has the squares that a snake leads back to.
        let taking = self.lab.changes.anatomy.as_ref().and_then(|it| it.taking());
        let ends_when_empty = taking.is_some_and(|(take, queue)| {
            take.loops().filter_map(Node::condition).any(|it| it.mentions(queue))
        });
        let is_in_vain = trace.output.is_none() && fewest_rolls(&trace.board).is_none();
        let is_loop_first = is_in_vain && !ends_when_empty;
        if story.is_none() && is_loop_first {
            story = self.bad_loop(kept, trace, input)?;
        }
        let endless = || {
            let story = self.not_ending(trace, self.counter(kept))?;
            let is_loop = matches!(story.1, Event::Endless { .. });
            Some((if is_loop { Kind::NeverEnds } else { Kind::QueuesAgain }, story))
        };
        let story = story.or_else(|| of(Kind::WrongSetup, self.bad_setup(trace))).or_else(endless);
        // A queue's test of visits turns a smaller count away only if the counts are out of order.
        let is_refused =
            miscount.as_ref().is_some_and(|it| it.test().is_some() && it.line.is_some());
        let raise = || of(Kind::Overwrites, stores::raised_count(trace, self.counter(kept)));
        let story = story.or_else(|| (is_refused && taking.is_some()).then(raise)?);
        if let Some(story) = story.or(miscount.map(miscounted)) {
            return Ok(Some(story));
        }
        // Its answer on the board that is shown may be wrong for another reason.
        let step = of(Kind::WrongStep, methods::wrong_step(trace, &self.controls));
        Ok(if is_loop_first { step } else { self.bad_loop(kept, trace, input)?.or(step) })
    }
}

/// The line is 0 if the run shows none.
fn miscounted(miscount: Miscount) -> (Kind, Story) {
    let kind = match miscount.fault.cause {
        Cause::RestsOn(..) => Kind::RestsOnJump,
        Cause::Overwritten(_) => Kind::Overwrites,
        _ if miscount.test().is_some() => Kind::WrongTest,
        _ => Kind::WrongCount,
    };
    (kind, (miscount.shows_at.unwrap_or(0), Event::Miscounts(miscount.into())))
}
