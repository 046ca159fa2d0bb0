//! Loops that do not end, and loops that end too soon.

use std::collections::HashSet;

use snl_core::{Jump, fewest_rolls, printed};
use syntax::{Node, Role};

use super::habits::{Story, reads_jumps};
use super::{Act, Sight, Trace, code};
use crate::changes::{reads_input, recurses};
use crate::events::Event;

/// A loop that comes to so few states in so many rounds is getting nowhere.
const STUCK_ROUNDS: usize = 1000;
const STUCK_STATES: usize = 12;

/// The loop in which a run that did not end was going round.
pub(crate) fn endless_loop(trace: &Trace<'_, '_>) -> Option<Story> {
    let rounds = Vec::from_iter(trace.of(Act::Round).filter(|_| trace.output.is_none()));
    // A loop inside the endless one goes round more often, and so is the first to run out of room.
    let (last, each) = rounds.last().map(|last| (last, last.watch.node))?;
    let start = rounds.iter().rposition(|it| it.is_first && it.watch.node == each)?;
    let own = Vec::from_iter(rounds[start..].iter().filter(|it| it.watch.node == each));
    let numbers = |sight: &Sight<'_, '_>| {
        Vec::from_iter((0..sight.watch.values.len()).map(|place| sight.value(place).number()))
    };
    let tail = Vec::from_iter(
        own.get(own.len().checked_sub(STUCK_ROUNDS)?..)?.iter().map(|it| numbers(it)),
    );
    // Under a recursion, the rounds may be those of many runs of the loop.
    let is_recursive = recurses(each.ancestors().last()?);
    let header = each.condition().filter(|_| !reads_input(each) && !is_recursive)?;
    let tested = (0..tail[0].len()).filter(|&place| {
        header.mentions(last.watch.values[place].text()) && tail[0][place].is_some()
    });
    let tested = Vec::from_iter(tested);
    let states = HashSet::<Vec<_>>::from_iter(
        tail.iter().map(|row| tested.iter().map(|&place| row[place]).collect()),
    );
    let values = tested.iter().map(|&place| (code(last.watch.values[place]), last.value(place)));
    // A test that also reads a queue or a table may be getting somewhere unseen.
    let is_all_seen = !header.has(Role::Call)
        && !header.has(Role::Member)
        && !tested.is_empty()
        && !tested.iter().any(|&place| last.value(place).is_rounded());
    (is_all_seen && states.len() <= STUCK_STATES).then(|| {
        (
            each.line(),
            Event::Endless { line: each.line(), rounds: own.len(), values: values.collect() },
        )
    })
}

/// The outermost loop that is still going round long after each square could have had its turn.
pub(crate) fn still_going(trace: &Trace<'_, '_>) -> Option<Story> {
    let last = trace.of(Act::Round).last()?.watch.node;
    if trace.output.is_some() || recurses(last.ancestors().last()?) {
        return None;
    }
    let outlasts = |each: Node<'_>| {
        let own = trace.sights.iter().rev().filter(|it| it.watch.act == Act::Round);
        let rounds = own.filter(|it| it.watch.node == each).position(|it| it.is_first)? + 1;
        // A loop that counts to a limit may only be slow.
        let is_counted = each.field("right").is_some()
            || each.field("update increment").is_some()
                && each.condition().is_some_and(|it| it.sides("< <=").is_some());
        // What each round starts with.
        let first = trace.of(Act::Move).find(|it| it.watch.node.loops().next() == Some(each));
        // A variable that is set to a constant is the same in each round of a sound loop too.
        let first = first.filter(|it| it.watch.node.find(Role::Name).nth(1).is_some());
        let moves = trace
            .of(Act::Move)
            .filter(|it| first.is_some_and(|own| own.watch.node == it.watch.node));
        let values = HashSet::<_>::from_iter(moves.clone().map(|it| it.value(0)));
        let stuck = first.filter(|it| {
            let is_exact = it.value(0).is_number() && !it.value(0).is_rounded();
            values.len() == 1 && moves.count() + 1 >= rounds && is_exact
        });
        let stuck = Vec::from_iter(stuck.map(|it| (code(it.watch.values[0]), it.value(0))));
        let event = Event::StillGoing {
            line: each.line(),
            rounds,
            fewest: fewest_rolls(&trace.board),
            stuck,
        };
        (!is_counted && !reads_input(each) && rounds > 2 * trace.board.rules().squares() as usize)
            .then(|| (each.line(), event))
    };
    [last].into_iter().chain(last.loops()).filter_map(outlasts).last()
}

/// The loop around the die's goes round only once.
pub(crate) fn runs_dry(trace: &Trace<'_, '_>) -> Option<Story> {
    let rounds = |each| trace.of(Act::Round).filter(|it| it.watch.node == each).count();
    let loops = trace.of(Act::Round).filter(|it| it.is_first).map(|it| it.watch.node);
    let search = loops.last().filter(|die| rounds(*die) == 6)?.loops().next()?;
    let returns = trace.of(Act::Return).any(|it| search.holds(it.watch.node));
    let is_whole = trace.is_whole() && !returns && !reads_input(search);
    (is_whole && rounds(search) == 1 && fewest_rolls(&trace.board)? > 1)
        .then(|| (search.line(), Event::RunsDry))
}

/// The last loop that reads, if it stops before the last jump, and the answer is the right one for
/// the jumps that were read.
pub(crate) fn stops_reading(trace: &Trace<'_, '_>) -> Option<Story> {
    let rounds = Vec::from_iter(trace.of(Act::Round).filter(|it| reads_jumps(it.watch.node)));
    let (each, jumps) = (rounds.last()?.watch.node, trace.board.jumps());
    let (read, unread) = jumps.split_at_checked(rounds.len())?;
    let is_seen = |jump: &Jump| {
        let mut numbers = trace.sights.iter().filter(|it| each.holds(it.watch.node));
        numbers.any(|sight| {
            let has = |square| sight.parts().any(|it| it.2.number() == Some(i64::from(square)));
            has(jump.from) && has(jump.to)
        })
    };
    let mut below = each.ancestors().last()?.all().filter(|it| it.span().start >= each.span().end);
    let is_last = is_seen(read.last()?) && !is_seen(unread.first()?) && !below.any(reads_input);
    let answer = printed(fewest_rolls(&trace.board.keeping(|it| read.contains(it))));
    let rounds = rounds.iter().rev().position(|it| it.is_first)? + 1;
    let (line, counter) = (each.line(), None);
    (is_last && trace.answer() == Some(answer)).then_some((
        line,
        Event::Rounds { line, rounds, stops_early: true, counter, is_reading: true },
    ))
}
