//! Tests of the public API.

mod checking;
mod families;
mod formats;
mod mistakes;
mod reading;
mod solving;
mod support;
