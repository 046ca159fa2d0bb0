//! Changes to what one line does at run time. They need not know which value is the square, since
//! a wrong guess just fails.

use judge::text::pattern;
use syntax::{Node, Role};

use super::anatomy::{Push, Store};
use super::calls::{adds_one, is_in_reading_loop, lists_moves, reads_input};
use super::change::{Change, Context, Idea};
use super::step::Step;
use super::values::breaks;
use crate::findings::{Kind, Remedy};

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let makers = [queues_again, overwrites, stops_early];
    makers.iter().flat_map(|make| make(context)).collect()
}

/// The lab takes only whole numbers, and a missing value is 0.
fn number(context: &Context<'_, '_>, value: Option<Node<'_>>) -> String {
    value.map_or("0".to_owned(), |it| context.layout.spelling.lab_call("number", &[it.text()]))
}

/// A test that holds unless this key has come through before with no higher count.
fn improves(
    context: &Context<'_, '_>,
    group: Node<'_>,
    key: &[Node<'_>],
    count: Option<Node<'_>>,
) -> String {
    let [a, b, count] =
        [key.first().copied(), key.get(1).copied(), count].map(|it| number(context, it));
    context.layout.spelling.lab_call("improves", &[&group.id().to_string(), &a, &b, &count])
}

/// The pushes that a search makes again and again.
pub(super) fn searching_pushes<'a>(context: &Context<'_, 'a>) -> Vec<Push<'a>> {
    let is_set = |push: &Push<'_>| context.anatomy.lookups.iter().any(|it| it.table == push.target);
    let pushes = context.anatomy.pushes.iter().filter(|push| {
        let is_repeated = push.is_recursion || push.statement.loops().next().is_some();
        let is_in_helper =
            push.statement.function().is_some() && push.statement.loops().next().is_none();
        let is_read = is_in_reading_loop(push.statement);
        (is_repeated || is_in_helper) && !is_read && !is_set(push)
    });
    let mut pushes = Vec::from_iter(pushes.cloned());
    // In a helper, the fault is more likely at one of its callers.
    pushes.sort_by_key(|push| push.statement.loops().next().is_none());
    pushes
}

/// Each item alone, and then all those together that have the same name.
pub(super) fn alone_and_together<T: Clone>(items: &[T], name: impl Fn(&T) -> &str) -> Vec<Vec<T>> {
    let alike = |item| Vec::from_iter(items.iter().filter(|it| name(it) == name(item)).cloned());
    let is_first = |index: usize| items[..index].iter().all(|it| name(it) != name(&items[index]));
    let groups =
        (0..items.len()).filter(|&index| is_first(index)).map(|index| alike(&items[index]));
    items
        .iter()
        .map(|item| vec![item.clone()])
        .chain(groups.filter(|group| group.len() > 1))
        .collect()
}

fn queues_again<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let (mut changes, mut pushes) = (Vec::new(), searching_pushes(context));
    pushes.retain(|push| !lists_moves(push.statement));
    for group in alone_and_together(&pushes, |push| push.target) {
        let guesses: &[(&[usize], Option<usize>)] =
            match group.iter().map(|it| it.parts.len()).min() {
                Some(1) => &[(&[0], None)],
                Some(2) => &[(&[0], Some(1)), (&[1], Some(0)), (&[0, 1], None)],
                _ => &[(&[0], Some(1)), (&[1], Some(0)), (&[0, 1], Some(2)), (&[1, 2], Some(0))],
            };
        for &(key, count) in guesses {
            let guard = |push: &Push<'a>| {
                let key = Vec::from_iter(key.iter().map(|&place| push.parts[place]));
                let count = count.map(|place| push.parts[place]);
                Step::Guard(
                    push.statement,
                    improves(context, group[0].statement, &key, count),
                    None,
                )
            };
            let is_in_loop = group[0].is_recursion || group[0].statement.loops().next().is_some();
            let (line, cost) = (group[0].statement.line(), if is_in_loop { 4 } else { 8 });
            let change =
                Change::new(Kind::QueuesAgain, line, cost, group.iter().map(guard).collect());
            let remedy = if group[0].is_recursion { Remedy::DropsCalls } else { Remedy::OfKind };
            changes.push(Change { remedy, ..change.by(Idea::Repeats(group.clone())) });
        }
    }
    changes
}

/// The stores into tables that hold counts, which is where some value adds one or a weight.
pub(super) fn counting_stores<'a>(context: &Context<'_, 'a>) -> Vec<Store<'a>> {
    let is_read = |store: &Store<'_>| is_in_reading_loop(store.statement);
    let stores = context.anatomy.stores.iter().chain(&context.anatomy.field_stores);
    stores.filter(|store| store.value.has(Role::Name) && !is_read(store)).cloned().collect()
}

