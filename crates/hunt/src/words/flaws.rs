//! The words for what is wrong with the code that a passing change mends.

use crate::flaw::Flaw;

pub(super) fn sentence(flaw: &Flaw) -> String {
    match flaw {
        Flaw::SecondName(list) => format!(
            "This line gives the list `{list}` a second name, and makes no copy. What is stored through \
             one name shows through the other."
        ),
        Flaw::OddCopy(line) => format!(
            "This is one of six copies of a line, and it breaks the pattern that the other five keep. \
             Compare it with line {line}."
        ),
        Flaw::ComesAfterJoined(lines) => format!(
            "The test for a jump at line {} is joined with a second test. Where only the second fails, \
             a jump's start comes here as if it were a plain square.",
            Vec::from_iter(lines.iter().map(usize::to_string)).join(" and at line ")
        ),
        Flaw::StartsAtZero => "This line is for square 0, but the piece starts on square 1.".into(),
        Flaw::ReversesInPlace(list) => {
            format!(
                "`reverse` makes no copy. It turns `{list}` itself round, each time that this line runs."
            )
        }
        Flaw::Unflagged(flag, line) => format!(
            "Line {line} sets `{flag}`, but this line lowers a count and does not. So the loop can end \
             just after a count has fallen."
        ),
        Flaw::Overestimates => {
            "This estimate of the rolls left is too high wherever a ladder helps. So the search passes \
             over a route that is better than it looks."
                .into()
        }
        Flaw::Lacks(line) => format!("This branch leaves out what line {line} does in another."),
        Flaw::RunsBefore(line) => format!("It runs before line {line}, which is too early."),
        Flaw::RunsAfter(line) => format!("It runs after line {line}, which is too late."),
        Flaw::Misplaced { line, is_inside, is_loop } => match (is_inside, is_loop) {
            (true, true) => {
                format!("It stands inside the loop of line {line}, so it runs in each round.")
            }
            (false, true) => {
                format!(
                    "It stands outside the loop of line {line}, so it does not run in each round."
                )
            }
            (true, false) => {
                format!("It stands under the test of line {line}, so it runs only if that holds.")
            }
            (false, false) => {
                format!("It is not under the test of line {line}, so it runs even if that fails.")
            }
        },
        Flaw::Breaks(word) => {
            format!("This `{word}` leaves the whole loop, so the rounds after it are never made.")
        }
        Flaw::Idle => {
            "This line works a value out and stores it nowhere, so it changes nothing.".into()
        }
        Flaw::Carries(square) => {
            format!("Each roll starts from wherever the one before it has left `{square}`.")
        }
        Flaw::CountsKeys(map) => format!(
            "To look at `{map}[key]` adds that key to the map, so this test also finds squares that have only been looked at."
        ),
        Flaw::Hides(name, line) => format!(
            "This line makes a new `{name}`. What it gets never reaches the `{name}` of line {line}."
        ),
        Flaw::EmptyBody => {
            "The `;` after the parenthesis is the whole body, so what follows always runs, once."
                .into()
        }
        Flaw::NeverMoves(name) => format!("This loop steps another variable, and not `{name}`."),
        Flaw::FillsOne(table) => {
            format!("That value goes only to `{table}[0]`. The other entries start as 0.")
        }
        Flaw::ByValue(table) => {
            format!(
                "Each call gets its own copy of `{table}`, so its caller never sees what it stores."
            )
        }
        Flaw::LosesResult => "What this call returns goes nowhere.".into(),
        Flaw::Spent(name) => format!("`{name}` is an iterator, which is empty after one pass."),
        Flaw::NeverCalled => "Nothing calls this function.".into(),
        Flaw::SortsAsText => {
            "With no comparison, `sort` orders numbers as text, so that 100 comes before 11.".into()
        }
        Flaw::OtherTable(tested, used) => {
            format!("This case is for a jump in `{tested}`, but it looks into `{used}`.")
        }
        Flaw::BothWays(line) => {
            format!(
                "This line repeats line {line} the other way round, but a move goes only one way."
            )
        }
        Flaw::FallsOff => "When this loop runs out, its function returns nothing.".into(),
        Flaw::PrintsResult => "This line prints a value that its function should return.".into(),
        Flaw::LeavesCallback => {
            "This `return` ends only one call that `forEach` makes, and its value goes nowhere."
                .into()
        }
        Flaw::OverIndices => {
            "This loop goes over the indices of a list, as text, and not its entries.".into()
        }
        Flaw::FillsBytes => "`memset` gives its value to each byte, and not to each entry.".into(),
        Flaw::Unflushed(writer) => {
            format!("`{writer}` holds its text back, and nothing flushes it after this line.")
        }
        Flaw::CutsShort => {
            "This line keeps only a few entries, but a square that looks worse can win sooner."
                .into()
        }
        Flaw::OneRow => "This line repeats one row, and makes no copies of it.".into(),
        Flaw::SharedCounter(name) => format!(
            "All the calls share one `{name}`, so a deeper call changes it under the loop that made the call."
        ),
        Flaw::FallsThrough => {
            "This branch can run on to its end, and then the lines below it run as well.".into()
        }
        Flaw::FollowsTest(line) => {
            format!("This test is made even when the one at line {line} has held.")
        }
        Flaw::TooSmall(value) => format!(
            "`{value}` is too small: a size, a limit or a mark for \"not reached\" must do for any board."
        ),
        Flaw::TooFewBytes(table) => {
            format!("`memset` counts bytes, not entries, so this is not the length of `{table}`.")
        }
        Flaw::TooNarrow(kind) => format!("`{kind}` cannot hold numbers as large as it is given."),
        Flaw::ReadsChanged(name, line) => {
            format!("This line needs the old `{name}`, which line {line} has just changed.")
        }
        Flaw::Loops => "This line repeats a step that may be taken only once. A roll, for one, takes a single jump, \
             even if that ends on another's start.".into(),
        Flaw::KeepsLast(flag) => {
            format!(
                "`{flag}` is set anew each time that this line runs, so it tells only of the last time."
            )
        }
        Flaw::NeverReset(flag, line) => format!(
            "The loop at line {line} does not set `{flag}` back when a round starts, so each gets what an earlier one left."
        ),
        Flaw::QueuesOther(square, line) => {
            format!("Line {line} marks `{square}`, and this line queues something else.")
        }
        Flaw::Erases(flag) => format!("Whatever `{flag}` held before this line is lost."),
        Flaw::Skips(line) => format!("When this runs, line {line} is passed over."),
        Flaw::ChangesItsList(list) => {
            format!("`{list}` changes while this loop goes over it.")
        }
        Flaw::TurnsWrongRows => {
            "The bottom row runs from left to right, and each row above it the other way from the \
             one below. This test picks other rows on some boards."
                .into()
        }
        Flaw::Uncounted(square) => {
            format!(
                "This line queues `{square}`, but the loop stores no count under `{square}` there."
            )
        }
        Flaw::MovingLevel(queue) => format!(
            "This loop asks for the length of `{queue}` anew in each round, and that changes as it \
             goes. So it does not take just one level."
        ),
        Flaw::MiddleInside(name) => format!(
            "These loops join two routes at `{name}`, but the loop over `{name}` is not the outermost. So \
             routes are joined before their own counts are known."
        ),
        Flaw::NoLastSquare => {
            "A table of 100 entries has the indices 0 to 99, and no index 100.".into()
        }
        Flaw::Unseeded(table) => format!(
            "Each count in `{table}` is worked out from an earlier one, and the start's is not set to 0 before this loop."
        ),
        Flaw::LargestFirst => {
            "A `priority_queue` that is given no comparison hands out its largest entry first."
                .into()
        }
        Flaw::OrderedBy(part) => {
            format!("A heap goes by the first part of its entries, so the least `{part}` comes out first.")
        }
        Flaw::SteppedOn(counter) => format!(
            "The loop adds 1 to `{counter}` after this line, so its next round is not for the value that is set here."
        ),
        Flaw::StepsInPlace(count) => {
            format!("This changes `{count}` itself, so each round of the loop starts from a larger one.")
        }
        Flaw::NewestFirst(name) => {
            format!("With `{name}`, a new entry comes out before older ones, as from a stack.")
        }
        Flaw::WaitsBehind => {
            "This square is reached with no further roll, but waits at the back of the queue, behind \
             squares with larger counts."
                .into()
        }
        Flaw::Cached(function) => format!(
            "This line keeps the results of `{function}`, and those of an earlier board are given again."
        ),
        Flaw::TestsOnly { tested, end, line, is_queued } => {
            let does = if *is_queued { "queues" } else { "sets" };
            format!(
                "This test looks only at `{tested}`, and not at `{end}`, which line {line} {does}."
            )
        }
        Flaw::LeftOver(name) => format!("`{name}` still holds what an earlier board left in it."),
        Flaw::SharedDefault(name) => format!(
            "Python makes the default of `{name}` only once, so every call that leaves it out shares it."
        ),
    }
}
