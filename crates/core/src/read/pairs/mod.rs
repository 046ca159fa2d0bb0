//! Jumps with no counts, as people keep them in a spreadsheet, a Python dict or JSON.
//!
//! No count can show that something was misread, so every word must be known and every number must
//! have a partner. The text is read in *runs*, which end at brackets and, outside them, at lines.

pub(super) mod opening;
mod run;

use run::Run;

use super::error::{not_a_number, quote, unexpected};
use super::listing::Listing;
use super::pieces::{Part, Piece, Pieces};
use super::words::{Key, Word};
use super::{ParseError, ParseErrorKind};
use crate::{Jump, Located, Span};

pub(super) fn read(text: &str, start: usize, listing: &mut Listing) -> Result<(), ParseError> {
    let mut reader = Reader {
        text,
        listing,
        closers: Vec::new(),
        kind: None,
        lists_seen: Vec::new(),
        columns: Vec::new(),
        key: None,
        half: None,
    };
    let (mut pieces, mut last) = (Pieces::new(text, start), None);
    while let Some(first) = pieces.clone().next() {
        last = if matches!(first.part, Part::Open(_) | Part::Close(_)) {
            reader.bracket(&first)?;
            pieces.next()
        } else {
            let run = Run::take(&mut pieces, reader.closers.is_empty());
            reader.run(&run)?;
            run.pieces().last()
        };
    }
    reader.finish(last)
}

/// The first number of a jump.
struct Half {
    square: u32,
    key: Option<Key>,
    span: Span,
    /// A sign such as `:` or `->` followed it.
    linked: bool,
}

struct Reader<'a> {
    text: &'a str,
    listing: &'a mut Listing,
    closers: Vec<char>,
    /// `Ladder` or `Snake`, if the last label was one.
    kind: Option<Word>,
    lists_seen: Vec<Word>,
    /// The keys of the last heading, two for each jump in a row.
    columns: Vec<Key>,
    /// A key that waits for its number.
    key: Option<(Key, Span)>,
    half: Option<Half>,
}

