//! Everything about a game except its jumps.

/// What happens when a jump ends where another starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JumpRule {
    /// One jump per roll: the piece rests on the second jump's start.
    #[default]
    Once,
    /// The piece follows jumps until it reaches a square without one.
    Chain,
}

/// The size of the board, the die, the starting square and the jump rule, all within limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    squares: u32,
    die: u32,
    start: u32,
    jumps: JumpRule,
}

/// Why some numbers do not make [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("a board has 2 to 10,000,000 squares, not {0}")]
    Squares(u64),
    #[error("a die has 1 to 100 sides, not {0}")]
    Die(u64),
    #[error("the piece must start before the last square, {squares}, not on {start}")]
    Start { start: u64, squares: u64 },
}

impl Rules {
    /// Baekjoon 16928: 100 squares, a six-sided die, the piece on square 1.
    pub const BOJ: Rules = Rules { squares: 100, die: 6, start: 1, jumps: JumpRule::Once };

    /// Accepts 2 to 10,000,000 squares, 1 to 100 sides, and a start before the last square.
    /// A start of 0 is off the board, as in boxed games.
    pub fn new(squares: u64, die: u64, start: u64, jumps: JumpRule) -> Result<Rules, RulesError> {
        if !(2..=10_000_000).contains(&squares) {
            return Err(RulesError::Squares(squares));
        }
        if !(1..=100).contains(&die) {
            return Err(RulesError::Die(die));
        }
        if start >= squares {
            return Err(RulesError::Start { start, squares });
        }
        Ok(Rules { squares: squares as u32, die: die as u32, start: start as u32, jumps })
    }

    /// The number of squares, which is also the goal.
    pub const fn squares(self) -> u32 {
        self.squares
    }

    /// The highest roll.
    pub fn die(self) -> u32 {
        self.die
    }

    /// Where the piece starts.
    pub fn start(self) -> u32 {
        self.start
    }

    /// Whether jumps chain.
    pub fn jumps(self) -> JumpRule {
        self.jumps
    }

    /// The same game under another jump rule.
    pub fn with_jumps(self, jumps: JumpRule) -> Rules {
        Rules { jumps, ..self }
    }
}
