//! Says what happens at each line, from a watched run in which only that line is left as it was.

use std::collections::HashMap;

use anyhow::Result;
use judge::syntax::Node;
use judge::text::clipped;
use snl_core::{Board, distances};

use super::counts::first_wrong_count;
use crate::changes::{Change, Idea, Push, Store};
use crate::findings::{Event, Fact, Finding, Kind, Remedy};
use crate::lab::{Input, Lab, Sight};

/// A line, and what was seen there.
type Story = (usize, Event);

/// A finding for each change. `None` if the fault that one stands for is not seen to happen.
pub(super) fn tell(
    lab: &Lab<'_>,
    chosen: &[usize],
    checks: &[Input],
    is_whole: bool,
) -> Result<Option<Vec<Finding>>> {
    let Some(source) = lab.probe.source() else { return Ok(None) };
    let boards = checks[1..].iter().filter(|it| it.boards.len() == 1).count();
    let mut findings = Vec::new();
    for &index in chosen {
        let change = &lab.changes.list[index];
        let Some(remedy) = remedy(change) else { continue };
        let others = Vec::from_iter(chosen.iter().copied().filter(|&it| it != index));
        let input = lab.first_failure(&others, checks)?.unwrap_or(&checks[0]);
        let (line, mut facts) = match seen(lab, change, &others, chosen, input)? {
            Some((line, event)) => (
                line,
                vec![Fact::Seen { is_on_shown_board: input.boards == checks[0].boards, event }],
            ),
            None if change.is_plain() => (change.line, Vec::new()),
            None => return Ok(None),
        };
        facts.push(Fact::Mended {
            remedy,
            others: others.len(),
            passes: is_whole.then_some(boards),
        });
        let finding = Finding { kind: change.kind, place: None, facts, is_explained: false };
        findings.push(finding.at_fault(source, line));
    }
    findings.sort_by_key(|finding| finding.line());
    Ok(Some(findings))
}

/// What the experiment did. `None` for a fault that has a finding with its line already.
fn remedy(change: &Change<'_>) -> Option<Remedy> {
    Some(match (&change.idea, change.kind) {
        (Idea::Retests(_, Some(_)), _) => Remedy::LetsSmallerThrough,
        (Idea::Retests(..), _) => Remedy::RemembersOwn,
        (Idea::Raises(stores), _) if change.steps.len() > stores.len() => {
            Remedy::KeepsAndDoesNotQueue
        }
        (_, Kind::Crash | Kind::ReadsFile | Kind::CompilerWarning) => return None,
        _ => Remedy::OfKind,
    })
}

fn seen(
    lab: &Lab<'_>,
    change: &Change<'_>,
    others: &[usize],
    all: &[usize],
    input: &Input,
) -> Result<Option<Story>> {
    let ([board], false) = (&input.boards[..], change.kind == Kind::ExtraOutput) else {
        return Ok(None);
    };
    // These two are seen in what the experiment does differently.
    let is_in_experiment = matches!(change.idea, Idea::Sweeps | Idea::Retests(..));
    // A test that lets more through would itself cause repeats and overwrites.
    let is_innocent =
        |it: &usize| change.is_plain() || !matches!(lab.changes.list[*it].idea, Idea::Retests(..));
    let others = Vec::from_iter(others.iter().copied().filter(is_innocent));
    let (sights, is_whole) = lab.watch(if is_in_experiment { all } else { &others }, input)?;
    let stores = lab.changes.anatomy.iter().flat_map(|anatomy| &anatomy.stores);
    Ok(match &change.idea {
        Idea::Repeats(pushes, key) => repeats(pushes, key, &sights, is_whole),
        Idea::Raises(stores) => raise(stores, &sights, board),
        Idea::Sweeps => fall(stores.collect(), &sights).map(|words| (change.line, words)),
        &Idea::Rests { statement, place, value, offset } => {
            let values =
                sights.iter().filter(|it| it.site == statement.id()).map(|it| it.values[place]);
            rest(value, values, offset, board).map(|words| (change.line, words))
        }
        Idea::Retests(lookups, count) => sights.iter().find_map(|sight| {
            let lookup = lookups.iter().find(|it| it.test.id() == sight.site)?;
            let (test, [key, rolls, _]) = (code(lookup.test), sight.values);
            let (key, count) = ((code(lookup.key), key), count.map(|count| (code(count), rolls)));
            Some((lookup.test.line(), Event::TurnsAway { test, key, count }))
        }),
        Idea::Edit | Idea::Mend => {
            let (mended, is_all_seen) = lab.watch(all, input)?;
            let words = first_wrong_count(lab.changes, board, &sights, &mended)
                .filter(|_| is_whole && is_all_seen);
            words.map(|words| (change.line, words))
        }
    })
}

