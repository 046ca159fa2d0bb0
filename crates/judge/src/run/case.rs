//! An input with its answer.

use std::fmt::Display;

use anyhow::{Result, ensure};
use snl_core::{
    Board, Options, Problem, best_route, decode, fewest_rolls, printed, read, reference_rolls,
};

use crate::text::{one_line, same_tokens};

/// An input and the output that it must give.
#[derive(Clone, Debug, Default)]
pub struct Case {
    /// Its path below the folder of cases, or its name in the suite.
    pub name: String,
    /// What the program reads.
    pub input: Vec<u8>,
    /// What it must print.
    pub expected: Vec<u8>,
}

impl Case {
    pub fn of(name: &str, problem: Problem, boards: &[Board]) -> Result<Case> {
        let expected: String = boards.iter().map(confirmed_answer).collect::<Result<_>>()?;
        Ok(Case {
            name: name.to_owned(),
            input: problem.input(boards).into(),
            expected: expected.into(),
        })
    }

    /// Matrices, one after another.
    pub(crate) fn joined(cases: &[Case]) -> Case {
        let input = cases.iter().flat_map(|case| &case.input).copied().collect();
        let expected = Vec::from_iter(cases.iter().map(|case| &case.expected[..])).join(&b'\n');
        Case { name: String::new(), input, expected }
    }

    pub fn boards(&self) -> Result<Vec<Board>> {
        Ok(read(&decode(&self.input), Options::default())?
            .map(|parsed| parsed.map(|parsed| parsed.board))
            .collect::<Result<_, _>>()?)
    }

    /// Says so if the expected output is not the true one. An unreadable input has no true one.
    pub fn wrong_answer(&self) -> Option<String> {
        // The reference solver is slow, so it is asked only before a case is called wrong.
        let boards = self.boards().ok()?;
        let quick: String =
            boards.iter().map(|board| format!("{}\n", printed(fewest_rolls(board)))).collect();
        let is_confirmed =
            |board: &Board| board.rules().squares() > 2500 || confirmed_answer(board).is_ok();
        (!same_tokens(&self.expected, quick.as_bytes()) && boards.iter().all(is_confirmed)).then(
            || {
                let [given, right] = [decode(&self.expected).as_bytes(), quick.as_bytes()]
                    .map(|text| one_line(text, 60));
                format!("its answer is given as `{given}`, but the true one is `{right}`")
            },
        )
    }

    /// The same in a problem's own format, which is all that its driver reads.
    pub(super) fn in_format_of(&self, problem: Problem) -> Result<Case> {
        let boards = self.boards()?;
        let is_square =
            |board: &Board| board.rules().squares().isqrt().pow(2) == board.rules().squares();
        ensure!(boards.iter().all(is_square), "it is not a square board");
        let fits = |board: &Board| problem == Problem::LeetCode || board.rules().squares() == 100;
        ensure!(boards.iter().all(fits), "it is not a board of 100 squares");
        Ok(Case { input: problem.input(&boards).into(), ..self.clone() })
    }
}

/// The text of a board's `.out` file: the reference solver's answer, which the others must share.
pub fn confirmed_answer(board: &Board) -> Result<String> {
    let rolls = reference_rolls(board);
    let agree = rolls == fewest_rolls(board) && rolls == best_route(board).ok().map(|r| r.rolls());
    ensure!(agree, "snl's own solvers disagree on this board:\n{}", board.to_boj());
    Ok(format!("{}\n", printed(rolls)))
}

/// The suite as a problem's cases.
pub(crate) fn suite_cases(problem: Problem) -> Result<Vec<Case>> {
    cases_of(problem, &Vec::from_iter(problem.suite().into_iter().map(|it| (it.name, it.board))))
}

/// A HackerRank case holds several boards, and any other holds one.
pub fn cases_of(problem: Problem, named: &[(impl Display, Board)]) -> Result<Vec<Case>> {
    let grouping = if problem == Problem::HackerRank { problem } else { Problem::Boj };
    let case = |batch: std::ops::Range<usize>| {
        let more =
            if batch.len() > 1 { format!("-and-{}-more", batch.len() - 1) } else { String::new() };
        let name = format!("{}{more}", named[batch.start].0);
        Case::of(&name, problem, &Vec::from_iter(named[batch].iter().map(|it| it.1.clone())))
    };
    (0..).map_while(|index| grouping.batch(index, named.len())).map(case).collect()
}
