//! Holds solvers to test cases: our own with [`judge_own_solver`], and anyone's with a [`Runner`].
//!
//! A [`Solution`] names a source file or a command. A [`Runner`] builds it, and either judges it on
//! [`Cases`] or hunts for a board that breaks it. The results, [`Tested`] and [`Hunted`], are plain
//! data, which [`report`] can turn into text.
//!
//! ```no_run
//! use judge::{Cases, HuntOptions, HuntResult, RunOptions, Runner, Solution};
//!
//! let (runner, cases) = (Runner::new(RunOptions::default())?, Cases::built_in()?);
//! let solution = Solution::File("main.py".into());
//! for (case, outcome) in runner.test(&solution, &cases, false, || {})?.runs() {
//!     println!("{} {}", outcome.verdict, case.name);
//! }
//! let hunted = runner.hunt(&solution, &HuntOptions::default(), || {})?;
//! if let HuntResult::Broken(found) = hunted.result {
//!     println!("{} on this board:\n{}", found.outcome.verdict, found.board.to_boj());
//! }
//! # anyhow::Ok(())
//! ```

mod audit;
mod case_files;
mod cases;
mod class;
mod compare;
mod entry;
mod exit;
mod files;
pub mod findings;
mod generate;
mod hunt;
mod hunted;
mod identify;
mod interrupt;
mod options;
mod own;
mod parallel;
mod process;
pub mod report;
mod runner;
mod save;
mod solution;
mod tested;
pub mod text;
mod verdict;
mod warm;

pub use audit::{Audit, AuditedCase, Survivor};
pub use cases::{Case, Cases, confirmed_answer};
pub use class::{Class, Student, Submission};
pub use exit::{Exit, allow_closed_pipe, exit_code};
pub use files::{read_file, read_stream};
pub use generate::{Generator, problem_parser};
pub use hunted::{Counterexample, Fix, FixSearch, HuntResult, Hunted};
pub use identify::Certainty;
pub use options::{HuntOptions, RunOptions};
pub use own::{OwnResults, judge_own_solver};
pub use runner::Runner;
pub use save::save_files;
pub use solution::Solution;
pub use tested::Tested;
pub use verdict::{Outcome, Verdict};
