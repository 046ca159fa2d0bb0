//! Go.

use super::description::Language;
use crate::build::{Build, Built, EXECUTABLE};
use crate::text::pattern;

pub(super) static GO: Language = Language {
    is_whole_program: |it| it.has_function("main"),
    out_of_memory: || pattern!(r"(?m)^fatal error: .*out of memory"),
    stack_overflow: || pattern!(r"(?m)^fatal error: stack overflow"),
    crash: || pattern!(r"(?m)^panic: (.*)|^(fatal error\b.*)"),
    ..Language::plain("Go", &["go"], program)
};

fn program(mut build: Build<'_>) -> Built {
    build.blaming_words = &["main is undeclared", "not a main package"];
    build.write_source("main.go", &build.source.text)?;
    build.run(&["go"], &["build", "-o", EXECUTABLE, "main.go"])?;
    Ok(build.native())
}
