//! What every language's recipe works with: a folder to build in, tools, and a way to start the result.

mod environment;
mod folder;
mod hosts;
mod launcher;
mod source;
mod tool;
mod toolchain;
mod workshop;

pub use hosts::Runtime;
pub use launcher::{Answers, Job, LOG, Launcher};
pub(crate) use launcher::{EXECUTABLE, RUN_QUOTA};
pub(crate) use source::OWN;
pub use source::{Helper, Project, Source};
pub use tool::{Finder, Tool};
pub(crate) use tool::{parts_of, version_of};
pub use toolchain::{Mode, Style, Toolchain};
pub use workshop::{Build, BuildError, Built};
