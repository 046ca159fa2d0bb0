//! The few styles that reports use.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::run::Verdict;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const HEADING: Style = Style::new().bold();

pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Padded before it is styled, or the escape codes would count toward the width.
pub(crate) fn paint_verdict(verdict: Verdict, width: usize) -> String {
    paint(if verdict.is_failure() { BAD } else { GOOD }, format_args!("{verdict:width$}"))
}
