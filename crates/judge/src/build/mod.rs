//! What every language's recipe works with: a folder to build in, tools, and a way to start the result.

mod environment;
mod folder;
mod hosts;
mod launcher;
mod source;
mod tool;
mod toolchain;
mod workshop;

pub(crate) use hosts::Runtime;
pub(crate) use launcher::{Answers, EXECUTABLE, Job, LOG, Launcher, RUN_QUOTA};
pub(crate) use source::{Helper, OWN, Project, Source};
pub(crate) use tool::{Finder, Tool, parts_of};
pub(crate) use toolchain::{Mode, Style, Toolchain};
pub(crate) use workshop::{Build, BuildError, Built};
