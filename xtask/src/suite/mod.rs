//! `cargo xtask suite`: writes each problem's suite into the core crate, and BOJ's to `testdata/suite`.

mod choose;
mod goals;
mod other_sites;
mod swaps;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use judge::command::Exit;
use snl_core::stress::Family;
use snl_core::{Board, Problem};

use crate::workspace_root;

const FOLDER: &str = "testdata/suite";
const BUILT_IN: &str = "crates/core/src/stress";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and exit 1 if the committed files differ from what would be written
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let root = workspace_root();
    let wanted = files(&root)?;
    let present = fs::read_dir(root.join(FOLDER)).into_iter().flatten().flatten();
    let mut strays: Vec<PathBuf> = present.map(|entry| entry.path()).collect();
    strays.retain(|path| !wanted.contains_key(path));

    let mut out = io::stdout().lock();
    if args.check {
        let differs = |(path, text): &(&PathBuf, &String)| {
            fs::read(path).ok().as_deref() != Some(text.as_bytes())
        };
        let drifted: Vec<&PathBuf> =
            wanted.iter().filter(differs).map(|file| file.0).chain(&strays).collect();
        for path in &drifted {
            let _ = writeln!(out, "drifted: {}", path.display());
        }
        if !drifted.is_empty() {
            let _ = writeln!(out, "run `cargo xtask suite` to rewrite the suite");
            return Ok(Exit::Fault);
        }
        writeln!(out, "the suite is up to date")?;
        return Ok(Exit::Fine);
    }

    for path in &strays {
        if is_suite_name(path) {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        } else {
            let path = path.display();
            writeln!(io::stderr(), "warning: {path} is not part of the suite; move it")?;
        }
    }
    for (path, text) in &wanted {
        fs::create_dir_all(path.parent().unwrap_or(&root))
            .with_context(|| format!("cannot write {}", path.display()))?;
        judge::system::save_files(&[(path, text.as_bytes())], true)?;
    }
    writeln!(out, "wrote the suites to {FOLDER} and {BUILT_IN}")?;
    Ok(Exit::Fine)
}

fn files(root: &Path) -> Result<BTreeMap<PathBuf, String>> {
    let mut files = BTreeMap::new();
    for &problem in Problem::ALL {
        let file = match problem {
            Problem::Boj => "suite.txt".to_owned(),
            _ => format!("suite-{}.txt", problem.name()),
        };
        let mut built_in = String::new();
        for (name, board) in cases(problem)? {
            let answer = judge::run::confirmed_answer(&board)?;
            let input = problem.input(&[board]);
            built_in += &format!("{name} {}\n", input.trim_end().replace('\n', "  "));
            if problem == Problem::Boj {
                files.insert(root.join(FOLDER).join(format!("{name}.in")), input);
                files.insert(root.join(FOLDER).join(format!("{name}.out")), answer);
            }
        }
        files.insert(root.join(BUILT_IN).join(file), built_in);
    }
    Ok(files)
}

/// A suite's boards in order, each named by its family and a number.
fn cases(problem: Problem) -> Result<Vec<(String, Board)>> {
    let mut picks =
        if problem == Problem::Boj { choose::choose()? } else { other_sites::choose(problem)? };
    let (gone, mut new) = swaps::swaps(problem)?;
    // The new ones are numbered last, so that no name passes from one board to another.
    picks.sort_by_key(|pick| choose::order(&pick.1));
    new.sort_by_key(|pick| choose::order(&pick.1));
    let mut counts = BTreeMap::<&str, u32>::new();
    let mut cases = Vec::from_iter(picks.into_iter().chain(new).map(|(family, board)| {
        let count = counts.entry(family.name()).or_default();
        *count += 1;
        (format!("{}-{count:02}", family.name()), board)
    }));
    cases.retain(|(name, _)| !gone.contains(&name.as_str()));
    cases.sort_by_key(|case| choose::order(&case.1));
    ensure!(cases.len() == choose::SIZE, "a swap for {problem} names no board of its suite");
    for goal in goals::goals().iter().filter(|_| problem == Problem::Boj) {
        let meeting = cases.iter().filter(|case| (goal.met_by)(&case.1)).take(goal.boards);
        ensure!(meeting.count() == goal.boards, "a swap took a board for: {}", goal.name);
    }
    Ok(cases)
}

/// Whether an earlier suite could have had this file.
fn is_suite_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.strip_suffix(".in").or(name.strip_suffix(".out"));
    stem.and_then(|stem| stem.rsplit_once('-')).is_some_and(|(family, number)| {
        Family::named(family).is_some() && number.len() == 2 && number.parse::<u8>().is_ok()
    })
}
