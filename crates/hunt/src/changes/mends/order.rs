//! Makes a stack or a heap give the squares that are fewest rolls away first.

use std::cmp::Reverse;

use judge::text::pattern;
use syntax::{Node, Role};

use super::tables::free_moves;
use crate::changes::anatomy::{PUSHES, Store};
use crate::changes::change::{Change, Context};
use crate::changes::step::Step;
use crate::findings::{Kind, Remedy};
use crate::flaw::Flaw;
use crate::trace::code;

pub(super) fn all<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let orders = context.layout.spelling.queue_orders.iter();
    let queues = orders.filter_map(|names| renamed(context, names));
    let others = [least_first, without_estimate, free_moves_first].map(|make| make(context));
    queues.chain(others.into_iter().flatten()).collect()
}

/// The end of a jump that costs no roll goes to the front of the queue.
fn free_moves_first<'a>(context: &Context<'_, 'a>) -> Option<Change<'a>> {
    let fronted = |store: Store<'a>| {
        let mut pushes = context.anatomy.pushes.iter();
        let push = pushes.find(|it| it.statement.parent() == store.statement.parent())?;
        let name = push.statement.parts().first()?.call()?.name;
        let mut pairs = context.layout.spelling.queue_orders.iter().copied().flatten();
        let (front, _) = pairs.find(|(front, back)| {
            *back == name.text() && pattern!(r"(?:left|_front|First|unshift)$").is_match(front)
        })?;
        Some((name, Step::Replace(name.span(), (*front).to_owned())))
    };
    let (names, steps): (Vec<_>, Vec<_>) =
        free_moves(context).into_iter().filter_map(fronted).unzip();
    let change = Change::new(Kind::WrongOrder, names.first()?.line(), 20, steps);
    Some(Change { remedy: Remedy::PutsInFront, ..change.undoing(Flaw::WaitsBehind) })
}

/// A sixth of a distance, by which a search ranks its routes or drops them.
fn without_estimate<'a>(context: &Context<'_, 'a>) -> Option<Change<'a>> {
    let is_sixth = |it: &Node<'_>| {
        it.sides("/ //").is_some_and(|[distance, die]| {
            matches!(die.text(), "6" | "6.0") && distance.text().contains('-')
        })
    };
    let estimates = Vec::from_iter(context.nodes(Role::Binary).filter(is_sixth));
    let steps = estimates.iter().map(|it| Step::Replace(it.span(), "0".to_owned())).collect();
    Some(Change::new(Kind::Slip, estimates.last()?.line(), 4, steps).undoing(Flaw::Overestimates))
}

/// C++'s heap gives its largest entry first, unless it is told how to compare them.
fn least_first<'a>(context: &Context<'_, 'a>) -> Option<Change<'a>> {
    let name = context.anatomy.root.all().find(|it| it.text() == "priority_queue")?;
    let [entry] = name.parent()?.field("arguments")?.parts()[..] else { return None };
    let is_negated = context.anatomy.pushes.iter().any(|it| it.parts[0].text().starts_with('-'));
    let prefix = if context.source.text.contains("namespace std") { "" } else { "std::" };
    let all = format!("{0}, {prefix}vector<{0}>, {prefix}greater<{0}>", entry.text());
    let change =
        Change::new(Kind::WrongOrder, name.line(), 5, vec![Step::Replace(entry.span(), all)]);
    let change = Change { remedy: Remedy::TakesTheLeast, ..change.undoing(Flaw::LargestFirst) };
    (!is_negated && comparison(context).is_none()).then_some(change)
}

