//! Boards made to break wrong solutions: families that build them, the mistakes that they catch,
//! a shrinker that makes them readable, and a ready-made suite.

mod diagnose;
mod draft;
mod family;
mod mistake;
mod shrink;
mod suite;

pub use diagnose::diagnose;
pub use family::Family;
pub use mistake::Mistake;
pub use shrink::shrink;
pub use suite::{SuiteCase, suite};
