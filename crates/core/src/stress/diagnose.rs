//! Names the mistake in a program from its answers alone.
//!
//! Many mistakes give the same wrong answer on one board, and a wrong name sends a learner
//! looking for a bug that is not there. So a name needs the evidence below, and one answer that
//! does not match is enough to withhold it.

use super::mistake::Solver;
use super::{Family, Mistake};
use crate::{Board, fewest_rolls};

/// Boards on which the program must give the mistake's own wrong answer.
const WRONG_ALIKE: usize = 20;
/// Boards on which both must be right, if the mistake ever is.
const RIGHT_ALIKE: usize = 5;
/// Boards of each family to choose from.
const ROUNDS: u64 = 50;

/// The catalogued mistake that explains a program, given a legal board that it gets wrong.
///
/// `run` gives the program's answer on a board, or `None` if it gives no number. It is called
/// about 30 times. The result is empty if no mistake matches, and has several only if no board
/// tells them apart.
pub fn diagnose(
    failing: &Board,
    mut run: impl FnMut(&Board) -> Option<i64>,
) -> Vec<&'static Mistake> {
    diagnose_from(&[(failing.clone(), run(failing))], run)
}

/// As [`diagnose`], starting from the answers that are known. These can only spare runs, or rule a
/// name out. The first must be a wrong one.
pub fn diagnose_from(
    known: &[(Board, Option<i64>)],
    mut run: impl FnMut(&Board) -> Option<i64>,
) -> Vec<&'static Mistake> {
    if known.iter().any(|(board, _)| board.rules() != crate::Rules::BOJ) {
        return Vec::new();
    }
    let suspect = |mistake: &'static Mistake| {
        mistake.solvers().iter().map(move |&solve| Suspect { mistake, solve, wrong: 0, right: 0 })
    };
    let mut suspects = Vec::from_iter(Mistake::all().flat_map(suspect));
    for (board, actual) in known {
        suspects.retain_mut(|s| s.survives((s.solve)(board), fewest_rolls(board), *actual));
    }

    // Boards built to exhaust a leaky queue would only time out, unless it has answered one.
    let is_quick =
        known.iter().any(|(board, answer)| answer.is_some() && fewest_rolls(board) > Some(17));
    let families = || {
        Family::legal()
            .filter(move |family| is_quick || !matches!(family.name(), "snake-loop" | "long"))
    };
    let pool = (0..ROUNDS).flat_map(|index| families().map(move |family| family.board(0, index)));
    for board in pool {
        match &suspects[..] {
            [] => break,
            [only] if only.wrong >= WRONG_ALIKE && only.right >= RIGHT_ALIKE => break,
            _ => {}
        }
        let best = fewest_rolls(&board);
        let predicted = Vec::from_iter(suspects.iter().map(|s| (s.solve)(&board)));
        let divides = predicted.iter().flatten().min() != predicted.iter().flatten().max();
        let needed = suspects.iter().zip(&predicted).any(|(s, &answer)| s.needs(answer, best));
        if divides || needed {
            let (actual, mut predicted) = (run(&board), predicted.into_iter());
            suspects.retain_mut(|s| s.survives(predicted.next().flatten(), best, actual));
        }
    }
    let mut named =
        Vec::from_iter(suspects.iter().filter(|s| s.wrong >= WRONG_ALIKE).map(|s| s.mistake));
    named.dedup_by_key(|mistake| mistake.name());
    named
}

/// One form of a mistake, which has matched every answer so far.
struct Suspect {
    mistake: &'static Mistake,
    solve: Solver,
    wrong: usize,
    right: usize,
}

impl Suspect {
    fn needs(&self, predicted: Option<u32>, best: Option<u32>) -> bool {
        match predicted {
            None => false,
            answer if answer == best => self.right < RIGHT_ALIKE,
            _ => self.wrong < WRONG_ALIKE,
        }
    }

    fn survives(&mut self, predicted: Option<u32>, best: Option<u32>, actual: Option<i64>) -> bool {
        let Some(answer) = predicted else {
            // With no route it may print anything, except by luck the right answer.
            return actual != best.map(i64::from);
        };
        *if Some(answer) == best { &mut self.right } else { &mut self.wrong } += 1;
        actual == Some(answer.into())
    }
}
