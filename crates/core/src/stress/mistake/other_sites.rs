//! The mistakes that only LeetCode's or HackerRank's boards bring out.

use super::chains::{chains, marks_end, marks_start, mirrors_rows, misses_ladder_to_goal};
use super::order::{DOWNWARDS, UPWARDS};
use super::{Mistake, Model};
use crate::stress::names::MistakeId;

pub(super) static LEETCODE: &[Mistake] = &[
    Mistake {
        id: MistakeId::MarksJumpStart,
        advice: "It answers as if landing on a jump marked its start as visited. The piece never \
                 rested there, and another jump may end there later. Test and mark only the \
                 square where the piece rests.",
        model: Model::Wrong(&[
            |board| marks_start(board, UPWARDS, false),
            |board| marks_start(board, DOWNWARDS, false),
            |board| marks_start(board, UPWARDS, true),
            |board| marks_start(board, DOWNWARDS, true),
        ]),
    },
    Mistake {
        id: MistakeId::MarksJumpEnd,
        advice: "It answers as if resting on a jump's end blocked a later roll onto that square, \
                 which would take the jump that starts there. Test and mark only the square where \
                 the piece rests, in a table that is not the board.",
        model: Model::Wrong(&[
            |board| marks_end(board, UPWARDS, false),
            |board| marks_end(board, DOWNWARDS, false),
            |board| marks_end(board, UPWARDS, true),
            |board| marks_end(board, DOWNWARDS, true),
        ]),
    },
    Mistake {
        id: MistakeId::RowsDoNotAlternate,
        advice: "It answers as if every row ran from left to right. The bottom row does, and each \
                 row above runs the other way from the one below.",
        model: Model::Wrong(&[|board| mirrors_rows(board, |row, _| row % 2 == 1)]),
    },
    Mistake {
        id: MistakeId::RowsFromTheTop,
        advice: "It answers as if a row's direction came from its index in the matrix, which is \
                 wrong for either odd or even n. Count the rows from the bottom.",
        model: Model::Wrong(&[
            |board| mirrors_rows(board, |_, side| side % 2 == 0),
            |board| mirrors_rows(board, |_, side| side % 2 == 1),
        ]),
    },
    Mistake {
        id: MistakeId::ChainsJumps,
        advice: "It answers as if a jump that ends on another's start took that one too. A roll \
                 takes one jump at most, and the piece rests where that ends.",
        model: Model::Wrong(&[|board| chains(board, 400), |board| chains(board, 2)]),
    },
];

pub(super) static HACKERRANK: &[Mistake] = &[Mistake {
    id: MistakeId::MissesLadderTo100,
    advice: "It answers as if a ladder to the last square did not win. Take the jump first, \
                 and then test for the goal.",
    model: Model::Wrong(&[misses_ladder_to_goal]),
}];

pub(super) static NO_MINUS_ONE: Mistake = Mistake {
    id: MistakeId::NoMinusOne,
    advice: "It is right wherever there is a route, but snakes can wall the last square off. Answer \
             -1 when the search ends without reaching it.",
    model: Model::NoMinusOne,
};

/// These depend on lists of jumps, or on a board of 100 squares.
pub(super) const NOT_ON_LEETCODE: &[MistakeId] = &[
    MistakeId::LongestLadder,
    MistakeId::StartsAtZero,
    MistakeId::StopsAt99,
    MistakeId::NeverEnters100,
    MistakeId::SnakesBackwards,
    MistakeId::LastSnakeUnread,
    MistakeId::AtMost17,
];
