//! The results of a hunt.

use std::collections::BTreeMap;

use judge::run::{Certainty, Outcome, Verdict};
use serde::Serialize;
use snl_core::counts::Direction;
use snl_core::stress::Mistake;
use snl_core::{Board, Problem};

use super::events::Event;
use super::findings::{Finding, Kind};

/// What a hunt found.
#[derive(Debug)]
pub struct Hunted {
    /// The solution's name, safe to print.
    pub solution: String,
    /// The problem that it was hunted on.
    pub problem: Problem,
    /// How that was chosen.
    pub certainty: Certainty,
    /// What the user should know about the build, safe to print.
    pub notes: Vec<String>,
    /// The seed that repeats the hunt.
    pub seed: u64,
    /// The family of each board tried, the failing one included.
    pub tried: Vec<&'static str>,
    /// How it ended.
    pub result: HuntResult,
    /// What was observed. There is at least one if a board was found, and may be some if none was.
    pub findings: Vec<Finding>,
    /// With the lines that the findings name mended, it passes every board that was tried.
    pub is_explained: bool,
    /// The program's own counts on the failing board, if they could be read.
    pub counts: Option<Counts>,
    pub gave_up: Option<GaveUp>,
    /// The search for a fix, if one was asked for and a board broke a source file.
    pub fix: Option<FixSearch>,
}

/// What a program counted on one board. Each list is by square, numbered from 1.
#[derive(Clone, Debug)]
pub struct Counts {
    /// Where the program keeps them. Safe to print.
    pub variable: String,
    pub direction: Direction,
    pub counts: BTreeMap<u32, i64>,
    pub truth: Vec<Option<u32>>,
    pub first_wrong: Option<FirstWrong>,
}

/// The first wrong count on the route that decides the answer.
#[derive(Clone, Debug, Serialize)]
pub struct FirstWrong {
    pub square: u32,
    pub count: Option<i64>,
    pub right: Option<u32>,
    pub line: Option<usize>,
    /// The squares of the move that goes wrong.
    #[serde(skip)]
    pub near: Vec<u32>,
}

impl Counts {
    /// The true count of a square that has another, or lacks the one that it needs.
    pub fn correction(&self, square: u32) -> Option<u32> {
        let is_first = self.first_wrong.as_ref().is_some_and(|it| it.square == square);
        let right = self.truth[square as usize]?;
        self.counts.get(&square).map_or(is_first, |&own| own != i64::from(right)).then_some(right)
    }
}

/// Why the search for the line at fault was not finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GaveUp {
    /// A copy of the source did not build, or did not fail as the program does.
    NoCopy,
    /// It used up its runs or its time.
    Stopped,
}

/// How the search for a fix ended.
#[derive(Debug)]
pub struct FixSearch {
    /// The change that passes, if one does.
    pub found: Option<Fix>,
    /// The changes that were tried.
    pub tried: usize,
    /// The changes that there was no time for.
    pub untried: usize,
}

/// Edits with which the program passes the suite and 200 fresh boards.
#[derive(Debug, Serialize)]
pub struct Fix {
    /// The whole mended file.
    pub source: String,
    /// Each place that changes, from the top.
    pub edits: Vec<LineEdit>,
    /// A unified diff of the file's own bytes. It is not yet safe to print.
    #[serde(skip)]
    pub diff: Vec<u8>,
    /// The file as it was read, and as it is to be: in its own encoding, with its own line ends.
    #[serde(skip)]
    pub files: [Vec<u8>; 2],
}

/// Some whole lines of a [`Fix`], with no line end after the last.
#[derive(Clone, Debug, Serialize)]
pub struct LineEdit {
    /// The first of them in the original, from 1.
    pub line: usize,
    /// The lines as they are.
    pub before: String,
    /// The lines that replace them, if any.
    pub after: String,
}

/// How a hunt ended.
#[derive(Debug)]
pub enum HuntResult {
    /// No board broke the program.
    Survived {
        /// The clock ended the search before the last board.
        out_of_time: bool,
    },
    /// The compiler refused it, with these words.
    CompileError(Vec<u8>),
    /// A board broke it.
    Broken(Box<Counterexample>),
}

/// A board that breaks a program.
#[derive(Debug)]
pub struct Counterexample {
    /// The board, after shrinking.
    pub board: Board,
    /// Boards that the same process must be given first, if it keeps state.
    pub earlier: Vec<Board>,
    /// All of those in the problem's own format: the text of the `.in` file.
    pub input: String,
    /// The text of the `.out` file.
    pub expected: Vec<u8>,
    /// What the program did with it.
    pub outcome: Outcome,
    /// Whether shrinking ran to its end.
    pub minimal: bool,
    /// A run on the same board that ended differently.
    pub other_run: Option<Outcome>,
    /// The known mistake that matches. Several only if they give the same answers.
    pub mistakes: Vec<&'static Mistake>,
    /// The failure has nothing to do with this board, so a picture of it would only mislead.
    pub fails_on_any_board: bool,
    /// The board before shrinking.
    pub first: Board,
}

impl Hunted {
    /// The verdict on the counter-example, or else CE or AC.
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            HuntResult::Survived { .. } => Verdict::Accepted,
            HuntResult::CompileError(_) => Verdict::CompileError,
            HuntResult::Broken(found) => found.outcome.verdict,
        }
    }

    /// The findings that a reader needs: those that no line explains, with the lines first.
    pub fn main_findings(&self) -> Vec<&Finding> {
        let mut findings = Vec::from_iter(self.findings.iter().filter(|it| !it.is_explained));
        // "This board" must not follow another one.
        findings.sort_by_key(|it| (it.board.is_some(), it.line().unwrap_or(usize::MAX)));
        // What the output means adds nothing to a cause.
        let has_line = findings.iter().any(|it| it.is_at_fault() || it.events().next().is_some());
        findings.retain(|finding| !(has_line && finding.kind.is_fallback()));
        findings
    }

    /// The known mistakes that match, unless a line with a reason says more.
    pub fn main_mistakes(&self) -> &[&'static Mistake] {
        let HuntResult::Broken(found) = &self.result else { return &[] };
        let says_more = |it: &Finding| {
            let is_whole_story = matches!(it.kind, Kind::Crash | Kind::WrongStep | Kind::WrongTest)
                || it.events().any(|it| matches!(it, Event::Walks { .. }));
            it.is_at_fault() && it.has_reason() || is_whole_story && it.line().is_some()
        };
        if self.findings.iter().any(says_more) { &[] } else { &found.mistakes }
    }

    /// Whether it failed to compile, or failed on a board.
    pub fn failed(&self) -> bool {
        self.verdict().is_failure()
    }
}
