//! The report of `cargo run -p judge`.

use std::io::{self, Write};

use super::blocks::{write_diff, write_input};
use super::style::{BAD, GOOD, paint};
use crate::cases::{Failure, OwnResults};
use crate::text::visible;

/// Each failure in natural order, with the passes among them if `verbose`, and then the counts.
pub fn write_own(out: &mut impl Write, results: &OwnResults, verbose: bool) -> io::Result<()> {
    for (name, failure) in results.rows(verbose) {
        let label = if failure.is_some() { paint(BAD, "FAIL") } else { paint(GOOD, "PASS") };
        writeln!(out, "{label} {}", visible(name))?;
        match failure {
            None => continue,
            Some(Failure::Unusable(error)) => writeln!(out, "  {}", visible(format!("{error:#}")))?,
            Some(Failure::Wrong { case, actual }) => {
                write_input(out, &case.input)?;
                write_diff(out, &case.expected, actual.as_bytes())?;
            }
        }
        writeln!(out)?;
    }
    let (passed, failed) = results.counts();
    let counts = format!("{passed} passed, {failed} failed");
    writeln!(out, "{}", paint(if failed > 0 { BAD } else { GOOD }, counts))
}
