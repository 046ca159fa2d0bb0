//! Small edits inside an expression: an operator, a number, a part of a condition.

use judge::text::pattern;
use snl_core::Problem;
use syntax::{Node, Role, Spelling, TokenKind};

use super::anatomy::{atoms, is_negation, prints};
use super::change::{Change, Context, fitted};
use super::names::ends_slice;
use super::step::{Code, Step};
use crate::findings::{Flaw, Kind};

/// Each row has a cost, and pairs of a word or a sign and what may replace it.
const REPLACEMENTS: &[(i32, &str)] = &[
    (20, "< <=  <= <  > >=  >= >  .. ..=  ..= ..  break continue  continue break"),
    (24, "and or  or and  && ||  || &&  min max  max min  first second  second first"),
    (24, "True False  False True  true false  false true  keys values  values keys"),
    (26, "== !=  != ==  === !==  !== ==="),
    (28, "- +  -= +=  -- ++  += =  / %  % /"),
    (34, "< >  > <  <= >=  >= <="),
    (36, "+ -  += -=  ++ --"),
    (48, "< >=  > <=  <= >  >= <  == >=  == <=  >= ==  <= ==  < !=  > !=  != >  != <"),
];

pub(super) fn replacements(word: &str) -> impl Iterator<Item = (i32, &'static str)> {
    REPLACEMENTS.iter().flat_map(move |&(cost, pairs)| {
        let pairs = pairs.split("  ").filter_map(|pair| pair.split_once(' '));
        pairs.filter(move |(from, _)| *from == word).map(move |(_, to)| (cost, to))
    })
}

/// Only the numbers that this problem is made of, so that no bound is traded for another.
pub(super) fn other_numbers(word: &str) -> Vec<(i32, String)> {
    let is_usual = |number: i64| matches!(number, 0 | 1 | 6 | 7 | 100 | 101);
    let Ok(number @ ..=1000) = word.parse::<i64>() else { return Vec::new() };
    let cost = |new: i64| match (is_usual(number), is_usual(new)) {
        (false, true) => Some(12),
        // A count that rightly starts at 0 is better mended where it is printed.
        (true, true) if number == 0 => Some(37),
        (true, true) => Some(22),
        (_, false) => matches!(new, -1 | 5 | 9 | 10 | 94 | 99).then_some(40),
    };
    let near = [number + 1, number - 1].into_iter();
    near.filter_map(|new| Some((cost(new)?, new.to_string()))).collect()
}

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let nodes = context.anatomy.root.all();
    let mut changes = Vec::from_iter(nodes.flat_map(|node| {
        let edits =
            [operators, idle_value, conditions, off_by_one, values].map(|make| make(context, node));
        edits.into_iter().flatten()
    }));
    changes.extend(numbers(context));
    changes.extend(rounded_up(context));
    changes
}

/// A distance that is divided by 6 and rounded down, wherever that is done.
fn rounded_up<'a>(context: &Context<'_, 'a>) -> Option<Change<'a>> {
    let divisions = context.nodes(Role::Binary).filter_map(|it| it.sides("/ //"));
    let pips = divisions
        .filter(|it| it[1].text() == "6" && it[0].has(Role::Name) && !it[0].text().contains('5'))
        .map(|it| it[0]);
    let steps =
        pips.clone().map(|it| Step::Replace(it.span(), format!("({} + 5)", it.inner().text())));
    Some(Change::new(Kind::WrongCount, pips.clone().next()?.line(), 24, steps.collect()))
}

/// From tokens, since a macro's number is no node.
fn numbers<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let tokens = context.source.tokens();
    let mut changes = Vec::new();
    // Each would cost a build, and a sanitizer tells of an array that is too small.
    let sizes = context
        .nodes(Role::Number)
        .filter(|it| it.is_field("size") && !context.has_found(Kind::Crash));
    let sizes = Vec::from_iter(sizes.map(Node::span));
    for (before, token) in tokens.iter().zip(&tokens[1.min(tokens.len())..]) {
        let is_open = token.kind == TokenKind::Number && !sizes.contains(&token.span);
        let mut lines = context.source.text.lines().skip(token.line - 1);
        let line = lines.next().unwrap_or_default();
        let others = other_numbers(token.text).into_iter();
        let others = others.filter(|_| is_open && !line.contains(".tie("));
        let is_small_size = line.starts_with("#define")
            && token.text.parse().is_ok_and(|it: u32| (8..100).contains(&it));
        let larger = vec![Step::Replace(token.span.clone(), "1000".to_owned())];
        let larger = Change::new(Kind::Slip, token.line, 11, larger);
        changes
            .extend(is_small_size.then(|| larger.undoing(Flaw::TooSmall(token.text.to_owned()))));
        // Another index may only put a statement out of action.
        let more = if before.text == "[" { 4 } else { 0 };
        // Of two lines that are the same, the second is the copy that was not changed.
        let value = |line: &'a str| line.split_once('=').map_or(line, |it| it.1);
        let more = more + i32::from(lines.next().map(value) == Some(value(line)));
        // No person would write `+ 0` or `% 1`.
        let is_odd = |new: &str| matches!((before.text, new), ("+" | "-", "0" | "-1") | ("%", "1"));
        changes.extend(others.filter(|(_, new)| !is_odd(new)).map(|(cost, new)| {
            Change::new(
                Kind::Slip,
                token.line,
                cost + more,
                vec![Step::Replace(token.span.clone(), new)],
            )
        }));
    }
    changes
}

