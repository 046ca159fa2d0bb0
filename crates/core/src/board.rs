//! A board that is valid by construction.
//!
//! [`Board::new`] is the only way to make one, so no solver has to ask whether a square exists,
//! whether a jump has one end, or whether a chain of jumps stops.

use std::fmt;

use crate::{JumpRule, Rules};

/// A ladder if it goes up, a snake if it goes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The square that sets it off: a ladder's foot or a snake's head.
    pub from: u32,
    /// Where it leaves the piece.
    pub to: u32,
}

impl Jump {
    /// Whether it goes up.
    pub fn is_ladder(self) -> bool {
        self.to > self.from
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_ladder() { "ladder" } else { "snake" };
        write!(f, "{kind} {} -> {}", self.from, self.to)
    }
}

/// Why some jumps do not make a [`Board`]. `index` and `earlier` count into the jumps given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("square {square} is off the board, which runs from 1 to {squares}")]
    OffBoard { index: usize, square: u32, squares: u32 },
    #[error("a jump cannot start on square {square}, where the piece starts")]
    FromStart { index: usize, square: u32 },
    #[error("a jump cannot start on square {square}, the last square")]
    FromGoal { index: usize, square: u32 },
    #[error("square {from} starts two jumps, one to {} and one to {}", ends[0], ends[1])]
    TwoEnds { index: usize, earlier: usize, from: u32, ends: [u32; 2] },
    #[error("chained jumps go round in a cycle: {}", describe_cycle(squares))]
    Cycle { index: usize, squares: Vec<u32> },
}

fn describe_cycle(squares: &[u32]) -> String {
    const SHOWN: usize = 20;
    let mut names: Vec<String> = squares.iter().take(SHOWN).map(u32::to_string).collect();
    if squares.len() > SHOWN {
        names.push(format!("({} more)", squares.len() - SHOWN));
    }
    names.extend(squares.first().map(u32::to_string));
    names.join(" -> ")
}

/// Rules and jumps that make a playable game. The goal may still be out of reach.
///
/// Two boards are equal when they are the same game, in whatever order their jumps are listed.
#[derive(Clone)]
pub struct Board {
    rules: Rules,
    /// Ladders, then snakes, each in the order given.
    jumps: Vec<Jump>,
    /// For each square, the end of its jump, or 0 if it has none.
    pub(crate) ends: Ends,
    /// The same, followed to the end of each chain. Only under [`JumpRule::Chain`].
    chain_ends: Option<Vec<u32>>,
}

/// Most boards are small, and a byte for each square, kept in place, is much quicker to reach.
#[derive(Clone, PartialEq)]
pub(crate) enum Ends {
    Small([u8; 128]),
    Large(Vec<u32>),
}

impl Ends {
    fn new(ends: Vec<u32>) -> Ends {
        let mut small = [0; 128];
        small.iter_mut().zip(&ends).for_each(|(byte, &end)| *byte = end as u8);
        if ends.len() <= small.len() { Ends::Small(small) } else { Ends::Large(ends) }
    }

    fn get(&self, square: u32) -> Option<u32> {
        match self {
            Ends::Small(ends) => ends.get(square as usize).map(|&end| end.into()),
            Ends::Large(ends) => ends.get(square as usize).copied(),
        }
        .filter(|&end| end != 0)
    }
}

impl Board {
    /// Checks the jumps against the rules, in time and memory linear in squares plus jumps.
    /// Repeated jumps and jumps to their own square are harmless, and are dropped.
    pub fn new(rules: Rules, given: &[Jump]) -> Result<Board, BoardError> {
        let squares = rules.squares();
        let index_of = |from| given.iter().position(|jump| jump.from == from).unwrap_or(0);
        let mut ends = vec![0; squares as usize + 1];
        let mut jumps = Vec::with_capacity(given.len().min(ends.len()));

        for (index, &Jump { from, to }) in given.iter().enumerate() {
            if let Some(square) = [from, to].into_iter().find(|s| !(1..=squares).contains(s)) {
                return Err(BoardError::OffBoard { index, square, squares });
            } else if from == rules.start() {
                return Err(BoardError::FromStart { index, square: from });
            } else if from == squares {
                return Err(BoardError::FromGoal { index, square: from });
            }
            match std::mem::replace(&mut ends[from as usize], to) {
                0 => jumps.push(Jump { from, to }),
                known if known == to => {}
                known => {
                    let earlier = index_of(from);
                    return Err(BoardError::TwoEnds { index, earlier, from, ends: [known, to] });
                }
            }
        }
        for jump in jumps.extract_if(.., |jump| jump.from == jump.to) {
            ends[jump.from as usize] = 0;
        }
        jumps.sort_by_key(|jump| !jump.is_ladder());

        let chain_ends = (rules.jumps() == JumpRule::Chain)
            .then(|| follow_chains(&jumps, &ends))
            .transpose()
            .map_err(|squares| BoardError::Cycle { index: index_of(squares[0]), squares })?;
        Ok(Board { rules, jumps, ends: Ends::new(ends), chain_ends })
    }

    /// The size, die, start and jump rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ladders, then the snakes, each in the order given.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The jumps that go up.
    pub fn ladders(&self) -> &[Jump] {
        &self.jumps[..self.jumps.partition_point(|jump| jump.is_ladder())]
    }

    /// The jumps that go down.
    pub fn snakes(&self) -> &[Jump] {
        &self.jumps[self.ladders().len()..]
    }

    /// The jump that starts on a square, if there is one.
    pub fn jump_from(&self, from: u32) -> Option<Jump> {
        self.ends.get(from).map(|to| Jump { from, to })
    }

    /// The same game with only the jumps that `keep` accepts.
    pub fn keeping(&self, keep: impl Fn(&Jump) -> bool) -> Board {
        let kept = Vec::from_iter(self.jumps.iter().copied().filter(keep));
        Board::new(self.rules, &kept).expect("removing jumps leaves a board valid")
    }

    /// Whether some jump ends where another starts.
    pub(crate) fn has_chain(&self) -> bool {
        self.jumps.iter().any(|jump| self.jump_from(jump.to).is_some())
    }

    /// Where a piece that lands on a square of the board comes to rest.
    pub fn rest(&self, landed: u32) -> u32 {
        let Some(end) = self.ends.get(landed) else { return landed };
        self.chain_ends.as_ref().map_or(end, |ends| ends[landed as usize])
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.rules == other.rules && self.ends == other.ends
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("rules", &self.rules).field("jumps", &self.jumps).finish()
    }
}

/// The last square of every chain, or the squares of a cycle. Each jump is followed only once.
fn follow_chains(jumps: &[Jump], ends: &[u32]) -> Result<Vec<u32>, Vec<u32>> {
    const ON_PATH: u32 = u32::MAX;
    let mut last = vec![0; ends.len()];
    let mut path = Vec::new();
    for jump in jumps {
        let mut square = jump.from;
        while ends[square as usize] != 0 && last[square as usize] == 0 {
            last[square as usize] = ON_PATH;
            path.push(square);
            square = ends[square as usize];
        }
        let end = match last[square as usize] {
            ON_PATH => return Err(path.into_iter().skip_while(|&s| s != square).collect()),
            0 => square,
            known => known,
        };
        for start in path.drain(..) {
            last[start as usize] = end;
        }
    }
    Ok(last)
}
