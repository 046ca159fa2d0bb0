//! Finds where a run loses a move that it needs.

use std::collections::BTreeSet;

use judge::text::clipped;
use snl_core::counts::{Cause, Direction, Entry, Fault, Move, Square};
use syntax::Role;

use super::counts::{Column, Counter, SETTING_UP};
use super::{Act, Sight, Trace, with_part};
use crate::changes::recurses;

/// Of the tests that may be of one move.
const MOST_TESTS: usize = 4;

impl Counter {
    /// The variable that holds the square that is rolled from, and its offset.
    pub(super) fn origin(&self) -> Option<(&str, i64)> {
        match (&self.channel.columns[self.reading.from?], self.reading.square) {
            (Column::Other(code, part), Square::Number { offset, .. }) if part.is_empty() => {
                Some((code, offset))
            }
            _ => None,
        }
    }

    /// The variable for the square that is rolled from, if it never comes to that of a move.
    pub(super) fn idle_origin(&self, trace: &Trace<'_, '_>, step: Move) -> Option<String> {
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

    /// Whether the move's number on the die gives no count anywhere, while the others give many.
    pub(super) fn never_rolls(&self, trace: &Trace<'_, '_>, entries: &[Entry], step: Move) -> bool {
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
    pub(super) fn refusal(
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
    pub(super) fn turned_back(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<usize> {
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
