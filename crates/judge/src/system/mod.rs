//! Files and threads.

mod files;
mod gate;
mod parallel;
mod save;

pub(crate) use files::is_hidden;
pub use files::{read_file, read_stream};
pub(crate) use gate::Gate;
pub(crate) use parallel::{in_order, pool};
pub use save::save_files;
