//! What a line does, in a few words that head a finding and that a teacher can tally.

use snl_core::counts::{Cause, Move, NearMiss};

use crate::events::{Event, Loss};
use crate::findings::{Finding, Kind};
use crate::flaw::Flaw;
use crate::value::Value;

impl Finding {
    pub(super) fn said_of(&self, it: &str) -> String {
        let is_vague = matches!(self.kind, Kind::Slip | Kind::WrongCount);
        let own = self.flaw().map(of_flaw);
        let own = own.or_else(|| of_events(self.events()).filter(|_| is_vague));
        own.map_or_else(|| self.kind.said_of(it), |does| format!("{it} {does}"))
    }
}

impl Kind {
    fn said_of(self, it: &str) -> String {
        let does = match self {
            Kind::ExtraOutput => "prints more than the answer",
            Kind::NoOutput => "prints nothing",
            Kind::ReadsFile => "reads a file, not standard input",
            Kind::Crash => "crashes, or does something undefined",
            Kind::SameAnswer => "gives one answer for every board",
            Kind::KeepsState => "keeps state from an earlier board",
            Kind::MissesSnakeRide => "misses routes that ride a snake",
            Kind::MissesSecondSnake => "misses routes that ride two snakes",
            Kind::JumpIntoJump => "goes wrong where a jump ends on another's start",
            Kind::Unreachable => "goes wrong where there is no route",
            Kind::NeverEnds => "does not finish even a short route",
            Kind::SlowOnLongRoutes => "is too slow on long routes",
            Kind::SlowOnSnakeLoops => "is too slow where snakes feed each other",
            Kind::NoRoute => "finds no route where there is one",
            Kind::TooSlow => "runs out of time or memory",
            Kind::MissesBoards => "does not print one answer for each board",
            Kind::SlowOnLargeBoards => "is too slow on large boards",
            Kind::QueuesAgain => "searches from a square again and again",
            Kind::Overwrites => "overwrites a smaller count",
            Kind::WrongOrder => "takes squares in the wrong order",
            Kind::StopsEarly => "stops while counts are still falling",
            Kind::RestsOnJump => "lets the piece rest on a jump",
            Kind::WrongTest => "turns away a square that is needed",
            Kind::MisreadsRows => "reads the wrong cell of the matrix",
            Kind::WrongStep => "makes a move that costs rolls",
            Kind::Slip => "is at fault",
            Kind::MixesLevels => "does not count one roll for each level",
            Kind::WrongCount => "counts a square wrongly",
            Kind::WrongSetup => "sets a table up wrongly",
            Kind::CompilerWarning => return "The compiler warns of undefined behaviour".into(),
            Kind::StandsOnSnake => return "The piece stands on a snake's head".into(),
            Kind::SkipsLadder => return "The piece passes a ladder by".into(),
            Kind::ChangesBetweenRuns => return "The result changes between runs".into(),
            Kind::TooLow => return "Its answer is too low".into(),
            Kind::TooHigh => return "Its answer is too high".into(),
            Kind::NotANumber => return "Its output is not one whole number".into(),
        };
        format!("{it} {does}")
    }
}

