//! Edits that delete a statement, move it, or change what kind it is.

use std::ops::Range;

use syntax::{Node, Role};

use super::anatomy::is_simple;
use super::calls::{is_pure, is_recursive, reads_input, recurses};
use super::change::{Change, Context};
use super::names::gives_first_value;
use super::step::{Code, Step};
use crate::findings::{Finding, Kind};
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let statements =
        context.anatomy.root.all().filter(|it| it.is_statement() && !it.has(Role::Error));
    let edits = |it| {
        [deleted, moved, reindented, recast, ends_at_once, together, count_before_jump, last_resort]
            .map(|make| make(context, it))
    };
    statements.flat_map(edits).flatten().collect()
}

fn is_lone_test(node: Node<'_>) -> bool {
    node.is(Role::If) && node.is_in_block() && node.field("alternative").is_none()
}

fn deleted<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Vec<Change<'a>> {
    let is_action = statement.is(Role::Statement)
        && is_simple(statement)
        && !gives_first_value(context, statement);
    let is_early_exit =
        statement.is(Role::Jump) && statement.earlier().iter().any(|it| is_simple(*it));
    // A read whose result goes nowhere only waits for Enter.
    let is_idle_read =
        reads_input(statement) && statement.parts().first().is_some_and(|it| it.is(Role::Call));
    let is_cause = |it: &&Finding| {
        it.line() == Some(statement.line())
            && (it.kind == Kind::ReadsFile || it.kind == Kind::Crash && is_idle_read)
    };
    let above = statement.earlier().first().copied().filter(|it| is_reverse(*it, statement));
    let (kind, cost) = match context.findings.iter().find(is_cause) {
        Some(finding) if is_action => (finding.kind, 1),
        _ if is_lone_test(statement) || is_early_exit => (Kind::Slip, 38),
        _ if is_action && above.is_some() => (Kind::Slip, 21),
        _ if is_action && !reads_input(statement) => (Kind::Slip, 40),
        _ => return Vec::new(),
    };
    let change = Change::new(kind, statement.line(), cost, vec![Step::Delete(statement)]);
    let flaw = above.map(|it| Flaw::BothWays(it.line()));
    vec![Change { flaw, ..change.removing(statement.span()) }]
}

/// The words in which two statements of the same length differ.
pub(super) fn differences<'a>(a: Node<'a>, b: Node<'a>) -> Option<Vec<[Node<'a>; 2]>> {
    let words = |it: Node<'a>| it.all().filter(|it| it.children().next().is_none());
    let pairs = words(a).zip(words(b)).filter(|(a, b)| a.text() != b.text());
    (words(a).count() == words(b).count()).then(|| pairs.map(Into::into).collect())
}

/// Whether two statements differ only in that two names have changed places.
fn is_reverse<'a>(a: Node<'a>, b: Node<'a>) -> bool {
    let changed = differences(a, b).unwrap_or_default();
    let changed = Vec::from_iter(changed.into_iter().map(|it| it.map(Node::text)));
    let is_edge = a.has(Role::Index) || a.has(Role::Call);
    is_edge && matches!(changed[..], [[a, b], back] if back == [b, a])
}

/// A statement as code for another place, if it is short enough to be moved.
fn as_code(context: &Context<'_, '_>, statement: Node<'_>) -> Option<Code> {
    let is_movable = |it: Node<'_>| {
        is_simple(it) && !gives_first_value(context, it) && !it.text().contains('\n')
    };
    if is_lone_test(statement) {
        let [only] = statement.body()?.statements()[..] else { return None };
        let condition = Some(statement.condition()?.text().to_owned());
        return is_movable(only).then(|| Code { condition, ..Code::line(only.text()) });
    }
    // Only indentation says which block a last `return` is in.
    let is_indented_exit = statement.is(Role::Return)
        && context.layout.spelling.is_indented
        && statement.ancestors().nth(1).is_some_and(|it| it.is(Role::Loop));
    (is_movable(statement) && (statement.is(Role::Statement) || is_indented_exit))
        .then(|| Code::line(statement.text()))
}

/// In that loop, a store would differ only by not running where the loop has no round.
fn is_same_in_each_round(statement: Node<'_>, each: Node<'_>) -> bool {
    let sides = statement.parts().first().and_then(|it| it.sides("="));
    sides.filter(|_| each.is(Role::Loop)).is_some_and(|[place, value]| {
        let table = place.indexing().map_or(place, |it| it.0);
        let mut names = statement.find(Role::Name);
        !value.has(Role::Name)
            && !each.mentions(table.text())
            && !names.any(|it| each.binds(it.text()))
    })
}

