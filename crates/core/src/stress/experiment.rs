//! Tests each rule of the game on boards where it alone matters, against control boards on which
//! no rule does.
//!
//! A wrong finding is worse than none, so a rule is blamed only if the program is right on every
//! control, and its wrong answers are the very numbers that breaking the rule could give.

use std::sync::OnceLock;

use super::Family;
use super::bent::Bent;
use super::names::FamilyId::{self, *};
use crate::{Board, Problem, fewest_rolls, printed};

const CONTROLS: usize = 25;
/// Boards for all the rules together.
const BUDGET: usize = 100;
/// Fewer wrong answers than this could be chance.
const LEAST_WRONG: usize = 3;
/// The boards are the same in every hunt.
const SEED: u64 = 909;

/// A rule that a program can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The piece cannot stay on a snake's head.
    SnakesAreCompulsory,
    /// The piece cannot stay at a ladder's foot.
    LaddersAreCompulsory,
    /// A best route may ride a snake.
    OneSnakeMayHelp,
    /// A best route may ride two.
    TwoSnakesMayHelp,
    /// A jump that ends on another's start leaves the piece there, and blocks nothing.
    OneJumpPerRoll,
    /// With no route, the answer is -1.
    GoalMayBeUnreachable,
}

/// What a program made of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It printed this.
    Number(i64),
    /// It ended well, but printed no number.
    NoNumber,
    /// It crashed or ran out of something, which says nothing about its answers.
    Failure,
}

/// The evidence against a rule.
#[derive(Clone, Copy, Debug)]
pub struct BrokenRule {
    pub rule: Rule,
    /// Boards on which the answer was one that breaking it gives.
    pub wrong: usize,
    /// Boards tried on which it alone matters.
    pub tried: usize,
}

/// Boards on which no [`Rule`] changes the answer. They are of many families, so that a program
/// with any other fault is likely to fail one.
pub fn control_boards(problem: Problem) -> Vec<Board> {
    const COUNT: usize = Problem::ALL.len();
    static KEPT: [OnceLock<Vec<Board>>; COUNT] = [const { OnceLock::new() }; COUNT];
    let families: &[FamilyId] = match problem {
        Problem::Boj => &[
            Tiny, Uniform, Full, Revisit, Tight, GreedyTrap, Short, Edges, Wall, Revisit, Full,
            Tight,
        ],
        Problem::HackerRank => {
            &[Tiny, Uniform, Full, Revisit, LadderTo100, Tight, GreedyTrap, Short, Edges, Wall]
        }
        Problem::LeetCode => &[
            AnySize,
            Revisit,
            SharedEnd,
            AnySize,
            ToFirstAndLast,
            Tight,
            AnySize,
            GreedyTrap,
            Full,
        ],
    };
    KEPT[problem as usize].get_or_init(|| pick(families, CONTROLS, is_control)).clone()
}

/// The rules that a program breaks. `seen` has its replies so far, the [`control_boards`] among
/// them, and gains the new ones. `run` is called only if no control in `seen` is wrong.
pub fn broken_rules<E>(
    problem: Problem,
    seen: &mut Vec<(Board, Reply)>,
    mut run: impl FnMut(&[Board]) -> Result<Vec<Reply>, E>,
) -> Result<Vec<BrokenRule>, E> {
    if seen.iter().any(|(board, reply)| is_control(board) && !is_right(board, *reply)) {
        return Ok(Vec::new());
    }
    let mut broken: Vec<BrokenRule> = Vec::new();
    for rule in Rule::all_in(problem) {
        let first_ride_is_missed = broken.iter().any(|found| found.rule == Rule::OneSnakeMayHelp);
        if rule == Rule::TwoSnakesMayHelp && first_ride_is_missed {
            continue;
        }
        // The last two claim that nothing else is wrong, and the first four would spoil their boards.
        let is_wrong_elsewhere = |(board, reply): &(Board, Reply)| {
            Rule::special_to(board).is_none() && !is_right(board, *reply)
        };
        if rule.is_special() && seen.iter().any(is_wrong_elsewhere) {
            break;
        }
        let boards = rule.boards(problem);
        let tried = Vec::from_iter(boards.iter().cloned().zip(run(&boards)?));
        let is_wrong = |(board, reply): &&(Board, Reply)| {
            (*reply != Reply::Failure || rule.is_special()) && !is_right(board, *reply)
        };
        let (explained, others): (Vec<_>, Vec<_>) =
            tried.iter().filter(is_wrong).partition(|(board, reply)| rule.explains(board, *reply));
        if explained.len() >= LEAST_WRONG.max(4 * others.len()) {
            broken.push(BrokenRule { rule, wrong: explained.len(), tried: tried.len() });
        } else if !others.is_empty() || (rule == Rule::OneSnakeMayHelp && !explained.is_empty()) {
            // Something else is wrong here, so "only where" would not be true of the later rules.
            seen.extend(tried);
            break;
        }
        seen.extend(tried);
    }
    Ok(broken)
}

