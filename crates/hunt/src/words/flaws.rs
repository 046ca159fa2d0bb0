//! The words for what is wrong with the code that a passing change mends.

use crate::findings::Flaw;

pub(super) fn sentence(flaw: &Flaw) -> String {
    match flaw {
        Flaw::SecondName(list) => format!(
            "This line gives the list `{list}` a second name, and makes no copy. What is stored through \
             one name shows through the other."
        ),
        Flaw::Lacks(line) => format!("This branch leaves out what line {line} does in another."),
        Flaw::RunsBefore(line) => format!("It runs before line {line}, which is too early."),
        Flaw::RunsAfter(line) => format!("It runs after line {line}, which is too late."),
        Flaw::RunsOutside(line) => format!("It is no part of the block of line {line}."),
        Flaw::RunsInside(line) => format!("It runs only as a part of the block of line {line}."),
        Flaw::FallsThrough => "When this branch is done, the lines below it run as well.".into(),
        Flaw::FollowsTest(line) => {
            format!("This test is made even when the one at line {line} has held.")
        }
        Flaw::TooSmall(value) => format!(
            "`{value}` is too small for a size, a limit, or a mark that means \"not reached\"."
        ),
        Flaw::TooFewBytes(table) => {
            format!("`memset` counts bytes, not entries, so this is not the length of `{table}`.")
        }
    }
}

/// What the line does, in words that a teacher can tally.
pub(super) fn cause(flaw: &Flaw) -> &'static str {
    match flaw {
        Flaw::SecondName(_) => "shares a list that needs a copy",
        Flaw::Lacks(_) => "is in a branch that leaves a step out",
        Flaw::RunsBefore(_) | Flaw::RunsAfter(_) => "is a step that comes at the wrong time",
        Flaw::RunsOutside(_) | Flaw::RunsInside(_) => "is a step in the wrong block",
        Flaw::FallsThrough | Flaw::FollowsTest(_) => "lets two cases run where one should",
        Flaw::TooSmall(_) => "has a limit or an infinity that is too small",
        Flaw::TooFewBytes(_) => "clears only a part of a table",
    }
}
