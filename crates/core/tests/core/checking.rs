//! The strict check for problem setters.

use proptest::prelude::*;
use snl_core::{Board, Jump, Problem, Rules, decode};

use crate::support::*;

/// Each finding as `line: message`, with `?` after the line for a warning.
fn findings(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let text = decode(bytes.as_ref());
    let describe = |finding: snl_core::Finding| {
        let line = 1 + text[..finding.span.start].matches('\n').count();
        format!("{line}{}: {finding}", if finding.kind.is_warning() { "?" } else { "" })
    };
    Problem::Boj.check(bytes.as_ref()).into_iter().map(describe).collect()
}

#[test]
fn every_broken_constraint_is_reported_at_its_line() {
    assert_eq!(
        findings("4 3\n1 20\n30 100\n50 40\n5 101\n60 70\n20 9\n80 9\n"),
        [
            "2: no jump may start or end on square 1",
            "3: no jump may start or end on square 100",
            "4: a ladder must go up, but this one goes from 50 to 40",
            "5: square 101 is off the board, which runs from 1 to 100",
            "6: a snake must go down, but this one goes from 60 to 70",
            "7: square 20 is in two jumps",
            "8?: two jumps end on square 9, which some people read the statement to forbid",
        ]
    );
    assert_eq!(
        findings("0 6\n94 2\n95 3\n96 4\n97 5\n98 6\n99 7\n"),
        [
            "1: there must be 1 to 15 ladders, not 0",
            "2: square 100 is unreachable: the piece gets no farther than square 93",
        ]
    );
    assert_eq!(
        findings("1 16\n7 7\n"),
        [
            "1: there must be 1 to 15 snakes, not 16",
            "2: a ladder must go up, but this one goes from 7 to 7",
            "2: too few snakes: expected 16, but the input ends after 0",
        ]
    );
}

#[test]
fn each_flaw_of_layout_is_named_once() {
    for (text, finding) in [
        ("\u{FEFF}1 1\n2 9\n8 3\n", "1: a byte-order mark (BOM)"),
        ("1\t1\n2\t9\n8 3\n", "1: a tab, here and on 1 more line"),
        ("1 1\n\n2 9\n8 3\n", "2: a blank line"),
        ("1 1\n2 9\n8 3\n\n", "4: a blank line"),
        ("# mine\n1 1\n2 9\n8 3\n", "1: a comment"),
        ("Sample 1\n1 1\n2 9\n8 3\n", "1: a title line"),
        ("1 1\n2,9\n8 3\n", "2: a comma"),
        ("1 1\n2\u{A0}9\n8 3\n", "2: a separator that is not an ASCII space"),
        ("1 1\n2 ９\n8 3\n", "2: a full-width digit"),
        ("1 1\n2  9\n8 3\n", "2: an extra space"),
        ("1 1\n2 09\n8 3\n", "2: a leading zero"),
        ("1 1\n2 9E+00\n8 3\n", "2: scientific notation"),
        ("1 1\n2.0 9\n8 3\n", "2: a decimal point"),
        ("1 1 2 9 8 3\n", "1: a line that does not hold exactly two numbers"),
        ("1 1\r2 9\n8 3\n", "1: a line end that is a lone CR"),
        ("1 1\n2 9\n8 3\n\x1a", "4: a closing Ctrl-Z"),
        ("1 1\r\n2 9\r\n8 3\r\n", "1?: a Windows line end (CRLF), here and on 2 more lines"),
        ("1 1\n2 9 \n8 3\n", "2?: a space at the end of a line"),
        ("1 1\n2 9\n8 3", "3?: no newline at the end of the file"),
        ("", "1: the input is empty: it holds no board"),
    ] {
        assert_eq!(findings(text), [finding], "{text:?}");
    }
}

#[test]
fn a_flood_of_findings_is_cut_and_says_so() {
    let found = findings(format!("5000 1\n{}", "1 1\n".repeat(5001)));
    assert!(found.len() == 501 && found[500].contains("only the first 500"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_written_board_is_clean_exactly_when_it_is_legal(
        pairs in prop::collection::vec((2..100u32, 1..=100u32), 0..12),
    ) {
        let jumps = Vec::from_iter(pairs.into_iter().map(|(from, to)| Jump { from, to }));
        if let Ok(board) = Board::new(Rules::BOJ, &jumps) {
            prop_assert_eq!(findings(board.to_boj()).is_empty(), Problem::Boj.allows(&board));
        }
    }

    #[test]
    fn findings_lie_within_any_text(text in "[-0-9 \t\r\n#/,a１뱀\u{FEFF}\x1a]{0,40}") {
        let decoded = decode(text.as_bytes());
        for finding in Problem::Boj.check(text.as_bytes()) {
            prop_assert!(decoded.get(finding.span).is_some());
        }
    }
}

#[test]
fn each_site_has_its_own_constraints() {
    let said = |problem: Problem, text: &str| {
        Vec::from_iter(problem.check(text.as_bytes()).iter().map(ToString::to_string))
    };
    let allowed = "1\n1\n2 100\n1\n9 1\n";
    assert!(said(Problem::HackerRank, allowed).is_empty());
    assert_eq!(
        said(Problem::HackerRank, "2\n0\n1\n100 5\n1 2 9\n1\n9 4\n"),
        [
            "there must be 1 to 15 ladders, not 0",
            "no jump may start on square 100",
            "a line that is not one count or one pair",
            "square 9 is in two jumps",
        ]
    );
    assert_eq!(
        said(Problem::HackerRank, &format!("11\n{}", allowed[2..].repeat(11))),
        ["an input holds 1 to 10 boards, not 11"]
    );
    assert!(said(Problem::LeetCode, "[[-1,2],[-1,3]]\n[[-1,1],[-1,4]]\n").is_empty());
    let large = format!("{:?}", vec![vec![-1; 21]; 21]);
    assert_eq!(said(Problem::LeetCode, &large), ["a matrix has 2 to 20 rows, not 21"]);
    assert_eq!(
        said(Problem::LeetCode, "board = [[-1,-1],[-1,3]]"),
        ["text that is no part of a JSON matrix"]
    );
}
