//! Boards that tell apart the reasons why a search is slow.

use super::names::FamilyId;
use crate::{Board, Jump, Rules, fewest_rolls};

/// What a board asks of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Three rolls at most, which even a search with no visited set finds at once.
    ShortRoute,
    /// A long route, with no jumps that feed each other.
    LongRoute,
    /// Jumps that feed each other: from the end of each, one roll reaches the start of the next.
    SnakeLoop,
}

impl Pace {
    /// The kind that a board is, if any.
    pub fn of(board: &Board) -> Option<Pace> {
        match fewest_rolls(board) {
            _ if has_loop(board) => Some(Pace::SnakeLoop),
            Some(..=3) => Some(Pace::ShortRoute),
            Some(8..) => Some(Pace::LongRoute),
            _ => None,
        }
    }

    /// Four boards of this kind, legal in every problem and always the same.
    pub fn boards(self) -> Vec<Board> {
        let (family, least_rolls) = match self {
            Pace::ShortRoute => (FamilyId::Tiny, 2),
            Pace::LongRoute => (FamilyId::Long, 19),
            Pace::SnakeLoop => (FamilyId::SnakeLoop, 17),
        };
        let family = family.family();
        let is_wanted = |board: &Board| {
            Pace::of(board) == Some(self) && fewest_rolls(board) >= Some(least_rolls)
        };
        (0..).map(|number| family.board(0, number)).filter(is_wanted).take(4).collect()
    }
}

/// Small boards on which a search that repeats itself does very badly. They are legal in every
/// problem, and those with the fewest jumps come first.
pub fn slowest_boards() -> [Board; 3] {
    let jumps: [&[(u32, u32)]; 3] = [
        // A search that marks a square only as it takes it queues 25 million entries here,
        &[(58, 63), (34, 33)],
        // and enough here to be too slow in any language.
        &[(12, 17), (24, 29), (36, 41), (47, 46), (52, 51), (57, 56)],
        // From each tail, one roll reaches up to five of the heads.
        &[(50, 51), (8, 6), (9, 5), (10, 4), (11, 3), (12, 2)],
    ];
    jumps.map(|jumps| {
        let jumps = Vec::from_iter(jumps.iter().map(|&(from, to)| Jump { from, to }));
        Board::new(Rules::BOJ, &jumps).expect("the jumps are on the board")
    })
}

/// Drops each jump that leads to none of the others, until only the loops are left.
fn has_loop(board: &Board) -> bool {
    let feeds = |a: &Jump, b: &Jump| (a.to + 1..=a.to + board.rules().die()).contains(&b.from);
    let mut jumps = board.jumps().to_vec();
    while let Some(index) = jumps.iter().position(|a| !jumps.iter().any(|b| feeds(a, b))) {
        jumps.swap_remove(index);
    }
    !jumps.is_empty()
}
