//! Families beyond the basic ones. Each breaks wrong programs that all the others let through.

use super::{Family, descent, detour, maze, property};
use crate::fewest_rolls;
use crate::stress::names::FamilyId;

pub(super) static EVERYWHERE: &[Family] = &[
    Family {
        id: FamilyId::ManySnakes,
        about: "Every best route rides 4 to 10 snakes; catches a fixed number of sweeps",
        build: descent::many_snakes,
        property: |board| property::rides(board, 4),
    },
    Family {
        id: FamilyId::MustRide,
        about: "No route avoids the snakes; catches dropping long snakes, or squares far behind",
        build: descent::must_ride,
        property: property::must_ride,
    },
    Family {
        id: FamilyId::ManyLadders,
        about: "Every best route climbs 6 to 13 ladders; catches trying only a few in turn",
        build: detour::many_ladders,
        property: |board| property::climbs(board, 6),
    },
    Family {
        id: FamilyId::ShutOff,
        about: "A ladder that would win sooner cannot be reached; catches a poor value for not reached",
        build: detour::shut_off,
        property: property::shut_off,
    },
    Family {
        id: FamilyId::Fork,
        about: "Of six jumps in a row, only one is on a best route; catches keeping the best few moves",
        build: detour::fork,
        property: property::fork,
    },
    Family {
        id: FamilyId::Wide,
        about: "Over 50 squares are the same number of rolls away; catches a short queue",
        build: detour::wide,
        property: |board| property::widest_level(board) > 50,
    },
];

/// For the sites whose goal may be out of reach.
pub(super) static FALSE_BRIDGE: Family = Family {
    id: FamilyId::FalseBridge,
    about: "A ladder crosses the wall of snakes but cannot be reached; catches -1 by looking for walls",
    build: detour::false_bridge,
    property: |board| fewest_rolls(board).is_none() && property::has_bridge(board),
};

pub(super) static LEETCODE: &[Family] = &[
    Family {
        id: FamilyId::Maze,
        about: "The route rests on nearly every square; catches any cap on sweeps, rides or rolls",
        build: |_, rng| maze::maze(rng),
        property: |board| fewest_rolls(board).is_some_and(|r| r + 17 >= board.rules().squares()),
    },
    Family {
        id: FamilyId::Crowd,
        about: "Over 64 squares, and up to 215, are as many rolls away; catches a queue sized for 10×10",
        build: |_, rng| maze::crowd(rng),
        property: |board| property::widest_level(board) > 64,
    },
];
