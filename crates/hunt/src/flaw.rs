//! What is wrong with the code that a change mends. Each number is another line.

use syntax::{Node, Role};

#[derive(Clone, Debug)]
pub(crate) enum Flaw {
    /// It is one of six lines that are alike, such as this one, but for the roll.
    OddCopy(usize),
    /// The tests at these lines, above it, each join the test for a jump with another.
    ComesAfterJoined(Vec<usize>),
    /// It gives square 0 the start's count or mark.
    StartsAtZero,
    ReversesInPlace(String),
    /// A list gets a second name, where it needs a copy.
    SecondName(String),
    /// A branch leaves out what that line does in another.
    Lacks(usize),
    RunsBefore(usize),
    RunsAfter(usize),
    /// It is on the wrong side of the edge of that line's block.
    Misplaced {
        line: usize,
        is_inside: bool,
        is_loop: bool,
    },
    /// A branch goes on to the lines below it.
    FallsThrough,
    /// A test is made even where that one has held.
    FollowsTest(usize),
    /// A limit, or a value for "not reached".
    TooSmall(String),
    /// The length that `memset` is given for this table.
    TooFewBytes(String),
    /// It leaves a loop, where it should leave one round.
    Breaks(String),
    /// It works a value out and stores it nowhere.
    Idle,
    /// Each roll moves this variable on from where the last one left it.
    Carries(String),
    /// It asks whether this map has a key, and `[]` has added keys to it.
    CountsKeys(String),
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
    /// A count falls, and the flag that the other line sets for that is left as it is.
    Unflagged(String, usize),
    /// A flag in a table is given the value of another.
    Erases(String),
    /// A variable is not set back for each round of the loop at this line.
    NeverReset(String, usize),
    /// A push leaves out the square that this line marks.
    QueuesOther(String, usize),
    /// A `continue` or a `return` comes before the step at this line, which ends every other round.
    Skips(usize),
    /// A loop's body adds to the list that it goes over, or takes from it.
    ChangesItsList(String),
    /// The test of a row's direction.
    TurnsWrongRows,
    /// This variable is not set anew for each board.
    LeftOver(String),
    /// A parameter's default is a table.
    SharedDefault(String),
    /// Routes are joined at this square, whose loop is inside those of their ends.
    MiddleInside(String),
    /// This square is queued with no count.
    Uncounted(String),
    /// A level's loop compares its counter with the length of this queue.
    MovingLevel(String),
    /// A table has 100 entries.
    NoLastSquare,
    /// The search reads the count of the start from this table, and nothing has set it.
    Unseeded(String),
    /// A new variable has the name of the one from that line.
    Hides(String, usize),
    /// A semicolon is all that a test or a loop runs.
    EmptyBody,
    /// A loop steps another variable than this counter.
    NeverMoves(String),
    /// This table is given one value, which is only its first.
    FillsOne(String),
    ByValue(String),
    /// A recursive call's result goes nowhere.
    LosesResult,
    /// This iterator is gone over more than once.
    Spent(String),
    NeverCalled,
    SortsAsText,
    /// `memset` is given a value for whole entries.
    FillsBytes,
    /// What this writer is given stays in its buffer.
    Unflushed(String),
    PrintsResult,
    /// A `return` ends only one call that `forEach` makes.
    LeavesCallback,
    /// JavaScript's `for` has `in` where it needs `of`.
    OverIndices,
    /// Nothing is returned after a loop.
    FallsOff,
    /// A test is about the first table of jumps, and the second is then looked into.
    OtherTable(String, String),
    /// It does what that line does, with the two squares swapped.
    BothWays(usize),
    /// Only the first few of a list are kept.
    CutsShort,
    /// A search goes by the rolls of a plain walk to the last square.
    Overestimates,
    /// A heap of C++ has no comparison.
    LargestFirst,
    /// Python's heap is ordered by this, the first part of an entry.
    OrderedBy(String),
    /// It sets the counter of a loop, which then steps it on.
    SteppedOn(String),
    /// A count is stepped in place, where one more than it was meant.
    StepsInPlace(String),
    /// This method or type makes a stack of the queue.
    NewestFirst(String),
    /// The end of a jump that costs no roll goes to the back of the queue.
    WaitsBehind,
    /// A decorator keeps this function's results from board to board.
    Cached(String),
    /// A test looks at one square, and that line queues or sets the end of a jump.
    TestsOnly {
        tested: String,
        end: String,
        line: usize,
        is_queued: bool,
    },
}

impl Flaw {
    pub(crate) fn misplaced(owner: Node<'_>, is_inside: bool) -> Flaw {
        Flaw::Misplaced { line: owner.line(), is_inside, is_loop: owner.is(Role::Loop) }
    }
}