fn overwrites<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let stores = counting_stores(context);
    let is_whole = |group: &Vec<Store<'_>>| {
        group.len() == stores.iter().filter(|store| store.holder() == group[0].holder()).count()
    };
    let (pushes, mut changes) = (searching_pushes(context), Vec::new());
    for group in alone_and_together(&stores, |store| store.holder()).into_iter().filter(is_whole) {
        let guard = |statement: Node<'a>, memory: Node<'a>, store: &Store<'a>| {
            Step::Guard(
                statement,
                improves(context, memory, &store.indices, Some(store.value)),
                None,
            )
        };
        let kept = Vec::from_iter(group.iter().map(|it| guard(it.statement, group[0].value, it)));
        // One missing visited test makes a store overwrite, and the push beside it repeat.
        let unqueued = Vec::from_iter(pushes.iter().filter_map(|push| {
            let store = group.iter().find(|it| it.statement.parent() == push.statement.parent())?;
            Some(guard(push.statement, group[0].indices[0], store))
        }));
        let both = (!unqueued.is_empty()).then(|| [kept.clone(), unqueued].concat());
        let ways =
            [kept].into_iter().chain(both).zip([Remedy::OfKind, Remedy::KeepsAndDoesNotQueue]);
        changes.extend(ways.map(|(steps, remedy)| {
            let change = Change::new(Kind::Overwrites, group[0].statement.line(), 5, steps);
            Change { remedy, ..change.by(Idea::Raises(group.clone())) }
        }));
    }
    changes
}

/// The `for` loops that fill a table from itself, the outermost first.
pub(super) fn sweeps<'a>(context: &Context<'_, 'a>) -> Vec<Node<'a>> {
    let stores = counting_stores(context);
    let is_sweep = |node: &Node<'_>| {
        let reads_own_table = |store: &Store<'_>| {
            let uses = node.find(Role::Index).filter_map(Node::indexing);
            node.holds(store.statement) && uses.filter(|it| it.0.text() == store.table).count() > 1
        };
        let outermost = node.loops().filter(|it| !reads_input(*it)).last().unwrap_or(*node);
        let has_queue = context.anatomy.taking().is_some_and(|it| outermost.holds(it.0));
        let is_counted = !node.text().starts_with("while") && !node.text().starts_with("do");
        is_counted
            && node.is_statement()
            && !has_queue
            && !reads_input(*node)
            && stores.iter().any(reads_own_table)
    };
    let all = Vec::from_iter(context.nodes(Role::Loop).filter(is_sweep));
    all.iter()
        .copied()
        .filter(|node| node.loops().filter(|outer| all.contains(outer)).count() < 2)
        .collect()
}

/// The test by which a loop is left after one of its sweeps, as it is when that has changed nothing.
fn settling(each: Node<'_>) -> Option<Node<'_>> {
    let sweep = each.body()?.statements().into_iter().find(|it| it.is(Role::Loop))?;
    let leaves = |it: &Node<'_>| it.is(Role::If) && it.has(Role::Return);
    let returns = each.body()?.statements().into_iter().filter(leaves);
    breaks(each).chain(returns).find(|test| sweep.id() < test.id())
}

fn stops_early<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let repeated = |node: Node<'a>| {
        // A sweep that goes back by itself is likelier to have a slip in how it does so.
        let counter = node.find(Role::Name).find(|it| it.is_bound_here());
        let is_set =
            |it: Node<'_>| node.body().is_some_and(|body| !body.holds(it) && body.binds(it.text()));
        let own = node.function().and_then(Node::function_name);
        let calls =
            context.nodes(Role::Call).filter(|it| it.call().map(|it| it.name.text()) == own);
        let is_open = |it: Node<'_>| {
            let counts_down = it.condition().is_some_and(|it| it.has(Role::Update));
            let is_while = pattern!(r"^(?:while|do)\b").is_match(it.text()) && !counts_down;
            (is_while || settling(it).is_some()) && !reads_input(it)
        };
        let goes_back = counter.is_some_and(is_set)
            || calls.clone().chain([node]).flat_map(Node::loops).chain([node]).any(is_open);
        // What decides how many sweeps are made: a loop's test, a loop of calls, or the last call.
        let open = [node].into_iter().chain(node.loops()).find(|it| is_open(*it));
        let test = open.map(|it| settling(it).or(it.condition()).unwrap_or(it));
        let calling = calls.clone().find_map(|it| it.loops().next().filter(|it| !reads_input(*it)));
        let calling = calling.filter(|it| it.body().is_some_and(|it| it.statements().len() == 1));
        let last_call = calling.or(calls.filter(|it| it.loops().next().is_none()).skip(1).last());
        Change::new(
            Kind::StopsEarly,
            test.or(last_call).unwrap_or(node).line(),
            if goes_back { 60 } else { 7 },
            vec![Step::Repeat(node)],
        )
        .by(Idea::Sweeps)
    };
    sweeps(context).into_iter().map(repeated).collect()
}

/// Each statement from which the search goes on, and a value in it that may be the square that it
/// goes on from.
pub(super) fn departures<'a>(context: &Context<'_, 'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let mut departures = Vec::new();
    for push in searching_pushes(context) {
        let parts = push.parts.iter().copied().take(2).filter(|it| !adds_one(*it));
        departures.extend(parts.map(|part| (push.statement, part)));
    }
    // With a queue, the fault is where the square went in.
    let stores =
        counting_stores(context).into_iter().filter(|_| context.anatomy.taking().is_none());
    departures.extend(stores.filter_map(|store| Some((store.statement, store.origin?))));
    departures
}
