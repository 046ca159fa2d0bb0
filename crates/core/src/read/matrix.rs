//! LeetCode's format: a square matrix with the first square at the bottom left.
//!
//! It is JSON, but it goes through our lexer to get the same tolerance and spans as the others.

use super::error::{left_over, not_a_number, quote};
use super::lexer::{Kind, Lexer, Token};
use super::listing::Listing;
use super::{ParseError, ParseErrorKind};
use crate::{Jump, Located, Span};

/// A row's length and its opening bracket.
type Row = (usize, Span);

/// The longest side within the limit on squares.
const MOST_SIDE: usize = 3162;

pub(super) fn read(lexer: Lexer<'_>, listing: &mut Listing) -> Result<(), ParseError> {
    let mut matrix = Matrix { lexer, last: 0..0 };
    let open = matrix.token("`[`")?;
    if open.kind != Kind::Open {
        return Err(matrix.unexpected("`[` to open the matrix", &open));
    }

    let mut rows: Vec<Row> = Vec::new();
    loop {
        let token = matrix.token("the closing `]`")?;
        let cells = match token.kind {
            Kind::Open => matrix.row(rows.iter().map(|row| row.0).sum(), listing)?,
            Kind::Close => break,
            _ => return Err(matrix.unexpected("`[` to open a row", &token)),
        };
        rows.push((cells, token.span));
        let side = cells.max(rows.len());
        if side > MOST_SIDE {
            // The rest can only make it larger, so let the rules refuse it now.
            listing.grid = Some((side as u64, side as u64, open.span));
            return Ok(());
        }
    }

    let side = rows.len();
    if let Some((row, (cells, span))) = rows.into_iter().enumerate().find(|(_, row)| row.0 != side)
    {
        let kind = ParseErrorKind::NotSquare { rows: side, row: row + 1, cells };
        return Err(Box::new(Located::new(kind, span)));
    }
    for jump in &mut listing.jumps {
        jump.from = square_of(jump.from, side as u32);
    }
    listing.grid = Some((side as u64, side as u64, open.span));
    left_over(&matrix.lexer, 1).map_or(Ok(()), |error| Err(Box::new(error)))
}

/// The square in a cell, counting cells in reading order from 0. Rows alternate direction.
fn square_of(cell: u32, side: u32) -> u32 {
    let (from_bottom, column) = (side - 1 - cell / side, cell % side);
    from_bottom * side + if from_bottom % 2 == 0 { column + 1 } else { side - column }
}

struct Matrix<'a> {
    lexer: Lexer<'a>,
    last: Span,
}

impl Matrix<'_> {
    /// Reads cells up to the row's `]`. Until the side is known, a jump's start is its cell.
    fn row(&mut self, cells_before: usize, listing: &mut Listing) -> Result<usize, ParseError> {
        let mut cells = 0;
        loop {
            let token = self.token("the row's closing `]`")?;
            match token.kind {
                Kind::Close => return Ok(cells),
                Kind::Open => return Err(self.unexpected("a square, -1 or `]`", &token)),
                // The row is about to be refused, so only its length matters.
                _ if cells > MOST_SIDE => {}
                Kind::Number(to) if to <= u32::MAX.into() => {
                    listing.jumps.push(Jump { from: (cells_before + cells) as u32, to: to as u32 });
                    listing.places.push(token.span.start);
                }
                _ if self.lexer.is_minus_one(&token) => {}
                _ => {
                    let error = not_a_number(&self.lexer, &token);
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

    fn unexpected(&self, expected: &'static str, token: &Token) -> ParseError {
        let found = quote(self.lexer.slice(token));
        Box::new(Located::new(ParseErrorKind::Unexpected { expected, found }, token.span.clone()))
    }
}
