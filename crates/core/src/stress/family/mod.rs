//! Kinds of board, each built to catch a kind of mistake.
//!
//! Every legal family works the same way. A `sketch` lays down the few jumps that make its trap
//! likely. The draft is kept only if it is legal and has the family's `property`, so a sketch need
//! not always succeed. Random jumps that keep the property then disguise it, and the lists are shuffled.

mod catalogue;
mod descent;
mod detour;
mod later;
mod long;
mod loose;
mod maze;
mod other_sites;
mod property;
mod scatter;
mod sketch;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::draft::{Draft, Kind, Rng};
use super::names::FamilyId;
use crate::{Board, Problem};

/// A way of making random boards that share a property.
#[derive(Debug)]
pub struct Family {
    pub(super) id: FamilyId,
    about: &'static str,
    build: fn(&Family, &mut Rng) -> Board,
    property: fn(&Board) -> bool,
}

impl Problem {
    /// The families whose boards this site could set, with the basic ones first.
    pub fn families(self) -> Vec<&'static Family> {
        let mut families = self.basic_families();
        families.extend(later::EVERYWHERE);
        families.extend(self.constraints().goal_may_be_unreachable.then_some(&later::FALSE_BRIDGE));
        if self == Problem::LeetCode {
            families.extend(later::LEETCODE);
        }
        families
    }

    /// The families that the suite and a diagnosis draw on. A new family leaves both as they are.
    pub fn basic_families(self) -> Vec<&'static Family> {
        let own = match self {
            Problem::Boj => &[],
            Problem::LeetCode => other_sites::LEETCODE,
            Problem::HackerRank => other_sites::HACKERRANK,
        };
        let is_shared = |family: &&Family| {
            self != Problem::LeetCode || other_sites::ALSO_ON_LEETCODE.contains(&family.id)
        };
        own.iter().chain(catalogue::LEGAL.iter().filter(is_shared)).collect()
    }

    /// The family of board number `index` in a hunt or in `gen`, where all take turns.
    pub fn mixed_family(self, seed: u64, index: u64) -> &'static Family {
        let families = self.families();
        let count = families.len() as u64;
        families[((seed % count + index % count) % count) as usize]
    }
}

impl FamilyId {
    pub(super) fn family(self) -> &'static Family {
        Family::named(self.into()).expect("each id is a family's")
    }
}

impl Family {
    /// The one family that no site could set. It is for fuzzing our own solvers.
    pub fn loose() -> &'static Family {
        &catalogue::LOOSE
    }

    /// The family with this name, of any problem.
    pub fn named(name: &str) -> Option<&'static Family> {
        let families = Problem::ALL.iter().flat_map(|problem| problem.families());
        families.chain([Family::loose()]).find(|family| family.name() == name)
    }

    /// A short name, such as `two-snakes`.
    pub fn name(&self) -> &'static str {
        self.id.into()
    }

    /// One line on its boards and what they catch.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Board number `index` of a seed. It depends on nothing else, on any platform.
    pub fn board(&self, seed: u64, index: u64) -> Board {
        // Scramble between the parts, or seed 0's second board would be seed 1's first.
        let parts = self.name().bytes().map(u64::from).chain([index]);
        let mixed =
            parts.fold(seed, |state, part| Rng::seed_from_u64(state).random::<u64>() ^ part);
        (self.build)(self, &mut Rng::seed_from_u64(mixed))
    }

    /// Whether a board is legal and has this family's property.
    pub fn includes(&self, board: &Board) -> bool {
        self.problem().allows(board) && (self.property)(board)
    }

    /// The strictest problem that allows its boards.
    fn problem(&self) -> Problem {
        let is_in = |list: &[Family]| list.iter().any(|family| family.id == self.id);
        if is_in(other_sites::LEETCODE) || is_in(later::LEETCODE) {
            Problem::LeetCode
        } else if is_in(other_sites::HACKERRANK) || self.id == later::FALSE_BRIDGE.id {
            Problem::HackerRank
        } else {
            Problem::Boj
        }
    }

    /// The first sketch that belongs to the family, given a ladder and a snake if it lacks one.
    fn find(
        &self,
        rng: &mut Rng,
        longest: u32,
        sketch: impl Fn(&mut Rng) -> Option<Draft>,
    ) -> Draft {
        loop {
            let draft = sketch(rng).and_then(|draft| draft.fill(rng, [1, 1], longest));
            if let Some(draft) = draft.filter(|draft| self.includes(&draft.board())) {
                return draft;
            }
        }
    }

    /// Finds a sketch, then adds random jumps around it.
    fn grow(
        &self,
        rng: &mut Rng,
        longest: u32,
        sketch: impl Fn(&mut Rng) -> Option<Draft>,
    ) -> Board {
        let draft = self.find(rng, longest, sketch);
        disguise(rng, draft, longest, |board| self.includes(board))
    }
}

/// Adds a random number of jumps, each only if `keep` still holds, and shuffles the lists.
fn disguise(rng: &mut Rng, mut draft: Draft, longest: u32, keep: impl Fn(&Board) -> bool) -> Board {
    for kind in [Kind::Ladder, Kind::Snake] {
        for _ in 0..rng.random_range(0..=20) {
            let mut larger = draft.clone();
            let longest = if rng.random_bool(0.5) { longest } else { longest.min(8) };
            if larger.add_random(rng, kind, longest).is_some() && keep(&larger.board()) {
                draft = larger;
            }
        }
    }
    draft.jumps.shuffle(rng);
    draft.board()
}
