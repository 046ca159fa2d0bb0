//! What must be true of a legal board for it to belong to a family.

use std::ops::{Range, RangeInclusive};

use crate::stress::bent::Bent;
use crate::stress::mistake::wrong::{self, Marks, Stop};
use crate::{Board, Jump, fewest_rolls};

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
    wrong::optional_ladders(board) < fewest_rolls(board)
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
