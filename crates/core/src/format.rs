//! The ways in which boards are written.

/// A way of writing boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// `N M`, then N ladders and M snakes, each `start end`.
    Boj,
    /// `T`, then for each board `N`, N ladders, `M`, M snakes.
    HackerRank,
    /// A JSON n×n matrix, where -1 is no jump.
    LeetCode,
    /// `width height`, the die, `S L`, S snakes as `head tail`, L ladders as `top bottom`.
    CodinGame,
    /// Jumps with no counts, as rows of a table, a Python dict or JSON.
    Pairs,
}

impl Format {
    pub const ALL: &[Format] =
        &[Self::Boj, Self::HackerRank, Self::LeetCode, Self::CodinGame, Self::Pairs];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
