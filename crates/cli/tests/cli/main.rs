//! The `snl` binary, end to end.

mod check;
mod show;
mod solve;
mod support;
