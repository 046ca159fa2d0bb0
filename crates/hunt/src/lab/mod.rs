//! Runs changed copies of a solution. The user's file is never touched, and no verdict comes from here.

mod builds;
mod copy;
mod partial;
mod runs;
mod search;
mod switches;

pub(super) use runs::{Input, Lab, Score, TimeUp};
pub(super) use search::{Ruling, Search};
