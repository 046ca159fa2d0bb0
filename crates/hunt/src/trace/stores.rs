//! Counts that a later store raises, or that more sweeps lower.

use std::collections::HashMap;
use std::ptr;

use snl_core::counts::UNREACHED;
use snl_core::distances;
use syntax::{Node, Role};

use super::habits::Story;
use super::{Act, Counter, Sight, Trace, Watch};
use crate::changes::{adds_one, keeps_least};
use crate::events::Event;
use crate::value::Value;

/// Each store that changes what a watched store had set, with the old value and the new.
fn replacements<'t, 'w, 'a>(
    trace: &'t Trace<'w, 'a>,
) -> impl Iterator<Item = (&'t Sight<'w, 'a>, Option<i64>, i64)> {
    let mut table = HashMap::new();
    trace.of(Act::Store).filter_map(move |sight| {
        let new = sight.value(sight.watch.operands - 1).number()?;
        let is_field = sight.watch.target.starts_with('.');
        let object = [0, sight.watch.operands].map(|it| sight.value(it));
        let place = match object.into_iter().find(|it| matches!(it, Value::Object(_))) {
            Some(object) if is_field => (sight.watch.target.clone(), object),
            // A variable may stand for another object each time.
            None if is_field && sight.value(0).number().is_none() => return None,
            _ => (sight.place(), Value::Nothing),
        };
        Some((sight, table.insert(place, new), new))
    })
}

/// One of these stores raises a count: if possible a right one, and of those the one that matters.
pub(crate) fn raise(
    trace: &Trace<'_, '_>,
    counter: Option<&Counter>,
    is_wanted: impl Fn(Node<'_>) -> bool,
) -> Option<Story> {
    let (truth, entries) =
        (distances(&trace.board), counter.map(|it| it.entries(trace)).unwrap_or_default());
    let spoiled = |&(sight, old, new): &(&Sight<'_, '_>, i64, i64)| {
        let entry = entries.iter().find(|it| ptr::eq(it.1, sight) && it.0.count == new);
        entry.map(|it| it.0.square).filter(|it| truth[*it as usize].map(i64::from) == Some(old))
    };
    let deciding = counter.and_then(|it| it.audit_of(trace).0.fault).map(|it| it.square);
    let raises = replacements(trace).filter(|it| is_wanted(it.0.watch.node));
    let raises = raises.filter_map(|(sight, old, new)| {
        Some((sight, old.filter(|&old| 0 < old && old < new.min(UNREACHED))?, new))
    });
    let raises = Vec::from_iter(raises.take(200).filter(|it| !keeps_least(it.0.watch.node)));
    let right = raises.iter().filter(|it| spoiled(it).is_some());
    let right = right.min_by_key(|it| spoiled(it) != deciding);
    let &(sight, old, _) = right.or(raises.first())?;
    let new = sight.value(sight.watch.operands - 1);
    Some((
        sight.line(),
        Event::Raises { place: sight.place(), old, new, was_right: right.is_some() },
    ))
}

/// The same, for the stores into any table or field that some store adds one for.
pub(crate) fn raised_count(trace: &Trace<'_, '_>, counter: Option<&Counter>) -> Option<Story> {
    let stores =
        HashMap::<_, _>::from_iter(trace.of(Act::Store).map(|it| (it.watch.node.id(), it.watch)));
    let counting = stores
        .values()
        .filter(|it| it.node.all().filter_map(Node::definition).any(|it| adds_one(it[1])));
    let targets = Vec::from_iter(counting.map(|it| &it.target));
    // A new object may take the place in memory of one that is gone.
    let lasts = |store: &Watch<'_>| {
        let place = store.values[store.operands - 1];
        !place.is(Role::Member) || !place.parts()[0].is(Role::Name)
    };
    raise(trace, counter, |it| {
        targets.contains(&&stores[&it.id()].target) && lasts(stores[&it.id()])
    })
}

/// A count that ends lower in a run with more sweeps than in the program's own: that of the square
/// which is `wrong` if it does, or else the first.
pub(crate) fn fall(
    own: &Trace<'_, '_>,
    swept: &Trace<'_, '_>,
    wrong: Option<(&Counter, u32)>,
) -> Option<Event> {
    // A sweep may raise a count and lower it again, so only what stands at the end is compared.
    let [before, after] = [own, swept]
        .map(|run| HashMap::<_, _>::from_iter(replacements(run).map(|it| (it.0.place(), it.2))));
    let entries = wrong.map(|it| it.0.entries(swept)).unwrap_or_default();
    let falls = replacements(swept).filter_map(|(sight, _, new)| {
        let place = sight.place();
        let old = before.get(&place).copied().filter(|&it| it < UNREACHED);
        (after[&place] == new && new < old.unwrap_or(UNREACHED)).then(|| {
            let square = entries.iter().find(|it| ptr::eq(it.1, sight)).map(|it| it.0.square);
            let is_other = wrong.is_some_and(|it| Some(it.1) != square);
            let square = square.filter(|it| sight.value(0).number() != Some((*it).into()));
            (is_other, Event::Falls { place, square, old, new })
        })
    });
    falls.min_by_key(|it| it.0).map(|it| it.1)
}
