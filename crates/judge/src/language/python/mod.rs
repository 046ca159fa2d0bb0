//! Python.

mod grammar;

use std::fs;
use std::path::Path;

use super::description::{Language, Linking, has_solution_class};
use super::lack::Lack;
use crate::build::{Build, Built, Finder, Mode, OWN, Runtime, Source, Tool, parts_of, version_of};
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
    older_dialect: |it| may_be_python_2(&it.text).then_some(PYTHON_2),
    out_of_memory: || pattern!(r"(?m)^[\w.]*MemoryError(?::.*)?\s*\z"),
    stack_overflow: || pattern!(r"(?m)^RecursionError:.*\s*\z"),
    out_of_input: || {
        pattern!(r"(?m)\binput\(.*\n(?: +[~^]+\r?\n)?(?:EOFError|OSError|ValueError: I/O).*\s*\z")
    },
    crash: || pattern!(r"Traceback \(most recent call last\):.*\n(?: .*\n)*(\S.*)"),
    has_innermost_last: true,
    ..Language::plain("Python", &["py"], |build| interpreted(build, None))
};

const LACKS: &[Lack] = &[
    Lack::Package(
        r"(?m)^ModuleNotFoundError: No module named '(\w+)'\s*\z",
        "package",
        "install it for the Python that is first on the PATH",
    ),
    Lack::Since(
        "3.9",
        r"\b((?:list|dict|tuple|set|deque|defaultdict|Iterator|Iterable|Callable)\[).*\s+TypeError: '(?:type|ABCMeta)' object is not sub",
    ),
    Lack::Since(
        "3.9",
        r"(?:name|attribute) '(cache|lcm|removeprefix|removesuffix)'|named '(graphlib)'|for (\|)=?: 'dict' and 'dict'",
    ),
    Lack::Since(
        "3.10",
        r"(?:name|attribute|argument) '(pairwise|bit_count|slots|TypeAlias)'|(zip)\(\) takes no keyword|for (\|): '(?:type|\w*Generic\w*)'",
    ),
    Lack::Since(
        "3.10",
        r"(?m)^ +(match) \S.*:\s+\^+\s+SyntaxError|(bisect\w*|insort\w*)\(\).* (?:'key'|keyword)|'(key)' is an invalid keyword argument for (?:bisect|insort)",
    ),
    Lack::Since("3.11", r"(?:name|attribute) '(Self|StrEnum)'"),
    Lack::Since(
        "3.12",
        r"(?m)(?:name|attribute) '(batched)'|^ +(type \w+) *=.*\s+\^+\s+SyntaxError|^ +((?:def|class) \w+\[)",
    ),
];

/// LeetCode's "Python" is 2.7. Its solutions are run in the machine's Python 3, with the old meanings.
const PYTHON_2: &str = "2.7";

/// That template has no annotations, which Python 2 could not read.
fn may_be_python_2(text: &str) -> bool {
    pattern!(r"def\s+snakesAndLadders\s*\(\s*self\s*,\s*\w+\s*\)\s*:").is_match(text)
        && pattern!(r"Solution\(object\)|:type |\bxrange\b|\.maxint\b").is_match(text)
}

/// Our files have names that a student's own modules will not.
const PROGRAM: &str = "snl_main.py";
const DRIVER: &str = "snl_driver.py";
/// What is done with these would still be there for the next run in the same process.
const OUTLASTS_A_RUN: &str = "[Tt]hread|atexit|signal|builtins|resource|asyncio|chdir|settrace";

static INTERPRETER: Finder = Finder {
    question: &["-c", include_str!("locate.py")],
    read: installed,
    // On Windows, `python3` is often a stub that opens the Store.
    ..Finder::plain(if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] })
};

fn installed(_: &Path, answer: Option<&str>) -> Option<Tool> {
    let lines = Vec::from_iter(answer?.lines().map(Path::new));
    let [program, prefix, base, user_base, user_packages, version, ..] = lines[..] else {
        return None;
    };
    let mut tool = Tool { version: version_of(version.to_str()?), ..Tool::at(program) };
    tool.readable.extend([parts_of(prefix), parts_of(base), vec![user_packages.into()]].concat());
    tool.env.push(("PYTHONUSERBASE", user_base.into()));
    Some(tool)
}

fn leetcode(build: Build<'_>) -> Built {
    let standard = build.style.standard;
    let mut launcher = interpreted(build, Some(include_str!("driver.py")))?;
    launcher.standard = standard;
    launcher.note = standard.map(|_| {
        "fails as Python 3, so it was judged as Python 2, where `/` rounds down; on LeetCode choose Python, not Python3"
    });
    Ok(launcher)
}

fn hackerrank(build: Build<'_>) -> Built {
    interpreted(build, Some(include_str!("hackerrank.py")))
}

fn interpreted(mut build: Build<'_>, driver: Option<&str>) -> Built {
    let (source, mut supplied) = (build.source, Vec::new());
    if build.style.standard == Some(PYTHON_2) {
        // The driver ignores what is printed.
        let print = pattern!(r"(?m)^((?:[^#'\x22\n]*:)?[ \t]*)print[ \t]+[^(=\s][^\r\n]*");
        build.write_source(PROGRAM, &*print.replace_all(&source.text, "${1}pass"))?;
        supplied.push(("snl_python2.py", include_str!("snl_python2.py")));
    } else {
        build.write_source(PROGRAM, &source.bytes)?;
    }
    if pattern!(r"\bSorted(?:List|KeyList|Set|Dict)\b|sortedcontainers").is_match(&source.text)
        && has_solution_class(source)
    {
        supplied.push(("sortedcontainers.py", include_str!("sortedcontainers.py")));
    }
    if build.style.mode != Mode::Draft {
        build.run(&INTERPRETER, &["-c", include_str!("check.py")])?;
    }
    driver.map(|driver| build.write(DRIVER, driver)).transpose()?;
    let first = driver.map_or(PROGRAM, |_| DRIVER);
    let mut files = vec![PROGRAM, first];
    for (name, text) in supplied {
        build.write(name, text)?;
        files.push(name);
    }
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
    let needs_no_fork = build.style.mode == Mode::Draft
        && source.helpers.is_empty()
        && !pattern!(OUTLASTS_A_RUN).is_match(&source.text);
    let mut launcher = build.run_by(tool.clone(), &files).args([first]);
    let runtime = host.map(|code| {
        let mut args = vec![code.join("host.py").into()];
        args.extend(needs_no_fork.then(|| "--no-fork".into()));
        Runtime { tool, args, code }
    });
    launcher.host = runtime.map(|runtime| (runtime, first.to_owned()));
    Ok(launcher)
}
