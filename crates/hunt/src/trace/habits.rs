//! Faults that show in a run whether or not its counts can be read. Each comes with its line.

use std::collections::{HashMap, HashSet};

use snl_core::fewest_rolls;
use syntax::{Node, Role};

use super::channel::changes_each_round;
use super::ending::answering;
use super::{Act, Counter, Sight, Trace, code};
use crate::changes::{TAKES, is_recursive, lists_moves, reads_input, recurses};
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
    let raises = trace.of(Act::Move).filter(adds_one);
    let is_handed_on = |it: &Sight<'_, '_>, exit: Node<'_>| exit.mentions(&it.watch.target);
    let exit = answering(trace, 0).filter(|exit| raises.clone().any(|it| is_handed_on(it, *exit)));
    let mut raises = raises.filter(|it| exit.is_none_or(|exit| is_handed_on(it, exit)));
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
