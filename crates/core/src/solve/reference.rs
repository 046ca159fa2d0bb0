//! A slow solver that confirms the others.
//!
//! It is unlike them on purpose. It has no queue and no visited set, it counts backwards from
//! the goal, and it follows the list of jumps itself instead of using the board's tables.

use crate::{Board, JumpRule};

/// The fewest rolls, by improving every square's distance to the goal until none changes.
/// Takes O(squares² × die) time at worst, so keep it to small boards.
pub fn reference_rolls(board: &Board) -> Option<u32> {
    let rules = board.rules();
    let goal = rules.squares() as usize;
    let rest: Vec<usize> = (0..=rules.squares()).map(|square| follow(board, square)).collect();

    let mut to_go: Vec<Option<u32>> = vec![None; goal + 1];
    to_go[goal] = Some(0);
    let mut changed = true;
    while changed {
        changed = false;
        for square in (0..goal).rev() {
            let landings = rest[square + 1..].iter().take(rules.die() as usize);
            let best = landings.filter_map(|&next| to_go[next]).min().map(|rolls| rolls + 1);
            changed |= best != to_go[square];
            to_go[square] = best;
        }
    }
    to_go[rules.start() as usize]
}

fn follow(board: &Board, mut square: u32) -> usize {
    while let Some(jump) = board.jumps().iter().find(|jump| jump.from == square) {
        square = jump.to;
        if board.rules().jumps() == JumpRule::Once {
            break;
        }
    }
    square as usize
}
