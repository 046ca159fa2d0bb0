//! Finds a board that breaks a program, shrinks it, and names the mistake.
//!
//! Boards are numbered, the lowest failing number wins, and all that follows is done one run at a
//! time. So a seed gives the same board at any number of jobs.

use std::time::{Duration, Instant};

use anyhow::Result;
use snl_core::stress::{Family, Mistake, diagnose, shrink, suite};
use snl_core::{Board, decode};

use crate::cases::Case;
use crate::compare::same_tokens;
use crate::parallel::in_order;
use crate::solution::Program;
use crate::verdict::{Outcome, Verdict};
use crate::{Runner, Solution};

/// Shrinking stops after this long, since each failing try of a TLE takes the whole time limit.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// Repeats of a failing run, to see whether it always ends the same way.
const REPEATS: usize = 4;

/// Which boards a hunt tries.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HuntOptions {
    /// Picks the boards that follow the suite.
    pub seed: u64,
    /// The most boards to try; 1,000 by default.
    pub boards: usize,
    /// The longest to search; 30 s by default.
    pub time: Duration,
}

impl Default for HuntOptions {
    fn default() -> HuntOptions {
        HuntOptions { seed: 0, boards: 1000, time: Duration::from_secs(30) }
    }
}

/// What [`Runner::hunt`] found.
#[derive(Debug)]
pub struct Hunted {
    pub(crate) solution: String,
    pub(crate) seed: u64,
    /// The family of each board tried, the failing one included.
    pub(crate) tried: Vec<&'static str>,
    pub(crate) result: HuntResult,
}

#[derive(Debug)]
pub(crate) enum HuntResult {
    Survived { out_of_time: bool },
    CompileError(Vec<u8>),
    Broken(Box<Counterexample>),
}

#[derive(Debug)]
pub(crate) struct Counterexample {
    pub board: Board,
    /// The text of the board's `.out` file.
    pub expected: Vec<u8>,
    pub outcome: Outcome,
    pub jumps_at_first: usize,
    /// Shrinking ran to its end.
    pub minimal: bool,
    /// A run on the same board that ended differently.
    pub other_run: Option<Outcome>,
    /// Several only if they give the same answers.
    pub mistakes: Vec<&'static Mistake>,
}

impl Hunted {
    /// Whether it failed to compile, or failed on a board.
    pub fn failed(&self) -> bool {
        !matches!(self.result, HuntResult::Survived { .. })
    }

    /// The board that breaks it, and the text of that board's `.out` file.
    pub fn counterexample(&self) -> Option<(&Board, &[u8])> {
        let HuntResult::Broken(found) = &self.result else { return None };
        Some((&found.board, &found.expected))
    }
}

impl Runner {
    /// Tries the suite and then fresh legal boards until one fails, calling `progress` after each.
    pub fn hunt(
        &self,
        solution: &Solution,
        options: &HuntOptions,
        progress: impl Fn() + Sync,
    ) -> Result<Hunted> {
        let hunted =
            |tried, result| Hunted { solution: solution.name(), seed: options.seed, tried, result };
        let program = match self.build(solution)? {
            Ok(program) => program,
            Err(words) => return Ok(hunted(Vec::new(), HuntResult::CompileError(words))),
        };
        let quarry = Quarry { runner: self, program: &program };

        let (suite, started) = (suite(), Instant::now());
        let work = |index: usize| {
            if index >= options.boards || (index > 0 && started.elapsed() > options.time) {
                return Ok(None);
            }
            let (family, board) = match index.checked_sub(suite.len()) {
                None => (suite[index].family, suite[index].board.clone()),
                Some(fresh) => {
                    let family = Family::mixed(options.seed, fresh as u64);
                    (family, family.board(options.seed, fresh as u64))
                }
            };
            let outcome = quarry.run(&board)?;
            progress();
            Ok(Some((
                family.name(),
                outcome.verdict.is_failure().then(|| Box::new((board, outcome))),
            )))
        };
        let (tried, mut failures): (Vec<_>, Vec<_>) =
            in_order(&self.pool, work, |run| run.1.is_some())?.into_iter().unzip();

        let result = match failures.pop().flatten() {
            Some(failure) => HuntResult::Broken(Box::new(quarry.examine(failure.0, failure.1)?)),
            None => HuntResult::Survived { out_of_time: tried.len() < options.boards },
        };
        Ok(hunted(tried, result))
    }
}

/// The program being hunted.
struct Quarry<'a> {
    runner: &'a Runner,
    program: &'a Program,
}

impl Quarry<'_> {
    fn run(&self, board: &Board) -> Result<Outcome> {
        self.runner.judge(self.program, &Case::of("", board)?)
    }

    fn examine(&self, first: Board, mut outcome: Outcome) -> Result<Counterexample> {
        let (jumps_at_first, verdict) = (first.jumps().len(), outcome.verdict);
        let (mut board, mut minimal, mut mistakes) = (first, false, Vec::new());

        // Shrinking and naming would both be misled by a program that is not repeatable.
        let mut other_run = self.different_run(&board, &outcome)?;
        if other_run.is_none() {
            (board, minimal) = self.shrink(&board, &mut outcome)?;
            // A shrunk board is often only just over a limit, which says nothing of the program.
            if !verdict.is_exhaustion() {
                other_run = self.different_run(&board, &outcome)?;
            }
        }
        if other_run.is_none() && verdict == Verdict::WrongAnswer {
            mistakes = self.diagnose(&board)?;
        }
        let expected = Case::of("", &board)?.expected;
        Ok(Counterexample {
            board,
            expected,
            outcome,
            jumps_at_first,
            minimal,
            other_run,
            mistakes,
        })
    }

    fn different_run(&self, board: &Board, first: &Outcome) -> Result<Option<Outcome>> {
        for _ in 0..if first.verdict.is_exhaustion() { 1 } else { REPEATS } {
            let again = self.run(board)?;
            let same = match first.verdict {
                Verdict::WrongAnswer => {
                    again.verdict == first.verdict && same_tokens(&first.stdout, &again.stdout)
                }
                verdict if verdict.is_exhaustion() => again.verdict.is_exhaustion(),
                verdict => again.verdict == verdict,
            };
            if !same {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    /// The smaller board, and whether there was time to finish. `outcome` follows the board.
    fn shrink(&self, board: &Board, outcome: &mut Outcome) -> Result<(Board, bool)> {
        let (started, mut finished) = (Instant::now(), Ok(true));
        let small = shrink(board, |candidate| {
            if started.elapsed() > SHRINK_TIME && finished.is_ok() {
                finished = Ok(false);
            }
            if !matches!(finished, Ok(true)) {
                return false;
            }
            match self.run(candidate) {
                Ok(run) if run.verdict == outcome.verdict => {
                    *outcome = run;
                    return true;
                }
                Ok(_) => {}
                Err(error) => finished = Err(error),
            }
            false
        });
        Ok((small, finished?))
    }

    fn diagnose(&self, board: &Board) -> Result<Vec<&'static Mistake>> {
        let mut failure = Ok(());
        let mistakes = diagnose(board, |probe| {
            let run = self.run(probe).map_err(|error| failure = Err(error)).ok()?;
            let answered = matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer);
            decode(&run.stdout).trim().parse().ok().filter(|_| answered)
        });
        failure.map(|()| mistakes)
    }
}
