//! Says why each change mends the program: what its line does wrong in a watched run.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use judge::text::one_line;
use snl_core::counts::Cause;
use snl_core::{fewest_rolls, printed};
use syntax::Node;

use super::Witness;
use super::marks::bad_marks;
use crate::changes::{Change, Idea, helper_of};
use crate::events::Event;
use crate::findings::{Fact, Finding, Kind, Remedy};
use crate::lab::Input;
use crate::trace::habits::{self, Story};
use crate::trace::{Audited, Watch, code, stores};

impl Witness<'_, '_> {
    /// A finding for each change. `None` if the fault that one stands for is not seen to happen.
    pub(crate) fn of_changes(
        &self,
        chosen: &[usize],
        is_whole: bool,
    ) -> Result<Option<Vec<Finding>>> {
        let Some(source) = self.lab.probe.source() else { return Ok(None) };
        if self.is_detour(chosen) || self.cancel_out(chosen)? {
            return Ok(None);
        }
        let boards = self.checks[1..].iter().filter(|it| it.boards.len() == 1).count();
        let (mut findings, mut told_at) = (Vec::new(), HashMap::new());
        let list = &self.lab.changes.list;
        // A change may be named after a line that it does not edit, such as a declaration.
        let edited = |change: &Change<'_>| {
            let mut all = source.root().into_iter().flat_map(Node::all);
            let is_own =
                all.any(|it| it.is_statement() && it.line() == change.line && change.touches(it));
            (!is_own).then(|| change.steps[0].line(&source.text))
        };
        let fault = |index: usize| (list[index].line, list[index].kind, edited(&list[index]));
        // A test that is taken out, and the repeats that are then dropped, are one test that is moved.
        let is_moved = |index: usize| {
            matches!(list[index].idea, Idea::Repeats(_))
                && chosen.iter().any(|&it| list[it].removed.is_some())
                && self.drops_new_repeats(chosen)
        };
        // A loop that is run again, and a slip in its bound, are one bound that is too small.
        let is_part = |index: usize| {
            let is_beside = |&it: &usize| it != index && list[it].line == list[index].line;
            is_moved(index)
                || matches!(list[index].idea, Idea::Sweeps) && chosen.iter().any(is_beside)
        };
        let told = Vec::from_iter(chosen.iter().copied().enumerate().filter(|it| !is_part(it.1)));
        for &(place, index) in &told {
            let change = &list[index];
            // Two edits of one kind in one line mend one fault.
            if chosen[..place].iter().any(|&it| fault(it) == fault(index)) {
                continue;
            }
            // Such a fault has a finding with its line already.
            if matches!(change.kind, Kind::Crash | Kind::ReadsFile | Kind::CompilerWarning) {
                continue;
            }
            let others =
                Vec::from_iter(told.iter().map(|it| it.1).filter(|&it| fault(it) != fault(index)));
            let input = match change.kind {
                Kind::ExtraOutput => None,
                _ => self.lab.first_failure(&others, self.checks)?,
            };
            let input = &self.shrunk(&others, input.unwrap_or(&self.checks[0]))?;
            // The other changes may number the squares anew.
            let is_untaught = self.counter(chosen).is_none() && self.counter(&others).is_some();
            let retaught = is_untaught.then(|| self.taught_by(&others)).transpose()?;
            let witness = retaught.as_ref().unwrap_or(self);
            let Some((line, mut events)) = witness.reasons(change, &others, chosen, input)? else {
                return Ok(None);
            };
            if !is_whole && self.only_does_better(change, &others, &events) {
                return Ok(None);
            }
            self.trim(change, &mut events, is_whole);
            let part = source.root().and_then(|it| change.expression(it));
            let is_vague = change.kind == Kind::Slip && matches!(change.remedy, Remedy::OfKind);
            let part = part.filter(|it| is_vague && it.line() == line);
            let remedy = part.map_or(change.remedy.clone(), |it| Remedy::Changes(code(it)));
            let passes = is_whole.then_some(boards);
            let mut finding = self.finding(change.kind, events, input);
            let changed = others.iter().filter(|it| !self.strays.contains(it));
            finding.changed = changed.map(|&it| list[it].line).collect();
            finding.also_edited = change.other_lines(&source.text);
            told_at.insert(change.line, line);
            finding.facts.splice(..0, change.flaw.clone().map(Fact::Flawed));
            // The single boards are checked first.
            if input.boards.len() > 1 && input.boards != self.checks[0].boards {
                finding.facts.push(Fact::FailsOnlyTogether);
            }
            finding.facts.push(Fact::Mended { remedy, others: others.len(), passes });
            findings.push(if is_whole {
                finding.at_fault(source, line)
            } else {
                finding.at(source, line)
            });
        }
        // A change of several lines is known by the one that its own finding names.
        for finding in &mut findings {
            let lines = finding.changed.iter().map(|it| *told_at.get(it).unwrap_or(it));
            let lines = BTreeSet::from_iter(lines.filter(|it| Some(*it) != finding.line()));
            finding.changed = lines.into_iter().collect();
        }
        Ok(Some(findings))
    }

    /// The least that can be said of a run on one board, if it ends well.
    pub(super) fn answers(&self, kept: &[usize], input: &Input) -> Result<Vec<Event>> {
        let right = printed(fewest_rolls(&input.boards[0]));
        let event = |output: Vec<u8>| {
            let given = Some(output.trim_ascii()).filter(|it| !it.is_empty());
            Event::Answers { given: given.map(|it| one_line(it, 30)).unwrap_or_default(), right }
        };
        Ok(Vec::from_iter(self.lab.output(kept, input, true)?.map(event)))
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
            let events = if is_seen { self.answers(others, input)? } else { Vec::new() };
            return Ok(change.is_plain().then_some((change.line, events)));
        };
        let (counter, audited) = (self.counter(others), self.audit(others, &own));
        let cause = audited.as_ref().and_then(|it| Some(it.miscount.as_ref()?.fault.cause));
        let event = audited.as_ref().and_then(Audited::event);
        Ok(match &change.idea {
            Idea::Repeats(pushes) => {
                let repeats = habits::repeats(&own, counter, |it| {
                    pushes.iter().any(|push| push.statement == it)
                });
                let marks = self
                    .lab
                    .changes
                    .anatomy
                    .as_ref()
                    .and_then(|it| bad_marks(it, pushes[0].statement));
                repeats.map(|((line, event), _)| (line, [event].into_iter().chain(marks).collect()))
            }
            Idea::Raises(stores) => {
                stores::raise(&own, counter, |it| stores.iter().any(|store| store.statement == it))
                    .map(alone)
            }
            // It goes back over those squares by itself, and a test then turns the move away.
            Idea::Sweeps
                if matches!(cause, Some(Cause::NeverLowered(..)))
                    && audited
                        .as_ref()
                        .is_some_and(|it| it.miscount.iter().any(|it| it.test().is_some())) =>
            {
                None
            }
            Idea::Sweeps => {
                let wrong = counter.zip(audited.and_then(|it| Some(it.miscount?.fault.square)));
                let fall =
                    self.lab.trace(all, input)?.and_then(|it| stores::fall(&own, &it, wrong));
                fall.map(|fall| (change.line, event.into_iter().chain([fall]).collect()))
            }
            // Such a mend can work round many a fault, so the run must show its own.
            Idea::Mend
                if change.kind == Kind::RestsOnJump
                    && !matches!(cause, Some(Cause::RestsOn(..))) =>
            {
                None
            }
            // Another change may rewrite the very call that hands the counts on, and a search that
            // is given its rolls has none.
            Idea::Mend
                if counter.is_none()
                    && (self.counter.is_some() || change.kind == Kind::WrongTest) =>
            {
                Some((change.line, self.answers(others, input)?))
            }
            Idea::Mend => {
                // A helper queues whatever it is given, so the fault is at its caller.
                let is_in_helper =
                    |it: &Watch<'_>| it.node.line() == change.line && helper_of(it.node).is_some();
                let is_called = change.kind == Kind::RestsOnJump
                    && self.lab.changes.watches.iter().any(is_in_helper);
                let caller = audited.and_then(|it| it.miscount?.other_line).filter(|_| is_called);
                event.map(|event| (caller.unwrap_or(change.line), vec![event]))
            }
            Idea::Edit => {
                let events = self.of_edit(change, &own, others, all, input)?;
                // Of the tests that it changes, the run shows one.
                let text = self.lab.changes.layout.text;
                let is_edited = |line: &usize| change.steps.iter().any(|it| it.line(text) == *line);
                let test = audited.and_then(|it| it.miscount?.test()).filter(is_edited);
                let test = test.filter(|_| change.kind == Kind::WrongTest);
                events.map(|it| (test.unwrap_or(change.line), it))
            }
        })
    }
}
