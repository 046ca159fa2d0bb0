//! What the user asks to have judged.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use sandbox::is_executable;

use super::refusal;
use crate::build::{Project, Source};
use crate::language::Language;
use crate::text::visible;

/// What to judge.
#[derive(Clone, Debug)]
pub enum Solution {
    /// An executable, or a source file in C, C++, Rust, Java, Kotlin, Go, Python or JavaScript.
    File(PathBuf),
    /// A program and its arguments, run with no shell.
    Command(OsString, Vec<OsString>),
}

impl Solution {
    /// The path or command as given, safe to print.
    pub fn name(&self) -> String {
        visible(match self {
            Solution::File(path) => path.as_os_str().as_encoded_bytes().to_vec(),
            Solution::Command(program, args) => {
                let words =
                    std::iter::once(program).chain(args).map(|word| word.as_encoded_bytes());
                Vec::from_iter(words).join(&b' ')
            }
        })
    }

    /// Whether it is a command or an executable, which runs with the user's own rights.
    pub fn is_users_choice(&self) -> bool {
        let Solution::File(path) = self else { return true };
        let is_program = |file: std::fs::Metadata| file.is_file() && is_executable(path, &file);
        let is_zip = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        Language::of(path).is_none() && !is_zip && path.metadata().is_ok_and(is_program)
    }

    /// Whether [`RunOptions::sanitize`](crate::RunOptions::sanitize) has any effect on it.
    pub fn can_be_sanitized(&self) -> bool {
        matches!(self, Solution::File(path) if Language::of(path).is_some_and(|it| it.sanitizers.is_some()))
    }

    /// Its text, if it is a source file.
    pub fn source(&self, project: &Project) -> Result<Option<Source>> {
        let Solution::File(path) = self else { return Ok(None) };
        let file = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(file.is_file(), "{} is not a file", path.display());
        let Some(language) = Language::of(path) else {
            ensure!(is_executable(path, &file), refusal::of_other_file(path, file.len()));
            return Ok(None);
        };
        let source = Source::read(path, language.grammar)?.in_project(project)?;
        if let Some(refusal) = refusal::of_source(&source) {
            bail!(refusal);
        }
        Ok(Some(source))
    }
}
