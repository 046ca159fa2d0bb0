//! Breadth-first search a whole level at a time, for boards that fit in a `u128`.
//!
//! Bit *s* stands for square *s*. Shifting a level by 1 to `die` and joining the results gives
//! every square that the next roll can land on. Squares landed on before are masked off, since
//! they lead where they led then. So each jump is looked at once at most, and plain squares never.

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

fn bit(square: u32) -> u128 {
    BITS[square as usize % 128]
}

/// The fewest rolls with one jump per roll. `ends` has the end of each square's jump, or 0.
#[inline]
pub(crate) fn fewest_rolls(ends: &[u8; 128], rules: Rules) -> Option<u32> {
    match rules.die() {
        // A constant lets the compiler unroll the shifts.
        6 => search(ends, rules, 6),
        die => search(ends, rules, die),
    }
}

#[inline(always)]
fn search(ends: &[u8; 128], rules: Rules, die: u32) -> Option<u32> {
    let starts = starts(ends);
    // From here up the next roll wins, so no shift below ever passes the goal.
    let near_goal = bit(rules.squares().saturating_sub(die));
    let (mut level, mut unseen, mut rolls) = (bit(rules.start()), u128::MAX, 0);

    while level < near_goal {
        let landed = spread(level, die) & unseen;
        if landed == 0 {
            return None;
        }
        unseen &= !landed;
        level = landed & !starts;
        let mut jumps = landed & starts;
        loop {
            // A branch on whether there is a jump would often be guessed wrong. With none, this
            // reads square 0, which has no jump, and sets bit 0, which is cleared below.
            level |= bit(ends[jumps.trailing_zeros() as usize % 128].into());
            jumps &= jumps.wrapping_sub(1);
            if jumps == 0 {
                break;
            }
        }
        (level, rolls) = (level & !1, rolls + 1);
    }
    Some(rolls + u32::from(level < bit(rules.squares())))
}

/// A bit for each square that starts a jump, eight squares at a time.
#[inline(always)]
fn starts(ends: &[u8; 128]) -> u128 {
    u128::from_le_bytes(std::array::from_fn(|index| {
        // Adding 0x7F sets the top bit of each byte that is not 0. The product gathers those bits.
        let word = u64::from_le_bytes(ends.as_chunks().0[index]) + 0x7F7F_7F7F_7F7F_7F7F;
        ((word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
    }))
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
