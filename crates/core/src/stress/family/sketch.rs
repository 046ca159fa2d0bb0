//! The few jumps that make each family's trap likely. A sketch may fail, or miss the property; it
//! is then simply drawn again. Choices that make a board harder to find are made outside that
//! loop, or the easy ones would crowd them out.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Family;
use super::property::{SHORT, decides};
use crate::Board;
use crate::problem::BOJ;
use crate::stress::draft::{ANY_LENGTH, Draft, Kind, Rng};

fn scatter(rng: &mut Rng, counts: [usize; 2], longest: u32) -> Option<Draft> {
    Draft::default().fill(rng, counts, longest)
}

/// Random jumps and nothing more.
pub(super) fn random(
    family: &Family,
    rng: &mut Rng,
    counts: Option<[usize; 2]>,
    longest: u32,
) -> Board {
    let counts =
        counts.unwrap_or_else(|| [rng.random_range(BOJ.counts), rng.random_range(BOJ.counts)]);
    family.find(rng, longest, |rng| scatter(rng, counts, longest)).board()
}

/// A few random jumps, for families whose property often comes about by chance.
pub(super) fn sparse(family: &Family, rng: &mut Rng) -> Board {
    let longest = [15, 40, ANY_LENGTH, ANY_LENGTH][rng.random_range(0..4)];
    family.grow(rng, ANY_LENGTH, |rng| {
        let counts = [rng.random_range(1..=5), rng.random_range(1..=5)];
        scatter(rng, counts, longest)
    })
}

/// Puts a deciding jump at one end of one list, where a loop that is off by one will miss it.
pub(super) fn full(family: &Family, rng: &mut Rng) -> Board {
    let is_ladder = rng.random_bool(0.5);
    loop {
        let mut draft = family.find(rng, ANY_LENGTH, |rng| scatter(rng, [15, 15], ANY_LENGTH));
        draft.jumps.shuffle(rng);
        let board = draft.board();
        let deciding = draft
            .jumps
            .iter()
            .position(|jump| jump.is_ladder() == is_ladder && decides(&board, |j| j == jump));
        if let Some(index) = deciding {
            draft.jumps.swap(index, if rng.random_bool(0.5) { 0 } else { 29 });
            return draft.board();
        }
    }
}

/// Lays out the route itself: up a ladder, down each snake, and up again near the goal.
pub(super) fn rides(family: &Family, rng: &mut Rng, snakes: usize) -> Board {
    // A short snake pays only just after a ladder that has carried the piece past a better jump.
    let short = rng.random_bool(0.4).then(|| rng.random_range(0..snakes));
    family.grow(rng, ANY_LENGTH, |rng| {
        let mut draft = Draft::default();
        let mut square = 1 + 6 * rng.random_range(0..=3 - snakes as u32);
        // Any lower, and walking there would be as quick as the rides.
        let (floor, mut reach) = (square + 3 + 9 * snakes as u32, 6);
        for index in 0..snakes {
            let is_short = short == Some(index);
            if index == 0 || is_short || rng.random_bool(0.2) {
                let foot = square + rng.random_range(1..=reach);
                square =
                    draft.add_to(rng, foot, (foot + 7).max(floor + 10)..=94 - 6 * snakes as u32)?;
                reach = 6;
            }
            let head = square + rng.random_range(1..=if is_short { 2 } else { reach });
            let lowest = if is_short { head - SHORT } else { floor + 2 * (snakes - index) as u32 };
            let end = draft.add_to(rng, head, lowest..=square - 2)?;
            // The next jump must start behind where the piece stood, or it needs no snake.
            (square, reach) = (end, (square - end - 1).min(8));
        }
        let foot = square + rng.random_range(1..=reach);
        draft.add_to(rng, foot, 82.max(foot + 1)..=99)?;
        Some(draft)
    })
}

/// Five or six starts in a row: all snakes, all ladders, or a mixture.
pub(super) fn wall(family: &Family, rng: &mut Rng) -> Board {
    let (length, share_of_ladders) =
        (rng.random_range(5..=6), [0.0, 0.0, 0.3, 1.0][rng.random_range(0..4)]);
    family.grow(rng, ANY_LENGTH, |rng| {
        let mut draft = Draft::default();
        let first = rng.random_range(2..=100 - length);
        for from in first..first + length {
            let ends =
                if rng.random_bool(share_of_ladders) { first + length..=99 } else { 2..=first - 1 };
            draft.add_to(rng, from, ends)?;
        }
        Some(draft)
    })
}

/// A ladder or a snake within the first roll, or snakes within the last.
pub(super) fn edges(family: &Family, rng: &mut Rng) -> Board {
    let (style, low, high) =
        (rng.random_range(0..5), rng.random_range(2..=7), rng.random_range(94..=98));
    family.grow(rng, ANY_LENGTH, |rng| {
        let mut draft = Draft::default();
        match style {
            0 => draft.add_to(rng, low, 8..=99)?,
            1 => draft.add_to(rng, low, 94..=99)?,
            2 => draft.add_to(rng, 7, 2..=6)?,
            _ => (94..=high).try_fold(0, |_, head| draft.add_to(rng, head, 2..=93))?,
        };
        if style >= 2 {
            // The one ladder must stay clear of both edges, or it would carry the piece past the snakes.
            let foot = rng.random_range(8..=80);
            draft.add_to(rng, foot, foot + 1..=92)?;
        }
        Some(draft)
    })
}

/// Every snake's end is within a roll of most of the heads, so each ride offers several more.
pub(super) fn snake_loop(family: &Family, rng: &mut Rng) -> Board {
    let count = rng.random_range(3..=5);
    family.grow(rng, SHORT, |rng| {
        let mut draft = Draft::default();
        // Three snakes multiply slowest, so they must start at once.
        let first = count + 2 + rng.random_range(0..=[0, 5, 8][count as usize - 3]);
        let mut ends = Vec::from_iter(first - count..first);
        ends.shuffle(rng);
        for (head, end) in (first..).zip(ends) {
            draft.add(head, end)?;
        }
        draft.add_random(rng, Kind::Ladder, SHORT)?;
        Some(draft)
    })
}
