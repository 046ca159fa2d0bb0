//! Solvers that go wrong only on boards that BOJ would not set: where a jump ends on another's start
//! or on the goal, or where the board comes as a matrix.

use std::collections::VecDeque;

use super::order::Die;
use super::wrong::{goal, rest, search};
use crate::Board;

/// A sound queue with a faulty visited rule. `enters` is given the square landed on, its end and
/// the marks, and says whether the end is queued.
fn marking(
    board: &Board,
    die: Die,
    enters: impl Fn(usize, usize, &mut [bool]) -> bool,
) -> Option<u32> {
    let mut marked = Vec::from_iter((0..=goal(board)).map(|square| square == 1));
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if square == goal(board) {
            return Some(rolls);
        }
        for landed in
            die.iter().map(|&roll| square + roll as usize).filter(|&landed| landed <= goal(board))
        {
            if enters(landed, rest(board, landed), &mut marked) {
                queue.push_back((rest(board, landed), rolls + 1));
            }
        }
    }
    None
}

/// Tests the end, and marks the start too: `always`, or only when the end is new.
pub(crate) fn marks_start(board: &Board, die: Die, always: bool) -> Option<u32> {
    marking(board, die, |landed, end, marked| {
        let is_new = !std::mem::replace(&mut marked[end], true);
        marked[landed] |= is_new || always;
        is_new
    })
}

/// Tests the square landed on, and marks the end too. With `tests_end`, both must be new.
pub(crate) fn marks_end(board: &Board, die: Die, tests_end: bool) -> Option<u32> {
    marking(board, die, |landed, end, marked| {
        let is_new = !(marked[landed] || (tests_end && marked[end]));
        marked[landed] |= is_new;
        marked[end] |= is_new;
        is_new
    })
}

/// Takes up to this many jumps in one roll.
pub(crate) fn chains(board: &Board, most: usize) -> Option<u32> {
    let follow = |landed| {
        std::iter::successors(Some(landed), |&at| Some(rest(board, at)).filter(|&end| end != at))
    };
    search(board, |landed, _| [follow(landed).take(most + 1).last(), None])
}

/// Reads a row from the wrong side if `is_mirrored`, which is given its number from the bottom and
/// the side of the board.
pub(crate) fn mirrors_rows(board: &Board, is_mirrored: fn(usize, usize) -> bool) -> Option<u32> {
    let side = goal(board).isqrt();
    search(board, |landed, _| {
        let (row, column) = ((landed - 1) / side, (landed - 1) % side);
        let cell = if is_mirrored(row, side) { row * side + side - column } else { landed };
        [Some(board.jump_from(cell as u32).map_or(landed, |jump| jump.to as usize)), None]
    })
}

/// Sees the goal only when a roll lands on it.
pub(crate) fn misses_ladder_to_goal(board: &Board) -> Option<u32> {
    search(board, |landed, _| {
        [Some(rest(board, landed)).filter(|&end| end == landed || end < goal(board)), None]
    })
}
