//! Judges the answer alone, among prompts and labels.
//!
//! One place in the output must serve for every case. It is the first number that changes from case
//! to case, from one end or the other, so a program gains nothing by printing many numbers.

use snl_core::decode;

use crate::language::stderr::says_out_of_input;
use crate::run::{Case, Outcome, Verdict};
use crate::text::Reading;

/// No label holds more numbers than this.
const MOST_IN_A_LABEL: usize = 6;

/// Where a program's answers are, in what it prints.
#[derive(Clone, Copy)]
pub struct Lenience(Reading);

impl Lenience {
    /// `None` unless it passes a case that was failed.
    pub(super) fn of(runs: &[(&Case, &Outcome)]) -> Option<Lenience> {
        let texts = Vec::from_iter(runs.iter().flat_map(|(case, run)| answer_texts(case, run)));
        let first_that_changes = |from: fn(usize) -> Reading| {
            let changes = |reading: &Reading| {
                let mut numbers = texts.iter().filter_map(|text| reading.number(text.as_bytes()));
                numbers.next().is_some_and(|first| numbers.any(|other| other != first))
            };
            Lenience((0..MOST_IN_A_LABEL).map(from).find(changes).unwrap_or(from(0)))
        };
        let gain = |it: &Lenience| {
            runs.iter()
                .filter(|(case, run)| run.verdict.is_failure() && it.passes(case, run))
                .count()
        };
        let both = [first_that_changes(Reading::FromStart), first_that_changes(Reading::FromEnd)];
        both.into_iter().max_by_key(gain).filter(|it| gain(it) > 0)
    }

    pub fn passes(self, case: &Case, run: &Outcome) -> bool {
        let expected = decode(&case.expected);
        let expected = expected.split_whitespace().map(|word| word.parse().ok());
        let found = answer_texts(case, run).into_iter().map(|it| self.0.number(it.as_bytes()));
        !run.verdict.is_failure()
            || (expected.clone().all(|it: Option<i64>| it.is_some()) && found.eq(expected))
    }
}

/// The text that holds each answer: all of it for one, or else the last lines that have a number.
fn answer_texts(case: &Case, run: &Outcome) -> Vec<String> {
    // A program that waits for Enter at its end finds no more input.
    let waits = run.verdict == Verdict::RuntimeError
        && says_out_of_input(&String::from_utf8_lossy(&run.stderr));
    let text = decode(if run.verdict.ended_well() || waits { &run.stdout } else { b"" });
    let lines = text.lines().filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let mut lines = Vec::from_iter(lines.map(str::to_owned));
    match decode(&case.expected).split_whitespace().count() {
        1 => vec![lines.join("\n")],
        count => lines.split_off(lines.len().saturating_sub(count)),
    }
}
