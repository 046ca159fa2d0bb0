//! Finds the pairs of an input and its answer in a folder.
//!
//! Nothing that looks like half a case is dropped. It is kept, and fails when it is loaded.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use snl_core::decode;
use walkdir::{DirEntry, WalkDir};

use crate::system::{is_hidden, read_file};
use crate::text::{pattern, same_tokens};

/// The files that share a name, but for the extension.
#[derive(Default)]
pub(crate) struct CaseFiles {
    pub input: Option<PathBuf>,
    answer: Option<PathBuf>,
    /// A second answer, which must agree with the first.
    more_answers: Vec<PathBuf>,
    /// A path that cannot be used, and why.
    problem: Option<Box<(PathBuf, String)>>,
}

/// Natural order: 2 before 10.
pub fn by_name(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a, b).then_with(|| a.cmp(b))
}

/// The case that a file belongs to, and the folder that it is in.
pub(crate) fn find_one(file: &Path) -> Result<(CaseFiles, &Path)> {
    let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    // Its partners are looked up by name, since a folder may hold thousands of cases.
    let role = split(file).1;
    let partners = ["in", "", "out", "ans", "a"].map(|ending| file.with_extension(ending));
    let partners =
        partners.into_iter().chain(hackerrank_pair(file).into_iter().flat_map(|it| it.0));
    let is_partner =
        |path: &PathBuf| split(path).1.is_some() && split(path).1 != role && path.exists();
    let paths = partners.filter(is_partner).chain([file.to_owned()]);
    let entries = paths.flat_map(|path| WalkDir::new(path).follow_links(true).max_depth(0));
    let found = gather(folder, entries).pop().filter(|_| role.is_some());
    Ok((
        found.with_context(|| format!("{} is not a case (.in and .out files)", file.display()))?,
        folder,
    ))
}

/// Every case in and below a folder, in no particular order. Finding none is an error.
pub(crate) fn find(folder: &Path) -> Result<Vec<CaseFiles>> {
    let about = folder.metadata().with_context(|| format!("cannot read {}", folder.display()))?;
    ensure!(about.is_dir(), "{} is not a folder of cases", folder.display());
    let is_wanted = |entry: &DirEntry| {
        entry.depth() == 0 || !(is_hidden(entry.file_name()) || tests_a_validator(entry))
    };
    let found =
        gather(folder, WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted));
    ensure!(!found.is_empty(), "no cases (.in and .out files) in {}", folder.display());
    Ok(found)
}

/// A Kattis package keeps files that are wrong on purpose, to test its validators.
fn tests_a_validator(entry: &DirEntry) -> bool {
    let name = entry.file_name().as_encoded_bytes();
    entry.file_type().is_dir() && (name.starts_with(b"invalid_") || name == b"valid_output")
}

/// This is the one part of judging that is not parallel, so it does little for each file.
fn gather(
    folder: &Path,
    entries: impl Iterator<Item = Result<DirEntry, walkdir::Error>>,
) -> Vec<CaseFiles> {
    let mut files = Vec::new();
    for entry in entries {
        let (path, problem, could_hide_cases) = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) if entry.file_type().is_file() => (entry.into_path(), None, false),
            // Opening a named pipe would wait for ever.
            Ok(entry) => (entry.into_path(), Some("it is not a regular file".to_owned()), false),
            Err(error) => {
                let dangling = error.io_error().is_some_and(|e| e.kind() == ErrorKind::NotFound);
                let problem = error.io_error().map_or(error.to_string(), ToString::to_string);
                (error.path().unwrap_or(folder).to_owned(), Some(problem), !dangling)
            }
        };
        if could_hide_cases || split(&path).1.is_some() {
            files.push((path, problem));
        }
    }
    // A file whose name is a bare number is a case only where Polygon's answers are about.
    if !files.iter().any(|(path, _)| path.extension().is_some_and(|extension| extension == "a")) {
        files.retain(|(path, problem)| problem.is_some() || !is_number(path.file_name()));
    }

    let mut cases: HashMap<Vec<u8>, CaseFiles> = HashMap::with_capacity(files.len() / 2);
    for (path, problem) in files {
        let (stem, role) = split(&path);
        cases.entry(stem.into_owned()).or_default().add(path, role, problem);
    }
    cases.into_values().collect()
}

#[derive(PartialEq)]
enum Role {
    Input,
    Answer,
}

