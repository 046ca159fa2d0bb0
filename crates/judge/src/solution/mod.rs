//! From someone's file or command to a program that can be run.

mod build;
mod c;
mod environment;
mod folder;
mod headers;
mod hosts;
mod java;
mod program;
mod recipes;
mod source;
mod tokens;
mod toolchain;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::read_file;
use crate::process::is_executable;
use crate::text::visible;
use build::Build;
pub(crate) use build::BuildError;
pub(crate) use program::{Answers, Job, Program};
pub(crate) use source::{Language, Source};
pub(crate) use tokens::{Token, TokenKind};
pub(crate) use toolchain::{Mode, Style, Toolchain};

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
        matches!(self, Solution::File(path) if Language::of(path).is_some_and(Language::is_c_family))
    }

    /// Its text, if it is a source file.
    pub(crate) fn source(&self) -> Result<Option<Source>> {
        let Solution::File(path) = self else { return Ok(None) };
        let file = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(file.is_file(), "{} is not a file", path.display());
        let language = Language::of(path);
        ensure!(language.is_some() || is_executable(path, &file), how_to_run(path));
        language.map(|language| Source::read(path, language)).transpose()
    }

    /// Compiles it if need be, as a whole program.
    pub(crate) fn build(&self, toolchain: &Toolchain) -> Result<Program, BuildError> {
        match (self, self.source()?) {
            (_, Some(source)) => compile(&source, toolchain, toolchain.style(false)),
            (Solution::File(path), None) => Ok(executable(path)?),
            (Solution::Command(program, args), None) => {
                Ok(Program::in_users_folder(program).args(args))
            }
        }
    }
}

pub(crate) fn compile(
    source: &Source,
    toolchain: &Toolchain,
    style: Style,
) -> Result<Program, BuildError> {
    let recipe = match source.language {
        Language::C => c::c,
        Language::Cpp => c::cpp,
        Language::Go => recipes::go,
        Language::Kotlin => java::kotlin,
        Language::Java => java::build,
        Language::JavaScript => recipes::javascript,
        Language::Python => recipes::python,
        Language::Rust => recipes::rust,
    };
    let mut built = Build::start(source, toolchain, style).and_then(recipe);
    let needs_sanitizer =
        style.is_function && style.mode == Mode::Plain && source.language == Language::Cpp;
    if needs_sanitizer && matches!(built, Err(BuildError::Unable(_))) {
        built = Build::start(source, toolchain, Style { mode: Mode::Unchecked, ..style })
            .and_then(recipe);
    }
    built.map_err(|error| match error {
        BuildError::Unable(error) => error.context(format!("cannot build {}", source.name)).into(),
        rejected => rejected,
    })
}

/// A self-contained executable is copied, like one that we built. A script, and a Windows or .NET
/// program, may need the files around it, and stays where it is.
fn executable(path: &Path) -> Result<Program> {
    if !cfg!(windows) && !path.with_added_extension("dll").exists() {
        let bytes = read_file(path)?;
        if !bytes.starts_with(b"#!") {
            let folder = folder::temporary()?;
            std::fs::copy(path, folder.path().join(program::EXECUTABLE))?;
            return Ok(Program::native(folder));
        }
    }
    // An absolute path is never looked up on PATH.
    Ok(Program::in_users_folder(path::absolute(path)?))
}

/// For a file in a language that snl does not build.
fn how_to_run(path: &Path) -> String {
    let tools = [
        ("rb", "ruby"),
        ("php", "php"),
        ("pl", "perl"),
        ("lua", "lua"),
        ("ts", "tsx"),
        ("swift", "swift"),
        ("hs", "runghc"),
        ("sh", "sh"),
    ];
    let known = tools
        .iter()
        .find(|(extension, _)| path.extension().is_some_and(|found| found == *extension));
    let (file, tool) = (path.display(), known.map_or("INTERPRETER", |(_, tool)| tool));
    format!(
        "{file} is neither an executable nor a source file ({}).\n\
         Build it yourself, and then hunt or test the executable:\n  \
         COMPILER {file} -o solution\n  snl hunt ./solution\n\
         Or give the command that runs it:\n  snl hunt -- {tool} {file}\n  snl test -- {tool} {file}",
        Language::extensions()
    )
}
