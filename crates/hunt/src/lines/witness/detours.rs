//! Changes with which a program passes, but which only work round its fault.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use syntax::Role;

use super::Witness;
use crate::changes::{Change, Idea, Store, callee, reads_input};
use crate::events::Event;
use crate::findings::{Finding, Kind};
use crate::flaw::Flaw;
use crate::lab::Score;
use crate::trace::cells::{self, Reading};
use crate::trace::habits::{self, MANY_REPEATS};
use crate::trace::{Act, Trace, Watch};

/// Boards on which two changes are weighed against each other.
const SAMPLE: usize = 20;

impl Witness<'_, '_> {
    /// Whether the runs on the control boards show that of these changes, by which it was taught.
    pub(super) fn is_detour(&self, chosen: &[usize]) -> bool {
        let list = &self.lab.changes.list;
        let made = chosen.iter().map(|&it| &list[it]);
        // A slip may switch a block off, and a move save one of its statements.
        let is_slip = |it: &Change<'_>| {
            let is_move = matches!(it.flaw, Some(Flaw::Misplaced { .. }));
            it.kind == Kind::Slip && it.removed.is_none() && (it.flaw.is_none() || is_move)
        };
        let are_slips = made.clone().all(is_slip) && made.clone().any(|it| it.flaw.is_none());
        let (before, after) = (&self.controls, &self.mended);
        let is_seen = |watch: &Watch<'_>| !made.clone().any(|it| it.misleads(watch));
        !chosen.iter().any(|&it| self.lab.is_built_apart(it))
            && (are_slips && kills_code(before, after, is_seen)
                || chosen.iter().any(|&it| spoils_a_length(&list[it], before, after)))
            || self.drops_new_repeats(chosen) && chosen.iter().any(|&it| self.spoils_a_mark(it))
            || made.clone().any(|it| it.kind == Kind::MisreadsRows) && self.reads_rightly()
    }

    /// Whether two of the changes only undo each other on most boards: with either alone it fails
    /// nearly all, and with neither it passes most. Each would be told the fault that the other brings.
    pub(super) fn cancel_out(&self, chosen: &[usize]) -> Result<bool> {
        let sample =
            Vec::from_iter(self.checks[1..].iter().filter(|it| it.is_small()).take(SAMPLE));
        let passed = |without: &[usize]| {
            let rest = Vec::from_iter(chosen.iter().copied().filter(|it| !without.contains(it)));
            anyhow::Ok(
                self.lab.scores(&rest, &sample)?.iter().filter(|it| **it == Score::Right).count(),
            )
        };
        let mut needed = Vec::new();
        for &change in chosen.iter().filter(|it| chosen.len() > 1 && !self.strays.contains(it)) {
            if 10 * passed(&[change])? <= sample.len() {
                for &other in &needed {
                    if 3 * passed(&[change, other])? > 2 * sample.len() {
                        return Ok(true);
                    }
                }
                needed.push(change);
            }
        }
        Ok(false)
    }

    /// The steps under the test at a line, if its `own` run makes them and no `mended` one does.
    pub(super) fn switched_off(
        &self,
        line: usize,
        own: &Trace<'_, '_>,
        mended: &Trace<'_, '_>,
    ) -> Option<Event> {
        let body = own.of(Act::Test).find(|it| it.line() == line)?.watch.node.body()?;
        let runs = |trace: &Trace<'_, '_>| trace.sights.iter().any(|it| body.holds(it.watch.node));
        let statements = body.statements();
        let is_off =
            runs(own) && !self.mended.is_empty() && !self.mended.iter().chain([mended]).any(runs);
        let lines = [statements.first()?, statements.last()?].map(|it| it.line());
        let does_much = lines[0] < lines[1]
            || body.has(Role::Binder)
            || body.all().any(|it| it.call().is_some_and(|it| callee(&it).is_some()));
        (is_off && does_much && !body.leaves()).then_some(Event::SwitchesOff(lines))
    }

    /// Then a new way to read the matrix only makes up for another change, which numbers the squares anew.
    fn reads_rightly(&self) -> bool {
        self.shown.iter().any(|it| matches!(cells::reading(it, &self.controls), Reading::Right))
    }

    /// Whether one of the changes drops repeats that the program makes only once it is changed.
    pub(super) fn drops_new_repeats(&self, chosen: &[usize]) -> bool {
        let has_repeats = |trace| {
            habits::repeats(trace, self.counter(&[]), |_| true)
                .is_some_and(|it| it.1 >= MANY_REPEATS)
        };
        chosen.iter().any(|&it| matches!(self.lab.changes.list[it].idea, Idea::Repeats(_)))
            && !self.controls.iter().chain(&self.shown).any(has_repeats)
    }

    /// Whether a change alters a line that raises a square's flag.
    fn spoils_a_mark(&self, change: usize) -> bool {
        let mut stores = self.lab.changes.anatomy.iter().flat_map(|it| &it.stores);
        let change = &self.lab.changes.list[change];
        change.is_plain()
            && stores.any(|it| !it.value.has(Role::Name) && change.alters(it.statement))
    }

    /// Whether a change that mends only some boards does so by the way, as its `events` show.
    pub(super) fn only_does_better(
        &self,
        change: &Change<'_>,
        others: &[usize],
        events: &[Event],
    ) -> bool {
        // To sort a snake in with the ladders does better wherever snakes are not ridden.
        let sorts_anew =
            events.iter().any(|it| matches!(it, Event::Turns { is_reading: true, .. }));
        // A table that keeps one of two jumps does better with either, and holds no counts.
        let holds_no_counts = |store: &Store<'_>| {
            let mut own = self.lab.changes.watches.iter().filter(|it| it.node == store.statement);
            self.counter(others).is_some_and(|counter| !own.any(|it| counter.is_kept_by(it)))
        };
        // A step that is added, or an order or a path that is changed, with nothing seen to be wrong in it.
        let is_blind = match &change.flaw {
            Some(Flaw::Lacks(_)) => matches!(events, [Event::Answers { .. }]),
            None if change.kind == Kind::WrongOrder => matches!(events, [Event::Answers { .. }]),
            None => matches!(events, [Event::Strays { .. }]),
            Some(_) => false,
        };
        sorts_anew
            || is_blind
            || matches!(&change.idea, Idea::Raises(stores) if holds_no_counts(&stores[0]))
    }
}

