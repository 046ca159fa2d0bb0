//! Files and threads.

mod files;
mod gate;
mod parallel;
mod save;

pub use files::{is_hidden, read_file, read_stream};
pub use gate::Gate;
pub use parallel::{Pool, in_order, in_order_with};
pub use rayon::ThreadPool;
pub use save::save_files;
