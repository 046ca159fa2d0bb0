//! What a hunt observed about a program. It is all data: `words` makes the sentences.

use std::time::Duration;

use judge::build::Source;
use judge::run::Outcome;
use judge::text::clipped;
use snl_core::stress::Rule;
use snl_core::{Board, Jump};

/// Something that was observed, with its evidence.
#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    pub place: Option<Place>,
    pub(crate) facts: Vec<Fact>,
    /// A line that is named explains it, so a reader is better off without it.
    pub(crate) is_explained: bool,
}

/// A line of the user's file. Its texts are safe to print.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub code: String,
    /// The line is the cause, and not just where the trouble shows.
    pub(crate) is_at_fault: bool,
}

impl Finding {
    pub(crate) fn new(kind: Kind, fact: Fact) -> Finding {
        Finding { kind, place: None, facts: vec![fact], is_explained: false }
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    pub(crate) fn is_at_fault(&self) -> bool {
        self.place.as_ref().is_some_and(|place| place.is_at_fault)
    }

    /// Names the line where the trouble shows, unless the file has no such line.
    pub(crate) fn at(self, source: &Source, line: usize) -> Finding {
        let place = source.text.lines().nth(line.wrapping_sub(1)).map(|code| {
            let code = clipped(code.trim().replace('\t', " ").as_bytes(), 120);
            Place { file: source.name.clone(), line, code, is_at_fault: false }
        });
        Finding { place, ..self }
    }

    /// Names the line that is the cause.
    pub(crate) fn at_fault(self, source: &Source, line: usize) -> Finding {
        let found = self.at(source, line);
        Finding { place: found.place.map(|place| Place { is_at_fault: true, ..place }), ..found }
    }
}

/// The kinds of [`Finding`]. Each is displayed as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    ExtraOutput,
    NoOutput,
    ReadsFile,
    Crash,
    CompilerWarning,
    SameAnswer,
    KeepsState,
    StandsOnSnake,
    SkipsLadder,
    MissesSnakeRide,
    MissesSecondSnake,
    JumpIntoJump,
    Unreachable,
    NeverEnds,
    SlowOnLongRoutes,
    SlowOnSnakeLoops,
    ChangesBetweenRuns,
    TooLow,
    TooHigh,
    NoRoute,
    NotANumber,
    TooSlow,
    MissesBoards,
    SlowOnLargeBoards,
    QueuesAgain,
    Overwrites,
    WrongOrder,
    StopsEarly,
    RestsOnJump,
    WrongTest,
    MisreadsRows,
    WrongStep,
    Slip,
    MixesLevels,
}

impl Kind {
    /// Whether it only says what the output means, and nothing of the cause.
    pub fn is_fallback(self) -> bool {
        use Kind::*;
        matches!(self, TooLow | TooHigh | NoRoute | NotANumber | TooSlow)
    }
}

/// One piece of evidence. Code and names in it are safe to print, and outputs are not yet.
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    /// What the runtime or a sanitizer reported.
    Crash(String),
    /// A run that ended badly with no such report.
    BadEnd(String),
    Warning {
        words: String,
        flag: String,
    },
    PassesByLuck,
    ReadsFile(String),
    /// With the count of boards on which the number alone was right, if it always was.
    ExtraOutput {
        output: Vec<u8>,
        number: Option<i64>,
        passed: Option<usize>,
    },
    SameOutput {
        output: Vec<u8>,
        boards: usize,
    },
    /// One wrong output, and the number that it is.
    Answer {
        board: Board,
        outcome: Box<Outcome>,
        number: Option<i64>,
    },
    TwoResults(Box<[Outcome; 2]>),
    RightOnPlainBoards(usize),
    BreaksRule {
        rule: Rule,
        wrong: usize,
        tried: usize,
    },
    KeepsState {
        earlier: usize,
    },
    /// The output is `None` if it is the first board's answer alone.
    MissesBoards {
        boards: usize,
        output: Option<Vec<u8>>,
    },
    SlowTogether {
        boards: usize,
    },
    NeverEnds,
    SlowOnLargeBoards {
        side: u32,
    },
    SlowOnLongRoutes {
        usual: Duration,
        limit: Duration,
        slow: usize,
        tried: usize,
    },
    SlowOnSnakeLoops {
        limit: Duration,
        slow: usize,
        tried: usize,
    },
    SlowHere {
        rolls: Option<u32>,
    },
    /// What a watch saw, on the board that is shown or on another.
    Seen {
        is_on_shown_board: bool,
        event: Event,
    },
    /// With this change and `others`, it passes so many boards, or else only does better.
    Mended {
        remedy: Remedy,
        others: usize,
        passes: Option<usize>,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Repeats { is_recursion: bool, values: Vec<(String, i64)>, times: usize, is_whole: bool },
    Raises { place: String, old: i64, new: i64, was_right: bool },
    Falls { place: String, old: Option<i64>, new: i64 },
    Rests { name: String, jump: Jump },
    TurnsAway { test: String, key: (String, i64), count: Option<(String, i64)> },
    Miscounts { line: usize, square: i64, count: usize, right: i64 },
    WrongStep { name: String, from: u32, to: (u32, usize), best: (u32, usize) },
}

/// What an experiment did, where the finding's kind does not say.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remedy {
    OfKind,
    LetsSmallerThrough,
    RemembersOwn,
    KeepsAndDoesNotQueue,
}
