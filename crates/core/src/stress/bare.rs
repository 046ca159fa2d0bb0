//! Boards so bare that of several faults only one may show.

use crate::problem::square_rules;
use crate::{Board, Jump, Problem, Rules};

/// With these, a die, a start, a goal or a ladder's end that is one off changes some answer.
const LADDERS: [(u32, u32); 10] = [
    (7, 94),
    (8, 93),
    (13, 87),
    (14, 88),
    (2, 99),
    (25, 70),
    (20, 81),
    (37, 76),
    (44, 95),
    (6, 58),
];

impl Problem {
    /// Groups of legal boards: those with no jumps, if there are such, and then those on which
    /// one ladder matters and nothing else.
    pub fn bare_boards(self) -> [Vec<Board>; 2] {
        let empty = (2..=9).map(|side| Board::new(square_rules(side), &[]));
        let with_ladder = LADDERS.map(|(from, to)| {
            Board::new(Rules::BOJ, &[Jump { from, to }, Jump { from: from + 20, to: from + 19 }])
        });
        let legal = |boards: Vec<Result<Board, _>>| {
            boards.into_iter().flatten().filter(|it| self.allows(it)).collect()
        };
        [empty.collect(), with_ladder.into()].map(legal)
    }
}

#[test]
fn only_leetcode_has_empty_boards_and_no_snake_matters() {
    for problem in Problem::ALL {
        let [empty, with_ladder] = problem.bare_boards();
        assert_eq!(empty.len(), if *problem == Problem::LeetCode { 8 } else { 0 });
        let walked =
            LADDERS.map(|(from, to)| Some((from - 1).div_ceil(6) + (100 - to).div_ceil(6)));
        assert_eq!(Vec::from_iter(with_ladder.iter().map(crate::reference_rolls)), walked);
    }
}
