//! C and C++.

use std::ffi::OsString;
use std::path::PathBuf;

use super::build::{Build, BuildError};
use super::folder;
use super::headers::opening_includes;
use super::program::{EXECUTABLE, Program};
use super::source::Language;
use super::toolchain::Mode;
use crate::interrupt::was_interrupted;

const SANITIZE: &str = "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
/// A leak is no wrong answer, and freed memory held for checking must not cause an MLE. A failed
/// container check aborts, and only a trace of that gives the line.
const ASAN_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=8:handle_abort=1:handle_sigill=1";
/// Those that may mean undefined behaviour.
const WARNINGS: &str = "-Wreturn-type -Wuninitialized -Wno-unused-result";

pub(super) fn c(mut build: Build<'_>) -> Result<Program, BuildError> {
    build.write_source("main.c", &build.source.bytes)?;
    let warnings = compile(&build, &["gcc", "clang", "cc"], "-std=gnu11")?;
    Ok(finish(build, warnings))
}

/// Old compilers know only C++17, and a little old code breaks under later standards, so 17 goes
/// first. If all refuse the source, the fewest errors are the likeliest to be the real ones.
pub(super) fn cpp(mut build: Build<'_>) -> Result<Program, BuildError> {
    build.write_source("main.cpp", &build.source.bytes)?;
    let mut standards = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"];
    if build.style.is_function {
        build.write("driver.cpp", include_str!("../../support/driver.cpp"))?;
        // LeetCode has C++23.
        standards.reverse();
    }
    let mut refusals = Vec::new();
    for standard in build.style.standard.map_or(standards.to_vec(), |known| vec![known]) {
        match compile(&build, &["g++", "clang++", "c++"], standard) {
            Ok(warnings) => {
                let mut program = finish(build, warnings);
                program.standard = Some(standard);
                return Ok(program);
            }
            Err(BuildError::Rejected(words)) => refusals.push(words),
            // This compiler does not know the standard.
            Err(BuildError::Unable(error))
                if standard != "-std=gnu++17"
                    && error.to_string().contains(standard)
                    && !was_interrupted() => {}
            Err(unable) => return Err(unable),
        }
    }
    let errors = |words: &Vec<u8>| String::from_utf8_lossy(words).matches("error:").count();
    Err(BuildError::Rejected(refusals.into_iter().rev().min_by_key(errors).unwrap_or_default()))
}

/// Gives the compiler's warnings.
fn compile(build: &Build<'_>, compilers: &[&str], standard: &str) -> Result<Vec<u8>, BuildError> {
    let mode = match build.style.mode {
        // As on LeetCode.
        Mode::Plain if build.style.is_function => "-O1 -g1 -fsanitize=address",
        Mode::Plain | Mode::Unchecked => "-O2",
        Mode::Sanitized => SANITIZE,
        Mode::Draft => "-O0 -pipe",
        Mode::UnsetIsZero => "-O2 -ftrivial-auto-var-init=zero",
        Mode::UnsetIsPattern => "-O2 -ftrivial-auto-var-init=pattern",
    };
    let file = if build.style.is_function { "driver.cpp" } else { &build.renaming.ours };
    let stack = stack_flags(build)?;
    let common = format!("{standard} {mode} {WARNINGS} -DONLINE_JUDGE -DBOJ");
    let flags = format!("{common} {file} {stack} -o {EXECUTABLE} -lm");
    let mut args = Vec::from_iter(flags.split_whitespace().map(OsString::from));
    if let Some(header) = precompiled_header(build, compilers, &common) {
        args.extend(["-include".into(), header.into()]);
    }
    args.push("-iquote".into());
    // The user's own headers are beside the original.
    args.push(build.source.path.with_file_name("").into());
    Ok(build.renaming.apply(&build.run(compilers, &args)?.stderr_head, &[]))
}

fn precompiled_header(build: &Build<'_>, compilers: &[&str], flags: &str) -> Option<PathBuf> {
    if build.source.language != Language::Cpp
        || !build.toolchain.is_one_of_many(build.source, build.style)
    {
        return None;
    }
    let includes = Some(opening_includes(build.source, build.style.is_function))
        .filter(|text| !text.is_empty())?;
    build.toolchain.headers.get(&includes, flags, || {
        let folder = folder::temporary().ok()?;
        let [header, compiled] = ["common.h", "common.h.gch"].map(|name| folder.path().join(name));
        std::fs::write(&header, &includes).ok()?;
        let mut args = Vec::from_iter(flags.split_whitespace().map(OsString::from));
        args.extend(["-xc++-header".into(), header.into(), "-o".into(), compiled.into()]);
        build.run(compilers, &args).ok().map(|_| folder)
    })
}

/// On Linux a program inherits its stack size from us. Where it cannot, the linker must see to it.
fn stack_flags(build: &Build<'_>) -> Result<String, BuildError> {
    let wanted = build.toolchain.options.stack_bytes();
    Ok(if cfg!(windows) {
        format!("-Wl,--stack,{wanted}")
    } else if build.toolchain.supervisor.stack_bytes() >= wanted {
        String::new()
    } else if cfg!(target_os = "macos") {
        format!("-Wl,-stack_size,{:#x}", wanted.min(512 << 20))
    } else {
        build.write("own_stack.c", include_str!("../../support/own_stack.c"))?;
        format!("-DSNL_STACK_BYTES={wanted} -Wl,--wrap=main -pthread own_stack.c")
    })
}

fn finish(build: Build<'_>, warnings: Vec<u8>) -> Program {
    let mut program =
        build.native().env("ASAN_OPTIONS", ASAN_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1");
    program.warnings = String::from_utf8_lossy(&warnings).into_owned();
    program
}
