//! Holds a file to the letter of a problem, for problem setters.
//!
//! The reader forgives as much as it safely can. This module forgives nothing that an ordinary
//! solution would trip over, and goes on after the first finding.

mod constraints;
mod layout;
mod matrix;

use crate::read::title;
use crate::{Located, ParseErrorKind, Problem, decode};

/// One thing that is wrong with a file, and where in the text that [`decode`] gives.
pub type Finding = Located<Violation>;

/// A file with more findings than this is not a board at all.
const MOST_FINDINGS: usize = 500;

/// A broken constraint, or layout that breaks ordinary solutions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error(transparent)]
    Unreadable(ParseErrorKind),
    #[error("there must be 1 to 15 {what}, not {count}")]
    Count { what: &'static str, count: u64 },
    #[error("a ladder must go up, but this one goes from {from} to {to}")]
    LadderNotUp { from: u32, to: u32 },
    #[error("a snake must go down, but this one goes from {from} to {to}")]
    SnakeNotDown { from: u32, to: u32 },
    #[error("square {0} is off the board, which runs from 1 to 100")]
    OffBoard(u32),
    #[error("no jump may start or end on square {0}")]
    FirstOrLast(u32),
    #[error("no jump may start on square {0}")]
    StartsOnFirstOrLast(u32),
    #[error("an input holds 1 to 10 boards, not {0}")]
    TooManyBoards(u64),
    #[error("a matrix has 2 to 20 rows, not {0}")]
    Side(u32),
    #[error("square {0} is in two jumps")]
    InTwoJumps(u32),
    #[error("two jumps end on square {0}, which some people read the statement to forbid")]
    SharedEnd(u32),
    #[error("square 100 is unreachable: the piece gets no farther than square {farthest}")]
    Unreachable { farthest: u32 },
    #[error("{name}{}", and_more(*more_lines))]
    Layout { name: &'static str, more_lines: usize, harmless: bool },
    #[error("there is more, but only the first {MOST_FINDINGS} findings are shown")]
    TooMany,
}

fn and_more(lines: usize) -> String {
    match lines {
        0 => String::new(),
        1 => ", here and on 1 more line".to_owned(),
        _ => format!(", here and on {lines} more lines"),
    }
}

impl Violation {
    /// Whether the file is still acceptable with it.
    pub fn is_warning(&self) -> bool {
        matches!(self, Violation::SharedEnd(_) | Violation::Layout { harmless: true, .. })
    }
}

impl Problem {
    /// Everything that is wrong with an input file, in the order of the file.
    pub fn check(self, bytes: &[u8]) -> Vec<Finding> {
        let text = decode(bytes);
        let mut findings = if self == Problem::LeetCode {
            [layout::encoding(bytes, &text), matrix::check(&text)].concat()
        } else {
            let (data_start, _) = title::skip(&text);
            let lines = layout::lines(self, &text, data_start);
            [layout::encoding(bytes, &text), lines, constraints::check(self, &text, data_start)]
                .concat()
        };
        findings.sort_by_key(|finding| finding.span.start);
        if let Some(first_dropped) = findings.get_mut(MOST_FINDINGS) {
            *first_dropped = Finding::new(Violation::TooMany, first_dropped.span.clone());
        }
        findings.truncate(MOST_FINDINGS + 1);
        findings
    }
}
