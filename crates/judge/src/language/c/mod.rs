//! C and C++.

mod compile;
mod grammar;
mod slim;

use std::path::Path;

use compile::{EVERY_HEADER, OLD_STANDARD, STANDARDS, Unit, compile_under, finish};
use syntax::Role;

use super::description::{Language, Linking, Sanitizers, has_solution_class};
use super::lack::Lack;
use crate::build::{Build, BuildError, Built, Finder, Source, Tool, parts_of, version_of};
use crate::text::pattern;

pub(super) static C: Language = Language {
    leetcode: Some(leetcode_c),
    has_leetcode_function: |it| {
        it.has_name("snakesAndLadders") && (it.has_name("boardColSize") || !it.is_whole_program())
    },
    reads_input,
    includes,
    grammar: Some(&grammar::C_GRAMMAR),
    sanitizers: Some(Sanitizers { see_missing_return: false }),
    linking: Linking::Headers,
    lacks: LACKS,
    ..Language::plain("C", &["c"], c)
};

pub(super) static CPP: Language = Language {
    leetcode: Some(leetcode_cpp),
    has_leetcode_function: has_solution_class,
    reads_input,
    preamble: opening_includes,
    includes,
    grammar: Some(&grammar::GRAMMAR),
    sanitizers: Some(Sanitizers { see_missing_return: true }),
    linking: Linking::Headers,
    lacks: LACKS,
    out_of_memory: || {
        pattern!(
            r"(?m)^(?:terminate called|libc\+\+abi:).*std::bad_alloc|^SUMMARY: AddressSanitizer: out-of-memory"
        )
    },
    stack_overflow: || pattern!(r"(?m)^SUMMARY: AddressSanitizer: stack-overflow"),
    crash: || {
        pattern!(
            r"(?mx) :\d+:\ runtime\ error:\ (.*) | ^Error:\ ((?s:.*?))\n\nObjects\ involved
            | ^terminate\ called\ after\ throwing\ an\ instance\ of\ (.*(?:\n\s+what.*)?)
            | ERROR:\ AddressSanitizer:\ ([\w-]+)"
        )
    },
    ..Language::plain("C++", &["cpp", "cc", "cxx", "C"], cpp)
};

/// A library's header, or a standard one that an older compiler lacks. Any other is mistyped.
const LACKS: &[Lack] = &[Lack::Package(
    r"(?:No such file or directory|file not found)\s.*#\s*include\s*<([\w/+.-]+\.h\w*|atcoder/\w+|format|print|ranges|span|bit|numbers|concepts|expected|generator|flat_\w+)>",
    "header",
    "install it, or a compiler that has it",
)];

const C_STANDARD: &str = "-std=gnu11";
const LEETCODE_CHECKS: &str = "-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all";
/// The sites' compilers only warned of these, and newer ones refuse them.
const OLD_C_IN_CLANG: &str = "-Wno-unknown-warning-option -Wno-implicit-function-declaration \
    -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
    -Wno-error=return-type";

const PROGRAM: Unit<'_> = Unit {
    compiler: &compiler(&["g++", "clang++", "c++"]),
    file: "main.cpp",
    flags: "-O2",
    leave: "",
    includes: "",
};

const fn compiler(names: &'static [&'static str]) -> Finder {
    Finder { question: &["-print-search-dirs"], read: installed, ..Finder::plain(names) }
}

/// What is on the PATH may be a script that starts a compiler elsewhere. Only GCC gives its version.
fn installed(found: &Path, answer: Option<&str>) -> Option<Tool> {
    let (mut tool, answer) = (Tool::at(found), answer.unwrap_or_default());
    let own = pattern!(r"(?m)^(?:install: |programs: =)(.+?)\r?$").captures(answer);
    let own = own
        .and_then(|it| std::env::split_paths(&it[1]).next()?.canonicalize().ok())
        .unwrap_or_default();
    let part =
        own.ancestors().find(|it| ["bin", "lib", "lib64"].iter().any(|name| it.ends_with(name)));
    tool.readable.extend(part.and_then(Path::parent).map(parts_of).unwrap_or_default());
    tool.version = version_of(
        pattern!(r"[/\\](\d[\d.]*)[/\\]\r?\n")
            .captures(answer)
            .and_then(|it| it.get(1))
            .map_or("", |it| it.as_str()),
    );
    Some(tool)
}

