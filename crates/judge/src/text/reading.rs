//! Picks an answer out of other text.

use snl_core::decode;

use super::pattern;

/// Where the answer is in a program's output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// It is all of the output, as a judge demands.
    Whole,
    /// It is the number with this many others before it.
    FromStart(usize),
    /// It is the number with this many others after it.
    FromEnd(usize),
}

impl Reading {
    pub fn number(self, output: &[u8]) -> Option<i64> {
        let text = decode(output);
        let mut numbers = pattern!(r"-?\d+").find_iter(&text).map(|found| found.as_str());
        let word = match self {
            Reading::Whole => text.trim(),
            Reading::FromStart(place) => numbers.nth(place)?,
            Reading::FromEnd(place) => Vec::from_iter(numbers).into_iter().nth_back(place)?,
        };
        // A judge takes `08` and `+8` for other words than `8`.
        word.parse()
            .ok()
            .filter(|number: &i64| self != Reading::Whole || number.to_string() == word)
    }
}
