//! One small change to a source file.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Number,
    Comparison,
    Arithmetic,
    Logic,
    QueueEnd,
    Flow,
    Name,
    Statement,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub span: Range<usize>,
    pub text: String,
    pub line: usize,
    pub change: Change,
    /// The lower, the likelier it is to be what a person would do. From about 10 to 70.
    pub cost: i32,
}

impl Edit {
    pub(super) fn apply(&self, source: &str) -> String {
        [&source[..self.span.start], &self.text, &source[self.span.end..]].concat()
    }

    pub(super) fn drops_line(&self) -> bool {
        self.change == Change::Statement
    }
}
