//! Finds which of a statement's numbers is the square and which the count, by their values alone.
//!
//! A wrong program may have few true counts. But each still follows from another by one roll, so
//! that is what a reading is chiefly scored on.

use super::{Direction, Entry, UNREACHED, moves};
use crate::Board;

/// Fewer squares than this could fit by chance.
const FEWEST_SQUARES: i64 = 12;
/// A column that never passes this is the die, and any number would follow from the start.
const LAST_OF_ONE_ROLL: u32 = 7;
/// The entries of one run that a reading is scored on.
const MOST_ENTRIES: usize = 1500;
/// What a square adds to a reading's score.
const FOLLOWS: i64 = 2;
const DOES_NOT_FOLLOW: i64 = -5;
const IS_TRUE: i64 = 1;

/// The numbers that some statements had at hand in one run, a row for each time that one ran.
pub struct Rows<'a> {
    pub board: &'a Board,
    pub rows: Vec<Vec<Option<i64>>>,
}

/// What each column of some [`Rows`] may be. In each list the likeliest is first.
pub struct Columns {
    pub squares: Vec<usize>,
    pub counts: Vec<usize>,
    /// The square that is rolled from.
    pub origins: Vec<usize>,
}

/// How a program writes a square. An offset is what must be added to get its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Number {
        column: usize,
        offset: i64,
    },
    /// The row of the start, in a matrix of counts between any two squares.
    FromStart {
        from: usize,
        column: usize,
        offset: i64,
    },
    /// Rows that all run one way.
    Rows {
        row: usize,
        column: usize,
        first_row: i64,
        offset: i64,
    },
    /// Rows in alternate directions, as the board is drawn.
    Winding {
        row: usize,
        column: usize,
        is_from_top: bool,
    },
}

/// A way to get a square and its count from a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub square: Square,
    /// It counts the square that a roll lands on, and takes the jump there later.
    pub is_before_jump: bool,
    pub count: usize,
    /// What the column holds for no rolls.
    pub base: i64,
    pub direction: Direction,
    /// The column of the square that is rolled from, if there is one.
    pub from: Option<usize>,
    pub score: i64,
}

impl Square {
    fn all(columns: &[usize]) -> Vec<Square> {
        let numbers = |&column| [0, 1].map(|offset| Square::Number { column, offset });
        let pairs = columns.windows(2).flat_map(|pair| {
            let (row, column) = (pair[0], pair[1]);
            let rows = [(0, 0), (0, 1), (1, 0)].map(|(first_row, offset)| Square::Rows {
                row,
                column,
                first_row,
                offset,
            });
            let winding =
                [true, false].map(|is_from_top| Square::Winding { row, column, is_from_top });
            let matrix = [0, 1].map(|offset| Square::FromStart { from: row, column, offset });
            [&rows[..], &winding, &matrix].concat()
        });
        columns.iter().flat_map(numbers).chain(pairs).collect()
    }

    /// Its offset, if it is written as one number.
    pub fn offset(self) -> Option<i64> {
        match self {
            Square::Number { offset, .. } | Square::FromStart { offset, .. } => Some(offset),
            Square::Rows { .. } | Square::Winding { .. } => None,
        }
    }

    pub fn is_read_from(self, wanted: usize) -> bool {
        match self {
            Square::Number { column, .. } => column == wanted,
            Square::FromStart { from: row, column, .. }
            | Square::Rows { row, column, .. }
            | Square::Winding { row, column, .. } => [row, column].contains(&wanted),
        }
    }

