//! Results as text, JSON and CSV. Styles are always written; print through `anstream` to drop them
//! where they do not belong.

mod csv;
mod hunt;
mod json;
mod rows;
mod test;
mod wrap;

pub(crate) use json::write_hunt_json;
pub(crate) use rows::{Format, Rows};
pub(crate) use wrap::paragraph;

pub(crate) use self::csv::Columns;
pub(crate) use self::hunt::{why_no_fix, why_no_line, write_fix, write_hunt, write_hunt_advice};