/// What the files of a case share of their paths, and this file's role.
fn split(path: &Path) -> (Cow<'_, [u8]>, Option<Role>) {
    if let Some(([input, _], role)) = hackerrank_pair(path) {
        return (input.with_extension("").into_os_string().into_encoded_bytes().into(), Some(role));
    }
    let (stem, role) = split_ending(path);
    (stem.into(), role)
}

/// HackerRank's `input/input00.txt` and `output/output00.txt`, if this is either, and its role.
fn hackerrank_pair(path: &Path) -> Option<([PathBuf; 2], Role)> {
    let name = path.file_name()?.to_str().filter(|name| name.ends_with(".txt"))?;
    let (_, [kind, rest]) = pattern!(r"^(input|output)(\d+\.txt)$").captures(name)?.extract();
    let above = path.parent().filter(|folder| folder.ends_with(kind))?.parent()?;
    let pair = ["input", "output"].map(|kind| above.join(kind).join(format!("{kind}{rest}")));
    Some((pair, if kind == "input" { Role::Input } else { Role::Answer }))
}

/// A path without the ending that gives it a role, and that role.
fn split_ending(path: &Path) -> (&[u8], Option<Role>) {
    let bytes = path.as_os_str().as_encoded_bytes();
    for (ending, role) in [(".in", Role::Input), (".out", Role::Answer), (".ans", Role::Answer)] {
        let (stem, end) = bytes.split_at(bytes.len().saturating_sub(ending.len()));
        if end.eq_ignore_ascii_case(ending.as_bytes()) {
            return (stem, Some(role));
        }
    }
    // Polygon calls them `01` and `01.a`.
    match bytes.strip_suffix(b".a") {
        Some(stem) if is_number(path.file_stem()) => (stem, Some(Role::Answer)),
        _ => (bytes, is_number(path.file_name()).then_some(Role::Input)),
    }
}

fn is_number(name: Option<&OsStr>) -> bool {
    name.is_some_and(|name| name.as_encoded_bytes().iter().all(u8::is_ascii_digit))
}

impl CaseFiles {
    fn add(&mut self, path: PathBuf, role: Option<Role>, problem: Option<String>) {
        let is_input = role == Some(Role::Input);
        let twin = (is_input && self.input.is_some()).then(|| "another input has its name".into());
        match problem.or(twin) {
            Some(problem) => self.problem = Some(Box::new((path, problem))),
            None if is_input => self.input = Some(path),
            None => self.more_answers.extend(self.answer.replace(path)),
        }
    }

    /// The path below the folder, with `/` on every system and no extension.
    pub(crate) fn name(&self, folder: &Path) -> String {
        let unusable = self.problem.as_ref().map(|problem| &problem.0);
        let path = self.input.as_ref().or(self.answer.as_ref()).or(unusable).map_or(folder, |p| p);
        let stem = split(path.strip_prefix(folder).unwrap_or(path)).0;
        String::from_utf8_lossy(&stem).replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub(crate) fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// The input and the expected output.
    pub(crate) fn load(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        let needs = |file: &Path, role: &str, other: &Path| {
            anyhow!("{} needs its {role}, {}, among the cases", file.display(), other.display())
        };
        let (input, answer) = match (self.problem.as_deref(), &self.input, &self.answer) {
            (Some((path, problem)), ..) => bail!("cannot read {}: {problem}", path.display()),
            (None, Some(input), Some(answer)) => (input, answer),
            (None, Some(input), None) => {
                if let Some(([_, answer], _)) = hackerrank_pair(input) {
                    return Err(needs(input, "answer", &answer));
                }
                bail!("{} has no .out or .ans file beside it", input.display())
            }
            (None, None, answer) => {
                let answer = answer.clone().unwrap_or_default();
                if let Some(([input, _], _)) = hackerrank_pair(&answer) {
                    return Err(needs(&answer, "input", &input));
                }
                bail!("{} has no .in file beside it", answer.display())
            }
        };
        let expected = read_file(answer)?;
        ensure!(!decode(&expected).trim().is_empty(), "{} is empty", answer.display());
        for other in &self.more_answers {
            let (first, second) = (answer.min(other).display(), answer.max(other).display());
            ensure!(same_tokens(&expected, &read_file(other)?), "{first} and {second} disagree");
        }
        Ok((read_file(input)?, expected))
    }
}
