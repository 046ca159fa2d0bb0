//! Watches runs of the program, for the `reasons` of changes that mend it, or else for `sightings`.

mod detours;
mod edits;
mod marks;
mod reasons;
mod sightings;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::slice;

use anyhow::Result;
pub(super) use detours::dodges_a_test;
use judge::system::in_order;
use snl_core::stress::control_boards;
use snl_core::{Board, Problem};

use crate::events::Event;
use crate::findings::{Fact, Finding, Kind};
use crate::hunted::Counts;
use crate::lab::{Input, Lab};
use crate::shrink::Shrinker;
use crate::trace::cells::{self, Reading};
use crate::trace::habits::{self, MANY_REPEATS, Story};
use crate::trace::{Act, Audited, Counter, Trace, ending, loops};

/// Boards on which the counts are looked for, besides the failing one.
const CONTROLS: usize = 2;

/// Watches a program, and knows where it keeps its counts.
#[derive(Clone)]
pub(super) struct Witness<'l, 'a> {
    lab: &'l Lab<'a>,
    /// The first is the input that the report shows.
    checks: &'l [Input],
    /// The changes that leave the answer alone in the output.
    strays: &'l [usize],
    shown: Option<Trace<'a, 'a>>,
    controls: Vec<Trace<'a, 'a>>,
    /// The same boards, with the changes that it was `taught_by`.
    mended: Vec<Trace<'a, 'a>>,
    counter: Option<Counter>,
    /// The solution's stack ran out on the input that is shown.
    overflows: bool,
}

/// The runs on a few plain boards.
fn controls<'a>(lab: &Lab<'a>, changes: &[usize]) -> Result<Vec<Trace<'a, 'a>>> {
    let problem = lab.probe.problem();
    let mut boards = control_boards(problem);
    // Jumps tell one way of numbering the squares from another.
    boards
        .sort_by_key(|it| (it.rules().squares().abs_diff(100) / 40, usize::MAX - it.jumps().len()));
    let work = |index: usize| {
        let board = boards[..CONTROLS].get(index..=index);
        board.map(|it| lab.trace(changes, &Input::of(problem, it)?)).transpose()
    };
    Ok(in_order(lab.probe.pool, work, |_| false)?.into_iter().flatten().collect())
}

/// A fault in taking jumps may spoil most counts on a full board, and spoils few here. One jump cannot
/// tell how squares are numbered, so they must be numbered as the input has them.
fn on_bare_board(lab: &Lab<'_>, changes: &[usize]) -> Result<Option<Counter>> {
    let problem = lab.probe.problem();
    let [_, boards] = problem.bare_boards();
    let Some(board) = boards.get(..1).filter(|_| problem != Problem::LeetCode) else {
        return Ok(None);
    };
    let trace = lab.trace(changes, &Input::of(problem, board)?)?;
    Ok(trace.and_then(|it| Counter::find(&[&it])).filter(Counter::is_plain_table))
}

impl<'l, 'a> Witness<'l, 'a> {
    pub(super) fn new(
        lab: &'l Lab<'a>,
        checks: &'l [Input],
        strays: &'l [usize],
        known: &[Finding],
    ) -> Result<Self> {
        let (shown, controls) =
            lab.probe.pool.join(|| lab.trace(strays, &checks[0]), || controls(lab, strays));
        let (shown, controls) = (shown?, controls?);
        let counter = Counter::find(&Vec::from_iter(controls.iter().chain(&shown)));
        let counter = match counter {
            None => on_bare_board(lab, strays)?,
            found => found,
        };
        let overflows = known.iter().any(Finding::is_stack_overflow);
        Ok(Witness { lab, checks, strays, shown, controls, mended: Vec::new(), counter, overflows })
    }

    /// The same, with the counts looked for where these changes have made them right. Wrong counts
    /// may fit a wrong reading.
    pub(super) fn taught_by(&self, mends: &[usize]) -> Result<Self> {
        let mut taught = self.clone();
        let is_hidden = |it: &Self| it.counter.is_some() && it.counter(mends).is_none();
        if mends != self.strays && self.lab.changes.are_plain(mends) {
            taught.mended = controls(self.lab, mends)?;
        }
        if !taught.mended.is_empty() && !is_hidden(self) {
            taught.counter = Counter::find(&Vec::from_iter(&taught.mended));
            // The counts of a program that passes do not start below 0, so that is a wrong reading.
            if is_hidden(&taught) || taught.counter.as_ref().is_some_and(Counter::starts_below_zero)
            {
                taught.counter.clone_from(&self.counter);
            }
        }
        Ok(taught)
    }

