//! Decides which problem a solution solves, from its source and its replies to a few questions.
//!
//! A function alone has a telltale name, and reads no input. A whole program need have no such name,
//! so it is asked: BOJ first, and HackerRank only if that fails.

use anyhow::Result;
use snl_core::Problem;

use super::site::Site;

/// How the problem was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The options, or the format of the cases, named it.
    Given,
    /// The source or the program's behaviour showed it.
    Detected,
    /// The program may be written for another input than BOJ's, but BOJ was assumed.
    Assumed,
}

/// What is known before anything is run.
#[derive(Clone, Copy, Default)]
pub(super) struct Signs {
    pub given: Option<Problem>,
    /// The problem in whose format the user's own cases are.
    pub of_cases: Option<Problem>,
    /// LeetCode's.
    pub has_function: bool,
    /// HackerRank's, with no template to call it, in a language that has a driver for that.
    pub has_hackerranks_function: bool,
    pub reads_input: bool,
    pub has_hackerranks_names: bool,
}

/// The two boards that are asked about. Their answers need the last ladder, which a program that
/// expects another format misses. BOJ's reader takes HackerRank's first board for one ladder and three
/// snakes, the last from square 3 to the first snake's head, so that must be a short cut.
pub(super) const QUESTIONS: [([(u32, u32); 6], i64); 2] = [
    ([(5, 31), (33, 62), (64, 95), (94, 20), (80, 41), (28, 9)], 4),
    ([(40, 44), (3, 55), (58, 96), (72, 13), (30, 11), (90, 21)], 3),
];

/// The input that asks no question: no jumps for BOJ, and no boards for HackerRank. The zeros after
/// that count keep a reader of BOJ's from stopping for want of input.
pub(super) fn no_question(site: Site) -> &'static str {
    if site == Site::BOJ { "0 0\n" } else { "0\n0\n0\n" }
}

/// What a program printed. A run that did not end well has no lines.
#[derive(Clone, Default)]
pub(super) struct Response {
    pub is_right: bool,
    pub ends_well: bool,
    pub lines: usize,
    pub last_number: Option<i64>,
    pub reach: Reach,
}

/// How far a run got, from the least.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd)]
pub(super) enum Reach {
    /// It gave up with an exit code, and nothing shows where.
    #[default]
    Unknown,
    /// The lines of the calls that it was in, the outermost first. A signal leaves none.
    Crash(Vec<usize>),
    /// It came to its end, or ran into a limit.
    NoCrash,
}

