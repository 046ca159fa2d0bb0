//! Builds solutions and judges them on cases.

use anyhow::Result;
use rayon::ThreadPool;

use crate::cases::{Case, Cases};
use crate::options::RunOptions;
use crate::parallel::{in_order, pool};
use crate::process::{Limits, Supervisor};
use crate::solution::{BuildError, Job, Program, Solution, Toolchain};
use crate::tested::Tested;
use crate::verdict::Outcome;

const OUTPUT_BYTES: usize = 1 << 20;

/// Runs other people's programs, with the user's rights: it is not a sandbox.
///
/// It is meant for a command's `main`, one at a time. It takes over Ctrl-C, and on Linux it kills
/// any newer child of this process that is in neither our process group nor a running program's.
pub struct Runner {
    pub(crate) pool: ThreadPool,
    pub(crate) toolchain: Toolchain,
}

impl Runner {
    /// Starts its threads.
    pub fn new(options: RunOptions) -> Result<Runner> {
        let supervisor = Supervisor::start(options.stack_bytes());
        Ok(Runner { pool: pool(options.jobs)?, toolchain: Toolchain { options, supervisor } })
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
        let cases = &cases.list[..];
        let outcomes = match self.build(solution) {
            Err(BuildError::Unable(error)) => return Err(error),
            Err(BuildError::Rejected(words)) => Err(words),
            Ok(program) => {
                let judge = |case: &Case| {
                    self.judge(&program, self.job(case), &case.expected).inspect(|_| progress())
                };
                let work = |index: usize| cases.get(index).map(judge).transpose();
                Ok(in_order(&self.pool, work, |outcome| fail_fast && outcome.verdict.is_failure())?)
            }
        };
        Ok(Tested { solution: solution.name(), cases, outcomes })
    }

    pub(crate) fn build(&self, solution: &Solution) -> Result<Program, BuildError> {
        solution.build(&self.toolchain)
    }

    /// The case's input on stdin, under the user's limits.
    pub(crate) fn job<'a>(&self, case: &'a Case) -> Job<'a> {
        let options = &self.toolchain.options;
        let limits = Limits {
            time: options.time_limit,
            memory_bytes: u64::from(options.memory_mib) << 20,
            // A right answer must always fit, with CRLF too.
            output_bytes: OUTPUT_BYTES.max(2 * case.expected.len()),
        };
        Job { input: &case.input, limits, input_file: None, answer_file: None }
    }

    pub(crate) fn judge(
        &self,
        program: &Program,
        job: Job<'_>,
        expected: &[u8],
    ) -> Result<Outcome> {
        let run = program.run(&self.toolchain.supervisor, job)?;
        Ok(Outcome::of(run, expected, job.limits, self.toolchain.options.stack_bytes()))
    }
}
