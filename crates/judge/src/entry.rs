//! A solution that is built for a problem, and the judging of it on one input.

use std::time::Duration;

use anyhow::Result;
use snl_core::Problem;

use crate::cases::Case;
use crate::compare::same_tokens;
use crate::process::Limits;
use crate::solution::{Answers, BuildError, Job, Mode, Program, Source, Style, Toolchain, compile};
use crate::verdict::{Outcome, Verdict};
use crate::warm::Screening;

const OUTPUT_BYTES: usize = 1 << 20;

/// A program that is ready to be judged.
pub(crate) struct Entry<'a> {
    pub toolchain: &'a Toolchain,
    pub program: Program,
    pub source: Option<Source>,
    pub problem: Problem,
    /// It is a LeetCode function in a driver.
    pub is_function: bool,
    pub screening: Screening,
}

impl<'a> Entry<'a> {
    /// The same source, or an edit of it, built another way.
    pub(crate) fn rebuild(&self, source: &Source, mode: Mode) -> Result<Entry<'a>, BuildError> {
        let program = compile(
            source,
            self.toolchain,
            Style { mode, is_function: self.is_function, standard: self.program.standard },
        )?;
        Ok(Entry {
            program,
            source: Some(source.clone()),
            screening: Screening::default(),
            ..*self
        })
    }

    /// Whether one process takes several of the problem's boards.
    pub(crate) fn takes_batches(&self) -> bool {
        self.is_function || self.problem == Problem::HackerRank
    }

    pub(crate) fn time_limit(&self) -> Duration {
        self.toolchain.options.time_limit
    }

    /// The case's input on stdin, under the user's limits.
    pub(crate) fn job<'c>(&self, case: &'c Case) -> Job<'c> {
        let limits = Limits {
            time: self.time_limit(),
            memory_bytes: u64::from(self.toolchain.options.memory_mib) << 20,
            // A right answer must always fit, with CRLF too.
            output_bytes: OUTPUT_BYTES.max(2 * case.expected.len()),
        };
        let answers = match self.problem {
            _ if self.is_function => Answers::Driver,
            Problem::HackerRank => Answers::OutputPath,
            _ => Answers::Stdout,
        };
        Job { input: &case.input, limits, input_file: None, answers }
    }

    /// Screens the board warm if it can, and leaves any other verdict to a fresh process.
    pub(crate) fn judge(&self, job: Job<'_>, expected: &[u8]) -> Result<Outcome> {
        let limits = self.screening.limits(job.limits).filter(|_| self.can_run_warm());
        if let Some(passed) = limits
            .map(|limits| self.pass_warm(Job { limits, ..job }, expected))
            .transpose()?
            .flatten()
        {
            return Ok(passed);
        }
        let outcome = self.judge_fresh(job, expected)?;
        self.screening.note_fresh_run(outcome.time);
        if limits.is_some()
            && (outcome.verdict == Verdict::Accepted || outcome.verdict.is_exhaustion())
        {
            self.screening.note_miss();
        }
        Ok(outcome)
    }

    pub(crate) fn can_run_warm(&self) -> bool {
        self.program.has_host() && !self.toolchain.options.fresh
    }

    /// The outcome of a warm run, if it passed.
    pub(crate) fn pass_warm(&self, job: Job<'_>, expected: &[u8]) -> Result<Option<Outcome>> {
        let run = self
            .program
            .run_warm(self.toolchain, job)?
            .filter(|run| same_tokens(expected, &run.stdout));
        Ok(run.map(|run| Outcome::passed(&run.stdout, expected, run.time, run.peak_bytes)))
    }

    pub(crate) fn judge_fresh(&self, job: Job<'_>, expected: &[u8]) -> Result<Outcome> {
        let run = self.program.run(&self.toolchain.supervisor, job)?;
        Ok(Outcome::of(run, expected, job.limits, self.toolchain.options.stack_bytes()))
    }

    /// An outcome for each case. A function gets them all in one process, as on LeetCode. If that
    /// ends early, the case that it had reached is blamed, and a new process takes the rest.
    pub(crate) fn judge_together(&self, cases: &[Case]) -> Result<Vec<Outcome>> {
        if !self.is_function {
            return cases.iter().map(|case| self.judge(self.job(case), &case.expected)).collect();
        }
        let mut outcomes = Vec::new();
        while outcomes.len() < cases.len() {
            let rest = &cases[outcomes.len()..];
            let all = Case::joined(rest);
            let whole = self.judge(self.job(&all), &all.expected)?;
            let ended_well = matches!(whole.verdict, Verdict::Accepted | Verdict::WrongAnswer);
            let mut answers = whole.stdout.split_inclusive(|&byte| byte == b'\n');
            for (index, case) in rest.iter().enumerate() {
                let count = case.input.iter().filter(|&&byte| byte == b'\n').count();
                let lines = Vec::from_iter(answers.by_ref().take(count));
                let (stdout, is_last) =
                    (lines.concat(), lines.len() < count || index + 1 == rest.len());
                outcomes.push(match same_tokens(&case.expected, &stdout) {
                    _ if is_last && !ended_well => Outcome { stdout, ..whole.clone() },
                    is_right => whole.answered(stdout, is_right),
                });
                if is_last {
                    break;
                }
            }
        }
        Ok(outcomes)
    }
}
