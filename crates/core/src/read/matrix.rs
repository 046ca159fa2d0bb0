//! LeetCode's format: a square matrix with the first square at the bottom left.
//!
//! It is JSON, but it goes through our lexer to get the same tolerance and spans as the others.

use super::error::{left_over, names_an_answer, not_a_number, unexpected};
use super::lexer::{Kind, Lexer, Token};
use super::listing::Listing;
use super::{ParseError, ParseErrorKind};
use crate::{Jump, Located, Span};

/// A row's length and its opening bracket.
type Row = (usize, Span);

/// The longest side within the limit on squares.
const MOST_SIDE: usize = 3162;

/// The square in a cell, counting cells in reading order from 0. Rows alternate direction.
fn square_of(cell: u32, side: u32) -> u32 {
    let (from_bottom, column) = (side - 1 - cell / side, cell % side);
    from_bottom * side + if from_bottom % 2 == 0 { column + 1 } else { side - column }
}

/// One matrix, or several as LeetCode's test box holds them.
pub(super) struct Matrices<'a> {
    lexer: Lexer<'a>,
    last: Span,
    done: u64,
    several: bool,
}

impl<'a> Matrices<'a> {
    pub(super) fn new(lexer: Lexer<'a>) -> Self {
        Matrices { lexer, last: 0..0, done: 0, several: false }
    }

    pub(super) fn position(&self) -> usize {
        self.lexer.position()
    }

    /// The number of the board read last, if there is more than one.
    pub(super) fn board_number(&self) -> Option<u64> {
        self.several.then_some(self.done)
    }

    /// Reads the next matrix into `listing`. False once all are read.
    pub(super) fn next(&mut self, listing: &mut Listing) -> Result<bool, ParseError> {
        if self.done > 0 && self.lexer.clone().next().is_none() {
            return Ok(false);
        }
        self.done += 1;
        listing.jumps.clear();
        listing.places.clear();
        let start = self.lexer.clone();
        if let Err(error) = self.matrix(listing) {
            self.several |= count_openings(start) > 1;
            return Err(Box::new(Located { board: self.board_number(), ..*error }));
        }
        Ok(true)
    }

    fn matrix(&mut self, listing: &mut Listing) -> Result<(), ParseError> {
        let open = self.token("`[`")?;
        if open.kind != Kind::Open {
            return Err(unexpected(self.lexer.text, "`[` to open the matrix", open.span));
        }

        let (mut rows, mut cells_before): (Vec<Row>, _) = (Vec::new(), 0);
        loop {
            let token = self.token("the closing `]`")?;
            let cells = match token.kind {
                Kind::Open => self.row(cells_before, listing)?,
                Kind::Close => break,
                _ => return Err(unexpected(self.lexer.text, "`[` to open a row", token.span)),
            };
            rows.push((cells, token.span));
            cells_before += cells;
            let side = cells.max(rows.len());
            if side > MOST_SIDE {
                // The rest can only make it larger, so let the rules refuse it now.
                listing.grid = Some((side as u64, side as u64, open.span));
                return Ok(());
            }
        }

        let side = rows.len();
        if let Some((row, (cells, span))) =
            rows.into_iter().enumerate().find(|(_, row)| row.0 != side)
        {
            let kind = ParseErrorKind::NotSquare { rows: side, row: row + 1, cells };
            return Err(Box::new(Located::new(kind, span)));
        }
        for jump in &mut listing.jumps {
            jump.from = square_of(jump.from, side as u32);
        }
        listing.grid = Some((side as u64, side as u64, open.span));
        self.pass_label()
    }

    /// Moves to the next matrix, past words such as `Example 2: board =`. Anything else is left over.
    fn pass_label(&mut self) -> Result<(), ParseError> {
        let (mut ahead, mut after_word) = (self.lexer.clone(), false);
        while let Some(token) = ahead.clone().next() {
            let is_word = token.kind == Kind::Word
                && !ahead.is_minus_one(&token)
                && !names_an_answer(ahead.slice(&token));
            let numbers_a_word =
                matches!(token.kind, Kind::Number(_)) && after_word && !token.starts_line;
            if token.kind == Kind::Open {
                (self.lexer, self.several) = (ahead, true);
                return Ok(());
            } else if !is_word && !numbers_a_word {
                break;
            }
            after_word = is_word;
            ahead.next();
        }
        left_over(&self.lexer, self.done).map_or(Ok(()), |error| Err(Box::new(error)))
    }

    /// Reads cells up to the row's `]`. Until the side is known, a jump's start is its cell.
    fn row(&mut self, cells_before: usize, listing: &mut Listing) -> Result<usize, ParseError> {
        let mut cells = 0;
        loop {
            let token = self.token("the row's closing `]`")?;
            match token.kind {
                Kind::Close => return Ok(cells),
                Kind::Open => {
                    return Err(unexpected(self.lexer.text, "a square, -1 or `]`", token.span));
                }
                // The row is about to be refused, so only its length matters.
                _ if cells > MOST_SIDE => {}
                Kind::Number(to) if to <= u32::MAX.into() => {
                    listing.jumps.push(Jump { from: (cells_before + cells) as u32, to: to as u32 });
                    listing.places.push(token.span.start);
                }
                _ if self.lexer.is_minus_one(&token) => {}
                _ => {
                    let error = not_a_number(self.lexer.text, token.span);
                    return Err(Box::new(error.help("a cell holds a square, or -1 for no jump")));
                }
            }
            cells += 1;
        }
    }

    fn token(&mut self, what: &'static str) -> Result<Token, ParseError> {
        let missing = || Located::new(ParseErrorKind::Missing(what), self.last.clone());
        let token = self.lexer.next().ok_or_else(missing)?;
        self.last = token.span.clone();
        Ok(token)
    }
}

/// How many times `[[` opens a matrix.
fn count_openings(lexer: Lexer<'_>) -> usize {
    let pairs = lexer.clone().zip(lexer.skip(1));
    pairs.filter(|(a, b)| a.kind == Kind::Open && b.kind == Kind::Open).count()
}
