//! The program being hunted, and the ways of running it on boards.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use snl_core::stress::Reply;
use snl_core::{Board, decode, fewest_rolls, printed};

use crate::cases::Case;
use crate::parallel::in_order;
use crate::runner::Runner;
use crate::solution::{Job, Program, Source};
use crate::text::pattern;
use crate::verdict::{Outcome, Verdict};

/// A program, how its output is read, and the time that it is given.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub runner: &'a Runner,
    pub program: &'a Program,
    pub source: Option<&'a Source>,
    pub reading: Reading,
    pub time_limit: Duration,
}

/// Where the answer is in a program's output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reading {
    /// It is all of the output, as a judge demands.
    Whole,
    /// It is the number with this many others before it.
    FromStart(usize),
    /// It is the number with this many others after it.
    FromEnd(usize),
}

impl Reading {
    pub(super) fn number(self, output: &[u8]) -> Option<i64> {
        let text = decode(output);
        let mut numbers = pattern!(r"-?\d+").find_iter(&text).map(|found| found.as_str());
        let word = match self {
            Reading::Whole => text.trim(),
            Reading::FromStart(place) => numbers.nth(place)?,
            Reading::FromEnd(place) => Vec::from_iter(numbers).into_iter().nth_back(place)?,
        };
        // A judge takes `08` and `+8` for other words than `8`.
        word.parse()
            .ok()
            .filter(|number: &i64| self != Reading::Whole || number.to_string() == word)
    }
}

/// One run on one board.
#[derive(Clone)]
pub(super) struct Trial {
    pub board: Board,
    pub outcome: Outcome,
    pub reply: Reply,
}

impl Trial {
    pub(super) fn verdict(&self) -> Verdict {
        self.outcome.verdict
    }

    pub(super) fn expected(&self) -> i64 {
        printed(fewest_rolls(&self.board))
    }

    pub(super) fn number(&self) -> Option<i64> {
        if let Reply::Number(number) = self.reply { Some(number) } else { None }
    }
}

impl<'a> Subject<'a> {
    pub(super) fn new(
        runner: &'a Runner,
        program: &'a Program,
        source: Option<&'a Source>,
    ) -> Self {
        let time_limit = runner.toolchain.options.time_limit;
        Subject { runner, program, source, reading: Reading::Whole, time_limit }
    }

    /// The same, with a time limit that is no longer than this.
    pub(super) fn within(self, time: Duration) -> Self {
        Subject { time_limit: self.time_limit.min(time), ..self }
    }

    pub(super) fn run(self, board: &Board) -> Result<Trial> {
        self.run_with_files(board, None, None)
    }

    /// See [`Job`] for the files.
    pub(super) fn run_with_files(
        self,
        board: &Board,
        input_file: Option<&Path>,
        answer_file: Option<&Path>,
    ) -> Result<Trial> {
        let case = Case::of("", board)?;
        let mut job = Job { input_file, answer_file, ..self.runner.job(&case) };
        job.limits.time = self.time_limit;
        let mut outcome = self.runner.judge(self.program, job, &case.expected)?;
        let reply = match outcome.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                self.reading.number(&outcome.stdout).map_or(Reply::NoNumber, Reply::Number)
            }
            _ => Reply::Failure,
        };
        if reply == Reply::Number(printed(fewest_rolls(board))) {
            outcome.verdict = Verdict::Accepted;
        }
        Ok(Trial { board: board.clone(), outcome, reply })
    }

    /// Runs the boards in parallel, up to the first trial that `is_last`.
    pub(super) fn run_until(
        self,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>> {
        let work = |index: usize| boards.get(index).map(|board| self.run(board)).transpose();
        in_order(&self.runner.pool, work, is_last)
    }

    pub(super) fn run_all(self, boards: &[Board]) -> Result<Vec<Trial>> {
        self.run_until(boards, |_| false)
    }
}
