//! Says what happens at a line, from watched runs of the program.

use std::borrow::Cow;

use anyhow::Result;
use judge::system::in_order;
use judge::text::{clipped, one_line};
use snl_core::counts::Cause;
use snl_core::stress::control_boards;
use snl_core::{fewest_rolls, printed};
use syntax::Role;

use crate::changes::{Change, Idea, Step};
use crate::findings::{Event, Fact, Finding, Kind, Miscount, Remedy};
use crate::lab::{Input, Lab};
use crate::trace::habits::{self, MANY_REPEATS, Story};
use crate::trace::parting::parting;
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

    /// A finding for each change. `None` if the fault that one stands for is not seen to happen.
    pub(super) fn of_changes(
        &self,
        chosen: &[usize],
        is_whole: bool,
    ) -> Result<Option<Vec<Finding>>> {
        let Some(source) = self.lab.probe.source() else { return Ok(None) };
        let boards = self.checks[1..].iter().filter(|it| it.boards.len() == 1).count();
        let mut findings = Vec::new();
        let list = &self.lab.changes.list;
        let fault = |index: usize| (list[index].line, list[index].kind);
        // A test that is taken out, and the repeats that are then dropped, are one test that is moved.
        let is_moved = |index: usize| {
            let is_own = |trace| {
                habits::repeats(trace, self.counter(&[]), |_| true)
                    .is_some_and(|it| it.1 >= MANY_REPEATS)
            };
            matches!(list[index].idea, Idea::Repeats(_))
                && chosen.iter().any(|&it| list[it].removed.is_some())
                && !self.controls.iter().chain(&self.shown).any(is_own)
        };
        // A loop that is run again, and a slip in its bound, are one bound that is too small.
        let is_part = |index: usize| {
            let is_beside = |&it: &usize| it != index && list[it].line == list[index].line;
            is_moved(index)
                || matches!(list[index].idea, Idea::Sweeps) && chosen.iter().any(is_beside)
        };
        for (place, &index) in chosen.iter().enumerate().filter(|it| !is_part(*it.1)) {
            let change = &list[index];
            // Two edits of one kind in one line mend one fault.
            if chosen[..place].iter().any(|&it| fault(it) == fault(index)) {
                continue;
            }
            let remedy = match (&change.idea, change.kind) {
                // Such a fault has a finding with its line already.
                (_, Kind::Crash | Kind::ReadsFile | Kind::CompilerWarning) => continue,
                (Idea::Raises(stores), _) if change.steps.len() > stores.len() => {
                    Remedy::KeepsAndDoesNotQueue
                }
                (Idea::Repeats(pushes), _) if pushes[0].is_recursion => Remedy::DropsCalls,
                (_, Kind::WrongTest) if matches!(change.steps[0], Step::After(..)) => {
                    Remedy::MarksLandingsApart
                }
                _ => Remedy::OfKind,
            };
            let others =
                Vec::from_iter(chosen.iter().copied().filter(|&it| fault(it) != fault(index)));
            let others = Vec::from_iter(others.into_iter().filter(|&it| !is_part(it)));
            let input = match change.kind {
                Kind::ExtraOutput => &self.checks[0],
                _ => self.lab.first_failure(&others, self.checks)?.unwrap_or(&self.checks[0]),
            };
            let Some((line, events)) = self.reasons(change, &others, chosen, input)? else {
                return Ok(None);
            };
            let mended =
                Fact::Mended { remedy, others: others.len(), passes: is_whole.then_some(boards) };
            let mut finding = self.finding(change.kind, events, input);
            // The single boards are checked first.
            let is_left = input.boards.len() > 1 && input.boards != self.checks[0].boards;
            finding
                .facts
                .extend(is_left.then_some(Fact::FailsOnlyTogether).into_iter().chain([mended]));
            findings.push(if is_whole {
                finding.at_fault(source, line)
            } else {
                finding.at(source, line)
            });
        }
        Ok(Some(findings))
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

    /// The line of a change, and what goes wrong while only `others` of `all` are made.
    fn reasons(
        &self,
        change: &Change<'_>,
        others: &[usize],
        all: &[usize],
        input: &Input,
    ) -> Result<Option<(usize, Vec<Event>)>> {
        let alone = |(line, event): Story| (line, vec![event]);
        let is_seen = input.boards.len() == 1 && change.kind != Kind::ExtraOutput;
        let Some(own) = is_seen.then(|| self.trace(others, input)).transpose()?.flatten() else {
            return Ok(change.is_plain().then_some((change.line, Vec::new())));
        };
        let (counter, audited) = (self.counter(others), self.audit(others, &own));
        let cause = audited.as_ref().and_then(|it| Some(it.miscount.as_ref()?.fault.cause));
        let event = audited.as_ref().and_then(Audited::event);
        Ok(match &change.idea {
            Idea::Repeats(pushes) => {
                let repeats = habits::repeats(&own, counter, |it| {
                    pushes.iter().any(|push| push.statement == it)
                });
                repeats.map(|((line, event), _)| {
                    let anatomy = self.lab.changes.anatomy.as_ref();
                    let mark = anatomy.and_then(|it| it.late_mark(pushes[0].statement));
                    let mark = mark.map(|(table, at)| Event::MarksLate {
                        table: clipped(table.as_bytes(), 30),
                        line: at.line(),
                    });
                    (line, [event].into_iter().chain(mark).collect())
                })
            }
            Idea::Raises(stores) => {
                habits::raise(&own, counter, |it| stores.iter().any(|store| store.statement == it))
                    .map(alone)
            }
            Idea::Sweeps => {
                let fall = self.lab.trace(all, input)?.as_ref().and_then(habits::fall);
                fall.map(|fall| (change.line, event.into_iter().chain([fall]).collect()))
            }
            // Such a mend can work round many a fault, so the run must show its own.
            Idea::Mend
                if change.kind == Kind::RestsOnJump
                    && !matches!(cause, Some(Cause::RestsOn(..))) =>
            {
                None
            }
            Idea::Mend => event.map(|event| (change.line, vec![event])),
            Idea::Edit if change.kind == Kind::WrongSetup => {
                let list = &self.lab.changes.layout.text[change.steps[0].span()];
                Some((change.line, vec![Event::SecondName(clipped(list.as_bytes(), 30))]))
            }
            Idea::Edit => {
                let mended = self.lab.trace(all, input)?;
                let after = mended.as_ref().and_then(|mended| self.audit(all, mended));
                let is_unmoved =
                    audited.zip(after).is_some_and(|(a, b)| a.counts.counts == b.counts.counts);
                if is_unmoved && cause.is_some_and(|it| it != Cause::None) {
                    return Ok(None);
                }
                let setup = self.bad_setup(&own).filter(|story| story.0 == change.line);
                let symptom = self.not_ending(&own, counter).or_else(|| habits::wrap(&own));
                let symptom = symptom.map(|story| story.1).or(event);
                let first = setup.map(|story| story.1).or(self.lack(change)).or_else(|| {
                    parting(&own, mended.as_ref()?, &change.steps[0].span())
                        .filter(|it| {
                            symptom.is_none()
                                || change.kind == Kind::Slip && !matches!(it, Event::Strays { .. })
                        })
                        // That edit rewrites a counter, whose values then mean something else.
                        .filter(|_| change.kind != Kind::MixesLevels)
                });
                // To read snakes as ladders works round a fault in how snakes are used.
                if matches!(first, Some(Event::Rounds { is_reading: true, stops_early: true, .. }))
                    && habits::reads_each_jump(&own)
                {
                    return Ok(None);
                }
                let mut events = Vec::from_iter(first.into_iter().chain(symptom));
                if let (true, Some(given)) = (events.is_empty(), &own.output) {
                    let given = one_line(given.trim_ascii(), 30);
                    events.push(Event::Answers { given, right: printed(fewest_rolls(&own.board)) });
                }
                Some((change.line, events))
            }
        })
    }

    /// The statement that a change copies from another branch.
    fn lack(&self, change: &Change<'_>) -> Option<Event> {
        let [Step::After(last, code)] = &change.steps[..] else { return None };
        let mut statements = last.loops().last()?.find(Role::Statement);
        statements
            .find(|it| it.text().trim_end_matches(';') == code.statement)
            .map(|it| Event::Lacks(it.line()))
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
