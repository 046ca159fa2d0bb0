//! Says what happens at each line, from a watched run in which only that line is left as it was.

use std::collections::HashMap;

use anyhow::Result;
use snl_core::{Board, distances};

use super::counts::first_wrong_count;
use crate::hunt::changes::{Change, Idea, Push, Store};
use crate::hunt::findings::{Finding, Kind};
use crate::hunt::lab::{Input, Lab, Sight};
use crate::syntax::Node;
use crate::text::{clipped, counted};

/// A line, and what was seen there. The words follow "On this board".
type Story = (usize, String);

/// A finding for each change. `None` if the fault that one stands for is not seen to happen.
pub(super) fn tell(
    lab: &Lab<'_>,
    chosen: &[usize],
    checks: &[Input],
    is_whole: bool,
) -> Result<Option<Vec<Finding>>> {
    let Some(source) = lab.probe.source() else { return Ok(None) };
    let boards = checks[1..].iter().filter(|it| it.boards.len() == 1).count();
    let result = match (is_whole, chosen.len()) {
        (false, _) => {
            "it does better, but still fails some boards, so something else is wrong too".to_owned()
        }
        (true, 1) => format!("your program passes {boards} boards"),
        (true, 2) => format!("and the other fault mended, your program passes {boards} boards"),
        (true, _) => format!("and the other faults mended, your program passes {boards} boards"),
    };
    let mut findings = Vec::new();
    for &index in chosen {
        let change = &lab.changes.list[index];
        let Some(remedy) = remedy(change) else { continue };
        let others = Vec::from_iter(chosen.iter().copied().filter(|&it| it != index));
        let input = lab.first_failure(&others, checks)?.unwrap_or(&checks[0]);
        let (line, seen) = match seen(lab, change, &others, chosen, input)? {
            Some((line, words)) => {
                let board = if input.boards == checks[0].boards { "this" } else { "another" };
                (line, format!("On {board} board{words} "))
            }
            None if change.is_plain() => (change.line, String::new()),
            None => return Ok(None),
        };
        let text = format!("{seen}{remedy}, {result}.");
        findings.push(Finding::new(change.kind, text).at_fault(source, line));
    }
    findings.sort_by_key(|finding| finding.line);
    Ok(Some(findings))
}

/// What the experiment did. `None` for a fault that has a finding with its line already.
fn remedy(change: &Change<'_>) -> Option<&'static str> {
    Some(match (&change.idea, change.kind) {
        (Idea::Retests(_, Some(_)), _) => "With a test that lets a smaller count through",
        (Idea::Retests(..), _) => "With a test that remembers only what it has let through itself",
        (Idea::Raises(stores), _) if change.steps.len() > stores.len() => {
            "With the smaller count kept and the square not queued again"
        }
        (_, Kind::QueuesAgain) => "With the repeats dropped",
        (_, Kind::Overwrites) => "With the smaller count kept",
        (_, Kind::WrongOrder) => "With the oldest entry taken first",
        (_, Kind::StopsEarly) => "With the loop run until nothing changes",
        (_, Kind::RestsOnJump) => "With the piece kept from resting on a jump's start",
        (_, Kind::MisreadsRows) => {
            "With the rows read from the bottom up, in turns from left and right"
        }
        (_, Kind::KeepsState) => "With this variable set anew for each board",
        (_, Kind::ExtraOutput) => "Without the extra text that this line prints",
        (_, Kind::MixesLevels) => "With one roll counted for all the squares that wait together",
        (_, Kind::MissesSnakeRide) => "With this jump taken, and not skipped",
        (_, Kind::Slip) => "With one small change here",
        _ => return None,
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
            let why = match count {
                Some(count) => {
                    format!("it has not come here with {} as low as {rolls}", code(*count))
                }
                None => "this test has never let it through".to_owned(),
            };
            Some((
                lookup.test.line(),
                format!(", {test} turns {} = {key} away, though {why}.", code(lookup.key)),
            ))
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
    format!("`{}`", clipped(words.as_bytes(), 40))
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
    let parts =
        key.iter().zip(values).map(|(&it, value)| format!("{} = {value}", code(push.parts[it])));
    let verb = if push.is_recursion { "it is called with" } else { "it queues" };
    let (parts, least) =
        (Vec::from_iter(parts).join(" and "), if is_whole { "" } else { "at least " });
    (times > 1).then(|| {
        (push.statement.line(), format!(" {verb} {parts} {least}{}.", counted(times, "time")))
    })
}

fn place(store: &Store<'_>, [a, b, _]: [i64; 3]) -> String {
    let indices = [a, b].into_iter().take(store.indices.len()).map(|index| format!("[{index}]"));
    format!("`{}{}`", clipped(store.table.as_bytes(), 30), String::from_iter(indices))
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
    let which = if right.is_some() { ", which is right" } else { "" };
    Some((
        store.statement.line(),
        format!(" {} is {old}{which}. Then this line stores {}.", place(store, values), values[2]),
    ))
}

fn fall(stores: Vec<&Store<'_>>, sights: &[Sight]) -> Option<String> {
    let end = sights.iter().position(|sight| sight.site == 0)?;
    let first_time = sights.iter().enumerate().skip(end).find_map(|(at, sight)| {
        let store = stores.iter().find(|it| it.statement.id() == sight.site)?;
        let is_new = sights[..at].iter().all(|it| {
            it.site != sight.site
                || it.values[..store.indices.len()] != sight.values[..store.indices.len()]
        });
        is_new.then(|| {
            format!(
                " one more run of the loop sets {} to {}.",
                place(store, sight.values),
                sight.values[2]
            )
        })
    });
    let falls =
        replacements(&stores, sights).into_iter().find(|it| it.at > end && it.values[2] < it.old);
    let fall = falls.map(|Replacement { store, values, old, .. }| {
        format!(
            " one more run of the loop lowers {} from {old} to {}.",
            place(store, values),
            values[2]
        )
    });
    fall.or(first_time)
}

fn rest(
    name: Node<'_>,
    values: impl Iterator<Item = i64>,
    offset: i64,
    board: &Board,
) -> Option<String> {
    let is_an_end = |square: u32| board.jumps().iter().any(|jump| jump.to == square);
    let mut jumps = values.filter_map(|value| board.jump_from((value + offset).try_into().ok()?));
    let jump = jumps.find(|jump| !is_an_end(jump.from))?;
    let start = if jump.is_ladder() { "a ladder's foot" } else { "a snake's head" };
    let (name, from, to) = (code(name), jump.from, jump.to);
    Some(format!(
        " {name} is square {from} here, {start}, but a roll that lands there ends on {to}."
    ))
}
