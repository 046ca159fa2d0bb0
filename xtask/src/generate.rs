//! `cargo xtask gen`.
//!
//! A file's name holds all that its board depends on. So a later run can make the board again and
//! compare, which proves that a file is its own and unedited before removing it.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use judge::Exit;
use rayon::prelude::*;
use snl_core::stress::Family;

use crate::workspace_root;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many boards, up to 1,000,000 [default: 100, or 1 with `--out -`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    count: Option<u64>,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of board [default: the legal families in turn]
    #[arg(long, value_name = "NAME", value_parser = family_parser())]
    family: Option<&'static Family>,
    /// Where to write; `-` prints one board without its answer [default: testdata/fuzz]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

fn family_parser() -> impl TypedValueParser<Value = &'static Family> {
    let described =
        Family::all().map(|family| PossibleValue::new(family.name()).help(family.about()));
    PossibleValuesParser::new(described)
        .try_map(|name| Family::named(&name).ok_or("unknown family"))
}

/// What one board depends on.
#[derive(Clone, Copy)]
struct Recipe {
    index: u64,
    family: &'static Family,
    seed: u64,
}

impl Recipe {
    fn stem(self) -> String {
        format!("{:04}-{}-seed{}", self.index + 1, self.family.name(), self.seed)
    }

    fn from_stem(stem: &str) -> Option<Recipe> {
        let (number, rest) = stem.split_once('-')?;
        let (family, seed) = rest.rsplit_once("-seed")?;
        let index = number.parse::<u64>().ok()?.checked_sub(1)?;
        let recipe = Recipe { index, family: Family::named(family)?, seed: seed.parse().ok()? };
        (recipe.stem() == stem).then_some(recipe)
    }

    fn paths(self, dir: &Path) -> [PathBuf; 2] {
        ["in", "out"].map(|extension| dir.join(self.stem()).with_extension(extension))
    }

    fn texts(self) -> Result<[String; 2]> {
        let board = self.family.board(self.seed, self.index);
        Ok([board.to_boj(), judge::confirmed_answer(&board)?])
    }

    /// Whether what exists of this pair is exactly as gen writes it.
    fn is_unedited(self, dir: &Path) -> bool {
        let matches = |(path, text): (&PathBuf, String)| match path.symlink_metadata() {
            Ok(about) => about.is_file() && fs::read(path).is_ok_and(|b| b == text.as_bytes()),
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        self.texts().is_ok_and(|texts| self.paths(dir).iter().zip(texts).all(matches))
    }
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let recipe =
        |index| Recipe { index, seed, family: args.family.unwrap_or(Family::mixed(seed, index)) };

    if args.out.as_deref() == Some(Path::new("-")) {
        ensure!(args.count.unwrap_or(1) == 1, "`--out -` prints one board; drop `--count`");
        writeln!(io::stderr(), "seed {seed}")?;
        io::stdout().write_all(recipe(0).texts()?[0].as_bytes())?;
        return Ok(Exit::Fine);
    }

    let dir = args.out.clone().unwrap_or_else(|| workspace_root().join("testdata").join("fuzz"));
    let recipes: Vec<Recipe> = (0..args.count.unwrap_or(100)).map(recipe).collect();
    replace(&dir, &recipes).with_context(|| format!("cannot write boards to {}", dir.display()))?;
    let boards = judge::text::counted(recipes.len(), "board");
    writeln!(io::stdout(), "wrote {boards} to {} with seed {seed}", dir.display())?;
    Ok(Exit::Fine)
}

/// Swaps the unedited boards of earlier runs for new ones, and touches nothing else.
fn replace(dir: &Path, recipes: &[Recipe]) -> Result<()> {
    fs::create_dir_all(dir)?;
    let is_taken =
        |recipe: &&Recipe| recipe.paths(dir).iter().any(|p| p.symlink_metadata().is_ok());
    if let Some(edited) = recipes.par_iter().filter(is_taken).find_first(|r| !r.is_unedited(dir)) {
        bail!("{}.in or .out has been changed; move it, or use another seed", edited.stem());
    }

    // The new boards go in first, so that a failed write costs none of the old.
    recipes.par_iter().try_for_each(|recipe| {
        let ([input, output], [board, answer]) = (recipe.paths(dir), recipe.texts()?);
        judge::save_files(&[(&input, board.as_bytes()), (&output, answer.as_bytes())], true)
    })?;

    let new: HashSet<String> = recipes.iter().map(|recipe| recipe.stem()).collect();
    let mut stems = HashSet::new();
    for entry in fs::read_dir(dir)? {
        stems.extend(entry?.path().file_stem().and_then(|stem| Some(stem.to_str()?.to_owned())));
    }
    let earlier = Vec::from_iter(stems.difference(&new).filter_map(|stem| Recipe::from_stem(stem)));
    earlier.par_iter().filter(|recipe| recipe.is_unedited(dir)).try_for_each(|recipe| {
        Ok(recipe.paths(dir).iter().filter(|path| path.exists()).try_for_each(fs::remove_file)?)
    })
}