/// `ask` gives the response to some of the [`QUESTIONS`] in one input, or `None` if the solution
/// does not build for that site.
pub(super) fn identify(
    signs: Signs,
    mut ask: impl FnMut(Site, &[usize]) -> Result<Option<Response>>,
) -> Result<(Site, Certainty)> {
    let (function, boj) =
        ((Site::LeetCodeFunction, Certainty::Detected), (Site::BOJ, Certainty::Detected));
    let is_alone = signs.has_hackerranks_function && !signs.reads_input;
    match (signs.given, signs.of_cases) {
        (Some(Problem::LeetCode), _) if signs.has_function => {
            return Ok((Site::LeetCodeFunction, Certainty::Given));
        }
        (None, _) if signs.has_function && !signs.reads_input => return Ok(function),
        (Some(Problem::HackerRank), _) if is_alone => {
            return Ok((Site::HackerRankFunction, Certainty::Given));
        }
        (None, _) if is_alone => return Ok((Site::HackerRankFunction, Certainty::Detected)),
        (Some(problem), _) | (_, Some(problem)) => {
            return Ok((Site::Program(problem), Certainty::Given));
        }
        (None, None) => {}
    }
    let Some(first) = ask(Site::BOJ, &[0])? else {
        // It may need what LeetCode supplies.
        let builds = signs.has_function && ask(Site::LeetCodeFunction, &[0])?.is_some();
        return Ok(if builds { function } else { boj });
    };
    // A LeetCode file's own test may print the first answer by chance.
    if first.is_right && !signs.has_function {
        return Ok(boj);
    }
    if signs.has_hackerranks_function && first.reach == Reach::NoCrash && first.lines == 0 {
        return Ok((Site::HackerRankFunction, Certainty::Detected));
    }
    let mut ask = |site, questions: &[usize]| ask(site, questions).map(Option::unwrap_or_default);
    let second = first.last_number.map(|_| ask(Site::BOJ, &[1])).transpose()?;
    let numbers = first.last_number.zip(second.and_then(|second| second.last_number));
    // A HackerRank program that keeps its jumps may print the answer once for each of the three ladders.
    if numbers == Some((QUESTIONS[0].1, QUESTIONS[1].1)) && first.lines != 3 {
        return Ok(boj);
    }

    // A HackerRank program takes the count of ladders for a count of boards, and answers several.
    // A wrong one shows by its number of answers, and one that keeps state by its first.
    let (site, gave_one) = (Site::HACKERRANK, first.lines == 1 && first.last_number.is_some());
    if signs.has_hackerranks_names && first.last_number.is_none()
        || (!gave_one && ask(site, &[0; 2])?.lines == 2 && ask(site, &[0; 5])?.lines == 5)
    {
        return Ok((site, Certainty::Detected));
    }
    let as_hackerrank = ask(site, &[0])?;
    let mut ends_right = |questions: &[usize]| {
        let right = questions.last().map(|&last| QUESTIONS[last].1);
        anyhow::Ok(ask(site, questions)?.last_number == right)
    };
    // Among debug prints, only the last answer can be found.
    let is_chatty = as_hackerrank.lines > 1 && ends_right(&[0, 1])? && ends_right(&[1, 0])?;
    if is_chatty || (as_hackerrank.is_right && ask(site, &[1])?.is_right) {
        return Ok((site, Certainty::Detected));
    } else if numbers.is_some_and(|(first, second)| first != second) {
        return Ok(boj);
    } else if signs.has_function && ask(Site::LeetCodeFunction, &[0])?.last_number.is_some() {
        return Ok(function);
    }

    // A search that never ends well is not started if there are no boards. A BOJ program may also
    // be silent then, if it catches the error of reading, but it does search a board with no jumps.
    let is_silent = |response: &Response| response.ends_well && response.lines == 0;
    if !first.ends_well && !as_hackerrank.ends_well && is_silent(&ask(site, &[])?) {
        let bare = ask(Site::BOJ, &[])?;
        if is_silent(&bare) || bare.reach != Reach::NoCrash && bare.reach < as_hackerrank.reach {
            return Ok((site, Certainty::Detected));
        }
    }

    // A program that never flushes its output still crashes on an input that it cannot read. One
    // that hides its errors of reading would crash on a board with no jumps too.
    let has_crashed = matches!(first.reach, Reach::Crash(_));
    if has_crashed && is_silent(&as_hackerrank) && is_silent(&ask(Site::BOJ, &[])?) {
        return Ok((site, Certainty::Detected));
    }

    // It answers HackerRank's input, if wrongly, and two numbers on the first line alone stop it.
    if has_crashed
        && as_hackerrank.last_number.is_some()
        && ask(Site::BOJ, &[])?.reach == first.reach
        && ask(site, &[])?.reach != first.reach
    {
        return Ok((site, Certainty::Detected));
    }

    // It answers no site. BOJ is in doubt only if its input may be what the program chokes on.
    let mut matrix = |question| ask(Site::Program(Problem::LeetCode), &[question]);
    let is_in_doubt = signs.has_function
        || first.reach == Reach::Unknown
        || first.reach < as_hackerrank.reach
        || (first.reach != Reach::NoCrash && matrix(0)?.last_number != matrix(1)?.last_number);
    Ok(if is_in_doubt { (Site::BOJ, Certainty::Assumed) } else { boj })
}

#[test]
fn a_question_in_hackerranks_format_misleads_a_reader_of_bojs() {
    use snl_core::{Board, Jump, Rules, reference_rolls};
    let rolls = |jumps: &[(u32, u32)]| {
        let jumps = Vec::from_iter(jumps.iter().map(|&(from, to)| Jump { from, to }));
        reference_rolls(&Board::new(Rules::BOJ, &jumps).unwrap()).map(i64::from)
    };
    assert!(QUESTIONS.iter().all(|(jumps, answer)| rolls(jumps) == Some(*answer)));
    let (jumps, _) = QUESTIONS[0];
    assert_eq!(rolls(&[&jumps[..3], &[(3, jumps[3].0)]].concat()), Some(2));
}

