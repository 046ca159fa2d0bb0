//! Text for messages.

mod amounts;
mod escape;
mod position;

pub use amounts::counted;
pub(crate) use amounts::mebibytes;
pub(crate) use escape::{clipped, visible_lines};
pub use escape::{visible, visible_path};
pub use position::Position;
