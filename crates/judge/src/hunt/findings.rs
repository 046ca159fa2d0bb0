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
}

impl Finding {
    pub(crate) fn new(kind: Kind, text: impl Into<String>) -> Finding {
        Finding { kind, line: None, text: text.into(), source_line: None }
    }

    /// Names a line, unless the file has no such line.
    pub(crate) fn at(self, source: &Source, line: usize) -> Finding {
        let Some(code) = source.text.lines().nth(line.wrapping_sub(1)) else { return self };
        let text = format!("{}, line {line}: {}", source.name, self.text);
        let source_line = Some(clipped(code.trim().replace('\t', " ").as_bytes(), 120));
        Finding { line: Some(line), text, source_line, ..self }
    }
}

macro_rules! kinds {
    ($($variant:ident $name:literal $title:literal,)*) => {
        /// The kinds of [`Finding`], in the order in which they are reported.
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
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
