//! Matrices at LeetCode's extremes, where a piece may rest on the start of a jump: the deepest
//! search, and the widest.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::problem::square_rules;
use crate::stress::draft::Rng;
use crate::{Board, Jump};

/// From each square of the route, one roll leads to the next, and the others only lead back.
pub(super) fn maze(rng: &mut Rng) -> Board {
    let rules = square_rules(rng.random_range(5..=22).min(20));
    let goal = rules.squares();
    // From any higher, a six would win.
    let (top, middle) = (goal - 7, goal / 2);
    let mut route = vec![1];
    match rng.random_range(0..4) {
        // Up a square at a time, which is the longest that a route can be.
        0 => route.extend(2..=top + 1),
        // Down the two halves in turn, so that sweeping both ways is no help.
        1 => {
            let (mut low, high) = ((7..middle - 4).rev(), (middle + 1..=top).rev());
            route.extend(high.flat_map(|square| [Some(square), low.next()]).flatten());
        }
        // Down a square at a time, which takes a sweep for each.
        _ => route.extend((7..=top).rev()),
    }
    route.push(goal);

    let (mut jumps, mut is_set) = (Vec::new(), vec![false; goal as usize + 1]);
    for (index, step) in route.windows(2).enumerate() {
        let mut landings = Vec::from_iter(
            (step[0] + 1..=step[0] + 6)
                .filter(|&square| !std::mem::replace(&mut is_set[square as usize], true)),
        );
        landings.shuffle(rng);
        for (place, from) in landings.into_iter().enumerate().filter(|&(_, from)| from != goal) {
            let to = if place == 0 { step[1] } else { route[rng.random_range(0..=index)] };
            jumps.push(Jump { from, to });
        }
    }
    jumps.sort();
    Board::new(rules, &jumps).expect("the starts are distinct inner squares")
}

/// Two rolls fan out to as many as 36 squares, six apart. Of the squares that a third roll reaches,
/// one leads back to 7, and only from there can the piece get to the ladder that wins.
pub(super) fn crowd(rng: &mut Rng) -> Board {
    let rules = square_rules(rng.random_range(13..=20));
    let goal = rules.squares();
    // They stop well short of the goal, so that walking on is slower.
    let mut ends = Vec::from_iter((13..goal - 24).step_by(6).take(42));
    ends.shuffle(rng);
    let landings = [1].iter().chain(&ends).flat_map(|&square| square + 1..=square + 6);
    let landings = Vec::from_iter(landings);
    let mut jumps =
        Vec::from_iter(landings.iter().zip(&ends).map(|(&from, &to)| Jump { from, to }));
    jumps.push(Jump { from: landings[rng.random_range(42..landings.len())], to: 7 });
    jumps.push(Jump { from: rng.random_range(8..=13), to: goal });
    jumps.sort();
    Board::new(rules, &jumps).expect("the starts are distinct inner squares")
}
