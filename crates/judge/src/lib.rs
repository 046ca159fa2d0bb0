//! Holds solvers to test cases: our own with [`judge_own_solver`], and anyone's with a [`Runner`].
//!
//! Results are plain data; [`report`] turns them into text.

mod cases;
mod compare;
mod exit;
mod files;
mod hunt;
mod own;
mod parallel;
mod process;
pub mod report;
mod runner;
mod solution;
pub mod text;
mod verdict;

pub use cases::Cases;
pub use exit::{Exit, allow_closed_pipe, exit_code};
pub use files::{read_file, read_stream};
pub use hunt::{HuntOptions, Hunted};
pub use own::{OwnResults, judge_own_solver};
pub use runner::{RunOptions, Runner, Tested};
pub use solution::Solution;
