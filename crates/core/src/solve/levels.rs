//! Breadth-first search a whole level at a time, for boards that fit in a `u128`.
//!
//! Bit *s* stands for square *s*. Shifting a level by 1 to `die` and joining the results gives
//! every square that the next roll can land on. Squares landed on before are masked off, since
//! they lead where they led then. So each jump is looked at once at most, and plain squares never.

use std::hint::select_unpredictable;

use crate::Rules;

/// The largest board whose squares all have a bit.
pub(crate) const MOST_SQUARES: u32 = 127;

/// A table lookup is quicker than a 128-bit shift by a variable amount.
static BITS: [u128; 128] = {
    let (mut bits, mut square) = ([0; 128], 0);
    while square < 128 {
        bits[square] = 1 << square;
        square += 1;
    }
    bits
};

#[inline]
pub(crate) fn bit(square: u32) -> u128 {
    BITS[square as usize % 128]
}

/// The jumps of a small board.
#[derive(Clone)]
pub(crate) struct Jumps {
    /// A bit for each square that starts one.
    pub starts: u128,
    /// Where each of those squares leaves the piece. The starting square leaves it in place.
    pub rests: [u8; 128],
}

impl Jumps {
    pub(crate) fn none() -> Jumps {
        Jumps { starts: 0, rests: std::array::from_fn(|square| square as u8) }
    }

    #[inline]
    pub(crate) fn insert(&mut self, from: u32, rest: u32) {
        self.starts |= bit(from);
        self.rests[from as usize % 128] = rest as u8;
    }

    /// The fewest rolls, in O(rolls + jumps).
    #[inline]
    pub(crate) fn fewest_rolls(&self, rules: Rules) -> Option<u32> {
        match rules.die() {
            // A constant lets the compiler unroll the shifts.
            6 => self.search(rules, 6),
            die => self.search(rules, die),
        }
    }

    #[inline(always)]
    fn search(&self, rules: Rules, die: u32) -> Option<u32> {
        // From here up the next roll wins, so no shift below ever passes the goal.
        let near_goal = bit(rules.squares().saturating_sub(die));
        let (mut level, mut unseen, mut rolls) = (bit(rules.start()), u128::MAX, 0);

        while level < near_goal {
            let landed = spread(level, die) & unseen;
            if landed == 0 {
                return None;
            }
            unseen &= !landed;
            level = landed & !self.starts;
            let mut jumps = landed & self.starts;
            loop {
                // A branch on whether there is a jump would often be guessed wrong. With none,
                // this adds the starting square instead, which leads nowhere new.
                let from = select_unpredictable(jumps == 0, rules.start(), jumps.trailing_zeros());
                level |= bit(self.rests[from as usize % 128].into());
                jumps &= jumps.wrapping_sub(1);
                if jumps == 0 {
                    break;
                }
            }
            rolls += 1;
        }
        Some(rolls + u32::from(level < bit(rules.squares())))
    }
}

/// Every square that is 1 to `die` ahead of one in `level`, by doubling.
#[inline(always)]
fn spread(level: u128, die: u32) -> u128 {
    let (mut reached, mut width) = (level << 1, 1);
    while width < die {
        let step = width.min(die - width);
        reached |= reached << step;
        width += step;
    }
    reached
}
