//! Edits for flags that are set too seldom, or too often.

use syntax::{Node, Role};

use super::calls::{least_kept, reads_input};
use super::change::{Change, Context};
use super::step::{Code, Step};
use crate::findings::Kind;
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let makers = [stuck_flag, unreset_flag, forgetful_flag, unraised_flag, copied_flag];
    let edits = context.anatomy.root.all().flat_map(|node| makers.map(|make| make(context, node)));
    edits.flatten().collect()
}

/// A flag that a loop tests and nothing changes, such as the direction of a row.
fn stuck_flag<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let Some([flag, _]) = node.definition().filter(|it| it[1].is(Role::Truth)) else {
        return Vec::new();
    };
    let uses = context.nodes(Role::Name).filter(|it| it.text() == flag.text() && *it != flag);
    let is_stuck = flag.is(Role::Name) && !uses.clone().any(Node::is_bound_here);
    let ends =
        uses.take(1).flat_map(Node::loops).filter_map(|each| each.body()?.statements().pop());
    let flip = Code::line(format!("{0} = {1}{0}", flag.text(), context.layout.spelling.not));
    let flipped =
        |last| Change::new(Kind::Slip, flag.line(), 20, vec![Step::After(last, flip.clone())]);
    ends.filter(|_| is_stuck).map(flipped).collect()
}

/// A variable that a loop tests and only sometimes sets, so that one round leaves it to the next.
fn unreset_flag<'a>(context: &Context<'_, 'a>, each: Node<'a>) -> Vec<Change<'a>> {
    let Some(body) = each.body().filter(|_| each.is(Role::Loop) && !reads_input(each)) else {
        return Vec::new();
    };
    let settings = Vec::from_iter(body.all().filter_map(Node::definition));
    let reset = |[flag, first]: [Node<'a>; 2]| {
        let own = Vec::from_iter(settings.iter().filter(|it| it[0].text() == flag.text()));
        let is_sometimes = |it: &&[Node<'_>; 2]| {
            it[0].statement().is_some_and(|it| it.parent() != Some(body))
                && !it[1].mentions(flag.text())
        };
        let is_tested = each.all().filter_map(Node::condition).any(|it| it.mentions(flag.text()));
        // A count is meant to last from round to round.
        let mut steps = body.all().filter(|it| it.is(Role::Update) || it.sides("+= -=").is_some());
        let is_flag = is_tested && !steps.any(|it| it.parts()[0].text() == flag.text());
        let set = own.first().filter(|_| is_flag && own.iter().all(is_sometimes))?[1].text();
        // A flag that keeps its loop going starts with the value that the rounds give it.
        let pairs = [context.layout.spelling.truth, ["false", "true"], ["0", "1"]];
        let mut others = pairs.into_iter().filter(|it| it.contains(&set)).flatten();
        let value = if set == first.text() { others.find(|it| *it != set)? } else { first.text() };
        let line = Code::line(format!("{} = {value}", flag.text()));
        let steps = vec![Step::Before(*body.statements().first()?, line)];
        let flaw = Flaw::NeverReset(code(flag), each.line());
        Some(Change::new(Kind::Slip, flag.line(), 25, steps).undoing(flaw))
    };
    let above = each.earlier().into_iter().filter(|it| !it.has(Role::Block));
    let firsts = above.flat_map(Node::all).filter_map(Node::definition);
    firsts.filter(|it| it[0].is(Role::Name) && !it[1].has(Role::Call)).filter_map(reset).collect()
}

/// A flag that each round sets anew, and so remembers only the last.
fn forgetful_flag<'a>(context: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let is_lowered = |flag: Node<'_>| {
        let mut definitions = context.anatomy.root.all().filter_map(Node::definition);
        let mut tests = context.nodes(Role::Loop).filter_map(Node::condition);
        let is_tested = tests.any(|it| it.inner().text() == flag.text());
        definitions.any(|[name, value]| {
            name.text() == flag.text()
                && (value.is(Role::Truth) || is_tested && value.text() == "0")
        })
    };
    let sides = node.sides("=").filter(|[flag, value]| {
        node.loops().next().or(node.function()).is_some()
            && value.has(Role::Name)
            && is_lowered(*flag)
    });
    let kept = |([flag, value], sign): ([Node<'a>; 2], _)| {
        let mut change = Change::slip(sign, 24, "|=").undoing(Flaw::KeepsLast(code(flag)));
        // The test below it needs this round's value alone.
        let test = node.statement().and_then(Node::next).and_then(Node::condition);
        let test = test.filter(|it| it.text() == flag.text());
        change.steps.extend(test.map(|it| Step::Replace(it.span(), value.text().to_owned())));
        // Once it is kept, a flag that keeps its loop going must be lowered for each round.
        let is_own =
            |it: &Node<'_>| it.condition().is_some_and(|it| it.inner().text() == flag.text());
        let body = node.loops().skip(1).find(is_own).and_then(Node::body);
        let is_set_once = |it: &Node<'_>| {
            it.all().filter_map(Node::definition).filter(|it| it[0].text() == flag.text()).count()
                == 1
        };
        let first = body.filter(is_set_once).and_then(|it| it.statements().first().copied());
        let lowered = Code::line(format!("{} = {}", flag.text(), context.layout.spelling.truth[0]));
        change.steps.extend(first.map(|it| Step::Before(it, lowered)));
        change
    };
    Vec::from_iter(sides.zip(node.operator()).map(kept))
}

/// A `min` lowers a count in a loop that ends when nothing changes, and does not say so.
fn unraised_flag<'a>(context: &Context<'_, 'a>, statement: Node<'a>) -> Vec<Change<'a>> {
    let raised = || {
        context.anatomy.stores.iter().find(|it| it.statement == statement)?;
        let (place, counts) = least_kept(statement)?;
        let (place, &[count]) = (place.text(), &counts[..]) else { return None };
        let each = statement.loops().take_while(|it| !reads_input(*it)).last()?;
        let may_end =
            |it: &Node<'_>| it.is(Role::Loop) || it.has(Role::Jump) || it.has(Role::Return);
        let is_tested = |flag: Node<'_>| {
            each.all()
                .filter(may_end)
                .filter_map(Node::condition)
                .any(|it| it.mentions(flag.text()))
        };
        let [flag, value] = each.all().filter_map(|it| it.sides("=")).find(|[flag, value]| {
            let is_fixed = value.is(Role::Truth) || value.is(Role::Number);
            flag.is(Role::Name) && is_fixed && flag.loops().next() != Some(each) && is_tested(*flag)
        })?;
        let raise = Code::line(format!("{} = {}", flag.text(), value.text()));
        let raise = Code { condition: Some(format!("{} < {place}", count.text())), ..raise };
        let change =
            Change::new(Kind::Slip, statement.line(), 26, vec![Step::Before(statement, raise)]);
        Some(change.undoing(Flaw::Unflagged(code(flag), flag.line())))
    };
    Vec::from_iter(raised())
}

/// One flag of a table is copied over another, which may have been raised.
fn copied_flag<'a>(_: &Context<'_, 'a>, node: Node<'a>) -> Vec<Change<'a>> {
    let kept = || {
        let [flag, value] = node.sides("=").filter(|_| node.loops().next().is_some())?;
        // A bit of a `bitset` has no `|=`.
        let change = Change::slip(value, 24, format!("{} | {}", flag.text(), value.text()));
        (flag.indexing()?.0.text() == value.indexing()?.0.text())
            .then(|| change.undoing(Flaw::Erases(code(flag))))
    };
    Vec::from_iter(kept())
}
