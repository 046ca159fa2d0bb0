//! What the binaries share. Nothing else in this crate prints.

mod exit;
mod generator;

pub use exit::{Exit, allow_closed_pipe, exit_code};
pub use generator::{Generator, problem_parser};
