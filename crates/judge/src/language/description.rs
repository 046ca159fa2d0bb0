//! What there is to say about a language.

use regex_lite::Regex;
use snl_core::Problem;
use syntax::Grammar;

use super::lack::Lack;
use crate::build::{Build, Built, Launcher, Source};
use crate::text::pattern;

pub type Recipe = fn(Build<'_>) -> Built;
type Pattern = fn() -> &'static Regex;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// Builds a whole program.
    pub program: Recipe,
    /// Builds LeetCode's function into a driver.
    pub leetcode: Option<Recipe>,
    /// The same for HackerRank's function, saved without its template.
    pub hackerrank: Option<Recipe>,
    pub has_leetcode_function: fn(&Source) -> bool,
    /// It has a `main`, or reads input in a language that needs none.
    pub is_whole_program: fn(&Source) -> bool,
    pub reads_input: fn(&Source) -> bool,
    /// The files that a text asks its compiler for, from the folder that it is in.
    pub includes: fn(&str) -> Vec<String>,
    /// The part of a file that builds can share if it is the same, such as its headers.
    pub preamble: fn(&Source) -> String,
    /// Why a problem's site would reject a program that builds here, to follow the file's name.
    pub objection: fn(&Launcher, Problem) -> Option<String>,
    /// The standard to try next, for LeetCode's function that fails and may be in an older dialect.
    pub older_dialect: fn(&Source) -> Option<&'static str>,
    pub grammar: Option<&'static Grammar>,
    /// `None` unless it has undefined behaviour, and sanitizers to find it.
    pub sanitizers: Option<Sanitizers>,
    /// Each build waits for a compiler that does not stay up.
    pub builds_slowly: bool,
    pub linking: Linking,
    /// What opens a comment that runs to the end of its line.
    pub comment: &'static str,
    pub lacks: &'static [Lack],
    /// Its runtime's own lines, so that a traceback that quotes such words does not count.
    pub out_of_memory: Pattern,
    pub stack_overflow: Pattern,
    pub out_of_input: Pattern,
    /// The opening of a crash report. Its first group that matches says what went wrong.
    pub crash: Pattern,
    /// A crash report ends with the innermost call, instead of opening with it.
    pub has_innermost_last: bool,
}

#[derive(Clone, Copy)]
pub struct Sanitizers {
    pub see_missing_return: bool,
}

/// How one of a program's files refers to another.
#[derive(Clone, Copy, PartialEq)]
pub enum Linking {
    None,
    /// `#include`, and functions that the linker finds.
    Headers,
    /// By the names of classes.
    Classes,
    /// `import`, of files and folders beside the program.
    Packages,
    /// `require` or `import`, with a relative path.
    Paths,
    /// `mod`.
    Modules,
}

impl Language {
    /// A language of which only the name, the extensions and the recipe are known.
    pub(super) const fn plain(
        name: &'static str,
        extensions: &'static [&'static str],
        program: Recipe,
    ) -> Language {
        let never: Pattern = || pattern!(r"\b\B");
        Language {
            name,
            extensions,
            program,
            leetcode: None,
            hackerrank: None,
            has_leetcode_function: |it| it.has_name("snakesAndLadders") && !it.is_whole_program(),
            is_whole_program: |it| it.has_name("main"),
            reads_input: |_| false,
            includes: |_| Vec::new(),
            preamble: |_| String::new(),
            objection: |_, _| None,
            older_dialect: |_| None,
            grammar: None,
            sanitizers: None,
            builds_slowly: true,
            linking: Linking::None,
            comment: "//",
            lacks: &[],
            out_of_memory: never,
            stack_overflow: never,
            out_of_input: never,
            crash: never,
            has_innermost_last: false,
        }
    }
}

pub(super) fn has_solution_class(source: &Source) -> bool {
    source.has_name("snakesAndLadders") && source.has_name("Solution")
}
