//! A shortcut for large HackerRank batches that are written plainly.
//!
//! It knows only the easy case: every count and pair on its own line, in ASCII, with nothing to
//! warn about. At anything else it gives up and the full reader starts over, so it can never
//! change an answer or a message.
//!
//! The input is cut into pieces that are solved in parallel. Each cut is a guess at the start of
//! a board. The first piece truly starts at one, and a piece counts only if it ends exactly at the
//! end of a board, which proves the next cut right in turn.

use rayon::prelude::*;

use super::{Format, Options};
use crate::solve::levels;
use crate::{JumpRule, Rules};

/// Small enough to share the work evenly, and large enough to be worth a thread.
const PIECE: usize = 1 << 18;

/// The answers, one a line, if this is a plain HackerRank batch. On `None`, use
/// [`read`](crate::read), which gives the same answers several times more slowly.
/// Uses rayon's threads for input over 256 KiB.
pub fn solve_plain_batch(bytes: &[u8], options: Options) -> Option<String> {
    let rules = options.rules().ok()?;
    let applies = options.format.is_none_or(|format| format == Format::HackerRank)
        && rules.jumps() == JumpRule::Once
        && rules.squares() <= levels::MOST_SQUARES;
    let mut lines = Lines(bytes);
    let boards = lines.count().filter(|&boards| applies && boards > 0)?;

    let (mut rest, mut pieces) = (lines.0, Vec::new());
    while let Some(cut) = rest.get(PIECE..).and_then(next_board) {
        let (piece, after) = rest.split_at(PIECE + cut);
        pieces.push(piece);
        rest = after;
    }
    let solved: Vec<(usize, String)> = if pieces.is_empty() {
        vec![solve_piece(rest, rules)?]
    } else {
        pieces.push(rest);
        pieces.par_iter().map(|piece| solve_piece(piece, rules)).collect::<Option<_>>()?
    };
    let found: usize = solved.iter().map(|piece| piece.0).sum();
    (found == boards as usize).then(|| solved.into_iter().map(|piece| piece.1).collect())
}

/// Where a board seems to start: at a count of one or more that is followed by a ladder.
fn next_board(bytes: &[u8]) -> Option<usize> {
    let mut line_starts = (1..bytes.len()).filter(|&at| bytes[at - 1] == b'\n');
    line_starts.find(|&at| {
        let mut lines = Lines(&bytes[at..]);
        lines.count().is_some_and(|count| count > 0)
            && lines.pair().is_some_and(|(from, to)| from < to)
    })
}

/// How many boards there are, and their answers.
fn solve_piece(piece: &[u8], rules: Rules) -> Option<(usize, String)> {
    let (mut lines, mut boards, mut answers) = (Lines(piece), 0, String::new());
    let squares = rules.squares();

    while !lines.0.is_empty() {
        let mut ends = [0; 128];
        for going_up in [true, false] {
            for _ in 0..lines.count()? {
                let (from, to) = lines.pair()?;
                let (low, high) = if going_up { (from, to) } else { (to, from) };
                let earlier = std::mem::replace(&mut ends[from as usize % 128], to as u8);
                if low == 0
                    || low >= high
                    || high > squares
                    || (earlier != 0 && earlier != to as u8)
                {
                    return None;
                }
            }
        }
        if ends[rules.start() as usize] != 0 || ends[squares as usize] != 0 {
            return None;
        }
        match levels::fewest_rolls(&ends, rules) {
            Some(rolls) => answers.push_str(itoa::Buffer::new().format(rolls as u8)),
            None => answers.push_str("-1"),
        }
        answers.push('\n');
        boards += 1;
    }
    Some((boards, answers))
}

/// The unread input, always at the start of a line.
struct Lines<'a>(&'a [u8]);

impl Lines<'_> {
    #[inline(always)]
    fn count(&mut self) -> Option<u32> {
        let count = self.number()?;
        self.end_line().then_some(count)
    }

    #[inline(always)]
    fn pair(&mut self) -> Option<(u32, u32)> {
        // Most lines are two two-digit numbers, and one 64-bit word holds such a line.
        if let Some(&word) = self.0.first_chunk::<8>() {
            let digits = u64::from_le_bytes(word) ^ u64::from_le_bytes(*b"00 00\n00");
            // Adding 0x76 sets the top bit of any byte over 9; 0x7F, of any byte over 0.
            let excess = digits.wrapping_add(0x7F76_767F_7676) | digits;
            if excess & 0x8080_8080_8080 == 0 {
                let numbers = digits.wrapping_mul(10).wrapping_add(digits >> 8);
                self.0 = &self.0[6..];
                return Some((numbers as u8 as u32, (numbers >> 24) as u8 as u32));
            }
        }
        let from = self.number()?;
        self.0 = self.0.strip_prefix(b" ")?;
        Some((from, self.count()?))
    }

    #[inline(always)]
    fn number(&mut self) -> Option<u32> {
        let [first @ b'0'..=b'9', rest @ ..] = self.0 else { return None };
        let mut value = u32::from(first - b'0');
        self.0 = rest;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.0 {
            value = value.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
            self.0 = rest;
        }
        Some(value)
    }

    /// Passes trailing spaces, the line's end and any blank lines.
    #[inline(always)]
    fn end_line(&mut self) -> bool {
        let mut ended = false;
        while let [byte @ (b'\n' | b'\r' | b' '), rest @ ..] = self.0 {
            ended |= *byte != b' ';
            self.0 = rest;
        }
        ended || self.0.is_empty()
    }
}
