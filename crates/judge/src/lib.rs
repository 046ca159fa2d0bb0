//! Finds test cases, and holds solvers to them.
//!
//! Results are plain data; [`report`] turns them into text.

mod cases;
mod compare;
mod exit;
mod files;
mod own;
mod parallel;
pub mod report;
pub mod text;

pub use exit::{Exit, allow_closed_pipe, exit_code};
pub use files::{read_file, read_stream};
pub use own::{OwnResults, judge_own_solver};
