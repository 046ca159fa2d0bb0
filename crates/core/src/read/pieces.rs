//! Cuts text finer than the lexer does, for places where labels and signs touch the numbers, as in
//! `N=3` or `{27:5}`.

use super::lexer::{ascii, is_separator, number};
use super::words::Word;
use crate::Span;

/// Lines longer than this many pieces are judged by their beginning.
const LOOK_AHEAD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Number(u64),
    /// A negative, decimal or overlong number, or a spreadsheet's error in place of one.
    BadNumber,
    Word(Word),
    /// Holds the bracket that will close it.
    Open(char),
    Close(char),
    /// `->` and the like.
    Arrow,
    /// `:`, `=` or a dash.
    Link,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub part: Part,
    pub span: Span,
    pub starts_line: bool,
}

impl Piece {
    pub(super) fn number(&self) -> Option<u64> {
        if let Part::Number(value) = self.part { Some(value) } else { None }
    }

    pub(super) fn word(&self) -> Option<Word> {
        if let Part::Word(word) = self.part { Some(word) } else { None }
    }

    pub(super) fn is_numeric(&self) -> bool {
        matches!(self.part, Part::Number(_) | Part::BadNumber)
    }
}

#[derive(Clone)]
pub(super) struct Pieces<'a> {
    text: &'a str,
    at: usize,
    fresh_line: bool,
    after_word: bool,
}

impl<'a> Pieces<'a> {
    /// Starts at a byte offset, as if a line began there.
    pub(super) fn new(text: &'a str, at: usize) -> Self {
        Pieces { text, at, fresh_line: true, after_word: false }
    }

    /// The first pieces of each line.
    pub(super) fn lines(self) -> impl Iterator<Item = Vec<Piece>> {
        let mut pieces = self.peekable();
        std::iter::from_fn(move || {
            let mut line = vec![pieces.next()?];
            while let Some(piece) = pieces.next_if(|piece| !piece.starts_line) {
                if line.len() < LOOK_AHEAD {
                    line.push(piece);
                }
            }
            Some(line)
        })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn at_digit(&self) -> bool {
        self.rest().starts_with(is_digit)
    }

    fn pass(&mut self, accept: impl Fn(char) -> bool) {
        let rest = self.rest();
        self.at += rest.find(|c| !accept(ascii(c))).unwrap_or(rest.len());
    }

    /// Passes separators and comments, and gives the character after them.
    fn first_char(&mut self) -> Option<char> {
        loop {
            let c = self.rest().chars().next()?;
            // The `#` of `Case #1: 3 8` opens no comment.
            let numbers_a_word = c == '#'
                && self.after_word
                && !self.fresh_line
                && self.rest()[1..].starts_with(is_digit);
            if is_separator(c) || matches!(ascii(c), '\'' | '|' | '_' | '‘'..='”') || numbers_a_word
            {
                self.fresh_line |= matches!(c, '\n' | '\r');
                self.at += c.len_utf8();
            } else if (c == '#' && self.error_cell().is_none()) || self.rest().starts_with("//") {
                self.pass(|c| !matches!(c, '\n' | '\r'));
            } else {
                return Some(c);
            }
        }
    }

    /// These look like comments, but skipping one would drop its row unseen.
    fn error_cell(&self) -> Option<&'static str> {
        let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
        errors.into_iter().find(|error| self.rest().starts_with(error))
    }

    fn number(&mut self, start: usize) -> Part {
        self.pass(|c| c.is_ascii_digit() || c == '.');
        if let [b'E' | b'e', b'+' | b'-', b'0'..=b'9', ..] = self.rest().as_bytes() {
            self.at += 2;
            self.pass(|c| c.is_ascii_digit());
        }
        number(&self.text[start..self.at]).map_or(Part::BadNumber, Part::Number)
    }

    /// A dash before a digit is a minus, except between two numbers as in `3-22`.
    fn sign(&mut self, start: usize) -> Part {
        self.pass(is_sign);
        let before_dash = self.text[..self.at].strip_suffix(|c| ascii(c) == '-');
        match before_dash.filter(|before| self.at_digit() && !before.ends_with(is_digit)) {
            Some(before) if before.len() == start => return self.number(start),
            Some(before) => self.at = before.len(),
            None => {}
        }
        let points = self.text[start..self.at].ends_with(|c| matches!(ascii(c), '>' | '→' | '⇒'));
        if points { Part::Arrow } else { Part::Link }
    }
}

impl Iterator for Pieces<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        let first = self.first_char()?;
        let start = self.at;
        self.at += self.error_cell().map_or(first.len_utf8(), str::len);
        let part = match ascii(first) {
            '0'..='9' => self.number(start),
            '#' if self.at > start + first.len_utf8() => Part::BadNumber,
            '(' => Part::Open(')'),
            '[' => Part::Open(']'),
            '{' => Part::Open('}'),
            bracket @ (')' | ']' | '}') => Part::Close(bracket),
            c if is_sign(c) => self.sign(start),
            c if is_letter(c) => {
                self.pass(|c| is_letter(c) || c.is_ascii_digit());
                Part::Word(Word::of(&self.text[start..self.at]))
            }
            _ => Part::Other,
        };
        self.after_word = matches!(part, Part::Word(_));
        Some(Piece {
            part,
            span: start..self.at,
            starts_line: std::mem::take(&mut self.fresh_line),
        })
    }
}

fn is_digit(c: char) -> bool {
    ascii(c).is_ascii_digit()
}

fn is_sign(c: char) -> bool {
    matches!(c, ':' | '=' | '-' | '>' | '→' | '⇒')
}

/// Letters in a legacy encoding arrive as U+FFFD.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}
