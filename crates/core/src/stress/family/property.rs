//! What must be true of a legal board for it to belong to a family.

use std::ops::RangeInclusive;

use crate::solve::levels::bit;
use crate::stress::mistake::wrong;
use crate::{Board, Jump, Rules, fewest_rolls};

/// The longest jump that counts as short.
pub(super) const SHORT: u32 = 5;

/// Whether the answer would change without the jumps that start on these squares.
fn decides(board: &Board, starts: u128) -> bool {
    let mut others = board.small().clone();
    others.starts &= !starts;
    others.fewest_rolls(Rules::BOJ) != fewest_rolls(board)
}

pub(super) fn decides_alone(board: &Board, jump: Jump) -> bool {
    decides(board, bit(jump.from))
}

fn starts<'a>(jumps: impl IntoIterator<Item = &'a Jump>) -> u128 {
    jumps.into_iter().map(|jump| bit(jump.from)).sum()
}

/// Each run of `length` squares in a row that are all among `starts`.
fn runs(starts: u128, length: u32) -> impl Iterator<Item = u128> {
    let runs = (2..100).map(move |first| ((1 << length) - 1) << first);
    runs.filter(move |run| starts & run == *run)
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
    // A search over pairs of a square and the snakes ridden so far, allowing one too few.
    let mut seen = vec![[false; 101]; snakes];
    let mut level = vec![(1, 0)];
    for _ in 0..fewest_rolls(board).unwrap_or(0) {
        for (square, ridden) in std::mem::take(&mut level) {
            for landed in square + 1..=(square + 6).min(100) {
                let rest = board.rest(landed);
                let ridden = ridden + usize::from(rest < landed);
                if ridden < snakes && !std::mem::replace(&mut seen[ridden][rest as usize], true) {
                    level.push((rest, ridden));
                }
            }
        }
    }
    level.iter().all(|&(square, _)| square != 100)
}

pub(super) fn greedy_trap(board: &Board) -> bool {
    let best = fewest_rolls(board);
    wrong::longest_ladder(board) > best && wrong::farthest_first(board) > best
}

pub(super) fn forced_ladder(board: &Board) -> bool {
    wrong::optional_ladders(board) < fewest_rolls(board)
}

pub(super) fn wall(board: &Board) -> bool {
    runs(board.small().starts, 5).any(|wall| decides(board, wall))
}

const EDGES: [RangeInclusive<u32>; 2] = [2..=7, 94..=99];

pub(super) fn edges(board: &Board) -> bool {
    let on_edge = |jump: &&Jump| EDGES.iter().any(|edge| edge.contains(&jump.from));
    board.jumps().iter().filter(on_edge).any(|&jump| decides_alone(board, jump))
}

pub(super) fn long(board: &Board) -> bool {
    fewest_rolls(board) > Some(17)
}

pub(super) fn snake_loop(board: &Board) -> bool {
    let early = board.snakes().iter().filter(|snake| snake.from <= 20 && is_short(snake));
    runs(starts(early), 3).next().is_some()
        && runs(starts(board.snakes()), 6).next().is_none()
        && fewest_rolls(board) >= Some(17)
        && !decides(board, starts(board.ladders()))
}

pub(super) fn tight(board: &Board) -> bool {
    let best = fewest_rolls(board);
    let sooner = wrong::playing(board, 1, 99, 6).is_some_and(|rolls| Some(rolls) < best);
    sooner && wrong::playing(board, 0, 100, 6) > best
}

pub(super) fn revisit(board: &Board) -> bool {
    let best = fewest_rolls(board);
    wrong::marks_landing_only(board) != best && wrong::overwrites_distance(board) != best
}

pub(super) fn snake_block(board: &Board) -> bool {
    let best = fewest_rolls(board);
    wrong::stays_on_jump(board) < best && wrong::ignores_snakes(board) < best
}
