//! The time of each call, which a LeetCode driver writes after the answer: a tab, and microseconds.
//!
//! A process takes many boards, and snl looks at it too seldom to see where each one ends.

use std::time::Duration;

use crate::build::{Answers, Job};
use crate::text::pattern;

/// Takes the times out of a run's answers.
pub(super) fn take(answers: &mut Vec<u8>, job: Job<'_>) -> Vec<Duration> {
    if !matches!(job.answers, Answers::Driver) {
        return Vec::new();
    }
    let (text, time) = (String::from_utf8_lossy(answers), pattern!(r"\t(\d+)"));
    let micros = time.captures_iter(&text).map(|found| found[1].parse().unwrap_or(u64::MAX));
    // A driver's clock also counts waits for a core, but a call that was let finish was in time.
    let laps = micros.map(|micros| Duration::from_micros(micros).min(job.limits.time)).collect();
    *answers = time.replace_all(&text, "").into_owned().into();
    laps
}
