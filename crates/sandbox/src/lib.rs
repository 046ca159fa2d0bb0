//! Starts a program, keeps it in its place, and leaves nothing running.
//!
//! | Noun | Is |
//! |---|---|
//! | [`Confinement`] | Proof that this system can confine a program. Only a canary's run makes one. |
//! | [`Cell`] | All that one confined program may read and write |
//! | [`Supervisor`] | Runs a program on one input, within [`Limits`] |
//! | [`Host`] | A program that stays up and serves requests |
//! | [`Folder`] | A private temporary folder |
//!
//! Only this crate knows about operating systems, and only it has unsafe code. Each system gives a
//! `Child` that can move bytes, measure its process tree and end it.

mod capture;
mod clock;
mod confinement;
mod folder;
mod host;
pub mod interrupt;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod supervisor;

pub use capture::Capture;
pub use confinement::{Cell, Confinement, Quota};
pub use folder::Folder;
pub use host::Host;
pub use os::{describe_exit, is_executable, is_memory_fault};
pub use supervisor::{AnswerFile, Ending, Limits, Run, Supervisor};
