//! Snakes and Ladders as a shortest-path problem.
//!
//! [`decode`] and [`read`] turn bytes into [`Board`]s, and [`best_route`] or [`fewest_rolls`]
//! solve them. Nothing here touches files, processes or the terminal.

mod board;
mod check;
pub mod counts;
mod format;
mod located;
mod problem;
mod read;
mod rules;
mod solve;
pub mod stress;
mod write;

pub use board::{Board, BoardError, Jump};
pub use check::{Finding, Violation};
pub use format::Format;
pub use located::{Located, Span};
pub use problem::Problem;
pub use read::{
    Boards, Options, ParseError, ParseErrorKind, Parsed, Warning, WarningKind, decode, encoding_of,
    read, solve_plain_batch,
};
pub use rules::{JumpRule, Rules, RulesError};
pub use solve::{
    DeadEnd, Route, Step, best_route, distances, fewest_rolls, reference_rolls, rolls_left,
};
pub use write::printed;
