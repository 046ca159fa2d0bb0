//! Builds solutions and judges them on cases.

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, anyhow};
use rayon::ThreadPool;

use crate::cases::{Case, Cases};
use crate::parallel::{in_order, pool};
use crate::process::{Limits, Supervisor};
use crate::solution::{Program, Solution};
use crate::verdict::{Outcome, Verdict};

const OUTPUT_BYTES: usize = 1 << 20;

/// How solutions are built and run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RunOptions {
    /// For one run; 2 s by default.
    pub time_limit: Duration,
    /// For one run; 512 by default.
    pub memory_mib: u32,
    /// Runs at once; one for each core by default.
    pub jobs: Option<NonZeroUsize>,
    /// Build C and C++ with address, undefined-behaviour and container checks.
    pub sanitize: bool,
}

impl Default for RunOptions {
    fn default() -> RunOptions {
        RunOptions {
            time_limit: Duration::from_secs(2),
            memory_mib: 512,
            jobs: None,
            sanitize: false,
        }
    }
}

/// Runs other people's programs, with the user's rights: it is not a sandbox.
///
/// It is meant for a command's `main`, one at a time. It takes over Ctrl-C, and on Linux it kills
/// any newer child of this process that is in neither our process group nor a running program's.
pub struct Runner {
    pub(crate) pool: ThreadPool,
    options: RunOptions,
    supervisor: Supervisor,
}

/// What [`Runner::test`] found.
#[derive(Debug)]
pub struct Tested<'a> {
    pub(crate) solution: String,
    pub(crate) cases: &'a [Case],
    /// One for each case that was run, in order, or the compiler's words.
    pub(crate) outcomes: Result<Vec<Outcome>, Vec<u8>>,
}

impl Tested<'_> {
    /// Whether it failed to compile, or failed a case.
    pub fn failed(&self) -> bool {
        self.verdict().is_failure()
    }

    pub(crate) fn runs(&self) -> impl Iterator<Item = (&Case, &Outcome)> {
        self.cases.iter().zip(self.outcomes.iter().flatten())
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = (&Case, &Outcome)> {
        self.runs().filter(|(_, outcome)| outcome.verdict.is_failure())
    }

    /// That of the first failure, as on an online judge.
    pub(crate) fn verdict(&self) -> Verdict {
        let compiled =
            if self.outcomes.is_ok() { Verdict::Accepted } else { Verdict::CompileError };
        self.failures().next().map_or(compiled, |(_, outcome)| outcome.verdict)
    }
}

impl Runner {
    /// Starts its threads.
    pub fn new(options: RunOptions) -> Result<Runner> {
        Ok(Runner { pool: pool(options.jobs)?, options, supervisor: Supervisor::start() })
    }

    /// Compiles a solution once and runs it on the cases in parallel, calling `progress` after
    /// each. With `fail_fast`, the results end at the first case, in order, that fails.
    pub fn test<'a>(
        &self,
        solution: &Solution,
        cases: &'a Cases,
        fail_fast: bool,
        progress: impl Fn() + Sync,
    ) -> Result<Tested<'a>> {
        let cases = &cases.0[..];
        let outcomes = match self.build(solution)? {
            Err(words) => Err(words),
            Ok(program) => {
                let judge = |case| self.judge(&program, case).inspect(|_| progress());
                let work = |index: usize| cases.get(index).map(judge).transpose();
                Ok(in_order(&self.pool, work, |outcome| fail_fast && outcome.verdict.is_failure())?)
            }
        };
        Ok(Tested { solution: solution.name(), cases, outcomes })
    }

    pub(crate) fn build(&self, solution: &Solution) -> Result<Result<Program, Vec<u8>>> {
        solution.build(&self.supervisor, &self.options)
    }

    pub(crate) fn judge(&self, program: &Program, case: &Case) -> Result<Outcome> {
        let limits = Limits {
            time: self.options.time_limit,
            memory_bytes: u64::from(self.options.memory_mib) << 20,
            // A right answer must always fit, with CRLF too.
            output_bytes: OUTPUT_BYTES.max(2 * case.expected.len()),
        };
        let run = self.supervisor.run(&mut program.command(), &case.input, limits).map_err(|error| {
            let name = program.path().display();
            match error.kind() {
                ErrorKind::NotFound if program.path().is_file() => {
                    anyhow!("cannot run `{name}`: it needs `./` before it, or its `#!` line is wrong")
                }
                ErrorKind::NotFound => anyhow!("cannot run `{name}`: no such program"),
                _ => anyhow!("cannot run `{name}`: {error}"),
            }
        })?;
        Ok(Outcome::of(run, &case.expected, limits))
    }
}