    fn trace(&self, changes: &[usize], input: &Input) -> Result<Option<Cow<'_, Trace<'a, 'a>>>> {
        if changes == self.strays && input.boards == self.checks[0].boards {
            return Ok(self.shown.as_ref().map(Cow::Borrowed));
        }
        Ok(self.lab.trace(changes, input)?.map(Cow::Owned))
    }

    /// The counts on the board that is shown.
    pub(super) fn audit_shown(&self) -> Option<Audited> {
        self.counter.as_ref()?.audit(self.shown.as_ref()?)
    }

    /// The same, to be drawn. A count that has wrapped round would look like one that was never set.
    pub(super) fn drawn_counts(&self) -> Option<Counts> {
        let has_wrapped = habits::wrap(self.shown.as_ref()?).is_some();
        self.audit_shown().filter(|_| !has_wrapped).map(|it| it.counts)
    }

    /// A watch logs the code as it was written, which is not what runs where a change is on.
    fn counter(&self, changes: &[usize]) -> Option<&Counter> {
        let (list, counter) = (&self.lab.changes.list, self.counter.as_ref()?);
        let mut kept = self.lab.changes.watches.iter().filter(|watch| counter.is_kept_by(watch));
        (!kept.any(|watch| changes.iter().any(|&it| list[it].misleads(watch)))).then_some(counter)
    }

    fn audit(&self, changes: &[usize], trace: &Trace<'_, '_>) -> Option<Audited> {
        self.counter(changes)?.audit(trace)
    }

    fn finding(&self, kind: Kind, mut events: Vec<Event>, input: &Input) -> Finding {
        let is_elsewhere = !events.is_empty() && input.boards != self.checks[0].boards;
        let recurses =
            events.iter().any(|it| matches!(it, Event::Repeats { is_recursion: true, .. }));
        events.extend((self.overflows && recurses && !is_elsewhere).then_some(Event::PilesUp));
        let board = is_elsewhere.then(|| String::from_utf8_lossy(&input.case.input).into_owned());
        Finding { board, ..Finding::of(kind, events.into_iter().map(Fact::Seen).collect()) }
    }

    /// Whether its answer is too high or too low, if it gives one wrong number.
    fn lean(&self, kept: &[usize], input: &Input) -> Result<Option<Ordering>> {
        Ok(self.lab.error(kept, input)?.map(|it| it.cmp(&0)).filter(|it| it.is_ne()))
    }

    /// A smaller board on which it errs in the same way, unless this is the one that is shown.
    fn shrunk(&self, kept: &[usize], input: &Input) -> Result<Input> {
        let (problem, lean) = (self.lab.probe.problem(), self.lean(kept, input)?);
        if lean.is_none() || input.boards == self.checks[0].boards || self.lab.is_laborious() {
            return Ok(input.clone());
        }
        let is_alike =
            |it: &Board| Ok(self.lean(kept, &Input::of(problem, slice::from_ref(it))?)? == lean);
        Input::of(problem, &[Shrinker::start(problem).shrink(&input.boards[0], is_alike)?])
    }

    /// What the variables of a line held, if the run on the board that is shown ended there.
    pub(super) fn at_crash(&self, line: usize) -> Vec<Fact> {
        let trace = self.shown.as_ref().filter(|_| !self.checks[0].is_exhausting);
        let Some((trace, values)) = trace.and_then(|it| Some((it, ending::last_values(it, line)?)))
        else {
            return Vec::new();
        };
        // A fraction is the likeliest to be what the line could not use.
        let (name, _) = values.iter().find(|it| it.1.number().is_none()).unwrap_or(&values[0]);
        let set_at = ending::last_set(trace, name).map(|line| Fact::SetAt(name.clone(), line));
        [Fact::CrashesWith(values)].into_iter().chain(set_at).collect()
    }

    fn bad_setup(&self, trace: &Trace<'_, '_>) -> Option<Story> {
        // In JavaScript, only a map tells `4` from `"4"`, and its stores are calls.
        let is_call =
            trace.sights.iter().any(|it| it.watch.act == Act::Store && !it.watch.is_after);
        habits::bad_setup(trace, self.lab.changes.layout.spelling.is_indented || is_call)
    }

    /// A watch logs the read as it was written, so none of the `changes` may alter that.
    fn misread(&self, changes: &[usize], trace: &Trace<'_, '_>) -> Option<Story> {
        let (list, watches) = (&self.lab.changes.list, &self.lab.changes.watches);
        let mut reads = watches.iter().filter(|it| it.act == Act::Cell);
        let is_seen = !reads.any(|read| changes.iter().any(|&it| list[it].alters(read.node)));
        match cells::reading(trace, &self.controls) {
            Reading::Wrong(story) if is_seen => Some(story),
            _ => None,
        }
    }

    fn counts_entries(&self, trace: &Trace<'_, '_>, mended: Option<usize>) -> Option<Story> {
        let (taking, _) = self.lab.changes.anatomy.as_ref()?.taking()?;
        habits::counts_entries(trace, taking, mended)
    }

    fn not_ending(&self, trace: &Trace<'_, '_>, counter: Option<&Counter>) -> Option<Story> {
        let repeats = || {
            habits::repeats(trace, counter, |it| !ending::is_left_behind(trace, it))
                .filter(|it| it.1 >= MANY_REPEATS)
                .map(|it| it.0)
        };
        trace.output.is_none().then(|| loops::endless_loop(trace).or_else(repeats))?
    }
}
