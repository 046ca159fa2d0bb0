//! Makes a failing board as small as it will go.

use std::collections::HashSet;

use crate::problem::square_rules;
use crate::{Board, Jump, Problem, Rules, fewest_rolls};

/// Trying every pair of more jumps than this would take too many runs.
const MOST_JUMPS_FOR_PAIRS: usize = 30;

impl Problem {
    /// Removes and simplifies jumps while the board stays legal and `fails` stays true of it. A
    /// matrix loses rows as well.
    ///
    /// In the result, no one jump and no two jumps can be removed. `fails` sees only legal boards,
    /// each at most once, in an order that depends only on its answers. It is typically called a
    /// few dozen times.
    pub fn shrink(self, board: &Board, fails: impl FnMut(&Board) -> bool) -> Board {
        let mut shrinker =
            Shrinker { problem: self, best: board.clone(), tried: HashSet::new(), fails };
        while shrinker.reduce_side() {}
        // Whole runs first: most jumps play no part, and each test may start a slow program.
        for length in [128, 32, 8, 4] {
            shrinker.remove_runs(length);
        }
        while shrinker.remove_runs(1)
            || shrinker.remove_pair()
            || shrinker.reduce_side()
            || shrinker.simplify()
        {}
        shrinker.best
    }
}

struct Shrinker<F> {
    problem: Problem,
    best: Board,
    /// Each with its number of squares.
    tried: HashSet<(u32, Vec<Jump>)>,
    fails: F,
}

impl<F: FnMut(&Board) -> bool> Shrinker<F> {
    /// Keeps an edit of the best board if that is legal and still fails.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Jump>)) -> bool {
        let mut jumps = self.best.jumps().to_vec();
        edit(&mut jumps);
        self.attempt_board(self.best.rules(), jumps)
    }

    fn attempt_board(&mut self, rules: Rules, jumps: Vec<Jump>) -> bool {
        let Ok(board) = Board::new(rules, &jumps) else { return false };
        let is_kept = self.problem.allows(&board)
            && self.tried.insert((rules.squares(), jumps))
            && (self.fails)(&board);
        if is_kept {
            self.best = board;
        }
        is_kept
    }

    /// Tries each smaller side: by cutting squares out of the gaps between jumps, starting at
    /// several places, or else by cutting off the start or the end of the board.
    fn reduce_side(&mut self) -> bool {
        let (goal, jumps) = (self.best.rules().squares(), self.best.jumps().to_vec());
        let is_untouched =
            |&square: &u32| jumps.iter().all(|jump| jump.from != square && jump.to != square);
        let untouched = Vec::from_iter((2..goal).filter(is_untouched));
        (*self.problem.constraints().sides.start()..goal.isqrt()).any(|side| {
            let excess = (goal - side * side) as usize;
            let gaps = untouched.windows(excess);
            let some_gaps = gaps.clone().step_by(gaps.len().div_ceil(3).max(1)).chain(gaps.last());
            let ends =
                [2, goal - excess as u32].map(|first| Vec::from_iter(first..first + excess as u32));
            some_gaps.chain(ends.iter().map(Vec::as_slice)).any(|cut| {
                let moved =
                    |square: u32| square - cut.partition_point(|&gone| gone < square) as u32;
                let kept = jumps.iter().filter(|jump| !cut.contains(&jump.from));
                let smaller = kept.map(|jump| Jump { from: moved(jump.from), to: moved(jump.to) });
                self.attempt_board(square_rules(side), smaller.collect())
            })
        })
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

    /// Two jumps may have to go together, as when a snake cancels a ladder's gain.
    fn remove_pair(&mut self) -> bool {
        let mut pairs = (0..self.best.jumps().len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        self.best.jumps().len() <= MOST_JUMPS_FOR_PAIRS
            && pairs.any(|(a, b)| {
                self.attempt(|jumps| {
                    jumps.remove(b);
                    jumps.remove(a);
                })
            })
    }

    /// Keeps a change to a jump only if the route gets shorter, or stays as long while the jump
    /// gets shorter. That is less to follow by hand, and it ensures that shrinking ends.
    fn simplify(&mut self) -> bool {
        let mut changed = false;
        for index in 0..self.best.jumps().len() {
            // A jump that has become another's twin has been dropped.
            let Some(&own) = self.best.jumps().get(index) else { break };
            let rules = self.best.rules();
            let size = |jumps: &[Jump]| {
                let rolls = Board::new(rules, jumps).ok().and_then(|board| fewest_rolls(&board));
                (rolls, jumps[index].from.abs_diff(jumps[index].to))
            };
            let mut jumps = self.best.jumps().to_vec();
            let before = size(&jumps);
            changed |= variations(own, rules.squares()).into_iter().any(|jump| {
                jumps[index] = jump;
                size(&jumps) < before && self.attempt(|best| best[index] = jump)
            });
        }
        changed
    }
}

/// A ladder stretched by whole rolls, which spares a walk and seldom changes what goes wrong;
/// then the jump cut to one square or to half, from either end.
fn variations(jump: Jump, goal: u32) -> Vec<Jump> {
    let Jump { from, to } = jump;
    let mut pairs = Vec::new();
    if jump.is_ladder() {
        for share in [1, 2] {
            let rolls = |room: u32| 6 * (room / 6).div_ceil(share);
            pairs.push((from - rolls(from.saturating_sub(2)), to));
            pairs.push((from, to + rolls((goal - 1).saturating_sub(to))));
        }
    }
    let (half, next) = (from.midpoint(to), |a: u32, b: u32| if a < b { a + 1 } else { a - 1 });
    pairs.extend([(from, next(from, to)), (next(to, from), to), (from, half), (half, to)]);
    pairs.into_iter().filter(|(from, to)| from != to).map(|(from, to)| Jump { from, to }).collect()
}
