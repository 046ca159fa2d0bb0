//! Where each square sits: square 1 at the bottom left, and rows in alternate directions.

use anyhow::{Result, ensure};
use snl_core::Board;

const MOST_SIDE: u32 = 50;

/// A board that is small enough to draw, with its shape.
pub(crate) struct Grid<'a> {
    pub board: &'a Board,
    pub columns: u32,
    pub rows: u32,
}

impl<'a> Grid<'a> {
    /// Uses the width that the file gives if that shape fits, or else the nearest to a square.
    pub(crate) fn new(board: &'a Board, columns: Option<u32>) -> Result<Grid<'a>> {
        let squares = board.rules().squares();
        ensure!(
            squares <= MOST_SIDE * MOST_SIDE,
            "a board of {squares} squares is too large to draw: the limit is 2,500 squares; \
             `snl solve --route` lists the route of any board"
        );
        let fits = |&columns: &u32| columns.max(squares / columns) <= MOST_SIDE;
        let columns = columns.filter(fits).unwrap_or((squares - 1).isqrt() + 1);
        Ok(Grid { board, columns, rows: squares.div_ceil(columns) })
    }

    /// The row from the top and the column of a square. Square 0 is just left of square 1.
    pub(crate) fn cell(&self, square: u32) -> (u32, i32) {
        let Some(index) = square.checked_sub(1) else { return (self.rows - 1, -1) };
        let (from_bottom, along) = (index / self.columns, index % self.columns);
        let column = if from_bottom % 2 == 0 { along } else { self.columns - 1 - along };
        (self.rows - 1 - from_bottom, column as i32)
    }
}
