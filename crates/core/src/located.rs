//! Errors and warnings that know where in the text they belong.

use std::fmt;
use std::ops::Range;

/// Bytes of the decoded text, always on character boundaries.
pub type Span = Range<usize>;

/// Something to say about a place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located<K> {
    /// What is wrong.
    pub kind: K,
    /// Where.
    pub span: Span,
    /// Which board of a batch, counting from 1.
    pub board: Option<u64>,
    /// Other places that explain it, each with a label.
    pub related: Vec<(Span, &'static str)>,
    /// What to do about it.
    pub help: Option<String>,
}

impl<K> Located<K> {
    pub(crate) fn new(kind: K, span: Span) -> Self {
        Located { kind, span, board: None, related: Vec::new(), help: None }
    }

    pub(crate) fn related(mut self, span: Span, label: &'static str) -> Self {
        self.related.push((span, label));
        self
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Located { help: Some(help.into()), ..self }
    }
}

impl<K: fmt::Display> fmt::Display for Located<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board {
            write!(f, "board {board}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl<K: fmt::Display + fmt::Debug> std::error::Error for Located<K> {}
