//! Text for messages.

mod amounts;
mod escape;
mod pattern;
mod position;

pub use amounts::counted;
pub(crate) use amounts::mebibytes;
pub(crate) use escape::{clipped, one_line, visible_lines};
pub use escape::{visible, visible_path};
pub(crate) use pattern::pattern;
pub use position::Position;
