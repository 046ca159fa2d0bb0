//! The constraints in the problem's statement.

use super::{Finding, MOST_FINDINGS, Violation};
use crate::problem::Constraints;
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::listing::Listing;
use crate::read::lists::Lists;
use crate::{Board, Jump, Located, ParseErrorKind, Problem, Rules, best_route};

const SQUARES: u32 = Rules::BOJ.squares();

/// For the problems whose input is counted lists.
pub(super) fn check(problem: Problem, text: &str, data_start: usize) -> Vec<Finding> {
    let (lexer, limits) = (Lexer::new(text, data_start), problem.constraints());
    let Some(first) = lexer.clone().next() else {
        return vec![Finding::new(Violation::Unreadable(ParseErrorKind::Empty), 0..0)];
    };

    let mut findings = Vec::new();
    if let (Problem::HackerRank, Kind::Number(count)) = (problem, first.kind)
        && count > limits.most_boards as u64
    {
        findings.push(Finding::new(Violation::TooManyBoards(count), first.span.clone()));
    }
    let first_board_start =
        if problem == Problem::HackerRank { first.span.end } else { data_start };
    let mut lists = Lists::new(problem.format(), lexer);
    while findings.len() <= MOST_FINDINGS {
        let mut listing = Listing::default();
        let board_start = lists.position().max(first_board_start);
        let read = lists.next(&mut listing);
        if read.is_ok() || board_start == first_board_start || !listing.jumps.is_empty() {
            findings.extend(check_counts(problem, Lexer::new(text, board_start)));
        }
        let is_complete = read == Ok(true);
        findings.extend(read.err().map(|error| unreadable(*error)));
        // The pairs before a syntax error are still worth checking.
        listing.ladders.get_or_insert(0..listing.jumps.len());
        check_jumps(limits, text, &listing, &mut findings);
        if !is_complete {
            break;
        } else if !limits.goal_may_be_unreachable {
            findings.extend(check_goal(text, &listing));
        }
    }
    if let Some(span) = lists.odd_line().filter(|_| problem == Problem::HackerRank) {
        let name = "a line that is not one count or one pair";
        findings
            .push(Finding::new(Violation::Layout { name, more_lines: 0, harmless: false }, span));
    }
    findings
}

/// `tokens` start at the board's count of ladders.
fn check_counts(problem: Problem, mut tokens: Lexer<'_>) -> Vec<Finding> {
    let ladders = tokens.next();
    let between = match (problem, ladders.as_ref().map(|token| token.kind)) {
        (Problem::HackerRank, Some(Kind::Number(count))) => (count as usize).saturating_mul(2),
        _ => 0,
    };
    let check = |(token, what): (Option<Token>, _)| {
        let Token { kind: Kind::Number(count), span, .. } = token? else { return None };
        let is_allowed =
            usize::try_from(count).is_ok_and(|count| problem.constraints().counts.contains(&count));
        (!is_allowed).then(|| Finding::new(Violation::Count { what, count }, span))
    };
    [(ladders, "ladders"), (tokens.nth(between), "snakes")].into_iter().filter_map(check).collect()
}

pub(super) fn unreadable(error: Located<ParseErrorKind>) -> Finding {
    let Located { kind, span, board, related, help } = error;
    Located { kind: Violation::Unreadable(kind), span, board, related, help }
}

fn check_jumps(limits: &Constraints, text: &str, listing: &Listing, findings: &mut Vec<Finding>) {
    // For each square, the first jump that starts there and the first that ends there.
    let (mut starts, mut ends) = ([None; SQUARES as usize + 1], [None; SQUARES as usize + 1]);
    for (index, &Jump { from, to }) in listing.jumps.iter().enumerate() {
        if findings.len() > MOST_FINDINGS {
            return;
        }
        let at = |violation| Finding::new(violation, listing.span(text, index));
        let with =
            |violation, other| at(violation).related(listing.span(text, other), "the other jump");

        match listing.ladders.as_ref().is_some_and(|ladders| ladders.contains(&index)) {
            true if to <= from => findings.push(at(Violation::LadderNotUp { from, to })),
            false if to >= from => findings.push(at(Violation::SnakeNotDown { from, to })),
            _ => {}
        }
        for (square, is_start) in
            [(from, true), (to, false)].into_iter().take(1 + usize::from(from != to))
        {
            let slot = square as usize;
            let allowed =
                if is_start { Constraints::starts(SQUARES) } else { limits.ends(SQUARES) };
            if !allowed.contains(&square) {
                let violation = match square {
                    1 | SQUARES if limits.jumps_may_end_on_first_or_last => {
                        Violation::StartsOnFirstOrLast
                    }
                    1 | SQUARES => Violation::FirstOrLast,
                    _ => Violation::OffBoard,
                };
                findings.push(at(violation(square)));
                continue;
            }
            findings.extend(match (starts[slot], ends[slot]) {
                (None, Some(other)) if !is_start => Some(with(Violation::SharedEnd(square), other)),
                (start, end) => {
                    start.or(end).map(|other| with(Violation::InTwoJumps(square), other))
                }
            });
            if is_start { &mut starts[slot] } else { &mut ends[slot] }.get_or_insert(index);
        }
    }
}

/// Leaves out the jumps that cannot be played, which have findings of their own.
fn check_goal(text: &str, listing: &Listing) -> Option<Finding> {
    let mut taken = [false; SQUARES as usize];
    let playable = listing.jumps.iter().copied().filter(|jump| {
        Constraints::starts(SQUARES).contains(&jump.from)
            && (1..=SQUARES).contains(&jump.to)
            && !std::mem::replace(&mut taken[jump.from as usize], true)
    });
    let board = Board::new(Rules::BOJ, &Vec::from_iter(playable)).ok()?;
    let farthest = best_route(&board).err()?.farthest;
    let wall = listing.jumps.iter().position(|jump| jump.from == farthest + 1)?;
    let finding = Finding::new(Violation::Unreachable { farthest }, listing.span(text, wall));
    let (first, last) = (farthest + 1, farthest + 6);
    Some(finding.help(format!("snakes start on all of squares {first} to {last}")))
}
