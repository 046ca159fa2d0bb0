//! Watches runs of the program, and says where they first go wrong.

mod reasons;

use std::borrow::Cow;

use anyhow::Result;
use judge::system::in_order;
use snl_core::counts::Cause;
use snl_core::stress::control_boards;
use snl_core::{fewest_rolls, printed};

use crate::findings::{Event, Fact, Finding, Kind, Miscount};
use crate::lab::{Input, Lab};
use crate::trace::habits::{self, MANY_REPEATS, Story};
use crate::trace::{Act, Audited, Counter, Trace};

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
    counter: Option<Counter>,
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

impl<'l, 'a> Witness<'l, 'a> {
    pub(super) fn new(lab: &'l Lab<'a>, checks: &'l [Input], strays: &'l [usize]) -> Result<Self> {
        let (shown, controls) =
            lab.probe.pool.join(|| lab.trace(strays, &checks[0]), || controls(lab, strays));
        let (shown, controls) = (shown?, controls?);
        let counter = Counter::find(&Vec::from_iter(controls.iter().chain(&shown)));
        Ok(Witness { lab, checks, strays, shown, controls, counter })
    }

    /// The same, with the counts looked for where these changes have made them right. Wrong counts
    /// may fit a wrong reading.
    pub(super) fn taught_by(&self, mends: &[usize]) -> Result<Self> {
        let mut taught = self.clone();
        let is_hidden = |it: &Self| it.counter.is_some() && it.counter(mends).is_none();
        let are_plain = mends.iter().all(|&it| self.lab.changes.list[it].is_plain());
        if mends != self.strays && are_plain && !is_hidden(self) {
            let controls = controls(self.lab, mends)?;
            taught.counter = Counter::find(&Vec::from_iter(&controls));
            if controls.is_empty() || is_hidden(&taught) {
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

    /// A watch logs the code as it was written, which is not what runs where a change is on.
    fn counter(&self, changes: &[usize]) -> Option<&Counter> {
        let (list, counter) = (&self.lab.changes.list, self.counter.as_ref()?);
        let mut kept = self.lab.changes.watches.iter().filter(|watch| counter.is_kept_by(watch));
        (!kept.any(|watch| changes.iter().any(|&it| list[it].alters(watch.node))))
            .then_some(counter)
    }

    fn audit(&self, changes: &[usize], trace: &Trace<'_, '_>) -> Option<Audited> {
        self.counter(changes)?.audit(trace)
    }

    fn finding(&self, kind: Kind, events: Vec<Event>, input: &Input) -> Finding {
        let is_elsewhere = !events.is_empty() && input.boards != self.checks[0].boards;
        let board = is_elsewhere.then(|| String::from_utf8_lossy(&input.case.input).into_owned());
        Finding {
            kind,
            place: None,
            board,
            facts: events.into_iter().map(Fact::Seen).collect(),
            is_explained: false,
        }
    }

    fn bad_setup(&self, trace: &Trace<'_, '_>) -> Option<Story> {
        // In JavaScript, only a map tells `4` from `"4"`, and its stores are calls.
        let is_call =
            trace.sights.iter().any(|it| it.watch.act == Act::Store && !it.watch.is_after);
        habits::bad_setup(trace, self.lab.changes.layout.spelling.is_indented || is_call)
    }

    fn not_ending(&self, trace: &Trace<'_, '_>, counter: Option<&Counter>) -> Option<Story> {
        let repeats = || {
            habits::repeats(trace, counter, |_| true)
                .filter(|it| it.1 >= MANY_REPEATS)
                .map(|it| it.0)
        };
        trace.output.is_none().then(|| habits::endless_loop(trace).or_else(repeats))?
    }

    /// A walk of one route, which no edit mends.
    pub(super) fn wrong_method(&self) -> Option<Finding> {
        // A walk that follows a table goes wrong where the table does.
        let has_wrong_count = self.audit_shown().is_some_and(|it| it.counts.first_wrong.is_some());
        if has_wrong_count && self.counter.as_ref().is_some_and(Counter::is_stored) {
            return None;
        }
        let (line, event) = habits::wrong_step(self.shown.as_ref()?, &self.controls)?;
        Some(
            self.finding(Kind::WrongStep, vec![event], &self.checks[0])
                .at(self.lab.probe.source()?, line),
        )
    }

    /// What still goes wrong with some changes made, on the first board that it then fails.
    pub(super) fn sighting(&self, kept: &[usize]) -> Result<Option<Finding>> {
        let input = if kept == self.strays {
            Some(&self.checks[0])
        } else {
            self.lab.first_failure(kept, self.checks)?
        };
        let Some((input, source)) = input.zip(self.lab.probe.source()) else { return Ok(None) };
        let Some(trace) = &self.trace(kept, input)? else { return Ok(None) };
        if trace.answer() == Some(printed(fewest_rolls(&trace.board))) {
            return Ok(None);
        }
        if let Some((line, event)) = habits::wrap(trace).or_else(|| habits::drift(trace)) {
            return Ok(Some(self.finding(Kind::WrongCount, vec![event], input).at(source, line)));
        }
        let miscount = self.audit(kept, trace).and_then(|it| it.miscount);
        // A search may divide by 6 for an estimate, and get the same answer by an illegal roll.
        let has_cause =
            |it: &Miscount| !matches!(it.fault.cause, Cause::None | Cause::NoRollGivesIt);
        if let Some((line, event)) =
            habits::walk(trace).filter(|_| !miscount.as_ref().is_some_and(has_cause))
        {
            return Ok(Some(self.finding(Kind::WrongCount, vec![event], input).at(source, line)));
        }
        let (kind, line, event) =
            match (self.bad_setup(trace), self.not_ending(trace, self.counter(kept)), miscount) {
                (Some((line, event)), ..) => (Kind::WrongSetup, Some(line), event),
                (_, Some((line, event @ Event::Endless { .. })), _) => {
                    (Kind::NeverEnds, Some(line), event)
                }
                (_, Some((line, event)), _) => (Kind::QueuesAgain, Some(line), event),
                (_, _, Some(miscount)) => {
                    let kind = match miscount.fault.cause {
                        Cause::RestsOn(..) => Kind::RestsOnJump,
                        Cause::Overwritten(_) => Kind::Overwrites,
                        _ if miscount.test.is_some() => Kind::WrongTest,
                        _ => Kind::WrongCount,
                    };
                    (kind, miscount.shows_at, Event::Miscounts(miscount.into()))
                }
                _ => return Ok(None),
            };
        Ok(Some(self.finding(kind, vec![event], input).at(source, line.unwrap_or(0))))
    }
}
