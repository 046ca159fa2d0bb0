//! Builds solutions and judges them on cases.

use std::io::ErrorKind;

use anyhow::{Result, anyhow};
use rayon::ThreadPool;

use crate::cases::{Case, Cases};
use crate::options::RunOptions;
use crate::parallel::{in_order, pool};
use crate::process::{Limits, Supervisor};
use crate::solution::{BuildError, Program, Solution};
use crate::tested::Tested;
use crate::verdict::Outcome;

const OUTPUT_BYTES: usize = 1 << 20;

/// Runs other people's programs, with the user's rights: it is not a sandbox.
///
/// It is meant for a command's `main`, one at a time. It takes over Ctrl-C, and on Linux it kills
/// any newer child of this process that is in neither our process group nor a running program's.
pub struct Runner {
    pub(crate) pool: ThreadPool,
    options: RunOptions,
    supervisor: Supervisor,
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
        let outcomes = match self.build(solution) {
            Err(BuildError::Unable(error)) => return Err(error),
            Err(BuildError::Rejected(words)) => Err(words),
            Ok(program) => {
                let judge = |case| self.judge(&program, case).inspect(|_| progress());
                let work = |index: usize| cases.get(index).map(judge).transpose();
                Ok(in_order(&self.pool, work, |outcome| fail_fast && outcome.verdict.is_failure())?)
            }
        };
        Ok(Tested { solution: solution.name(), cases, outcomes })
    }

    pub(crate) fn build(&self, solution: &Solution) -> Result<Program, BuildError> {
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
