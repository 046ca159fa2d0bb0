//! Where a run first differs from the same program's run with one edit made. That says what the
//! line does wrong in the program's own values, and does not give the edit away.

use std::ops::Range;

use syntax::{Node, Role};

use super::fork::Fork;
use super::{Act, SIZE, Sight, Trace, code, with_part};
use crate::changes::{callee, recurses};
use crate::events::Event;
use crate::value::Value;

/// How far past the edited statement's own difference a plainer one is looked for.
const LOOK_AHEAD: usize = 60;

/// `edits` are the places that the mended copy changes.
pub(crate) fn parting(
    own: &Trace<'_, '_>,
    mended: &Trace<'_, '_>,
    edits: &[Range<usize>],
) -> Option<Event> {
    let edit = edits.first()?;
    let (own_sights, mended_sights) = (in_step(own, edit), in_step(mended, edit));
    let fork = |common| Fork { trace: own, own: &own_sights, mended: &mended_sights, common, edit };
    let mut at_edit: Option<(usize, Event)> = None;
    for (index, (a, b)) in own_sights.iter().zip(&mended_sights).enumerate() {
        if a.watch.node != b.watch.node
            || at_edit.as_ref().is_some_and(|it| index > it.0 + LOOK_AHEAD)
        {
            return at_edit.map(|it| it.1).or_else(|| fork(index).event());
        }
        match difference(a, b) {
            // The two rounds may belong to different calls.
            Some(_) if a.watch.act == Act::Round && recurses(a.watch.node) => {
                return at_edit.map(|it| it.1).or_else(|| fork(index).at_loop_or_test());
            }
            Some(event @ Event::Differs { is: Value::Text(_), needs: Value::Number(_), .. }) => {
                return Some(event);
            }
            // The edited statement's watch has the old code, which may mean little in the mended run.
            Some(event)
                if a.watch.act == Act::Store
                    && edits.iter().any(|it| a.watch.node.span().contains(&it.start)) =>
            {
                at_edit = at_edit.or(Some((index, event)))
            }
            Some(event) => return Some(event),
            None => {}
        }
    }
    let has_ended = own_sights.len() != mended_sights.len()
        && own.is_whole()
        && mended.is_whole()
        && own.output.is_some();
    let end = own_sights.len().min(mended_sights.len());
    let breaks_off = mended_sights.get(own_sights.len()).is_some_and(|next| {
        let is_edited = next.watch.is_after && next.watch.node.span().contains(&edit.start);
        is_edited && next.watch.act == Act::Move && own.is_whole() && own.output.is_none()
    });
    let at_end =
        || fork(end).event().filter(|_| has_ended).or(breaks_off.then_some(Event::BreaksOff));
    at_edit.map(|it| it.1).or_else(at_end)
}

/// The sights that two runs have in the same order. The members of their sets are not, nor is what
/// a helper does if the edit may take its call out.
fn in_step<'t, 'w, 'a>(trace: &'t Trace<'w, 'a>, edit: &Range<usize>) -> Vec<&'t Sight<'w, 'a>> {
    let root = trace.sights.first().and_then(|it| it.watch.node.ancestors().last());
    let calls = root.iter().flat_map(|it| it.find(Role::Call));
    let calls = calls.filter(|it| edit.contains(&it.span().start) && it.span().end <= edit.end);
    let helpers = calls.filter_map(|it| callee(&it.call()?)).filter(|it| !recurses(*it));
    let helpers = Vec::from_iter(helpers);
    let is_in_step = |it: &&Sight<'_, '_>| {
        it.watch.act != Act::Gather && !helpers.iter().any(|own| own.holds(it.watch.node))
    };
    trace.sights[..trace.whole_up_to].iter().filter(is_in_step).collect()
}

fn difference(own: &Sight<'_, '_>, mended: &Sight<'_, '_>) -> Option<Event> {
    // What a variable holds before it is set differs from run to run.
    let is_shown = |value: Value| match value {
        Value::Number(number) => number.abs() < 1000,
        Value::Real(_) => !value.is_rounded() || value.number().is_none(),
        value => !matches!(value, Value::Object(_)),
    };
    // A body that sets a variable before it reads it has no use for the value that it comes with.
    let is_reset = |name: Node<'_>| {
        own.watch.node.body().is_some_and(|body| body.holds(name))
            && name
                .parent()
                .and_then(Node::definition)
                .is_some_and(|[place, value]| place == name && !value.mentions(name.text()))
    };
    let uses = |place: usize| {
        let value = own.watch.values[place];
        let first = own.watch.node.find(Role::Name).find(|it| it.text() == value.text());
        // An entry that a test weighs was set earlier, and that store says more.
        if own.watch.act == Act::Test && value.is(Role::Index) && value.is_field("left") {
            return false;
        }
        place < own.watch.operands || !value.is(Role::Name) || first.is_some_and(|it| !is_reset(it))
    };
    let (place, part, is, needs) = own.parts().find_map(|(place, part, is)| {
        let needs = mended.parts().find(|it| (it.0, it.1) == (place, part))?.2;
        let is_clear = is_shown(is) && is != Value::Nothing && is_shown(needs);
        // An edit may make a number of a flag, and keep its truth.
        let is_flag = [is, needs].iter().any(|it| matches!(it, Value::Truth(_)));
        let differs = if is_flag { is.number() != needs.number() } else { is != needs };
        (differs && is_clear && place < own.watch.values.len() && uses(place))
            .then_some((place, part, is, needs))
    })?;
    let value = own.watch.values[place];
    let (name, with) = match part {
        "" if own.watch.act == Act::Store && place + 1 == own.watch.operands => {
            (own.place(), Vec::new())
        }
        "" | SIZE => {
            let others = own.values_in(value).into_iter().filter(|it| it.0 != code(value));
            (code(value), others.collect())
        }
        _ if own.watch.act == Act::Store && place + 1 == own.watch.operands => {
            (with_part(&own.place(), part), own.values_in(own.watch.node))
        }
        _ => (with_part(&code(value), part), Vec::new()),
    };
    let (line, is_after, is_size) = (own.line(), own.watch.is_after, part == SIZE);
    Some(Event::Differs { line, is_after, name, is_size, with, is, needs })
}
