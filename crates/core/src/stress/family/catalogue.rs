//! BOJ's basic families. Their order is part of what a seed means in the mix.

use super::{Family, long, loose, property, sketch};
use crate::stress::draft::ANY_LENGTH;
use crate::stress::names::FamilyId;

pub(super) static LEGAL: &[Family] = &[
    Family {
        id: FamilyId::Uniform,
        about: "Random counts and places; catches gross errors",
        build: |family, rng| sketch::random(family, rng, None, ANY_LENGTH),
        property: |_| true,
    },
    Family {
        id: FamilyId::Tiny,
        about: "One ladder and one snake; catches slips on boards that are easy to read",
        build: |family, rng| sketch::random(family, rng, Some([1, 1]), ANY_LENGTH),
        property: |board| property::counts(board, 1),
    },
    Family {
        id: FamilyId::Full,
        about: "15 of each, and a first or last one decides; catches short arrays and loops",
        build: sketch::full,
        property: |board| property::counts(board, 15),
    },
    Family {
        id: FamilyId::Short,
        about: "Only jumps of up to five squares; catches code that assumes long ones",
        build: |family, rng| sketch::random(family, rng, None, property::SHORT),
        property: property::short,
    },
    Family {
        id: FamilyId::OneSnake,
        about: "Every best route rides a snake; catches avoiding snakes, and one-pass DP",
        build: |family, rng| sketch::rides(family, rng, 1),
        property: |board| property::rides(board, 1),
    },
    Family {
        id: FamilyId::TwoSnakes,
        about: "Every best route rides two snakes; catches two-pass DP",
        build: |family, rng| sketch::rides(family, rng, 2),
        property: |board| property::rides(board, 2),
    },
    Family {
        id: FamilyId::ThreeSnakes,
        about: "Every best route rides three snakes; catches three-pass DP",
        build: |family, rng| sketch::rides(family, rng, 3),
        property: |board| property::rides(board, 3),
    },
    Family {
        id: FamilyId::GreedyTrap,
        about: "The farthest square and the longest ladder both lose; catches greedy choices",
        build: sketch::sparse,
        property: property::greedy_trap,
    },
    Family {
        id: FamilyId::ForcedLadder,
        about: "A ladder costs rolls; catches treating ladders as optional",
        build: sketch::sparse,
        property: property::forced_ladder,
    },
    Family {
        id: FamilyId::SnakeBlock,
        about: "A snake blocks the quick way; catches standing on a snake's head",
        build: sketch::sparse,
        property: property::snake_block,
    },
    Family {
        id: FamilyId::Revisit,
        about: "A jump's end is reached again later; catches overwritten distances",
        build: sketch::sparse,
        property: property::revisit,
    },
    Family {
        id: FamilyId::Tight,
        about: "One square more or less changes the answer; catches a start or goal that is off by one",
        build: sketch::sparse,
        property: property::tight,
    },
    Family {
        id: FamilyId::Wall,
        about: "Five or six jump starts in a row; catches assuming that a plain square is in reach",
        build: sketch::wall,
        property: property::wall,
    },
    Family {
        id: FamilyId::Edges,
        about: "A jump from 2-7 or 94-99 decides; catches shortcuts on the first or last roll",
        build: sketch::edges,
        property: property::edges,
    },
    Family {
        id: FamilyId::Long,
        about: "The answer is 18 to 22; catches a cap on the depth, and slow searches",
        build: long::long,
        property: property::long,
    },
    Family {
        id: FamilyId::SnakeLoop,
        about: "Adjacent short snakes early on; catches a leaky visited test, by time or memory",
        build: sketch::snake_loop,
        property: property::snake_loop,
    },
];

pub(super) static LOOSE: Family = Family {
    id: FamilyId::Loose,
    about: "Not legal: chains, cycles, shared ends, no route; only for fuzzing our own solver",
    build: loose::loose,
    property: |_| false,
};
