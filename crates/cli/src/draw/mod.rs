//! Boards and routes, one file for each way of showing them.

pub(crate) mod route;

use snl_core::{DeadEnd, Route};

/// What the search found.
pub(crate) type Found<'a> = Result<Route<'a>, DeadEnd>;