impl Rule {
    fn all_in(problem: Problem) -> Vec<Rule> {
        use Rule::*;
        let mut rules =
            vec![SnakesAreCompulsory, LaddersAreCompulsory, OneSnakeMayHelp, TwoSnakesMayHelp];
        rules.extend(problem.constraints().jumps_may_share_squares.then_some(OneJumpPerRoll));
        rules.extend(problem.constraints().goal_may_be_unreachable.then_some(GoalMayBeUnreachable));
        rules
    }

    /// Whether it comes up only on boards that BOJ would not set.
    fn is_special(self) -> bool {
        matches!(self, Rule::OneJumpPerRoll | Rule::GoalMayBeUnreachable)
    }

    /// The rule that a chain of jumps, or else an unreachable goal, brings into play on a board.
    pub fn special_to(board: &Board) -> Option<Rule> {
        let unreachable = || fewest_rolls(board).is_none().then_some(Rule::GoalMayBeUnreachable);
        board.has_chain().then_some(Rule::OneJumpPerRoll).or_else(unreachable)
    }

    /// The boards on which it is tested.
    pub fn boards(self, problem: Problem) -> Vec<Board> {
        let families: &[FamilyId] = match self {
            Rule::SnakesAreCompulsory => &[SnakeBlock],
            Rule::LaddersAreCompulsory => &[ForcedLadder],
            Rule::OneSnakeMayHelp => &[OneSnake],
            Rule::TwoSnakesMayHelp => &[TwoSnakes],
            Rule::OneJumpPerRoll => &[StartFoundFirst, EndFoundFirst, Chain],
            Rule::GoalMayBeUnreachable if problem == Problem::LeetCode => &[NoRoute],
            Rule::GoalMayBeUnreachable => &[WalledOff],
        };
        let has_route =
            |board: &Board| self == Rule::GoalMayBeUnreachable || fewest_rolls(board).is_some();
        pick(families, BUDGET / Rule::all_in(problem).len(), |board| {
            has_route(board) && self.alone_matters_on(board)
        })
    }

    fn alone_matters_on(self, board: &Board) -> bool {
        let matters = |bent: Bent| bent.rolls(board) != fewest_rolls(board);
        let needs_rides = |snakes: usize| {
            matters(Bent::OPTIONAL_JUMPS.riding_at_most(snakes - 1))
                && !matters(Bent::NONE.riding_at_most(snakes))
                && !matters(Bent::OPTIONAL_JUMPS)
                // A program that rides none must still find some route.
                && Bent::NONE.riding_at_most(0).rolls(board).is_some()
        };
        let only = |bent, other| {
            matters(bent) && !matters(other) && !matters(Bent::NONE.riding_at_most(0))
        };
        match self {
            Rule::SnakesAreCompulsory => only(Bent::STANDING, Bent::SKIPPING),
            Rule::LaddersAreCompulsory => only(Bent::SKIPPING, Bent::STANDING),
            Rule::OneSnakeMayHelp => needs_rides(1),
            Rule::TwoSnakesMayHelp => needs_rides(2),
            Rule::OneJumpPerRoll | Rule::GoalMayBeUnreachable => {
                Rule::special_to(board) == Some(self)
            }
        }
    }

    /// Whether breaking this rule could give this wrong reply, on one of the rule's own boards.
    fn explains(self, board: &Board, reply: Reply) -> bool {
        let Reply::Number(answer) = reply else { return self.is_special() };
        let (least, most) = match self {
            Rule::OneJumpPerRoll | Rule::GoalMayBeUnreachable => return true,
            Rule::SnakesAreCompulsory | Rule::LaddersAreCompulsory => {
                (Bent::OPTIONAL_JUMPS, Bent::NONE)
            }
            Rule::OneSnakeMayHelp => {
                (Bent::OPTIONAL_JUMPS.riding_at_most(0), Bent::NONE.riding_at_most(0))
            }
            Rule::TwoSnakesMayHelp => {
                (Bent::OPTIONAL_JUMPS.riding_at_most(1), Bent::NONE.riding_at_most(0))
            }
        };
        (printed(least.rolls(board))..=printed(most.rolls(board))).contains(&answer)
    }
}

fn is_right(board: &Board, reply: Reply) -> bool {
    reply == Reply::Number(printed(fewest_rolls(board)))
}

fn is_control(board: &Board) -> bool {
    let best = fewest_rolls(board);
    Rule::special_to(board).is_none()
        && [Bent::OPTIONAL_JUMPS, Bent::NONE.riding_at_most(0)]
            .iter()
            .all(|bent| bent.rolls(board) == best)
}

/// Takes a wanted board from each of these families in turn.
fn pick(families: &[FamilyId], count: usize, is_wanted: impl Fn(&Board) -> bool) -> Vec<Board> {
    let families = families.iter().cycle().map(|id| id.family());
    let mut numbers = 0..;
    let mut next_of = |family: &Family| {
        numbers.by_ref().map(|number| family.board(SEED, number)).find(&is_wanted)
    };
    families.filter_map(&mut next_of).take(count).collect()
}
