//! Edits to a whole value: one more or less, -1 where there is no route, or another sort of value.

use judge::text::pattern;
use snl_core::Problem;
use syntax::{Node, Role, Spelling};

use super::anatomy::atoms;
use super::calls::{callee, prints};
use super::change::{Change, Context, LIKELY_SLIP, fitted};
use super::names::ends_slice;
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn off_by_one<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    if let Some([left, _]) = node.sides("+ -").filter(|[_, right]| right.text() == "1") {
        return vec![Change::slip(node, 22, left.text())];
    }
    if node.text() == "-1" && node.is(Role::Unary) {
        return vec![Change::slip(node, 37, "0")];
    }
    let Some(parent) = node.parent() else { return Vec::new() };
    // `++count` as a value also changes the count for the rolls that follow.
    if node.is(Role::Update)
        && matches!(parent.role(), Role::Arguments | Role::Tuple | Role::Assignment)
    {
        let added = |count: &Node<'a>| {
            let is_carried = node.text().contains("++")
                && node.loops().next().is_some_and(|it| {
                    it.find(Role::Name).filter(|it| it.text() == count.text()).count() == 1
                });
            let flaw = is_carried.then(|| Flaw::StepsInPlace(code(*count)));
            Change { flaw, ..Change::slip(node, 24, format!("{} + 1", count.text())) }
        };
        return Vec::from_iter(node.parts().first().map(added));
    }
    let is_got = node.call().is_some_and(|it| {
        it.is_named("get size len min max")
            || callee(&it).is_some() && is_cell(context, node)
            || (it.receiver.is_none() && parent.statement().is_some_and(prints))
    });
    let is_value = (is_got
        || matches!(node.role(), Role::Name | Role::Index | Role::Member | Role::Binary))
        && node.sides("< <= > >= == != === !== && || and or in not_in is << >>").is_none()
        && !node.is_bound_here()
        && context.anatomy.uses_of(node.text()) == [false; 2]
        && (node.is(Role::Index) || !node.has(Role::Text))
        && !matches!(node.text(), "System.in" | "System.out" | "sys.stdin" | "stdin" | "NULL");
    let is_answer = returns_number(parent)
        || (node.statement().is_some_and(|it| it.is(Role::Statement) && prints(it))
            && (parent.is(Role::Arguments) || node.is_field("right")));
    let cost = match parent.role() {
        _ if !is_value || node.text().contains("endl") => return Vec::new(),
        _ if is_answer => 36,
        // A cell of LeetCode's matrix numbers squares from 1, and a list made of it from 0.
        Role::Arguments | Role::Tuple | Role::Assignment | Role::Declarator | Role::Choice
            if is_cell(context, node) =>
        {
            LIKELY_SLIP
        }
        Role::Arguments | Role::Other if ends_slice(node) => 23,
        Role::Assignment | Role::Declarator
            if node.is_field("right value") && !node.is(Role::Name) =>
        {
            42
        }
        Role::Arguments
            if parent
                .parent()
                .and_then(Node::call)
                .is_some_and(|it| it.is_named("parseInt int Number")) =>
        {
            return Vec::new();
        }
        Role::Arguments | Role::Tuple => 50,
        _ if node.is_field("value") && parent.field("key").is_some() => 50,
        Role::Binary if is_stored_higher(node, parent) => LIKELY_SLIP,
        Role::Index | Role::Parentheses
            if node.is_field("index subscript") || parent.is_field("indices") =>
        {
            52
        }
        Role::Binary if parent.sides("== === / // %").is_some() => 54,
        // Two counts are compared, and the roll between them is left out.
        Role::Binary
            if parent
                .sides("< <= > >=")
                .is_some_and(|it| it.iter().all(|it| it.is(Role::Index))) =>
        {
            46
        }
        Role::Assignment | Role::Declarator if node.is_field("right value") => 56,
        Role::Choice if node.is(Role::Index) && !node.is_field("condition") => 44,
        _ => return Vec::new(),
    };
    let [more, less] = ["+", "-"]
        .map(|sign| Change::slip(node, cost, fitted(node, format!("{} {sign} 1", node.text()))));
    let flaw = stepped_counter(node).map(|it| Flaw::SteppedOn(code(it)));
    vec![more, Change { flaw, ..less }]
}

