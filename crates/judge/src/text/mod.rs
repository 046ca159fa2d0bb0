//! Escaping, comparing and wording.

mod amounts;
mod compare;
mod escape;
mod pattern;
mod position;
mod reading;

pub use amounts::{counted, mebibytes};
pub use compare::same_tokens;
pub(crate) use escape::visible_lines;
pub use escape::{clipped, one_line, visible, visible_path};
pub use pattern::pattern;
pub use position::Position;
pub use reading::Reading;
