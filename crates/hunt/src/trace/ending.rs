//! How a run ended: what the variables held where it broke off, or the line that gave its answer.

use snl_core::counts::UNREACHED;
use snl_core::fewest_rolls;
use syntax::{Node, Role};

use super::habits::Story;
use super::watches::own_code;
use super::{Act, Audited, Sight, Trace, Watch};
use crate::changes::{is_simple, prints, reads_input, recurses};
use crate::events::Event;
use crate::value::Values;

/// The numbers that a line was about to use, if it is the one at which a run broke off.
pub(crate) fn last_values(trace: &Trace<'_, '_>, line: usize) -> Option<Values> {
    let last = trace.sights.last().filter(|_| trace.output.is_none() && trace.is_whole())?;
    let Watch { anchor, is_after, .. } = *last.watch;
    let from = if is_after { anchor.span().end } else { anchor.span().start };
    let mut below = anchor.parent()?.all().filter(|it| it.span().start >= from);
    let statement = below.clone().find(|it| it.is_statement() && it.line() == line)?;
    let mut values = last.values_in(own_code(statement)?);
    // What it only assigns may have no value yet.
    if let Some([place, value]) = statement.parts().first().and_then(|it| it.definition()) {
        let places = if place.is(Role::Binder) { place.parts() } else { vec![place] };
        values.retain(|it| places.iter().all(|own| own.text() != it.0) || value.mentions(&it.0));
    }
    // What is set on the way there is out of date.
    while let Some(node) = below.next().filter(|it| *it != statement) {
        let is_set = node.is_bound_here() || node.parent().is_some_and(|it| it.is(Role::Update));
        values.retain(|it| !(is_set && it.0.contains(node.text())));
    }
    (!values.is_empty()).then_some(values)
}

/// Whether the run had got past the loops around a statement when it broke off.
pub(crate) fn is_left_behind(trace: &Trace<'_, '_>, statement: Node<'_>) -> bool {
    let last = trace.sights.last().map(|it| it.watch.node);
    statement.loops().last().zip(last).is_some_and(|(each, last)| {
        last.function() == each.function()
            && last.span().start >= each.span().end
            && !each.function().is_some_and(recurses)
    })
}

/// The line that has just given a variable the value that it has at the end of a run.
pub(crate) fn last_set(trace: &Trace<'_, '_>, name: &str) -> Option<usize> {
    let mut round = trace.sights.iter().rev().take_while(|it| it.watch.act != Act::Round);
    let last = trace.sights.last()?;
    let is_own = |it: &&Sight<'_, '_>| {
        it.watch.node.function() == last.watch.node.function() && it.named(name) == last.named(name)
    };
    round.find(|it| it.watch.sets(name)).filter(is_own).map(Sight::line)
}

/// The statement that first hands the answer on, after the sight at `row`.
pub(super) fn answering<'a>(trace: &Trace<'_, 'a>, row: usize) -> Option<Node<'a>> {
    let hands_on = |sight: &&Sight<'_, '_>| {
        let Watch { act, node, operands, .. } = *sight.watch;
        (act == Act::Call && prints(node)
            || act == Act::Return && !node.function().is_some_and(recurses))
            && operands
                .checked_sub(1)
                .and_then(|last| sight.value(last).number())
                .is_some_and(|it| Some(it) == trace.answer())
    };
    // A helper may return that number by chance, but the last lines to run do not.
    let last = trace.sights[row..].iter().rev().filter(|it| it.watch.act != Act::Move).take(3);
    last.filter(hands_on).last().map(|it| it.watch.node)
}

/// The same, or the statement above it that has worked that number out for it.
pub(super) fn answer_source<'a>(trace: &Trace<'_, 'a>, row: usize) -> Option<Node<'a>> {
    let exit = answering(trace, row)?;
    let last = trace.sights[row..].iter().rfind(|it| it.watch.act == Act::Move);
    let source = last.filter(|it| {
        let Watch { node, target, .. } = it.watch;
        node.next() == Some(exit) && exit.mentions(target) && it.value(0).number() == trace.answer()
    });
    Some(source.map_or(exit, |it| it.watch.node))
}

/// The line of the test that lets the answer out while the search is still going, and its values.
pub(super) fn ending_test(trace: &Trace<'_, '_>, row: usize) -> Option<(usize, Values)> {
    let exit = answering(trace, row).filter(|_| trace.is_whole())?;
    // The search may leave the answer in a variable, and break off.
    let breaks_off = |it: &&Sight<'_, '_>| {
        let is_answer = exit.mentions(&it.watch.target) && it.value(0).number() == trace.answer();
        is_answer && it.watch.node.next().is_some_and(|it| it.text().starts_with("break"))
    };
    let exit = trace.of(Act::Move).filter(breaks_off).last().map_or(exit, |it| it.watch.node);
    let search = exit.loops().next().filter(|it| !reads_input(*it))?;
    let test = exit.ancestors().find(|it| it.is(Role::If) && search.holds(*it))?;
    let last = trace.of(Act::Test).filter(|it| it.watch.node.holds(test)).last();
    let values =
        last.zip(test.condition()).map(|(it, condition)| it.values_and_parts_in(condition));
    Some((test.line(), values.unwrap_or_default()))
}

/// The one line that prints, if a search must come to it, and does not where there is no route.
pub(crate) fn silence_without_route(trace: &Trace<'_, '_>) -> Option<Story> {
    trace.output.as_ref().filter(|it| it.trim_ascii().is_empty())?;
    let root = trace.sights.last()?.watch.node.ancestors().last()?;
    let printing = root.find(Role::Statement).filter(|it| is_simple(*it) && prints(*it));
    let [only] = Vec::from_iter(printing)[..] else { return None };
    let test = only.ancestors().find(|it| it.is(Role::If));
    let was_made = trace.of(Act::Test).any(|it| Some(it.watch.node) == test);
    (was_made && fewest_rolls(&trace.board).is_none())
        .then(|| (only.line(), Event::Answers { given: String::new(), right: -1 }))
}

/// The line that hands on a number where there is no route, though the search has found none either.
pub(crate) fn answer_without_route(
    trace: &Trace<'_, '_>,
    audited: Option<&Audited>,
) -> Option<Story> {
    let given = trace.answer().filter(|it| *it != -1 && fewest_rolls(&trace.board).is_none())?;
    let is_never_reached = |it: &Audited| {
        let end = it.counts.direction.order(1, trace.board.rules().squares()).1;
        it.miscount.is_none()
            && !it.counts.counts.is_empty()
            && !it.counts.counts.contains_key(&end)
    };
    let line = answering(trace, 0)
        .filter(|_| given >= UNREACHED || audited.is_some_and(is_never_reached))?
        .line();
    Some((line, Event::Answers { given: given.to_string(), right: -1 }))
}
