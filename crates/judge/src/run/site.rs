//! How a board goes into a solution, and how its answer comes out.

use std::borrow::Cow;
use std::ops::Range;

use anyhow::{Context, Result};
use snl_core::Problem;

use super::case::Case;
use crate::build::Answers;
use crate::language::{Language, Recipe};
use crate::text::visible;

/// A problem, and the form in which it is handed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    /// A whole program, which reads the problem's own format on stdin.
    Program(Problem),
    /// LeetCode's function. A driver calls it on each matrix in turn, and ignores what it prints.
    LeetCodeFunction,
    /// HackerRank's function without its template. A driver stands in for that.
    HackerRankFunction,
}

impl Site {
    pub const BOJ: Site = Site::Program(Problem::Boj);
    pub const HACKERRANK: Site = Site::Program(Problem::HackerRank);

    pub fn problem(self) -> Problem {
        match self {
            Site::Program(problem) => problem,
            Site::LeetCodeFunction => Problem::LeetCode,
            Site::HackerRankFunction => Problem::HackerRank,
        }
    }

    /// `None` if snl has no driver for it in this language.
    pub(crate) fn recipe(self, language: &Language) -> Option<Recipe> {
        match self {
            Site::Program(_) => Some(language.program),
            Site::LeetCodeFunction => language.leetcode,
            Site::HackerRankFunction => language.hackerrank,
        }
    }

    /// Whether snl does the reading and the printing, so that neither can be at fault.
    pub fn is_driven(self) -> bool {
        !matches!(self, Site::Program(_))
    }

    pub fn answers(self) -> Answers<'static> {
        match self {
            Site::LeetCodeFunction | Site::HackerRankFunction => Answers::Driver,
            Site::HACKERRANK => Answers::OutputPath,
            Site::Program(_) => Answers::Stdout,
        }
    }

    /// The boards that process number `index` is given, out of `count`.
    pub fn boards_together(self, index: usize, count: usize) -> Option<Range<usize>> {
        let is_alone = self == Site::Program(Problem::LeetCode);
        if is_alone { Problem::Boj } else { self.problem() }.batch(index, count)
    }

    /// The same for cases, which only LeetCode's driver can take several of.
    pub fn cases_together(self, index: usize, count: usize) -> Option<Range<usize>> {
        if self == Site::LeetCodeFunction { self } else { Site::BOJ }.boards_together(index, count)
    }

    /// The user's own cases, in a form that the solution can take.
    pub(crate) fn adapt(self, cases: &[Case]) -> Result<Cow<'_, [Case]>> {
        let site = if self == Site::LeetCodeFunction { "LeetCode" } else { "HackerRank" };
        let rewrite = |case: &Case| {
            case.in_format_of(self.problem()).with_context(|| {
                format!("cannot give case {} to a {site} solution", visible(&case.name))
            })
        };
        if self.is_driven() { cases.iter().map(rewrite).collect() } else { Ok(cases.into()) }
    }
}
