//! What a watched run showed, in the program's own names and values.

use snl_core::Jump;
use snl_core::counts::{Cause, Direction, Fault, Move, NearMiss};

use crate::value::{Value, Values};

/// One thing that happened in a run.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Miscounts(Box<Miscount>),
    /// The values are given only if the square is not known.
    Repeats {
        line: usize,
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
    /// The table of visited squares holds whole entries, and the test at this line finds none of them.
    MarksEntries {
        table: String,
        entry: String,
        line: usize,
    },
    /// The variable for the answer has gone up so often before the first level is done.
    CountsEntries {
        counter: String,
        times: usize,
        taken: Values,
    },
    /// The calls that repeat do not end.
    PilesUp,
    Raises {
        place: String,
        old: i64,
        new: Value,
        was_right: bool,
    },
    Falls {
        place: String,
        /// If the place has another number.
        square: Option<u32>,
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
    /// The first numbers that a variable draws for the die.
    Gambles {
        name: String,
        first: [i64; 3],
    },
    Endless {
        line: usize,
        rounds: usize,
        values: Values,
    },
    /// A loop outlasts any sound search. `stuck` is what each of its rounds starts with, if it is the same.
    StillGoing {
        line: usize,
        rounds: usize,
        fewest: Option<u32>,
        stuck: Values,
    },
    /// The loop around the die's goes round once.
    RunsDry,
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
    /// A jump is stored under its end.
    Backwards {
        line: usize,
        place: String,
        jump: Jump,
    },
    /// A jump's end is stored in a place that is not its start's.
    Misplaced {
        line: usize,
        place: String,
        jump: Jump,
    },
    /// A mark for the end of the jump `came_by` is stored in the cell that holds another.
    Erases {
        line: usize,
        place: String,
        jump: Jump,
        came_by: Jump,
    },
    /// The value that differs is this jump's end, as the board numbers it.
    Unshifted(Jump),
    /// The list or the loop that differs leaves some of these out.
    TooFewJumps {
        ladders: usize,
        snakes: usize,
    },
    /// For a square, the matrix is read at the cell of another, if at any. The jump is that of one of them.
    Misreads {
        line: usize,
        table: String,
        indices: [i64; 2],
        square: i64,
        owner: Option<i64>,
        right: [i64; 2],
        jump: Jump,
    },
    /// The value that differs is the square that the first roll is made from.
    StartsEarly,
    /// The first mark of a square in a table, which a test then goes by.
    Marks {
        line: usize,
        table: String,
        square: u32,
        test: usize,
    },
    /// A roll is added to a square that is text.
    Joins {
        line: usize,
        name: String,
        text: i64,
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
    /// It never comes out of the edited statement.
    BreaksOff,
    /// With that test changed, the lines from the first to the second do not run.
    SwitchesOff([usize; 2]),
    /// Nothing but the answer is seen to differ.
    Answers {
        given: String,
        right: i64,
    },
    /// A test goes the other way than there.
    Turns {
        line: usize,
        with: Values,
        /// Whether it is true in the program's own run, if that shows.
        holds: Option<bool>,
        is_reading: bool,
    },
}

/// The audit's fault, and where in the source it shows.
#[derive(Clone, Debug)]
pub(crate) struct Miscount {
    pub fault: Fault,
    pub variable: String,
    pub holder: Holder,
    pub direction: Direction,
    /// What the variable holds for no rolls.
    pub base: i64,
    /// Those of the fault's own entry, and of the entry in its cause.
    pub line: Option<usize>,
    pub other_line: Option<usize>,
    pub loss: Option<Loss>,
    /// The test at which a recursion gave up on a move, before it kept the count of the move's start.
    pub cut_at: Option<usize>,
    /// The test that ends the search with right counts and a wrong answer, and what it saw.
    pub ended_at: Option<(usize, Values)>,
    /// The line that makes the wrong move an edge, before any counting, and whether that edge is
    /// the jump that the move passes by.
    pub set_up_at: Option<(usize, bool)>,
    /// The jump that has brought the piece to where the refused move lands, and takes another.
    pub came_by: Option<Jump>,
    /// The start of the jump that the program holds in place of the fault's square.
    pub held_as: Option<u32>,
    /// The line where it first goes wrong.
    pub shows_at: Option<usize>,
    /// The fault's square is the one whose count is the answer.
    pub is_at_end: bool,
    pub answer: Option<i64>,
}

/// What the variable of a [`Miscount`] is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Holder {
    /// A table or a queue.
    Entries,
    /// One of the program's functions, which is handed the count.
    Argument,
    /// One that returns it.
    Result,
    /// A plain number, which has each square's count in turn.
    Number,
    /// What is handed the squares, in one round of the loop at this line for each roll.
    Rounds(usize),
}

/// What becomes of a move that a run needs, and does not make.
#[derive(Clone, Debug)]
pub(crate) enum Loss {
    /// It gets no further than a test, or that turns the `start` away which it would be made from.
    Refused { test: usize, start: Option<u32> },
    /// The die's loop at `line` makes only these rolls there. The line `exit` may be why.
    Untried { line: usize, rolls: Vec<i64>, exit: Option<usize> },
    /// In the middle of a turn, a line gives the variable for its square another.
    Carried { line: usize, origin: String, square: i64 },
    /// In a search from the last square, a line gives that variable a jump's start in place of its end.
    Displaced { line: usize, origin: String, jump: Jump },
    /// The loop over the squares at `line` never comes to the one that is rolled from.
    PassedOver { line: usize, square: u32 },
    /// Nor does the variable `origin`, after that square has been given its count.
    Idle { origin: String, square: u32 },
    /// The run makes its first roll from a square before the first, which this line hands on.
    StartsEarly { line: Option<usize> },
    /// For this roll, a line works out a square that it neither lands on nor jumps to.
    Astray { step: Move, square: u32, line: usize },
}

impl Loss {
    pub(crate) fn refused_at(test: usize) -> Loss {
        Loss::Refused { test, start: None }
    }

    pub(crate) fn line(&self) -> Option<usize> {
        match *self {
            Loss::Untried { line, exit, .. } => exit.or(Some(line)),
            Loss::Refused { test: line, .. }
            | Loss::Carried { line, .. }
            | Loss::Displaced { line, .. }
            | Loss::PassedOver { line, .. }
            | Loss::Astray { line, .. } => Some(line),
            Loss::StartsEarly { line } => line,
            Loss::Idle { .. } => None,
        }
    }
}

impl Miscount {
    /// The test that a missed move gets no further than.
    pub(crate) fn test(&self) -> Option<usize> {
        if let Some(Loss::Refused { test, .. }) = self.loss { Some(test) } else { None }
    }

    /// Whether it says how a move is miscounted, and not only which.
    pub(crate) fn says_how(&self) -> bool {
        matches!(
            self.fault.cause,
            Cause::JumpCostsARoll(_)
                | Cause::Chains(..)
                | Cause::StartsHigh
                | Cause::NoRollGivesIt(Some(_))
        ) || matches!(self.loss, Some(Loss::Astray { .. }))
    }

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
            | Cause::Overtaken(step, ..)
            | Cause::NoRollGivesIt(Some(
                NearMiss::Uncounted(step) | NearMiss::EndsElsewhere(step),
            ))
            | Cause::Missed(step) => {
                vec![step.from, step.landed, step.to]
            }
            Cause::NoRollGivesIt(None)
            | Cause::StartsHigh
            | Cause::Overwritten(_)
            | Cause::None => Vec::new(),
        };
        [vec![self.fault.square], more].concat()
    }
}
