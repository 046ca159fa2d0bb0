//! Sketches in which what matters is which ladders the piece can get to.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Family, disguise, property};
use crate::stress::bent::needs;
use crate::stress::draft::{ANY_LENGTH, Draft, Rng};
use crate::{Board, Problem, fewest_rolls};

/// Each roll and its ladder gain seven squares or more, and the last roll must be a six. So a
/// piece that misses one ladder never catches up, and 13 ladders fill the board.
pub(super) fn many_ladders(family: &Family, rng: &mut Rng) -> Board {
    let count = rng.random_range(6..=13);
    let needs_ladders = |board: &Board| property::climbs(board, count);
    let draft = family.find(rng, ANY_LENGTH, |rng| {
        let mut strides = vec![7; count];
        (7 * count..93).for_each(|_| strides[rng.random_range(0..count)] += 1);
        let (mut draft, mut square, mut least_roll) = (Draft::default(), 1, 1);
        for stride in strides {
            square = draft.add(square + rng.random_range(least_roll..=6), square + stride)?;
            // The next foot is out of reach of a piece that rolled a plain six.
            least_roll = 13 - stride.min(12);
        }
        draft.fill(rng, [1, 1], ANY_LENGTH).filter(|draft| needs_ladders(&draft.board()))
    });
    disguise(rng, draft, ANY_LENGTH, |board| Problem::Boj.allows(board) && needs_ladders(board))
}

pub(super) fn shut_off(family: &Family, rng: &mut Rng) -> Board {
    // Only a very early ladder is cheap to a program that counts a roll for each square.
    let first = if rng.random_bool(0.6) { 2 } else { rng.random_range(3..=60) };
    let draft = family.find(rng, ANY_LENGTH, |rng| behind_a_wall(rng, first));
    let rolls = fewest_rolls(&draft.board());
    disguise(rng, draft, ANY_LENGTH, |board| fewest_rolls(board) == rolls && family.includes(board))
}

pub(super) fn false_bridge(family: &Family, rng: &mut Rng) -> Board {
    family.grow(rng, ANY_LENGTH, |rng| {
        let first = rng.random_range(2..=45);
        let mut draft = behind_a_wall(rng, first)?;
        let wall = rng.random_range(first + 35..=88);
        for head in wall..wall + 6 {
            draft.add_to(rng, head, 2..=wall - 1)?;
        }
        Some(draft)
    })
}

/// Six jumps from `first` on, none of which ends before the long ladder just behind them.
fn behind_a_wall(rng: &mut Rng, first: u32) -> Option<Draft> {
    let (mut draft, foot) = (Draft::default(), first + rng.random_range(6..=10));
    draft.add_to(rng, foot, 94..=99)?;
    for from in first..first + 6 {
        let is_snake = first > 7 && rng.random_bool(0.4);
        draft.add_to(rng, from, if is_snake { 2..=first - 1 } else { foot + 1..=foot + 12 })?;
    }
    Some(draft)
}

/// Six ladders or six snakes that end far apart, and a long ladder a roll or two after one end.
pub(super) fn fork(family: &Family, rng: &mut Rng) -> Board {
    // The lowest end and the highest are the ones that a rule of thumb drops.
    let (of_ladders, rank) = (rng.random_bool(0.5), rng.random_range(0..=9usize).clamp(2, 7) - 2);
    let draft = family.find(rng, ANY_LENGTH, |rng| {
        let mut draft = Draft::default();
        let first = if of_ladders { 2 } else { rng.random_range(75..=88) };
        if !of_ladders {
            let foot = rng.random_range(2..=7);
            draft.add(foot, first - 1)?;
        }
        let mut ends = Vec::new();
        let mut starts = Vec::from_iter(first..first + 6);
        starts.shuffle(rng);
        let mut end = rng.random_range(2..=30);
        for from in starts {
            end += rng.random_range(6..=11);
            ends.push(draft.add(from, end).filter(|&end| (end > from) == of_ladders)?);
        }
        let foot = ends[rank] + rng.random_range(1..=12);
        draft.add_to(rng, foot, 94.max(foot + 1)..=99)?;
        Some(draft)
    });
    disguise(rng, draft, property::SHORT, |board| family.includes(board))
}

/// A ladder to a hub, and jumps from behind it and from the start to ends that are a roll apart. The
/// third roll then covers half the board, and only a few of its squares lead to the last ladder.
pub(super) fn wide(family: &Family, rng: &mut Rng) -> Board {
    let draft = family.find(rng, ANY_LENGTH, |rng| {
        let mut ends = Vec::from_iter((rng.random_range(15..=26)..=87).step_by(6));
        ends.shuffle(rng);
        let mut draft = Draft::default();
        let hub = draft.add(rng.random_range(2..=6), ends.pop()?)?;
        let mut starts = Vec::from_iter((8..=13).chain(hub + 1..hub + 6));
        starts.shuffle(rng);
        ends.truncate(rng.random_range(8..=11));
        starts.into_iter().zip(ends).try_for_each(|(from, to)| draft.add(from, to).map(drop))?;
        let foot = rng.random_range(14..=87);
        draft.add_to(rng, foot, 94..=99)?;
        needs(&draft.board(), foot).then_some(draft)
    });
    let rolls = fewest_rolls(&draft.board());
    let keep = |board: &Board| fewest_rolls(board) == rolls && family.includes(board);
    disguise(rng, draft, property::SHORT, keep)
}
