//! Faults that show in a run whether or not its counts can be read. Each comes with its line.

use std::collections::{HashMap, HashSet};

use snl_core::counts::blocked_walk;
use snl_core::{fewest_rolls, rolls_left};
use syntax::{Node, Role};

use super::channel::changes_each_round;
use super::ending::answering;
use super::miscount::caller;
use super::{Act, Counter, Sight, Trace, code};
use crate::changes::{TAKES, callee, is_recursive, lists_moves, reads_input, recurses};
use crate::events::Event;
use crate::value::Value;

pub(crate) type Story = (usize, Event);

/// With no mend to show that they matter, fewer repeats than this are no finding.
pub(crate) const MANY_REPEATS: usize = 40;

/// The loop over HackerRank's boards reads too, but has such a loop, a comprehension or an arrow inside it.
pub(super) fn reads_jumps(each: Node<'_>) -> bool {
    let repeats = |it: &Node<'_>| {
        it.is(Role::Loop) && reads_input(*it) || it.field("body").is_some_and(reads_input)
    };
    each.all().filter(repeats).eq([each])
}

/// Whether the loops that read go round once for each jump of the board.
pub(crate) fn reads_each_jump(trace: &Trace<'_, '_>) -> bool {
    let rounds = trace.of(Act::Round).filter(|it| reads_jumps(it.watch.node));
    rounds.count() == trace.board.jumps().len()
}

/// A jump that is stored as text and looked up as a number, or rows that are one list.
pub(crate) fn bad_setup(trace: &Trace<'_, '_>, keys_differ_by_type: bool) -> Option<Story> {
    let mut rows = HashMap::new();
    trace.of(Act::Store).find_map(|store| {
        let table = &store.watch.target;
        if let Value::Text(key) = store.value(0)
            && keys_differ_by_type
        {
            let asks = |test: &&Sight<'_, '_>| {
                let condition = test.watch.node.condition().filter(|it| it.mentions(table));
                let mut values = test.watch.values.iter().enumerate();
                values.any(|(place, name)| {
                    test.value(place) == Value::Number(key)
                        && condition.is_some_and(|it| it.mentions(name.text()))
                })
            };
            let asked_at = trace.of(Act::Test).find(asks)?.line();
            return Some((
                store.line(),
                Event::TextKey {
                    table: code(store.watch.values[store.watch.operands - 1].parts()[0]),
                    key,
                    asked_at,
                },
            ));
        }
        let (3, Value::Object(list), Value::Number(row)) =
            (store.watch.operands, store.value(3), store.value(0))
        else {
            return None;
        };
        let first = *rows.entry((table, list)).or_insert(row);
        let root = store
            .watch
            .node
            .ancestors()
            .last()
            .filter(|_| first != row && store.watch.values[3].is(Role::Index))?;
        let [name, _] = root
            .all()
            .filter_map(Node::definition)
            .rfind(|[name, _]| name.text() == table && name.id() < store.watch.node.id())?;
        Some((
            name.line(),
            Event::OneList { table: code(name), rows: [first, row], stored_at: store.line() },
        ))
    })
}

/// The first store of a number that has wrapped round from the largest `int`.
pub(crate) fn wrap(trace: &Trace<'_, '_>) -> Option<Story> {
    trace.of(Act::Store).filter(|it| !it.watch.node.text().contains("MIN")).find_map(|store| {
        let value = store.value(store.watch.operands - 1).number()?;
        let (line, least) = (store.line(), i64::from(i32::MIN));
        (least..least + 100)
            .contains(&value)
            .then(|| (line, Event::Wraps { line, place: store.place(), value }))
    })
}

