//! Mistakes seen in real solutions, each with a small solver that makes it.

mod catalogue;
mod order;
mod slow;
pub(super) mod wrong;

use crate::{Board, Rules, fewest_rolls};

/// A known way to get the problem wrong.
#[derive(Debug)]
pub struct Mistake {
    name: &'static str,
    advice: &'static str,
    model: Model,
}

pub(super) type Solver = fn(&Board) -> Option<u32>;

#[derive(Debug)]
enum Model {
    /// The forms that the mistake takes, the commonest first.
    Wrong(&'static [Solver]),
    Slow(slow::Leak),
}

impl Mistake {
    /// The whole catalogue.
    pub fn all() -> impl Iterator<Item = &'static Mistake> {
        catalogue::MISTAKES.iter()
    }

    /// A short name, such as `ignores-snakes`.
    pub fn name(&self) -> &'static str {
        self.name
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
        if let Model::Wrong(forms) = self.model { forms } else { &[] }
    }

    /// What a program with this mistake prints. `None` where that is unknown: it finds no route,
    /// the mistake [is slow](Self::is_slow), or the board is not under [`Rules::BOJ`].
    pub fn answer(&self, board: &Board) -> Option<u32> {
        match self.model {
            Model::Wrong(forms) if board.rules() == Rules::BOJ => forms[0](board),
            _ => None,
        }
    }

    /// Whether a program with this mistake fails on a board under [`Rules::BOJ`]. For a slow
    /// mistake this plays out up to ten million steps.
    pub fn is_exposed_by(&self, board: &Board) -> bool {
        board.rules() == Rules::BOJ
            && match self.model {
                Model::Wrong(forms) => forms[0](board) != fewest_rolls(board),
                Model::Slow(leak) => slow::runs_out(board, leak),
            }
    }
}
