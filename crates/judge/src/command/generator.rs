//! The command that `snl gen` and `cargo xtask gen` both are.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use snl_core::Problem;
use snl_core::stress::Family;

use super::exit::allow_closed_pipe;
use crate::cases::{Audit, Recipe, replace, write_suite};
use crate::text::{counted, visible_path};

// The flags that both commands have. A doc comment here would open their help.
#[derive(clap::Args)]
pub struct Generator {
    /// How many cases, up to 1,000,000 [default: 100, or 1 with `--out -`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    count: Option<u64>,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of board [default: the problem's families in turn]
    #[arg(long, value_name = "NAME", value_parser = family_parser())]
    family: Option<&'static Family>,
    /// The site whose constraints and format to use [default: boj, or that of the cases to strengthen]
    #[arg(long, value_parser = problem_parser())]
    problem: Option<Problem>,
    /// Write the built-in suite instead
    #[arg(long, conflicts_with_all = ["count", "seed", "family"])]
    suite: bool,
    /// Write only cases that catch the known mistakes which this folder of cases would accept
    #[arg(long, value_name = "DIR", conflicts_with_all = ["count", "seed", "family", "suite"])]
    strengthen: Option<PathBuf>,
}

/// Reads a problem's name on a command line.
pub fn problem_parser() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(Problem::ALL.iter().map(|problem| problem.name())).try_map(|name| {
        Problem::ALL.iter().copied().find(|problem| problem.name() == name).ok_or("unknown problem")
    })
}

fn family_parser() -> impl TypedValueParser<Value = &'static Family> {
    let mut names = HashSet::new();
    let families = Problem::ALL.iter().flat_map(|problem| problem.families());
    let described = families
        .chain([Family::loose()])
        .filter(|family| names.insert(family.name()))
        .map(|family| PossibleValue::new(family.name()).help(family.about()));
    PossibleValuesParser::new(described)
        .try_map(|name| Family::named(&name).ok_or("unknown family"))
}

impl Generator {
    /// Writes the cases to a folder and says so on stdout, or with `-` prints one input.
    pub fn run(&self, out: &Path) -> Result<()> {
        if let Some(folder) = &self.strengthen {
            return strengthen(folder, self.problem, out);
        }
        let (problem, seed) = (
            self.problem.unwrap_or_default(),
            self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
        );
        if let Some(family) = self.family {
            // `loose` is for fuzzing, and is written as BOJ's though BOJ would not set it.
            let is_loose = problem == Problem::Boj && family.name() == Family::loose().name();
            let names = Vec::from_iter(problem.families().into_iter().map(Family::name));
            ensure!(
                is_loose || names.contains(&family.name()),
                "`--problem {}` has no family `{}`; it has {}",
                problem.name(),
                family.name(),
                names.join(", ")
            );
        }
        let recipe = |index| Recipe {
            problem,
            index,
            seed,
            family: self.family.unwrap_or_else(|| problem.mixed_family(seed, index)),
        };

        if out == "-" {
            ensure!(
                self.count.unwrap_or(1) == 1 && !self.suite,
                "`--out -` prints one board; drop `--count` and `--suite`"
            );
            let _ = writeln!(io::stderr(), "seed {seed}");
            return allow_closed_pipe(io::stdout().write_all(&recipe(0).case()?.input));
        }
        let written = fs::create_dir_all(out).map_err(Into::into).and_then(|()| match self.suite {
            true => write_suite(out, problem),
            false => replace(out, &Vec::from_iter((0..self.count.unwrap_or(100)).map(recipe))),
        });
        let count = written.with_context(|| format!("cannot write boards to {}", out.display()))?;
        let cases = counted(count, if problem == Problem::HackerRank { "case" } else { "board" });
        let origin =
            if self.suite { "from the suite".to_owned() } else { format!("with seed {seed}") };
        allow_closed_pipe(writeln!(io::stdout(), "wrote {cases} to {} {origin}", visible_path(out)))
    }
}

fn strengthen(folder: &Path, problem: Option<Problem>, out: &Path) -> Result<()> {
    ensure!(out != "-", "`--strengthen` writes several cases; give `--out` a folder");
    let audit = Audit::of_folder(folder, problem)?;
    let written = Recipe::write_enough(out, &audit.survivors);
    let count = written.with_context(|| format!("cannot write boards to {}", out.display()))?;
    let (cases, mistakes) =
        (counted(count, "case"), counted(audit.survivors.len(), "more mistake"));
    allow_closed_pipe(match count {
        0 => writeln!(io::stdout(), "wrote nothing: no known mistake survives these cases"),
        _ => writeln!(io::stdout(), "wrote {cases} to {}, to catch {mistakes}", visible_path(out)),
    })
}