/// Whether a change that was `told` only steers some moves past another line's test, which still turns
/// others away in the `rest`.
pub(crate) fn dodges_a_test(told: &[Finding], rest: &[Finding]) -> bool {
    let test = |finding: &Finding| {
        finding.events().find_map(|it| if let Event::Miscounts(it) = it { it.test() } else { None })
    };
    let mut tests = told.iter().filter_map(|it| test(it).filter(|line| Some(*line) != it.line()));
    tests.any(|line| rest.iter().any(|it| test(it) == Some(line)))
}

/// To read snakes as ladders, or to leave some unread, works round a fault in how they are used.
pub(super) fn spoils_reading(
    parting: &Event,
    own: &Trace<'_, '_>,
    mended: Option<&Trace<'_, '_>>,
) -> bool {
    let reads_at =
        |line| own.of(Act::Round).any(|it| it.line() == line && reads_input(it.watch.node));
    let stops_early = match *parting {
        Event::Rounds { is_reading: true, stops_early, .. } => stops_early,
        Event::Differs { line, .. } if reads_at(line) => false,
        _ => return false,
    };
    habits::reads_each_jump(own)
        && (stops_early || mended.is_some_and(|it| !habits::reads_each_jump(it)))
}

/// Whether a step of the search never runs any more. The fault is then in that step, or beside it.
fn kills_code(
    before: &[Trace<'_, '_>],
    after: &[Trace<'_, '_>],
    is_seen: impl Fn(&Watch<'_>) -> bool,
) -> bool {
    let steps = |trace: &Trace<'_, '_>, fewest: usize| {
        let mut times = HashMap::<_, usize>::new();
        let watches = trace.sights.iter().map(|it| it.watch);
        for watch in watches.filter(|it| it.act <= Act::Gather && is_seen(it)) {
            *times.entry((watch.node.id(), watch.act)).or_default() += 1;
        }
        HashSet::<_>::from_iter(times.into_iter().filter(|it| it.1 >= fewest).map(|it| it.0))
    };
    // What runs only once is no such step. It may be the print of a wrong -1.
    let before = before.iter().map(|it| steps(it, 2)).reduce(|a, b| &a & &b);
    let after = after.iter().map(|it| steps(it, 1)).reduce(|a, b| &a | &b);
    before.zip(after).is_some_and(|(before, after)| !before.is_subset(&after))
}

/// Whether a list that the change makes had a length that suits the board, and has lost it. It may now
/// take ladders in with the snakes, or have no room for the last square.
fn spoils_a_length(change: &Change<'_>, before: &[Trace<'_, '_>], after: &[Trace<'_, '_>]) -> bool {
    let fitting = |trace: &Trace<'_, '_>| {
        let jumps = trace.board.jumps();
        let ladders = jumps.iter().filter(|it| it.is_ladder()).count();
        let lengths = [ladders, jumps.len() - ladders, jumps.len()].map(|it| it as i64);
        let lists = trace
            .of(Act::Move)
            .filter(|it| it.watch.node.loops().next().is_none() && change.alters(it.watch.node));
        let fits =
            |size| lengths.contains(&size) || size >= i64::from(trace.board.rules().squares());
        HashSet::<_>::from_iter(
            lists.filter(|it| it.size().is_some_and(fits)).map(|it| it.watch.node.id()),
        )
    };
    let always = |traces: &[Trace<'_, '_>]| traces.iter().map(fitting).reduce(|a, b| &a & &b);
    always(before).zip(always(after)).is_some_and(|(before, after)| !before.is_subset(&after))
}
