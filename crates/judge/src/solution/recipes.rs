//! The languages that take only a few steps to build.

use std::ffi::OsStr;

use super::build::{Build, BuildError};
use super::hosts::Runtime;
use super::program::{EXECUTABLE, Program};
use super::toolchain::Mode;
use crate::text::pattern;

/// A whole program is built where it is, so that `mod` finds the user's other files.
pub(super) fn rust(mut build: Build<'_>) -> Result<Program, BuildError> {
    let mut file = build.source.path.as_os_str();
    if build.style.is_function {
        let text = pattern!(r"\bfn\s+main\b").replace_all(&build.source.text, "fn own_main");
        let is_declared = build
            .source
            .tokens()
            .windows(2)
            .any(|pair| pair[0].text == "struct" && pair[1].text == "Solution");
        let declaration = if is_declared { "" } else { "pub struct Solution;" };
        let main = "mod driver; fn main() -> std::io::Result<()> { driver::run(Solution::snakes_and_ladders) }";
        build.write_source("main.rs", format!("{text}\n{declaration}\n{main}\n"))?;
        build.write("driver.rs", include_str!("../../support/driver.rs"))?;
        file = "main.rs".as_ref();
    } else if build.source.is_edited {
        build.write_source("main.rs", &build.source.text)?;
        file = "main.rs".as_ref();
    }
    let level = if build.style.mode == Mode::Draft { "-Cdebug-assertions=off" } else { "-O" };
    let flags = [level, "--edition=2021", "--crate-name=main", "-Awarnings", "-o", EXECUTABLE];
    build.run(&["rustc"], &[&flags.map(OsStr::new)[..], &[file]].concat())?;
    Ok(build.native())
}

pub(super) fn go(mut build: Build<'_>) -> Result<Program, BuildError> {
    build.write_source("main.go", &build.source.text)?;
    build.run(&["go"], &["build", "-o", EXECUTABLE, "main.go"])?;
    Ok(build.native())
}

pub(super) fn python(mut build: Build<'_>) -> Result<Program, BuildError> {
    // On Windows, `python3` is often a stub that opens the Store.
    let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
    build.write_source("main.py", &build.source.bytes)?;
    let interpreter = match build.toolchain.python.get().filter(|_| build.style.mode == Mode::Draft)
    {
        Some(known) => known.clone(),
        None => {
            build.write("check.py", include_str!("../../support/check.py"))?;
            let known = build.toolchain.python.get().map(|known| [&**known]);
            let found = String::from_utf8(
                build.run(known.as_ref().map_or(names, |known| known), &["check.py"])?.stdout,
            )?;
            build.toolchain.python.get_or_init(|| found).clone()
        }
    };
    let mut files = vec!["main.py"];
    if build.style.is_function {
        build.write("driver.py", include_str!("../../support/driver.py"))?;
        files.push("driver.py");
    }
    let script = files[files.len() - 1];
    let program = build.run_by(&interpreter, &files).args([script]);
    // Windows cannot fork.
    Ok(if cfg!(unix) { program.hosted_by(Runtime::Python(interpreter), script) } else { program })
}

pub(super) fn javascript(mut build: Build<'_>) -> Result<Program, BuildError> {
    let is_module =
        build.source.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("mjs"));
    let name = if is_module && !build.style.is_function { "main.mjs" } else { "main.js" };
    build.write_source(name, &build.source.text)?;
    build.write("stdin.cjs", include_str!("../../support/stdin.cjs"))?;
    // Without one, node would obey a package.json in any folder above.
    build.write("package.json", "{}")?;
    if build.style.mode != Mode::Draft {
        build.run(&["node"], &["--check", name])?;
    }
    // Node crashes without a word if it is told of more stack than it has.
    let stack_kib = (build.toolchain.supervisor.stack_bytes() / 1024 * 7 / 8).min(65536);
    let mut files = vec!["stdin.cjs", "package.json", name];
    if build.style.is_function {
        build.write("queues.cjs", include_str!("../../support/queues.cjs"))?;
        build.write("driver.cjs", include_str!("../../support/driver.cjs"))?;
        files.extend(["queues.cjs", "driver.cjs"]);
    }
    let args =
        [&format!("--stack-size={stack_kib}"), "--require", "./stdin.cjs", files[files.len() - 1]];
    Ok(build.run_by("node", &files).args(args))
}
