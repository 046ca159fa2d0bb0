//! What the user asks to have judged.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::build::Source;
use crate::language::{self, Language};
use crate::process::is_executable;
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

    /// Whether [`RunOptions::sanitize`](crate::RunOptions::sanitize) has any effect on it.
    pub fn can_be_sanitized(&self) -> bool {
        matches!(self, Solution::File(path) if Language::of(path).is_some_and(|it| it.has_sanitizers))
    }

    /// Its text, if it is a source file.
    pub(crate) fn source(&self) -> Result<Option<Source>> {
        let Solution::File(path) = self else { return Ok(None) };
        let file = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(file.is_file(), "{} is not a file", path.display());
        let Some(language) = Language::of(path) else {
            ensure!(is_executable(path, &file), how_to_run(path));
            return Ok(None);
        };
        let source = Source::read(path, language.grammar)?;
        ensure!(
            language.leetcode.is_some() || !(language.has_leetcode_function)(&source),
            "{} is a LeetCode function, and snl runs those only in Python, C++, Java, JavaScript and Rust",
            source.name
        );
        Ok(Some(source))
    }
}

/// For a file in a language that snl does not build.
fn how_to_run(path: &Path) -> String {
    let tools = "rb:ruby php:php pl:perl lua:lua ts:tsx swift:swift hs:runghc sh:sh";
    let mut tools = tools.split(' ').filter_map(|pair| pair.split_once(':'));
    let known = tools.find(|(extension, _)| path.extension().is_some_and(|it| it == *extension));
    let (file, tool) = (path.display(), known.map_or("INTERPRETER", |(_, tool)| tool));
    format!(
        "{file} is neither an executable nor a source file ({}).\n\
         Build it yourself, and then hunt or test the executable:\n  \
         COMPILER {file} -o solution\n  snl hunt ./solution\n\
         Or give the command that runs it:\n  snl hunt -- {tool} {file}\n  snl test -- {tool} {file}",
        Vec::from_iter(language::ALL.iter().map(|it| format!(".{}", it.extensions[0]))).join(" ")
    )
}
