//! What the variables held where a run broke off.

use syntax::Role;

use super::watches::own_code;
use super::{Act, Sight, Trace, Watch};
use crate::events::Values;

/// The numbers that a line was about to use, if it is the one at which a run broke off.
pub(crate) fn last_values(trace: &Trace<'_, '_>, line: usize) -> Option<Values> {
    let last = trace.sights.last().filter(|_| trace.output.is_none() && trace.is_whole())?;
    let Watch { anchor, is_after, .. } = *last.watch;
    let from = if is_after { anchor.span().end } else { anchor.span().start };
    let mut below = anchor.parent()?.all().filter(|it| it.span().start >= from);
    let statement = below.clone().find(|it| it.is_statement() && it.line() == line)?;
    let mut values = last.values_in(own_code(statement)?);
    // What is set on the way there is out of date.
    while let Some(node) = below.next().filter(|it| *it != statement) {
        let is_set = node.is_bound_here() || node.parent().is_some_and(|it| it.is(Role::Update));
        values.retain(|it| !(is_set && it.0.contains(node.text())));
    }
    (!values.is_empty()).then_some(values)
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
