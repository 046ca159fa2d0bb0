//! Finds where a run loses a move that it needs.

use std::collections::BTreeSet;

use judge::text::clipped;
use snl_core::counts::{Cause, Direction, Entry, Fault, Move, Square};
use syntax::{Node, Role};

use super::channel::{Column, SETTING_UP};
use super::counts::Counter;
use super::{Act, Sight, Trace, with_part};
use crate::changes::recurses;

/// Of the tests that may be of one move.
const MOST_TESTS: usize = 4;

/// The value that holds the square that is rolled from.
#[derive(Clone, Copy)]
pub(super) struct Origin<'c> {
    code: &'c str,
    /// Empty, unless the square is one part of that value.
    part: &'c str,
    offset: i64,
}

impl Origin<'_> {
    pub(super) fn square(self, sight: &Sight<'_, '_>) -> Option<u32> {
        u32::try_from(sight.part(self.code, self.part)?.checked_add(self.offset)?).ok()
    }

    fn is_set_in(self, code: Node<'_>) -> bool {
        self.code.split('.').next().is_some_and(|name| code.binds(name))
    }
}

impl Counter {
    pub(super) fn origin(&self) -> Option<Origin<'_>> {
        match (&self.channel.columns[self.reading.from?], self.reading.square) {
            (Column::Other(code, part), Square::Number { offset, .. }) => {
                Some(Origin { code, part, offset })
            }
            _ => None,
        }
    }

    /// The variable for the square that is rolled from, if it never comes to that of a move.
    pub(super) fn idle_origin(&self, trace: &Trace<'_, '_>, step: Move) -> Option<String> {
        let origin = self.origin()?;
        // It may hold the start of a jump for the end.
        let is_there = |held: u32| {
            held == step.from || trace.board.jump_from(held).is_some_and(|it| it.to == step.from)
        };
        let mut held = trace.sights.iter().filter_map(|it| origin.square(it));
        (trace.is_whole() && step.from > 1 && !held.any(is_there))
            .then(|| clipped(with_part(origin.code, origin.part).as_bytes(), 30))
    }

    /// Whether the move's number on the die gives no count anywhere, while the others give many.
    pub(super) fn never_rolls(&self, trace: &Trace<'_, '_>, entries: &[Entry], step: Move) -> bool {
        let dice = Vec::from_iter(entries.iter().filter_map(|entry| {
            let from = self.origin()?.square(&trace.sights[entry.row])?;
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
        let later = whole.get(source.map_or(0, |it| it.row)..end).unwrap_or_default();
        // A helper that lists the moves has its own name for the square. Of a plain roll, that and
        // the other numbers at hand are too easily mixed up.
        let tests = later.iter().filter(|it| it.watch.act == Act::Test && step.landed != step.to);
        let is_parameter =
            |it: &&Node<'_>| it.ancestors().take(4).any(|it| it.is_field("parameters"));
        let parameters = tests.flat_map(|it| &it.watch.values).filter(is_parameter);
        let parameters = BTreeSet::from_iter(parameters.map(|it| it.text()));
        let helpers = parameters.into_iter().map(|code| Origin { code, part: "", offset });
        let mut origins =
            self.origin().into_iter().chain(helpers.filter(|_| self.origin().is_some()));
        let test = origins.find_map(|origin| last_test(later, step, origin)).or_else(|| {
            let listing = whole.get(..entries.first()?.row)?;
            let names = listing
                .iter()
                .filter(|it| it.watch.act == Act::Test)
                .flat_map(|it| &it.watch.values);
            let names = BTreeSet::from_iter(names.map(|it| it.text()));
            names.into_iter().find_map(|code| {
                let origin = Origin { code, part: "", offset };
                let test = last_test(listing, step, origin)?;
                let each = test.watch.node.loops().next()?;
                let own = listing
                    .iter()
                    .filter(|it| each.holds(it.watch.node) && origin.square(it) == Some(step.from));
                let count =
                    |acts: &[Act]| own.clone().filter(|it| acts.contains(&it.watch.act)).count();
                // It is the die's loop, and some round of it lists no move.
                let (rounds, moves) = (count(&[Act::Round]), count(&[Act::Store, Act::Call]));
                (rounds <= 6 && (1..rounds).contains(&moves)).then_some(test)
            })
        });
        test.map(refusing_line)
    }

    /// The line of the test that ends the turn of a jump's start, in a search that queues such a
    /// square and takes the jump when it comes out.
    pub(super) fn late_refusal(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<usize> {
        let (Cause::JumpNotTaken(step, start), Some(origin)) = (fault.cause, self.origin()) else {
            return None;
        };
        let later = trace.sights.get(start.row..trace.whole_up_to)?;
        let is_test_of = |it: &Sight<'_, '_>, squares: &[u32]| {
            it.watch.act == Act::Test
                && origin.square(it).is_some_and(|it| squares.contains(&it))
                && it.watch.node.loops().next().is_some_and(|it| origin.is_set_in(it))
        };
        let before_rolling = || {
            let turn = &later[later.iter().position(|it| is_test_of(it, &[step.landed]))?..];
            let last = end_of_round(turn).filter(|it| is_test_of(it, &[step.landed, step.to]))?;
            let mut before = turn.iter().take_while(|it| !std::ptr::eq(*it, last));
            before.all(|it| matches!(it.watch.act, Act::Test | Act::Move)).then_some(last)
        };
        let jump = Move { from: step.landed, landed: step.to, to: step.to };
        let is_edge = |_: &&Sight<'_, '_>| !(step.landed..=step.landed + 6).contains(&step.to);
        before_rolling()
            .or_else(|| last_test(later, jump, origin).filter(is_edge))
            .map(refusing_line)
    }

    /// The line of the test after which a recursion for the rolls left makes no call for a jump.
    pub(super) fn not_called(&self, trace: &Trace<'_, '_>, step: Move) -> Option<usize> {
        let (Square::Number { offset, .. }, Direction::RollsLeft) =
            (self.reading.square, self.reading.direction)
        else {
            return None;
        };
        let sights = &trace.sights[..trace.whole_up_to];
        let is_of_move = |it: &Sight<'_, '_>| {
            let mut names = it.watch.values.iter().map(|name| it.named(name.text()));
            tests_square(it, &[step.landed, step.to], offset)
                && names.any(|it| it == Some(i64::from(step.from) - offset))
        };
        // Of a plain roll, the die and the two squares are too easily mixed up.
        let at = sights.iter().rposition(is_of_move).filter(|_| step.landed != step.to)?;
        let (test, next) = (&sights[at], sights.get(at + 1)?.watch);
        let each = test.watch.node.loops().next().filter(|it| recurses(*it))?;
        let has_left = next.node == each || next.act == Act::Return && !each.holds(next.node);
        has_left.then(|| refusing_line(test))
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
        let [from, to] = [step.from, step.to].map(|it| Some(i64::from(it) - offset));
        let name =
            counting.watch.values.iter().find(|it| counting.named(it.text()) == from)?.text();
        let own = earlier.iter().filter(|it| it.watch.node.function() == Some(function));
        let own = Vec::from_iter(own.chain([counting]));
        let calls = Vec::from_iter(own.chunk_by(|a, b| a.named(name) == b.named(name)));
        let is_of_move = |calls: &&[&[&Sight<'_, '_>]]| {
            calls.iter().map(|it| it[0].named(name)).eq([from, to, from])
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
        // Another loop may go over the squares too, as one that looks for the nearest does.
        let counting = trace.sights.iter().rfind(|it| self.is_kept_by(it.watch))?.watch.node;
        let is_of_start = |it: &Sight<'_, '_>| {
            tests_square(it, &[step.landed], offset)
                && it.watch.node.loops().any(|it| it.holds(counting))
                && self.origin().is_none_or(|origin| origin.square(it).is_none())
        };
        // The die may hold the number of one of the first six squares.
        let start = later
            .iter()
            .position(is_of_start)
            .filter(|_| step.landed != step.to && step.landed > 6)?;
        let test = end_of_round(&later[start..]).filter(|it| is_of_start(it));
        test.filter(|it| !it.watch.node.function().is_some_and(recurses)).map(Sight::line)
    }

    /// The line of the test at which a recursion gives up, when it first comes to either end of
    /// the move with the right count.
    pub(super) fn turned_back(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        right: u32,
    ) -> Option<usize> {
        let (Square::Number { offset, .. }, Direction::RollsSoFar) =
            (self.reading.square, self.reading.direction)
        else {
            return None;
        };
        let (sights, right) = (&trace.sights[..trace.whole_up_to], i64::from(right));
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

/// Of a test and each `else if` after it, the one at which a round ends that does nothing more.
fn refusing_line(sight: &Sight<'_, '_>) -> usize {
    let first = sight.watch.node;
    let is_own = |it: &Node<'_>| {
        let mut heads = it.ancestors().filter(|it| it.is(Role::If) && !it.is_else_if());
        *it == first || it.is_else_if() && heads.next() == Some(first)
    };
    let tests = Vec::from_iter(first.find(Role::If).filter(is_own));
    let only_leaves = |it: &&Node<'_>| {
        it.body().is_some_and(|it| it.statements().iter().all(|it| it.is(Role::Jump)))
    };
    tests.iter().find(only_leaves).or(tests.last()).unwrap_or(&first).line()
}

/// Whether it tests a variable of its loop that holds one of these squares.
fn tests_square(sight: &Sight<'_, '_>, squares: &[u32], offset: i64) -> bool {
    let mut names = sight.watch.node.condition().into_iter().flat_map(|it| it.find(Role::Name));
    let holds = |name| squares.iter().any(|&it| sight.named(name) == Some(i64::from(it) - offset));
    // A counter of turns may hold that number by chance, but no roll sets it.
    let is_rolled = |name| sight.watch.node.loops().next().is_some_and(|it| it.binds(name));
    sight.watch.act == Act::Test && names.any(|it| is_rolled(it.text()) && holds(it.text()))
}

/// The last sight before the first one's loop goes round again.
fn end_of_round<'t, 'w, 'a>(sights: &'t [Sight<'w, 'a>]) -> Option<&'t Sight<'w, 'a>> {
    let each = sights.first()?.watch.node.loops().next()?;
    let end =
        sights.iter().position(|it| it.watch.act == Act::Round && it.watch.node.holds(each))?;
    sights[..end].last()
}

fn last_test<'t, 'w, 'a>(
    sights: &'t [Sight<'w, 'a>],
    step: Move,
    origin: Origin<'_>,
) -> Option<&'t Sight<'w, 'a>> {
    let is_of_move = |sight: &&Sight<'_, '_>| {
        origin.square(sight) == Some(step.from)
            && tests_square(sight, &[step.landed, step.to], origin.offset)
    };
    let starts = (0..sights.len()).filter(|&at| is_of_move(&&sights[at]));
    // Another roll from that square may come to the same number by a jump.
    starts.take(MOST_TESTS).find_map(|start| {
        // A loop inside the die's, such as one over the jumps, ends before the move does.
        let is_dies = sights[start].watch.node.loops().nth(1).is_none_or(|it| origin.is_set_in(it));
        end_of_round(&sights[start..]).filter(|it| is_dies && is_of_move(it))
    })
}
