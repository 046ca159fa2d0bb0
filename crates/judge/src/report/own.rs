//! The report of `cargo run -p judge`.

use std::io::{self, Write};

use super::blocks::{write_diff, write_input};
use super::style::{BAD, GOOD, paint};
use crate::OwnResults;
use crate::cases::by_name;
use crate::own::Failure;
use crate::text::visible;

/// Each failure in natural order, with the passes among them if `verbose`, and then the counts.
pub fn write_own(out: &mut impl Write, results: &OwnResults, verbose: bool) -> io::Result<()> {
    let mut rows: Vec<_> = results.failed.iter().map(|(name, why)| (name, Some(why))).collect();
    if verbose {
        rows.extend(results.passed.iter().map(|name| (name, None)));
        rows.sort_by(|a, b| by_name(a.0, b.0));
    }
    for (name, failure) in rows {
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
    let counts = format!("{} passed, {} failed", results.passed.len(), results.failed.len());
    writeln!(out, "{}", paint(if results.any_failed() { BAD } else { GOOD }, counts))
}
