//! Tests of the public API.

mod checking;
mod formats;
mod reading;
mod solving;
mod support;
