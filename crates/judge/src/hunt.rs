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
use crate::hunted::{Counterexample, HuntResult, Hunted};
use crate::parallel::in_order;
use crate::runner::Runner;
use crate::solution::{BuildError, Program, Solution};
use crate::verdict::{Outcome, Verdict};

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
    /// When to stop trying fresh boards; 30 s by default. The suite is never cut short.
    pub time: Duration,
}

impl Default for HuntOptions {
    fn default() -> HuntOptions {
        HuntOptions { seed: 0, boards: 1000, time: Duration::from_secs(30) }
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
        let program = match self.build(solution) {
            Ok(program) => program,
            Err(BuildError::Unable(error)) => return Err(error),
            Err(BuildError::Rejected(words)) => {
                return Ok(hunted(Vec::new(), HuntResult::CompileError(words)));
            }
        };
        let subject = Subject { runner: self, program: &program };

        let (suite, started) = (suite(), Instant::now());
        let work = |index: usize| {
            if index >= options.boards || (index >= suite.len() && started.elapsed() > options.time)
            {
                return Ok(None);
            }
            let (family, board) = match index.checked_sub(suite.len()) {
                None => (suite[index].family, suite[index].board.clone()),
                Some(fresh) => {
                    let family = Family::mixed(options.seed, fresh as u64);
                    (family, family.board(options.seed, fresh as u64))
                }
            };
            let outcome = subject.run(&board)?;
            progress();
            Ok(Some((
                family.name(),
                outcome.verdict.is_failure().then(|| Box::new((board, outcome))),
            )))
        };
        let (tried, mut failures): (Vec<_>, Vec<_>) =
            in_order(&self.pool, work, |run| run.1.is_some())?.into_iter().unzip();

        let result = match failures.pop().flatten() {
            Some(failure) => HuntResult::Broken(Box::new(subject.examine(failure.0, failure.1)?)),
            None => HuntResult::Survived { out_of_time: tried.len() < options.boards },
        };
        Ok(hunted(tried, result))
    }
}

/// The program being hunted.
struct Subject<'a> {
    runner: &'a Runner,
    program: &'a Program,
}

impl Subject<'_> {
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
            if finished.is_err() || started.elapsed() > SHRINK_TIME {
                finished.iter_mut().for_each(|finished| *finished = false);
                return false;
            }
            let run = self.run(candidate).map_err(|error| finished = Err(error)).ok();
            run.filter(|run| run.verdict == outcome.verdict).map(|run| *outcome = run).is_some()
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
