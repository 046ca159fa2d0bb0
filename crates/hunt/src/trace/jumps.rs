//! What a value of a run means, where it is one of the board's jumps held in a wrong way.

use snl_core::Jump;

use super::{Act, Counter, Sight, Trace, code};
use crate::changes::Change;
use crate::events::Event;
use crate::value::Value;

/// A jump that a change stores in another place: one that is stored backwards if any is, or else the
/// one whose place is the `parting`.
pub(crate) fn misplaced(
    trace: &Trace<'_, '_>,
    change: &Change<'_>,
    parting: Option<&Event>,
) -> Option<Event> {
    let (line, jumps) = (change.line, trace.board.jumps());
    let stores = trace.of(Act::Store).filter(|it| {
        it.line() == line
            && it.watch.values[..it.watch.operands - 1].iter().any(|key| change.touches(*key))
    });
    let stores = Vec::from_iter(stores);
    let number = |store: &Sight<'_, '_>, place| u32::try_from(store.value(place).number()?).ok();
    let backwards = stores.iter().find_map(|store| {
        let jump = Jump { from: number(store, 1)?, to: number(store, 0)? };
        jumps.contains(&jump).then(|| Event::Backwards { line, place: store.place(), jump })
    });
    let elsewhere = || {
        let Event::Differs { name: place, .. } = parting? else { return None };
        let store = stores.iter().find(|it| it.place() == *place)?;
        let end = number(store, store.watch.operands - 1)?;
        let is_from_zero = |it: &&Jump| it.to - 1 == end && Some(it.from) == number(store, 0);
        let jump = *jumps.iter().find(is_from_zero).or(jumps.iter().find(|it| it.to == end))?;
        Some(Event::Misplaced { line, place: place.clone(), jump })
    };
    // A line that stores counts may have a jump's numbers by chance.
    backwards.or_else(elsewhere).filter(|_| stores.len() <= jumps.len())
}

/// The value that `differs` is a jump's end, numbered from 1 in a run that numbers squares from 0.
pub(crate) fn unshifted(
    trace: &Trace<'_, '_>,
    counter: Option<&Counter>,
    differs: &Event,
) -> Option<Event> {
    let Event::Differs { is: Value::Number(is), needs, is_size: false, ref name, .. } = *differs
    else {
        return None;
    };
    let jump = *trace.board.jumps().iter().find(|it| i64::from(it.to) == is)?;
    let is_from_zero = match counter {
        Some(counter) => counter.reading.square.offset() == Some(1),
        None => name.ends_with(&format!("[{}]", jump.from - 1)),
    };
    // The end of a snake that goes down one square has the number that its head has from 0.
    (is_from_zero && jump.from != jump.to + 1 && needs == Value::Number(is - 1))
        .then_some(Event::Unshifted(jump))
}

/// A list or a loop that falls short, as the `parting` says, of one entry or round for each ladder,
/// for each snake or for both.
pub(crate) fn too_few(mended: &Trace<'_, '_>, parting: &Event) -> Option<Event> {
    let at = |line: usize| mended.sights.iter().filter(move |it| it.line() == line);
    let needed = match *parting {
        // A search's own lists may have that size by chance.
        Event::Differs { is_size: true, is, needs, line, .. } if at(line).count() == 1 => {
            needs.number().filter(|_| is.number() < needs.number())? as usize
        }
        Event::Rounds { stops_early: true, is_reading: false, rounds, line, .. } if rounds != 5 => {
            let rounds = Vec::from_iter(at(line).filter(|it| it.watch.act == Act::Round));
            rounds
                .split(|it| it.is_first)
                .map(|later| later.len() + 1)
                .max()
                .filter(|it| *it != 6)?
        }
        _ => return None,
    };
    let all = mended.board.jumps().len();
    let ladders = mended.board.jumps().iter().filter(|it| it.is_ladder()).count();
    let snakes = all - ladders;
    [ladders, snakes, all].contains(&needed).then_some(Event::TooFewJumps { ladders, snakes })
}

/// The first variable that is given a jump's end with a roll written after it, as text.
pub(crate) fn joined(trace: &Trace<'_, '_>) -> Option<Event> {
    let jumps = trace.board.jumps();
    trace.of(Act::Move).find_map(|sight| {
        let Value::Text(text) = sight.value(0) else { return None };
        let is_joined = (1..=6).contains(&(text % 10))
            && sight.watch.node.all().any(|it| it.sides("+").is_some())
            && jumps.iter().any(|it| i64::from(it.to) == text / 10);
        let name = code(sight.watch.values[0]);
        is_joined.then(|| Event::Joins { line: sight.line(), name, text })
    })
}
