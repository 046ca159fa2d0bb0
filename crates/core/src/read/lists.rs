//! The three formats that are counted lists of pairs: BOJ, HackerRank and CodinGame.
//!
//! Line ends never change what the numbers mean. But the reader notes whether each *record* (a
//! count, a header or a pair) has a line to itself, since that tells the formats apart and shows
//! where a number went missing.

use super::error::{left_over, not_a_number};
use super::lexer::{Kind, Lexer};
use super::listing::Listing;
use super::{Format, ParseError, ParseErrorKind};
use crate::{Jump, Located, Span};

/// BOJ's numbers of ladders and of snakes, and where they are.
pub(super) type Counts = (u64, u64, Span);

/// How well the lines read so far match the format.
#[derive(Clone, Default)]
pub(super) struct Layout {
    /// Records read before the first that does not have a line to itself.
    pub tidy_records: u64,
    pub tidy_pair: bool,
    /// A number on the first line that breaks the layout.
    pub broken_at: Option<Span>,
    /// Some jump has its two numbers on different lines.
    pub split_jump: bool,
    /// By the header's own numbers, so the file cannot be in this format.
    pub more_jumps_than_squares: bool,
}

pub(crate) struct Lists<'a> {
    format: Format,
    lexer: Lexer<'a>,
    last: Span,
    last_starts_line: bool,
    /// How many boards there are, and the count that says so.
    boards: Option<(u64, Span)>,
    done: u64,
    /// The count that governs the pairs read last.
    last_count: Span,
    /// The header, if it was read from among the words of a title.
    counts: Option<Counts>,
    pub(super) layout: Layout,
}

impl<'a> Lists<'a> {
    pub(crate) fn new(format: Format, lexer: Lexer<'a>) -> Self {
        let layout = Layout::default();
        Lists {
            format,
            lexer,
            last: 0..0,
            last_starts_line: true,
            boards: None,
            done: 0,
            last_count: 0..0,
            counts: None,
            layout,
        }
    }

    pub(super) fn with_counts(self, counts: Option<Counts>) -> Self {
        let last = counts.as_ref().map_or(0..0, |counts| counts.2.clone());
        Lists { counts, last, ..self }
    }

    /// A number on the first line so far that does not hold exactly one record.
    pub(crate) fn odd_line(&self) -> Option<Span> {
        self.layout.broken_at.clone()
    }

    pub(crate) fn position(&self) -> usize {
        self.lexer.position()
    }

    /// The number of the board read last, if the format has more than one.
    pub(super) fn board_number(&self) -> Option<u64> {
        (self.format == Format::HackerRank).then_some(self.done)
    }

    /// Reads the next board into `listing`. False once all are read and nothing is left over.
    pub(crate) fn next(&mut self, listing: &mut Listing) -> Result<bool, ParseError> {
        let (boards, count) = match (&self.boards, self.format) {
            (Some(known), _) => known.clone(),
            (None, Format::HackerRank) => self.count("the number of boards")?,
            (None, _) => (1, 0..0),
        };
        self.boards = Some((boards, count.clone()));
        if boards == 0 {
            return Err(Box::new(Located::new(ParseErrorKind::NoBoards, count)));
        } else if self.done == boards {
            return self.finish(boards).map(|()| false);
        } else if self.done > 0 && self.lexer.clone().next().is_none() {
            return Err(self.too_few("boards", boards, self.done, count));
        }

        self.done += 1;
        listing.jumps.clear();
        listing.places.clear();
        listing.split = None;
        let read = match self.format {
            Format::HackerRank => self.hackerrank(listing),
            Format::CodinGame => self.codingame(listing),
            _ => self.boj(listing),
        };
        read.map(|()| true)
            .map_err(|error| Box::new(Located { board: self.board_number(), ..*error }))
    }

    fn boj(&mut self, listing: &mut Listing) -> Result<(), ParseError> {
        let (ladders, snakes, header) = match self.counts.take() {
            Some(counts) => counts,
            None => self.two("the number of ladders", "the number of snakes")?,
        };
        self.pairs(listing, "ladders", (ladders, header.clone()))?;
        listing.ladders = Some(0..listing.jumps.len());
        self.pairs(listing, "snakes", (snakes, header))
    }

    fn hackerrank(&mut self, listing: &mut Listing) -> Result<(), ParseError> {
        let ladders = self.count("the number of ladders")?;
        self.pairs(listing, "ladders", ladders)?;
        listing.ladders = Some(0..listing.jumps.len());
        let snakes = self.count("the number of snakes")?;
        self.pairs(listing, "snakes", snakes)
    }