fn moved<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Vec<Change<'a>> {
    // What is set up just before a loop may be needed in each of its rounds.
    let is_in_search = (statement.loops().next().is_some()
        || statement.next().is_some_and(|it| it.is(Role::Loop))
        || statement.function().is_some_and(recurses))
        && !reads_input(statement);
    let (Some(code), true) = (as_code(context, statement), is_in_search && statement.is_in_block())
    else {
        return Vec::new();
    };
    let siblings = statement.parent().map(Node::parts).unwrap_or_default();
    let place = siblings.iter().position(|it| *it == statement).unwrap_or(0);
    let (earlier, later) = (&siblings[..place], &siblings[place + 1..]);
    let has_body = |it: &&Node<'_>| matches!(it.role(), Role::If | Role::Loop);
    let may_enter = |it: &&Node<'_>| has_body(it) && !is_same_in_each_round(statement, **it);
    // A variable cannot be used above its declaration.
    let declares = |it: &Node<'_>| {
        it.find(Role::Declaration)
            .any(|it| statement.find(Role::Name).any(|name| it.binds(name.text())))
    };
    let body = |it: &Node<'a>| it.body().map(Node::statements).unwrap_or_default();
    let before = |it: &Node<'a>, flaw| (Step::Before(*it, code.clone()), flaw);
    let after = |it: &Node<'a>, flaw| (Step::After(*it, code.clone()), flaw);

    let above = earlier.iter().rev().take(3).take_while(|it| !declares(it));
    let mut places = Vec::from_iter(above.map(|it| before(it, Flaw::RunsAfter(it.line()))));
    // Below code that only sets the same variable, a store would just undo that.
    let own = statement.parts().first().and_then(|it| it.sides("=")).map(|it| it[0].text());
    let only_sets = |code: &Node<'_>| {
        let mut uses = code.find(Role::Name).filter(|it| Some(it.text()) == own);
        let is_set = |name: Node<'_>| {
            name.parent().and_then(|it| it.sides("=")).is_some_and(|it| it[0] == name)
        };
        uses.clone().next().is_some() && uses.all(is_set)
    };
    let below = later.iter().take(3).take_while(|it| !it.leaves() && !only_sets(it));
    places.extend(below.map(|it| after(it, Flaw::RunsBefore(it.line()))));
    places.extend(
        later
            .first()
            .filter(may_enter)
            .and_then(|it| Some(before(body(it).first()?, Flaw::misplaced(*it, false)))),
    );
    places.extend(earlier.last().filter(may_enter).and_then(|it| {
        Some(after(body(it).last().filter(|it| !it.leaves())?, Flaw::misplaced(*it, false)))
    }));
    let owner = statement
        .ancestors()
        .nth(1)
        .filter(|it| has_body(&it) && it.is_in_block() && siblings.len() > 1);
    let stays_in_loop =
        |owner: &Node<'_>| !statement.has(Role::Jump) || owner.loops().next().is_some();
    for owner in owner.filter(|it| !declares(it) && stays_in_loop(it)).into_iter() {
        places.extend(later.is_empty().then(|| after(&owner, Flaw::misplaced(owner, true))));
        places.extend(earlier.is_empty().then(|| before(&owner, Flaw::misplaced(owner, true))));
    }
    let change = |(place, flaw)| {
        Change::new(Kind::Slip, statement.line(), 34, vec![Step::Delete(statement), place])
            .undoing(flaw)
    };
    places.into_iter().map(change).collect()
}

