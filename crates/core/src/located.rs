//! Errors and warnings that know where in the text they belong.

use std::fmt;
use std::ops::Range;

use crate::format::Format;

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
    /// The same as data, where the help is to read the input with other options.
    pub remedy: Option<Remedy>,
}

/// A change of [`Options`](crate::Options) that may mend an error. A caller can word it in terms
/// of its own flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remedy {
    #[error("name the format: {0} or {1}")]
    EitherFormat(Format, Format),
    #[error("this was read as {0}; name the format if it is another")]
    OtherFormat(Format),
    #[error("for a larger board, give the number of squares")]
    MoreSquares,
    #[error("if the piece starts off the board, as in boxed games, start on square 0")]
    StartOffBoard,
    #[error("with one jump per roll, cycles are fine")]
    OneJumpPerRoll,
    #[error("this was read as {0}; if it lists jumps with no counts, name the format pairs")]
    NoCounts(Format),
}

impl<K> Located<K> {
    pub(crate) fn new(kind: K, span: Span) -> Self {
        Located { kind, span, board: None, related: Vec::new(), help: None, remedy: None }
    }

    pub(crate) fn related(mut self, span: Span, label: &'static str) -> Self {
        self.related.push((span, label));
        self
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Located { help: Some(help.into()), ..self }
    }

    pub(crate) fn remedy(self, remedy: Remedy) -> Self {
        Located { remedy: Some(remedy), ..self.help(remedy.to_string()) }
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
