//! Solvers that give wrong answers, each as small as the real code that it stands for.
//!
//! `None` means that the solver finds no route, where a real program
//! prints whatever its author chose.

use std::collections::VecDeque;

use crate::{Board, Jump, JumpRule, Rules, fewest_rolls};

pub(super) fn goal(board: &Board) -> usize {
    board.rules().squares() as usize
}

pub(super) fn rest(board: &Board, landed: usize) -> usize {
    board.rest(landed as u32) as usize
}

fn landings(board: &Board, square: usize) -> std::ops::RangeInclusive<usize> {
    square + 1..=goal(board).min(square + 6)
}

/// A sound search, in which `moves` says where landing on a square may leave the piece.
pub(super) fn search(
    board: &Board,
    moves: impl Fn(usize, &[Option<u32>]) -> [Option<usize>; 2],
) -> Option<u32> {
    let mut rolls = vec![None; goal(board) + 1];
    rolls[1] = Some(0);
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, so_far)) = queue.pop_front() {
        for landed in landings(board, square) {
            for next in moves(landed, &rolls).into_iter().flatten() {
                if rolls[next].is_none() {
                    rolls[next] = Some(so_far + 1);
                    queue.push_back((next, so_far + 1));
                }
            }
        }
    }
    rolls[goal(board)]
}

pub(crate) fn with_die(board: &Board, sides: u64) -> Option<u32> {
    under_other_rules(board, Rules::new(goal(board) as u64, sides, 1, JumpRule::Once).ok()?)
}

pub(crate) fn starts_at_zero(board: &Board) -> Option<u32> {
    under_other_rules(board, Rules::new(goal(board) as u64, 6, 0, JumpRule::Once).ok()?)
}

/// Takes the square before the goal for the goal. It never rests there if a jump starts there.
pub(crate) fn stops_short(board: &Board) -> Option<u32> {
    under_other_rules(board, Rules::new(goal(board) as u64 - 1, 6, 1, JumpRule::Once).ok()?)
}

fn under_other_rules(board: &Board, rules: Rules) -> Option<u32> {
    fewest_rolls(&Board::new(rules, board.jumps()).ok()?)
}

pub(crate) fn ignores_snakes(board: &Board) -> Option<u32> {
    search(board, |landed, _| [Some(rest(board, landed).max(landed)), None])
}

pub(crate) fn stays_on_jump(board: &Board) -> Option<u32> {
    search(board, |landed, rolls| {
        let end = rest(board, landed);
        [Some(if rolls[end].is_none() { end } else { landed }), None]
    })
}

pub(crate) fn sweeps(board: &Board, count: u32) -> Option<u32> {
    let mut rolls: Vec<Option<u32>> = vec![None; goal(board) + 1];
    rolls[1] = Some(0);
    for square in (0..count).flat_map(|_| 1..goal(board)) {
        let Some(so_far) = rolls[square] else { continue };
        for next in landings(board, square).map(|landed| rest(board, landed)) {
            rolls[next] = Some(rolls[next].map_or(so_far + 1, |known| known.min(so_far + 1)));
        }
    }
    rolls[goal(board)]
}

/// When a faulty search reads the goal's distance.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stop {
    GoalEntersQueue,
    GoalLeavesQueue,
    QueueIsEmpty,
}

/// Which squares are marked by a search that tests only the square landed on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marks {
    Landing,
    End,
    Both,
}

/// A search with one table of distances. `land` is given a landing and whether each square is
/// marked, and says whether to write the distance of its end, and whether to queue that.
fn overwriting(
    board: &Board,
    stop: Stop,
    land: impl Fn(usize, &mut [bool]) -> (bool, bool),
) -> Option<u32> {
    // Some of these searches never end, which is another mistake.
    const MOST_POPS: usize = 5000;
    let (mut rolls, mut marked) = (vec![None; goal(board) + 1], vec![false; goal(board) + 1]);
    rolls[1] = Some(0);
    let mut queue = VecDeque::from([1]);
    for _ in 0..MOST_POPS {
        let Some(square) =
            queue.pop_front().filter(|&s| s != goal(board) || stop != Stop::GoalLeavesQueue)
        else {
            return rolls[goal(board)];
        };
        for landed in landings(board, square) {
            let ((writes, queues), end) = (land(landed, &mut marked), rest(board, landed));
            if writes {
                rolls[end] = rolls[square].map(|so_far| so_far + 1);
            }
            queue.extend(queues.then_some(end));
        }
        if stop == Stop::GoalEntersQueue && rolls[goal(board)].is_some() {
            return rolls[goal(board)];
        }
    }
    None
}

