//! What a hunt observed about a program. It is all data: `words` makes the sentences.

use std::time::Duration;

use judge::build::Source;
use judge::run::Outcome;
use judge::text::clipped;
use snl_core::counts::{Cause, Direction, Fault};
use snl_core::stress::Rule;
use snl_core::{Board, Problem};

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
        Finding { kind, place: None, board: None, facts: vec![fact], is_explained: false }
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
    /// What the variables of its line held.
    CrashesWith(Values),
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

/// What is wrong with the code that a change mends. Each number is another line.
#[derive(Clone, Debug)]
pub(crate) enum Flaw {
    /// A list gets a second name, where it needs a copy.
    SecondName(String),
    /// A branch leaves out what that line does in another.
    Lacks(usize),
    RunsBefore(usize),
    RunsAfter(usize),
    /// It is on the wrong side of the edge of that line's block.
    RunsOutside(usize),
    RunsInside(usize),
    /// A branch goes on to the lines below it.
    FallsThrough,
    /// A test is made even where that one has held.
    FollowsTest(usize),
    /// A limit, or a value for "not reached".
    TooSmall(String),
    /// The length that `memset` is given for this table.
    TooFewBytes(String),
    /// It leaves a loop, where it should leave one round.
    Breaks,
    /// A table is made by repeating a row.
    OneRow,
    /// A recursion's loop has a counter from outside the function.
    SharedCounter(String),
    /// A type that cannot hold every square or count.
    TooNarrow(String),
    /// A variable is read after that line has changed it.
    ReadsChanged(String, usize),
    /// A loop stands where one test should.
    Loops,
    /// A flag is set anew in each round of a loop.
    KeepsLast(String),
    /// The test of a row's direction.
    TurnsWrongRows,
    /// A parameter's default is a table.
    SharedDefault(String),
}

/// What a watched run showed.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Miscounts(Box<Miscount>),
    /// The values are given only if the square is not known.
    Repeats {
        is_recursion: bool,
        square: Option<u32>,
        values: Values,
        times: usize,
        is_whole: bool,
    },
    /// The table of visited squares is set in the search, but not where squares are queued.
    MarksLate {
        table: String,
        line: usize,
    },
    Raises {
        place: String,
        old: i64,
        new: i64,
        was_right: bool,
    },
    Falls {
        place: String,
        old: Option<i64>,
        new: i64,
    },
    /// Each square comes with the rolls that it leaves.
    WrongStep {
        name: String,
        from: u32,
        to: (u32, usize),
        best: (u32, usize),
    },
    Endless {
        rounds: usize,
        values: Values,
    },
    TextKey {
        table: String,
        key: i64,
        asked_at: usize,
    },
    OneList {
        table: String,
        rows: [i64; 2],
        stored_at: usize,
    },
    /// A sum passes the largest integer.
    Wraps {
        line: usize,
        place: String,
        value: i64,
    },
    /// The squares that a variable holds after the rolls 1, 2 and 3 from one square.
    Drifts {
        name: String,
        squares: [i64; 3],
    },
    /// It divides a distance by 6, which gives these rolls, though jumps are in the way.
    Walks {
        from: u32,
        to: u32,
        rolls: u32,
    },
    /// A value is not what it is in the mended run.
    Differs {
        line: usize,
        is_after: bool,
        name: String,
        is_size: bool,
        with: Values,
        is: Value,
        needs: Value,
    },
    /// A loop goes round less or more often than there. The counter is that of the round between.
    Rounds {
        line: usize,
        rounds: usize,
        stops_early: bool,
        counter: Option<(String, Value)>,
        is_reading: bool,
    },
    /// It comes to another line than there.
    Strays {
        line: usize,
        with: Values,
        needs: usize,
    },
    /// Nothing but the answer is seen to differ.
    Answers {
        given: String,
        right: i64,
    },
    /// A test goes the other way than there.
    Turns {
        line: usize,
        with: Values,
    },
}

/// Pieces of code with their values.
pub(crate) type Values = Vec<(String, Value)>;

/// What a watch can tell of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i64),
    Infinity,
    /// A string of digits.
    Text(i64),
    /// A list or an object, by its identity.
    Object(i64),
    /// It is not set, or is none of those.
    Nothing,
}

/// The audit's fault, and where in the source it shows.
#[derive(Clone, Debug)]
pub(crate) struct Miscount {
    pub fault: Fault,
    pub variable: String,
    pub direction: Direction,
    /// What the variable holds for no rolls.
    pub base: i64,
    /// Those of the fault's own entry, and of the entry in its cause.
    pub line: Option<usize>,
    pub other_line: Option<usize>,
    /// The test that a missed move gets no further than.
    pub test: Option<usize>,
    /// The line that makes the wrong move an edge, before any counting.
    pub set_up_at: Option<usize>,
    /// That line's edge is the jump that the move passes by.
    pub is_jump_added: bool,
    /// The one of those where it first goes wrong.
    pub shows_at: Option<usize>,
    /// The missed move needs a 6, and no count comes from one.
    pub is_die_unused: bool,
    /// The end of a jump from which the fault's square is rolled to, before it has a count.
    pub uncounted: Option<u32>,
    /// The fault's square is the one whose count is the answer.
    pub is_at_end: bool,
    pub answer: Option<i64>,
}

impl Miscount {
    /// The squares that its words are about.
    pub(crate) fn squares(&self) -> Vec<u32> {
        let more = match self.fault.cause {
            Cause::AheadOfItsEnd(jump, _)
            | Cause::RestsOn(jump, _)
            | Cause::JumpsBackwards(jump)
            | Cause::Chains(jump, _) => {
                vec![jump.from]
            }
            Cause::JumpNotTaken(step, _)
            | Cause::JumpCostsARoll(step)
            | Cause::NeverLowered(step, _)
            | Cause::Missed(step) => {
                vec![step.from, step.landed, step.to]
            }
            Cause::NoRollGivesIt | Cause::Overwritten(_) | Cause::None => Vec::new(),
        };
        [vec![self.fault.square], more].concat()
    }
}

/// What an experiment did, where the finding's kind does not say.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remedy {
    OfKind,
    DropsCalls,
    KeepsAndDoesNotQueue,
    MarksLandingsApart,
}
