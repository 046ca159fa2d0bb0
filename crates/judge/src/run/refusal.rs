//! Solutions that snl cannot judge. They are told why, and get no verdict.

use std::path::Path;

use crate::build::Source;
use crate::language;

/// The function that each of the other sites asks for, and its problem.
const OTHER_SITES: [(&str, &str); 2] = [
    ("minThrow", "GeeksforGeeks' Snake and Ladder Problem, on 30 squares"),
    ("snakeLadder", "InterviewBit's Snake Ladder Problem"),
];
/// The spellings in the sites' several languages.
const LEETCODE_FUNCTIONS: &str = "snakesAndLadders SnakesAndLadders snakes_and_ladders";
const HACKERRANK_FUNCTIONS: &str = "quickestWayUp quickest_way_up";
/// In a language that snl does not know, any of these shows a whole program.
const WHOLE_PROGRAM: &str = "main Main stdin STDIN gets fgets fscanf read readline readLine ReadLine \
    readLines readFileSync StdIn ARGF";
/// No function is this long, and the file may be anything.
const MOST_BYTES: u64 = 256 << 10;

/// For a source in a language that snl builds.
pub(super) fn of_source(source: &Source) -> Option<String> {
    let language = source.language();
    if (language.has_leetcode_function)(source) {
        language.leetcode.is_none().then(|| leetcode_function(source))
    } else if source.is_whole_program() {
        None
    } else if source.has_function(HACKERRANK_FUNCTIONS) {
        language.hackerrank.is_none().then(|| hackerrank_function(source))
    } else {
        other_site(source)
    }
}

/// For a file of this size that is neither an executable nor in such a language.
pub(super) fn of_other_file(path: &Path, bytes: u64) -> String {
    let source = (bytes <= MOST_BYTES).then(|| Source::read(path, None).ok()).flatten();
    let function = source.filter(|source| !source.has_name(WHOLE_PROGRAM)).and_then(|source| {
        if source.has_function(LEETCODE_FUNCTIONS) || source.text.contains("(snakes-and-ladders ") {
            Some(leetcode_function(&source))
        } else if source.has_function(HACKERRANK_FUNCTIONS) {
            Some(hackerrank_function(&source))
        } else {
            other_site(&source)
        }
    });
    function.unwrap_or_else(|| how_to_run(path))
}

/// For another site's function beside that site's own `main`, or beside a test that reads nothing.
/// A program for BOJ may have grown from such a file, so this holds only if it fails BOJ's question.
pub(super) fn of_program(source: &Source) -> Option<String> {
    let is_suspect = source.text.contains("Driver Code Starts")
        || (source.has_name("Solution") && !source.reads_input());
    other_site(source).filter(|_| is_suspect)
}

fn other_site(source: &Source) -> Option<String> {
    let (function, problem) = OTHER_SITES.iter().find(|(name, _)| source.has_function(name))?;
    Some(format!(
        "{} has `{function}`, the function of {problem}.\n\
         snl does not judge that problem, only BOJ's, LeetCode's and HackerRank's.",
        source.name
    ))
}

fn leetcode_function(source: &Source) -> String {
    format!(
        "{} is a LeetCode function, and snl runs those only in Python, C, C++, Java, JavaScript and Rust",
        source.name
    )
}

fn hackerrank_function(source: &Source) -> String {
    format!(
        "{} has HackerRank's function, but the template's `main` is missing.\n\
         Save all that is in the site's editor: snl runs the function alone only in Python.",
        source.name
    )
}

fn how_to_run(path: &Path) -> String {
    let tools = "rb:ruby php:php pl:perl lua:lua ts:tsx swift:swift hs:runghc sh:sh";
    let mut tools = tools.split(' ').filter_map(|pair| pair.split_once(':'));
    let known = tools.find(|(extension, _)| path.extension().is_some_and(|it| it == *extension));
    let (file, tool) = (path.display(), known.map_or("INTERPRETER", |(_, tool)| tool));
    format!(
        "{file} is neither an executable nor a source file ({}).\n\
         Build it yourself, and then hunt or test the executable:\n  \
         COMPILER {file} -o solution\n  snl hunt ./solution\n\
         Or give the command that runs it:\n  snl hunt -- {tool} {file}\n  snl test -- {tool} {file}",
        Vec::from_iter(language::ALL.iter().map(|it| format!(".{}", it.extensions[0]))).join(" ")
    )
}
