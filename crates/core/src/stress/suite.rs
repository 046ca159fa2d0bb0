//! The built-in suites. `cargo xtask suite` chooses them and writes the text files here, so that an
//! installed program has them: one case a line, its name and its input.

use super::Family;
use crate::{Board, Options, Problem, read};

/// One board of a [suite](Problem::suite).
#[derive(Clone, Debug)]
pub struct SuiteCase {
    /// The family and a number, such as `long-01`.
    pub name: &'static str,
    /// The family that the board belongs to.
    pub family: &'static Family,
    /// A legal board.
    pub board: Board,
}

impl Problem {
    /// At most 100 legal boards that catch every known mistake. The smallest come first.
    pub fn suite(self) -> Vec<SuiteCase> {
        let options = Options { format: Some(self.format()), ..Options::default() };
        let case = |line: &'static str| {
            let (name, board) = line.split_once(' ')?;
            let family = Family::named(name.rsplit_once('-')?.0)?;
            let board = read(board, options).ok()?.next()?.ok()?.board;
            Some(SuiteCase { name, family, board })
        };
        let text = match self {
            Problem::Boj => include_str!("suite.txt"),
            Problem::LeetCode => include_str!("suite-leetcode.txt"),
            Problem::HackerRank => include_str!("suite-hackerrank.txt"),
        };
        text.lines().map(|line| case(line).expect("the suites are written by xtask")).collect()
    }
}
