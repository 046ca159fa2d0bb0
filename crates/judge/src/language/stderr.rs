//! Reads what a runtime printed as it died. A command may be in any language, so all are asked.

use regex_lite::{Regex, escape};

use super::ALL;
use crate::build::Source;

pub(crate) fn says_out_of_memory(stderr: &str) -> bool {
    ALL.iter().any(|language| (language.out_of_memory)().is_match(stderr))
}

pub fn says_stack_overflow(stderr: &str) -> bool {
    ALL.iter().any(|language| (language.stack_overflow)().is_match(stderr))
}

pub(crate) fn says_out_of_input(stderr: &str) -> bool {
    ALL.iter().any(|language| (language.out_of_input)().is_match(stderr))
}

/// AddressSanitizer closes with a long memory map, which would push out its finding.
pub(crate) fn without_memory_map(stderr: &str) -> &str {
    stderr.find("\nShadow bytes").map_or(stderr, |end| &stderr[..=end])
}

/// An exception, a panic or a sanitizer's report.
pub struct Crash<'a> {
    pub what: &'a str,
    /// The rest of stderr, from the line that opens the report.
    pub trace: &'a str,
    pub has_innermost_last: bool,
}

impl<'a> Crash<'a> {
    pub fn of(stderr: &'a str) -> Option<Crash<'a>> {
        let crashes = ALL.iter().filter_map(|language| {
            let has_innermost_last = language.has_innermost_last;
            let mut reports = (language.crash)().captures_iter(stderr);
            let found = if has_innermost_last { reports.last() } else { reports.next() }?;
            let what = found.iter().skip(1).flatten().next()?.as_str();
            let start = stderr[..found.get(0)?.start()].rfind('\n').map_or(0, |end| end + 1);
            Some(Crash { what, trace: &stderr[start..], has_innermost_last })
        });
        crashes.min_by_key(|crash| (!crash.has_innermost_last, stderr.len() - crash.trace.len()))
    }

    /// The calls that are in the user's file, the innermost first.
    pub fn lines_in(&self, source: &Source) -> Vec<usize> {
        let place = Regex::new(&format!(r#"{}(?::|", line )(\d+)"#, escape(&source.name)));
        let places = place.iter().flat_map(|place| place.captures_iter(self.trace));
        let mut lines = Vec::from_iter(places.filter_map(|found| found[1].parse().ok()));
        lines.retain(|&line| line <= source.text.lines().count());
        if self.has_innermost_last { lines.into_iter().rev().collect() } else { lines }
    }
}
