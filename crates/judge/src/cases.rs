//! Inputs with their answers: the built-in suites, or the user's own.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use snl_core::{
    Board, Options, Problem, best_route, decode, fewest_rolls, printed, read, reference_rolls,
};

use crate::case_files::{by_name, find};
use crate::text::{counted, visible};

/// An input and the output that it must give.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its path below the folder of cases, or its name in the suite.
    pub name: String,
    /// What the program reads.
    pub input: Vec<u8>,
    /// What it must print.
    pub expected: Vec<u8>,
}

impl Case {
    pub(crate) fn of(name: &str, problem: Problem, boards: &[Board]) -> Result<Case> {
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

    pub(crate) fn boards(&self) -> Result<Vec<Board>> {
        Ok(read(&decode(&self.input), Options::default())?
            .map(|parsed| parsed.map(|parsed| parsed.board))
            .collect::<Result<_, _>>()?)
    }

    /// The same with a matrix on each line, which is all that a driver reads.
    fn as_matrices(&self) -> Result<Case> {
        let boards = self.boards()?;
        let is_square =
            |board: &Board| board.rules().squares().isqrt().pow(2) == board.rules().squares();
        ensure!(boards.iter().all(is_square), "it is not a square board");
        Ok(Case { input: Problem::LeetCode.input(&boards).into(), ..self.clone() })
    }
}

/// The text of a board's `.out` file: the reference solver's answer, which the others must share.
pub fn confirmed_answer(board: &Board) -> Result<String> {
    let rolls = reference_rolls(board);
    let agree = rolls == fewest_rolls(board) && rolls == best_route(board).ok().map(|r| r.rolls());
    ensure!(agree, "snl's own solvers disagree on this board:\n{}", board.to_boj());
    Ok(format!("{}\n", printed(rolls)))
}

/// The suite as a problem's cases. A HackerRank case holds several boards.
pub(crate) fn suite_cases(problem: Problem) -> Result<Vec<Case>> {
    let suite = problem.suite();
    let grouping = if problem == Problem::HackerRank { problem } else { Problem::Boj };
    let case = |batch: std::ops::Range<usize>| {
        let more =
            if batch.len() > 1 { format!("-and-{}-more", batch.len() - 1) } else { String::new() };
        let name = format!("{}{more}", suite[batch.start].name);
        Case::of(
            &name,
            problem,
            &Vec::from_iter(suite[batch].iter().map(|case| case.board.clone())),
        )
    };
    (0..).map_while(|index| grouping.batch(index, suite.len())).map(case).collect()
}

/// One or more cases, in the order in which they are run.
#[derive(Debug)]
pub struct Cases {
    list: Vec<Case>,
    is_built_in: bool,
    notes: Vec<String>,
}

impl Cases {
    /// The built-in suite of whichever problem a solution solves, smallest boards first.
    pub fn built_in() -> Result<Cases> {
        Ok(Cases { list: suite_cases(Problem::Boj)?, is_built_in: true, notes: Vec::new() })
    }

    /// Every pair in and below a folder, in natural order. A broken pair is an error, since it
    /// is no fault of the program to be judged.
    pub fn in_folder(folder: &Path) -> Result<Cases> {
        let mut found = Vec::from_iter(find(folder)?.into_iter().map(|f| (f.name(folder), f)));
        found.sort_by(|a, b| by_name(&a.0, &b.0));
        let (mut list, mut converted) = (Vec::new(), 0);
        for (name, files) in found {
            let (raw, expected) = files.load()?;
            // Reports show the decoded text, so that is what the program must get.
            let input = decode(&raw).into_owned().into_bytes();
            converted += usize::from(input != raw);
            list.push(Case { name, input, expected });
        }
        let inputs = counted(converted, "input");
        let note =
            format!("{inputs} with a BOM, in UTF-16 or the like will be sent as plain UTF-8");
        Ok(Cases {
            list,
            is_built_in: false,
            notes: Vec::from_iter((converted > 0).then_some(note)),
        })
    }

    /// What the user should know about these cases, safe to print.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// How many there are. For the built-in suite, this counts boards.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The problem in whose format the user's first case is.
    pub(crate) fn problem(&self) -> Option<Problem> {
        let text = decode(&self.list.first().filter(|_| !self.is_built_in)?.input);
        let format = read(&text, Options::default()).map(|boards| boards.format()).ok();
        Some(
            Problem::ALL
                .iter()
                .copied()
                .find(|problem| Some(problem.format()) == format)
                .unwrap_or_default(),
        )
    }

    pub(crate) fn for_solution(
        &self,
        problem: Problem,
        is_function: bool,
    ) -> Result<Cow<'_, [Case]>> {
        let as_matrices = |case: &Case| {
            case.as_matrices().with_context(|| {
                format!("cannot give case {} to a LeetCode solution", visible(&case.name))
            })
        };
        Ok(match self.is_built_in {
            true if problem != Problem::Boj => suite_cases(problem)?.into(),
            false if is_function => {
                self.list.iter().map(as_matrices).collect::<Result<Vec<_>>>()?.into()
            }
            _ => Cow::Borrowed(&self.list),
        })
    }
}
