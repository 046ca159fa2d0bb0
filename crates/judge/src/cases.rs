//! Inputs with their answers: the built-in suites, or the user's own.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use snl_core::{
    Board, Options, Problem, best_route, decode, fewest_rolls, printed, read, reference_rolls,
};

use crate::case_files::{by_name, find, find_one};
use crate::compare::same_tokens;
use crate::text::{counted, one_line, visible};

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

    /// Says so if the expected output is not the true one. An unreadable input has no true one.
    pub(crate) fn wrong_answer(&self) -> Option<String> {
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

    /// Every pair in and below a folder, in natural order, or the one that a file belongs to. A
    /// broken pair is an error, since it is no fault of the program to be judged.
    pub fn in_folder(folder: &Path) -> Result<Cases> {
        let (found, folder) = match folder.is_file() {
            true => find_one(folder).map(|(files, folder)| (vec![files], folder))?,
            false => (find(folder)?, folder),
        };
        let mut found = Vec::from_iter(found.into_iter().map(|f| (f.name(folder), f)));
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

    /// The user's cases whose answer is not the true one, safe to print.
    pub fn warnings(&self) -> Vec<String> {
        const MOST: usize = 10;
        let cases = self.list.par_iter().filter(|_| !self.is_built_in);
        let describe =
            |case: &Case| Some(format!("case {}: {}", visible(&case.name), case.wrong_answer()?));
        let mut warnings: Vec<String> = cases.filter_map(describe).collect();
        if warnings.len() > MOST {
            warnings.splice(
                MOST..,
                [format!(
                    "the answer is wrong in {} too",
                    counted(warnings.len() - MOST, "more case")
                )],
            );
        }
        warnings
    }

    /// How many there are. For the built-in suite, this counts boards.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The problem in whose format the user's first case is.
    pub(crate) fn problem(&self) -> Option<Problem> {
        self.list.first().filter(|_| !self.is_built_in).map(|case| problem_of(&case.input))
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

/// The problem in whose format an input is, or else BOJ.
pub(crate) fn problem_of(input: &[u8]) -> Problem {
    let format = read(&decode(input), Options::default()).map(|boards| boards.format()).ok();
    Problem::ALL
        .iter()
        .copied()
        .find(|problem| Some(problem.format()) == format)
        .unwrap_or_default()
}
