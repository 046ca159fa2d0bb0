//! Counts rolls on a board of any size, and stays quick with a large die.

use std::collections::VecDeque;

use crate::Board;

/// A breadth-first search that lands on each square once. A second landing would lead where the
/// first did, and with a large die a whole roll's worth of squares is ruled out in one test.
pub(super) fn fewest_rolls(board: &Board) -> Option<u32> {
    let (goal, die) = (board.rules().squares(), board.rules().die());
    let mut landed_on = vec![false; goal as usize + 1];
    let mut queue = VecDeque::from([(board.rules().start(), 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if square == goal {
            return Some(rolls);
        }
        let last = goal.min(square + die);
        let in_reach = &mut landed_on[square as usize + 1..=last as usize];
        // With no early exit, this compiles to a few vector instructions.
        if in_reach.iter().fold(true, |all, &landed| all & landed) {
            continue;
        }
        let new = (square + 1..last + 1).zip(&*in_reach).rev().filter(|(_, landed)| !**landed);
        queue.extend(new.map(|(landing, _)| (board.rest(landing), rolls + 1)));
        in_reach.fill(true);
    }
    None
}
