//! What must be true of a legal board for it to belong to a family.

use std::ops::{Range, RangeInclusive};

use crate::stress::bent::{Bent, needs};
use crate::stress::mistake::wrong::{self, Marks, Stop};
use crate::{Board, Jump, distances, fewest_rolls};

/// The longest jump that counts as short.
pub(super) const SHORT: u32 = 5;

/// Whether the answer would change without the jumps that `is_among` picks.
pub(super) fn decides(board: &Board, is_among: impl Fn(&Jump) -> bool) -> bool {
    fewest_rolls(&board.keeping(|jump| !is_among(jump))) != fewest_rolls(board)
}

/// Each run of `length` squares in a row that all start a jump of the kind wanted.
fn runs(
    board: &Board,
    length: u32,
    is_wanted: fn(&Jump) -> bool,
) -> impl Iterator<Item = Range<u32>> {
    let starts_one = move |square| board.jump_from(square).is_some_and(|jump| is_wanted(&jump));
    let runs = board.jumps().iter().map(move |jump| jump.from..jump.from + length);
    runs.filter(move |run| run.clone().all(starts_one))
}

fn is_short(jump: &Jump) -> bool {
    jump.from.abs_diff(jump.to) <= SHORT
}

pub(super) fn counts(board: &Board, each: usize) -> bool {
    board.ladders().len() == each && board.snakes().len() == each
}

pub(super) fn short(board: &Board) -> bool {
    board.jumps().iter().all(is_short)
}

/// Whether every best route rides at least this many snakes.
pub(super) fn rides(board: &Board, snakes: usize) -> bool {
    Bent::NONE.riding_at_most(snakes - 1).rolls(board) != fewest_rolls(board)
}

pub(super) fn greedy_trap(board: &Board) -> bool {
    let best = fewest_rolls(board);
    wrong::longest_ladder(board) > best && wrong::farthest_first(board) > best
}

pub(super) fn forced_ladder(board: &Board) -> bool {
    Bent::SKIPPING.rolls(board) < fewest_rolls(board)
}

pub(super) fn wall(board: &Board) -> bool {
    runs(board, 5, |_| true).any(|wall| decides(board, |jump| wall.contains(&jump.from)))
}

const EDGES: [RangeInclusive<u32>; 2] = [2..=7, 94..=99];

pub(super) fn edges(board: &Board) -> bool {
    let on_edge = |jump: &&Jump| EDGES.iter().any(|edge| edge.contains(&jump.from));
    board.jumps().iter().filter(on_edge).any(|jump| decides(board, |other| other == jump))
}

pub(super) fn long(board: &Board) -> bool {
    fewest_rolls(board) > Some(17)
}

pub(super) fn snake_loop(board: &Board) -> bool {
    runs(board, 3, |jump| !jump.is_ladder() && jump.from <= 20 && is_short(jump)).next().is_some()
        && runs(board, 6, |jump| !jump.is_ladder()).next().is_none()
        && fewest_rolls(board) >= Some(17)
        && !decides(board, |jump| jump.is_ladder())
}

pub(super) fn tight(board: &Board) -> bool {
    let best = fewest_rolls(board);
    let sooner = wrong::stops_short(board).is_some_and(|rolls| Some(rolls) < best);
    sooner && wrong::starts_at_zero(board) > best
}

pub(super) fn revisit(board: &Board) -> bool {
    let best = fewest_rolls(board);
    wrong::tests_landing(board, Marks::Landing, Stop::QueueIsEmpty) != best
        && wrong::overwrites_distance(board, Stop::QueueIsEmpty) != best
}

pub(super) fn snake_block(board: &Board) -> bool {
    let best = fewest_rolls(board);
    wrong::stays_on_jump(board) < best && wrong::ignores_snakes(board) < best
}

pub(super) fn must_ride(board: &Board) -> bool {
    Bent::NONE.riding_at_most(0).rolls(board).is_none()
}

/// Whether this many ladders are on every best route.
pub(super) fn climbs(board: &Board, ladders: usize) -> bool {
    board.ladders().iter().filter(|ladder| needs(board, ladder.from)).count() >= ladders
}

pub(super) fn fork(board: &Board) -> bool {
    runs(board, 6, |_| true).flatten().any(|start| needs(board, start))
}

/// Whether the piece can never land on some ladder, though a plain walk to it and on would be quicker.
pub(super) fn shut_off(board: &Board) -> bool {
    let (rolls, goal) = (distances(board), board.rules().squares());
    board.ladders().iter().any(|&Jump { from, to }| {
        let by_ladder = (from - 1).div_ceil(6) + (goal - to).div_ceil(6);
        (from.saturating_sub(6)..from).all(|square| rolls[square as usize].is_none())
            && Some(by_ladder) < rolls[goal as usize]
    })
}

/// Whether a ladder crosses every wall of six snakes.
pub(super) fn has_bridge(board: &Board) -> bool {
    runs(board, 6, |jump| !jump.is_ladder()).all(|wall| {
        board.ladders().iter().any(|jump| jump.from < wall.start && jump.to >= wall.end)
    })
}

/// The most squares that are the same number of rolls away.
pub(super) fn widest_level(board: &Board) -> usize {
    let mut rolls = Vec::from_iter(distances(board).into_iter().flatten());
    rolls.sort_unstable();
    rolls.chunk_by(|a, b| a == b).map(<[u32]>::len).max().unwrap_or(0)
}
