//! Boards whose route goes up a ladder, down one snake after another, and up a last ladder.
//!
//! Each snake's head lies just behind the tail that the piece stood on before, so only the ride
//! in between brings it within reach. Walking would soon be quicker, so two walls may bar it. A
//! *floor* of six ladders keeps the piece from walking up to the last ladder, and a *ceiling* of
//! six snakes keeps it from walking on to the goal. A best route rides only one snake of the
//! ceiling, so 15 snakes give ten rides.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Family, disguise, property};
use crate::stress::draft::{ANY_LENGTH, Draft, Rng};
use crate::{Board, Problem};

pub(super) fn many_snakes(family: &Family, rng: &mut Rng) -> Board {
    let rides = [4, 5, 6, 7, 8, 9, 10, 10][rng.random_range(0..8)];
    let needs_rides = |board: &Board| property::rides(board, rides as usize);
    let draft = family.find(rng, ANY_LENGTH, |rng| {
        let (has_floor, has_ceiling) = (rng.random_bool(0.4), rng.random_bool(0.4));
        descent(rng, rides, has_floor, has_ceiling).filter(|draft| needs_rides(&draft.board()))
    });
    disguise(rng, draft, ANY_LENGTH, |board| Problem::Boj.allows(board) && needs_rides(board))
}

pub(super) fn must_ride(family: &Family, rng: &mut Rng) -> Board {
    let rides = [1, 1, 2, 3][rng.random_range(0..4)];
    let mut draft = family.find(rng, ANY_LENGTH, |rng| descent(rng, rides, true, true));
    // More jumps would break up the long walks and rides, so half the boards stay bare.
    if rng.random_bool(0.5) {
        draft.jumps.shuffle(rng);
        return draft.board();
    }
    disguise(rng, draft, property::SHORT, |board| family.includes(board))
}

/// Lays the board out from the bottom up, which is the route in reverse.
fn descent(rng: &mut Rng, rides: u32, has_floor: bool, has_ceiling: bool) -> Option<Draft> {
    let (ladders, snakes) = (if has_floor { 6 } else { 1 }, if has_ceiling { 6 } else { 1 });
    // With no floor, the last ladder must be too far away to walk to.
    let mut square = if has_floor { 7 } else { 6 * rides + 6 };
    let spare = 98u32.checked_sub(square + 2 * rides + ladders + 2 * snakes - 1)?;
    let mut gaps = gaps(rng, rides as usize, spare).into_iter();
    let mut take = |count: u32| {
        square += gaps.next().unwrap_or(0) + count;
        square + 1 - count..=square
    };

    let mut draft = Draft::default();
    let (mut tail, foot) = (*take(1).start(), *take(1).start());
    for _ in 1..rides {
        let (higher_tail, head) = (*take(1).start(), *take(1).start());
        draft.add(head, tail)?;
        tail = higher_tail;
    }
    let mut ends = Vec::from_iter(take(ladders + snakes - 1));
    ends.shuffle(rng);
    let mut heads = Vec::from_iter(take(snakes));
    heads.shuffle(rng);
    let first_foot = rng.random_range(2..=8 - ladders);
    ends.push(tail);
    for (from, to) in (first_foot..first_foot + ladders).chain(heads).zip(ends) {
        draft.add(from, to)?;
    }
    draft.add_to(rng, foot, (square + 1).max(90)..=99)?;
    Some(draft)
}

/// Shares out some of the `spare` squares, to go before each tail and the start that follows it,
/// before the first ladders' ends, and before the first snakes' heads.
fn gaps(rng: &mut Rng, rides: usize, spare: u32) -> Vec<u32> {
    let mut gaps = vec![0; 2 * rides + 2];
    let places = 0..gaps.len();
    match rng.random_range(0..4) {
        0 => {}
        // A plain roll after each ride, so that sweeping down as well as up is no help.
        1 => gaps.iter_mut().skip(1).step_by(2).take(spare as usize / 6).for_each(|gap| *gap = 6),
        // One very long snake or walk.
        2 => gaps[rng.random_range(places.clone())] = spare,
        _ => (0..rng.random_range(0..=spare))
            .for_each(|_| gaps[rng.random_range(places.clone())] += 1),
    }
    gaps
}
