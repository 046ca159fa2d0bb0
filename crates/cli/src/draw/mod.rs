//! Boards and routes, one file for each way of showing them.

mod grid;
pub(crate) mod route;
pub(crate) mod svg;
pub(crate) mod terminal;

pub(crate) use grid::Grid;

use judge::text::counted;
use snl_core::{DeadEnd, Route};

/// What the search found.
pub(crate) type Found<'a> = Result<Route<'a>, DeadEnd>;

/// The answer in words.
pub(crate) fn headline(found: &Found<'_>) -> String {
    match found {
        Ok(route) => format!("Best route: {}", counted(route.rolls() as usize, "roll")),
        Err(end) => format!("No route: nothing gets past square {}", end.farthest),
    }
}