/// Landing on a jump writes its end's distance without asking whether that is known.
pub(crate) fn overwrites_distance(board: &Board, stop: Stop) -> Option<u32> {
    overwriting(board, stop, |landed, marked| {
        let is_new = !std::mem::replace(&mut marked[rest(board, landed)], true);
        (is_new || rest(board, landed) != landed, is_new)
    })
}

/// Guards the square landed on, but stores the distance of the square where the piece rests.
pub(crate) fn tests_landing(board: &Board, marks: Marks, stop: Stop) -> Option<u32> {
    overwriting(board, stop, |landed, marked| {
        let is_new = !marked[landed];
        marked[landed] |= marks != Marks::End;
        marked[rest(board, landed)] |= is_new && marks != Marks::Landing;
        (is_new, is_new)
    })
}

pub(crate) fn jump_costs_a_roll(board: &Board) -> Option<u32> {
    let mut rolls = vec![None; goal(board) + 1];
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((square, so_far)) = queue.pop_front() {
        let end = rest(board, square);
        for next in if end == square { landings(board, square) } else { end..=end } {
            if rolls[next].is_none() {
                rolls[next] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    rolls[goal(board)]
}

pub(crate) fn farthest_first(board: &Board) -> Option<u32> {
    let (mut square, mut rolls) = (1, 0);
    while square < goal(board) {
        let not_snakes = landings(board, square).filter(|&landed| rest(board, landed) >= landed);
        square = not_snakes.map(|landed| rest(board, landed)).max()?;
        rolls += 1;
    }
    Some(rolls)
}

/// Walks in sixes to the longest ladder ahead, again and again, as if nothing lay between.
pub(crate) fn longest_ladder(board: &Board) -> Option<u32> {
    let (mut square, mut rolls) = (1, 0);
    let longest_after = |square: u32| {
        let ahead = board.ladders().iter().filter(|ladder| ladder.from > square);
        ahead.max_by_key(|ladder| (ladder.to - ladder.from, ladder.to))
    };
    while let Some(&Jump { from, to }) = longest_after(square) {
        rolls += (from - square).div_ceil(6);
        square = to;
    }
    Some(rolls + (goal(board) as u32 - square).div_ceil(6))
}

pub(crate) fn off_by(board: &Board, rolls: i32) -> Option<u32> {
    fewest_rolls(board)?.checked_add_signed(rolls)
}

/// Only a ladder can take it to the goal, since its bound on a roll leaves that square out.
pub(crate) fn never_enters_goal(board: &Board) -> Option<u32> {
    search(board, |landed, _| [(landed < goal(board)).then(|| rest(board, landed)), None])
}

/// Each snake leads from its tail up to its head.
pub(crate) fn snakes_backwards(board: &Board) -> Option<u32> {
    search(board, |landed, _| {
        let head = board.snakes().iter().rfind(|snake| snake.to as usize == landed);
        [Some(head.map_or(rest(board, landed).max(landed), |snake| snake.from as usize)), None]
    })
}

pub(crate) fn last_snake_unread(board: &Board) -> Option<u32> {
    fewest_rolls(&board.keeping(|jump| Some(jump) != board.snakes().last()))
}

/// Starts from the empty board's answer, and only ever improves on it.
pub(crate) fn at_most_empty_board(board: &Board) -> Option<u32> {
    fewest_rolls(board).min(fewest_rolls(&board.keeping(|_| false)))
}
