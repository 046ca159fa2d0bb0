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

#[inline]
pub(crate) fn bit(square: u32) -> u128 {
    BITS[square as usize % 128]
}

/// The fewest rolls, in O(rolls + jumps). `starts` has a bit for each square with a jump, and
/// `rest` says where such a square leaves the piece.
#[inline]
pub(crate) fn fewest_rolls(rules: Rules, starts: u128, rest: impl Fn(u32) -> u32) -> Option<u32> {
    match rules.die() {
        // A constant lets the compiler unroll the shifts.
        6 => search(rules, 6, starts, rest),
        die => search(rules, die, starts, rest),
    }
}

#[inline(always)]
fn search(rules: Rules, die: u32, starts: u128, rest: impl Fn(u32) -> u32) -> Option<u32> {
    let goal = bit(rules.squares());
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
        while jumps != 0 {
            level |= bit(rest(jumps.trailing_zeros()));
            jumps &= jumps - 1;
        }
        rolls += 1;
    }
    Some(rolls + u32::from(level < goal))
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
