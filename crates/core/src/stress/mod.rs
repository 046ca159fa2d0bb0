//! Boards made to break wrong solutions: families that build them, the mistakes that they catch,
//! a shrinker that makes them readable, and a ready-made suite.

mod bare;
mod bent;
mod diagnose;
mod draft;
mod experiment;
mod extremes;
mod family;
mod hunted;
mod mistake;
mod names;
mod pace;
mod shrink;
mod suite;

pub use bent::needed_jumps;
pub use diagnose::{diagnose_from, diagnose_same_answer};
pub use experiment::{BrokenRule, Reply, Rule, broken_rules, control_boards};
pub use family::Family;
pub use mistake::Mistake;
pub use pace::{Pace, slowest_boards};
pub use suite::SuiteCase;