#[test]
fn each_kind_of_program_is_placed() {
    use Certainty::*;
    use Site::LeetCodeFunction as Function;
    let (none, boj, hackerrank) = (Signs::default(), Site::BOJ, Site::HACKERRANK);
    let (function, given) = (Signs { has_function: true, ..none }, Some(Problem::HackerRank));
    let with_main = Signs { reads_input: true, ..function };
    // The signs, the site whose input it understands, its error there, and the decision.
    for (signs, understood, error, expected) in [
        (none, boj, 0, (boj, Detected)),
        (none, boj, 1, (boj, Detected)),
        (none, hackerrank, 0, (hackerrank, Detected)),
        (none, hackerrank, 1, (hackerrank, Detected)),
        (none, Function, 0, (boj, Assumed)),
        (Signs { has_hackerranks_names: true, ..none }, Function, 0, (hackerrank, Detected)),
        (Signs { of_cases: given, ..function }, boj, 0, (Function, Detected)),
        (Signs { of_cases: given, ..none }, boj, 0, (hackerrank, Given)),
        (Signs { given, ..function }, boj, 0, (hackerrank, Given)),
        (with_main, boj, 1, (boj, Detected)),
        (with_main, Function, 1, (Function, Detected)),
    ] {
        let ask = |site, questions: &[usize]| {
            let last_number = questions.last().map(|&last| QUESTIONS[last].1 + error);
            let response = Response {
                is_right: error == 0,
                ends_well: true,
                lines: questions.len(),
                last_number,
                reach: Reach::NoCrash,
            };
            Ok(Some(if site == understood { response } else { Response::default() }))
        };
        assert_eq!(identify(signs, ask).unwrap(), expected, "{understood:?} {error}");
    }
}

#[test]
fn hackerranks_function_is_driven_only_if_nothing_calls_it() {
    use Certainty::*;
    use Site::HackerRankFunction as Function;
    let alone = Signs { has_hackerranks_function: true, ..Signs::default() };
    let reading = Signs { reads_input: true, ..alone };
    // The signs, whether it answers BOJ or prints nothing, and the decision.
    for (signs, is_right, expected) in [
        (alone, false, (Function, Detected)),
        (Signs { of_cases: Some(Problem::Boj), ..alone }, false, (Function, Detected)),
        (Signs { given: Some(Problem::HackerRank), ..alone }, false, (Function, Given)),
        (Signs { given: Some(Problem::Boj), ..alone }, false, (Site::BOJ, Given)),
        (reading, false, (Function, Detected)),
        (reading, true, (Site::BOJ, Detected)),
    ] {
        let response = Response { is_right, reach: Reach::NoCrash, ..Response::default() };
        assert_eq!(identify(signs, |_, _| Ok(Some(response.clone()))).unwrap(), expected);
    }
}

#[test]
fn boj_is_in_doubt_only_if_another_input_may_suit_better() {
    use Certainty::*;
    use Reach::*;
    let at = |lines: &[usize]| Crash(lines.to_vec());
    // How far it gets with BOJ's input and with HackerRank's, and whether it answers matrices.
    for (boj, hackerrank, reads_matrices, expected) in [
        (NoCrash, NoCrash, false, Detected),
        (NoCrash, at(&[1]), false, Detected),
        (at(&[10]), at(&[2]), false, Detected),
        (at(&[30, 22, 5]), at(&[30, 20]), false, Detected),
        (at(&[]), at(&[]), false, Detected),
        (at(&[1]), at(&[1]), false, Detected),
        (at(&[1]), at(&[1]), true, Assumed),
        (at(&[1]), at(&[2]), false, Assumed),
        (at(&[1]), NoCrash, false, Assumed),
        (Unknown, Unknown, false, Assumed),
    ] {
        let ask = |site, questions: &[usize]| {
            let (reach, last_number) = match site {
                Site::BOJ => (boj.clone(), None),
                Site::HACKERRANK => (hackerrank.clone(), None),
                _ => (NoCrash, reads_matrices.then_some(QUESTIONS[questions[0]].1)),
            };
            Ok(Some(Response { reach, last_number, ..Response::default() }))
        };
        let decision = identify(Signs::default(), ask).unwrap();
        assert_eq!(decision, (Site::BOJ, expected), "{boj:?} {hackerrank:?}");
    }
}
