//! The few styles that reports use.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::run::Verdict;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const HEADING: Style = Style::new().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Padded before it is styled, or the escape codes would count toward the width.
pub fn paint_verdict(verdict: Verdict, width: usize) -> String {
    paint(if verdict.is_failure() { BAD } else { GOOD }, format_args!("{verdict:width$}"))
}
