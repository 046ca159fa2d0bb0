//! Methods that no edit mends: a die that is thrown at random, a walk that is counted by its length,
//! and a piece that follows one route.

use std::collections::HashSet;

use snl_core::counts::blocked_walk;
use snl_core::{fewest_rolls, rolls_left};
use syntax::Node;

use super::habits::Story;
use super::miscount::caller;
use super::{Act, Sight, Trace, code};
use crate::changes::callee;
use crate::events::Event;

/// Whether it is a call for a random number.
pub(crate) fn draws(node: Node<'_>) -> bool {
    node.call().is_some_and(|it| {
        it.is_named("rand randint randrange random choice shuffle")
            || it.is_named("nextInt") && !it.arguments.is_empty()
    })
}

/// A die that is thrown at random, in a run that misses the best route. With a fixed seed, every run
/// gives the same answer.
pub(crate) fn gamble(trace: &Trace<'_, '_>) -> Option<Story> {
    let fewest = i64::from(fewest_rolls(&trace.board)?);
    trace.answer().filter(|it| *it > fewest || *it == -1)?;
    let mut known = HashSet::new();
    let mut moves = trace.of(Act::Move).map(|it| it.watch).filter(|it| known.insert(it.node.id()));
    moves.find_map(|throw| {
        let helpers = throw.node.all().filter_map(|it| callee(&it.call()?));
        helpers.chain([throw.node]).flat_map(Node::all).find(|it| draws(*it))?;
        let throws = trace.of(Act::Move).filter(|it| it.watch.node == throw.node);
        let throws = throws.map(|it| it.value(0).number()).collect::<Option<Vec<_>>>()?;
        let first = *throws.first_chunk()?;
        (HashSet::from_iter(throws) == HashSet::<_>::from_iter(1..=6))
            .then(|| (throw.node.line(), Event::Gambles { name: code(throw.values[0]), first }))
    })
}

/// A walk that is counted by its length alone, and so makes the answer too low.
pub(crate) fn walk(trace: &Trace<'_, '_>) -> Option<Story> {
    let walks = HashSet::<_>::from_iter(trace.of(Act::Walk).filter_map(|sight| {
        let [from, to] = [0, 1].map(|place| u32::try_from(sight.value(place).number()?).ok());
        // The 5 that rounds a walk up may have been added to the last square.
        let last = trace.board.rules().squares();
        Some((from?, to.map(|it| if it == last + 5 { last } else { it })?, sight.line()))
    }));
    let blocked = walks.into_iter().filter_map(|(from, to, line)| {
        Some((line, from, to, blocked_walk(&trace.board, from, to, trace.answer()?)?))
    });
    blocked.min().map(|(line, from, to, rolls)| (line, Event::Walks { from, to, rolls }))
}

/// A variable that walks one route to the goal, and its first move after which it cannot win in
/// time. It is taken for the piece only if, in each run, it makes as many legal moves as are printed.
pub(crate) fn wrong_step(failing: &Trace<'_, '_>, others: &[Trace<'_, '_>]) -> Option<Story> {
    let mut names = Vec::from_iter(failing.of(Act::Move).map(|sight| &*sight.watch.target));
    names.sort();
    names.dedup();
    let (board, left) = (&failing.board, rolls_left(&failing.board));
    let left = |square: u32| left[square as usize].unwrap_or(board.rules().squares()) as usize;
    names.into_iter().flat_map(|name| [(name, 0), (name, 1)]).find_map(|(name, offset)| {
        let mut ended = others.iter().filter(|it| it.answer().is_some());
        let moves = route(failing, name, offset).filter(|_| {
            ended.all(|it| route(it, name, offset).is_some() || steps_to_its_answer(it, name))
        })?;
        // The first move of a piece that starts off the board may pass for one from square 1.
        let is_tested =
            |it: &&Sight<'_, '_>| it.watch.node.condition().is_some_and(|it| it.mentions(name));
        let start = failing.of(Act::Round).find(is_tested).and_then(|it| it.named(name));
        let mut moves = moves.into_iter().skip(usize::from(start == Some(-offset)));
        let (row, from, to) = moves.find(|it| left(it.2) >= left(it.1))?;
        let best = board.moves_from(from).map(|it| it.1).min_by_key(|&end| left(end))?;
        let [to, best] = [to, best].map(|square| (square, left(square)));
        let name = code(failing.sights[row].watch.values[0]);
        Some((caller(failing, row).line(), Event::WrongStep { name, from, to, best }))
    })
}

/// Whether a variable goes forward by a roll as often as is printed, be it past a jump that it must take.
fn steps_to_its_answer(trace: &Trace<'_, '_>, name: &str) -> bool {
    let moves = trace.of(Act::Move).filter(|it| it.watch.target == name);
    let squares =
        Vec::from_iter([1].into_iter().chain(moves.filter_map(|it| it.value(0).number())));
    let steps =
        Vec::from_iter(squares.windows(2).filter(|it| (it[0] + 1..=it[0] + 6).contains(&it[1])));
    // A short ladder looks like a roll.
    let is_ladder =
        |step: &[i64]| trace.board.jumps().iter().any(|it| [it.from, it.to].map(i64::from) == step);
    let rolls = steps.iter().filter(|it| !is_ladder(it)).count() as i64..=steps.len() as i64;
    // A counter goes forward as often, but only by ones.
    steps.iter().any(|it| it[1] == it[0] + 6)
        && trace.answer().is_some_and(|it| rolls.contains(&it))
}

/// Each move of a variable, with its place in the run.
fn route(trace: &Trace<'_, '_>, name: &str, offset: i64) -> Option<Vec<(usize, u32, u32)>> {
    let (board, goal, mut at, mut route) =
        (&trace.board, trace.board.rules().squares(), 1, Vec::new());
    let sights = trace.sights.iter().enumerate();
    for (row, sight) in sights.filter(|it| it.1.watch.act == Act::Move && it.1.watch.target == name)
    {
        let square = u32::try_from(sight.value(0).number()?.saturating_add(offset)).ok()?.min(goal);
        if board.moves_from(at).any(|(_, end)| end == square) {
            route.push((row, std::mem::replace(&mut at, square), square));
        // It may hold the square that it landed on, before it takes the jump there.
        } else if square != at && board.moves_from(at).all(|(landed, _)| landed != square) {
            return None;
        }
    }
    // The last roll may be counted, and not made.
    let left = rolls_left(board)[at as usize].filter(|it| *it <= 1)?;
    (trace.answer() == Some(route.len() as i64 + i64::from(left))).then_some(route)
}