fn operators<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let word = match node.role() {
        Role::Binary | Role::Assignment | Role::Update => node.operator(),
        // A macro may stand for the loop around it.
        Role::Jump if !node.ancestors().any(|it| it.text().starts_with("switch")) => {
            node.operator()
        }
        Role::Truth
            if !node.parent().is_some_and(|it| it.is(Role::Loop) || it.is(Role::Parentheses)) =>
        {
            Some(node)
        }
        Role::Name if node.is_member() || node.is_field("function") => Some(node),
        _ => None,
    };
    let word = word.filter(|it| it.text() != "+" || !node.has(Role::Text));
    // A loop's own counter is seldom the slip.
    let Some(word) = word.filter(|_| !node.is_field("update increment")) else { return Vec::new() };
    let mut others = Vec::from_iter(replacements(word.text()));
    // Words, iterators, objects and remainders are only ever equal or not.
    let is_unordered =
        node.has(Role::Text) || pattern!(r"end\(\)$|null$|% *2 *[=!]=").is_match(node.text());
    others.retain(|(cost, _)| *cost < 48 || !is_unordered);
    match word.text() {
        "in" if context.layout.spelling.is_indented => others.push((28, "not in")),
        "=" if node.is_field("condition") => others.extend([(14, "<="), (15, "<")]),
        "=" if node
            .ancestors()
            .take(2)
            .any(|it| it.is(Role::If) && it.condition() == Some(node)) =>
        {
            others.push((14, "=="))
        }
        "not in" => others.push((28, "in")),
        "/" if context.layout.spelling.is_indented => others.push((20, "//")),
        _ => {}
    }
    let flaw = (word.text() == "break").then_some(Flaw::Breaks);
    let slip = |(cost, new)| Change { flaw: flaw.clone(), ..Change::slip(word, cost, new) };
    others.into_iter().map(slip).collect()
}

/// A comparison or a reversed copy that stands alone was meant to be stored.
fn idle_value<'a>(_: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let stored = || {
        let statement = node.parent().filter(|it| it.is(Role::Statement) && it.is_in_block())?;
        let list = || node.call().filter(|it| it.is_named("reversed"))?.arguments.pop();
        let (place, value) = match (node.sides("== ==="), node.indexing()) {
            (Some([place, value]), _) => (place, value.text().to_owned()),
            (_, Some((list, at))) if at[0].text() == "::-1" => (list, node.text().to_owned()),
            _ => (list()?, format!("list({})", node.text())),
        };
        let store = Code::line(format!("{} = {value}", place.text()));
        let steps = vec![Step::Delete(statement), Step::Before(statement, store)];
        Some(Change::new(Kind::Slip, node.line(), 12, steps).undoing(Flaw::Idle))
    };
    Vec::from_iter(stored())
}

fn conditions<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    if let Some([left, right]) = node.sides("&& || and or") {
        let gone = [left.span().end..right.span().end, left.span().start..right.span().start];
        let sides = [left, right].into_iter().zip(gone).rev();
        // The side that looks a square up is likelier to be the one too many than a bound is.
        let cost = |kept: Node<'_>| if kept.sides("< <= > >=").is_some() { 29 } else { 30 };
        changes.extend(
            sides.map(|(kept, gone)| Change::slip(node, cost(kept), kept.text()).removing(gone)),
        );
    }
    if is_negation(node) {
        changes.extend(node.parts().first().map(|inner| Change::slip(node, 32, inner.text())));
    }
    let is_tested = node.parent().is_some_and(|parent| {
        parent.sides("&& || and or").is_some()
            || parent
                .ancestors()
                .chain([parent])
                .any(|it| (it.is(Role::If) || it.is(Role::Loop)) && it.condition() == Some(node))
    });
    if is_tested && matches!(node.role(), Role::Name | Role::Index | Role::Call) {
        changes.push(Change::slip(node, 38, [context.layout.spelling.not, node.text()].concat()));
    }
    if let Some([left, right]) = node.sides("- / %") {
        let steps = [(left, right), (right, left)]
            .map(|(at, new)| Step::Replace(at.span(), fitted(at, new.text().to_owned())));
        changes.extend(
            left.parts().is_empty().then(|| Change::new(Kind::Slip, node.line(), 44, steps.into())),
        );
    }
    changes
}

