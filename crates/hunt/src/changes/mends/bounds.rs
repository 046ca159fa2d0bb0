//! Mends for an index past the last square, and for other crashes that have a line.

use std::collections::BTreeSet;

use judge::text::pattern;
use syntax::{Node, Role, TokenKind};

use crate::changes::anatomy::bare_tables;
use crate::changes::calls::reads_input;
use crate::changes::change::{Change, Context};
use crate::changes::step::{Code, Step};
use crate::crash;
use crate::findings::Kind;
use crate::flaw::Flaw;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    if context.has_found(Kind::WrongSetup) {
        let is_unset =
            |table: &Node<'_>| context.findings.iter().any(|it| it.line() == Some(table.line()));
        let tables = Vec::from_iter(bare_tables(context.anatomy.root).into_iter().filter(is_unset));
        let zeroed =
            tables.iter().map(|it| Step::Replace(it.span(), format!("{} = {{0}}", it.text())));
        return Vec::from_iter(
            tables.first().map(|it| Change::new(Kind::Crash, it.line(), 1, zeroed.collect())),
        );
    }
    if !context.has_found(Kind::Crash) && !context.has_found(Kind::CompilerWarning) {
        return Vec::new();
    }
    let ways = [
        (1, test_first(context)),
        (3, loose_bounds(context)),
        (3, new_tests(context)),
        (3, no_result(context)),
        (9, room_for_rolls(context)),
    ];
    let changes = ways.into_iter().flat_map(|(cost, ways)| {
        ways.into_iter().map(move |(line, steps)| Change::new(Kind::Crash, line, cost, steps))
    });
    changes.chain(larger_tables(context)).collect()
}

/// Gives more room to a table that the crash's line reads, and to all others of its size.
fn larger_tables<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let crash = crash::line(context.findings);
    let read = context.nodes(Role::Index).filter(|it| Some(it.line()) == crash);
    let read = read.filter_map(|it| it.indexing()?.0.find(Role::Name).next_back());
    let read = Vec::from_iter(read.map(Node::text));
    let names_one = |line: usize| {
        context.nodes(Role::Name).any(|it| it.line() == line && read.contains(&it.text()))
    };
    let enlarged = |old: u32| {
        let (cost, new, flaw) = match old {
            100 => (2, "101", Flaw::NoLastSquare),
            _ => (8, "401", Flaw::TooSmall(old.to_string())),
        };
        let (lines, steps): (Vec<_>, _) = sizes(context, &old.to_string(), new).into_iter().unzip();
        // A size of 100 may be a constant, which is declared apart from its tables.
        let line =
            lines.iter().find(|it| names_one(**it)).or(lines.first().filter(|_| old == 100))?;
        Some(Change::new(Kind::WrongSetup, *line, cost, steps).undoing(flaw))
    };
    let numbers = context.source.tokens().into_iter().filter_map(|it| it.text.parse().ok());
    let small = BTreeSet::from_iter(numbers.filter(|it| (8..=100).contains(it)));
    small.into_iter().filter_map(enlarged).collect()
}

type Ways<'a> = Vec<(usize, Vec<Step<'a>>)>;

fn is_bounds_test(node: Node<'_>) -> bool {
    let is_comparison = node.inner().is(Role::Binary) && node.text().contains(['<', '>']);
    is_comparison && !node.has(Role::Index)
}

/// Moves a bounds test ahead of the index: in one condition, or from the statement below.
fn test_first<'a>(context: &Context<'_, 'a>) -> Ways<'a> {
    let mut ways = Vec::new();
    for node in context.nodes(Role::Binary) {
        if let Some([left, right]) = node.sides("&& || and or")
            && is_bounds_test(right)
            && !is_bounds_test(left)
        {
            let swap = [(left, right), (right, left)]
                .map(|(at, new)| Step::Replace(at.span(), new.text().to_owned()));
            ways.push((node.line(), swap.into()));
        }
    }
    for test in
        context.nodes(Role::If).filter(|it| it.is_in_block() && it.field("alternative").is_none())
    {
        let Some(condition) = test.condition().filter(|it| is_bounds_test(*it)) else { continue };
        let [exit] = test.body().map(Node::statements).unwrap_or_default()[..] else { continue };
        let code = Code { condition: Some(condition.text().to_owned()), ..Code::line(exit.text()) };
        let is_usable =
            |it: &Node<'_>| !condition.find(Role::Name).any(|name| it.binds(name.text()));
        let above =
            test.earlier().into_iter().take_while(is_usable).filter(|_| !exit.is(Role::Statement));
        ways.extend(
            above.map(|it| (test.line(), vec![Step::Delete(test), Step::Before(it, code.clone())])),
        );
    }
    ways
}

