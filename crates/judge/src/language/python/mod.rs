//! Python.

mod grammar;

use std::fs;

use super::description::{Language, has_solution_class};
use crate::build::{Build, Built, Mode, OWN, Runtime, Source};
use crate::system::lock;
use crate::text::pattern;

pub(super) static PYTHON: Language = Language {
    leetcode: Some(leetcode),
    hackerrank: Some(hackerrank),
    has_leetcode_function: has_solution_class,
    is_whole_program: Source::reads_input,
    reads_input: |it| it.uses("input stdin open fileinput read"),
    grammar: Some(&grammar::GRAMMAR),
    out_of_memory: || pattern!(r"(?m)^[\w.]*MemoryError(?::.*)?\s*\z"),
    stack_overflow: || pattern!(r"(?m)^RecursionError:.*\s*\z"),
    crash: || pattern!(r"Traceback \(most recent call last\):.*\n(?: .*\n)*(\S.*)"),
    has_innermost_last: true,
    ..Language::plain("Python", &["py"], |build| interpreted(build, &["main.py"]))
};

fn leetcode(build: Build<'_>) -> Built {
    build.write("driver.py", include_str!("../../../support/driver.py"))?;
    interpreted(build, &["driver.py", "main.py"])
}

fn hackerrank(build: Build<'_>) -> Built {
    build.write("driver.py", include_str!("../../../support/hackerrank.py"))?;
    interpreted(build, &["driver.py", "main.py"])
}

/// The first of `files` is the one to run.
fn interpreted(mut build: Build<'_>, files: &[&'static str]) -> Built {
    build.write_source("main.py", &build.source.bytes)?;
    let toolchain = build.toolchain;
    let known = lock(&toolchain.interpreters).get("python").cloned();
    let interpreter = match known {
        Some(known) if build.style.mode == Mode::Draft => known,
        known => {
            // On Windows, `python3` is often a stub that opens the Store.
            let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
            let names = known.as_deref().map_or(names, |known| [known; 2]);
            build.write("check.py", include_str!("../../../support/check.py"))?;
            String::from_utf8(build.run(&names, &["check.py"])?.stdout)?
        }
    };
    lock(&toolchain.interpreters).insert("python", interpreter.clone());
    // Windows cannot fork.
    let folder = toolchain.shared("host.py", |folder| {
        let script = include_str!("../../../support/host.py");
        cfg!(unix) && fs::write(folder.join("host.py"), script).is_ok()
    });
    let files = with_helpers(&mut build, files)?;
    let mut launcher = build.run_by(&interpreter, &files).args([files[0]]);
    let host =
        folder.map(|folder| Runtime(vec![interpreter.into(), folder.join("host.py").into()]));
    launcher.host = host.map(|host| (host, files[0].to_owned()));
    Ok(launcher)
}

/// Puts the helpers beside the program, where imports look, and adds them to `files`.
fn with_helpers<'a>(build: &mut Build<'a>, files: &[&'a str]) -> std::io::Result<Vec<&'a str>> {
    let mut ours = files.to_vec();
    if build.source.place.is_some() && files == ["main.py"] {
        // A helper may be the student's own `main.py`.
        ours[0] = "snl_main.py";
        build.write_source(ours[0], &build.source.bytes)?;
    }
    let mut all = ours.clone();
    for helper in build.source.helpers.iter() {
        let name = &helper.place[OWN.len() + 1..];
        if !ours.contains(&name) {
            build.write(name, &helper.bytes)?;
            all.extend(name.split('/').next().filter(|top| !all.contains(top)));
        }
    }
    Ok(all)
}