    /// The square in one row of values.
    pub fn of(self, board: &Board, values: &[Option<i64>]) -> Option<u32> {
        let side = i64::from(board.rules().squares().isqrt());
        let at = |column: usize| values[column].filter(|value| value.abs() < UNREACHED);
        let number = match self {
            Square::Number { column, offset } => at(column)? + offset,
            Square::FromStart { from, column, offset } => {
                at(column).filter(|_| at(from) == Some(1 - offset))? + offset
            }
            Square::Rows { row, column, first_row, offset } => {
                (at(row)? - first_row) * side
                    + at(column).filter(|it| *it <= side - offset)?
                    + offset
            }
            Square::Winding { row, column, is_from_top } => {
                let up = if is_from_top { side - 1 - at(row)? } else { at(row)? };
                let column = at(column).filter(|it| *it < side)?;
                up * side + if up % 2 == 0 { column + 1 } else { side - column }
            }
        };
        u32::try_from(number).ok().filter(|number| (1..=board.rules().squares()).contains(number))
    }
}

impl Reading {
    pub fn entries(&self, run: &Rows<'_>) -> impl Iterator<Item = Entry> {
        run.rows.iter().enumerate().filter_map(|(row, values)| {
            let (square, count) = (self.square.of(run.board, values)?, values[self.count]?);
            Some(Entry {
                row,
                square,
                count: if count < UNREACHED { count - self.base } else { count },
            })
        })
    }

