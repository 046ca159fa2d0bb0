//! Says where in the source a program's counts first go wrong.

use std::collections::BTreeSet;

use judge::text::clipped;
use snl_core::counts::{Audit, Cause, Direction, Entry, Fault, Move, Square, UNREACHED};
use syntax::{Node, Role};

use super::counts::{Column, Counter, SETTING_UP};
use super::{Act, Sight, Trace, Watch, with_part};
use crate::changes::{prints, recurses};
use crate::events::{Event, Miscount};
use crate::hunted::{Counts, FirstWrong};

/// Of the tests that may be of one move.
const MOST_TESTS: usize = 4;

/// The counts of one run, and what is wrong with them.
pub(crate) struct Audited {
    pub counts: Counts,
    pub miscount: Option<Miscount>,
}

impl Counter {
    /// `None` unless the run ended, and all its counts were logged.
    pub(crate) fn audit(&self, trace: &Trace<'_, '_>) -> Option<Audited> {
        let own = trace.sights.iter().filter(|it| self.channel.holds(it.watch));
        if trace.output.is_none() || own.count() >= self.channel.act.room() {
            return None;
        }
        let (Audit { counts, truth, fault }, entries) = self.audit_of(trace);
        let line = |entry: Entry| caller(trace, entry.row).line();
        let is_own = matches!(self.channel.columns[self.reading.count], Column::Operand(..));
        // Any number in scope may fit by chance. A count leads to the answer.
        let end = self.reading.direction.order(1, trace.board.rules().squares()).1;
        let at_end = counts.get(&end).zip(trace.answer());
        if !is_own && at_end.is_some_and(|(own, answer)| own.count.abs_diff(answer) > 1) {
            return None;
        }
        let is_sure = |fault: &Fault| match fault.cause {
            // A counter beside the queue may be one off by design, or by the very fault.
            Cause::None => is_own && self.reading.base >= 0 && fault.entry.is_some(),
            Cause::Missed(_) | Cause::JumpNotTaken(..) => {
                self.is_complete || self.is_stored() || fault.entry.is_some()
            }
            _ => true,
        };
        let fault = fault.filter(|it| !entries.is_empty() && is_sure(it));
        let variable = match &self.channel.columns[self.reading.count] {
            Column::Operand(..) => self.channel.target.trim_start_matches('.').to_owned(),
            Column::Other(code, part) => with_part(code, part),
        };
        let variable = clipped(variable.as_bytes(), 30);
        let miscount = fault.map(|fault| {
            let (other, step) = match fault.cause {
                Cause::RestsOn(_, entry)
                | Cause::AheadOfItsEnd(_, entry)
                | Cause::Overwritten(entry) => (Some(entry), None),
                Cause::JumpNotTaken(_, entry)
                | Cause::NeverLowered(_, entry)
                | Cause::Overtaken(_, entry, _) => (Some(entry), None),
                Cause::Missed(step) => (None, Some(step)),
                _ => (None, None),
            };
            let bad_roll = self.bad_roll(trace, &fault);
            let test = step
                .and_then(|step| self.refusal(trace, step, counts.get(&step.from), &entries))
                .or_else(|| self.turned_back(trace, &fault))
                .filter(|_| bad_roll.is_none());
            let set_up_at = self.set_up_at(trace, &fault);
            let is_jump_added = set_up_at.is_some_and(|it| it.1);
            let set_up_at = set_up_at.map(|it| it.0);
            let shows_at = match fault.cause {
                _ if bad_roll.is_some() => bad_roll.map(|it| it.line),
                _ if set_up_at.is_some() => set_up_at,
                // A table holds a count for each start of a jump, but a queue is for squares to roll from.
                // A jump's start has as many rolls left as its end, so there its own count is wrong already.
                Cause::RestsOn(..)
                    if !self.is_stored()
                        || fault.entry.is_none()
                        || self.reading.direction == Direction::RollsLeft =>
                {
                    other.map(line)
                }
                Cause::JumpNotTaken(..) | Cause::AheadOfItsEnd(..) | Cause::Overtaken(..) => {
                    other.map(line)
                }
                Cause::None => fault
                    .entry
                    .filter(|_| fault.square == end)
                    .and_then(|it| answering(trace, it.row)),
                _ => test.or(fault.entry.map(line)),
            };
            Miscount {
                fault,
                variable: variable.clone(),
                direction: self.reading.direction,
                base: if is_own { self.reading.base } else { 0 },
                line: fault.entry.map(line),
                other_line: other.map(line),
                test,
                set_up_at,
                is_jump_added,
                bad_roll,
                held_as: entries.iter().find_map(|it| {
                    let is_own = fault.entry.is_some_and(|own| own.row == it.row);
                    (is_own && it.square != fault.square).then_some(it.square)
                }),
                idle_origin: step.and_then(|step| self.idle_origin(trace, step)),
                shows_at,
                is_die_unused: step.is_some_and(|step| self.never_rolls(trace, &entries, step)),
                uncounted: self.uncounted_origin(trace, &entries, &fault),
                is_at_end: fault.square == end,
                answer: trace.answer(),
            }
        });
        let first_wrong =
            miscount.as_ref().filter(|it| it.fault.cause != Cause::None).map(|it| FirstWrong {
                square: it.fault.square,
                count: it.fault.entry.map(|it| it.count).filter(|&it| it < UNREACHED),
                right: it.fault.right,
                line: it.shows_at,
                near: it.squares(),
            });
        let reached = counts.into_iter().filter(|it| (0..UNREACHED).contains(&it.1.count));
        let counts = reached.map(|(square, entry)| (square, entry.count)).collect();
        let direction = self.reading.direction;
        Some(Audited {
            counts: Counts { variable, direction, counts, truth, first_wrong },
            miscount,
        })
    }

