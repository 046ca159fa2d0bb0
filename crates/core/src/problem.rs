//! The three problems that sites set on this game, each with its constraints stated once.

use std::ops::{Range, RangeInclusive};

use crate::{Board, Format, JumpRule, Rules, fewest_rolls};

/// A site's version of the game: what boards it may set, and how it writes them. In all of them the
/// piece starts on 1, the die has six sides, and a roll takes one jump at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Problem {
    /// Baekjoon 16928.
    #[default]
    #[strum(to_string = "BOJ 16928")]
    Boj,
    /// LeetCode 909.
    #[strum(to_string = "LeetCode 909")]
    LeetCode,
    /// HackerRank's "Snakes and Ladders: The Quickest Way Up".
    #[strum(to_string = "HackerRank's The Quickest Way Up")]
    HackerRank,
}

pub(crate) struct Constraints {
    /// The board is a square with one of these sides.
    pub sides: RangeInclusive<u32>,
    /// How many ladders there may be, and how many snakes.
    pub counts: RangeInclusive<usize>,
    pub jumps_may_share_squares: bool,
    pub jumps_may_end_on_first_or_last: bool,
    pub goal_may_be_unreachable: bool,
    /// The boards that one process is given.
    pub most_boards: usize,
}

pub(crate) const BOJ: Constraints = Constraints {
    sides: 10..=10,
    counts: 1..=15,
    jumps_may_share_squares: false,
    jumps_may_end_on_first_or_last: false,
    goal_may_be_unreachable: false,
    most_boards: 1,
};

const HACKERRANK: Constraints = Constraints {
    jumps_may_end_on_first_or_last: true,
    goal_may_be_unreachable: true,
    most_boards: 10,
    ..BOJ
};

const LEETCODE: Constraints = Constraints {
    sides: 2..=20,
    counts: 0..=usize::MAX,
    jumps_may_share_squares: true,
    jumps_may_end_on_first_or_last: true,
    goal_may_be_unreachable: true,
    // The site has no limit. This many show state that is kept, and still share out among cores.
    most_boards: 25,
};

impl Constraints {
    /// The squares on which a jump may start.
    pub(crate) const fn starts(squares: u32) -> RangeInclusive<u32> {
        2..=squares - 1
    }

    /// The squares on which a jump may end.
    pub(crate) fn ends(&self, squares: u32) -> RangeInclusive<u32> {
        if self.jumps_may_end_on_first_or_last { 1..=squares } else { Constraints::starts(squares) }
    }
}

/// The rules of a square board, whose side is from 2 to 3,162.
pub(crate) fn square_rules(side: u32) -> Rules {
    let (die, start) = (Rules::BOJ.die().into(), Rules::BOJ.start().into());
    Rules::new((side * side).into(), die, start, JumpRule::Once).expect("the side is in range")
}

impl Problem {
    pub const ALL: &[Problem] = &[Problem::Boj, Problem::LeetCode, Problem::HackerRank];

    pub(crate) fn constraints(self) -> &'static Constraints {
        match self {
            Problem::Boj => &BOJ,
            Problem::LeetCode => &LEETCODE,
            Problem::HackerRank => &HACKERRANK,
        }
    }

    /// The format of its input.
    pub fn format(self) -> Format {
        match self {
            Problem::Boj => Format::Boj,
            Problem::LeetCode => Format::LeetCode,
            Problem::HackerRank => Format::HackerRank,
        }
    }

    /// Its name in lower case, which is also that of its format.
    pub fn name(self) -> &'static str {
        self.format().name()
    }

    /// Whether the site could set this board, on the strictest reading of its statement.
    pub fn allows(self, board: &Board) -> bool {
        let (limits, squares) = (self.constraints(), board.rules().squares());
        let is_shared = || {
            let mut used = vec![false; squares as usize + 1];
            let mut touched = board.jumps().iter().flat_map(|jump| [jump.from, jump.to]);
            touched.any(|square| std::mem::replace(&mut used[square as usize], true))
        };
        limits.sides.contains(&squares.isqrt())
            && board.rules() == square_rules(squares.isqrt())
            && [board.ladders(), board.snakes()]
                .iter()
                .all(|list| limits.counts.contains(&list.len()))
            && board.jumps().iter().all(|jump| limits.ends(squares).contains(&jump.to))
            && (limits.jumps_may_share_squares || !is_shared())
            && (limits.goal_may_be_unreachable || fewest_rolls(board).is_some())
    }

    /// The boards in input number `index`, when `count` boards are shared out among inputs of
    /// growing size, up to the most that one may hold and then from 1 again.
    ///
    /// ```
    /// let batch = |index| snl_core::Problem::HackerRank.batch(index, 5);
    /// assert_eq!([0, 1, 2, 3].map(batch), [Some(0..1), Some(1..3), Some(3..5), None]);
    /// ```
    pub fn batch(self, index: usize, count: usize) -> Option<Range<usize>> {
        let most = self.constraints().most_boards;
        let (round, place, sum_up_to) =
            (index / most, index % most, |size: usize| size * (size + 1) / 2);
        let start = round * sum_up_to(most) + sum_up_to(place);
        (start < count).then(|| start..count.min(start + place + 1))
    }

    /// The text that a program is given. Its answers are one [`printed`](crate::printed) number a line.
    pub fn input(self, boards: &[Board]) -> String {
        match self {
            Problem::Boj => boards.iter().map(Board::to_boj).collect(),
            Problem::LeetCode => boards.iter().map(Board::to_matrix).collect(),
            Problem::HackerRank => {
                let lists = boards.iter().map(Board::to_counted_lists);
                std::iter::once(format!("{}\n", boards.len())).chain(lists).collect()
            }
        }
    }
}
