//! Makes a failing board as small as it will go.

use std::collections::HashSet;

use crate::{Board, Jump};

/// Removes and shortens jumps while the board stays legal and `fails` stays true of it.
///
/// In the result, no one jump and no two jumps can be removed. `fails` sees only legal boards,
/// each at most once, in an order that depends only on its answers. It is typically called a few
/// dozen times.
///
/// ```
/// use snl_core::stress::{Family, shrink};
///
/// let board = Family::named("full").unwrap().board(7, 0);
/// let small = shrink(&board, |board| board.snakes().len() >= 2);
/// assert_eq!((small.ladders().len(), small.snakes().len()), (1, 2));
/// ```
pub fn shrink(board: &Board, fails: impl FnMut(&Board) -> bool) -> Board {
    let mut shrinker = Shrinker { best: board.clone(), tried: HashSet::new(), fails };
    // Whole runs first: most jumps are bystanders, and each test may start a slow program.
    for length in [8, 4] {
        shrinker.remove_runs(length);
    }
    while shrinker.remove_runs(1) || shrinker.remove_pair() || shrinker.shorten() {}
    shrinker.best
}

struct Shrinker<F> {
    best: Board,
    tried: HashSet<Vec<Jump>>,
    fails: F,
}

impl<F: FnMut(&Board) -> bool> Shrinker<F> {
    /// Keeps an edit of the best board if that is legal and still fails.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Jump>)) -> bool {
        let mut jumps = self.best.jumps().to_vec();
        edit(&mut jumps);
        match Board::new(self.best.rules(), &jumps) {
            Ok(board) if board.is_legal() && self.tried.insert(jumps) && (self.fails)(&board) => {
                self.best = board;
                true
            }
            _ => false,
        }
    }

    fn remove_runs(&mut self, length: usize) -> bool {
        let (mut start, before) = (0, self.best.jumps().len());
        while start + length <= self.best.jumps().len() {
            if !self.attempt(|jumps| drop(jumps.drain(start..start + length))) {
                start += length;
            }
        }
        self.best.jumps().len() < before
    }

    /// One jump often props up another, as when a snake cancels a ladder's gain.
    fn remove_pair(&mut self) -> bool {
        let mut pairs = (0..self.best.jumps().len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        pairs.any(|(a, b)| {
            self.attempt(|jumps| {
                jumps.remove(b);
                jumps.remove(a);
            })
        })
    }

    /// Cuts each jump to one square, or else to half, from either end. A jump that is there only
    /// to keep the board legal ends up one square long, and out of the way.
    fn shorten(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.best.jumps().len() {
            let Jump { from, to } = self.best.jumps()[index];
            if from.abs_diff(to) == 1 {
                continue;
            }
            let toward = |a: u32, b: u32| if a < b { a + 1 } else { a - 1 };
            let half = from.midpoint(to);
            let shorter =
                [(from, toward(from, to)), (toward(to, from), to), (from, half), (half, to)];
            changed |= shorter
                .into_iter()
                .any(|(from, to)| self.attempt(|jumps| jumps[index] = Jump { from, to }));
        }
        changed
    }
}
