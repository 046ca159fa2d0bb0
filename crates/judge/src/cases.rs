//! Finds the `.in`/`.out` pairs in a folder.
//!
//! Nothing that looks like half a case is dropped. It is kept, and fails when it is loaded.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use snl_core::stress::suite;
use snl_core::{Board, decode, fewest_rolls, printed, reference_rolls};
use walkdir::WalkDir;

use crate::compare::same_tokens;
use crate::files::read_file;

/// An input and the output that it must give.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
}

impl Case {
    /// The answer is the reference solver's, and no one is judged on it unless ours agrees.
    pub(crate) fn of(name: &str, board: &Board) -> Result<Case> {
        let (input, rolls) = (board.to_boj(), reference_rolls(board));
        ensure!(rolls == fewest_rolls(board), "snl's own solvers disagree on this board:\n{input}");
        let expected = format!("{}\n", printed(rolls)).into_bytes();
        Ok(Case { name: name.to_owned(), input: input.into_bytes(), expected })
    }
}

/// One or more cases, in the order in which they are run.
#[derive(Debug)]
pub struct Cases(pub(crate) Vec<Case>);

impl Cases {
    /// The built-in suite, smallest boards first.
    pub fn built_in() -> Result<Cases> {
        suite()
            .iter()
            .map(|case| Case::of(case.name, &case.board))
            .collect::<Result<_>>()
            .map(Cases)
    }

    /// Every pair in and below a folder, in natural order. A broken pair is an error, since it
    /// is no fault of the program to be judged.
    pub fn in_folder(folder: &Path) -> Result<Cases> {
        let mut found = find(folder)?;
        found.sort_by(|a, b| by_name(&a.name, &b.name));
        found.iter().map(CaseFiles::load).collect::<Result<_>>().map(Cases)
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// The files that share a name, but for the extension.
#[derive(Default)]
pub(crate) struct CaseFiles {
    /// The path below the folder, with `/` on every system and no extension.
    pub name: String,
    pub inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
    problem: Option<String>,
}

/// Natural order: 2 before 10.
pub(crate) fn by_name(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a, b).then_with(|| a.cmp(b))
}

/// Every case in and below a folder, in no particular order. Finding none is an error.
pub(crate) fn find(folder: &Path) -> Result<Vec<CaseFiles>> {
    let about = folder.metadata().with_context(|| format!("cannot read {}", folder.display()))?;
    ensure!(about.is_dir(), "{} is not a folder of cases", folder.display());

    let mut cases: HashMap<OsString, CaseFiles> = HashMap::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let (path, problem) = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) if entry.file_type().is_file() => (entry.into_path(), None),
            // Opening a named pipe would wait for ever.
            Ok(entry) if role(entry.path()).is_none() => continue,
            Ok(entry) => (entry.into_path(), Some("it is not a regular file".to_owned())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let dangling = error.io_error().is_some_and(|e| e.kind() == ErrorKind::NotFound);
                if dangling && role(&path).is_none() {
                    continue;
                }
                (path, Some(error.io_error().map_or(error.to_string(), ToString::to_string)))
            }
        };
        let role = role(&path);
        if role.is_none() && problem.is_none() {
            continue;
        }
        let stem = path.strip_prefix(folder).unwrap_or(&path).with_extension("");
        let case = cases.entry(stem.into_os_string()).or_default();
        if let Some(problem) = problem {
            case.problem = Some(format!("cannot read {}: {problem}", path.display()));
        } else if role == Some(Role::Input) {
            case.inputs.push(path);
        } else {
            case.answers.push(path);
        }
    }
    ensure!(!cases.is_empty(), "no cases (.in and .out files) in {}", folder.display());

    let named = |(stem, case): (OsString, CaseFiles)| CaseFiles {
        name: stem.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"),
        ..case
    };
    Ok(cases.into_iter().map(named).collect())
}

#[derive(PartialEq)]
enum Role {
    Input,
    Answer,
}

fn role(path: &Path) -> Option<Role> {
    let extension = path.extension()?;
    let is = |wanted| extension.eq_ignore_ascii_case(wanted);
    if is("in") { Some(Role::Input) } else { (is("out") || is("ans")).then_some(Role::Answer) }
}

impl CaseFiles {
    pub(crate) fn load(&self) -> Result<Case> {
        if let Some(problem) = &self.problem {
            bail!("{problem}");
        }
        let (input, answer, others) = match (&self.inputs[..], &self.answers[..]) {
            ([input], [answer, others @ ..]) => (input, answer, others),
            ([input], []) => bail!("{} has no .out or .ans file beside it", input.display()),
            ([], [answer, ..]) => bail!("{} has no .in file beside it", answer.display()),
            _ => bail!("{} has more than one .in file", self.name),
        };
        let expected = read_file(answer)?;
        ensure!(!decode(&expected).trim().is_empty(), "{} is empty", answer.display());
        for other in others {
            let agree = same_tokens(&expected, &read_file(other)?);
            ensure!(
                agree,
                "{} and {} disagree",
                answer.min(other).display(),
                answer.max(other).display()
            );
        }
        Ok(Case { name: self.name.clone(), input: read_file(input)?, expected })
    }
}
