//! Finds the title lines that get pasted along with a board.
//!
//! This goes by the look of each line alone. Whether its numbers are data after all is decided
//! later, with the whole input in view.

use super::lexer::{Kind, Lexer, Token, ascii};
use super::pieces::{Piece, Pieces};
use super::words::Word;
use crate::Span;

/// Lines longer than this many tokens are judged by their beginning.
const LOOK_AHEAD: usize = 32;

/// Where the data starts, and the last title line above it.
pub(crate) fn skip(text: &str) -> (usize, Option<Span>) {
    // Nothing but words is no title: they should be reported as what they are.
    find_data(text).unwrap_or((0, None))
}

/// Where the lines that look like titles end.
pub(super) fn end(text: &str) -> usize {
    find_data(text).map_or(text.len(), |(start, _)| start)
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Vec<Piece>> {
    Pieces::new(&text[..end(text)], 0).lines()
}

pub(super) fn span(line: &[Piece]) -> Span {
    line[0].span.start..line[line.len() - 1].span.end
}

/// The first title line that reads like data, such as `Die: 4`, `Ladder 2 99` or a row of numbers.
pub(super) fn data_line(text: &str) -> Option<Span> {
    let is_data = |line: &Vec<Piece>| {
        let words = || line.iter().filter_map(Piece::word).filter(|&word| word != Word::Filler);
        let numbers = line.iter().filter(|piece| piece.is_numeric()).count();
        let needed = if words().any(|word| word == Word::Setting) { 1 } else { 2 };
        let all_known = words().next().is_some() && words().all(|word| word != Word::Unknown);
        let is_row = numbers >= 4 && numbers > words().count() && !has_date(text, line);
        is_row || (all_known && numbers >= needed)
    };
    lines(text).find(is_data).map(|line| span(&line))
}

/// Whether a line holds something like `2024-05-01`.
pub(super) fn has_date(text: &str, line: &[Piece]) -> bool {
    text[span(line)].split(|c: char| !c.is_ascii_digit() && !"-/.".contains(c)).any(|word| {
        let parts: Vec<usize> = word.split(['-', '/', '.']).take(4).map(str::len).collect();
        matches!(parts[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
    })
}

fn find_data(text: &str) -> Option<(usize, Option<Span>)> {
    let mut tokens = Lexer::new(text, 0).peekable();
    let mut title = None;
    while let Some(first) = tokens.next() {
        let start = first.span.start;
        let mut line = vec![first];
        while line.len() < LOOK_AHEAD
            && let Some(token) = tokens.next_if(|token| !token.starts_line)
        {
            line.push(token);
        }
        if let Some(matrix) = matrix_start(text, &line) {
            return Some((matrix, title));
        } else if !is_title(text, &line) {
            return Some((start, title));
        }
        let rest = std::iter::from_fn(|| tokens.next_if(|token| !token.starts_line));
        title = line.into_iter().chain(rest).last().map(|last| start..last.span.end);
    }
    None
}

/// The first `[` on a line such as `Input: board = [[-1,`. `[BOJ 16928]` opens no matrix.
fn matrix_start(text: &str, line: &[Token]) -> Option<usize> {
    let open = line.iter().find(|token| token.kind == Kind::Open)?;
    let assigned = text[..open.span.start].trim_end().ends_with('=');
    let nested = Lexer::new(text, open.span.end).next().is_some_and(|t| t.kind == Kind::Open);
    let after_number = matches!(line[0].kind, Kind::Number(_));
    ((assigned || nested) && !after_number).then_some(open.span.start)
}

/// `Sample Input 1`, `16928번: 뱀과 사다리 게임` and `N M` are titles; `3 x` and `x 7` are typos.
fn is_title(text: &str, line: &[Token]) -> bool {
    let chars = |token: &Token| text[token.span.clone()].chars().map(ascii);
    let is_word = |token: &&Token| {
        let letters = chars(token).filter(char::is_ascii_alphabetic).count();
        letters >= 2 || chars(token).any(|c| !c.is_ascii() && !c.is_numeric())
    };
    let has_digit = |token: &Token| chars(token).any(char::is_numeric);
    let numbers = line.iter().take_while(|token| matches!(token.kind, Kind::Number(_))).count();
    let words = line.iter().filter(is_word).count();
    let opens_with_digit = chars(&line[0]).next().is_some_and(char::is_numeric);

    if opens_with_digit {
        numbers < 2 && words >= 2
    } else {
        words >= 1 || !line.iter().any(has_digit) || labels_a_number(text, line)
    }
}

/// `N=3` and `T: 2` have no word of two letters, but they are no typos either.
fn labels_a_number(text: &str, line: &[Token]) -> bool {
    let line = &text[line[0].span.start..line[line.len() - 1].span.end];
    let line = line.chars().map(ascii);
    line.clone().next().is_some_and(char::is_alphabetic)
        && line.clone().any(|c| matches!(c, '=' | ':'))
}
