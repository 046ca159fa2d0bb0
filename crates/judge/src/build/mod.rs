//! What every language's recipe works with: a folder to build in, tools, and a way to start the result.

mod environment;
mod folder;
mod hosts;
mod launcher;
mod source;
mod toolchain;
mod workshop;

pub(crate) use hosts::Runtime;
pub(crate) use launcher::{Answers, EXECUTABLE, Job, Launcher};
pub(crate) use source::{Helper, OWN, Project, Source};
pub(crate) use toolchain::{Mode, Style, Toolchain};
pub(crate) use workshop::{Build, BuildError, Built};
