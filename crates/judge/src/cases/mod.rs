//! Folders of cases: finding, making and auditing them, and judging solutions on them.

mod audit;
mod fresh;
mod generate;
mod judging;
mod own;
mod pairs;
mod set;
mod tested;

pub use audit::{Audit, AuditedCase, Survivor};
pub use fresh::FreshBoards;
pub(crate) use generate::{Recipe, replace, write_suite};
pub(crate) use own::Failure;
pub use own::{OwnResults, judge_own_solver};
pub(crate) use pairs::by_name;
pub use set::Cases;
pub use tested::Tested;