    /// Follows an illegal move back to the statement that was given both of its squares, or
    /// to the one that added the jump which it passes by. It says if it is the second.
    fn set_up_at(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<(usize, bool)> {
        let (Square::Number { offset, .. } | Square::FromStart { offset, .. }) =
            self.reading.square
        else {
            return None;
        };
        let number = |square: u32| i64::from(square) - offset;
        let wanted = match fault.cause {
            Cause::RestsOn(jump, _) if self.reading.direction == Direction::RollsSoFar => {
                vec![number(jump.from), number(fault.square)]
            }
            Cause::JumpCostsARoll(step) => vec![number(step.landed), number(step.to), 1],
            Cause::Chains(_, second) => vec![number(second.from), number(second.to), 0],
            _ => return None,
        };
        let counting = &trace.sights[fault.entry?.row];
        let earlier = trace.sights.iter().take_while(|it| it.watch.node != counting.watch.node);
        let line_with = |wanted: &[i64]| {
            let is_edge = |sight: &&Sight<'_, '_>| {
                let operands = sight.parts().filter(|it| it.0 < sight.watch.operands);
                let operands = Vec::from_iter(operands.filter_map(|it| it.2.number()));
                // A square may have the number of the weight, and one operand cannot be both.
                let times = |all: &[i64], one: &i64| all.iter().filter(|it| *it == one).count();
                sight.watch.act <= Act::Call
                    && wanted.iter().all(|it| times(&operands, it) >= times(wanted, it))
                    && operands.iter().all(|it| *it < UNREACHED)
            };
            let at = earlier.clone().position(|it| is_edge(&it))?;
            Some((at, caller(trace, at).line()))
        };
        let jump = match fault.cause {
            Cause::RestsOn(jump, _) => line_with(&[number(jump.from), number(jump.to), 0]),
            _ => None,
        };
        // Only the later of the two could have known of the other.
        let both = [line_with(&wanted).map(|it| (it, false)), jump.map(|it| (it, true))];
        both.into_iter().flatten().max().map(|((_, line), is_jump)| (line, is_jump))
    }

    /// The variable that holds the square that is rolled from, and its offset.
    fn origin(&self) -> Option<(&str, i64)> {
        match (&self.channel.columns[self.reading.from?], self.reading.square) {
            (Column::Other(code, part), Square::Number { offset, .. }) if part.is_empty() => {
                Some((code, offset))
            }
            _ => None,
        }
    }

    /// The variable for the square that is rolled from, if it never comes to that of a move.
    fn idle_origin(&self, trace: &Trace<'_, '_>, step: Move) -> Option<String> {
        let (Column::Other(code, part), Square::Number { offset, .. }) =
            (&self.channel.columns[self.reading.from?], self.reading.square)
        else {
            return None;
        };
        // It may hold the start of a jump for the end.
        let is_there = |held: i64| {
            let jumps = trace.board.jumps().iter().filter(|it| it.to == step.from);
            jumps.map(|it| it.from).chain([step.from]).any(|it| i64::from(it) - offset == held)
        };
        let mut held = trace.sights.iter().filter_map(|it| it.part(code, part));
        (trace.is_whole() && step.from > 1 && !held.any(is_there))
            .then(|| clipped(with_part(code, part).as_bytes(), 30))
    }

    /// The square that a count comes from, if the table has none for it by then.
    fn uncounted_origin(
        &self,
        trace: &Trace<'_, '_>,
        entries: &[Entry],
        fault: &Fault,
    ) -> Option<u32> {
        let (row, (origin, offset)) = (fault.entry?.row, self.origin()?);
        let from = u32::try_from(trace.sights[row].named(origin)? + offset).ok()?;
        let is_near = trace.board.jumps().iter().any(|it| it.to == from)
            && trace.board.moves_from(from).any(|it| [it.0, it.1].contains(&fault.square));
        let has_none = entries.iter().all(|it| it.square != from || it.row > row);
        (self.is_stored() && !self.reading.is_before_jump && from > 1 && is_near && has_none)
            .then_some(from)
    }

    /// Whether the move's number on the die gives no count anywhere, while the others give many.
    fn never_rolls(&self, trace: &Trace<'_, '_>, entries: &[Entry], step: Move) -> bool {
        let dice = Vec::from_iter(entries.iter().filter_map(|entry| {
            let (origin, offset) = self.origin()?;
            let from = u32::try_from(trace.sights[entry.row].named(origin)? + offset).ok()?;
            Some(
                trace.board.moves_from(from).find(|it| [it.0, it.1].contains(&entry.square))?.0
                    - from,
            )
        }));
        step.landed - step.from == 6 && dice.len() >= SETTING_UP && !dice.contains(&6)
    }

    /// The line of the last test that a move came to: once its square had the right count, or
    /// before all counting, where the moves are listed.
    fn refusal(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        source: Option<&Entry>,
        entries: &[Entry],
    ) -> Option<usize> {
        let Square::Number { offset, .. } = self.reading.square else { return None };
        let whole = &trace.sights[..trace.whole_up_to];
        // What becomes of the move once its square comes up again, with a larger count, is no matter.
        let is_later = |it: &&Entry| {
            source.is_some_and(|own| {
                it.square == own.square && it.row > own.row && it.count > own.count
            })
        };
        let end = entries.iter().find(is_later).map_or(whole.len(), |it| it.row.min(whole.len()));
        let searching = whole.get(source.map_or(0, |it| it.row)..end).zip(self.origin());
        let test = searching
            .and_then(|(later, (origin, _))| last_test(later, step, origin, offset))
            .or_else(|| {
                let listing = whole.get(..entries.first()?.row)?;
                let names = listing
                    .iter()
                    .filter(|it| it.watch.act == Act::Test)
                    .flat_map(|it| &it.watch.values);
                let names = BTreeSet::from_iter(names.map(|it| it.text()));
                names.into_iter().find_map(|origin| {
                    let test = last_test(listing, step, origin, offset)?;
                    let (each, from) = (test.watch.node.loops().next()?, test.named(origin));
                    let own = listing
                        .iter()
                        .filter(|it| each.holds(it.watch.node) && it.named(origin) == from);
                    let count = |acts: &[Act]| {
                        own.clone().filter(|it| acts.contains(&it.watch.act)).count()
                    };
                    // It is the die's loop, and some round of it lists no move.
                    let (rounds, moves) = (count(&[Act::Round]), count(&[Act::Store, Act::Call]));
                    (rounds <= 6 && (1..rounds).contains(&moves)).then_some(test)
                })
            });
        test.map(Sight::line)
    }

    /// The line of the test at which a recursion gives up, when it first comes to either end of
    /// the move with the right count.
    fn turned_back(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<usize> {
        let (Cause::Missed(step) | Cause::NeverLowered(step, _)) = fault.cause else { return None };
        let (Square::Number { offset, .. }, Direction::RollsSoFar) =
            (self.reading.square, self.reading.direction)
        else {
            return None;
        };
        let (sights, right) = (&trace.sights[..trace.whole_up_to], i64::from(fault.right?));
        [(step.from, right - 1), (step.to, right)].into_iter().find_map(|(square, count)| {
            let (square, count) = (i64::from(square) - offset, count + self.reading.base);
            let call = sights.iter().position(|it| {
                let is_given =
                    |number| (0..it.watch.operands).any(|at| it.value(at).number() == Some(number));
                it.watch.act == Act::Call
                    && is_given(square)
                    && is_given(count)
                    && recurses(it.watch.node)
            })?;
            let inside = &sights[call + 1..];
            let mut names = inside.first()?.watch.values.iter().map(|it| it.text());
            let name = names.find(|it| inside[0].named(it) == Some(square))?;
            // Its caller has another square under that name.
            let end = inside.iter().position(|it| it.named(name) != Some(square))?;
            let has_left = inside[end].named(name).is_some()
                && inside[..end].iter().all(|it| matches!(it.watch.act, Act::Test | Act::Move));
            let test = &inside[end - 1];
            (has_left && square != count && test.watch.node.has(Role::Return)).then(|| test.line())
        })
    }
}

/// A sight, or the call that led to it if it is in a small helper that several lines call.
fn caller<'t, 'w, 'a>(trace: &'t Trace<'w, 'a>, row: usize) -> &'t Sight<'w, 'a> {
    let own = &trace.sights[row];
    let call = || {
        let helper =
            own.watch.node.function().filter(|it| !it.has(Role::Loop) && !recurses(*it))?;
        let (name, root) = (helper.function_name()?, helper.ancestors().last()?);
        let calls = root.find(Role::Call).filter_map(Node::call).filter(|it| it.is_named(name));
        let last = trace.sights[..row].iter().rfind(|it| !helper.holds(it.watch.node))?;
        let is_call = last.watch.act == Act::Call && last.watch.node.mentions(name);
        (is_call && row <= trace.whole_up_to && calls.count() > 1).then_some(last)
    };
    call().unwrap_or(own)
}

