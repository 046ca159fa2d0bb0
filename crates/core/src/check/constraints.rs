//! The constraints in the problem's statement.

use super::{Finding, MOST_FINDINGS, Violation};
use crate::legal::{COUNTS, INNER};
use crate::read::lexer::{Kind, Lexer};
use crate::read::listing::Listing;
use crate::read::lists::Lists;
use crate::{Board, Format, Jump, Located, ParseErrorKind, Rules, best_route};

pub(super) fn check(text: &str, data_start: usize) -> Vec<Finding> {
    let lexer = Lexer::new(text, data_start);
    let header: Vec<_> = lexer.clone().take(2).collect();
    if header.is_empty() {
        return vec![Finding::new(Violation::Unreadable(ParseErrorKind::Empty), 0..0)];
    }

    let mut findings = Vec::new();
    for (token, what) in header.iter().zip(["ladders", "snakes"]) {
        if let Kind::Number(count) = token.kind
            && !usize::try_from(count).is_ok_and(|count| COUNTS.contains(&count))
        {
            findings.push(Finding::new(Violation::Count { what, count }, token.span.clone()));
        }
    }

    // The pairs before a syntax error are still worth checking.
    let (mut lists, mut listing) = (Lists::new(Format::Boj, lexer), Listing::default());
    let board = lists.next(&mut listing);
    let complete = board.is_ok();
    if let Err(error) = board.and_then(|_| lists.next(&mut listing)) {
        let Located { kind, span, board, related, help, remedy } = *error;
        findings.push(Located {
            kind: Violation::Unreadable(kind),
            span,
            board,
            related,
            help,
            remedy,
        });
    }
    listing.ladders.get_or_insert(0..listing.jumps.len());
    check_jumps(text, &listing, &mut findings);
    if complete {
        findings.extend(check_goal(text, &listing));
    }
    findings
}

fn check_jumps(text: &str, listing: &Listing, findings: &mut Vec<Finding>) {
    // For each square, the first jump that starts there and the first that ends there.
    let (mut starts, mut ends) = ([None; 101], [None; 101]);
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
            if !INNER.contains(&square) {
                let on_board = matches!(square, 1 | 100);
                let violation = if on_board { Violation::FirstOrLast } else { Violation::OffBoard };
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
    let mut taken = [false; 100];
    let playable = listing.jumps.iter().copied().filter(|jump| {
        INNER.contains(&jump.from)
            && (1..=100).contains(&jump.to)
            && !std::mem::replace(&mut taken[jump.from as usize], true)
    });
    let board = Board::new(Rules::BOJ, &Vec::from_iter(playable)).ok()?;
    let farthest = best_route(&board).err()?.farthest;
    let wall = listing.jumps.iter().position(|jump| jump.from == farthest + 1)?;
    let finding = Finding::new(Violation::Unreachable { farthest }, listing.span(text, wall));
    let (first, last) = (farthest + 1, farthest + 6);
    Some(finding.help(format!("snakes start on all of squares {first} to {last}")))
}
