//! A board for BOJ in the making.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::problem::{BOJ, Constraints};
use crate::{Board, Jump, Rules};

/// Unlike `StdRng`, this generator gives the same numbers on every platform and release.
pub(super) type Rng = rand::rngs::Xoshiro256PlusPlus;

/// The squares that a jump may touch.
const INNER: RangeInclusive<u32> = Constraints::starts(Rules::BOJ.squares());

/// Any length that fits on the board.
pub(super) const ANY_LENGTH: u32 = 97;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Ladder,
    Snake,
}

/// Jumps that break no constraint so far.
#[derive(Clone, Default)]
pub(super) struct Draft {
    pub jumps: Vec<Jump>,
    /// A bit for each square that a jump touches.
    used: u128,
}

impl Draft {
    pub(super) fn is_free(&self, square: u32) -> bool {
        INNER.contains(&square) && self.used >> square & 1 == 0
    }

    pub(super) fn count(&self, kind: Kind) -> usize {
        self.jumps.iter().filter(|jump| jump.is_ladder() == (kind == Kind::Ladder)).count()
    }

    /// Adds a jump and gives its end, unless that would break a constraint.
    pub(super) fn add(&mut self, from: u32, to: u32) -> Option<u32> {
        let kind = if to > from { Kind::Ladder } else { Kind::Snake };
        let fits = from != to && self.is_free(from) && self.is_free(to);
        (fits && self.count(kind) < *BOJ.counts.end()).then(|| {
            self.jumps.push(Jump { from, to });
            self.used |= 1 << from | 1 << to;
            to
        })
    }

    /// Adds a jump from a square to a random free one among `ends`.
    pub(super) fn add_to(
        &mut self,
        rng: &mut Rng,
        from: u32,
        ends: RangeInclusive<u32>,
    ) -> Option<u32> {
        if ends.is_empty() || !self.is_free(from) {
            return None;
        }
        (0..20).find_map(|_| self.add(from, rng.random_range(ends.clone())))
    }

    /// Adds a jump anywhere, at most `longest` squares long.
    pub(super) fn add_random(&mut self, rng: &mut Rng, kind: Kind, longest: u32) -> Option<u32> {
        (0..100).find_map(|_| {
            let a = rng.random_range(INNER);
            let b = rng.random_range(a.saturating_sub(longest).max(2)..=(a + longest).min(99));
            let (low, high) = (a.min(b), a.max(b));
            if kind == Kind::Ladder { self.add(low, high) } else { self.add(high, low) }
        })
    }

    /// Adds random jumps until there are at least this many of each kind.
    pub(super) fn fill(mut self, rng: &mut Rng, counts: [usize; 2], longest: u32) -> Option<Draft> {
        for (kind, count) in [Kind::Ladder, Kind::Snake].into_iter().zip(counts) {
            for _ in self.count(kind)..count {
                self.add_random(rng, kind, longest)?;
            }
        }
        Some(self)
    }

    pub(super) fn board(&self) -> Board {
        Board::new(Rules::BOJ, &self.jumps).expect("a draft's jumps touch distinct inner squares")
    }
}
