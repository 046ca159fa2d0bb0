//! Builds a solution, runs it on cases, and gives verdicts and diffs.
//!
//! | Noun | Is |
//! |---|---|
//! | [`Solution`](run::Solution) | What the user hands in: a file or a command. Its text, if it has one, is its [`Source`](build::Source). |
//! | [`Language`](language::Language) | All that snl knows of one: its tools, drivers, warm host and grammar |
//! | [`Site`](run::Site) | A problem and the form that it is handed in: how a board goes in, and an answer comes out |
//! | [`Prepared`](run::Prepared) | A solution that a [`Runner`](run::Runner) has built for its site |
//! | [`Case`](run::Case) | An input and its answer. A run on one has an [`Outcome`](run::Outcome), with a [`Verdict`](run::Verdict). |

pub mod build;
pub mod cases;
pub mod command;
pub mod language;
mod options;
pub mod report;
pub mod run;
pub mod system;
pub mod text;

pub use options::RunOptions;
