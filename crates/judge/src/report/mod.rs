//! Turns results into text. Styles are always written; print through `anstream` to drop them
//! where they do not belong.

mod blocks;
mod csv;
mod hunt;
mod json;
mod own;
pub(crate) mod style;
mod test;

pub use self::csv::write_csv;
pub use hunt::{write_fix, write_hunt, write_hunt_advice};
pub use json::{write_hunt_json, write_submission_json, write_test_json};
pub use own::write_own;
pub use test::{Row, write_table, write_test};