/// A variable to which each number on the die is added in turn, with no way back between them.
pub(crate) fn drift(trace: &Trace<'_, '_>) -> Option<Story> {
    let mut moves = HashMap::<_, Vec<_>>::new();
    trace.of(Act::Move).find_map(|sight| {
        let own = moves.entry(sight.watch.node.id()).or_default();
        own.push(sight);
        let last: [&Sight<'_, '_>; 3] = *own.last_chunk()?;
        let is_die = |name: &Node<'_>| {
            // A die that is thrown at random may show those by chance.
            sight.watch.node.mentions(name.text())
                && changes_each_round(name.text(), sight.watch.node)
                && last.map(|it| it.named(name.text())) == [1, 2, 3].map(Some)
        };
        let [a, b, c] = last.map(|it| it.value(0).number());
        let squares = [a?, b?, c?];
        // A total that starts from 0 is no square.
        let is_square = (2..=i64::from(trace.board.rules().squares())).contains(&squares[0]);
        let adds_up = is_square && squares == [0, 2, 5].map(|more| squares[0] + more);
        (adds_up && sight.watch.values[1..].iter().any(is_die))
            .then(|| (sight.line(), Event::Drifts { name: code(sight.watch.values[0]), squares }))
    })
}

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

/// The counter of rolls goes up again and again within a search's first level. It is the one at the
/// line that is `mended`, or else the one that ends as the answer.
pub(crate) fn counts_entries(
    trace: &Trace<'_, '_>,
    taking: Node<'_>,
    mended: Option<usize>,
) -> Option<Story> {
    let fewest = i64::from(fewest_rolls(&trace.board)?);
    let answer = trace.answer().filter(|it| *it > fewest && trace.is_whole())?;
    let adds_one = |sight: &&Sight<'_, '_>| {
        let action = sight.watch.node.parts()[0];
        let is_update = action.is(Role::Update) && action.text().contains("++");
        let mut loops = sight.watch.node.loops();
        (is_update || action.sides("+=").is_some_and(|it| it[1].text() == "1"))
            && loops.any(|it| it.holds(taking))
    };
    // A count of something else may equal the answer by chance.
    let exit = answering(trace, 0);
    let is_handed_on =
        |it: &&Sight<'_, '_>| exit.is_none_or(|exit| exit.mentions(&it.watch.target));
    let mut raises = trace.of(Act::Move).filter(adds_one).filter(is_handed_on);
    let is_counter =
        |it: &&Sight<'_, '_>| Some(it.line()) == mended || it.value(0) == Value::Number(answer);
    let last = raises.clone().last().filter(is_counter)?;
    raises.all(|it| it.watch.target == last.watch.target).then_some(())?;
    let (mut times, mut takes) = (0, 0);
    for sight in trace.of(Act::Move) {
        times += usize::from(sight.watch.node == last.watch.node);
        takes += usize::from(sight.watch.node.holds(taking));
        let is_near = sight.watch.operands == 1 && matches!(sight.value(0), Value::Number(2..=6));
        if sight.watch.node.holds(taking) && is_near && takes <= 7 && times >= 3 {
            let taken = vec![(code(sight.watch.values[0]), sight.value(0))];
            let counter = code(last.watch.values[0]);
            return Some((last.line(), Event::CountsEntries { counter, times, taken }));
        }
    }
    None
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

/// The square, or else the entry, that these calls are given most often to no gain.
pub(crate) fn repeats(
    trace: &Trace<'_, '_>,
    counter: Option<&Counter>,
    is_wanted: impl Fn(Node<'_>) -> bool,
) -> Option<(Story, usize)> {
    let takes = |node: Node<'_>| {
        node.find(Role::Call)
            .next()
            .and_then(Node::call)
            .is_some_and(|it| it.is_named(TAKES) && !is_recursive(&it))
    };
    // What a recursion adds to a list is its path, and waits in no queue.
    let is_path = |node: Node<'_>| !recurses(node) && node.loops().next().is_some_and(recurses);
    let statements = HashMap::<_, _>::from_iter(
        trace.of(Act::Call).map(|it| (it.watch.node.id(), it.watch.node)),
    );
    let wanted = statements
        .into_iter()
        .filter(|&(_, it)| is_wanted(it) && !takes(it) && !is_path(it) && !lists_moves(it));
    let wanted = HashSet::<_>::from_iter(wanted.map(|it| it.0));
    let is_call = |sight: &Sight<'_, '_>| {
        sight.watch.act == Act::Call && wanted.contains(&sight.watch.node.id())
    };
    let (mut times, mut least) =
        (HashMap::<_, (usize, usize, &Sight<'_, '_>)>::new(), HashMap::new());
    let mut count = |key: (usize, Option<u32>, Vec<Value>), sight| {
        let order = times.len();
        times.entry(key).or_insert((1, order, sight)).0 += 1;
    };
    let entries = counter.map(|counter| counter.entries(trace)).unwrap_or_default();
    for (entry, sight) in entries.iter().filter(|it| is_call(it.1)) {
        match least.get(&entry.square) {
            Some(&best) if best <= entry.count => {
                count((sight.line(), Some(entry.square), Vec::new()), *sight)
            }
            _ => _ = least.insert(entry.square, entry.count),
        }
    }
    // If the operands cannot be logged, the variables around the call must do.
    let telling = |it: &Sight<'_, '_>| {
        let is_logged = it.watch.operands > 0 && it.value(0) != Value::Nothing;
        0..if is_logged { it.watch.operands } else { it.watch.values.len() }
    };
    let calls = Vec::from_iter(trace.sights.iter().filter(|it| least.is_empty() && is_call(it)));
    let key = |sight: &Sight<'_, '_>, alone: Option<usize>| {
        let value = |place| {
            let is_told = alone.map_or(telling(sight).contains(&place), |it| it == place);
            let value = sight.value(place);
            // An object that is only at hand may be new in each call.
            let is_told = is_told && (place < sight.watch.operands || value.number().is_some());
            if is_told && !value.is_rounded() { value } else { Value::Nothing }
        };
        (sight.line(), None, Vec::from_iter((0..sight.watch.values.len()).map(value)))
    };
    let distinct = |alone| HashSet::<_>::from_iter(calls.iter().map(|it| key(it, alone))).len();
    // A count that only grows makes every entry new. Then the square is what varies most of the rest.
    let places = 0..calls.first().map_or(0, |it| it.watch.values.len());
    let alone = (distinct(None) == calls.len()).then(|| {
        let numbers = places.filter(|&place| calls[0].value(place).number().is_some());
        let counted = numbers.map(|place| (distinct(Some(place)), place));
        counted.filter(|it| it.0 > 1 && it.0 + MANY_REPEATS <= calls.len() / 2).max().map(|it| it.1)
    });
    let mut known = HashSet::new();
    for sight in &calls {
        let key = key(sight, alone.flatten());
        // That place may hold nothing in another statement's calls.
        let is_told = alone
            .flatten()
            .is_none_or(|place| key.2.get(place).is_some_and(|it| *it != Value::Nothing));
        if is_told && !known.insert(key.clone()) {
            count(key, sight);
        }
    }
    // A call that is past the last square returns at once, and so repeats no work.
    let last = i64::from(trace.board.rules().squares());
    let is_on_board = |values: &[Value]| {
        values.iter().all(|it| it.number().is_none_or(|it| !(last + 1..=last + 6).contains(&it)))
    };
    let ((line, square, values), (times, _, sight)) =
        times.into_iter().max_by_key(|(key, it)| {
            (it.0 >= MANY_REPEATS && is_on_board(&key.2), it.0, usize::MAX - it.1)
        })?;
    let mut named = HashSet::new();
    let values = sight
        .watch
        .values
        .iter()
        .map(|it| code(*it))
        .zip(values)
        .filter(|it| it.1.number().is_some() && named.insert(it.0.clone()));
    let is_recursion = recurses(sight.watch.node);
    let is_whole = trace.output.is_some() && trace.is_whole();
    Some((
        (
            line,
            Event::Repeats {
                line,
                is_recursion,
                square,
                values: values.collect(),
                times,
                is_whole,
            },
        ),
        times,
    ))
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