fn of_events<'e>(events: impl Iterator<Item = &'e Event> + Clone) -> Option<&'static str> {
    let is_six = |step: Move| step.landed - step.from == 6;
    let lacks_a_six = events.clone().any(|it| matches!(it, Event::Miscounts(it) if matches!(it.fault.cause, Cause::Missed(step) if is_six(step))));
    // The lower, the more it says.
    let ranked = events.filter_map(|event| {
        Some(match event {
            Event::TextKey { .. } => (0, "stores a jump under text, not a number"),
            Event::Differs { is: Value::Text(_), needs: Value::Number(_), .. }
            | Event::Joins { .. } => (0, "leaves a number as text"),
            Event::Backwards { .. } => (0, "stores a jump backwards"),
            Event::Misplaced { .. } => (0, "stores a jump in the wrong place"),
            Event::Erases { .. } => (0, "lets a mark erase a jump"),
            Event::SwitchesOff(_) => (0, "leads into a branch that spoils the answer"),
            Event::Misreads { .. } => (0, "leads to the wrong cell of the matrix"),
            Event::TooFewJumps { .. } => (0, "leaves some of the jumps out"),
            Event::Unshifted(_) => (0, "mixes squares from 1 with squares from 0"),
            Event::StartsEarly => (0, "starts before the first square"),
            Event::Wraps { .. } => (0, "lets a count overflow"),
            Event::Drifts { .. } => (0, "rolls on from where the last roll ended"),
            Event::Walks { .. } => (0, "counts a walk as if nothing stood in its way"),
            Event::OneList { .. } => (0, "makes all the rows one list"),
            Event::Rounds { is_reading: true, .. } => (0, "reads the wrong number of jumps"),
            Event::Miscounts(it) if it.cut_at.is_some() => {
                (3, "works a count out from a call that is cut short")
            }
            Event::Miscounts(it) if let Some(cause) = it.loss.as_ref().and_then(lost_by) => cause,
            Event::Rounds { rounds: 5, stops_early: true, .. } if lacks_a_six => {
                (1, "never rolls a 6")
            }
            Event::Rounds { stops_early: true, .. } => (2, "ends a loop too soon"),
            Event::Rounds { .. } => (2, "runs a loop too long"),
            Event::Answers { right: -1, given } if given.contains("-1") => {
                (1, "gives more than a -1 where there is no route")
            }
            Event::Answers { right: -1, .. } => (1, "gives no -1 where there is no route"),
            Event::Endless { .. } | Event::StillGoing { .. } => (1, "keeps a loop from ending"),
            Event::RunsDry => (2, "ends a loop too soon"),
            Event::Repeats { .. } => (3, "lets a square be searched again and again"),
            Event::Miscounts(it) => match it.fault.cause {
                Cause::RestsOn(..) => (3, "lets the piece rest on a jump"),
                Cause::AheadOfItsEnd(..) => (3, "uses a count before it is worked out"),
                Cause::JumpsBackwards(_) => (3, "takes a jump backwards"),
                Cause::Chains(..) => (3, "takes two jumps in one roll"),
                Cause::NoRollGivesIt(Some(NearMiss::Uncounted(_))) => {
                    (3, "leaves a roll uncounted")
                }
                Cause::NoRollGivesIt(Some(NearMiss::EndsElsewhere(_))) => {
                    (3, "gives a jump's count to the wrong square")
                }
                Cause::NoRollGivesIt(None) => (3, "leads to a count that is too low"),
                Cause::StartsHigh => (3, "counts a roll that is never made"),
                Cause::Overwritten(_) => (3, "lets a smaller count be overwritten"),
                Cause::JumpNotTaken(..) => (3, "loses a jump"),
                Cause::JumpCostsARoll(_) => (3, "counts a jump as a roll"),
                Cause::NeverLowered(..) if it.loss.is_none() => (3, "leaves a count too high"),
                Cause::Overtaken(..) => (3, "queues a smaller count behind a larger one"),
                // The move may be made, and charged too much.
                Cause::Missed(_) if it.loss.is_none() && it.line.is_some() => {
                    (3, "leads to a count that is too high")
                }
                Cause::Missed(_) | Cause::NeverLowered(..) => (3, "loses a move that is needed"),
                Cause::None if it.is_at_end => (3, "gets a wrong answer from right counts"),
                Cause::None => (3, "goes wrong at the last roll, or in the answer"),
            },
            Event::BreaksOff => (4, "breaks the run off"),
            Event::Turns { .. } => (4, "has a test that decides wrongly"),
            Event::Differs { .. } => (4, "leads to a wrong value"),
            _ => return None,
        })
    });
    ranked.min().map(|(_, does)| does)
}

fn lost_by(loss: &Loss) -> Option<(i32, &'static str)> {
    Some(match loss {
        Loss::Astray { .. } => (1, "takes a roll to the wrong square"),
        Loss::Untried { rolls, exit: None, .. } if *rolls == [1, 2, 3, 4, 5] => {
            (1, "never rolls a 6")
        }
        Loss::Carried { .. } => (1, "rolls on from where the last roll ended"),
        Loss::Untried { .. } => (3, "leaves a roll untried"),
        Loss::PassedOver { .. } | Loss::Idle { .. } | Loss::Displaced { .. } => {
            (3, "leaves a square unsearched")
        }
        Loss::StartsEarly { .. } => (1, "starts before the first square"),
        Loss::Refused { .. } => return None,
    })
}

