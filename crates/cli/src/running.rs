//! What `test` and `hunt` share: their flags.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use judge::RunOptions;
use judge::command::problem_parser;
use judge::run::{Certainty, Runner, Solution};
use snl_core::Problem;

use crate::diagnostic::note;

pub(crate) fn after_help() -> String {
    let languages = Vec::from_iter(judge::language::ALL.iter().map(|it| it.name)).join(", ");
    format!(
        "\
A SOLUTION is an executable, or a source file as you would submit it to BOJ, LeetCode or HackerRank,
in one of {languages}. Run anything else as
`-- COMMAND ARGS...`.

Verdicts: AC accepted, WA wrong answer, TLE time limit, MLE memory limit, OLE output limit (1 MiB),
RE runtime error, CE compile error.

A source file is confined: it cannot reach your files or the network. An executable or a command runs
with your rights."
    )
}

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    /// The site whose problem it solves [default: worked out from the solution]
    #[arg(long, value_parser = problem_parser())]
    pub problem: Option<Problem>,
    /// Time for one run, not counting waits for a busy machine [default: 2, or on HackerRank up to 10]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one run [default: 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    pub memory_limit: Option<u32>,
    /// Runs at once [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Build C and C++ with address, undefined-behaviour and container bounds checks
    #[arg(long)]
    pub sanitize: bool,
    /// Start a new process for every board, with no warm runtime or precompiled header
    #[arg(long)]
    pub fresh: bool,
    /// Build and run source files with your own rights
    #[arg(long)]
    pub unconfined: bool,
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

/// A seed below `bound`, from the system's randomness.
pub(crate) fn random_seed(bound: u64) -> u64 {
    RandomState::new().hash_one(()) % bound
}

/// Where programs cannot be confined, the user's own file runs with a note, and a class is refused.
pub(crate) fn check_confinement(runner: &Runner, given: &[Solution], is_class: bool) -> Result<()> {
    let has_source = !given.iter().all(Solution::is_users_choice);
    let Some(lack) = has_source.then(|| runner.lack_of_confinement()).flatten() else {
        return Ok(());
    };
    ensure!(
        !is_class,
        "these programs cannot be confined here, so none was run: {lack}.\n\
         Run snl on Linux (on Windows, inside WSL 2), or add `--unconfined` to run them with your own rights."
    );
    note(format_args!("the program runs with your rights, since {lack}"));
    Ok(())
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

    /// No confined program may read what is `private`.
    pub(crate) fn runner(&self, private: Vec<PathBuf>) -> Result<Runner> {
        let RunArgs { jobs, sanitize, problem, fresh, unconfined, .. } = *self;
        let time_limit = self.time_limit.unwrap_or(Duration::from_secs(2));
        let memory_mib = self.memory_limit.unwrap_or(512);
        Runner::new(RunOptions {
            time_limit,
            is_time_given: self.time_limit.is_some(),
            memory_mib,
            jobs,
            sanitize,
            problem,
            fresh,
            unconfined,
            private,
        })
    }
}