    fn codingame(&mut self, listing: &mut Listing) -> Result<(), ParseError> {
        let (width, height, size) = self.two("the width", "the height")?;
        listing.grid = Some((width, height, size));
        listing.die = Some(self.count("the number of sides of the die")?);
        listing.never_chains = true;
        let (snakes, ladders, header) =
            self.two("the number of snakes", "the number of ladders")?;
        self.layout.more_jumps_than_squares =
            snakes.saturating_add(ladders) > width.saturating_mul(height);
        self.pairs(listing, "snakes", (snakes, header.clone()))?;
        let first_ladder = listing.jumps.len();
        self.pairs(listing, "ladders", (ladders, header))?;
        // This format gives a ladder's top first.
        for ladder in &mut listing.jumps[first_ladder..] {
            *ladder = Jump { from: ladder.to, to: ladder.from };
        }
        listing.ladders = Some(first_ladder..listing.jumps.len());
        Ok(())
    }

    /// The lists grow only as pairs arrive, whatever the count promises.
    fn pairs(
        &mut self,
        listing: &mut Listing,
        what: &'static str,
        (promised, count): (u64, Span),
    ) -> Result<(), ParseError> {
        listing.jumps.reserve(32);
        listing.places.reserve(32);
        for found in 0..promised {
            let from = self.square(true)?;
            let place = self.last.start;
            let (Some(from), Some(to)) = (from, self.square(false)?) else {
                return Err(self.too_few(what, promised, found, count));
            };
            if self.last_starts_line && !self.layout.split_jump && self.layout.tidy_pair {
                listing.split = Some(listing.jumps.len());
            }
            self.layout.split_jump |= self.last_starts_line;
            self.end_record(true);
            listing.jumps.push(Jump { from, to });
            listing.places.push(place);
        }
        self.last_count = count;
        Ok(())
    }

    fn count(&mut self, what: &'static str) -> Result<(u64, Span), ParseError> {
        let value = self.required(what, true)?;
        self.end_record(false);
        Ok((value, self.last.clone()))
    }

    fn two(&mut self, a: &'static str, b: &'static str) -> Result<(u64, u64, Span), ParseError> {
        let (first, start) = (self.required(a, true)?, self.last.start);
        let second = self.required(b, false)?;
        self.end_record(true);
        Ok((first, second, start..self.last.end))
    }

    fn required(&mut self, what: &'static str, opens_record: bool) -> Result<u64, ParseError> {
        let value = self.number(opens_record, u64::MAX)?;
        value
            .ok_or_else(|| Box::new(Located::new(ParseErrorKind::Missing(what), self.last.clone())))
    }

    #[inline(always)]
    fn square(&mut self, opens_record: bool) -> Result<Option<u32>, ParseError> {
        Ok(self.number(opens_record, u32::MAX.into())?.map(|value| value as u32))
    }

    #[inline(always)]
    fn number(&mut self, opens_record: bool, most: u64) -> Result<Option<u64>, ParseError> {
        let Some(token) = self.lexer.next() else { return Ok(None) };
        if token.starts_line != opens_record && self.layout.broken_at.is_none() {
            self.layout.broken_at = Some(self.last.clone());
        }
        (self.last, self.last_starts_line) = (token.span.clone(), token.starts_line);
        match token.kind {
            Kind::Number(value) if value <= most => Ok(Some(value)),
            _ => Err(not_a_number(self.lexer.text, token.span)),
        }
    }

    fn end_record(&mut self, is_pair: bool) {
        if self.layout.broken_at.is_none() {
            self.layout.tidy_records += 1;
            self.layout.tidy_pair |= is_pair;
        }
    }

    fn too_few(&self, what: &'static str, promised: u64, found: u64, count: Span) -> ParseError {
        let error =
            Located::new(ParseErrorKind::TooFew { what, promised, found }, self.last.clone());
        self.suspect_layout(error.related(count, "the count is here"))
    }

    fn finish(&mut self, boards: u64) -> Result<(), ParseError> {
        let Some(mut error) = left_over(&self.lexer, boards) else { return Ok(()) };
        if error.kind == ParseErrorKind::LeftOver {
            error = error.related(self.last_count.clone(), "the count here is already met");
        }
        let error = self.suspect_layout(error);
        if self.lexer.next().is_some_and(|token| !token.starts_line) {
            self.layout.broken_at.get_or_insert(self.last.clone());
        }
        Err(error)
    }

    /// In a file that starts out tidy, the first odd line is the likely cause of a wrong count.
    fn suspect_layout(&self, error: Located<ParseErrorKind>) -> ParseError {
        // A file all on one line has one tidy record too, its first, but never splits a pair.
        let Layout { tidy_records, split_jump, .. } = self.layout;
        let starts_tidy = tidy_records > 1 || (tidy_records == 1 && split_jump);
        Box::new(match self.layout.broken_at.clone() {
            Some(span) if starts_tidy => {
                error.related(span, "this line has too few or too many numbers")
            }
            _ => error,
        })
    }
}
