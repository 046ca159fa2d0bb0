//! The boards that break the programs of `testdata/survivors`, and those that make room for them.
//!
//! They are swapped in by name, so that the other boards keep theirs and scores move little. A
//! search found these few to break every survivor. Those that go meet no goal alone, and expose
//! about the same known mistakes as those that come.

use anyhow::{Context, Result};
use snl_core::Problem;
use snl_core::stress::Family;

use super::choose::{Pick, SEED};

/// The name of a board that goes, and the family and number of the one that comes.
type Swap = (&'static str, &'static str, u64);

const BOJ: &[Swap] = &[
    // The shortest of six snakes.
    ("forced-ladder-06", "fork", 347),
    // Two snakes in one roll, and the later goes lower.
    ("one-snake-06", "fork", 428),
    // Thirteen ladders.
    ("short-07", "many-ladders", 85),
    // Many rides for few ladders, while a slower route stays open.
    ("snake-block-05", "many-snakes", 279),
    // Ten rides with a plain roll between most, in 23 rolls.
    ("snake-block-06", "many-snakes", 356),
    // A very long snake.
    ("three-snakes-06", "must-ride", 696),
    // An early ladder that cannot be reached.
    ("tight-06", "shut-off", 96),
    // A roll of one to a plain square.
    ("two-snakes-06", "wall", 183),
    // The square that matters is far behind the leaders.
    ("wall-05", "wide", 856),
    // The widest level, and the lowest of six ladders.
    ("wall-06", "wide", 984),
];

const HACKERRANK: &[Swap] = &[
    // No route, though a ladder crosses the wall.
    ("greedy-trap-05", "false-bridge", 46),
    // The shortest of six snakes.
    ("greedy-trap-06", "fork", 923),
    // A square far behind is one roll from the goal.
    ("ladder-to-100-07", "ladder-to-100", 182),
    // Thirteen ladders.
    ("long-05", "many-ladders", 85),
    // Many rides for few ladders, while a slower route stays open.
    ("one-snake-05", "many-snakes", 279),
    // Ten rides with a plain roll between most, in 23 rolls.
    ("short-05", "many-snakes", 356),
    // A long walk after a ride.
    ("snake-block-05", "must-ride", 419),
    // A very long snake.
    ("three-snakes-05", "must-ride", 696),
    // An early ladder that cannot be reached.
    ("tight-05", "shut-off", 96),
    // A roll of one to a plain square.
    ("two-snakes-05", "wall", 183),
    // The square that matters is far behind the leaders.
    ("uniform-05", "wide", 856),
    // The widest level, and the lowest of six ladders.
    ("wall-05", "wide", 984),
];

const LEETCODE: &[Swap] = &[
    // The widest level.
    ("crawl-05", "crowd", 77),
    // No route, though a ladder crosses the wall.
    ("crawl-06", "false-bridge", 46),
    // Many rides, while a slower route stays open.
    ("forced-ladder-05", "many-snakes", 967),
    // The most sweeps.
    ("no-route-05", "maze", 9),
    // The most rides, and the most rolls.
    ("no-route-06", "maze", 0),
    // Down two halves in turn.
    ("dense-03", "maze", 94),
    // A long walk after a ride.
    ("two-snakes-05", "must-ride", 737),
    // An early ladder that cannot be reached.
    ("two-snakes-06", "shut-off", 96),
];

/// The names that go, and the boards that come.
pub(super) fn swaps(problem: Problem) -> Result<(Vec<&'static str>, Vec<Pick>)> {
    let swaps = match problem {
        Problem::LeetCode => LEETCODE,
        Problem::HackerRank => HACKERRANK,
        Problem::Boj => BOJ,
    };
    let swap = |&(gone, family, index): &Swap| {
        let family = Family::named(family).with_context(|| format!("no family {family}"))?;
        Ok((gone, (family, family.board(SEED, index))))
    };
    swaps.iter().map(swap).collect()
}
