//! Boards made to test solutions.

mod draft;
mod family;
mod sketch;

pub use family::Family;
