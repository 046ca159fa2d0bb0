//! From bytes to boards: `decode`, skip the `title`, `detect` the format, read `lists` or a
//! `matrix` through the one `lexer`, and check the resulting `listing`.

mod batch;
mod decode;
mod detect;
mod error;
pub(crate) mod lexer;
pub(crate) mod listing;
pub(crate) mod lists;
mod matrix;
pub(crate) mod title;

pub use batch::solve_plain_batch;
pub use decode::decode;
pub use error::{ParseError, ParseErrorKind, Warning, WarningKind};

use crate::{Board, Format, JumpRule, Located, Remedy, Rules, RulesError, Span};
use lexer::Lexer;
use listing::Listing;
use lists::Lists;

/// What the caller knows about an input. What is unset comes from the file, or else from BOJ.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The format, to skip detection.
    pub format: Option<Format>,
    /// The number of squares.
    pub squares: Option<u64>,
    /// The sides of the die.
    pub die: Option<u64>,
    /// The starting square.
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
#[non_exhaustive]
pub struct Parsed {
    /// The board.
    pub board: Board,
    /// The width of its grid, if the format states one.
    pub columns: Option<u32>,
    /// Oddities that were taken as written; at most 100.
    pub warnings: Vec<Warning>,
}

/// Reads the boards in a text, one at a time, in time linear in the text and their squares.
///
/// The iterator ends after the first error. Left-over data is an error that follows the last
/// board, so run it to its end before trusting any board.
///
/// ```
/// use snl_core::{Format, Options, fewest_rolls, read};
///
/// let boards = read("Sample Input 1\n1 1\n2 100\n50 3\n", Options::default())?;
/// assert_eq!(boards.format(), Format::Boj);
/// let boards = boards.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(fewest_rolls(&boards[0].board), Some(1));
/// # Ok::<(), snl_core::ParseError>(())
/// ```
pub fn read(text: &str, options: Options) -> Result<Boards<'_>, ParseError> {
    let (start, title) = title::skip(text);
    let lexer = Lexer::new(text, start);
    if lexer.clone().next().is_none() {
        return Err(Box::new(Located::new(ParseErrorKind::Empty, 0..0)));
    }
    let format = options.format.map_or_else(|| detect::detect(&lexer, &options), Ok)?;
    let lists = Lists::new(format, lexer.clone());
    Ok(Boards { format, options, title, lexer, lists, listing: Listing::default(), ended: false })
}

/// The boards of one input. See [`read`].
pub struct Boards<'a> {
    format: Format,
    options: Options,
    title: Option<Span>,
    lexer: Lexer<'a>,
    lists: Lists<'a>,
    listing: Listing,
    ended: bool,
}

impl Boards<'_> {
    /// The format that was asked for or detected.
    pub fn format(&self) -> Format {
        self.format
    }

    fn read_next(&mut self) -> Result<Option<Parsed>, ParseError> {
        if self.format == Format::LeetCode {
            self.ended = true;
            matrix::read(self.lexer.clone(), &mut self.listing)?;
        } else if !self.lists.next(&mut self.listing)? {
            return Ok(None);
        }
        let board = self.lists.board_number();
        let built = self.listing.build(self.lexer.text, &self.options);
        let mut parsed = built.map_err(|error| Located { board, ..*error })?;
        parsed.warnings.iter_mut().for_each(|warning| warning.board = board);
        Ok(Some(parsed))
    }

    /// A wrong count may come from a header taken for a title, or from the wrong format.
    fn explain(&self, mut error: ParseError) -> ParseError {
        use ParseErrorKind::{LeftOver, Missing, NoBoards, TooFew};
        if matches!(error.kind, TooFew { .. } | LeftOver | Missing(_) | NoBoards) {
            error.related.extend(self.title.clone().map(|span| (span, "skipped as a title")));
            if self.options.format.is_none() {
                *error = error.remedy(Remedy::OtherFormat(self.format));
            }
        }
        error
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Parsed, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let item = self.read_next().map_err(|error| self.explain(error)).transpose();
        self.ended |= !matches!(item, Some(Ok(_)));
        item
    }
}
