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
        for landed in square + 1..=rules.squares().min(square + rules.die()) {
            let rest = board.rest(landed);
            if rolls[rest as usize].is_none() {
                rolls[rest as usize] = Some(so_far + 1);
                queue.push_back((rest, so_far + 1));
            }
        }
    }
    rolls
}
