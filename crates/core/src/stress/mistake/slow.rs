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
    EqualDistance,
}

/// Whether the search runs out of steps before it takes the goal from its queue.
pub(super) fn runs_out(board: &Board, leak: Leak) -> bool {
    let goal = board.rules().squares();
    let (mut has_left, mut first_entered) =
        (vec![false; goal as usize + 1], vec![u32::MAX; goal as usize + 1]);
    let mut queue = VecDeque::from([(1u16, 0u16)]);
    // Every square queued ahead of the goal will cost six steps.
    let mut steps = 0;
    while let Some((square, rolls)) = queue.pop_front() {
        has_left[usize::from(square)] = true;
        for landed in u32::from(square) + 1..u32::from(square) + 7 {
            let next = board.rest(landed) as usize;
            if next == goal as usize {
                return false;
            }
            let enters = match leak {
                Leak::JumpEnds => first_entered[next] == u32::MAX || next != landed as usize,
                Leak::MarksOnPop => !has_left[next],
                Leak::NoVisitedSet => true,
                Leak::EqualDistance => u32::from(rolls) <= first_entered[next],
            };
            if enters {
                first_entered[next] = first_entered[next].min(rolls.into());
                queue.push_back((next as u16, rolls.saturating_add(1)));
                steps += 6;
            }
        }
        if steps > MOST_STEPS {
            return true;
        }
    }
    false
}
