//! Snakes and Ladders as a shortest-path problem.

mod board;
mod rules;
mod solve;

pub use board::{Board, BoardError, Jump};
pub use rules::{JumpRule, Rules, RulesError};
pub use solve::{DeadEnd, Route, Step, best_route, fewest_rolls, reference_rolls};
