//! What `test` and `hunt` share: their flags.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use judge::{Certainty, RunOptions, Runner, Solution, problem_parser};
use snl_core::Problem;

use crate::diagnostic::note;

pub(crate) const AFTER_HELP: &str = "\
A SOLUTION is an executable, or a source file in C, C++, Rust, Java, Kotlin, Go, Python or
JavaScript, as you would submit it to BOJ, LeetCode or HackerRank. Run anything else as
`-- COMMAND ARGS...`.

Verdicts: AC accepted, WA wrong answer, TLE time limit, MLE memory limit, OLE output limit (1 MiB),
RE runtime error, CE compile error.

This is not a sandbox: programs run with your rights. Run only code that you would run yourself.";

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    /// The site whose problem it solves [default: worked out from the solution]
    #[arg(long, value_parser = problem_parser())]
    pub problem: Option<Problem>,
    /// Time for one run, not counting waits for a busy machine [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one run [default: 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    pub memory_limit: Option<u32>,
    /// Runs at once [default: one per core, but up to 8 that only wait]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Build C and C++ with address, undefined-behaviour and container bounds checks
    #[arg(long)]
    pub sanitize: bool,
    /// Start a new process for every board, with no warm runtime or precompiled header
    #[arg(long)]
    pub fresh: bool,
    /// A command to run in place of a SOLUTION, with no shell
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!((0.001..=86_400.0).contains(&seconds), "it must be from 0.001 to 86400 seconds");
    Ok(Duration::from_secs_f64(seconds))
}

/// Says which problem a solution was taken to solve, unless that is the usual one or was given.
pub(crate) fn note_problem(solution: &str, problem: Problem, certainty: Certainty) {
    if certainty == Certainty::Detected && problem != Problem::Boj {
        note(format_args!("{solution} solves {problem} (`--problem {}`)", problem.name()));
    }
}

impl RunArgs {
    /// The files, or else the command; the parser has seen to it that there is one or the other.
    pub(crate) fn solutions(&self, files: &[PathBuf]) -> Vec<Solution> {
        let command = self.command.split_first();
        let command =
            command.map(|(program, args)| Solution::Command(program.clone(), args.to_vec()));
        files.iter().cloned().map(Solution::File).chain(command).collect()
    }

    pub(crate) fn note_if_not_sanitized(&self, solutions: &[Solution]) {
        if self.sanitize && !solutions.iter().any(Solution::can_be_sanitized) {
            note("`--sanitize` does nothing here: it applies only to C and C++ source files");
        }
    }

    pub(crate) fn runner(&self) -> Result<Runner> {
        let mut options = RunOptions::default();
        options.time_limit = self.time_limit.unwrap_or(options.time_limit);
        options.memory_mib = self.memory_limit.unwrap_or(options.memory_mib);
        (options.jobs, options.sanitize, options.problem) =
            (self.jobs, self.sanitize, self.problem);
        options.fresh = self.fresh;
        Runner::new(options)
    }
}
