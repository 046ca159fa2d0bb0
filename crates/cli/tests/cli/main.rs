//! The `snl` binary, end to end.

mod solve;
mod support;