fn off_by_one<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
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
        return Vec::from_iter(
            node.parts().first().map(|it| Change::slip(node, 24, format!("{} + 1", it.text()))),
        );
    }
    let is_got = node.call().is_some_and(|it| {
        it.is_named("get size len min max")
            || (it.receiver.is_none() && parent.statement().is_some_and(prints))
    });
    let is_value = (is_got
        || matches!(node.role(), Role::Name | Role::Index | Role::Member | Role::Binary))
        && node.sides("< <= > >= == != === !== && || and or in not_in is << >>").is_none()
        && !node.is_bound_here()
        && context.anatomy.uses_of(node.text()) == [false; 2]
        && !node.has(Role::Text)
        && !matches!(node.text(), "System.in" | "System.out" | "sys.stdin" | "stdin" | "NULL");
    let is_answer = returns_number(parent)
        || (node.statement().is_some_and(|it| it.is(Role::Statement) && prints(it))
            && (parent.is(Role::Arguments) || node.is_field("right")));
    let cost = match parent.role() {
        _ if !is_value || node.text().contains("endl") => return Vec::new(),
        _ if is_answer => 36,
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
    Vec::from(
        ["+", "-"].map(|sign| {
            Change::slip(node, cost, fitted(node, format!("{} {sign} 1", node.text())))
        }),
    )
}

/// Whether it is a `return`, in a function whose type, if it has one, may be a number.
fn returns_number(node: Node<'_>) -> bool {
    let kind = node.function().and_then(|it| it.field("type"));
    node.is(Role::Return)
        && !kind.is_some_and(|it| pattern!(r"[<\[]|^[Ss]tring|^bool").is_match(it.text()))
}

/// The tests by which a loop may end: its own, and those that guard a `break` of it.
fn endings(each: Node<'_>) -> Vec<Node<'_>> {
    let statements = each.body().map(Node::statements).unwrap_or_default();
    let exits = statements.into_iter().filter(|it| {
        it.is(Role::If) && it.find(Role::Jump).any(|it| it.text().starts_with("break"))
    });
    [each].into_iter().chain(exits).filter_map(Node::condition).flat_map(atoms).collect()
}

/// A value of the wrong sort altogether: no -1, a string for a number, or a name for the die's 6.
fn values<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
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
            let choice = (spelling.choice)(test.text(), node.text(), "-1");
            changes.push(Change::slip(node, 29, fitted_choice(choice)));
        }
    }
    if is_answer && context.problem != Problem::Boj {
        if parent.is(Role::Return) && node.loops().next().is_none() && node.text() != "-1" {
            changes.push(Change::slip(node, 26, "-1"));
        }
        let is_huge = |it: &Node<'_>| {
            let huge =
                pattern!(r#"(?i)^(?:\w*\.)?(?:inf\w*|\w*max\w*|1e\d+|\d{3,}|float\(.inf.\))$"#);
            huge.is_match(it.text()) && !matches!(it.text(), "100" | "101" | "max" | "Math.max")
        };
        let huge = context.anatomy.root.all().filter(is_huge).filter(|it| !it.is_member());
        let mut unreached = Vec::from_iter(huge.map(Node::text).take(3).chain(["0"]));
        unreached.dedup();
        changes.extend(unreached.into_iter().filter(|_| is_value).map(|unreached| {
            let choice =
                (spelling.choice)(&format!("{} == {unreached}", node.text()), "-1", node.text());
            Change::slip(node, 28, fitted_choice(choice))
        }));
    }
    if let Some(template) = spelling.to_number
        && is_value
        && context.anatomy.stores.iter().any(|it| it.value == node)
    {
        changes.push(Change::slip(node, 40, Spelling::fill(template, &[node.text()])));
    }
    let is_bound = parent.sides("< <=").is_some_and(|it| it[1] == node)
        && parent.parent().is_some_and(|it| it.is(Role::Loop));
    let is_start = node.is_field("value")
        && parent
            .ancestors()
            .nth(1)
            .is_some_and(|it| it.is(Role::Loop) && it.body().is_some_and(|it| !it.holds(node)));
    if (is_bound || is_start) && node.is(Role::Name) {
        changes.push(Change::slip(node, 44, "6"));
    }
    changes
}
