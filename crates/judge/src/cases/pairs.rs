//! Finds the `.in`/`.out` pairs in a folder.
//!
//! Nothing that looks like half a case is dropped. It is kept, and fails when it is loaded.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use snl_core::decode;
use walkdir::{DirEntry, WalkDir};

use crate::system::{is_hidden, read_file};
use crate::text::same_tokens;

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
pub(crate) fn by_name(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a, b).then_with(|| a.cmp(b))
}

/// The case that a file belongs to, and the folder that it is in.
pub(crate) fn find_one(file: &Path) -> Result<(CaseFiles, &Path)> {
    let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    // Its partners are looked up by name, since a folder may hold thousands of cases.
    let role = split(file).1;
    let partners = ["in", "", "out", "ans", "a"].map(|ending| file.with_extension(ending));
    let is_partner =
        |path: &PathBuf| split(path).1.is_some() && split(path).1 != role && path.exists();
    let paths = partners.into_iter().filter(is_partner).chain([file.to_owned()]);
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
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name());
    let found =
        gather(folder, WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted));
    ensure!(!found.is_empty(), "no cases (.in and .out files) in {}", folder.display());
    Ok(found)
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
        cases.entry(stem.to_vec()).or_default().add(path, role, problem);
    }
    cases.into_values().collect()
}

#[derive(PartialEq)]
enum Role {
    Input,
    Answer,
}

/// A path without the ending that gives it a role, and that role.
fn split(path: &Path) -> (&[u8], Option<Role>) {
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
        String::from_utf8_lossy(stem).replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub(crate) fn has_answer(&self) -> bool {
        self.answer.is_some()
    }

    /// The input and the expected output.
    pub(crate) fn load(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        let (input, answer) = match (self.problem.as_deref(), &self.input, &self.answer) {
            (Some((path, problem)), ..) => bail!("cannot read {}: {problem}", path.display()),
            (None, Some(input), Some(answer)) => (input, answer),
            (None, Some(input), None) => {
                bail!("{} has no .out or .ans file beside it", input.display())
            }
            (None, None, answer) => {
                bail!("{} has no .in file beside it", answer.clone().unwrap_or_default().display())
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
