//! Results as text, JSON and CSV. Styles are always written; print through `anstream` to drop them
//! where they do not belong.

mod csv;
mod hunt;
mod json;
mod test;

pub(crate) use json::{write_hunt_json, write_submission_json};
pub(crate) use test::{write_table, write_test};

pub(crate) use self::csv::write_csv;
pub(crate) use self::hunt::{why_no_fix, why_no_line, write_fix, write_hunt, write_hunt_advice};
