//! Holds solvers to test cases: our own with [`judge_own_solver`], and anyone's with a [`Runner`].
//!
//! | Noun | Is |
//! |---|---|
//! | [`Solution`] | What the user hands in: a file or a command. Its text, if it has one, is its *source*. |
//! | *Site* | A problem and the form that it is handed in: how a board goes in, and an answer comes out. |
//! | *Prepared* solution | One that is built for its site. A [`Runner`] makes it once, and tests or hunts it. |
//! | [`Case`] | An input and its answer. A run on one has an [`Outcome`], with a [`Verdict`]. |
//! | [`Finding`](findings::Finding) | Something that a hunt saw the solution do. |
//!
//! The results, [`Tested`] and [`Hunted`], are plain data, which [`report`] can turn into text.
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

// The floors, from the top. Each uses only those after it.
mod command;

pub mod report;

mod class;

mod cases;

mod hunt;

mod run;

mod language;

mod build;

mod options;
mod syntax;

mod system;
pub mod text;

pub use cases::{
    Audit, AuditedCase, Cases, FreshBoards, OwnResults, Survivor, Tested, judge_own_solver,
};
pub use class::{Class, Identity, Student, Submission};
pub use command::{Exit, Generator, allow_closed_pipe, exit_code, problem_parser};
pub use hunt::{Counterexample, Fix, FixSearch, HuntResult, Hunted, LineEdit, findings};
pub use options::{HuntOptions, RunOptions};
pub use run::{Case, Certainty, Outcome, Runner, Solution, Verdict, confirmed_answer};
pub use system::{read_file, read_stream, save_files};