/// Tightens a test that lets square 101 through.
fn loose_bounds<'a>(context: &Context<'_, 'a>) -> Ways<'a> {
    let is_size = |bound: Node<'_>| {
        let mut definitions = context.anatomy.root.all().filter_map(Node::definition);
        pattern!(r"\.length$|\.size\(\)$|^len\(\w+\)$").is_match(bound.text())
            || definitions.any(|[name, value]| name.text() == bound.text() && value.text() == "101")
    };
    let tightened = |test: Node<'a>| {
        let (sign, [_, bound]) = test.operator().zip(test.sides("> <="))?;
        let (old, new) = match sign.text() {
            _ if bound.text() == "101" => (bound, "100"),
            ">" if is_size(bound) => (sign, ">="),
            "<=" if is_size(bound) => (sign, "<"),
            _ => return None,
        };
        Some((old.line(), vec![Step::Replace(old.span(), new.to_owned())]))
    };
    context.nodes(Role::Binary).filter_map(tightened).collect()
}

/// Skips a roll that passes the last square.
fn new_tests<'a>(context: &Context<'_, 'a>) -> Ways<'a> {
    let last = context.matrix().map_or("100".to_owned(), |(_, side)| format!("{side} * {side}"));
    let mut ways = Vec::new();
    for each in
        context.nodes(Role::Loop).filter(|it| !reads_input(*it) && it.find(Role::Loop).count() == 1)
    {
        let (Some(body), Some(die)) = (
            each.body(),
            each.find(Role::Name).find(|it| it.is_bound_here() || it.is_field("left")),
        ) else {
            continue;
        };
        let is_roll = |it: &Node<'_>| {
            it.sides("+").is_some_and(|sides| sides.iter().any(|it| it.text() == die.text()))
        };
        let Some(first) = body.statements().first().copied() else { continue };
        let roll = body.find(Role::Binary).find(is_roll);
        let statement = roll
            .and_then(|roll| body.statements().into_iter().find(|it| it.holds(roll)))
            .unwrap_or(first);
        let named = statement
            .all()
            .filter_map(Node::definition)
            .find(|it| Some(it[1]) == roll && it[0].is(Role::Name));
        // A wrong bound is mended where it stands, and gets no second test beside it.
        let next = body.statements().into_iter().skip_while(|it| *it != statement).nth(1);
        let bound = next
            .filter(|it| it.is(Role::If))
            .and_then(|it| it.condition()?.inner().sides("< <= > >="));
        if bound.zip(named).is_some_and(|(bound, named)| bound[0].text() == named[0].text()) {
            continue;
        }
        for past in [">", ">="] {
            let skip = |square: Node<'_>| Code::skip_if(format!("{} {past} {last}", square.text()));
            let step = match named {
                Some([name, _]) => Step::After(statement, skip(name)),
                None => Step::Before(statement, skip(roll.unwrap_or(die))),
            };
            ways.push((statement.line(), vec![step]));
        }
    }
    ways
}

/// Each edit of one size to another, with its line.
fn sizes<'a>(context: &Context<'_, 'a>, old: &str, new: &str) -> Vec<(usize, Step<'a>)> {
    let is_size = |start: usize| {
        let node = context.anatomy.root.all().rfind(|it| it.span().contains(&start));
        let holder = node.and_then(|node| {
            node.ancestors().find(|it| it.is_statement() || it.is(Role::Declaration))
        });
        holder.is_none_or(|it| {
            it.is(Role::Declaration)
                || it.is(Role::Statement) && it.has(Role::Assignment) && it.loops().count() < 2
        })
    };
    let mut sizes = context.source.tokens();
    sizes.retain(|it| it.kind == TokenKind::Number && it.text == old && is_size(it.span.start));
    sizes.into_iter().map(|it| (it.line, Step::Replace(it.span, new.to_owned()))).collect()
}

/// Makes room for the rolls that pass the last square.
fn room_for_rolls<'a>(context: &Context<'_, 'a>) -> Ways<'a> {
    let (lines, steps): (Vec<_>, _) = sizes(context, "101", "107").into_iter().unzip();
    Vec::from_iter(lines.first().map(|line| (*line, steps)))
}

/// A function that returns nothing should say so.
fn no_result<'a>(context: &Context<'_, 'a>) -> Ways<'a> {
    let functions = context
        .nodes(Role::Function)
        .filter(|it| !it.has(Role::Return) && it.function_name() != Some("main"));
    let kinds = functions.filter_map(|it| it.field("type")).filter(|it| it.text() != "void");
    kinds.map(|it| (it.line(), vec![Step::Replace(it.span(), "void".to_owned())])).collect()
}
