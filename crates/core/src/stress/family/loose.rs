//! Boards that BOJ would never set. Correct solutions may fail on them.

use rand::RngExt;

use super::Family;
use crate::stress::draft::Rng;
use crate::{Board, Jump, Rules};

pub(super) fn loose(_: &Family, rng: &mut Rng) -> Board {
    let mut jumps: Vec<Jump> = Vec::new();
    if rng.random_bool(0.25) {
        let first = rng.random_range(2..=94);
        jumps.extend((first..first + 6).map(|from| Jump { from, to: rng.random_range(1..first) }));
    }
    for _ in 0..rng.random_range(0..=40) {
        let (from, to) = (rng.random_range(2..=99), rng.random_range(1..=100));
        let last = jumps.last().copied().unwrap_or(Jump { from, to });
        let jump = match rng.random_range(0..16) {
            0 | 1 => Jump { from: last.to, to },
            2 => Jump { from: last.to, to: last.from },
            3 => Jump { from, to: last.to },
            4 => Jump { from, to: 100 },
            _ => Jump { from, to },
        };
        if (2..=99).contains(&jump.from) && jumps.iter().all(|other| other.from != jump.from) {
            jumps.push(jump);
        }
    }
    Board::new(Rules::BOJ, &jumps).expect("the starts are distinct inner squares")
}
