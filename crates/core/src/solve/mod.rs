//! The solvers. They share no logic, so that each can check the others.

mod bfs;
pub(crate) mod levels;
mod reference;
mod route;

pub use bfs::best_route;
pub use reference::reference_rolls;
pub use route::{DeadEnd, Route, Step};

use crate::Board;

/// The fewest rolls that bring the piece to rest on the last square, or `None` if none do.
///
/// Quicker than [`best_route`] on boards of up to 127 squares, and the same search beyond that.
pub fn fewest_rolls(board: &Board) -> Option<u32> {
    if board.rules().squares() <= levels::MOST_SQUARES {
        board.small().fewest_rolls(board.rules())
    } else {
        best_route(board).ok().map(|route| route.rolls())
    }
}
