//! Mistakes seen in real solutions, each with a small solver that makes it.

mod catalogue;
pub(super) mod chains;
pub(super) mod order;
mod other_sites;
mod slow;
#[cfg(test)]
mod tests;
pub(super) mod wrong;

use super::names::MistakeId;
use crate::{Board, Problem, fewest_rolls};

/// A known way to get the problem wrong.
#[derive(Debug)]
pub struct Mistake {
    pub(super) id: MistakeId,
    advice: &'static str,
    model: Model,
}

pub(super) type Solver = fn(&Board) -> Option<u32>;

#[derive(Debug)]
enum Model {
    /// The forms that the mistake takes, the commonest first.
    Wrong(&'static [Solver]),
    Slow(slow::Leak),
    /// Right wherever there is a route, and anything but -1 elsewhere.
    NoMinusOne,
}

impl Mistake {
    /// A short name, such as `ignores-snakes`.
    pub fn name(&self) -> &'static str {
        self.id.into()
    }

    /// What goes wrong and how to mend it, for a learner.
    pub fn advice(&self) -> &'static str {
        self.advice
    }

    /// Whether it costs time and memory rather than the right answer.
    pub fn is_slow(&self) -> bool {
        matches!(self.model, Model::Slow(_))
    }

    pub(super) fn solvers(&self) -> &'static [Solver] {
        match self.model {
            Model::Wrong(forms) => forms,
            Model::Slow(_) => &[],
            Model::NoMinusOne => &[fewest_rolls],
        }
    }

    pub(super) fn lacks_minus_one(&self) -> bool {
        matches!(self.model, Model::NoMinusOne)
    }

    fn fails_on(&self, board: &Board) -> bool {
        match self.model {
            Model::Wrong(forms) => forms[0](board) != fewest_rolls(board),
            Model::Slow(leak) => slow::runs_out(board, leak),
            Model::NoMinusOne => fewest_rolls(board).is_none(),
        }
    }
}

impl Problem {
    /// The mistakes that are made on this problem.
    pub fn mistakes(self) -> Vec<&'static Mistake> {
        let own = match self {
            Problem::Boj => &[],
            Problem::LeetCode => other_sites::LEETCODE,
            Problem::HackerRank => other_sites::HACKERRANK,
        };
        let applies = |mistake: &&Mistake| {
            self != Problem::LeetCode || !other_sites::NOT_ON_LEETCODE.contains(&mistake.id)
        };
        let minus_one =
            self.constraints().goal_may_be_unreachable.then_some(&other_sites::NO_MINUS_ONE);
        own.iter().chain(minus_one).chain(catalogue::MISTAKES.iter().filter(applies)).collect()
    }

    /// Whether this problem allows the board, and a program with this mistake fails on it. For a
    /// slow mistake this plays out up to ten million steps.
    pub fn exposes(self, mistake: &Mistake, board: &Board) -> bool {
        self.allows(board) && mistake.fails_on(board)
    }
}
