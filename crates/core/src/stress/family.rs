//! Kinds of board.

use rand::SeedableRng;

use super::draft::Rng;
use super::sketch;
use crate::Board;

/// A kind of board.
#[derive(Debug)]
pub struct Family {
    name: &'static str,
}

impl Family {
    /// Every family.
    pub fn all() -> impl Iterator<Item = &'static Family> {
        [&Family { name: "uniform" }].into_iter()
    }

    /// The family of board `index` in the default mix.
    pub fn mixed(_seed: u64, _index: u64) -> &'static Family {
        &Family { name: "uniform" }
    }

    /// The family with this name.
    pub fn named(name: &str) -> Option<&'static Family> {
        Family::all().find(|family| family.name == name)
    }

    /// The family's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Board number `index` of a seed. It depends on nothing else.
    pub fn board(&self, seed: u64, index: u64) -> Board {
        let mut rng = Rng::seed_from_u64(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ index);
        loop {
            if let Some(board) =
                sketch::uniform(&mut rng).map(|d| d.board()).filter(Board::is_legal)
            {
                return board;
            }
        }
    }
}
