//! The game with its rules bent, to find out which rules matter on a board.

use std::mem::replace;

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
        let (squares, layers) = (goal as usize + 1, self.most_rides.unwrap_or(0) + 1);
        let (mut seen, mut queue) = (vec![false; squares * layers], Vec::with_capacity(squares));
        queue.push((board.rules().start(), 0, 0));
        let mut next = 0;
        while let Some(&(square, ridden, rolls)) = queue.get(next) {
            if square == goal {
                return Some(rolls);
            }
            let mut enter = |rest: u32, ridden: usize| {
                if ridden < layers && !replace(&mut seen[ridden * squares + rest as usize], true) {
                    queue.push((rest, ridden, rolls + 1));
                }
            };
            for landed in
                (square + 1..goal.min(square + die) + 1).filter(|&it| Some(it) != self.avoids)
            {
                let end = board.rest(landed);
                enter(end, ridden + usize::from(end < landed && self.most_rides.is_some()));
                if end < landed && self.stands_on_snakes || end > landed && self.skips_ladders {
                    enter(landed, ridden);
                }
            }
            next += 1;
        }
        None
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
