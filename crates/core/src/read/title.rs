//! Skips the title lines that get pasted along with a board.
//!
//! Taking a mistyped header for a title cannot give a wrong answer quietly: the next line would
//! have to count the rest of the file exactly. It could give a confusing error, so errors about
//! counts point at the title too.

use super::lexer::{Kind, Lexer, Token, ascii};
use crate::Span;

/// Lines longer than this many tokens are judged by their beginning.
const LOOK_AHEAD: usize = 32;

/// Where the data starts, and the last title line above it.
pub(crate) fn skip(text: &str) -> (usize, Option<Span>) {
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
            return (matrix, title);
        } else if !is_title(text, &line) {
            return (start, title);
        }
        let rest = std::iter::from_fn(|| tokens.next_if(|token| !token.starts_line));
        title = line.into_iter().chain(rest).last().map(|last| start..last.span.end);
    }
    // Nothing but words is no title: they should be reported as what they are.
    (0, None)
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
        words >= 1 || !line.iter().any(has_digit)
    }
}
