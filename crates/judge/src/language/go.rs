//! Go.

use std::path::Path;

use super::description::Language;
use super::lack::Lack;
use crate::build::{Build, Built, EXECUTABLE, Finder, Tool};
use crate::text::pattern;

pub(super) static GO: Language = Language {
    is_whole_program: |it| it.has_function("main"),
    lacks: &[Lack::Package(
        r"no required module provides package ([^\s:;]+)",
        "package",
        "build it yourself, and give the executable",
    )],
    out_of_memory: || pattern!(r"(?m)^fatal error: .*out of memory"),
    stack_overflow: || pattern!(r"(?m)^fatal error: stack overflow"),
    crash: || pattern!(r"(?m)^panic: (.*)|^(fatal error\b.*)"),
    ..Language::plain("Go", &["go"], program)
};

static COMPILER: Finder =
    Finder { question: &["env", "GOROOT", "GOCACHE"], read: installed, ..Finder::plain(&["go"]) };

/// Without the user's cache, each build would compile the standard library again. Without cgo, a
/// source cannot make the compiler read from it.
fn installed(_: &Path, answer: Option<&str>) -> Option<Tool> {
    let mut lines = answer?.lines().map(Path::new);
    let (root, cache) = (lines.next()?, lines.next()?);
    let mut tool = Tool::at(root.join("bin/go"));
    tool.readable.extend(["src", "pkg", "VERSION", "go.env"].map(|part| root.join(part)));
    tool.env = vec![("GOROOT", root.into()), ("CGO_ENABLED", "0".into())];
    tool.cache =
        (cache.is_absolute() && std::fs::create_dir_all(cache).is_ok()).then(|| cache.into());
    tool.env.extend(tool.cache.clone().map(|cache| ("GOCACHE", cache.into())));
    Some(tool)
}

fn program(mut build: Build<'_>) -> Built {
    build.blaming_words = &["main is undeclared", "not a main package"];
    build.write_source("main.go", &build.source.text)?;
    build.run(&COMPILER, &["build", "-o", EXECUTABLE, "main.go"])?;
    build.native(&COMPILER)
}
