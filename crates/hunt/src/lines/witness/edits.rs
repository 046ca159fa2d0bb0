//! Says why a plain edit mends the program: where its run parts from the mended one, and what follows.

use anyhow::Result;
use snl_core::counts::Cause;
use snl_core::{fewest_rolls, printed};
use syntax::{Node, Role};

use super::Witness;
use super::detours::spoils_reading;
use crate::changes::{Change, Step};
use crate::events::{Event, Loss, Miscount};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::lab::Input;
use crate::trace::parting::parting;
use crate::trace::{Trace, cells, habits, jumps};
use crate::value::Value;

impl Witness<'_, '_> {
    /// How the program's `own` run, with the `others`, differs from that with `all` the changes.
    /// `None` if the edit leaves what the run showed as it was.
    pub(super) fn of_edit(
        &self,
        change: &Change<'_>,
        own: &Trace<'_, '_>,
        others: &[usize],
        all: &[usize],
        input: &Input,
    ) -> Result<Option<Vec<Event>>> {
        let (counter, audited) = (self.counter(others), self.audit(others, own));
        let mended = self.lab.trace(all, input)?;
        let after = mended.as_ref().and_then(|mended| self.audit(all, mended));
        let is_unmoved =
            audited.as_ref().zip(after).is_some_and(|(a, b)| a.counts.counts == b.counts.counts);
        let miscount = audited.and_then(|it| it.miscount);
        // The last square need have no count, with the mend or without.
        let is_due = |it: &Miscount| {
            it.fault.cause != Cause::None && !(it.is_at_end && it.fault.entry.is_none())
        };
        if is_unmoved && miscount.as_ref().is_some_and(is_due) {
            return Ok(None);
        }
        // Counts that the mend moves were not all right.
        let miscount =
            miscount.filter(|it| it.fault.cause != Cause::None || it.is_at_end || is_unmoved);
        let mark = counter.zip(miscount.as_ref()).and_then(|it| it.0.bad_mark(own, it.1, change));
        let is_start_told = matches!(change.flaw, Some(Flaw::StartsAtZero))
            || miscount
                .as_ref()
                .is_some_and(|it| matches!(it.loss, Some(Loss::StartsEarly { .. })));
        let symptom = self.not_ending(own, counter).or_else(|| habits::wrap(own));
        let is_move_told = symptom.is_none() && miscount.as_ref().is_some_and(Miscount::says_how);
        let symptom = symptom.or_else(|| {
            (change.kind == Kind::MixesLevels)
                .then(|| self.counts_entries(own, Some(change.line)))?
        });
        let symptom = symptom.map(|it| it.1).or(miscount.map(|it| Event::Miscounts(it.into())));

        let is_mended = |_: &_| mended.as_ref().is_some_and(|it| self.misread(all, it).is_none());
        if let Some((_, event)) = self.misread(others, own).filter(is_mended) {
            return Ok(Some(vec![event]));
        }
        let is_kept = |_: &_| mended.as_ref().is_some_and(|it| cells::erased(it).is_none());
        if let Some((_, event)) = cells::erased(own).filter(is_kept) {
            return Ok(Some(vec![event]));
        }
        let setup = self.bad_setup(own).filter(|story| story.0 == change.line);
        let first = setup.map(|story| story.1).or(mark).or_else(|| {
            let edits = Vec::from_iter(change.steps.iter().map(Step::span));
            let parting = parting(own, mended.as_ref()?, &edits);
            let parting = parting.filter(|it| is_worth_telling(it, change, symptom.is_some()));
            jumps::misplaced(own, change, parting.as_ref()).or(parting)
        });
        if first.as_ref().is_some_and(|it| spoils_reading(it, own, mended.as_ref())) {
            return Ok(None);
        }
        let meaning = first.as_ref().and_then(|first| match first {
            Event::Differs { is: Value::Text(_), .. } => jumps::joined(own),
            Event::Differs { is: Value::Number(0), needs: Value::Number(1), .. }
                if !is_start_told
                    && self.counter.as_ref().is_some_and(|it| it.starts_early(own)) =>
            {
                Some(Event::StartsEarly)
            }
            Event::Turns { line, .. } => self.switched_off(*line, own, mended.as_ref()?),
            _ => jumps::too_few(mended.as_ref()?, first)
                .or_else(|| jumps::unshifted(own, self.counter.as_ref(), first)),
        });
        // The same change may convert the start of a jump, which does no harm as text.
        let first = first.filter(|first| match (first, &meaning) {
            (Event::Differs { is, .. }, Some(Event::Joins { text, .. })) => {
                *is == Value::Text(text / 10)
            }
            // A value at another line adds nothing to a story that says what the move does wrong.
            (Event::Differs { line, is: Value::Number(_), .. }, None) => {
                *line == change.line || !is_move_told
            }
            _ => true,
        });
        let mut events = Vec::from_iter(first.into_iter().chain(meaning.or(symptom)));
        let right = printed(fewest_rolls(&own.board));
        // A value that should be -1 says less than that there is no route.
        events.retain(|it| {
            right != -1 || !matches!(it, Event::Differs { needs: Value::Number(-1), .. })
        });
        Ok(Some(if events.is_empty() { self.answers(others, input)? } else { events }))
    }

    /// Takes from the last of a change's events what an earlier one has said, or what would mislead.
    pub(super) fn trim(&self, change: &Change<'_>, events: &mut [Event], is_whole: bool) {
        let Some((Event::Miscounts(miscount), earlier)) = events.split_last_mut() else { return };
        miscount.set_up_at.take_if(|_| !earlier.is_empty());
        let is_edited = |test: usize| {
            let is_own = |chain: Node<'_>| chain.find(Role::If).any(|it| it.line() == test);
            let mut chains = self.lab.changes.watches.iter().map(|it| it.node);
            chains.any(|it| it.is(Role::If) && change.touches(it) && is_own(it))
        };
        miscount.loss.take_if(|loss| match (&*loss, earlier.first()) {
            (Loss::Untried { .. }, Some(Event::Rounds { .. })) => true,
            (
                Loss::Refused { test, .. },
                Some(Event::Differs { line, .. } | Event::Turns { line, .. }),
            ) if line == test => false,
            (_, Some(Event::Marks { .. })) => false,
            // A sound test turns a move away if the fault has led that to a wrong square.
            (Loss::Refused { test, .. }, _) => {
                is_whole && change.kind == Kind::Slip && !is_edited(*test)
            }
            _ => false,
        });
    }
}

/// Whether the first difference from the run with a change says something true and new.
fn is_worth_telling(parting: &Event, change: &Change<'_>, has_symptom: bool) -> bool {
    let is_move = matches!(change.steps[..], [Step::Delete(_), _]);
    match parting {
        // These edits rewrite counters, whose values then mean something else.
        _ if change.kind == Kind::MixesLevels => false,
        _ if matches!(change.flaw, Some(Flaw::MiddleInside(_))) => false,
        // A statement that is moved leaves its watch behind.
        Event::Differs { line, .. } if is_move && *line == change.line => false,
        // The mend's own value would be taken for the limit that is needed.
        Event::Differs { .. }
            if matches!(change.flaw, Some(Flaw::TooSmall(_) | Flaw::CutsShort)) =>
        {
            false
        }
        _ if change.flaw.is_some() => !has_symptom && matches!(parting, Event::Differs { .. }),
        Event::Strays { .. } => !has_symptom && change.kind != Kind::WrongOrder,
        _ => !has_symptom || change.kind == Kind::Slip,
    }
}
