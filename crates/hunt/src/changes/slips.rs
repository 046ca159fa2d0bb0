//! Small edits inside an expression: an operator, a number, a part of a condition.

use judge::text::pattern;
use syntax::{Node, Role, TokenKind};

use super::anatomy::is_negation;
use super::calls::reads_input;
use super::change::{Change, Context, fitted};
use super::step::{Code, Step};
use super::values::{off_by_one, values};
use crate::findings::{Kind, Remedy};
use crate::flaw::Flaw;

/// Each row has a cost, and pairs of a word or a sign and what may replace it.
const REPLACEMENTS: &[(i32, &str)] = &[
    (20, "< <=  <= <  > >=  >= >  .. ..=  ..= ..  break continue  continue break"),
    (24, "and or  or and  && ||  || &&  min max  max min  first second  second first"),
    (24, "True False  False True  true false  false true  keys values  values keys"),
    (24, "round floor  ceil floor  floor ceil"),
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
        let edits = [operators, idle_value, cut, conditions, off_by_one, values]
            .map(|make| make(context, node));
        edits.into_iter().flatten()
    }));
    changes.extend(numbers(context));
    changes.extend(rounded_up(context));
    // Each would cost a build, and a sanitizer tells of an array that is too small.
    if !context.has_found(Kind::Crash) {
        let sizes = Vec::from_iter(context.anatomy.root.all().filter(|it| it.is_field("size")));
        changes
            .retain(|it| !sizes.iter().any(|size| size.span().contains(&it.steps[0].span().start)));
    }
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
    for (before, token) in tokens.iter().zip(&tokens[1.min(tokens.len())..]) {
        let mut lines = context.source.text.lines().skip(token.line - 1);
        let line = lines.next().unwrap_or_default();
        let others = other_numbers(token.text).into_iter();
        let others = others.filter(|_| token.kind == TokenKind::Number && !line.contains(".tie("));
        let is_small_size = line.starts_with("#define")
            && token.text.parse().is_ok_and(|it: u32| (8..100).contains(&it));
        let larger = vec![Step::Replace(token.span.clone(), "1000".to_owned())];
        let larger = Change::new(Kind::Slip, token.line, 11, larger);
        changes
            .extend(is_small_size.then(|| larger.undoing(Flaw::TooSmall(token.text.to_owned()))));
        // Another index may only put a statement out of action.
        let more = if before.text == "[" { 4 } else { 0 };
        // Of two lines that are the same, the second is the copy that was not changed.
        let is_in_value = line.split_once('=').is_some_and(|it| it.1.contains(token.text));
        let value =
            |line: &'a str| line.split_once('=').filter(|_| is_in_value).map_or(line, |it| it.1);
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
        Role::Return if node.parts().is_empty() && node.loops().next().is_some() => node.operator(),
        Role::Truth
            if !node.parent().is_some_and(|it| it.is(Role::Loop) || it.is(Role::Parentheses)) =>
        {
            Some(node)
        }
        Role::Name if node.is_member() || node.is_field("function") => Some(node),
        _ => None,
    };
    // Texts can be joined, and not subtracted.
    let word = word.filter(|it| it.text() != "+" || !node.has(Role::Text));
    // A loop's own counter is seldom the slip.
    let Some(word) = word.filter(|_| !node.is_field("update increment")) else { return Vec::new() };
    let mut others = Vec::from_iter(replacements(word.text()));
    others.extend(node.is(Role::Return).then_some((22, "continue")));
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
        // Equal numbers need not be one object.
        "is" if !node.text().ends_with("None") => others.push((14, "==")),
        "is not" if !node.text().ends_with("None") => others.push((14, "!=")),
        "/" if context.layout.spelling.is_indented => others.push((20, "//")),
        _ => {}
    }
    let spelling = context.layout.spelling;
    let is_fraction = word.text() == "/"
        && !spelling.is_compiled
        && !spelling.is_indented
        && !node.parent().is_some_and(|it| it.is(Role::Arguments));
    let floored =
        is_fraction.then(|| Change::slip(node, 20, format!("Math.floor({})", node.text())));
    let flaw = matches!(word.text(), "break" | "return").then(|| Flaw::Breaks(word.text().into()));
    let slip = |(cost, new)| Change { flaw: flaw.clone(), ..Change::slip(word, cost, new) };
    others.into_iter().map(slip).chain(floored).collect()
}

/// A comparison or a changed copy that stands alone was meant to be stored.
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
    let uncopied = || {
        let reversed = pattern!(r"^(.*)(?:\[:\]|\.slice\(\)|\.copy\(\))\.reverse\(\)$");
        let in_place = match pattern!(r"^(\w+)\.concat\((\w+)\)$").captures(node.text()) {
            Some(lists) => format!("{}.push(...{})", &lists[1], &lists[2]),
            None => format!("{}.reverse()", &reversed.captures(node.text())?[1]),
        };
        let change = Change::slip(node, 12, in_place);
        node.parent()?.is(Role::Statement).then(|| change.undoing(Flaw::Idle))
    };
    Vec::from_iter(stored().or_else(uncopied))
}

/// A level of the search is cut down to its best few squares.
fn cut<'a>(_: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let end = pattern!(r"(?:\[(?:0?: *\w+|-\w+:)\]|\.slice\((?:0, *|-)\w+\))$").find(node.text());
    let is_level = node.is_field("right value")
        && node.statement().is_some_and(|it| it.loops().next().is_some_and(|it| !reads_input(it)));
    let whole = |end: regex_lite::Match<'_>| {
        let change = Change::slip(node, 27, &node.text()[..end.start()]);
        Change { remedy: Remedy::KeepsAll, ..change.undoing(Flaw::CutsShort) }
    };
    Vec::from_iter(end.filter(|_| is_level).map(whole))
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
    if is_tested && matches!(node.role(), Role::Name | Role::Index | Role::Member | Role::Call) {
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
