//! From text to tokens. All tolerance for separators, digits and comments lives here, so every
//! format gets the same.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number(u64),
    Open,
    Close,
    /// Anything else between separators, including negative and overlong numbers.
    Word,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    pub starts_line: bool,
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    pub text: &'a str,
    at: usize,
    fresh_line: bool,
}

impl<'a> Lexer<'a> {
    /// Starts at a byte offset, as if a line began there.
    pub(crate) fn new(text: &'a str, at: usize) -> Self {
        Lexer { text, at, fresh_line: true }
    }

    pub(crate) fn slice(&self, token: &Token) -> &'a str {
        &self.text[token.span.clone()]
    }

    pub(crate) fn is_minus_one(&self, token: &Token) -> bool {
        let digits = self.slice(token).strip_prefix(|c| ascii(c) == '-');
        digits.is_some_and(|digits| digits == "1" || number(digits) == Some(1))
    }

    pub(super) fn position(&self) -> usize {
        self.at
    }

    #[inline]
    fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ ..0x80 => Some(byte.into()),
            _ => self.text[self.at..].chars().next(),
        }
    }

    fn at_comment(&self, c: char) -> bool {
        c == '#' || (c == '/' && self.text[self.at..].starts_with("//"))
    }

    /// The usual token: a few ASCII digits, between single spaces or line ends.
    #[inline(always)]
    fn plain_number(&mut self) -> Option<Token> {
        let (start, starts_line) = match self.text.as_bytes()[self.at..] {
            [b' ', ..] => (self.at + 1, self.fresh_line),
            [b'\n', ..] => (self.at + 1, true),
            _ => return None,
        };
        let digit = |byte: u8| u64::from(byte - b'0');
        let (value, length) = match self.text.as_bytes()[start..] {
            [a @ b'0'..=b'9', b @ b'0'..=b'9', b' ' | b'\n', ..] => (digit(a) * 10 + digit(b), 2),
            [a @ b'0'..=b'9', b' ' | b'\n', ..] => (digit(a), 1),
            _ => return None,
        };
        (self.at, self.fresh_line) = (start + length, false);
        Some(Token { kind: Kind::Number(value), span: start..self.at, starts_line })
    }

    fn word_or_number(&mut self) -> Kind {
        let (start, mut value) = (self.at, Some(0u64));
        while let Some(c) = self.peek() {
            match ascii(c) {
                digit @ '0'..='9' => {
                    let digit = u64::from(digit) - u64::from('0');
                    value = value.and_then(|v| v.checked_mul(10)?.checked_add(digit));
                }
                '[' | ']' => break,
                _ if is_separator(c) || self.at_comment(c) => break,
                _ => value = None,
            }
            self.at += c.len_utf8();
        }
        value.or_else(|| number(&self.text[start..self.at])).map_or(Kind::Word, Kind::Number)
    }

    fn any_token(&mut self) -> Option<Token> {
        let first = loop {
            let c = self.peek()?;
            if is_separator(c) {
                self.fresh_line |= matches!(c, '\n' | '\r');
                self.at += c.len_utf8();
            } else if self.at_comment(c) {
                let rest = &self.text[self.at..];
                self.at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else {
                break c;
            }
        };
        let start = self.at;
        let kind = match ascii(first) {
            bracket @ ('[' | ']') => {
                self.at += first.len_utf8();
                if bracket == '[' { Kind::Open } else { Kind::Close }
            }
            _ => self.word_or_number(),
        };
        let starts_line = std::mem::take(&mut self.fresh_line);
        Some(Token { kind, span: start..self.at, starts_line })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        self.plain_number().or_else(|| self.any_token())
    }
}

/// A whole number, in digits or as a spreadsheet writes it.
pub(super) fn number(word: &str) -> Option<u64> {
    let (whole, zeros) = word.split_once(|c| ascii(c) == '.').unwrap_or((word, "0"));
    // In much of the world, `2.000` is two thousand.
    let is_whole =
        zeros.chars().all(|c| ascii(c) == '0') && !matches!(zeros.chars().count(), 0 | 3);
    let value = whole.chars().try_fold(0u64, |value, c| {
        value.checked_mul(10)?.checked_add(ascii(c).to_digit(10)?.into())
    });
    value.filter(|_| is_whole && !whole.is_empty()).or_else(|| scientific(word))
}

/// A whole number as a spreadsheet's scientific format writes it, such as `2.1E+01`. That format
/// keeps three digits, so anything from 1,000 up may have been rounded and is not taken.
#[cold]
fn scientific(word: &str) -> Option<u64> {
    let in_form = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains("E+0");
    let value: f64 = in_form.then(|| word.parse().ok())??;
    (value.fract() == 0.0 && value < 1000.0).then_some(value as u64)
}

/// The ASCII twin of a full-width character or a typographic minus; others are unchanged.
#[inline]
pub(crate) fn ascii(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{2212}' | '\u{2013}' => '-',
        _ => c,
    }
}

/// Quotes come from spreadsheets and backticks from Markdown fences.
#[inline]
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(ascii(c), ',' | ';' | '"' | '`')
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