    /// The share of the entries, in percent, that one roll reaches from the square in a column.
    /// With `or_near`, that square may also be the entry's own, or one roll after it.
    fn share_rolled_from(
        &self,
        column: usize,
        offset: i64,
        or_near: bool,
        runs: &[Rows<'_>],
    ) -> usize {
        let (mut reached, mut all) = (0, 0);
        for run in runs {
            for entry in self.entries(run).take(MOST_ENTRIES) {
                let from = Square::Number { column, offset }.of(run.board, &run.rows[entry.row]);
                let reaches =
                    |a, b| run.board.moves_from(a).any(|(landed, to)| [landed, to].contains(&b));
                let is_near = |it| {
                    [it, run.board.rest(it)].contains(&entry.square) || reaches(entry.square, it)
                };
                reached += usize::from(
                    from.is_some_and(|it| reaches(it, entry.square) || (or_near && is_near(it))),
                );
                all += 1;
            }
        }
        100 * reached / all.max(1)
    }
}

/// The best reading, if any is good enough to be believed.
pub fn fit(runs: &[Rows<'_>], columns: &Columns) -> Option<Reading> {
    let mut best: Option<Reading> = None;
    for direction in [Direction::RollsSoFar, Direction::RollsLeft] {
        let games = Vec::from_iter(runs.iter().map(|run| Game::of(run.board, direction)));
        for (square, &count) in Square::all(&columns.squares)
            .into_iter()
            .flat_map(|it| columns.counts.iter().map(move |count| (it, count)))
            .filter(|(square, count)| !square.is_read_from(**count))
        {
            let plain = Reading {
                square,
                is_before_jump: false,
                count,
                base: 0,
                direction,
                from: None,
                score: 0,
            };
            let entries = runs.iter().map(|run| {
                Vec::from_iter(
                    plain.entries(run).filter(|it| it.count < UNREACHED).take(MOST_ENTRIES),
                )
            });
            let entries = Vec::from_iter(entries);
            if entries.iter().flatten().all(|it| it.square <= LAST_OF_ONE_ROLL) {
                continue;
            }
            let Some(base) = base(&games, &entries) else { continue };
            for is_before_jump in [false, true] {
                let reading = Reading { is_before_jump, base, ..plain };
                let tallies =
                    games.iter().zip(&entries).map(|(game, entries)| game.tally(&reading, entries));
                let [follow, others, are_true] =
                    tallies.fold([0; 3], |a, b| [0, 1, 2].map(|it| a[it] + b[it]));
                let score = FOLLOWS * follow + DOES_NOT_FOLLOW * others + IS_TRUE * are_true;
                // A square also grows by one along a route of ones. In a table of where each square
                // leads, only the jumps differ from that.
                let is_a_square = || {
                    (0..2).any(|offset| reading.share_rolled_from(count, offset, true, runs) >= 70)
                };
                // Rolls so far, on a grid that is read upside down, look much like rolls left.
                let may_be_mirrored = direction == Direction::RollsLeft
                    && !matches!(square, Square::Number { .. })
                    && 10 * are_true < 9 * follow;
                if follow >= FEWEST_SQUARES.max(3 * others)
                    && !may_be_mirrored
                    && score > best.map_or(0, |it| it.score)
                    && !is_a_square()
                {
                    best = Some(Reading { score, ..reading });
                }
            }
        }
    }
    let reading = best?;
    let (Square::Number { offset, .. }, Direction::RollsSoFar) =
        (reading.square, reading.direction)
    else {
        return best;
    };
    let shares = columns
        .origins
        .iter()
        .map(|&column| (reading.share_rolled_from(column, offset, false, runs), column));
    Some(Reading {
        from: shares.rev().max_by_key(|it| it.0).filter(|it| it.0 >= 75).map(|it| it.1),
        ..reading
    })
}

/// What stands for no rolls: one less than most squares have that one roll serves.
fn base(games: &[Game<'_>], entries: &[Vec<Entry>]) -> Option<i64> {
    let least = games.iter().zip(entries).flat_map(|(game, entries)| {
        let firsts = (0..game.truth.len()).filter(|&square| game.truth[square] == Some(1));
        firsts.filter_map(|square| {
            entries.iter().filter(|it| it.square as usize == square).map(|it| it.count).min()
        })
    });
    let least = Vec::from_iter(least);
    // A fault may raise most of those. But where counts start from 1, it is the start that has a 1.
    let is_from_zero = games.iter().zip(entries).all(|(game, entries)| {
        let mut ones = entries.iter().filter(|it| it.count == 1).peekable();
        ones.peek().is_some() && ones.all(|it| it.square != game.origin)
    });
    let votes = |base: &i64| least.iter().filter(|&&count| count == base + 1).count();
    let bases = [1, -1, 0].into_iter().filter(|it| *it != 1 || !is_from_zero);
    bases.max_by_key(votes).filter(|base| least.is_empty() || votes(base) > 0)
}

/// A board as any program might play it, with or without the rule that a jump must be taken.
struct Game<'a> {
    board: &'a Board,
    origin: u32,
    truth: Vec<Option<u32>>,
    /// For each square, those whose counts its own may come from, and the rolls between them.
    sources: Vec<Vec<(u32, i64)>>,
}

impl<'a> Game<'a> {
    fn of(board: &'a Board, direction: Direction) -> Game<'a> {
        let rolls = moves(board).flat_map(|it| [(it.from, it.landed, 1), (it.from, it.to, 1)]);
        let jumps = board.jumps().iter().flat_map(|it| [0, 1].map(|cost| (it.from, it.to, cost)));
        let mut sources = vec![Vec::new(); board.rules().squares() as usize + 1];
        for (from, to, cost) in rolls.chain(jumps) {
            let (source, square) = direction.order(from, to);
            sources[square as usize].push((source, cost));
        }
        let origin = direction.order(1, board.rules().squares()).0;
        Game { board, origin, truth: direction.truth(board), sources }
    }

    /// The squares whose least count follows from another's, the rest, and those that are true.
    fn tally(&self, reading: &Reading, entries: &[Entry]) -> [i64; 3] {
        // A bit for each count that a square has had.
        let mut counts = vec![0u128; self.sources.len()];
        let mut tally = [0; 3];
        for entry in entries {
            let square =
                if reading.is_before_jump { self.board.rest(entry.square) } else { entry.square };
            counts[square as usize] |= 1 << (entry.count - reading.base).clamp(0, 127);
        }
        counts[self.origin as usize] = 1;
        for (square, had) in
            counts.iter().enumerate().filter(|it| *it.1 != 0 && it.0 != self.origin as usize)
        {
            let least = had.trailing_zeros();
            let gives = |&(source, cost): &(u32, i64)| {
                least > 0 && counts[source as usize] >> (i64::from(least) - cost) & 1 == 1
            };
            tally[usize::from(!self.sources[square].iter().any(gives))] += 1;
            tally[2] += i64::from(self.truth[square] == Some(least));
        }
        tally
    }
}
