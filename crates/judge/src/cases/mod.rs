//! Folders of cases: finding, making and auditing them, and judging solutions on them.

mod audit;
mod generate;
mod judging;
mod lenient;
mod own;
mod pairs;
mod set;
mod tested;

pub use audit::{Audit, AuditedCase};
pub(crate) use generate::write_suite;
pub use generate::{Recipe, replace};
pub use judging::{Manner, PATIENCE};
pub use lenient::Lenience;
pub use own::{Failure, OwnResults, judge_own_solver};
pub use pairs::by_name;
pub use set::Cases;
pub use tested::Tested;
