//! The whole table that a search fills in.

use std::collections::VecDeque;

use crate::Board;

/// For each square, by its number, the fewest rolls that leave the piece resting there. It is
/// `None` where the piece never rests, as on most starts of jumps.
///
/// ```
/// use snl_core::{Board, Jump, Rules, distances};
///
/// let rolls = distances(&Board::new(Rules::BOJ, &[Jump { from: 2, to: 99 }])?);
/// assert_eq!([rolls[1], rolls[2], rolls[99], rolls[100]], [Some(0), None, Some(1), Some(2)]);
/// # Ok::<(), snl_core::BoardError>(())
/// ```
pub fn distances(board: &Board) -> Vec<Option<u32>> {
    let rules = board.rules();
    let mut rolls = vec![None; rules.squares() as usize + 1];
    rolls[rules.start() as usize] = Some(0);
    let mut queue = VecDeque::from([(rules.start(), 0)]);
    while let Some((square, so_far)) = queue.pop_front() {
        for (_, rest) in board.moves_from(square) {
            if rolls[rest as usize].is_none() {
                rolls[rest as usize] = Some(so_far + 1);
                queue.push_back((rest, so_far + 1));
            }
        }
    }
    rolls
}

/// For each square, by its number, the fewest rolls from resting there to the last square.
pub fn rolls_left(board: &Board) -> Vec<Option<u32>> {
    let goal = board.rules().squares();
    let mut left = vec![None; goal as usize + 1];
    left[goal as usize] = Some(0);
    let mut is_falling = true;
    while std::mem::take(&mut is_falling) {
        for square in (1..goal).rev() {
            let best = board
                .moves_from(square)
                .filter_map(|(_, rest)| Some(left[rest as usize]? + 1))
                .min();
            is_falling |= std::mem::replace(&mut left[square as usize], best) != best;
        }
    }
    left
}

impl Board {
    /// Each square that a roll from this one can land on, and where that leaves the piece.
    pub fn moves_from(&self, square: u32) -> impl Iterator<Item = (u32, u32)> + Clone {
        let last = self.rules().squares().min(square + self.rules().die());
        (square + 1..=last).map(|landed| (landed, self.rest(landed)))
    }
}
