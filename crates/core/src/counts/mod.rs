//! A program's own counts of rolls: [`fit`] finds them among the numbers of its runs, and [`audit`]
//! holds them to the rules.

mod audit;
mod fit;

pub use audit::{Audit, Cause, Fault, Keeping, NearMiss, audit};
pub use fit::{Columns, Reading, Rows, Square, fit};

use crate::{Board, distances, rolls_left};

/// A count from this up stands for "not reached", whatever its value.
pub const UNREACHED: i64 = 900;

/// One count that a program gave a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// Its place among the rows that it was read from, which are in the order of the run.
    pub row: usize,
    pub square: u32,
    pub count: i64,
}

/// What a count means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    RollsSoFar,
    RollsLeft,
}

/// One legal roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub from: u32,
    pub landed: u32,
    pub to: u32,
}

impl Direction {
    /// Puts two things from the start's side and the goal's into the order of counting.
    pub fn order<T>(self, early: T, late: T) -> (T, T) {
        if self == Direction::RollsSoFar { (early, late) } else { (late, early) }
    }

    pub fn truth(self, board: &Board) -> Vec<Option<u32>> {
        if self == Direction::RollsSoFar { distances(board) } else { rolls_left(board) }
    }
}

/// The rolls that a walk would take if nothing stood in its way, where to count it so gives an
/// `answer` that is too low. It ends by landing on `to`.
pub fn blocked_walk(board: &Board, from: u32, to: u32, answer: i64) -> Option<u32> {
    let pips = to.checked_sub(from).filter(|_| to <= board.rules().squares())?;
    let (before, left) = (distances(board)[from as usize]?, rolls_left(board));
    let rolls = pips.div_ceil(board.rules().die());
    let whole = before + rolls + left[board.rest(to) as usize]?;
    (rolls > 0 && i64::from(whole) == answer && left[1].is_none_or(|fewest| whole < fewest))
        .then_some(rolls)
}

fn moves(board: &Board) -> impl Iterator<Item = Move> {
    let from = |from| board.moves_from(from).map(move |(landed, to)| Move { from, landed, to });
    (1..board.rules().squares()).flat_map(from)
}
