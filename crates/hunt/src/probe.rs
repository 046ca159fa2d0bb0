//! The ways of running a prepared solution on boards.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use judge::build::{Answers, Job, Mode, Source, Style, Toolchain};
use judge::run::{Case, Outcome, Prepared, Runner, Verdict};
use judge::system::{ThreadPool, in_order};
use judge::text::Reading;
use sandbox::interrupt;
use snl_core::stress::Reply;
use snl_core::{Board, Problem, fewest_rolls, printed};

/// A prepared solution, how its output is read, and the time that it is given.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub runner: &'a Runner,
    pub pool: &'a ThreadPool,
    pub prepared: &'a Prepared,
    pub reading: Reading,
    pub time_limit: Duration,
    pub judge: Judge,
}

/// One of the toolchain's ways to judge, which differ in what they leave to a warm run.
type Judge = fn(&Toolchain, &Prepared, Job<'_>, &[u8]) -> Result<Outcome>;

/// One run on one board.
#[derive(Clone)]
pub(super) struct Trial {
    /// Boards that the same process was given first. Only a search has any.
    pub earlier: Vec<Board>,
    pub board: Board,
    pub outcome: Outcome,
    pub reply: Reply,
}

impl Trial {
    pub(super) fn verdict(&self) -> Verdict {
        self.outcome.verdict
    }

    pub(super) fn failed(&self) -> bool {
        self.verdict().is_failure()
    }

    pub(super) fn boards(&self) -> Vec<Board> {
        [&self.earlier[..], std::slice::from_ref(&self.board)].concat()
    }

    pub(super) fn expected(&self) -> i64 {
        printed(fewest_rolls(&self.board))
    }

    pub(super) fn number(&self) -> Option<i64> {
        if let Reply::Number(number) = self.reply { Some(number) } else { None }
    }
}

impl<'a> Probe<'a> {
    pub(super) fn new(runner: &'a Runner, pool: &'a ThreadPool, prepared: &'a Prepared) -> Self {
        let time_limit = runner.toolchain.options.time_limit;
        Probe {
            runner,
            pool,
            prepared,
            reading: Reading::Whole,
            time_limit,
            judge: Toolchain::judge,
        }
    }

    /// The source, or an edit of it, built another way. `None` if that cannot be done.
    pub(super) fn rebuild(self, source: &Source, mode: Mode) -> Result<Option<Prepared>> {
        let toolchain = &self.runner.toolchain;
        let built =
            self.prepared.rebuild(source, toolchain, Style { mode, ..toolchain.style() }).ok();
        interrupt::check()?;
        Ok(built)
    }

    pub(super) fn source(self) -> Option<&'a Source> {
        self.prepared.source.as_ref()
    }

    pub(super) fn problem(self) -> Problem {
        self.prepared.site.problem()
    }

    /// The same, with a time limit that is no longer than this.
    pub(super) fn within(self, time: Duration) -> Self {
        Probe { time_limit: self.time_limit.min(time), ..self }
    }

    /// The same with a new process for every run.
    pub(super) fn fresh(self) -> Self {
        Probe { judge: Toolchain::judge_fresh, ..self }
    }

    /// The same with warm runs for wrong answers too, if one gives this failure as a fresh run did.
    pub(super) fn warm_if_alike(self, failure: &Trial) -> Result<Option<Self>> {
        let warm = Probe { judge: Toolchain::judge_warm, ..self };
        let is_alike = failure.verdict() == Verdict::WrongAnswer
            && self.prepared.launcher.host.is_some()
            && warm.run(&failure.board)?.outcome.stdout == failure.outcome.stdout;
        Ok(is_alike.then_some(warm))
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
        let case = Case::of("", self.problem(), std::slice::from_ref(board))?;
        let job = self.job(&case);
        let job =
            Job { input_file, answers: answer_file.map_or(job.answers, Answers::Named), ..job };
        let judge = input_file.or(answer_file).map_or(self.judge, |_| Toolchain::judge_fresh);
        let mut outcome = judge(&self.runner.toolchain, self.prepared, job, &case.expected)?;
        let reply = match outcome.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                self.reading.number(&outcome.stdout).map_or(Reply::NoNumber, Reply::Number)
            }
            _ => Reply::Failure,
        };
        if reply == Reply::Number(printed(fewest_rolls(board))) {
            outcome.verdict = Verdict::Accepted;
        }
        Ok(Trial { earlier: Vec::new(), board: board.clone(), outcome, reply })
    }

    /// One process for all of the boards, of which there must be one at least.
    pub(super) fn run_together(self, boards: &[Board]) -> Result<Trial> {
        let (board, earlier) = boards.split_last().context("no board to run")?;
        if earlier.is_empty() {
            return self.run(board);
        }
        let case = Case::of("", self.problem(), boards)?;
        let outcome =
            self.runner.toolchain.judge(self.prepared, self.job(&case), &case.expected)?;
        Ok(Trial {
            earlier: earlier.to_vec(),
            board: board.clone(),
            outcome,
            reply: Reply::NoNumber,
        })
    }

    pub(super) fn job(self, case: &Case) -> Job<'_> {
        // The user's own limit may grow with the input.
        let is_cut = self.time_limit < self.runner.toolchain.options.time_limit;
        self.runner.toolchain.job(
            self.prepared,
            case,
            if is_cut { self.time_limit } else { Duration::MAX },
        )
    }

    /// Runs the boards in parallel, up to the first trial that `is_last`.
    pub(super) fn run_until(
        self,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>> {
        let work = |index: usize| boards.get(index).map(|board| self.run(board)).transpose();
        in_order(self.pool, work, is_last)
    }

    pub(super) fn run_all(self, boards: &[Board]) -> Result<Vec<Trial>> {
        self.run_until(boards, |_| false)
    }
}
