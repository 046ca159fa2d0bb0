//! The solvers. [`best_route`] is the one to read first; `levels` and `wide` only count rolls, but
//! faster. Those three trust the board's table of jumps. [`reference_rolls`] does not, so it can
//! check them all.

mod bfs;
mod distances;
pub(crate) mod levels;
mod reference;
mod route;
mod wide;

pub use bfs::best_route;
pub use distances::{distances, rolls_left};
pub use reference::reference_rolls;
pub use route::{DeadEnd, Route, Step};

use crate::board::Ends;
use crate::{Board, JumpRule};

/// The fewest rolls that bring the piece to rest on the last square, or `None` if none do.
/// Quicker than [`best_route`].
pub fn fewest_rolls(board: &Board) -> Option<u32> {
    match (&board.ends, board.rules().jumps()) {
        (Ends::Small(ends), JumpRule::Once) => levels::fewest_rolls(ends, board.rules()),
        _ => wide::fewest_rolls(board),
    }
}
