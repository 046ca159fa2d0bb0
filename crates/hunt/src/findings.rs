//! What a hunt observed about a program. It is all data: `words` makes the sentences.

use std::time::Duration;

use judge::build::Source;
use judge::run::Outcome;
use judge::text::clipped;
use snl_core::stress::Rule;
use snl_core::{Board, Problem};

use crate::events::Event;
use crate::flaw::Flaw;
use crate::value::Values;

/// Something that was observed, with its evidence.
#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    pub place: Option<Place>,
    /// The input that its words are about, if that is not the one that the hunt shows.
    pub board: Option<String>,
    pub(crate) facts: Vec<Fact>,
    /// A line that is named explains it, so a reader is better off without it.
    pub(crate) is_explained: bool,
    /// The other lines that were changed in the run that its events are from.
    pub(crate) changed: Vec<usize>,
    /// The other lines that its own change rewrites.
    pub(crate) also_edited: Vec<usize>,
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
        Finding::of(kind, vec![fact])
    }

    pub(crate) fn of(kind: Kind, facts: Vec<Fact>) -> Finding {
        let (changed, also_edited) = Default::default();
        Finding { kind, place: None, board: None, facts, is_explained: false, changed, also_edited }
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// Whether a change at its line made the program pass.
    pub fn is_at_fault(&self) -> bool {
        self.place.as_ref().is_some_and(|place| place.is_at_fault)
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.facts
            .iter()
            .filter_map(|fact| if let Fact::Seen(event) = fact { Some(event) } else { None })
    }

    pub(crate) fn flaw(&self) -> Option<&Flaw> {
        self.facts.iter().find_map(|it| if let Fact::Flawed(flaw) = it { Some(flaw) } else { None })
    }

    /// Whether it says more than that a change helps.
    pub(crate) fn has_reason(&self) -> bool {
        self.kind != Kind::Slip
            || self.flaw().is_some()
            || self.events().any(|it| !matches!(it, Event::Answers { right: 0.., .. }))
    }

    pub(crate) fn is_stack_overflow(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::StackRunsOut))
    }

    /// Whether it crashed while reading its input.
    pub fn is_about_input(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::InputLooksLike(_)))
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
    WrongCount,
    WrongSetup,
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
    /// That report is of a stack that ran out.
    StackRunsOut,
    /// What the variables of its line held.
    CrashesWith(Values),
    /// The line that gave one of those its value.
    SetAt(String, usize),
    /// A run that ended badly with no such report.
    BadEnd(String),
    Warning {
        words: String,
        flag: String,
    },
    PassesByLuck,
    InputLooksLike(Problem),
    /// With this table zeroed, and any others like it, it passes so many boards.
    Unset {
        table: String,
        passes: usize,
    },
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
    /// Of a fault that is left once the others are mended.
    FailsOnlyTogether,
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
    Seen(Event),
    Flawed(Flaw),
    /// With this change and `others`, it passes so many boards, or else only does better.
    Mended {
        remedy: Remedy,
        others: usize,
        passes: Option<usize>,
    },
}

/// What an experiment did, where the finding's kind does not say.
#[derive(Clone, Debug)]
pub(crate) enum Remedy {
    OfKind,
    DropsCalls,
    KeepsAndDoesNotQueue,
    MarksLandingsApart,
    TakesTheLeast,
    PutsInFront,
    KeepsAll,
    EmptiesCache,
    /// It changed this part of the line.
    Changes(String),
}
