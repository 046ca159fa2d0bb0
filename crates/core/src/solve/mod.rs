//! The solvers. They share no logic, so that each can check the others.

mod bfs;
mod reference;
mod route;

pub use bfs::best_route;
pub use reference::reference_rolls;
pub use route::{DeadEnd, Route, Step};

use crate::Board;

/// The fewest rolls that bring the piece to rest on the last square, or `None` if none do.
pub fn fewest_rolls(board: &Board) -> Option<u32> {
    best_route(board).ok().map(|route| route.rolls())
}