fn code(node: Node<'_>) -> String {
    let words = Vec::from_iter(node.text().split_whitespace()).join(" ");
    clipped(words.as_bytes(), 40)
}

fn repeats(pushes: &[Push<'_>], key: &[usize], sights: &[Sight], is_whole: bool) -> Option<Story> {
    let mut times = HashMap::<_, usize>::new();
    for sight in sights {
        let Some(place) = pushes.iter().position(|push| push.statement.id() == sight.site) else {
            continue;
        };
        *times
            .entry((place, Vec::from_iter(key.iter().map(|&it| sight.values[it]))))
            .or_default() += 1;
    }
    let ((place, values), times) =
        times.into_iter().max_by_key(|(key, times)| (*times, std::cmp::Reverse(key.clone())))?;
    let push = &pushes[place];
    let values = key.iter().map(|&it| code(push.parts[it])).zip(values).collect();
    let event = Event::Repeats { is_recursion: push.is_recursion, values, times, is_whole };
    (times > 1).then(|| (push.statement.line(), event))
}

fn place(store: &Store<'_>, [a, b, _]: [i64; 3]) -> String {
    let indices = [a, b].into_iter().take(store.indices.len()).map(|index| format!("[{index}]"));
    format!("{}{}", clipped(store.table.as_bytes(), 30), String::from_iter(indices))
}

/// A store that changes a value which a watched store had set.
struct Replacement<'s, 'a> {
    /// Its place among the sights.
    at: usize,
    store: &'s Store<'a>,
    values: [i64; 3],
    old: i64,
}

fn replacements<'s, 'a>(stores: &[&'s Store<'a>], sights: &[Sight]) -> Vec<Replacement<'s, 'a>> {
    let mut table = HashMap::new();
    let changed = sights.iter().enumerate().filter_map(|(at, sight)| {
        let store = *stores.iter().find(|it| it.statement.id() == sight.site)?;
        let [a, b, value] = sight.values;
        let old = table.insert((store.table, a, (store.indices.len() > 1).then_some(b)), value)?;
        (old != value).then_some(Replacement { at, store, values: sight.values, old })
    });
    changed.collect()
}

fn raise(stores: &[Store<'_>], sights: &[Sight], board: &Board) -> Option<Story> {
    let (truth, mut raises) = (distances(board), replacements(&Vec::from_iter(stores), sights));
    raises.retain(|it| it.values[2] > it.old);
    // Only a table that is numbered by square can be held to the true counts.
    let is_true = |square: i64, count: i64| {
        truth.get(square as usize).is_some_and(|it| it.map(i64::from) == Some(count))
    };
    let own = sights.iter().filter(|it| stores.iter().any(|store| store.statement.id() == it.site));
    let is_by_square = stores[0].indices.len() == 1
        && own.take(6).filter(|it| is_true(it.values[0], it.values[2])).count() >= 4;
    let right = raises.iter().find(|it| is_by_square && is_true(it.values[0], it.old));
    let &Replacement { store, values, old, .. } = right.or(raises.first())?;
    let (place, was_right) = (place(store, values), right.is_some());
    Some((store.statement.line(), Event::Raises { place, old, new: values[2], was_right }))
}

fn fall(stores: Vec<&Store<'_>>, sights: &[Sight]) -> Option<Event> {
    let end = sights.iter().position(|sight| sight.site == 0)?;
    let first_time = sights.iter().enumerate().skip(end).find_map(|(at, sight)| {
        let store = stores.iter().find(|it| it.statement.id() == sight.site)?;
        let is_new = sights[..at].iter().all(|it| {
            it.site != sight.site
                || it.values[..store.indices.len()] != sight.values[..store.indices.len()]
        });
        is_new.then(|| Event::Falls {
            place: place(store, sight.values),
            old: None,
            new: sight.values[2],
        })
    });
    let falls =
        replacements(&stores, sights).into_iter().find(|it| it.at > end && it.values[2] < it.old);
    let fall = falls.map(|Replacement { store, values, old, .. }| Event::Falls {
        place: place(store, values),
        old: Some(old),
        new: values[2],
    });
    fall.or(first_time)
}

fn rest(
    name: Node<'_>,
    values: impl Iterator<Item = i64>,
    offset: i64,
    board: &Board,
) -> Option<Event> {
    let is_an_end = |square: u32| board.jumps().iter().any(|jump| jump.to == square);
    let mut jumps = values.filter_map(|value| board.jump_from((value + offset).try_into().ok()?));
    let jump = jumps.find(|jump| !is_an_end(jump.from))?;
    Some(Event::Rests { name: code(name), jump })
}
