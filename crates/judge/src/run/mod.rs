//! A prepared solution: its site, how a board goes in and an answer comes out, and the verdict.

mod case;
mod denial;
mod encoding;
mod excuse;
mod identify;
mod judge;
mod laps;
mod prepared;
mod refusal;
mod runner;
mod site;
mod solution;
mod verdict;
mod warm;

pub(crate) use case::suite_cases;
pub use case::{Case, cases_of, confirmed_answer};
pub use identify::Certainty;
pub use prepared::Prepared;
pub use runner::{Preparation, Runner};
pub use site::Site;
pub use solution::Solution;
pub use verdict::{Outcome, Verdict};
