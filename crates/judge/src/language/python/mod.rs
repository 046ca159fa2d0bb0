//! Python.

mod grammar;

use std::fs;
use std::path::Path;

use super::description::{Language, Linking, has_solution_class};
use super::lack::Lack;
use crate::build::{Build, Built, Finder, Mode, OWN, Runtime, Source, Tool, parts_of};
use crate::text::pattern;

pub(super) static PYTHON: Language = Language {
    leetcode: Some(leetcode),
    hackerrank: Some(hackerrank),
    has_leetcode_function: has_solution_class,
    is_whole_program: Source::reads_input,
    reads_input: |it| it.uses("input stdin open fileinput read"),
    grammar: Some(&grammar::GRAMMAR),
    builds_slowly: false,
    linking: Linking::Packages,
    comment: "#",
    lacks: LACKS,
    out_of_memory: || pattern!(r"(?m)^[\w.]*MemoryError(?::.*)?\s*\z"),
    stack_overflow: || pattern!(r"(?m)^RecursionError:.*\s*\z"),
    out_of_input: || {
        pattern!(r"(?m)\binput\(.*\n(?: +[~^]+\r?\n)?(?:EOFError|OSError|ValueError: I/O).*\s*\z")
    },
    crash: || pattern!(r"Traceback \(most recent call last\):.*\n(?: .*\n)*(\S.*)"),
    has_innermost_last: true,
    ..Language::plain("Python", &["py"], |build| interpreted(build, None))
};

const LACKS: &[Lack] = &[Lack::Package(
    r"(?m)^ModuleNotFoundError: No module named '(\w+)'\s*\z",
    "package",
    "install it for the Python that is first on the PATH",
)];

/// Our files have names that a student's own modules will not.
const PROGRAM: &str = "snl_main.py";
const DRIVER: &str = "snl_driver.py";

static INTERPRETER: Finder = Finder {
    question: &["-c", include_str!("locate.py")],
    read: installed,
    // On Windows, `python3` is often a stub that opens the Store.
    ..Finder::plain(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })
};

fn installed(_: &Path, answer: &str) -> Option<Tool> {
    let lines = Vec::from_iter(answer.lines().map(Path::new));
    let [program, prefix, base, user_base, user_packages, ..] = lines[..] else { return None };
    let mut tool = Tool::at(program);
    tool.readable.extend([parts_of(prefix), parts_of(base), vec![user_packages.into()]].concat());
    tool.env.push(("PYTHONUSERBASE", user_base.into()));
    Some(tool)
}

fn leetcode(build: Build<'_>) -> Built {
    interpreted(build, Some(include_str!("driver.py")))
}

fn hackerrank(build: Build<'_>) -> Built {
    interpreted(build, Some(include_str!("hackerrank.py")))
}

fn interpreted(mut build: Build<'_>, driver: Option<&str>) -> Built {
    build.write_source(PROGRAM, &build.source.bytes)?;
    if build.style.mode != Mode::Draft {
        build.run(&INTERPRETER, &["-c", include_str!("check.py")])?;
    }
    driver.map(|driver| build.write(DRIVER, driver)).transpose()?;
    let first = driver.map_or(PROGRAM, |_| DRIVER);
    let mut files = vec![PROGRAM, first];
    // The helpers go beside the program, where imports look.
    for helper in build.source.helpers.iter() {
        let name = &helper.place[OWN.len() + 1..];
        if ![PROGRAM, DRIVER].contains(&name) {
            build.write(name, &helper.bytes)?;
            files.extend(name.split('/').next());
        }
    }
    files.sort();
    files.dedup();

    let tool = build.toolchain.tool(&INTERPRETER)?;
    // Windows cannot fork.
    let host = build.toolchain.shared("host.py", |folder| {
        let script = include_str!("host.py");
        cfg!(unix) && fs::write(folder.join("host.py"), script).is_ok()
    });
    let mut launcher = build.run_by(tool.clone(), &files).args([first]);
    let runtime = host.map(|code| Runtime { tool, args: vec![code.join("host.py").into()], code });
    launcher.host = runtime.map(|runtime| (runtime, first.to_owned()));
    Ok(launcher)
}
