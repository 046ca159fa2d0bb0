//! The line at which a loop, or one of its rounds, ends early in a run.

use syntax::{Node, Role};

use super::dice::{Die, Turn};
use super::{Sight, Trace};
use crate::changes::{adds_one, keeps_least};
use crate::events::Loss;
use crate::value::Value;

/// The `break` or the `return` that ends a turn.
pub(super) fn exit<'t, 'w, 'a>(
    die: &Die,
    each: Node<'_>,
    trace: &'t Trace<'w, 'a>,
    turn: &Turn,
) -> Option<&'t Sight<'w, 'a>> {
    let after = turn.rounds.last()?.rows.last()? + 1;
    let is_own = |it: &Sight<'_, '_>| die.square(it) == Some(turn.square);
    let next = trace.sights[after..].iter().position(|it| is_own(it) && it.watch.node == each);
    let leaves = |exit: Node<'_>| {
        let mut around = exit.ancestors();
        let left = around.find(|it| it.is(Role::Loop) || is_switch(*it));
        exit.is(Role::Return) && each.holds(exit)
            || exit.text().starts_with("break") && left == Some(each)
    };
    let exits = trace.exits.iter().filter(|it| it.0 >= after);
    let exits = exits.take_while(|it| next.is_none_or(|next| it.0 <= after + next));
    exits.map(|it| &it.1).find(|it| is_own(it) && leaves(it.watch.node))
}

/// The test that ends a round, whose last sight is that of a test at `row`.
pub(super) fn refusal(trace: &Trace<'_, '_>, row: usize) -> Option<Loss> {
    let first = trace.sights[row].watch.node;
    let is_near = |it: &Sight<'_, '_>| it.watch.node.function() == first.function();
    let next = row + 1 + trace.sights[row + 1..].iter().take_while(|it| !is_near(it)).count();
    let mut exits = trace.exits.iter().filter(|it| (row + 1..=next).contains(&it.0));
    let exit = exits.find(|it| is_near(&it.1)).map(|it| it.1.watch.node);
    let guard = exit.and_then(|exit| {
        let mut around = exit.ancestors().take_while(|it| !it.is(Role::Loop));
        let guard = around.find(|it| it.is(Role::If) || is_switch(*it))?;
        let is_own = is_switch(guard) || guard.body().is_some_and(|it| it.holds(exit));
        // An exit below the last test would have run whichever way that went.
        (first.holds(exit) || !guard.holds(first))
            .then(|| if is_own { guard } else { last_branch(guard) })
    });
    // Otherwise no branch has run.
    let is_passed_by = || first.has(Role::Statement) && !may_store_unseen(first);
    let test = guard.or_else(|| is_passed_by().then(|| last_branch(first)))?;
    // A square that is text has been added to wrongly, long before any test.
    let has_text = trace.sights[row].parts().any(|it| matches!(it.2, Value::Text(_)));
    (next < trace.whole_up_to && !has_text).then(|| Loss::refused_at(test.line()))
}

/// A store that changes nothing is not logged. One under an `else` runs if no other branch does, and
/// one that takes its count from a second table may get no better count from there.
fn may_store_unseen(test: Node<'_>) -> bool {
    let tested_end = last_branch(test).body().map_or(test.span().end, |it| it.span().end);
    let stores = test.find(Role::Assignment).filter(|it| keeps_least(*it));
    stores.filter_map(|it| it.sides("=")).any(|[place, value]| {
        let Some((table, _)) = place.indexing() else { return false };
        let mut sources =
            value.all().filter(|it| adds_one(*it)).filter_map(|it| it.parts()[0].indexing());
        place.span().start >= tested_end || sources.any(|it| it.0.text() != table.text())
    })
}

/// The last `else if` after a test, or else that test.
fn last_branch(first: Node<'_>) -> Node<'_> {
    let is_own = |it: &Node<'_>| {
        let mut heads = it.ancestors().filter(|it| it.is(Role::If) && !it.is_else_if());
        it.is_else_if() && heads.next() == Some(first)
    };
    first.find(Role::If).rfind(is_own).unwrap_or(first)
}

fn is_switch(node: Node<'_>) -> bool {
    node.operator().is_some_and(|it| it.text() == "switch")
}
