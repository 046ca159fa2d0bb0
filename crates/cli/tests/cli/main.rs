//! The `snl` binary, end to end.

mod check;
mod docs;
mod hunt;
mod languages;
#[cfg(unix)]
mod processes;
mod show;
mod solve;
mod support;
mod test;
