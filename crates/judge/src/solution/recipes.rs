//! The languages that take only a few steps to build.

use std::ffi::OsStr;

use super::build::{Build, BuildError};
use super::program::{EXECUTABLE, Program};

/// Built where it is, so that `mod` finds the user's other files.
pub(super) fn rust(build: Build<'_>) -> Result<Program, BuildError> {
    let flags = ["-O", "--edition=2021", "--crate-name=main", "-Awarnings", "-o", EXECUTABLE];
    build.run(
        &["rustc"],
        &[&flags.map(OsStr::new)[..], &[build.source.path.as_os_str()]].concat(),
    )?;
    Ok(build.native())
}

pub(super) fn python(mut build: Build<'_>) -> Result<Program, BuildError> {
    // On Windows, `python3` is often a stub that opens the Store.
    let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
    build.write_source("main.py", &build.source.bytes)?;
    build.write("check.py", include_str!("../../support/check.py"))?;
    let interpreter = String::from_utf8(build.run(names, &["check.py"])?.stdout)?;
    Ok(build.run_by(&interpreter, &["main.py"]).args(["main.py"]))
}

pub(super) fn javascript(mut build: Build<'_>) -> Result<Program, BuildError> {
    let is_module =
        build.source.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("mjs"));
    let name = if is_module { "main.mjs" } else { "main.js" };
    build.write_source(name, &build.source.text)?;
    build.write("stdin.cjs", include_str!("../../support/stdin.cjs"))?;
    // Without one, node would obey a package.json in any folder above.
    build.write("package.json", "{}")?;
    build.run(&["node"], &["--check", name])?;
    // Node crashes without a word if it is told of more stack than it has.
    let stack_kib = (build.toolchain.supervisor.stack_bytes() / 1024 * 7 / 8).min(65536);
    let args = [&format!("--stack-size={stack_kib}"), "--require", "./stdin.cjs", name];
    Ok(build.run_by("node", &[name, "stdin.cjs", "package.json"]).args(args))
}
