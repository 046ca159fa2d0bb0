//! Tests of the public API.

mod batches;
mod checking;
mod counts;
mod errors;
mod families;
mod formats;
mod problems;
mod reading;
mod solving;
mod support;
