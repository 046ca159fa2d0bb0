//! From a board back to text.

use crate::Board;

impl Board {
    /// The jumps in BOJ's format, in their listed order. The format has no place for the rules.
    ///
    /// ```
    /// use snl_core::{Board, Jump, Rules};
    ///
    /// let board = Board::new(Rules::BOJ, &[Jump { from: 82, to: 43 }, Jump { from: 19, to: 76 }])?;
    /// assert_eq!(board.to_boj(), "1 1\n19 76\n82 43\n");
    /// # Ok::<(), snl_core::BoardError>(())
    /// ```
    pub fn to_boj(&self) -> String {
        let header = format!("{} {}\n", self.ladders().len(), self.snakes().len());
        let pairs = self.jumps().iter().map(|jump| format!("{} {}\n", jump.from, jump.to));
        std::iter::once(header).chain(pairs).collect()
    }
}

/// An answer as judges print it: the number of rolls, or -1 when the goal is out of reach.
pub fn printed(rolls: Option<u32>) -> i64 {
    rolls.map_or(-1, i64::from)
}
