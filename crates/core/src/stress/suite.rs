//! The built-in suite. `cargo xtask suite` chooses it and writes `suite.txt`, a copy of
//! `testdata/suite` that an installed program can see: one case a line, its name and its board.

use super::Family;
use crate::{Board, Options, read};

/// One board of the [`suite`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SuiteCase {
    /// The family and a number, such as `long-01`.
    pub name: &'static str,
    /// The family that the board belongs to.
    pub family: &'static Family,
    /// A legal board.
    pub board: Board,
}

/// At most 100 legal boards that catch every known mistake, those with the fewest jumps first.
pub fn suite() -> Vec<SuiteCase> {
    let case = |line: &'static str| {
        let (name, board) = line.split_once(' ')?;
        let family = Family::named(name.rsplit_once('-')?.0)?;
        let board = read(board, Options::default()).ok()?.next()?.ok()?.board;
        Some(SuiteCase { name, family, board })
    };
    let lines = include_str!("suite.txt").lines();
    lines.map(|line| case(line).expect("suite.txt is written by xtask")).collect()
}
