//! Works out which problem a solution solves, and builds it for that.
//!
//! A LeetCode solution has a telltale function, and reads no input. The other two are whole programs
//! that need have no telltale name, so they are asked: BOJ first, and HackerRank only if that fails.

use std::time::Duration;

use anyhow::{Result, ensure};
use snl_core::{Board, Jump, Problem, Rules, decode};

use crate::cases::Case;
use crate::entry::Entry;
use crate::solution::{BuildError, Language, Solution, Source, TokenKind, Toolchain, compile};
use crate::text::pattern;
use crate::verdict::{Outcome, Verdict};
use crate::warm::Screening;

/// The questions have short routes, so a program that takes longer has lost its way.
const QUESTION_TIME: Duration = Duration::from_secs(1);

/// How the problem was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Certainty {
    /// The options, or the format of the cases, named it.
    Given,
    /// The source or the program's behaviour showed it.
    Detected,
    /// Nothing showed it, so BOJ was assumed.
    Assumed,
}

/// What was made of a solution.
pub(crate) struct Identified<'a> {
    pub problem: Problem,
    pub certainty: Certainty,
    /// Or else the words of the compiler that refused it.
    pub entry: Result<Entry<'a>, Vec<u8>>,
}

/// `of_cases` is the problem in whose format the user's own cases are, if there are any.
pub(crate) fn identify<'a>(
    solution: &Solution,
    toolchain: &'a Toolchain,
    of_cases: Option<Problem>,
) -> Result<Identified<'a>> {
    let source = solution.source()?;
    let signs = source.as_ref().map(Signs::of).unwrap_or_default();
    let has_no_driver = source.as_ref().is_some_and(|source| {
        matches!(source.language, Language::C | Language::Kotlin | Language::Go)
    });
    ensure!(
        !(signs.has_function && has_no_driver),
        "{} is a LeetCode function, and snl runs those only in Python, C++, Java, JavaScript and Rust",
        solution.name()
    );
    let build = |problem, is_function, certainty| {
        let program = match source.as_ref().filter(|_| is_function) {
            Some(source) => compile(source, toolchain, toolchain.style(true)),
            None => solution.build(toolchain),
        };
        let entry = match program {
            Ok(program) => Ok(Entry {
                toolchain,
                program,
                source: source.clone(),
                problem,
                is_function,
                screening: Screening::default(),
            }),
            Err(BuildError::Rejected(words)) => Err(words),
            Err(BuildError::Unable(error)) => return Err(error),
        };
        Ok(Identified { problem, certainty, entry })
    };
    let as_function = || build(Problem::LeetCode, true, Certainty::Detected);

    match (toolchain.options.problem, of_cases) {
        (Some(problem), _) => {
            return build(
                problem,
                problem == Problem::LeetCode && signs.has_function,
                Certainty::Given,
            );
        }
        _ if signs.has_function && !signs.reads_input => return as_function(),
        (None, Some(problem)) => return build(problem, false, Certainty::Given),
        (None, None) => {}
    }

    let mut whole = build(Problem::Boj, false, Certainty::Detected)?;
    let Ok(entry) = &mut whole.entry else {
        // It may need what LeetCode supplies.
        let function = signs.has_function.then(as_function).transpose()?;
        return Ok(function.filter(|function| function.entry.is_ok()).unwrap_or(whole));
    };
    let [first, second] = questions()?;
    let reply = ask(entry, &[&first])?;
    let mut numbers = vec![last_number(&reply)];
    // A LeetCode file's own test may print the first answer by chance.
    if reply.verdict == Verdict::Accepted && !signs.has_function {
        return Ok(whole);
    } else if numbers[0].is_some() {
        numbers.push(last_number(&ask(entry, &[&second])?));
    }
    if numbers == [Some(FIRST_ANSWER), Some(SECOND_ANSWER)] {
        return Ok(whole);
    }

    // A HackerRank program takes the count of ladders for a count of boards, and answers several.
    let gave_one_answer = line_count(&reply) == 1 && numbers[0].is_some();
    entry.problem = Problem::HackerRank;
    let answers_each =
        |count| Ok::<_, anyhow::Error>(line_count(&ask(entry, &vec![&first; count])?) == count);
    let passes = |entry: &Entry<'_>, board| {
        ask(entry, &[board]).map(|outcome| outcome.verdict == Verdict::Accepted)
    };
    // A wrong program shows by its number of answers, and one that keeps state by its first.
    if signs.has_hackerranks_names && numbers[0].is_none()
        || (!gave_one_answer && answers_each(2)? && answers_each(5)?)
        || (passes(entry, &first)? && passes(entry, &second)?)
    {
        return Ok(Identified { problem: Problem::HackerRank, ..whole });
    }
    entry.problem = Problem::Boj;

    let reads_bojs_input = matches!(numbers[..], [Some(a), Some(b)] if a != b);
    if signs.has_function && !reads_bojs_input {
        let function = as_function()?;
        if let Ok(entry) = &function.entry
            && last_number(&ask(entry, &[&first])?).is_some()
        {
            return Ok(function);
        }
    }
    Ok(Identified {
        certainty: if reads_bojs_input { Certainty::Detected } else { Certainty::Assumed },
        ..whole
    })
}

