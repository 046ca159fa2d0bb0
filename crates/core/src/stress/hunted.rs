//! The order in which a hunt tries boards.

use std::sync::OnceLock;

use super::SuiteCase;
use crate::{Board, Problem};

impl Problem {
    /// Board number `index` of a hunt, with the name of its family. The suite comes first, then the
    /// [`extremes`](Self::extremes), which are named `extreme`, and then the seed's fresh boards.
    pub fn hunted_board(self, seed: u64, index: usize) -> (&'static str, Board) {
        let suite = self.kept_suite();
        if let Some(case) = suite.get(index) {
            (case.family.name(), case.board.clone())
        } else if let Some(board) = self.extremes().get(index - suite.len()) {
            ("extreme", board.clone())
        } else {
            let fresh = (index - self.fixed_boards()) as u64;
            let family = self.mixed_family(seed, fresh);
            (family.name(), family.board(seed, fresh))
        }
    }

    /// How many boards open every hunt, whatever its seed: the suite and the extremes.
    pub fn fixed_boards(self) -> usize {
        self.kept_suite().len() + self.extremes().len()
    }

    fn kept_suite(self) -> &'static [SuiteCase] {
        const COUNT: usize = Problem::ALL.len();
        static SUITES: [OnceLock<Vec<SuiteCase>>; COUNT] = [const { OnceLock::new() }; COUNT];
        SUITES[self as usize].get_or_init(|| self.suite())
    }
}