/// A whole block of Python that is one level too deep, or not deep enough.
fn reindented<'a>(context: &Context<'_, 'a>, block: Node<'a>) -> Vec<Change<'a>> {
    let layout = context.layout;
    let is_whole = block.is(Role::Loop) || block.is(Role::If) && as_code(context, block).is_none();
    if !layout.spelling.is_indented || !is_whole || !block.is_in_block() || reads_input(block) {
        return Vec::new();
    }
    let inner = block.earlier().first().filter(|it| it.is(Role::Loop)).and_then(|each| {
        Some((*each.body()?.statements().first()?, Flaw::misplaced(*each, false)))
    });
    let owner = block.ancestors().nth(1).filter(|it| matches!(it.role(), Role::If | Role::Loop));
    let is_last = block.next().is_none() && !block.earlier().is_empty();
    let outer = owner.filter(|_| is_last).map(|it| (it, Flaw::misplaced(it, true)));
    let beside = |(sibling, flaw): (Node<'a>, Flaw)| {
        let (indent, Range { start, end }) = (layout.indent(sibling), block.span());
        let text = [indent, &layout.join(&layout.lines_of(block.text(), block), indent)].concat();
        let step = Step::Replace(start - layout.indent(block).len()..end, text);
        Change::new(Kind::Slip, block.line(), 34, vec![step]).undoing(flaw)
    };
    inner.into_iter().chain(outer).map(beside).collect()
}

/// Two variables that are set from each other, such as a row and a column, both from their old values.
fn together<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Vec<Change<'a>> {
    let stored = |it: Node<'a>| {
        let sides = it.parts().first()?.sides("=")?;
        (is_simple(it) && sides[0].is(Role::Name) && is_pure(sides[1])).then_some(sides)
    };
    let edit = || {
        let above = *statement.earlier().first()?;
        let ([first, early], [second, late]) = (stored(above)?, stored(statement)?);
        let (a, b, x, y) = (first.text(), second.text(), early.text(), late.text());
        if a == b || !late.mentions(a) || !early.mentions(b) {
            return None;
        }
        let (spelling, spare) = (context.layout.spelling, context.unused("next"));
        let lines = match spelling.is_indented {
            true => vec![format!("{a}, {b} = {x}, {y}")],
            false => {
                [context.new_number(&spare, x), format!("{b} = {y}"), format!("{a} = {spare}")]
                    .map(|it| it + ";")
                    .into()
            }
        };
        let (span, text) = context.layout.rewrite(statement, &lines)?;
        let steps = vec![Step::Delete(above), Step::Replace(span, text)];
        let change = Change::new(Kind::Slip, statement.line(), 19, steps);
        Some(change.undoing(Flaw::ReadsChanged(code(first), above.line())))
    };
    Vec::from_iter(edit())
}

/// A square is taken from the queue and moved to the end of its jump, and its count is read only then.
fn count_before_jump<'a>(context: &Context<'_, 'a>, jump: Node<'a>) -> Vec<Change<'a>> {
    let edit = || {
        // The jump may be looked up by that square, or be searched for in a list.
        let is_moved = |[square, _]: &[Node<'_>; 2]| {
            square.is(Role::Name)
                && jump.find(Role::Name).any(|it| it != *square && it.text() == square.text())
        };
        let [square, _] = jump.all().filter_map(|it| it.sides("=")).find(is_moved)?;
        let (block, (taking, _)) = (jump.parent()?, context.anatomy.taking()?);
        let search = taking.loops().next().filter(|it| it.body() == Some(block))?;
        let mut stores = context.anatomy.stores.iter().filter(|it| search.holds(it.statement));
        let store = stores.find(|it| it.origin.is_some_and(|it| it.text() == square.text()))?;
        let (count, spare) =
            (format!("{}[{}]", store.table, square.text()), context.unused("rolls"));
        let reads = search.find(Role::Index).filter(|it| it.text() == count);
        let reads = reads.filter(|it| it.span().start >= jump.span().end);
        let saved = Step::Before(jump, Code::declaration(context.new_number(&spare, &count)));
        let steps =
            reads.map(|it| Step::Replace(it.span(), spare.clone())).chain([saved]).collect();
        let change = Change::new(Kind::Slip, store.statement.line(), 27, steps);
        let is_before = jump.id() < store.statement.id() && !jump.mentions(store.table);
        is_before.then(|| change.undoing(Flaw::ReadsChanged(code(square), square.line())))
    };
    Vec::from_iter(edit())
}

/// The code that a move past `anchor` may put out of action: the statement itself, those that it
/// passes, and the tests of what it sets.
pub(super) fn disturbed_by_move(statement: Node<'_>, anchor: Node<'_>) -> Vec<Range<usize>> {
    let set = statement.parts().first().and_then(|it| it.sides("=")).map(|[place, _]| place.text());
    let conditions =
        statement.loops().take(1).flat_map(|it| it.find(Role::If)).filter_map(Node::condition);
    let (from, to) = (statement.span().start, anchor.span().start);
    let siblings = statement.parent().map(Node::parts).unwrap_or_default();
    let passed =
        siblings.into_iter().filter(|it| (from.min(to)..=from.max(to)).contains(&it.span().start));
    let names = conditions.flat_map(|it| it.find(Role::Name));
    let uses = names.filter(|it| Some(it.text()) == set);
    [statement].into_iter().chain(passed).chain(uses).map(Node::span).collect()
}

