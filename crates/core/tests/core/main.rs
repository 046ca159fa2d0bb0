//! Tests of the public API.

mod formats;
mod reading;
mod solving;
mod support;
