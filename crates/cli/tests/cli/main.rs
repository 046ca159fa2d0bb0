//! The `snl` binary, end to end.

mod check;
mod docs;
#[cfg(unix)]
mod fairness;
mod hunt;
mod languages;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod saving;
mod show;
mod solve;
mod support;
mod test;
