//! Cuts a source file into tokens, well enough to tell code from comments and strings.

use std::ops::Range;

use super::source::{Language, Source};
use crate::text::pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TokenKind {
    Text,
    Number,
    Name,
    Symbol,
}

#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
}

impl Source {
    /// Everything but comments and spaces.
    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        let comment = match self.language {
            Language::Python => pattern!(r"^#.*"),
            _ => pattern!(r"^(?://.*|(?s:/\*.*?\*/))"),
        };
        // In the other languages, single quotes hold one character, or open a Rust lifetime.
        let quoted = match self.language {
            Language::Python | Language::JavaScript => {
                pattern!(r"^(?s:'''.*?''')|^'(?:\\.|[^'\\\n])*'")
            }
            _ => pattern!(r"^'(?:\\[^']*|\\'|[^'\\\n])'"),
        };
        let kinds = [
            (TokenKind::Text, quoted),
            (TokenKind::Text, pattern!(r#"^(?:(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|`[^`]*`)"#)),
            (TokenKind::Number, pattern!(r"^\d\w*(?:\.\d\w*)?")),
            (TokenKind::Name, pattern!(r"^[\w$\u{80}-\u{10FFFF}]+")),
            (
                TokenKind::Symbol,
                pattern!(
                    r"^(?:===|!==|\.\.=|\.\.|[-+*/%&|^<>=!:]=|&&|\|\||\+\+|--|<<|>>|->|=>|::|//|\*\*|\S)"
                ),
            ),
        ];

        let (mut tokens, mut at, mut line) = (Vec::new(), 0, 1);
        while let Some(next) = self.text[at..].chars().next() {
            let rest = &self.text[at..];
            let mut length = next.len_utf8();
            if let Some(found) = comment.find(rest) {
                length = found.end();
            } else if let Some((kind, found)) =
                kinds.iter().find_map(|(kind, it)| Some((*kind, it.find(rest)?)))
            {
                length = found.end();
                tokens.push(Token { kind, text: found.as_str(), span: at..at + length, line });
            }
            line += rest[..length].matches('\n').count();
            at += length;
        }
        tokens
    }
}
