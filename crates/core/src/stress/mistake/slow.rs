//! Searches that would find the right answer, but whose queue grows out of all bounds.
//!
//! They are measured in steps, not seconds, so that every machine gives the same result.

use std::collections::VecDeque;

use crate::Board;

/// Rolls that a search may try. A sound one tries under 600; this many take Python a few
/// seconds.
const MOST_STEPS: u32 = 10_000_000;

/// How the visited test fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Leak {
    JumpEnds,
    MarksOnPop,
    NoVisitedSet,
}

/// Whether the search runs out of steps before it takes square 100 from its queue.
pub(super) fn runs_out(board: &Board, leak: Leak) -> bool {
    let mut visited = [false; 101];
    let mut queue = VecDeque::from([1u8]);
    // Every square queued ahead of the goal will cost six steps.
    let mut steps = 0;
    while let Some(square) = queue.pop_front() {
        visited[usize::from(square)] = leak != Leak::NoVisitedSet;
        for landed in u32::from(square) + 1..u32::from(square) + 7 {
            let next = board.rest(landed) as usize;
            if next == 100 {
                return false;
            }
            if !visited[next] || (leak == Leak::JumpEnds && next != landed as usize) {
                visited[next] |= leak == Leak::JumpEnds;
                queue.push_back(next as u8);
                steps += 6;
            }
        }
        if steps > MOST_STEPS {
            return true;
        }
    }
    false
}