impl Reader<'_> {
    fn bracket(&mut self, piece: &Piece) -> Result<(), ParseError> {
        self.between_jumps()?;
        if let Part::Open(closer) = piece.part {
            self.closers.push(closer);
        } else if self.closers.pop().map(Part::Close) != Some(piece.part) {
            return Err(unexpected(self.text, "brackets that match", piece.span.clone()));
        }
        Ok(())
    }

    fn run(&mut self, run: &Run<'_>) -> Result<(), ParseError> {
        run.pieces().try_for_each(|piece| self.check_known(&piece))?;
        let has_numbers = run.pieces().any(|piece| piece.is_numeric());
        if !has_numbers {
            self.check_one_list(run)?;
        }
        // The label may follow its jump, as in `3,22,ladder`.
        if run.has_label() {
            self.kind = run.kind();
        }
        if has_numbers {
            return self.jumps(run);
        } else if run.keys().nth(1).is_some() {
            return self.heading(run);
        }
        self.jumps(run)?;
        // `type: snake` on a line of its own may belong to the jump above or the one below.
        if run.has_label() {
            self.kind = run.kind().filter(|_| !run.has(Word::Type));
        }
        Ok(())
    }

    fn check_known(&self, piece: &Piece) -> Result<(), ParseError> {
        let span = piece.span.clone();
        match piece.part {
            Part::Number(square) if square <= u32::MAX.into() => Ok(()),
            Part::Number(_) | Part::BadNumber => Err(not_a_number(self.text, span)),
            Part::Word(Word::Unknown | Word::Input | Word::Count | Word::Setting) => {
                let kind = ParseErrorKind::UnknownKey(quote(&self.text[span.clone()]));
                let help = "this format holds only jumps, under keys such as `ladders`, `snakes`, \
                            `from` and `to`";
                Err(Box::new(Located::new(kind, span).help(help)))
            }
            Part::Other => Err(unexpected(self.text, "a square or a key", span)),
            _ => Ok(()),
        }
    }

    /// A second list of `snakes` is another board's, and merging the two would be a misread.
    fn check_one_list(&mut self, run: &Run<'_>) -> Result<(), ParseError> {
        let Some(kind) = run.kind() else { return Ok(()) };
        let is_plural = |piece: &Piece| self.text[piece.span.clone()].ends_with(['s', 'S']);
        if let Some(label) = run.pieces().find(|p| p.word() == Some(kind) && is_plural(p)) {
            if self.lists_seen.contains(&kind) {
                let kind = ParseErrorKind::SecondList(quote(&self.text[label.span.clone()]));
                return Err(Box::new(Located::new(kind, label.span)));
            }
            self.lists_seen.push(kind);
        }
        Ok(())
    }

    /// Takes the order of the columns from a line such as `end,start`.
    fn heading(&mut self, run: &Run<'_>) -> Result<(), ParseError> {
        self.between_jumps()?;
        self.columns.clear();
        let mut keys = run.keys();
        while let Some((first, span)) = keys.next() {
            // Rows may leave cells empty, so tables side by side must share one order.
            let agrees = self.columns.first().is_none_or(|&known| known == first);
            match keys.next() {
                Some((second, _)) if agrees && second == first.other() => {
                    self.columns.extend([first, second]);
                }
                _ => {
                    let expected = "columns for a start and an end, always in one order";
                    return Err(unexpected(self.text, expected, span));
                }
            }
        }
        Ok(())
    }

    fn jumps(&mut self, run: &Run<'_>) -> Result<(), ParseError> {
        // Pairs that only their position marks. More than a row has room for means another layout.
        let mut room = match (self.closers.len(), self.columns.len()) {
            (0, 0) => usize::MAX,
            (_, columns) => (columns / 2).max(1),
        };
        let mut after_jump = false;
        for piece in run.pieces() {
            let span = piece.span.clone();
            match piece.part {
                Part::Number(square) => {
                    let is_bare = self.half.as_ref().is_some_and(|half| !half.linked);
                    if is_bare && self.key.is_none() {
                        let full = || unexpected(self.text, "no more numbers here", span.clone());
                        room = room.checked_sub(1).ok_or_else(full)?;
                    }
                    self.number(square as u32, span)?;
                }
                Part::Word(Word::Key(key)) if self.key.is_none() => self.key = Some((key, span)),
                Part::Word(Word::Key(_)) => self.between_jumps()?,
                Part::Word(kind) if kind.is_kind() => {
                    if self.half.as_ref().is_some_and(|half| half.key.is_none()) {
                        self.between_jumps()?;
                    }
                    self.kind = Some(kind);
                }
                // A bullet opens a new item.
                Part::Link if piece.starts_line => self.between_jumps()?,
                Part::Link | Part::Arrow if after_jump => {
                    return Err(unexpected(self.text, "the next jump", span));
                }
                Part::Link | Part::Arrow => self.half.iter_mut().for_each(|h| h.linked = true),
                _ => {}
            }
            after_jump = piece.is_numeric() && self.half.is_none();
        }
        // Only keys hold a jump together over several lines.
        match &self.half {
            Some(Half { key: None, .. }) => self.between_jumps(),
            _ => Ok(()),
        }
    }

    fn number(&mut self, square: u32, span: Span) -> Result<(), ParseError> {
        let key = self.key.take().map(|(key, _)| key);
        let Some(first) = self.half.take() else {
            self.half = Some(Half { square, key, span, linked: false });
            return Ok(());
        };
        let between = &self.text[first.span.end..span.start];
        let cell_is_empty = self.columns.len() > 2 && between.matches([',', ';', '\t']).count() > 1;
        let first_key = match (first.key, key) {
            (None, None) if !cell_is_empty => self.columns.first().copied().unwrap_or(Key::From),
            (None, Some(Key::To)) => Key::From,
            (Some(first), Some(second)) if second == first.other() => first,
            _ => return Err(self.lone(first.span)),
        };
        let whole = first.span.start..span.end;
        let starts_first = match (first_key, self.kind) {
            (Key::From | Key::To, _) => first_key == Key::From,
            (_, Some(kind)) => (first_key == Key::Bottom) == (kind == Word::Ladder),
            (_, None) => return Err(Box::new(Located::new(ParseErrorKind::NoDirection, whole))),
        };
        let (from, to) = if starts_first { (first.square, square) } else { (square, first.square) };
        self.listing.jumps.push(Jump { from, to });
        self.listing.places.push(whole.start);
        self.listing.labelled.push((whole.end, self.kind.map(|kind| kind == Word::Ladder)));
        Ok(())
    }

    /// Fails if a jump has been begun.
    fn between_jumps(&self) -> Result<(), ParseError> {
        match (&self.key, &self.half) {
            (Some((_, span)), _) => {
                let kind = ParseErrorKind::NoValue(quote(&self.text[span.clone()]));
                Err(Box::new(Located::new(kind, span.clone())))
            }
            (None, Some(half)) => Err(self.lone(half.span.clone())),
            (None, None) => Ok(()),
        }
    }

    fn lone(&self, span: Span) -> ParseError {
        Box::new(Located::new(ParseErrorKind::HalfJump(quote(&self.text[span.clone()])), span))
    }

    fn finish(&self, last: Option<Piece>) -> Result<(), ParseError> {
        self.between_jumps()?;
        // `{}` is an empty board, but words alone are more likely a file that was cut short.
        let is_closed = last.as_ref().is_some_and(|last| matches!(last.part, Part::Close(_)));
        let missing = if !self.closers.is_empty() {
            "a closing bracket"
        } else if self.listing.jumps.is_empty() && !is_closed {
            "the first jump"
        } else {
            return Ok(());
        };
        Err(Box::new(Located::new(ParseErrorKind::Missing(missing), last.map_or(0..0, |p| p.span))))
    }
}