/// The counter that a value is assigned to, in the body of a loop that counts it up.
fn stepped_counter(value: Node<'_>) -> Option<Node<'_>> {
    let [counter, _] = value.parent()?.sides("=").filter(|it| it[1] == value)?;
    let each = value.loops().next().filter(|it| it.body().is_some_and(|it| it.holds(value)))?;
    let step = each.field("update increment").filter(|it| it.text().contains("++"))?;
    step.mentions(counter.text()).then_some(counter)
}

/// Whether a test compares this count, while its branch stores one roll more.
fn is_stored_higher(count: Node<'_>, comparison: Node<'_>) -> bool {
    let branch = comparison.sides("< <= > >=").and_then(|_| comparison.statement()?.body());
    let mut sums =
        branch.into_iter().flat_map(Node::all).filter_map(|it| it.definition()?[1].sides("+"));
    sums.any(|[own, more]| own.text() == count.text() && more.text() == "1")
}

/// Whether it is elsewhere tested for the -1 that means no jump.
fn is_cell(context: &Context<'_, '_>, node: Node<'_>) -> bool {
    let mut tests = context.nodes(Role::Binary).filter_map(|it| it.sides("== != === !== < > >="));
    context.problem == Problem::LeetCode
        && !node.is_field("left condition")
        && tests.any(|[cell, none]| {
            let is_ordered = cell.parent().is_some_and(|it| it.sides("< > >=").is_some());
            cell.text() == node.text() && (none.text() == "-1" || is_ordered && none.text() == "0")
        })
}

/// Whether it is a `return`, in a function whose type, if it has one, may be a number.
fn returns_number(node: Node<'_>) -> bool {
    let kind = node.function().and_then(|it| it.field("type"));
    node.is(Role::Return)
        && !kind.is_some_and(|it| pattern!(r"[<\[]|^[Ss]tring|^bool").is_match(it.text()))
}

/// The tests by which a loop may end: its own, and those that guard a `break` of it.
fn endings(each: Node<'_>) -> Vec<Node<'_>> {
    [each].into_iter().chain(breaks(each)).filter_map(Node::condition).flat_map(atoms).collect()
}

/// The tests in a loop's own body that guard a `break`.
pub(super) fn breaks(each: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let statements = each.body().map(Node::statements).unwrap_or_default();
    statements.into_iter().filter(|it| {
        it.is(Role::If) && it.find(Role::Jump).any(|it| it.text().starts_with("break"))
    })
}

/// A value of the wrong sort altogether: no -1, a string for a number, or a name for the die's 6.
pub(super) fn values<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let (spelling, mut changes) = (context.layout.spelling, Vec::new());
    let Some(parent) = node.parent().filter(|_| !node.is(Role::Symbol)) else { return changes };
    let is_handed_on =
        parent.is(Role::Arguments) || parent.sides("<<").is_some_and(|it| it[1] == node);
    let is_answer =
        returns_number(parent) || (is_handed_on && node.statement().is_some_and(prints));
    let is_value =
        matches!(node.role(), Role::Name | Role::Index | Role::Member) && node.text() != "endl";
    let fitted_choice = |it: String| if parent.is(Role::Binary) { format!("({it})") } else { it };
    if is_value && (is_answer || is_handed_on) && context.problem != Problem::Boj {
        // The loop above ends either at the goal, or with nothing left to search.
        let above = node.statement().and_then(|it| it.earlier().first().copied());
        for test in above.filter(|it| it.is(Role::Loop)).map(endings).unwrap_or_default() {
            let [found, lost] = [node.text(), "-1"];
            let ways =
                [[found, lost], [lost, found]].map(|[a, b]| (spelling.choice)(test.text(), a, b));
            changes.extend(ways.map(|it| Change::slip(node, 29, fitted_choice(it))));
        }
    }
    if is_answer && context.problem != Problem::Boj {
        if parent.is(Role::Return) && node.loops().next().is_none() && node.text() != "-1" {
            changes.push(Change::slip(node, 26, "-1"));
        }
        let is_huge = |it: &Node<'_>| {
            let huge = pattern!(
                r#"(?i)^(?:\w*\.)?(?:inf\w*|\w*max\w*|1e\d+|\d[\d_]{2,}|\d+ *(?:\*\*|<<) *\d+|float\(.inf.\))$"#
            );
            huge.is_match(it.text()) && !matches!(it.text(), "100" | "101" | "max" | "Math.max")
        };
        let huge = context.anatomy.root.all().filter(is_huge).filter(|it| !it.is_member());
        let mut unreached = Vec::from_iter(huge.map(Node::text).take(3).chain(["0"]));
        unreached.dedup();
        changes.extend(unreached.into_iter().filter(|_| is_value).map(|unreached| {
            let choice =
                (spelling.choice)(&format!("{} == {unreached}", node.text()), "-1", node.text());
            Change::slip(node, 26, fitted_choice(choice))
        }));
    }
    if let Some(template) = spelling.to_number
        && is_value
        && context.anatomy.stores.iter().any(|it| it.value == node)
    {
        changes.push(Change::slip(node, 40, Spelling::fill(template, &[node.text()])));
    }
    let is_bound = parent.sides("< <=").is_some_and(|it| it[1] == node)
        && node.statement().is_some_and(|it| it.is(Role::Loop));
    let is_start = node.is_field("value")
        && parent
            .ancestors()
            .nth(1)
            .is_some_and(|it| it.is(Role::Loop) && it.body().is_some_and(|it| !it.holds(node)));
    // LeetCode's example has a side of 6.
    let may_roll = |each: Node<'_>| each.loops().next().is_some() || parent.sides("+").is_some();
    let is_in_inner_header = node.statement().is_some_and(|it| it.is(Role::Loop) && may_roll(it));
    let is_side = || context.matrix().is_some_and(|it| it.1 == node.text());
    if node.is(Role::Name) && (is_bound || is_start || is_in_inner_header && is_side()) {
        changes.push(Change::slip(node, 44, "6"));
    }
    // Where a jump must be taken, the program takes the better of it and its start.
    if parent.is(Role::Arguments)
        && let Some(choice) = parent.parent().filter(|it| it.loops().next().is_some())
        && choice.call().is_some_and(|it| it.is_named("min max") && it.arguments.len() == 2)
        && node.is(Role::Index)
    {
        changes.push(Change::slip(choice, 29, node.text()));
    }
    // A test for a jump that only ladders pass.
    if node.is(Role::Name) && parent.sides(">").is_some_and(|it| it[0].is(Role::Index)) {
        changes.push(Change::slip(node, 44, "0"));
    }
    changes
}
