//! Linux: Landlock bounds a program's files, and seccomp everything else.

mod calls;
mod files;
mod spawn;
mod tree;

pub(crate) use files::system_paths;
pub(crate) use tree::{TICK, end_strays, inherited_peak_bytes};
pub(super) use tree::{Tether, exit_notice, forget, prepare, sample, spawn};