fn reads_input(source: &Source) -> bool {
    source.has_name("main") && source.uses("cin scanf getchar fread read ifstream fgets")
}

fn c_unit(build: &mut Build<'_>) -> Result<Unit<'static>, BuildError> {
    build.write_source("main.c", &build.source.bytes)?;
    let compiler = &const { compiler(&["gcc", "clang", "cc"]) };
    let leave = match build.toolchain.tool(compiler)?.version[..] {
        [] => OLD_C_IN_CLANG,
        [major, ..] if major >= 14 => "-fpermissive",
        _ => "",
    };
    Ok(Unit { compiler, file: "main.c", leave, ..PROGRAM })
}

fn c(mut build: Build<'_>) -> Built {
    let unit = c_unit(&mut build)?;
    let compiled = compile_under(&build, unit, &[C_STANDARD])?;
    finish(build, unit, compiled)
}

fn cpp(mut build: Build<'_>) -> Built {
    build.write_source("main.cpp", &build.source.bytes)?;
    let unit = Unit { includes: &opening_includes(build.source), ..PROGRAM };
    let [usual, newer, newest] = STANDARDS;
    let compiled = compile_under(&build, unit, &[usual, OLD_STANDARD, newer, newest])?;
    finish(build, unit, compiled)
}

fn leetcode_c(mut build: Build<'_>) -> Built {
    build.blaming_words = &["snakesAndLadders"];
    let unit = Unit { file: "driver.c", ..c_unit(&mut build)? };
    build.write(unit.file, include_str!("driver.c"))?;
    checked(build, unit, &[C_STANDARD])
}

/// LeetCode has C++23.
fn leetcode_cpp(mut build: Build<'_>) -> Built {
    build.blaming_words = &["Solution"];
    build.write_source("main.cpp", &build.source.bytes)?;
    let unit = Unit { file: "driver.cpp", includes: EVERY_HEADER, ..PROGRAM };
    build.write(unit.file, include_str!("driver.cpp"))?;
    checked(build, unit, &Vec::from_iter(STANDARDS.into_iter().rev()))
}

/// LeetCode fails a run for a bad address or other undefined behaviour. A compiler that lacks those
/// sanitizers goes without.
fn checked(build: Build<'_>, unchecked: Unit<'_>, standards: &[&'static str]) -> Built {
    let unit = Unit { flags: LEETCODE_CHECKS, ..unchecked };
    let compiled = match compile_under(&build, unit, standards) {
        Err(BuildError::Unable(_)) => compile_under(&build, unchecked, standards),
        compiled => compiled,
    }?;
    finish(build, unit, compiled)
}

fn includes(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| line.trim_start().starts_with('#'));
    let quoted = lines.filter_map(|line| pattern!(r#"include\s*"([^"]+)""#).captures(line));
    quoted.map(|found| found[1].to_owned()).collect()
}

/// The standard headers that open a file. Nothing comes before them, so they mean the same in
/// every file that opens with them.
fn opening_includes(source: &Source) -> String {
    let top = source.root().into_iter().flat_map(|root| root.children());
    let headers = top.map_while(|node| node.field("path").filter(|_| node.role() == Role::Import));
    let standard = headers.take_while(|header| header.text().starts_with('<'));
    let includes: String = standard.map(|header| format!("#include {}\n", header.text())).collect();
    if includes.starts_with(EVERY_HEADER) { EVERY_HEADER.to_owned() } else { includes }
}
