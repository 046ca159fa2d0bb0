//! How each language is built and run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::anyhow;

use super::build::{Build, BuildError};
use super::{Program, java};

type Recipe = fn(&Build<'_>) -> Result<Program, BuildError>;

const C: &[&str] = &["c"];
const CPP: &[&str] = &["cpp", "cc", "cxx"];
const LANGUAGES: &[(&[&str], Recipe)] = &[
    (C, c),
    (CPP, cpp),
    (&["rs"], rust),
    (&["java"], java::build),
    (&["py"], python),
    (&["js", "cjs", "mjs"], javascript),
];

fn has_extension(path: &Path, names: &[&str]) -> bool {
    path.extension().is_some_and(|found| names.iter().any(|name| found.eq_ignore_ascii_case(name)))
}

pub(super) fn for_file(path: &Path) -> Option<Recipe> {
    LANGUAGES.iter().find(|language| has_extension(path, language.0)).map(|language| language.1)
}

pub(super) fn is_c_family(path: &Path) -> bool {
    has_extension(path, C) || has_extension(path, CPP)
}

pub(super) fn extensions() -> String {
    Vec::from_iter(LANGUAGES.iter().map(|language| format!(".{}", language.0[0]))).join(" ")
}

fn c(build: &Build<'_>) -> Result<Program, BuildError> {
    c_family(build, &["gcc", "clang", "cc"], "-xc -std=gnu11")
}

/// Old compilers know only C++17, and a little old code breaks under C++20, so 17 goes first.
fn cpp(build: &Build<'_>) -> Result<Program, BuildError> {
    let compile = |flags| c_family(build, &["g++", "clang++", "c++"], flags);
    match compile("-xc++ -std=gnu++17") {
        Err(first @ BuildError::Rejected(_)) => match compile("-xc++ -std=gnu++20") {
            Err(BuildError::Rejected(_)) => Err(first),
            second => second,
        },
        first => first,
    }
}

fn c_family(build: &Build<'_>, compilers: &[&str], language: &str) -> Result<Program, BuildError> {
    const SANITIZE: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
        -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
    // A leak is no wrong answer, and freed memory held for checking must not cause an MLE.
    const ASAN: (&str, &str) = ("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=8");

    let mode = if build.options.sanitize { SANITIZE } else { "-O2" };
    let program =
        native(build, compilers, &format!("{language} {mode} -w -DONLINE_JUDGE -DBOJ"), "-lm")?;
    Ok(Program { env: build.options.sanitize.then_some(ASAN), ..program })
}

fn rust(build: &Build<'_>) -> Result<Program, BuildError> {
    native(build, &["rustc"], "-O --edition=2021 --crate-name=main -Awarnings", "")
}

fn native(
    build: &Build<'_>,
    compilers: &[&str],
    before: &str,
    after: &str,
) -> Result<Program, BuildError> {
    let executable = build.folder.join(format!("main{EXE_SUFFIX}"));
    let mut args: Vec<&OsStr> = before.split_whitespace().map(OsStr::new).collect();
    args.extend([build.source.as_os_str(), "-o".as_ref(), executable.as_os_str()]);
    args.extend(after.split_whitespace().map(OsStr::new));
    build.run(compilers, &args)?;
    Ok(Program::new(executable))
}

/// Checks the syntax, and finds the real interpreter: a launcher such as pyenv's is slow to start.
fn python(build: &Build<'_>) -> Result<Program, BuildError> {
    const CHECK: &str = "\
import sys, traceback
try:
    compile(open('main.py', 'rb').read(), 'main.py', 'exec')
except (SyntaxError, ValueError):
    traceback.print_exc(0)
    sys.exit(1)
sys.stdout.buffer.write(sys.executable.encode())";
    // On Windows, `python3` is often a stub that opens the Store.
    let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

    build.copy_as("main.py")?;
    match build.run(names, &["-c", CHECK]) {
        Ok(interpreter) => Ok(Program::new(String::from_utf8(interpreter)?).args(["main.py"])),
        Err(BuildError::Rejected(words)) if !String::from_utf8_lossy(&words).contains("Error") => {
            Err(anyhow!("Python does not start: {}", String::from_utf8_lossy(&words)).into())
        }
        Err(error) => Err(error),
    }
}

fn javascript(build: &Build<'_>) -> Result<Program, BuildError> {
    let name = if has_extension(build.source, &["mjs"]) { "main.mjs" } else { "main.js" };
    build.copy_as(name)?;
    build.run(&["node"], &["--check", name])?;
    Ok(Program::new("node").args([name]))
}
