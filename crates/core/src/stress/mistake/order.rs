//! Searches that take squares in the wrong order, or count the wrong thing.

use std::collections::VecDeque;

use crate::Board;

/// A square that waits to be rolled from, and the rolls that led there.
type Entry = (u32, u32);

/// Picks the place in the list of the entry to take next.
pub(super) type Order = fn(&[Entry]) -> Option<usize>;

pub(super) const NEWEST: Order = |waiting| waiting.len().checked_sub(1);
pub(super) const HIGHEST_SQUARE: Order = |waiting| (0..waiting.len()).max_by_key(|&at| waiting[at]);
pub(super) const LOWEST_SQUARE: Order = |waiting| (0..waiting.len()).min_by_key(|&at| waiting[at]);
pub(super) const MOST_ROLLS: Order =
    |waiting| (0..waiting.len()).max_by_key(|&at| (waiting[at].1, waiting[at].0));

/// The order in which the rolls are tried.
pub(crate) type Die = [u32; 6];

pub(crate) const UPWARDS: Die = [1, 2, 3, 4, 5, 6];
pub(crate) const DOWNWARDS: Die = [6, 5, 4, 3, 2, 1];

fn ends(board: &Board, square: u32, die: Die) -> impl Iterator<Item = u32> {
    let landings = die.into_iter().map(move |roll| square + roll);
    landings.filter(|&landed| landed <= board.rules().squares()).map(|landed| board.rest(landed))
}

/// The visited rule is sound, but the first arrival is not a best one in this order.
pub(super) fn out_of_order(board: &Board, next: Order, die: Die) -> Option<u32> {
    let goal = board.rules().squares();
    let mut visited = Vec::from_iter((0..=goal).map(|square| square == 1));
    let mut waiting = vec![(1, 0)];
    loop {
        let (square, rolls) = waiting.remove(next(&waiting)?);
        if square == goal {
            return Some(rolls);
        }
        let new = ends(board, square, die)
            .filter(|&end| !std::mem::replace(&mut visited[end as usize], true));
        waiting.extend(new.map(|end| (end, rolls + 1)));
    }
}

/// A recursive search that keeps the depth of its first visit to each square.
pub(super) fn depth_first(board: &Board, die: Die) -> Option<u32> {
    let goal = board.rules().squares();
    let mut visited = Vec::from_iter((0..=goal).map(|square| square == 1));
    let mut path = vec![1];
    while *path.last()? != goal {
        match ends(board, *path.last()?, die).find(|&end| !visited[end as usize]) {
            Some(end) => {
                visited[end as usize] = true;
                path.push(end);
            }
            None => _ = path.pop(),
        }
    }
    Some(path.len() as u32 - 1)
}

/// Counts in a sound search the squares that leave the queue: before the goal enters it, before
/// the goal leaves it, and in all.
pub(super) fn pops(board: &Board) -> Option<[u32; 3]> {
    let goal = board.rules().squares();
    let mut visited = Vec::from_iter((0..=goal).map(|square| square == 1));
    let (mut queue, mut count, mut entered, mut left) = (VecDeque::from([1]), 0, None, None);
    while let Some(square) = queue.pop_front() {
        left = left.or((square == goal).then_some(count));
        count += 1;
        queue.extend(
            ends(board, square, UPWARDS)
                .filter(|&end| !std::mem::replace(&mut visited[end as usize], true)),
        );
        entered = entered.or(visited[goal as usize].then_some(count));
    }
    Some([entered?, left?, count])
}