/// `origin` is the variable that holds the square that is rolled from.
fn last_test<'t, 'w, 'a>(
    sights: &'t [Sight<'w, 'a>],
    step: Move,
    origin: &str,
    offset: i64,
) -> Option<&'t Sight<'w, 'a>> {
    let holds = |sight: &Sight<'_, '_>, name: &str, squares: &[u32]| {
        sight
            .named(name)
            .is_some_and(|value| squares.iter().any(|&it| i64::from(it) - offset == value))
    };
    let is_of_move = |sight: &&Sight<'_, '_>| {
        let mut names = sight.watch.node.condition().into_iter().flat_map(|it| it.find(Role::Name));
        // A counter of turns may hold that number by chance, but no roll sets it.
        let is_rolled =
            |name: &str| sight.watch.node.loops().next().is_some_and(|it| it.binds(name));
        sight.watch.act == Act::Test
            && holds(sight, origin, &[step.from])
            && names
                .any(|it| is_rolled(it.text()) && holds(sight, it.text(), &[step.landed, step.to]))
    };
    let starts = (0..sights.len()).filter(|&at| is_of_move(&&sights[at]));
    // Another roll from that square may come to the same number by a jump.
    starts.take(MOST_TESTS).find_map(|start| {
        let own = &sights[start..];
        let each = own[0].watch.node.loops().next()?;
        // A loop inside the die's, such as one over the jumps, ends before the move does.
        if each.loops().next().is_some_and(|outer| !outer.binds(origin)) {
            return None;
        }
        // The move is over when its loop goes round again.
        let end =
            own.iter().position(|it| it.watch.act == Act::Round && it.watch.node.holds(each))?;
        own[..end].last().filter(is_of_move)
    })
}

/// The line that first hands the answer on, after the sight at `row`.
fn answering(trace: &Trace<'_, '_>, row: usize) -> Option<usize> {
    let hands_on = |sight: &&Sight<'_, '_>| {
        let Watch { act, node, operands, .. } = *sight.watch;
        (act == Act::Call && prints(node)
            || act == Act::Return && !node.function().is_some_and(recurses))
            && operands
                .checked_sub(1)
                .and_then(|last| sight.value(last).number())
                .is_some_and(|it| Some(it) == trace.answer())
    };
    // A helper may return that number by chance, but the last lines to run do not.
    let last = trace.sights[row..].iter().rev().filter(|it| it.watch.act != Act::Move).take(3);
    last.filter(hands_on).last().map(Sight::line)
}

impl Audited {
    pub(crate) fn event(&self) -> Option<Event> {
        self.miscount.clone().map(|miscount| Event::Miscounts(miscount.into()))
    }
}
