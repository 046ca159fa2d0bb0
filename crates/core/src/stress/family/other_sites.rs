//! Families for what LeetCode and HackerRank allow and BOJ does not.

use super::Family;
use super::property::decides;
use super::scatter::{Style, crawl, free, lists, matrix, wall};
use crate::stress::mistake::chains::{chains, marks_end, marks_start, misses_ladder_to_goal};
use crate::stress::mistake::order::{DOWNWARDS, UPWARDS};
use crate::stress::names::FamilyId;
use crate::{Board, Jump, JumpRule, fewest_rolls};

pub(super) static LEETCODE: &[Family] = &[
    Family {
        id: FamilyId::AnySize,
        about: "A few jumps, and no chain, for any n from 2 to 20; catches misread rows",
        build: |family, rng| matrix(family, rng, 2..=20, Style::SPARSE),
        property: |board| !board.has_chain(),
    },
    Family {
        id: FamilyId::Dense,
        about: "Most squares start a jump; catches what only a tangle brings out",
        build: |family, rng| matrix(family, rng, 2..=20, Style::DENSE),
        property: |board| 2 * board.jumps().len() as u32 >= board.rules().squares() - 2,
    },
    Family {
        id: FamilyId::StartFoundFirst,
        about: "A jump ends on a start that was landed on before; catches marking that start",
        build: |family, rng| matrix(family, rng, 4..=12, Style::CHAINED),
        property: |board| {
            [UPWARDS, DOWNWARDS]
                .iter()
                .all(|&die| marks_start(board, die, false) != fewest_rolls(board))
        },
    },
    Family {
        id: FamilyId::EndFoundFirst,
        about: "A roll must land where a jump has ended before; catches marking that end",
        build: |family, rng| matrix(family, rng, 3..=12, Style::CHAINED),
        property: |board| marks_end(board, UPWARDS, false) != fewest_rolls(board),
    },
    Family {
        id: FamilyId::Chain,
        about: "Taking a second jump in one roll would change the answer; catches chaining",
        build: |family, rng| matrix(family, rng, 3..=20, Style::CHAINED),
        property: |board| {
            !has_cycle(board)
                && [2, 400].iter().all(|&most| chains(board, most) != fewest_rolls(board))
        },
    },
    Family {
        id: FamilyId::Cycle,
        about: "Jumps lead round in a circle; catches following them for ever",
        build: |family, rng| matrix(family, rng, 2..=20, Style::CHAINED),
        property: has_cycle,
    },
    Family {
        id: FamilyId::SharedEnd,
        about: "Two jumps end on one square; catches a table that is keyed by ends",
        build: |family, rng| matrix(family, rng, 3..=20, Style::SPARSE),
        property: |board| {
            board.jumps().iter().any(|a| board.jumps().iter().any(|b| a != b && a.to == b.to))
        },
    },
    Family {
        id: FamilyId::ToFirstAndLast,
        about: "Jumps end on 1 and on the goal; catches testing for the goal too early",
        build: |family, rng| matrix(family, rng, 2..=20, Style::SPARSE),
        property: |board| ends_on(board, 1) && ends_on(board, board.rules().squares()),
    },
    Family {
        id: FamilyId::NoRoute,
        about: "Six snakes in a row wall the goal off; catches a missing -1",
        build: |family, rng| matrix(family, rng, 3..=20, Style::WALLED),
        property: |board| fewest_rolls(board).is_none(),
    },
    Family {
        id: FamilyId::Crawl,
        about: "The answer is 100 or more; catches a small bound, or a small type",
        build: crawl,
        property: |board| fewest_rolls(board) >= Some(100),
    },
];

/// BOJ's families that add a trap of their own to LeetCode's, as 10×10 matrices.
pub(super) const ALSO_ON_LEETCODE: &[FamilyId] = &[
    FamilyId::OneSnake,
    FamilyId::TwoSnakes,
    FamilyId::ForcedLadder,
    FamilyId::SnakeBlock,
    FamilyId::Revisit,
    FamilyId::SnakeLoop,
];

pub(super) static HACKERRANK: &[Family] = &[
    Family {
        id: FamilyId::LadderTo100,
        about: "Every best route ends on a ladder to 100; catches testing for the goal too early",
        build: |family, rng| {
            lists(family, rng, |rng, draft| Some(Jump { from: free(rng, draft)?, to: 100 }))
        },
        property: |board| misses_ladder_to_goal(board) != fewest_rolls(board),
    },
    Family {
        id: FamilyId::SnakeTo1,
        about: "A snake to 1 decides; catches taking square 1, or 0, for no jump",
        build: |family, rng| {
            lists(family, rng, |rng, draft| Some(Jump { from: free(rng, draft)?, to: 1 }))
        },
        property: |board| decides(board, |jump| jump.to == 1),
    },
    Family {
        id: FamilyId::WalledOff,
        about: "Six snakes in a row wall the goal off; catches a missing -1",
        build: |family, rng| lists(family, rng, wall),
        property: |board| fewest_rolls(board).is_none(),
    },
];

fn has_cycle(board: &Board) -> bool {
    Board::new(board.rules().with_jumps(JumpRule::Chain), board.jumps()).is_err()
}

fn ends_on(board: &Board, square: u32) -> bool {
    board.jumps().iter().any(|jump| jump.to == square)
}
