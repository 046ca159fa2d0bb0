//! Turns results into text. Styles are always written; print through `anstream` to drop them
//! where they do not belong.

pub mod blocks;
mod own;
pub mod style;

pub use own::write_own;
