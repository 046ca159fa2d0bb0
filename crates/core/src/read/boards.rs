//! Reads the boards of an input, once it is known where they start.

use super::lexer::Lexer;
use super::listing::Listing;
use super::lists::{Counts, Lists};
use super::matrix::Matrices;
use super::{
    Options, ParseError, ParseErrorKind, Parsed, Warning, counts, detect, pairs, rounding,
};
use crate::{Format, Located, Span};

/// One way to read an input.
#[derive(Clone, Default)]
pub(super) struct Reading {
    pub start: usize,
    /// Detected if it is unset.
    pub format: Option<Format>,
    /// BOJ's header, where labels keep its numbers apart from the data.
    pub counts: Option<Counts>,
    /// The last line skipped.
    pub title: Option<Span>,
    /// Says that another reading is possible.
    pub doubt: Option<Warning>,
}

/// How well a reading works, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Unreadable,
    /// The numbers add up, but they make no board.
    Invalid,
    Warned,
    Clean,
}

enum Source<'a> {
    Lists(Lists<'a>),
    Matrices(Matrices<'a>),
    Pairs { done: bool },
}

/// The boards of one input. See [`read`](crate::read).
pub struct Boards<'a> {
    text: &'a str,
    format: Format,
    options: Options,
    reading: Reading,
    source: Source<'a>,
    listing: Listing,
    /// Where the text of the next board starts.
    at: usize,
    ended: bool,
}

impl<'a> Boards<'a> {
    pub(super) fn new(
        text: &'a str,
        options: Options,
        reading: Reading,
    ) -> Result<Self, ParseError> {
        let lexer = Lexer::new(text, reading.start);
        if reading.counts.is_none() && lexer.clone().next().is_none() {
            return Err(Box::new(Located::new(ParseErrorKind::Empty, 0..0)));
        }
        let format = reading.format.map_or_else(|| detect::detect(&lexer, &options), Ok)?;
        let source = match format {
            Format::LeetCode => Source::Matrices(Matrices::new(lexer)),
            Format::Pairs => Source::Pairs { done: false },
            _ => Source::Lists(Lists::new(format, lexer).with_counts(reading.counts.clone())),
        };
        let (listing, at) = (Listing::default(), reading.start);
        Ok(Boards { text, format, options, reading, source, listing, at, ended: false })
    }

    /// The format that was asked for or detected.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Reads everything, to see how well it goes.
    pub(super) fn fit(&mut self) -> Fit {
        let mut fit = Fit::Clean;
        loop {
            match self.list_next() {
                Err(_) => return Fit::Unreadable,
                Ok(false) => return fit,
                Ok(true) if fit == Fit::Invalid => {}
                Ok(true) => match self.listing.build(self.text, &self.options) {
                    Err(_) => fit = Fit::Invalid,
                    Ok(parsed) if !parsed.warnings.is_empty() => fit = Fit::Warned,
                    Ok(_) => {}
                },
            }
        }
    }

    /// Whether each count and pair read so far had a line to itself.
    pub(super) fn is_tidy(&self) -> bool {
        matches!(&self.source, Source::Lists(lists) if lists.layout.broken_at.is_none())
    }

    /// Reads the next board into the listing, if there is one.
    fn list_next(&mut self) -> Result<bool, ParseError> {
        match &mut self.source {
            Source::Lists(lists) => lists.next(&mut self.listing),
            Source::Matrices(matrices) => matrices.next(&mut self.listing),
            Source::Pairs { done: true } => Ok(false),
            Source::Pairs { done } => {
                *done = true;
                pairs::read(self.text, self.reading.start, &mut self.listing).map(|()| true)
            }
        }
    }

    fn board_number(&self) -> Option<u64> {
        match &self.source {
            Source::Lists(lists) => lists.board_number(),
            Source::Matrices(matrices) => matrices.board_number(),
            Source::Pairs { .. } => None,
        }
    }

    fn read_next(&mut self) -> Result<Option<Parsed>, ParseError> {
        if !self.list_next()? {
            return Ok(None);
        }
        if self.reading.counts.is_none() {
            detect::check_header_lines(self.format, Lexer::new(self.text, self.reading.start))?;
        }
        let board = self.board_number();
        let built = self.listing.build(self.text, &self.options);
        let mut parsed = built.map_err(|error| Located { board, ..*error })?;

        let end = match &self.source {
            Source::Lists(lists) => lists.position(),
            Source::Matrices(matrices) => matrices.position(),
            Source::Pairs { .. } => self.text.len(),
        };
        let start = std::mem::replace(&mut self.at, end);
        parsed.warn_first(rounding::warnings(self.text, start..end));
        parsed.warnings.iter_mut().for_each(|warning| warning.board = board);
        let doubt = self.reading.doubt.take().or_else(|| {
            self.has_bare_rows().then(|| counts::doubt(self.text, &parsed.board)).flatten()
        });
        parsed.warn_first(doubt);
        Ok(Some(parsed))
    }

    /// Whether only its counts say that this is BOJ's format: two numbers a line, and no title.
    fn has_bare_rows(&self) -> bool {
        let skipped = &self.text[..self.reading.start];
        let has_words = Lexer::new(skipped, 0).next().is_some();
        self.format == Format::Boj && self.options.format.is_none() && !has_words && self.is_tidy()
    }

    /// A wrong count may come from a header taken for a title, or from the wrong format.
    fn explain(&self, mut error: ParseError) -> ParseError {
        use ParseErrorKind::{LeftOver, Missing, NoBoards, NotANumber, TooFew};
        let wrong_count = matches!(error.kind, TooFew { .. } | LeftOver | Missing(_) | NoBoards);
        if wrong_count {
            error
                .related
                .extend(self.reading.title.clone().map(|span| (span, "skipped as a title")));
        }
        if self.options.format.is_none() {
            let read_as = format!("this was read as {}", self.format);
            if (wrong_count || matches!(error.kind, NotANumber(_))) && self.could_be_pairs() {
                let advice = "if it lists jumps with no counts, pass `--format pairs`";
                error.help = Some(format!("{read_as}; {advice}"));
            } else if wrong_count {
                error.help = Some(format!("{read_as}; `--format` picks another"));
            }
        }
        error
    }

    fn could_be_pairs(&self) -> bool {
        let start = pairs::opening::skip_title(self.text);
        self.format != Format::Pairs
            && self.reading.counts.is_none()
            && pairs::read(self.text, start, &mut Listing::default()).is_ok()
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
