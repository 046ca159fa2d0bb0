//! Anneals a board until it breaks a method at as high a limit as it can.
//!
//! A board's score is mostly that limit, since an overflow that leaves the answer right catches
//! nobody. The strain on the method adds the rest, which leads the way across flat ground.

use rand::RngExt;

use super::bounded::{Method, Outcome, Table};
use crate::stress::draft::Rng;
use crate::{Board, Jump, Problem};

/// What one more of the limit adds to a score.
const WEIGHT: usize = 4;

/// Whether a board makes a method wrong at each limit from 0 up to the most that it counts.
pub(super) fn broken_limits(method: Method, board: &Board) -> Vec<bool> {
    let table = Table::new(board);
    let Outcome { answer, most, .. } = method.unbounded(&table);
    Vec::from_iter((0..=most).map(|limit| limit == 0 || method.run(&table, limit).answer != answer))
}

/// The first board that breaks a method at the highest limit, and that limit.
fn strongest(method: Method, boards: &[Board]) -> (&Board, usize) {
    boards.iter().fold((&boards[0], 0), |best, board| {
        let table = Table::new(board);
        let Outcome { answer, most, .. } = method.unbounded(&table);
        let limit = (best.1 + 1..=most).rfind(|&limit| method.run(&table, limit).answer != answer);
        limit.map_or(best, |limit| (board, limit))
    })
}

/// A board that breaks a higher limit than any of `starts`, if one is found.
pub(super) fn climb(
    problem: Problem,
    method: Method,
    starts: &[Board],
    steps: u32,
    rng: &mut Rng,
) -> Option<Board> {
    let (start, mut highest) = strongest(method, starts);
    let (mut board, mut found) = (start.clone(), None);
    let mut score = WEIGHT * highest + method.unbounded(&Table::new(start)).strain;
    for step in 0..steps {
        if highest == method.ceiling() {
            break;
        }
        let Some(next) = changed(&board, rng).filter(|next| problem.allows(next)) else { continue };
        // The loss that would be accepted is drawn first, so one run refuses most changes.
        let loss = (0..).take_while(|_| rng.random_ratio(steps - step, 2 * steps)).count();
        let table = Table::new(&next);
        let Outcome { answer, most, strain } = method.unbounded(&table);
        let least = score.saturating_sub(loss + strain).div_ceil(WEIGHT);
        let breaks = |&limit: &usize| limit == 0 || method.run(&table, limit).answer != answer;
        if let Some(limit) = (least..=most).take_while(breaks).last() {
            (board, score) = (next, WEIGHT * limit + strain);
            if limit > highest {
                (found, highest) = (Some(board.clone()), limit);
            }
        }
    }
    found
}

/// The board after one random change, which may not be legal.
fn changed(board: &Board, rng: &mut Rng) -> Option<Board> {
    let (mut jumps, goal) = (board.jumps().to_vec(), board.rules().squares());
    let [one, other] = [(); 2].map(|()| rng.random_range(0..jumps.len().max(1)));
    let (Jump { from, to }, other_to) = (*jumps.get(one)?, jumps[other].to);
    let square = [from, to, rng.random_range(2..goal)][rng.random_range(0..3)];
    let near = (square + rng.random_range(0..=12)).saturating_sub(6);
    let target = if rng.random() { near } else { rng.random_range(1..=goal) };
    let mut renumber = |new: &dyn Fn(u32) -> u32| {
        jumps.iter_mut().for_each(|jump| *jump = Jump { from: new(jump.from), to: new(jump.to) });
    };
    match rng.random_range(0..10) {
        // Two squares change places.
        0..3 => renumber(&|s| match s {
            _ if s == square => target,
            _ if s == target => square,
            _ => s,
        }),
        // One square moves, and those on its way close up.
        3..5 => renumber(&|s| match s {
            _ if s == square => target,
            _ if (square..=target).contains(&s) => s - 1,
            _ if (target..square).contains(&s) => s + 1,
            _ => s,
        }),
        5 => (jumps[one].to, jumps[other].to) = (other_to, to),
        6 => jumps[one].to = target,
        7 => jumps[one] = Jump { from: rng.random_range(2..goal), to: target },
        8 => jumps.push(Jump { from: rng.random_range(2..goal), to: target }),
        _ => _ = jumps.swap_remove(one),
    }
    Board::new(board.rules(), &jumps).ok()
}
