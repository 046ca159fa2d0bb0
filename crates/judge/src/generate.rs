//! Writes boards with their answers, for `snl gen` and `cargo xtask gen`.
//!
//! A file's name holds all that its boards depend on. So a later run can make them again and
//! compare, which proves that a file is its own and unedited before removing it.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use snl_core::stress::Family;
use snl_core::{Board, Problem};

use crate::cases::{Case, suite_cases};
use crate::exit::allow_closed_pipe;
use crate::save::save_files;
use crate::text::{counted, visible_path};

// The flags that both commands have. A doc comment here would open their help.
#[derive(clap::Args)]
#[allow(missing_docs)]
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
    /// The site whose constraints and format to use
    #[arg(long, value_parser = problem_parser(), default_value = "boj")]
    problem: Problem,
    /// Write the built-in suite instead
    #[arg(long, conflicts_with_all = ["count", "seed", "family"])]
    suite: bool,
}

/// Reads a problem's name on a command line.
pub fn problem_parser() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(Problem::ALL.iter().map(|problem| problem.name())).try_map(|name| {
        Problem::ALL.iter().copied().find(|problem| problem.name() == name).ok_or("unknown problem")
    })
}

fn family_parser() -> impl TypedValueParser<Value = &'static Family> {
    let mut names = HashSet::new();
    let families = Family::all().chain(Problem::ALL.iter().flat_map(|problem| problem.families()));
    let described = families
        .filter(|family| names.insert(family.name()))
        .map(|family| PossibleValue::new(family.name()).help(family.about()));
    PossibleValuesParser::new(described)
        .try_map(|name| Family::named(&name).ok_or("unknown family"))
}

impl Generator {
    /// Writes the cases to a folder and says so on stdout, or with `-` prints one input.
    pub fn run(&self, out: &Path) -> Result<()> {
        let (problem, seed) =
            (self.problem, self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32));
        if let Some(family) = self.family {
            // `loose` is for fuzzing, and is written as BOJ's though BOJ would not set it.
            let is_loose =
                problem == Problem::Boj && Family::all().any(|other| other.name() == family.name());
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

/// What one case depends on.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub problem: Problem,
    pub family: &'static Family,
    pub seed: u64,
    pub index: u64,
}

impl Recipe {
    fn name(self) -> String {
        let site = if self.problem == Problem::Boj {
            String::new()
        } else {
            format!("-{}", self.problem.name())
        };
        format!("{:04}-{}-seed{}{site}", self.index + 1, self.family.name(), self.seed)
    }

    fn from_name(name: &str) -> Option<Recipe> {
        let (number, rest) = name.split_once('-')?;
        let (family, rest) = rest.rsplit_once("-seed")?;
        let (index, seed) =
            (number.parse::<u64>().ok()?.checked_sub(1)?, rest.split('-').next()?.parse().ok()?);
        let family = Family::named(family)?;
        let mut recipes =
            Problem::ALL.iter().map(|&problem| Recipe { problem, family, seed, index });
        recipes.find(|recipe| recipe.name() == name && index < 1 << 32)
    }

    /// A HackerRank case holds from one to ten, by its number.
    pub(crate) fn boards(self) -> Vec<Board> {
        let grouping =
            if self.problem == Problem::HackerRank { self.problem } else { Problem::Boj };
        let numbers = grouping.batch(self.index as usize, usize::MAX).unwrap_or_default();
        numbers.map(|number| self.family.board(self.seed, number as u64)).collect()
    }

    fn case(self) -> Result<Case> {
        Case::of(&self.name(), self.problem, &self.boards())
    }

    fn is_unedited(self, dir: &Path) -> bool {
        self.case().is_ok_and(|case| is_unedited(dir, &case))
    }
}

fn paths(dir: &Path, name: &str) -> [PathBuf; 2] {
    ["in", "out"].map(|extension| dir.join(name).with_added_extension(extension))
}

/// Whether what exists of this pair is exactly as it would be written.
fn is_unedited(dir: &Path, case: &Case) -> bool {
    let matches = |(path, text): (&PathBuf, &Vec<u8>)| match path.symlink_metadata() {
        Ok(about) => about.is_file() && fs::read(path).is_ok_and(|bytes| bytes == *text),
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    };
    paths(dir, &case.name).iter().zip([&case.input, &case.expected]).all(matches)
}

fn write(dir: &Path, case: &Case) -> Result<()> {
    let [input, output] = paths(dir, &case.name);
    save_files(&[(&input, &case.input), (&output, &case.expected)], true)
}

fn write_suite(dir: &Path, problem: Problem) -> Result<usize> {
    let cases = suite_cases(problem)?;
    if let Some(case) = cases.iter().find(|case| !is_unedited(dir, case)) {
        bail!("another {}.in or .out is there; move it, or use another folder", case.name);
    }
    cases.iter().try_for_each(|case| write(dir, case)).map(|()| cases.len())
}

/// Swaps the unedited cases of earlier runs for new ones, and touches nothing else.
fn replace(dir: &Path, recipes: &[Recipe]) -> Result<usize> {
    let is_taken =
        |recipe: &&Recipe| paths(dir, &recipe.name()).iter().any(|p| p.symlink_metadata().is_ok());
    if let Some(edited) = recipes.par_iter().filter(is_taken).find_first(|r| !r.is_unedited(dir)) {
        bail!("{}.in or .out has been changed; move it, or use another seed", edited.name());
    }
    // The new cases go in first, so that a failed write costs none of the old.
    recipes.par_iter().try_for_each(|recipe| write(dir, &recipe.case()?))?;

    let new: HashSet<String> = recipes.iter().map(|recipe| recipe.name()).collect();
    let mut names = HashSet::new();
    for entry in fs::read_dir(dir)? {
        names.extend(entry?.path().file_stem().and_then(|stem| Some(stem.to_str()?.to_owned())));
    }
    let earlier = Vec::from_iter(names.difference(&new).filter_map(|name| Recipe::from_name(name)));
    earlier.par_iter().filter(|recipe| recipe.is_unedited(dir)).try_for_each(|recipe| {
        paths(dir, &recipe.name()).iter().filter(|path| path.exists()).try_for_each(fs::remove_file)
    })?;
    Ok(recipes.len())
}