fn of_flaw(flaw: &Flaw) -> &'static str {
    match flaw {
        Flaw::SecondName(_) | Flaw::ReversesInPlace(_) => "shares a list that needs a copy",
        Flaw::OddCopy(_) => "is a copy with a slip in it",
        Flaw::ComesAfterJoined(_) => "lets the piece rest on a jump",
        Flaw::StartsAtZero => "starts before the first square",
        Flaw::Lacks(_) => "is in a branch that leaves a step out",
        Flaw::RunsBefore(_) | Flaw::RunsAfter(_) => "is a step that comes at the wrong time",
        Flaw::Misplaced { .. } => "is a step in the wrong block",
        Flaw::FallsThrough | Flaw::FollowsTest(_) => "lets two cases run where one should",
        Flaw::TooSmall(_) => "has a limit or an infinity that is too small",
        Flaw::TooFewBytes(_) => "clears only a part of a table",
        Flaw::Breaks(_) => "ends a loop too soon",
        Flaw::Idle | Flaw::LosesResult | Flaw::LeavesCallback => "throws a value away",
        Flaw::Carries(_) => "rolls on from where the last roll ended",
        Flaw::CountsKeys(_) => "asks for a key that a lookup has added",
        Flaw::Hides(..) => "hides a variable behind a new one",
        Flaw::EmptyBody => "has a stray semicolon",
        Flaw::NeverMoves(_) => "steps the wrong counter",
        Flaw::FillsOne(_) => "sets only the first entry of a table",
        Flaw::ByValue(_) => "changes a copy of a table",
        Flaw::Spent(_) => "makes an iterator where it needs a list",
        Flaw::NeverCalled => "has a function that never runs",
        Flaw::SortsAsText => "sorts numbers as text",
        Flaw::OtherTable(..) => "mixes up the two tables of jumps",
        Flaw::BothWays(_) => "lets a move go both ways",
        Flaw::FallsOff => "gives no -1 where there is no route",
        Flaw::PrintsResult => "prints what it should return",
        Flaw::OverIndices => "goes over indices, not entries",
        Flaw::FillsBytes => "fills a table with the wrong value",
        Flaw::Unflushed(_) => "writes an answer that is never sent",
        Flaw::CutsShort => "drops squares that are needed",
        Flaw::OneRow => "makes all the rows one list",
        Flaw::SharedCounter(_) => "shares a loop's counter between calls",
        Flaw::TooNarrow(_) => "has a type that is too small",
        Flaw::ReadsChanged(..) => "reads a variable after it has changed",
        Flaw::Loops => "repeats a step that is taken only once",
        Flaw::KeepsLast(_) => "forgets what earlier rounds found",
        Flaw::Erases(_) => "wipes out a flag that was raised",
        Flaw::NeverReset(..) => "sets a variable once where each round needs it anew",
        Flaw::QueuesOther(..) => "queues another square than it marks",
        Flaw::Skips(_) => "leaves before a step that is needed",
        Flaw::ChangesItsList(_) => "changes a list while it goes over it",
        Flaw::TurnsWrongRows => "turns the wrong rows round",
        Flaw::Uncounted(_) => "queues a square with no count",
        Flaw::MovingLevel(_) => "lets a level grow while it is taken",
        Flaw::MiddleInside(_) => "nests its loops in the wrong order",
        Flaw::NoLastSquare => "makes a table too small",
        Flaw::Unseeded(_) => "starts a search with no count for the first square",
        Flaw::Unflagged(..) => "changes a count, and does not note the change",
        Flaw::Overestimates => "overestimates the rolls that are left",
        Flaw::SteppedOn(_) => "sets a counter that its loop then steps on",
        Flaw::StepsInPlace(_) => "adds the rolls from one square up",
        Flaw::LargestFirst | Flaw::NewestFirst(_) | Flaw::OrderedBy(_) => {
            "takes squares in the wrong order"
        }
        Flaw::WaitsBehind => "queues a smaller count behind a larger one",
        Flaw::TestsOnly { .. } => "does not test the square that a jump leads to",
        Flaw::LeftOver(_) | Flaw::Cached(_) => "keeps state from an earlier board",
        Flaw::SharedDefault(_) => "shares a table between calls",
    }
}
