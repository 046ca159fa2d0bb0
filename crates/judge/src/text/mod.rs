//! Escaping, comparing and wording.

mod amounts;
mod compare;
mod escape;
mod pattern;
mod position;

pub use amounts::counted;
pub(crate) use amounts::mebibytes;
pub(crate) use compare::same_tokens;
pub(crate) use escape::{clipped, one_line, visible_lines};
pub use escape::{visible, visible_path};
pub(crate) use pattern::pattern;
pub use position::Position;
