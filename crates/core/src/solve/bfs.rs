//! Breadth-first search: the solver to read first.

use std::collections::VecDeque;

use super::{DeadEnd, Route};
use crate::Board;

/// A route with the fewest rolls, in O(squares × die) time and O(squares) memory.
///
/// Every roll costs the same, so a first-in, first-out queue meets squares in order of their
/// distance from the start, and the first arrival on a square is a best one.
///
/// # The visited rule
///
/// Take the jump first, then test and mark **the square where the piece comes to rest**, and
/// mark it **as it enters the queue**. Each part guards against a common mistake:
///
/// - Testing the square landed on lets a jump's end into the queue again and again, and
///   overwrites its distance with a worse one.
/// - Skipping the jump when its end was seen lets the piece stand on a snake's head.
/// - Marking as a square leaves the queue lets many copies of it in meanwhile.
///
/// # Ties
///
/// Higher rolls are tried first. So among the best routes, this one has the highest first roll,
/// then the highest second roll, and so on.
pub fn best_route(board: &Board) -> Result<Route<'_>, DeadEnd> {
    let rules = board.rules();
    let (start, goal) = (rules.start(), rules.squares());

    let mut visited = vec![false; goal as usize + 1];
    let mut came_from = vec![0; goal as usize + 1];
    let mut queue = VecDeque::from([start]);
    let mut farthest = start;
    visited[start as usize] = true;

    while let Some(square) = queue.pop_front() {
        if square == goal {
            return Ok(Route::trace_back(board, &came_from));
        }
        farthest = farthest.max(square);
        for roll in (1..=rules.die().min(goal - square)).rev() {
            let rest = board.rest(square + roll);
            if !visited[rest as usize] {
                visited[rest as usize] = true;
                came_from[rest as usize] = square;
                queue.push_back(rest);
            }
        }
    }
    Err(DeadEnd::at(board, farthest))
}
