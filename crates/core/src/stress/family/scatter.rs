//! Draws the boards of LeetCode's and HackerRank's own families.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Family;
use crate::problem::{BOJ, Constraints, square_rules};
use crate::stress::draft::{ANY_LENGTH, Draft, Rng};
use crate::{Board, Jump, Rules};

/// How the jumps of a matrix are scattered.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The shares of the squares that may start a jump.
    densities: &'static [f64],
    /// The chance that a jump ends on the start of an earlier one.
    chaining: f64,
    has_wall: bool,
}

impl Style {
    pub(super) const WALLED: Style = Style { has_wall: true, ..Style::SPARSE };
    pub(super) const SPARSE: Style =
        Style { densities: &[0.03, 0.08, 0.2], chaining: 0.0, has_wall: false };
    pub(super) const DENSE: Style = Style { densities: &[0.6, 0.8, 1.0], ..Style::SPARSE };
    pub(super) const CHAINED: Style =
        Style { densities: &[0.05, 0.15, 0.4, 0.6], chaining: 0.4, has_wall: false };
}

/// Draws matrices of one size until one belongs to the family.
pub(super) fn matrix(
    family: &Family,
    rng: &mut Rng,
    sides: RangeInclusive<u32>,
    style: Style,
) -> Board {
    let rules = square_rules(rng.random_range(sides));
    let goal = rules.squares();
    loop {
        let density = *style.densities.choose(rng).unwrap_or(&0.1);
        let (longest, share_of_snakes) =
            ([4, 8, 30, goal][rng.random_range(0..4)], rng.random_range(0.4..1.0));
        let wall = style
            .has_wall
            .then(|| rng.random_range(2..=goal - 6))
            .map_or(0..0, |first| first..first + 6);
        let mut starts = Vec::from_iter(Constraints::starts(goal));
        starts.shuffle(rng);
        let mut jumps: Vec<Jump> = Vec::new();
        for from in starts {
            let length = rng.random_range(1..=longest);
            let to = match jumps.choose(rng) {
                _ if wall.contains(&from) => rng.random_range(1..wall.start),
                _ if !rng.random_bool(density) => continue,
                Some(earlier) if rng.random_bool(style.chaining) => earlier.from,
                _ if rng.random_bool(share_of_snakes) => from.saturating_sub(length).max(1),
                _ => goal.min(from + length),
            };
            jumps.push(Jump { from, to });
        }
        // In the order of their squares, as a matrix has no other.
        jumps.sort();
        let board = Board::new(rules, &jumps).expect("the starts are distinct inner squares");
        if family.includes(&board) {
            return board;
        }
    }
}

/// Nearly every square sends the piece back a few, so that even a six gains little.
pub(super) fn crawl(family: &Family, rng: &mut Rng) -> Board {
    loop {
        let (rules, least) = (square_rules(rng.random_range(12..=20)), rng.random_range(3..=5));
        let snake =
            |from: u32| Jump { from, to: from.saturating_sub(rng.random_range(least..=5)).max(1) };
        let jumps = Vec::from_iter(Constraints::starts(rules.squares()).map(snake));
        let board = Board::new(rules, &jumps).expect("the starts are distinct inner squares");
        if family.includes(&board) {
            return board;
        }
    }
}

/// Draws BOJ's jumps around a `trap`, until the board belongs to the family. The trap may add to
/// the draft, and gives one jump more, which BOJ need not allow.
pub(super) fn lists(
    family: &Family,
    rng: &mut Rng,
    trap: fn(&mut Rng, &mut Draft) -> Option<Jump>,
) -> Board {
    let draw = |rng: &mut Rng| {
        let mut draft = Draft::default();
        let extra = trap(rng, &mut draft)?;
        let counts = [rng.random_range(BOJ.counts), rng.random_range(BOJ.counts)];
        let mut jumps = draft.fill(rng, counts, ANY_LENGTH)?.jumps;
        jumps.push(extra);
        jumps.shuffle(rng);
        Board::new(Rules::BOJ, &jumps).ok().filter(|board| family.includes(board))
    };
    loop {
        if let Some(board) = draw(rng) {
            return board;
        }
    }
}

pub(super) fn free(rng: &mut Rng, draft: &Draft) -> Option<u32> {
    Some(rng.random_range(Constraints::starts(Rules::BOJ.squares())))
        .filter(|&square| draft.is_free(square))
}

pub(super) fn wall(rng: &mut Rng, draft: &mut Draft) -> Option<Jump> {
    let first = rng.random_range(10..=94);
    (first + 1..first + 6).try_for_each(|head| draft.add_to(rng, head, 2..=first - 1).map(drop))?;
    Some(Jump { from: first, to: rng.random_range(1..first) })
}