/// Tells the toolchain of a build to come, so that it can prepare for many of a kind.
pub(crate) fn expect(source: &Source, toolchain: &Toolchain) {
    let signs = Signs::of(source);
    toolchain.expect(source, signs.has_function && !signs.reads_input);
}

const FIRST_ANSWER: i64 = 4;
const SECOND_ANSWER: i64 = 3;

/// Boards whose answers need the last ladder, which a program that expects another format misses.
fn questions() -> Result<[Board; 2]> {
    let board =
        |pairs: [(u32, u32); 6]| Board::new(Rules::BOJ, &pairs.map(|(from, to)| Jump { from, to }));
    Ok([
        board([(5, 31), (33, 62), (64, 95), (50, 20), (80, 41), (28, 9)])?,
        board([(40, 44), (3, 55), (58, 96), (72, 13), (30, 11), (90, 21)])?,
    ])
}

fn ask(entry: &Entry<'_>, boards: &[&Board]) -> Result<Outcome> {
    let case = Case::of("", entry.problem, &Vec::from_iter(boards.iter().copied().cloned()))?;
    let mut job = entry.job(&case);
    job.limits.time = job.limits.time.min(QUESTION_TIME);
    entry.judge_fresh(job, &case.expected)
}

/// Zero for a run that did not end well.
fn line_count(outcome: &Outcome) -> usize {
    let ended_well = matches!(outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    decode(&outcome.stdout).lines().filter(|line| ended_well && !line.trim().is_empty()).count()
}

fn last_number(outcome: &Outcome) -> Option<i64> {
    let text = decode(&outcome.stdout);
    pattern!(r"-?\d+")
        .find_iter(&text)
        .last()
        .filter(|_| line_count(outcome) > 0)?
        .as_str()
        .parse()
        .ok()
}

/// What the code says, apart from its comments.
#[derive(Default)]
struct Signs {
    has_function: bool,
    reads_input: bool,
    has_hackerranks_names: bool,
}

impl Signs {
    fn of(source: &Source) -> Signs {
        let tokens = source.tokens();
        let has = |names: &str| {
            tokens.iter().any(|token| {
                token.kind == TokenKind::Name && names.split(' ').any(|name| name == token.text)
            })
        };
        let (has_function, reads_input) = match source.language {
            Language::Python => {
                (has("snakesAndLadders") && has("Solution"), has("input stdin open fileinput os"))
            }
            Language::JavaScript => (
                has("snakesAndLadders"),
                has("stdin readFileSync readFile readline createInterface"),
            ),
            Language::Cpp => (
                has("snakesAndLadders") && has("Solution"),
                has("main") && has("cin scanf getchar fread read ifstream fgets"),
            ),
            Language::Java => (
                has("snakesAndLadders") && has("Solution"),
                has("main") && has("in Scanner BufferedReader"),
            ),
            Language::Rust => {
                (has("snakes_and_ladders") && has("Solution"), has("main") && has("stdin"))
            }
            Language::C | Language::Kotlin | Language::Go => {
                (has("snakesAndLadders") && !has("main"), false)
            }
        };
        let has_hackerranks_names =
            has("quickestWayUp") || tokens.iter().any(|token| token.text.contains("OUTPUT_PATH"));
        Signs { has_function, reads_input, has_hackerranks_names }
    }
}
