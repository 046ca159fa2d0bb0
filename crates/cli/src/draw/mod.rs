//! Boards and routes, one file for each way of showing them.

pub(crate) mod counts;
mod grid;
pub(crate) mod route;
pub(crate) mod svg;
pub(crate) mod terminal;

pub(crate) use grid::Grid;
use judge::text::counted;
use snl_core::{Board, DeadEnd, Route};

/// What the search found.
pub(crate) type Found<'a> = Result<Route<'a>, DeadEnd>;

/// The answer in words.
pub(crate) fn headline(found: &Found<'_>) -> String {
    match found {
        Ok(route) => format!("Best route: {}", counted(route.rolls() as usize, "roll")),
        Err(end) => format!("No route: nothing gets past square {}", end.farthest),
    }
}

/// The true distance of each square, to be written on a board.
pub(crate) struct Distances {
    rolls: Vec<Option<u32>>,
    /// Show only the squares that this many rolls reach, as one slide of a search.
    pub level: Option<u32>,
}

impl Distances {
    pub(crate) fn of(board: &Board, level: Option<u32>) -> Distances {
        Distances { rolls: snl_core::distances(board), level }
    }

    pub(crate) fn shown(&self, square: u32) -> Option<u32> {
        self.rolls[square as usize].filter(|&rolls| self.level.is_none_or(|level| rolls <= level))
    }

    pub(crate) fn legend(&self) -> String {
        match self.level {
            None => "fewest rolls to rest here".to_owned(),
            Some(level) => format!("fewest rolls, up to {level}"),
        }
    }
}
