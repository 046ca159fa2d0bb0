//! What a search finds: a route, or the reason why there is none.

use crate::{Board, Jump, JumpRule};

/// One roll of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Where the piece stood.
    pub from: u32,
    /// What the die showed.
    pub roll: u32,
    /// `from + roll`.
    pub landed: u32,
    /// Where the piece came to rest, after any jump.
    pub to: u32,
}

/// Rolls that take the piece from the start to the goal.
#[derive(Clone, Debug)]
pub struct Route<'a> {
    board: &'a Board,
    /// A byte a roll, since a route can be ten million rolls long.
    rolls: Vec<u8>,
}

impl<'a> Route<'a> {
    /// Walks `came_from` back from the goal, taking the highest roll that makes each move.
    pub(super) fn trace_back(board: &'a Board, came_from: &[u32]) -> Route<'a> {
        let rules = board.rules();
        let mut rolls = Vec::new();
        let mut square = rules.squares();
        while square != rules.start() {
            let from = came_from[square as usize];
            let highest = rules.die().min(rules.squares() - from);
            let roll = (1..=highest).rfind(|roll| board.rest(from + roll) == square);
            rolls.push(roll.expect("the search made this move") as u8);
            square = from;
        }
        rolls.reverse();
        Route { board, rolls }
    }

    /// How many rolls it takes.
    pub fn rolls(&self) -> u32 {
        self.rolls.len() as u32
    }

    /// Each roll in turn.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.rolls.iter().scan(self.board.rules().start(), |square, &roll| {
            let (from, roll) = (*square, u32::from(roll));
            *square = self.board.rest(from + roll);
            Some(Step { from, roll, landed: from + roll, to: *square })
        })
    }

    /// The jumps that a step rides: at most one, unless jumps chain.
    pub fn jumps(&self, step: Step) -> impl Iterator<Item = Jump> {
        let chained = self.board.rules().jumps() == JumpRule::Chain;
        std::iter::successors(self.board.jump_from(step.landed), move |jump| {
            self.board.jump_from(jump.to).filter(|_| chained)
        })
    }
}

/// Why the goal is out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// The highest square on which the piece can rest.
    pub farthest: u32,
    /// Every square within a roll of it, each with where it sends the piece back to.
    pub blockers: Vec<Jump>,
}

impl DeadEnd {
    pub(super) fn at(board: &Board, farthest: u32) -> DeadEnd {
        let ahead = farthest + 1..=farthest + board.rules().die();
        DeadEnd {
            farthest,
            blockers: ahead.map(|from| Jump { from, to: board.rest(from) }).collect(),
        }
    }
}
