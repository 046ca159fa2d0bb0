//! LeetCode's constraints, most of which the reader holds to already.

use super::constraints::unreadable;
use super::{Finding, Violation};
use crate::{BoardError, Format, Options, ParseErrorKind, Problem, read};

pub(super) fn check(text: &str) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some((at, c)) =
        text.char_indices().find(|(_, c)| !c.is_ascii_digit() && !"[],- \r\n".contains(*c))
    {
        let violation = Violation::Layout {
            name: "text that is no part of a JSON matrix",
            more_lines: 0,
            harmless: false,
        };
        findings.push(Finding::new(violation, at..at + c.len_utf8()));
    }
    let boards = match read(text, Options { format: Some(Format::LeetCode), ..Options::default() })
    {
        Ok(boards) => boards,
        Err(error) => return vec![unreadable(*error)],
    };
    // Each matrix opens with two brackets in a row.
    let brackets = Vec::from_iter(text.match_indices(['[', ']']));
    let mut openings = brackets
        .windows(2)
        .filter(|pair| pair[0].1 == "[" && pair[1].1 == "[")
        .map(|pair| pair[0].0);
    for parsed in boards {
        let place = openings.next().map_or(0..0, |at| at..at + 1);
        match parsed.map(|parsed| parsed.board.rules().squares().isqrt()) {
            Ok(side) if Problem::LeetCode.constraints().sides.contains(&side) => {}
            Ok(side) => findings.push(Finding::new(Violation::Side(side), place)),
            // The reader's own help names `--start`, which `snl check` does not have.
            Err(error)
                if matches!(error.kind, ParseErrorKind::Board(BoardError::FromStart { .. })) =>
            {
                let help =
                    "if the piece starts off the board, as in boxed games, start on square 0";
                findings.push(unreadable(error.help(help)));
            }
            Err(error) => findings.push(unreadable(*error)),
        }
    }
    findings
}
