//! Edits for squares that are numbered from 1 in one place, and from 0 in another.

use syntax::{Node, Role};

use super::anatomy::{PUSHES, Store};
use super::change::{Change, Context};
use super::step::Step;
use crate::findings::Kind;
use crate::flaw::Flaw;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let stores = context.anatomy.stores.iter();
    let edits = stores.flat_map(|it| renumbered(it).into_iter().chain(started(context, it)));
    edits
        .chain(all_renumbered(context))
        .chain(divided(context))
        .chain(context.nodes(Role::Number).filter_map(first_level))
        .collect()
}

/// A search by levels whose first level is square 0 alone.
fn first_level(zero: Node<'_>) -> Option<Change<'_>> {
    let level = zero.parent().filter(|it| matches!(it.text(), "[0]" | "{0}"))?;
    let [name, value] =
        level.ancestors().find_map(Node::definition).filter(|it| it[1].holds(level))?;
    let mut loops = name.statement()?.parent()?.find(Role::Loop);
    let is_level = loops.any(|it| it.binds(name.text()))
        && !value.has(Role::Binary)
        && !value.has(Role::Index);
    is_level.then(|| Change::slip(zero, 25, "1").undoing(Flaw::StartsAtZero))
}

/// The search starts on square 0, which its table is told, and perhaps its queue too.
fn started<'a>(context: &Context<'_, 'a>, store: &Store<'a>) -> Vec<Change<'a>> {
    let [index] = store.indices[..] else { return Vec::new() };
    let is_own = |it: &Store<'_>| it.table == store.table && it.indices[0].text() == "1";
    let is_queue = context.anatomy.pushes.iter().any(|it| it.target == store.table);
    let is_start = index.text() == "0" && !is_queue && !context.anatomy.stores.iter().any(is_own);
    let change = |cost, zeros: &[Node<'a>]| {
        let steps = zeros.iter().map(|it| Step::Replace(it.span(), "1".to_owned())).collect();
        Change::new(Kind::Slip, zeros[0].line(), cost, steps).undoing(Flaw::StartsAtZero)
    };
    let both = queued_zero(store).map(|queued| change(38, &[queued, index]));
    // In a table of where each square is reached from, the start leads to itself.
    let own_link = queued_zero(store).filter(|_| store.value.text() == "0");
    let linked = own_link.map(|queued| change(39, &[queued, index, store.value]));
    [change(25, &[index])].into_iter().chain(both).chain(linked).filter(|_| is_start).collect()
}

/// The 0 that is queued beside a store.
fn queued_zero<'a>(store: &Store<'a>) -> Option<Node<'a>> {
    let statement = store.statement;
    let first_of = |list: Node<'a>| list.parts().first().copied().filter(|it| it.text() == "0");
    let beside = statement
        .parent()?
        .parts()
        .into_iter()
        .filter(|it| !it.has(Role::Block) && !it.binds(store.table));
    let lists = beside.flat_map(Node::all).filter(|it| match it.parent().and_then(Node::call) {
        Some(call) => it.is(Role::Arguments) && call.is_named(PUSHES),
        None => it.is(Role::Tuple) && it.parent().is_some_and(|it| it.sides("*").is_none()),
    });
    lists.filter_map(first_of).next_back()
}

/// A jump whose start and end are both numbered from 1, in a table that starts at 0, or the reverse.
fn renumbered<'a>(store: &Store<'a>) -> Option<Change<'a>> {
    let ends = [*store.indices.first()?, store.value];
    let shifted = |end: Node<'a>| match end.sides("-") {
        Some([square, one]) => (one.text() == "1").then(|| square.text().to_owned()),
        None => (!end.is(Role::Binary)).then(|| format!("{} - 1", end.text())),
    };
    let steps = ends.map(|it| Some(Step::Replace(it.span(), shifted(it)?)));
    let is_jump = ends[0].role() == ends[1].role()
        && ends.iter().all(|it| it.has(Role::Name))
        && store.statement.loops().next()?.body()?.statements().len() <= 4
        && !store.statement.ancestors().take(2).any(|it| it.is(Role::If));
    let steps = steps.into_iter().collect::<Option<_>>().filter(|_| is_jump)?;
    Some(Change::new(Kind::Slip, store.statement.line(), 30, steps))
}

/// The same for the ladders and the snakes, where each have a store of their own.
fn all_renumbered<'a>(context: &Context<'_, 'a>) -> Option<Change<'a>> {
    let [ladders, snakes]: [Change<'a>; 2] =
        Vec::from_iter(context.anatomy.stores.iter().filter_map(renumbered)).try_into().ok()?;
    Some(Change::new(Kind::Slip, ladders.line, 30, [ladders.steps, snakes.steps].concat()))
}

/// A square that is split into its row and its column as if it were counted from 0.
fn divided<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let dividends = context.nodes(Role::Name).filter(|name| {
        name.parent().and_then(|it| it.sides("/ // %")).is_some_and(|it| it[0] == *name)
    });
    let dividends = Vec::from_iter(dividends);
    let pairs = dividends
        .windows(2)
        .filter(|it| it[0].text() == it[1].text() && it[1].line() <= it[0].line() + 2);
    let less = |name: &Node<'a>| {
        // The 1 may have been taken off too late.
        let late = name
            .ancestors()
            .nth(1)
            .and_then(|it| it.sides("-"))
            .filter(|it| it[1].text() == "1" && it[0].holds(*name));
        let dropped =
            late.map(|[left, one]| Step::Replace(left.span().end..one.span().end, String::new()));
        [Step::Replace(name.span(), format!("({} - 1)", name.text()))].into_iter().chain(dropped)
    };
    let pairs = Vec::from_iter(pairs);
    let each = pairs.iter().map(|pair| {
        let steps = Vec::from_iter(pair.iter().flat_map(less));
        Change::new(Kind::Slip, pair[0].line(), if steps.len() > 2 { 21 } else { 30 }, steps)
    });
    // Both ends of a jump may be split so.
    let all = (pairs.len() > 1).then(|| {
        Change::new(Kind::Slip, pairs[0][0].line(), 31, dividends.iter().flat_map(less).collect())
    });
    each.chain(all).collect()
}
