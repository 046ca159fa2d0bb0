//! Names the mistake in a program from its answers alone.
//!
//! Many mistakes give the same wrong answer on one board, and a wrong name sends a learner
//! looking for a bug that is not there. So a name needs the evidence below, and one answer that
//! does not match is enough to withhold it.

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
    // Boards built to exhaust a leaky queue would only time out.
    let families =
        || Family::legal().filter(|family| !matches!(family.name(), "snake-loop" | "long"));
    let pool = (0..ROUNDS).flat_map(|index| families().map(move |family| family.board(0, index)));

    let mut suspects: Vec<Suspect> = Mistake::all()
        .filter(|mistake| !mistake.is_slow() && mistake.is_exposed_by(failing))
        .map(|mistake| Suspect { mistake, wrong: 0, right: 0 })
        .collect();
    for (index, board) in std::iter::once(failing.clone()).chain(pool).enumerate() {
        let best = fewest_rolls(&board);
        let predicted = Vec::from_iter(suspects.iter().map(|s| s.mistake.answer(&board)));
        let divides = predicted.iter().flatten().min() != predicted.iter().flatten().max();
        let needed = suspects.iter().zip(&predicted).any(|(s, &answer)| s.needs(answer, best));
        if index == 0 || divides || needed {
            let (actual, mut predicted) = (run(&board), predicted.into_iter());
            suspects.retain_mut(|s| s.survives(predicted.next().flatten(), best, actual));
        }
        match &suspects[..] {
            [] => break,
            [only] if only.wrong >= WRONG_ALIKE && only.right >= RIGHT_ALIKE => break,
            _ => {}
        }
    }
    suspects.iter().filter(|s| s.wrong >= WRONG_ALIKE).map(|s| s.mistake).collect()
}

/// A mistake that has matched every answer so far.
struct Suspect {
    mistake: &'static Mistake,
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