/// A script's search that returns from its loop, and hands back nothing when that runs out.
fn last_resort<'a>(context: &Context<'_, 'a>, each: Node<'a>) -> Vec<Change<'a>> {
    let is_last = each
        .function()
        .and_then(Node::body)
        .is_some_and(|it| it.statements().last() == Some(&each));
    let is_open = each.is(Role::Loop) && each.has(Role::Return) && is_last;
    let steps = vec![Step::After(each, Code::line("return -1"))];
    let change = Change::new(Kind::Slip, each.line(), 25, steps).undoing(Flaw::FallsOff);
    Vec::from_iter((is_open && !context.layout.spelling.is_compiled).then_some(change))
}

/// A function that calls itself to follow one jump after another.
fn ends_at_once<'a>(_: &Context<'_, 'a>, statement: Node<'a>) -> Vec<Change<'a>> {
    let is_plain =
        statement.is(Role::Return) && statement.function().is_some_and(|it| !it.has(Role::Loop));
    let unwrapped = |node: Node<'a>| {
        let call = node.call().filter(|it| is_plain && is_recursive(it))?;
        let end = call.arguments.iter().find(|it| it.is(Role::Index) || it.is(Role::Call))?;
        Some(Change::slip(node, 26, end.text()).undoing(Flaw::Loops))
    };
    statement.find(Role::Call).filter_map(unwrapped).collect()
}

/// A `while` that should run once, an `if` that should be an `else` or no test at all, or a branch
/// that should end the roll.
fn recast<'a>(_: &Context<'_, 'a>, statement: Node<'a>) -> Vec<Change<'a>> {
    let (Some(keyword), Some(body)) = (statement.operator(), statement.body()) else {
        return Vec::new();
    };
    let is_in_loop = statement.loops().next().is_some() && !reads_input(statement);
    let test_above = statement.earlier().first().copied().filter(|it| {
        let last = it.all().rfind(|it| it.is_field("alternative"));
        it.is(Role::If) && last.is_none_or(|last| last.condition().is_some() || last.has(Role::If))
    });
    let mut changes = Vec::new();
    let is_in_helper = statement.function().is_some() && !reads_input(statement);
    // A loop that follows jumps moves the square that it tests.
    let names =
        Vec::from_iter(statement.condition().into_iter().flat_map(|it| it.find(Role::Name)));
    let moves_on = names.is_empty() || names.iter().any(|it| body.binds(it.text()));
    if (is_in_loop || is_in_helper)
        && keyword.text() == "while"
        && moves_on
        && !body.has(Role::Loop)
    {
        let change = Change::new(Kind::Slip, statement.line(), 26, vec![Step::Once(statement)]);
        changes.push(change.undoing(Flaw::Loops));
    }
    if let Some(above) = test_above.filter(|_| is_in_loop && keyword.text() == "if") {
        let change = Change::new(Kind::Slip, statement.line(), 33, vec![Step::Else(statement)]);
        changes.push(change.undoing(Flaw::FollowsTest(above.line())));
    }
    let is_last_branch = statement.field("alternative").is_none()
        && (!statement.is_else_if() || statement.next().is_none());
    if is_in_loop
        && statement.is(Role::If)
        && is_last_branch
        && !body.has(Role::Jump)
        && !body.has(Role::Return)
    {
        changes.push(Change::new(Kind::Slip, statement.line(), 43, vec![Step::Always(statement)]));
    }
    let last = body.statements().pop().filter(|it| !it.leaves());
    let has_no_result = statement
        .function()
        .is_some_and(|it| it.find(Role::Return).any(|it| it.parts().is_empty()));
    if let Some(last) = last.filter(|_| (is_in_loop || has_no_result) && statement.is(Role::If)) {
        let steps =
            vec![Step::After(last, Code::line(if is_in_loop { "continue" } else { "return" }))];
        changes
            .push(Change::new(Kind::Slip, statement.line(), 45, steps).undoing(Flaw::FallsThrough));
    }
    changes
}
