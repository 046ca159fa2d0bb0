//! Boards that tell apart the reasons why a search is slow.

use super::names::FamilyId;
use crate::{Board, Jump, fewest_rolls};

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

/// Drops each jump that leads to none of the others, until only the loops are left.
fn has_loop(board: &Board) -> bool {
    let feeds = |a: &Jump, b: &Jump| (a.to + 1..=a.to + board.rules().die()).contains(&b.from);
    let mut jumps = board.jumps().to_vec();
    while let Some(index) = jumps.iter().position(|a| !jumps.iter().any(|b| feeds(a, b))) {
        jumps.swap_remove(index);
    }
    !jumps.is_empty()
}
