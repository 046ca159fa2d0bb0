//! Finds where a run loses a move outside the die's loop: in a recursion's first tests, in a list of
//! all the moves, or in a table that is filled from the squares behind.

use judge::text::clipped;
use snl_core::counts::{Cause, Direction, Entry, Fault, Move, Square};
use syntax::{Node, Role};

use super::channel::Column;
use super::counts::Counter;
use super::exits::refusal;
use super::{Act, Sight, Trace, with_part};
use crate::changes::{Change, recurses};
use crate::events::{Event, Loss, Miscount};

/// The value that holds the square that is rolled from.
#[derive(Clone, Copy)]
struct Origin<'c> {
    code: &'c str,
    /// Empty, unless the square is one part of that value.
    part: &'c str,
    offset: i64,
}

impl Origin<'_> {
    fn square(self, sight: &Sight<'_, '_>) -> Option<u32> {
        u32::try_from(sight.part(self.code, self.part)?.checked_add(self.offset)?).ok()
    }
}

impl Counter {
    fn origin(&self) -> Option<Origin<'_>> {
        match (&self.channel.columns[self.reading.from?], self.reading.square) {
            (Column::Other(code, part), Square::Number { offset, .. }) => {
                Some(Origin { code, part, offset })
            }
            _ => None,
        }
    }

    /// The variable for the square that is rolled from, if it never comes to that of a move.
    pub(super) fn idle(&self, trace: &Trace<'_, '_>, step: Move) -> Option<Loss> {
        let origin = self.origin()?;
        // It may hold the start of a jump for the end.
        let is_there = |held: u32| {
            held == step.from || trace.board.jump_from(held).is_some_and(|it| it.to == step.from)
        };
        let mut held = trace.sights.iter().filter_map(|it| origin.square(it));
        let is_idle = trace.is_whole() && step.from > 1 && !held.any(is_there);
        let origin = clipped(with_part(origin.code, origin.part).as_bytes(), 30);
        is_idle.then_some(Loss::Idle { origin, square: step.from })
    }

    /// The mark for which a test turns a needed move away, if a change alters the statement that makes it.
    pub(crate) fn bad_mark(
        &self,
        trace: &Trace<'_, '_>,
        miscount: &Miscount,
        change: &Change<'_>,
    ) -> Option<Event> {
        let (Cause::Missed(step), Some(Loss::Refused { test, start: None })) =
            (miscount.fault.cause, miscount.loss.clone())
        else {
            return None;
        };
        let (offset, die) = (self.reading.square.offset()?, self.dice.last()?);
        // A plain square is rightly marked where a roll lands on it.
        let mut starts =
            [step.landed, step.to].into_iter().filter(|it| trace.board.jump_from(*it).is_some());
        starts.find_map(|square| {
            let asked_at = trace.sights.iter().position(|it| {
                it.line() == test
                    && die.square(it) == Some(step.from.into())
                    && tests_square(it, &[square], offset)
            })?;
            let asking = trace.sights[asked_at].watch.node.condition()?;
            let mark = trace.sights[..asked_at].iter().find(|it| {
                it.watch.act <= Act::Call
                    && it.value(0).number() == Some(i64::from(square) - offset)
                    && it.watch.node.loops().next().is_some_and(|it| it.holds(asking))
                    && asking.mentions(&it.watch.target)
            })?;
            let (line, table) = (mark.line(), clipped(mark.watch.target.as_bytes(), 30));
            (change.alters(mark.watch.node) && line != test).then_some(Event::Marks {
                line,
                table,
                square,
                test,
            })
        })
    }

    /// The test that ends a move's round, in a loop over all the moves of the board.
    pub(super) fn refused_edge(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        since: usize,
    ) -> Option<Loss> {
        let origin = self.origin()?;
        let is_of_move = |it: &Sight<'_, '_>| {
            origin.square(it) == Some(step.from)
                && tests_square(it, &[step.landed, step.to], origin.offset)
                && it.watch.node.loops().next().is_some_and(|it| it.binds(origin.code))
        };
        let later = trace.sights.get(since..trace.whole_up_to)?;
        let start = later.iter().position(is_of_move)?;
        let last = start + end_of_round(&later[start..])?;
        is_of_move(&later[last]).then(|| refusal(trace, since + last))?
    }

    /// The line of the test at which a recursion for the rolls left turns back from the end of the
    /// move that would have lowered a count.
    pub(super) fn cut_short(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<usize> {
        let (Square::Number { offset, .. }, Direction::RollsLeft, Cause::NeverLowered(step, _)) =
            (self.reading.square, self.reading.direction, fault.cause)
        else {
            return None;
        };
        let (counting, earlier) =
            trace.sights[..trace.whole_up_to].get(..=fault.entry?.row)?.split_last()?;
        let function = counting.watch.node.function().filter(|it| recurses(*it))?;
        let [from, landed, to] =
            [step.from, step.landed, step.to].map(|it| Some(i64::from(it) - offset));
        let name =
            counting.watch.values.iter().find(|it| counting.named(it.text()) == from)?.text();
        let own = earlier.iter().filter(|it| it.watch.node.function() == Some(function));
        let own = Vec::from_iter(own.chain([counting]));
        let calls = Vec::from_iter(own.chunk_by(|a, b| a.named(name) == b.named(name)));
        let is_of_move = |calls: &&[&[&Sight<'_, '_>]]| {
            // The start of a jump may have a call of its own.
            [from, landed].contains(&calls[0][0].named(name))
                && calls[1][0].named(name) == to
                && calls[1]
                    .iter()
                    .all(|it| matches!(it.watch.act, Act::Test | Act::Move | Act::Return))
        };
        let test =
            calls.windows(3).rfind(is_of_move)?[1].iter().rfind(|it| it.watch.act == Act::Test)?;
        let mut tests = test.watch.node.find(Role::If);
        tests.next().filter(|it| it.has(Role::Return) && tests.next().is_none()).map(Node::line)
    }

    /// The line of the test at which a loop is done with the start of the move's jump, when it next
    /// comes there. In a table that is filled from the squares behind, no roll has been chosen by then.
    pub(super) fn jump_refusal(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        source: &Entry,
    ) -> Option<usize> {
        let (Square::Number { offset, .. }, Direction::RollsSoFar) =
            (self.reading.square, self.reading.direction)
        else {
            return None;
        };
        let later = trace.sights.get(source.row..trace.whole_up_to)?;
        // Another loop may go over the squares too, as one over the jumps or one for the nearest does.
        let counting = trace.sights.iter().rfind(|it| self.is_kept_by(it.watch))?.watch.node;
        let counts = |each: Node<'_>| {
            let mut tables = each.all().filter_map(|it| it.definition()?[0].indexing());
            each.holds(counting) || tables.any(|it| it.0.text() == self.channel.target)
        };
        let is_of_start = |it: &Sight<'_, '_>| {
            tests_square(it, &[step.landed], offset)
                && it.watch.node.loops().next().is_some_and(counts)
                && self.origin().is_none_or(|origin| origin.square(it).is_none())
        };
        // The die may hold the number of one of the first six squares.
        let start = later
            .iter()
            .position(is_of_start)
            .filter(|_| step.landed != step.to && step.landed > 6)?;
        let test =
            Some(&later[start + end_of_round(&later[start..])?]).filter(|it| is_of_start(it));
        test.filter(|it| !it.watch.node.function().is_some_and(recurses)).map(Sight::line)
    }

    /// The test at which a recursion gives up, when it first comes to a square of
    /// the move with the right count.
    pub(super) fn turned_back(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        right: u32,
    ) -> Option<Loss> {
        let (Square::Number { offset, .. }, Direction::RollsSoFar) =
            (self.reading.square, self.reading.direction)
        else {
            return None;
        };
        let (sights, right) = (&trace.sights[..trace.whole_up_to], i64::from(right));
        let calls = [(step.from, right - 1), (step.to, right), (step.landed, right)];
        calls.into_iter().find_map(|(square, count)| {
            let start = (count < right).then_some(square);
            let (square, count) = (i64::from(square) - offset, count + self.reading.base);
            let call = sights.iter().position(|it| {
                it.watch.act == Act::Call
                    && it.is_given(square)
                    && it.is_given(count)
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
            (has_left && square != count && test.watch.node.has(Role::Return))
                .then(|| Loss::Refused { test: test.line(), start })
        })
    }
}

/// Whether it tests a variable of its loop that holds one of these squares.
fn tests_square(sight: &Sight<'_, '_>, squares: &[u32], offset: i64) -> bool {
    let mut names = sight.watch.node.condition().into_iter().flat_map(|it| it.find(Role::Name));
    let holds = |name| squares.iter().any(|&it| sight.named(name) == Some(i64::from(it) - offset));
    // A counter of turns may hold that number by chance, but no roll sets it.
    let is_rolled = |name| sight.watch.node.loops().next().is_some_and(|it| it.binds(name));
    sight.watch.act == Act::Test && names.any(|it| is_rolled(it.text()) && holds(it.text()))
}

/// The place of the last sight before the first one's loop goes round again.
fn end_of_round(sights: &[Sight<'_, '_>]) -> Option<usize> {
    let each = sights.first()?.watch.node.loops().next()?;
    let end =
        sights.iter().position(|it| it.watch.act == Act::Round && it.watch.node.holds(each))?;
    end.checked_sub(1)
}
