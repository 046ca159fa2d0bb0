//! Names the mistake in a program from its answers alone.
//!
//! Many mistakes give the same wrong answer on one board, and a wrong name sends a learner
//! looking for a bug that is not there. So a name needs the evidence below, and one answer that
//! does not match is enough to withhold it.

use super::mistake::Solver;
use super::names::FamilyId::{Crawl, Cycle, Dense, Long, SnakeLoop};
use super::names::MistakeId;
use super::{Mistake, Reply};
use crate::{Board, Jump, Problem, Rules, fewest_rolls, printed};

/// Boards on which the program must give the mistake's own wrong answer.
const WRONG_ALIKE: usize = 20;
/// Boards on which both must be right, if the mistake ever is.
const RIGHT_ALIKE: usize = 5;
/// A crash or a hang is no evidence, and after this many the naming gives up.
const MOST_FAILURES: usize = 3;
/// Boards of each family to choose from.
const ROUNDS: u64 = 50;

/// The catalogued mistake that explains a program. The result is empty if no mistake matches, and
/// has several only if no board tells them apart.
///
/// `run` is called about 30 times. The `known` replies can only spare runs, or rule a name out.
/// The first must be a wrong one.
pub fn diagnose_from(
    problem: Problem,
    known: &[(Board, Reply)],
    mut run: impl FnMut(&Board) -> Reply,
) -> Vec<&'static Mistake> {
    let suspect = |mistake: &'static Mistake| {
        mistake.solvers().iter().map(move |&solve| Suspect { mistake, solve, wrong: 0, right: 0 })
    };
    let mut suspects = Vec::from_iter(problem.mistakes().into_iter().flat_map(suspect));
    for (board, actual) in known.iter().filter(|(_, reply)| *reply != Reply::Failure) {
        suspects
            .retain_mut(|s| s.survives(problem, (s.solve)(board), fewest_rolls(board), *actual));
    }

    // Boards built to exhaust a leaky queue would only time out, unless it has answered one.
    let is_quick = known
        .iter()
        .any(|(board, answer)| *answer != Reply::Failure && fewest_rolls(board) > Some(17));
    let mut families = problem.basic_families();
    families.retain(|family| is_quick || !matches!(family.id, SnakeLoop | Long | Crawl));
    // A program that chains jumps would hang on these.
    families.retain(|family| !matches!(family.id, Cycle | Dense));
    let pool =
        (0..ROUNDS).flat_map(|index| families.iter().map(move |family| family.board(0, index)));
    let mut failures = 0;
    for board in pool {
        // Forms of one mistake need not be told apart.
        let is_one_mistake = suspects.iter().all(|s| std::ptr::eq(s.mistake, suspects[0].mistake));
        let is_proven = |s: &Suspect| s.wrong >= WRONG_ALIKE && s.right >= RIGHT_ALIKE;
        if suspects.is_empty() || (is_one_mistake && suspects.iter().any(is_proven)) {
            break;
        }
        let best = fewest_rolls(&board);
        let predicted = Vec::from_iter(suspects.iter().map(|s| (s.solve)(&board)));
        let definite = || {
            predicted.iter().filter(|answer| answer.is_some() || Suspect::says_minus_one(problem))
        };
        let divides = !is_one_mistake && definite().min() != definite().max();
        let needed =
            suspects.iter().zip(&predicted).any(|(s, &answer)| s.needs(problem, answer, best));
        if divides || needed {
            let (actual, mut predicted) = (run(&board), predicted.into_iter());
            match actual {
                Reply::Failure if failures == MOST_FAILURES => return Vec::new(),
                Reply::Failure => failures += 1,
                _ => suspects
                    .retain_mut(|s| s.survives(problem, predicted.next().flatten(), best, actual)),
            }
        }
    }
    let mut named =
        Vec::from_iter(suspects.iter().filter(|s| s.wrong >= WRONG_ALIKE).map(|s| s.mistake));
    named.dedup_by_key(|mistake| mistake.name());
    named
}

/// The mistake of a program that has one reply to every legal board, which cannot tell one cause from
/// another. So here alone `passes` is asked about boards with a ladder to the goal, which BOJ would not set.
pub fn diagnose_same_answer<E>(
    problem: Problem,
    passes: impl FnOnce(&[Board]) -> Result<bool, E>,
) -> Result<Option<&'static Mistake>, E> {
    let with_ladder_from = |from| {
        let jumps = [Jump { from, to: Rules::BOJ.squares() }, Jump { from: 3, to: 2 }];
        Board::new(Rules::BOJ, &jumps).expect("the jumps are on the board")
    };
    let passes = passes(&[10, 35, 60].map(with_ladder_from))?;
    Ok(problem.mistakes().into_iter().find(|it| passes && it.id == MistakeId::NeverEnters100))
}

/// One form of a mistake, which has matched every answer so far.
struct Suspect {
    mistake: &'static Mistake,
    solve: Solver,
    wrong: usize,
    right: usize,
}

impl Suspect {
    /// Whether finding no route means that it answers -1. On BOJ it may print anything.
    fn says_minus_one(problem: Problem) -> bool {
        problem.constraints().goal_may_be_unreachable
    }

    fn needs(&self, problem: Problem, predicted: Option<u32>, best: Option<u32>) -> bool {
        match predicted {
            None if !Suspect::says_minus_one(problem) => false,
            None if self.mistake.lacks_minus_one() => self.wrong < WRONG_ALIKE,
            answer if answer == best => self.right < RIGHT_ALIKE,
            _ => self.wrong < WRONG_ALIKE,
        }
    }

    fn survives(
        &mut self,
        problem: Problem,
        predicted: Option<u32>,
        best: Option<u32>,
        actual: Reply,
    ) -> bool {
        let is_right = actual == Reply::Number(printed(best));
        if predicted.is_none() && !Suspect::says_minus_one(problem) {
            // With no route it may print anything, except by luck the right answer.
            return !is_right;
        }
        *if is_right { &mut self.right } else { &mut self.wrong } += 1;
        match predicted {
            None if self.mistake.lacks_minus_one() => !is_right,
            _ => actual == Reply::Number(printed(predicted)),
        }
    }
}
