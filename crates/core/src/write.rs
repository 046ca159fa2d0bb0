//! From a board back to text.

use crate::{Board, Jump};

impl Board {
    /// The jumps in BOJ's format, in their listed order. The format has no place for the rules.
    pub fn to_boj(&self) -> String {
        format!("{} {}\n{}", self.ladders().len(), self.snakes().len(), pairs(self.jumps()))
    }

    /// One board of a HackerRank input.
    pub fn to_counted_lists(&self) -> String {
        [self.ladders(), self.snakes()]
            .map(|list| format!("{}\n{}", list.len(), pairs(list)))
            .concat()
    }

    /// A square board on one line, as LeetCode's test box takes it.
    pub(crate) fn to_matrix(&self) -> String {
        let side = self.rules().squares().isqrt();
        let row = |from_bottom: u32| {
            let squares = from_bottom * side + 1..=(from_bottom + 1) * side;
            let cell = |square| printed(self.jump_from(square).map(|jump| jump.to)).to_string();
            let mut cells = Vec::from_iter(squares.map(cell));
            if from_bottom % 2 == 1 {
                cells.reverse();
            }
            format!("[{}]", cells.join(","))
        };
        format!("[{}]\n", Vec::from_iter((0..side).rev().map(row)).join(","))
    }
}

fn pairs(jumps: &[Jump]) -> String {
    jumps.iter().map(|jump| format!("{} {}\n", jump.from, jump.to)).collect()
}

/// An answer as judges print it: the number of rolls, or -1 when the goal is out of reach.
pub fn printed(rolls: Option<u32>) -> i64 {
    rolls.map_or(-1, i64::from)
}
