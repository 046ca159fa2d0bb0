//! What a hunt observed about a program.

use serde::{Serialize, Serializer};

use crate::build::Source;
use crate::text::clipped;

/// Something that was observed, with its evidence and what to do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What was observed.
    pub kind: Kind,
    /// The line of the user's file that it names, from 1.
    pub line: Option<usize>,
    /// The evidence and the advice, safe to print.
    pub text: String,
    /// The text of that line, safe to print.
    pub source_line: Option<String>,
    /// A line that is named explains it, so a reader is better off without it.
    #[serde(skip)]
    pub is_explained: bool,
    /// The line is the cause, and not just where the trouble shows.
    #[serde(skip)]
    pub(crate) is_at_fault: bool,
}

impl Finding {
    pub(crate) fn new(kind: Kind, text: impl Into<String>) -> Finding {
        Finding {
            kind,
            line: None,
            text: text.into(),
            source_line: None,
            is_explained: false,
            is_at_fault: false,
        }
    }

    /// A few words that name its line if that is the cause, such as `Line 16 overwrites a count`.
    pub fn heading(&self) -> String {
        match (self.line.filter(|_| self.is_at_fault), self.kind.title()) {
            (Some(line), title) => title.replacen("It", &format!("Line {line}"), 1),
            (None, title) => title.to_owned(),
        }
    }

    /// Names the line where the trouble shows, unless the file has no such line.
    pub(crate) fn at(self, source: &Source, line: usize) -> Finding {
        let found = self.at_fault(source, line);
        let place = found.line.map(|line| format!("{}, line {line}: ", source.name));
        Finding { text: place.unwrap_or_default() + &found.text, is_at_fault: false, ..found }
    }

    /// Names the line that is the cause.
    pub(crate) fn at_fault(self, source: &Source, line: usize) -> Finding {
        let Some(code) = source.text.lines().nth(line.wrapping_sub(1)) else { return self };
        let source_line = Some(clipped(code.trim().replace('\t', " ").as_bytes(), 120));
        Finding { line: Some(line), source_line, is_at_fault: true, ..self }
    }
}

macro_rules! kinds {
    ($($variant:ident $name:literal $title:literal,)*) => {
        /// The kinds of [`Finding`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = $title] $variant,)*
        }

        impl Kind {
            /// Its name in JSON, such as `extra-output`.
            pub fn name(self) -> &'static str {
                match self { $(Kind::$variant => $name,)* }
            }

            /// A few words for a heading.
            pub fn title(self) -> &'static str {
                match self { $(Kind::$variant => $title,)* }
            }
        }
    };
}

kinds! {
    ExtraOutput "extra-output" "It prints more than the answer",
    NoOutput "no-output" "It prints nothing",
    ReadsFile "reads-file" "It reads a file, not standard input",
    Crash "crash" "It crashes, or does something undefined",
    CompilerWarning "compiler-warning" "The compiler warns of undefined behaviour",
    SameAnswer "same-answer" "It gives one answer for every board",
    KeepsState "keeps-state" "It keeps state from an earlier board",
    StandsOnSnake "stands-on-snake" "The piece stands on a snake's head",
    SkipsLadder "skips-ladder" "The piece passes a ladder by",
    MissesSnakeRide "misses-snake-ride" "It misses routes that ride a snake",
    MissesSecondSnake "misses-second-snake" "It misses routes that ride two snakes",
    JumpIntoJump "jump-into-jump" "It goes wrong where a jump ends on another's start",
    Unreachable "unreachable" "It goes wrong where there is no route",
    NeverEnds "never-ends" "It does not finish even a short route",
    SlowOnLongRoutes "slow-on-long-routes" "It is too slow on long routes",
    SlowOnSnakeLoops "slow-on-snake-loops" "It is too slow where snakes feed each other",
    ChangesBetweenRuns "changes-between-runs" "The result changes between runs",
    TooLow "too-low" "Its answer is too low",
    TooHigh "too-high" "Its answer is too high",
    NoRoute "no-route" "It finds no route where there is one",
    NotANumber "not-a-number" "Its output is not one whole number",
    TooSlow "too-slow" "It runs out of time or memory",
    MissesBoards "misses-boards" "It does not print one answer for each board",
    SlowOnLargeBoards "slow-on-large-boards" "It is too slow on large boards",
    QueuesAgain "queues-again" "It searches from a square again and again",
    Overwrites "overwrites" "It overwrites a smaller count",
    WrongOrder "wrong-order" "It takes squares in the wrong order",
    StopsEarly "stops-early" "It stops while counts are still falling",
    RestsOnJump "rests-on-jump" "It lets the piece rest on a jump",
    WrongTest "wrong-test" "It turns away a square that is needed",
    MisreadsRows "misreads-rows" "It reads the wrong cell of the matrix",
    WrongStep "wrong-step" "It makes a move that costs rolls",
    Slip "slip" "It has a small slip",
    MixesLevels "mixes-levels" "It does not count one roll for each level",
}

impl Kind {
    /// Whether it only says what the output means, and nothing of the cause.
    pub fn is_fallback(self) -> bool {
        use Kind::*;
        matches!(self, TooLow | TooHigh | NoRoute | NotANumber | TooSlow)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
