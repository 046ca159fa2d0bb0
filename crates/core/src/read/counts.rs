//! Notices a list of jumps whose first row happens to count the others, as BOJ's header does.
//!
//! Nearly any header could be a jump, so that alone is worth no warning. The jump must change the
//! answer, and the list must be as likely a board as BOJ's reading is.

use super::lexer::{Kind, Lexer};
use super::{Warning, WarningKind};
use crate::{Board, Jump, JumpRule, Problem, fewest_rolls, printed};

/// The doubt costs two searches, and no list typed for a game is for a larger board.
const MOST_SQUARES: u32 = 10_000;

/// A warning about the first row of `text`, which was read as BOJ's header for `board`.
pub(super) fn doubt(text: &str, board: &Board) -> Option<Warning> {
    let mut tokens = Lexer::new(text, 0);
    let (first, second) = (tokens.next()?, tokens.next()?);
    let (Kind::Number(from), Kind::Number(to)) = (first.kind, second.kind) else { return None };
    let jump = Jump { from: from.try_into().ok()?, to: to.try_into().ok()? };
    if board.rules().squares() > MOST_SQUARES {
        return None;
    }
    let as_pairs = Board::new(board.rules(), &[&[jump], board.jumps()].concat()).ok()?;
    let rolls = fewest_rolls(&as_pairs);
    let is_likely = suits_boj(&as_pairs) || !suits_boj(board);
    (is_likely && rolls != fewest_rolls(board)).then(|| {
        let kind = WarningKind::JumpAsCounts { jump, answer: printed(rolls) };
        let help = "this was read as boj; if it lists jumps with no counts, name the format pairs";
        Warning::new(kind, first.span.start..second.span.end).help(help)
    })
}

/// BOJ puts no square in two jumps, so the jump rule makes no difference.
fn suits_boj(board: &Board) -> bool {
    Board::new(board.rules().with_jumps(JumpRule::Once), board.jumps())
        .is_ok_and(|board| Problem::Boj.allows(&board))
}