fn renamed<'a>(context: &Context<'_, 'a>, names: &[(&str, &str)]) -> Option<Change<'a>> {
    let is_queue = |queue: Node<'_>| {
        let calls =
            context.nodes(Role::Call).filter_map(Node::call).filter(|it| it.is_named(PUSHES));
        let mut queues = calls.filter_map(|it| Some(it.receiver?.text()));
        queues.any(|it| it == queue.text())
            || context.anatomy.pushes.iter().any(|it| it.target == queue.text())
    };
    let (mut steps, mut lines, mut has_new_type) = (Vec::new(), Vec::new(), false);
    let mut declared_at = None;
    for leaf in
        context.anatomy.root.all().filter(|it| it.all().nth(1).is_none() && !it.is(Role::Comment))
    {
        let Some(&(old, new)) = names.iter().find(|(old, _)| *old == leaf.text()) else { continue };
        let call = leaf
            .ancestors()
            .take(2)
            .find_map(|it| Some((it, it.call().filter(|it| it.name == leaf)?)));
        match call {
            // Python's heaps are functions of a list.
            Some((node, call)) if old.starts_with("heap") => {
                let (queue, entry) = call.arguments.split_first()?;
                let entry = entry.first().map(|it| format!("({})", it.text())).unwrap_or_default();
                steps.push(Step::Replace(node.span(), format!("{}.{new}{entry}", queue.text())));
                has_new_type = true;
                // The first part of an entry says where it goes.
                declared_at = declared_at.or(node
                    .loops()
                    .next()
                    .filter(|_| old == "heappush")
                    .map(|_| node.line()));
            }
            Some((node, call)) if call.receiver.is_some_and(is_queue) => {
                let end = if new.ends_with(')') { node.span().end } else { leaf.span().end };
                steps.push(Step::Replace(leaf.span().start..end, new.to_owned()));
                lines.push((Reverse(leaf.loops().count()), leaf.line()));
            }
            _ if leaf.is(Role::Name) && old.starts_with(char::is_lowercase) => {}
            _ => {
                steps.push(Step::Replace(leaf.span(), new.to_owned()));
                steps.extend(without_comparison(leaf));
                let is_import = leaf.ancestors().any(|it| it.is(Role::Import));
                declared_at = declared_at.or((!is_import).then(|| leaf.line()));
                let comparison = constructor_arguments(leaf).and_then(|it| it.parts().pop());
                declared_at = comparison.map(Node::line).or(declared_at);
                has_new_type = true;
            }
        }
    }
    // A stack's methods cannot be renamed unless its type is too.
    let needs_new_type = pattern!(r"^(?:[A-Z]|stack$|priority)").is_match(names[0].0);
    let is_heap = names[0].0.contains("riority") || names[0].0.contains("heap");
    // The push of the start is no part of the fault.
    let line = if has_new_type {
        let compared_at = comparison(context).filter(|_| is_heap);
        compared_at.or(declared_at).or(context.anatomy.taking().map(|it| it.0.line()))?
    } else {
        lines.iter().min()?.1
    };
    let old = names
        .iter()
        .map(|it| it.0)
        .find(|it| context.anatomy.root.all().any(|own| own.text() == *it));
    let key = || {
        let mut pushes = context.anatomy.pushes.iter().filter(|it| it.parts.len() > 1);
        let push =
            pushes.find(|it| it.statement.line() == line && it.statement.mentions("heappush"))?;
        Some(Flaw::OrderedBy(code(push.parts[0])))
    };
    let flaw = if is_heap { key() } else { old.map(|it| Flaw::NewestFirst(it.to_owned())) };
    let change = Change { flaw, ..Change::new(Kind::WrongOrder, line, 6, steps) };
    (has_new_type || !needs_new_type).then_some(change)
}

/// The line that says which of two entries comes first, in the only function that does.
fn comparison(context: &Context<'_, '_>) -> Option<usize> {
    let header = pattern!(r"^[^{:]*\b(?:compare(?:To)?\s*\(|operator\s*[<>(]|__lt__)");
    let functions = context.nodes(Role::Function).filter(|it| header.is_match(it.text()));
    let [function] = Vec::from_iter(functions)[..] else { return None };
    let breaks_tie = |it: &Node<'_>| {
        it.ancestors().any(|it| it.condition().is_some_and(|it| it.sides("==").is_some()))
    };
    function.find(Role::Return).find(|it| !breaks_tie(it)).map(Node::line)
}

/// A plain queue takes no comparison, in its type or in its constructor.
fn without_comparison<'a>(name: Node<'a>) -> Option<Step<'a>> {
    let in_type = name.parent()?.field("arguments").filter(|it| it.text().starts_with('<'));
    if let Some(&[first, .., last]) = in_type.map(Node::parts).as_deref() {
        return Some(Step::Replace(first.span().end..last.span().end, String::new()));
    }
    Some(Step::Replace(constructor_arguments(name)?.span(), "()".to_owned()))
}

fn constructor_arguments(name: Node<'_>) -> Option<Node<'_>> {
    name.ancestors().take(2).find(|it| it.is(Role::New))?.field("arguments")
}
