//! Boards that take more rolls than the empty board's 17.
//!
//! A snake on the square where a six would land costs one pip (one square of progress), and no snake costs more. So while
//! the piece only moves forward, 15 snakes give at most (99 + 15) / 6 = 19 rolls.
//!
//! To get past 19, *fold* the route. A wall of six jumps forces the piece over the middle of the
//! board, and a second wall near the goal sends it back down. It then crosses the middle last,
//! where ladders too can block it, since they lead only to squares that it has already seen.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Family, disguise};
use crate::stress::draft::{ANY_LENGTH, Draft, Rng};
use crate::{Board, fewest_rolls};

pub(super) fn long(family: &Family, rng: &mut Rng) -> Board {
    let rolls = [18, 18, 19, 19, 19, 20, 21, 22][rng.random_range(0..8)];
    let takes_rolls = |board: &Board| fewest_rolls(board) == Some(rolls);
    let draft = family.find(rng, ANY_LENGTH, |rng| {
        let draft = if rolls <= 19 { straight(rng, rolls) } else { folded(rng, rolls) };
        draft.filter(|draft| takes_rolls(&draft.board()))
    });
    disguise(rng, draft, ANY_LENGTH, takes_rolls)
}

fn straight(rng: &mut Rng, rolls: u32) -> Option<Draft> {
    let count = rng.random_range(6 * rolls - 104..=15);
    let heads = blockers(rng, 1..=99, count)?;
    let mut draft = Draft::default();
    connect(&mut draft, rng, &heads, &heads, |head| 2..=head - 1)?;
    // The one ladder that the board must have, too short to help.
    let foot = rng.random_range(2..=97);
    draft.add_to(rng, foot, foot + 1..=foot + 2)?;
    Some(draft)
}

fn folded(rng: &mut Rng, rolls: u32) -> Option<Draft> {
    let (first_end, last_start) = (rng.random_range(7..=25), rng.random_range(55..=75));
    let (middle, high) = (first_end + 7..=last_start - 2, last_start..=92);
    let (snakes, ladders) = (rng.random_range(0..=4), rng.random_range(5..=13));
    // Three walks, a roll into each wall, and the roll from 99.
    let pips = [first_end - 1, 92 - last_start + snakes, last_start - first_end - 8 + ladders];
    if pips.iter().map(|pips: &u32| pips.div_ceil(6)).sum::<u32>() + 3 != rolls {
        return None;
    }

    let mut draft = Draft::default();
    draft.add(first_end + 6, last_start)?;
    draft.add(98, *middle.start())?;
    draft.add(last_start - 1, 99)?;

    let mut heads = blockers(rng, high.clone(), snakes)?;
    heads.extend((first_end + 1..=first_end + 5).chain(93..=97));
    let feet = blockers(rng, middle, ladders)?;
    let starts = [heads.clone(), feet.clone()].concat();
    connect(&mut draft, rng, &feet, &starts, |_| high.clone())?;
    heads.sort_unstable();
    let seen_before = |head: u32| if head < last_start { 2..=first_end } else { 2..=head - 1 };
    let in_middle: Vec<u32> = (first_end + 1..last_start).chain(starts).collect();
    connect(&mut draft, rng, &heads, &in_middle, seen_before)?;
    Some(draft)
}

/// Squares that each cost a pip to a piece that crosses `stretch` as fast as it can.
fn blockers(rng: &mut Rng, stretch: RangeInclusive<u32>, count: u32) -> Option<Vec<u32>> {
    let mut losses = vec![0; ((stretch.end() - stretch.start() + count) / 6) as usize];
    for _ in 0..count {
        let roll = rng.random_range(0..losses.len());
        losses[roll] += 1;
    }
    let (mut square, mut squares) = (*stretch.start(), Vec::new());
    for loss in losses {
        let next = square + 6u32.checked_sub(loss).filter(|&pips| pips > 0)?;
        squares.extend(next + 1..=square + 6);
        square = next;
    }
    let distinct = squares.is_sorted_by(|a, b| a < b);
    (distinct && squares.iter().all(|square| stretch.contains(square))).then_some(squares)
}

/// Gives each of `starts` an end in its range that is none of the `reserved` squares.
fn connect(
    draft: &mut Draft,
    rng: &mut Rng,
    starts: &[u32],
    reserved: &[u32],
    ends: impl Fn(u32) -> RangeInclusive<u32>,
) -> Option<()> {
    for &from in starts {
        let free =
            Vec::from_iter(ends(from).filter(|end| draft.is_free(*end) && !reserved.contains(end)));
        draft.add(from, *free.choose(rng)?)?;
    }
    Some(())
}
