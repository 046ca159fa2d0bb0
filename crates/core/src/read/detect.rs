//! Tells the formats apart, without guessing.
//!
//! A matrix opens with `[`. The three list formats are each tried on the whole input:
//!
//! 1. One whose counts are exact and whose records each have their own line wins. No two can, as
//!    they differ in their first two lines.
//! 2. Otherwise, lines that follow one format until its counts go wrong are a damaged file of that
//!    format. Reading them as another format that happens to add up would be a silent misread.
//! 3. Otherwise exact counts decide, but not by splitting pairs across lines that look like
//!    another format. If two formats give valid boards, the input is ambiguous.
//! 4. If none fits, the error comes from the format that the first lines resemble.

use super::lexer::{Kind, Lexer};
use super::listing::Listing;
use super::lists::{Layout, Lists};
use super::{Format, Options, ParseError, ParseErrorKind};
use crate::{Located, Span};

struct Trial {
    format: Format,
    counts_fit: bool,
    layout: Layout,
}

pub(super) fn detect(lexer: &Lexer<'_>, options: &Options) -> Result<Format, ParseError> {
    let first = lexer.clone().next();
    if first.as_ref().is_some_and(|token| token.kind == Kind::Open) {
        return Ok(Format::LeetCode);
    }

    let mut trials = Vec::new();
    for format in [Format::Boj, Format::HackerRank, Format::CodinGame] {
        let (counts_fit, layout) = read_all(format, lexer, |_| true);
        if counts_fit && layout.broken_at.is_none() {
            return Ok(format);
        }
        trials.push(Trial { format, counts_fit, layout });
    }

    let plausible = || trials.iter().filter(|trial| !trial.layout.more_jumps_than_squares);
    if let Some(damaged) = plausible().find(|t| t.layout.broken_at.is_none() && t.layout.tidy_pair)
    {
        return Ok(damaged.format);
    }

    let resembling = plausible().find(|trial| trial.layout.tidy_records >= 3);
    let fits = |trial: &&Trial| {
        let overruled = resembling.is_some_and(|r| r.format != trial.format && r.layout.tidy_pair);
        trial.counts_fit && !(overruled && trial.layout.split_jump)
    };
    let fitting: Vec<Format> = trials.iter().filter(fits).map(|trial| trial.format).collect();
    if let [a, b] = fitting[..] {
        let valid = |format| read_all(format, lexer, |l| l.build(lexer.text, options).is_ok()).0;
        return match (valid(a), valid(b)) {
            (true, true) => {
                let span = first.map_or(0..0, |token| token.span);
                let error = Located::new(ParseErrorKind::Ambiguous(a, b), span);
                Err(Box::new(error.help(format!("pass `--format {a}` or `--format {b}`"))))
            }
            (false, true) => Ok(b),
            (_, false) => Ok(a),
        };
    }
    Ok(fitting.first().copied().or(resembling.map(|trial| trial.format)).unwrap_or(Format::Boj))
}

/// Refuses a header whose numbers add up only if a line of two is cut in half, as when CodinGame's
/// die comes before its size. Lines of more than two were wrapped by their width, and say nothing.
pub(super) fn check_header_lines(format: Format, lexer: Lexer<'_>) -> Result<(), ParseError> {
    if !matches!(format, Format::Boj | Format::CodinGame) {
        return Ok(());
    }
    let mut tokens = lexer.peekable();
    let mut lines = std::iter::from_fn(|| {
        let first = tokens.next()?.span;
        let rest = std::iter::from_fn(|| tokens.next_if(|token| !token.starts_line));
        Some(rest.fold((1, first), |(count, line), token| (count + 1, line.start..token.span.end)))
    });
    let top: Vec<(usize, Span)> = lines.by_ref().take(4).collect();
    let (record, line) = match (format, &top[..]) {
        (Format::Boj, [(1, line), (2, _), ..]) => ("the numbers of ladders and snakes", line),
        (Format::CodinGame, [(1, line), (2, _), ..]) => ("the width and the height", line),
        (
            Format::CodinGame,
            [(2, _), (2, _), (1, line), ..] | [(1, _), (1, _), (2, _), (1, line)],
        ) => ("the numbers of snakes and ladders", line),
        _ => return Ok(()),
    };
    if top.iter().cloned().chain(lines).any(|(count, _)| count > 2) {
        return Ok(());
    }
    let error = Located::new(ParseErrorKind::SplitHeader { format, record }, line.clone());
    Err(Box::new(
        error.help("this number is alone on its line; is a line missing or out of order?"),
    ))
}

/// Whether the counts are exact and every board passes `accept`.
fn read_all(
    format: Format,
    lexer: &Lexer<'_>,
    accept: impl Fn(&Listing) -> bool,
) -> (bool, Layout) {
    let (mut lists, mut listing) = (Lists::new(format, lexer.clone()), Listing::default());
    loop {
        match lists.next(&mut listing) {
            Ok(true) if accept(&listing) => {}
            end => return (end == Ok(false), lists.layout),
        }
    }
}
