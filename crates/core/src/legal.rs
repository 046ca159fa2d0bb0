//! The constraints of BOJ 16928, as a quick yes or no.

use std::ops::RangeInclusive;

use crate::{Board, Rules, fewest_rolls};

/// How many ladders there may be, and how many snakes.
pub(crate) const COUNTS: RangeInclusive<usize> = 1..=15;

/// The squares that a jump may touch.
pub(crate) const INNER: RangeInclusive<u32> = 2..=99;

impl Board {
    /// Whether BOJ 16928 could set this board, on the strictest reading: 1 to 15 ladders and
    /// snakes, none touching 1 or 100, no square in two jumps, and 100 within reach.
    pub fn is_legal(&self) -> bool {
        let mut used = [false; 100];
        let mut squares = self.jumps().iter().flat_map(|jump| [jump.from, jump.to]);
        self.rules().with_jumps(Rules::BOJ.jumps()) == Rules::BOJ
            && COUNTS.contains(&self.ladders().len())
            && COUNTS.contains(&self.snakes().len())
            && squares
                .all(|s| INNER.contains(&s) && !std::mem::replace(&mut used[s as usize], true))
            && fewest_rolls(self).is_some()
    }
}
