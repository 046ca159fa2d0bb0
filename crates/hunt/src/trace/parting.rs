//! Where a run first differs from the same program's run with one edit made. That says what the
//! line does wrong in the program's own values, and does not give the edit away.

use std::ops::Range;

use syntax::{Node, Role};

use super::{Act, SIZE, Sight, Trace, code, with_part};
use crate::changes::{callee, reads_input, recurses};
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
    let turn = |common| turn(&own_sights, &mended_sights, common, edit);
    let mut at_edit: Option<(usize, Event)> = None;
    for (index, (a, b)) in own_sights.iter().zip(&mended_sights).enumerate() {
        if a.watch.node != b.watch.node
            || at_edit.as_ref().is_some_and(|it| index > it.0 + LOOK_AHEAD)
        {
            return at_edit.map(|it| it.1).or_else(|| turn(index));
        }
        match difference(a, b) {
            // The two rounds may belong to different calls.
            Some(_) if a.watch.act == Act::Round && recurses(a.watch.node) => {
                return at_edit.map(|it| it.1);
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
    at_edit.map(|it| it.1).or_else(|| turn(end).filter(|_| has_ended))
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
        place < own.watch.operands || !value.is(Role::Name) || first.is_some_and(|it| !is_reset(it))
    };
    let (place, part, is, needs) = own.parts().find_map(|(place, part, is)| {
        let needs = mended.parts().find(|it| (it.0, it.1) == (place, part))?.2;
        let is_clear = is_shown(is) && is != Value::Nothing && is_shown(needs);
        (is != needs && is_clear && place < own.watch.values.len() && uses(place))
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
        _ => (with_part(&code(value), part), Vec::new()),
    };
    let (line, is_after, is_size) = (own.line(), own.watch.is_after, part == SIZE);
    Some(Event::Differs { line, is_after, name, is_size, with, is, needs })
}

/// The two runs go different ways after `common` sights.
fn turn(
    own: &[&Sight<'_, '_>],
    mended: &[&Sight<'_, '_>],
    common: usize,
    edit: &Range<usize>,
) -> Option<Event> {
    let is_edited = |node: Node<'_>| node.span().contains(&edit.start);
    // A loop may go over a list, or up to a limit, that is set elsewhere.
    let is_in_header = |each: Node<'_>| {
        let mut definitions =
            each.ancestors().last().into_iter().flat_map(Node::all).filter_map(Node::definition);
        let set =
            definitions.rfind(|it| is_edited(it[1]) && it[0].is(Role::Name) && !each.holds(it[0]));
        let mut header = each.all().filter(|it| !each.body().is_some_and(|body| body.holds(*it)));
        is_edited(each) && !each.body().is_some_and(is_edited)
            || set.is_some_and(|[name, _]| header.any(|it| it.text() == name.text()))
    };
    for (next, stops_early) in [(mended.get(common), true), (own.get(common), false)] {
        let Some(next) =
            next.filter(|it| it.watch.act == Act::Round && is_in_header(it.watch.node))
        else {
            continue;
        };
        let each = next.watch.node;
        let earlier = own[..common].iter().filter(|it| it.watch.act == Act::Round);
        let earlier = Vec::from_iter(earlier.filter(|it| it.watch.node == each && !next.is_first));
        let rounds = earlier.iter().rev().position(|it| it.is_first).map_or(0, |it| it + 1);
        let is_counter = |name: &Node<'_>| {
            each.holds(*name) && each.body().is_some_and(|it| it.mentions(name.text()))
        };
        let counter = next.watch.values.iter().position(is_counter);
        let counter = counter
            .map(|place| (code(next.watch.values[place]), next.value(place)))
            .filter(|it| it.1.number().is_some());
        // Under a recursion, those may be the rounds of several calls.
        if rounds > 6 && recurses(each) {
            return None;
        }
        let is_die = rounds == 5 + usize::from(!stops_early)
            && each.loops().next().or(each.function()).is_some();
        let is_reading = reads_input(each) && !is_die;
        return Some(Event::Rounds { line: each.line(), rounds, stops_early, counter, is_reading });
    }
    // The test may have called a helper, whose sights follow its own.
    let place = own[..common].iter().rposition(|it| it.watch.act == Act::Test);
    if let Some((last, called)) = place.and_then(|it| own[it..common].split_first())
        && let Some(helpers) =
            called.iter().map(|it| it.watch.node.function()).collect::<Option<Vec<_>>>()
    {
        let mut tests = last.watch.node.find(Role::If).filter_map(Node::condition);
        let calls = |test: Node<'_>, helper: &Node<'_>| {
            helper.function_name().is_some_and(|name| test.mentions(name))
        };
        let is_turned = |test: &Node<'_>| {
            let is_whole = last.watch.node.span() == *edit;
            helpers.iter().all(|it| calls(*test, it))
                && (is_whole || is_edited(*test) || helpers.iter().copied().any(is_edited))
        };
        if let Some(test) = tests.find(is_turned) {
            let (with, is_reading) =
                (last.values_and_parts_in(test), test.loops().next().is_some_and(reads_input));
            let led = |run: &[&Sight<'_, '_>]| held(test, run.get(common..)?);
            let holds = match (led(own), led(mended)) {
                (Some(own), Some(mended)) if own == mended => None,
                (own, mended) => own.or(mended.map(|it| !it)),
            };
            return Some(Event::Turns { line: test.line(), with, holds, is_reading });
        }
    }
    // A store that changes nothing is not logged, so it may have run in both.
    let [next, needed] =
        [own, mended].map(|it| it.get(common).filter(|it| it.watch.act != Act::Store));
    // A statement that the edit takes out keeps its watch, though the mended run does not come to it.
    let is_taken_out = |it: &Sight<'_, '_>| it.watch.node.span() == *edit;
    let (next, needs) = (next?, needed.filter(|it| !is_taken_out(it))?.line());
    let with = next.values_in(next.watch.node);
    (next.line() != needs).then(|| Event::Strays { line: next.line(), with, needs })
}

/// Whether a condition was true, if the sights that come `later` show that.
fn held(condition: Node<'_>, later: &[&Sight<'_, '_>]) -> Option<bool> {
    let next =
        later.iter().map(|it| it.watch.node).find(|it| it.function() == condition.function())?;
    let test = condition.ancestors().find(|it| it.is(Role::If))?;
    let (body, block) = (test.body()?, test.parent()?);
    // A call that returns goes on in its caller, which may be this very block.
    let is_past = body.leaves() && !recurses(block) && block.holds(next) && next.id() > test.id();
    let is_other_branch = test.holds(next) && next != test;
    if body.holds(next) { Some(true) } else { (is_past || is_other_branch).then_some(false) }
}
