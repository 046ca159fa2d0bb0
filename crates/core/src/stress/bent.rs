//! The game with its rules bent, to find out which rules matter on a board.

use crate::{Board, Jump, best_route, fewest_rolls};

/// Ways to bend the rules.
#[derive(Clone, Copy)]
pub(super) struct Bent {
    pub stands_on_snakes: bool,
    pub skips_ladders: bool,
    /// The most snakes that a route may ride.
    pub most_rides: Option<usize>,
    /// A square that the piece may not land on.
    pub avoids: Option<u32>,
}

impl Bent {
    pub(super) const NONE: Bent =
        Bent { stands_on_snakes: false, skips_ladders: false, most_rides: None, avoids: None };
    pub(super) const STANDING: Bent = Bent { stands_on_snakes: true, ..Bent::NONE };
    pub(super) const SKIPPING: Bent = Bent { skips_ladders: true, ..Bent::NONE };
    pub(super) const OPTIONAL_JUMPS: Bent = Bent { skips_ladders: true, ..Bent::STANDING };

    pub(super) fn riding_at_most(self, snakes: usize) -> Bent {
        Bent { most_rides: Some(snakes), ..self }
    }

    /// The fewest rolls, by a search over pairs of a square and the snakes ridden so far.
    pub(super) fn rolls(self, board: &Board) -> Option<u32> {
        let (goal, die) = (board.rules().squares(), board.rules().die());
        let mut seen = vec![vec![false; goal as usize + 1]; self.most_rides.unwrap_or(0) + 1];
        let (mut level, mut rolls) = (vec![(board.rules().start(), 0)], 0);
        while level.iter().all(|&(square, _)| square != goal) {
            for (square, ridden) in std::mem::take(&mut level) {
                for landed in
                    (square + 1..=goal.min(square + die)).filter(|&s| Some(s) != self.avoids)
                {
                    let end = board.rest(landed);
                    let may_stay =
                        if end < landed { self.stands_on_snakes } else { self.skips_ladders };
                    let ride =
                        (end, ridden + usize::from(end < landed && self.most_rides.is_some()));
                    for (rest, ridden) in
                        [Some(ride), may_stay.then_some((landed, ridden))].into_iter().flatten()
                    {
                        if ridden < seen.len()
                            && !std::mem::replace(&mut seen[ridden][rest as usize], true)
                        {
                            level.push((rest, ridden));
                        }
                    }
                }
            }
            if level.is_empty() {
                return None;
            }
            rolls += 1;
        }
        Some(rolls)
    }
}

/// Whether every best route lands on this square.
pub(super) fn needs(board: &Board, square: u32) -> bool {
    Bent { avoids: Some(square), ..Bent::NONE }.rolls(board) != fewest_rolls(board)
}

/// The jumps that every best route takes, in the order of one such route.
pub fn needed_jumps(board: &Board) -> Vec<Jump> {
    let is_needed = |jump: &Jump| needs(board, jump.from);
    let route = best_route(board);
    let steps = route.iter().flat_map(|route| route.steps());
    steps.filter_map(|step| board.jump_from(step.landed)).filter(is_needed).collect()
}
