//! From bytes to boards: `decode`, `choose` what is `title` and what is data, `detect` the format,
//! read `lists`, a `matrix` or `pairs`, and check the resulting `listing`.

mod batch;
mod boards;
mod choose;
mod counts;
mod decode;
mod detect;
mod error;
mod header;
pub(crate) mod lexer;
pub(crate) mod listing;
pub(crate) mod lists;
mod matrix;
mod pairs;
mod pieces;
mod rounding;
pub(crate) mod title;
mod words;

pub use batch::solve_plain_batch;
pub use boards::Boards;
pub use decode::{decode, encoding_of};
pub use error::{ParseError, ParseErrorKind, Warning, WarningKind};

use crate::{Board, Format, JumpRule, Rules, RulesError};

/// More warnings than this about one board would only bury the first.
const MOST_WARNINGS: usize = 100;

/// What the caller knows about an input. What is unset comes from the file, or else from BOJ.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The format, to skip detection.
    pub format: Option<Format>,
    pub squares: Option<u64>,
    /// The sides of the die.
    pub die: Option<u64>,
    pub start: Option<u64>,
    /// Whether jumps chain.
    pub jumps: JumpRule,
}

impl Options {
    pub(crate) fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(
            self.squares.unwrap_or(Rules::BOJ.squares().into()),
            self.die.unwrap_or(Rules::BOJ.die().into()),
            self.start.unwrap_or(Rules::BOJ.start().into()),
            self.jumps,
        )
    }
}

/// One board of an input.
#[derive(Clone, Debug)]
pub struct Parsed {
    pub board: Board,
    /// The width of its grid, if the format states one.
    pub columns: Option<u32>,
    /// Oddities that were taken as written; at most 100.
    pub warnings: Vec<Warning>,
}

impl Parsed {
    /// Puts warnings that may explain the others ahead of them.
    fn warn_first(&mut self, warnings: impl IntoIterator<Item = Warning>) {
        self.warnings.splice(0..0, warnings);
        self.warnings.truncate(MOST_WARNINGS);
    }
}

/// Reads the boards in a text, one at a time, in time linear in the text and their squares.
///
/// The iterator ends after the first error. Left-over data is an error that follows the last
/// board, so run it to its end before trusting any board.
pub fn read(text: &str, options: Options) -> Result<Boards<'_>, ParseError> {
    Boards::new(text, options, choose::choose(text, options))
}
