//! Holds each cell of LeetCode's matrix that a run reads or writes to the square that it is for.

use std::collections::{HashMap, HashSet};
use std::iter;

use judge::text::clipped;
use snl_core::Board;
use snl_core::stress::needed_jumps;
use syntax::{Node, Role};

use super::habits::Story;
use super::{Act, Sight, Trace, Watch};
use crate::changes::callee;
use crate::events::Event;

/// The reads of one run by which a statement is known.
const MOST_READS: usize = 400;
/// With fewer different squares, any number in scope might pass for the square.
const FEWEST_SQUARES: usize = 12;
/// The percentage of reads that must be of the right row, as counted from the bottom or from the top.
const FEWEST_IN_ROW: usize = 75;

/// What the runs show of how a program finds a square's cell.
pub(crate) enum Reading {
    Unknown,
    Right,
    Wrong(Story),
}

/// A row and a column.
type Cell = [i64; 2];
/// A variable, or two that are added up.
type Names<'a> = [Option<&'a str>; 2];

/// What holds the square at a read.
#[derive(Clone, Copy)]
struct Key<'a> {
    names: Names<'a>,
    /// What must be added to get the square's number.
    offset: i64,
}

/// How well a key fits the reads at one watch.
#[derive(Clone, Copy)]
struct Fit<'a> {
    key: Key<'a>,
    /// The percentage that are of the right cell.
    exact: usize,
    /// Its rows count from the bottom. Otherwise it may hold a cell's place from the top, and no square.
    is_upright: bool,
}

/// One read, in a run on this board.
#[derive(Clone, Copy)]
struct Read<'t, 'w, 'a> {
    board: &'t Board,
    sight: &'t Sight<'w, 'a>,
}

impl Read<'_, '_, '_> {
    fn side(self) -> i64 {
        self.board.rules().squares().isqrt().into()
    }

    fn held(self, names: Names<'_>) -> Option<i64> {
        let mut numbers = names.into_iter().flatten().map(|it| self.sight.named(it));
        numbers.try_fold(0, |sum: i64, it| sum.checked_add(it?))
    }

    fn square(self, key: Key<'_>) -> Option<i64> {
        let square = self.held(key.names)?.checked_add(key.offset)?;
        (1..=self.side().pow(2)).contains(&square).then_some(square)
    }

    /// Python counts a negative index from the end, and others read nothing there.
    fn cell(self) -> Option<Cell> {
        let wraps = self.sight.value(2).number().is_some();
        let index = |place| {
            let index = self.sight.value(place).number()?;
            Some(if wraps && index < 0 { index + self.side() } else { index })
        };
        Some([index(0)?, index(1)?])
    }

    fn cell_of(self, square: i64) -> Cell {
        let side = self.side();
        let (up, across) = ((square - 1) / side, (square - 1) % side);
        [side - 1 - up, if up % 2 == 0 { across } else { side - 1 - across }]
    }

    /// The square whose cell it reads.
    fn owner(self) -> Option<i64> {
        let (side, cell) = (self.side(), self.cell()?);
        let up = (0..side).contains(&cell[0]).then(|| side - 1 - cell[0])?;
        (up * side + 1..=(up + 1) * side).find(|&it| self.cell_of(it) == cell)
    }

    /// What the matrix has there. Nothing off the board is a jump.
    fn found(self) -> i64 {
        self.owner().map_or(-1, |it| entry(self.board, it))
    }

    /// The matrix may be another table, or have had its rows turned round in place.
    fn is_of_matrix(self) -> bool {
        self.owner().is_none() || self.sight.value(2).number() == Some(self.found())
    }
}

/// The first read of the `failing` run that misses a jump, or finds another square's.
pub(crate) fn reading(failing: &Trace<'_, '_>, others: &[Trace<'_, '_>]) -> Reading {
    let mut all = Vec::new();
    for trace in others.iter().chain([failing]) {
        let sights = trace.cells.iter().take(MOST_READS).map(|it| &it.1);
        all.extend(sights.map(|sight| Read { board: &trace.board, sight }));
    }
    let mut fits = HashMap::new();
    let (mut entries, mut known, mut repeats, mut first) =
        (HashMap::new(), HashSet::new(), 0, None);
    for (row, sight) in &failing.cells {
        let (place, read) = (sight.watch.values[2].id(), Read { board: &failing.board, sight });
        let fit = *fits.entry(place).or_insert_with(|| fit(&all, sight.watch));
        let Some(Fit { key, is_upright, .. }) = fit.filter(|it| it.exact < 100) else { continue };
        let Some(square) = read.square(key) else { continue };
        entries.insert(square, read.found());
        repeats += usize::from(!known.insert((place, square)) && is_upright);
        first = first.or_else(|| misread(failing, *row, read, key));
    }
    // Rows may rightly be read once in one order, and turned round afterwards. Only a search reads again.
    let is_search = 2 * repeats > known.len();
    let explains = || failing.answer() == Some(rolls_as_read(&failing.board, &entries));
    if let Some(story) = first.filter(|_| is_search || explains()) {
        return Reading::Wrong(story);
    }
    let is_right = !fits.is_empty() && fits.values().all(|it| it.is_some_and(|it| it.exact == 100));
    if is_right { Reading::Right } else { Reading::Unknown }
}

/// The first store into the matrix that wipes a needed jump out, before its end has been seen.
pub(crate) fn erased(trace: &Trace<'_, '_>) -> Option<Story> {
    let (board, needed) = (&trace.board, needed_jumps(&trace.board));
    let root = trace.sights.first()?.watch.node.ancestors().last()?;
    let main =
        root.find(Role::Function).find(|it| it.function_name() == Some("snakesAndLadders"))?;
    let body = main.body()?;
    let matrix = main.find(Role::Name).rfind(|it| it.is_bound_here() && !body.holds(*it))?.text();
    let sights = &trace.sights[..trace.whole_up_to];
    sights.iter().enumerate().find_map(|(row, sight)| {
        let Watch { act, operands, target, .. } = sight.watch;
        let read = ((*act, *operands) == (Act::Store, 3) && target == matrix)
            .then_some(Read { board, sight })?;
        let square = read.owner().filter(|_| !read.is_of_matrix())?;
        let jump = *needed.iter().find(|it| i64::from(it.from) == square)?;
        let came_by = *board.jumps().iter().find(|it| it.to == jump.from)?;
        let searched = sights[..row].iter().filter(|it| it.watch.node.loops().next().is_some());
        let has = |number: u32| {
            searched.clone().any(|it| it.watch.act == Act::Move && it.is_given(number.into()))
        };
        let line = sight.line();
        (has(jump.from) && !has(jump.to))
            .then(|| (line, Event::Erases { line, place: sight.place(), jump, came_by }))
    })
}

/// What the matrix has for a square.
fn entry(board: &Board, square: i64) -> i64 {
    board.jump_from(square as u32).map_or(-1, |it| it.to.into())
}

/// The answer if these squares had these entries, which no legal board need have.
fn rolls_as_read(board: &Board, entries: &HashMap<i64, i64>) -> i64 {
    let last = i64::from(board.rules().squares());
    let rest = |landed: i64| match entries.get(&landed).map_or(entry(board, landed), |it| *it) {
        -1 => landed,
        end => end,
    };
    let next = |level: &HashSet<i64>| {
        Some(level.iter().flat_map(|&it| it + 1..=last.min(it + 6)).map(rest).collect())
    };
    let mut levels = iter::successors(Some(HashSet::from([1])), next).take(last as usize);
    levels.position(|it| it.contains(&last)).map_or(-1, |it| it as i64)
}

fn fit<'a>(all: &[Read<'_, '_, '_>], watch: &Watch<'a>) -> Option<Fit<'a>> {
    let own = all.iter().copied().filter(|it| it.sight.watch.values[2] == watch.values[2]);
    let reads = Some(Vec::from_iter(own)).filter(|it| it.iter().all(|it| it.is_of_matrix()))?;
    let names = watch.values[watch.operands..].iter().filter(|it| it.is(Role::Name));
    let names = names.map(|it| Some(it.text()));
    let sums = names.clone().flat_map(|a| names.clone().map(move |b| [a, b]));
    let ways = sums.filter(|[a, b]| a < b).chain(names.clone().map(|it| [it, None]));
    let keys = ways.filter(|it| decides_the_cell(&reads, *it)).filter_map(|names| {
        let exact = [0, 1].map(|offset| percent(&reads, Key { names, offset }, |a, b, _| a == b));
        let has =
            |number: fn(i64) -> i64| all.iter().any(|it| it.held(names) == Some(number(it.side())));
        // A fault of one may fit the other numbering better, so the numbers themselves must tell.
        let offset = match exact {
            [100, _] => 0,
            [_, 100] => 1,
            _ if has(|_| 0) => 1,
            _ if has(|side| side * side) || !has(|_| 1) && has(|_| 2) => 0,
            [a, b] if a.abs_diff(b) > 30 => i64::from(b > a),
            _ => return None,
        };
        let key = Key { names, offset };
        let is_upright = percent(&reads, key, |a, b, _| a[0] == b[0]) >= FEWEST_IN_ROW;
        let from_top = percent(&reads, key, |a, b, side| a[0] == side - 1 - b[0]);
        let fit = Fit { key, exact: exact[offset as usize], is_upright };
        (is_upright || from_top >= FEWEST_IN_ROW).then_some(fit)
    });
    keys.max_by_key(|it| it.exact)
}

/// How many of the reads are of a cell that `fits` the right one, in a matrix of some side.
fn percent(reads: &[Read<'_, '_, '_>], key: Key<'_>, fits: fn(Cell, Cell, i64) -> bool) -> usize {
    let is_fit = |it: &&Read<'_, '_, '_>| {
        let cells = it.cell().zip(it.square(key));
        cells.is_some_and(|(own, square)| fits(own, it.cell_of(square), it.side()))
    };
    100 * reads.iter().filter(is_fit).count() / reads.len()
}

/// Whether one number always goes with one cell, and nearly each with another.
fn decides_the_cell(reads: &[Read<'_, '_, '_>], names: Names<'_>) -> bool {
    let mut cells = HashMap::new();
    let is_steady = reads.iter().all(|it| {
        let held = it.held(names).map(|number| (it.side(), number));
        held.is_some_and(|held| *cells.entry(held).or_insert(it.cell()) == it.cell())
    });
    let different = HashSet::<_>::from_iter(cells.iter().map(|it| (it.0.0, it.1))).len();
    is_steady && cells.len() >= FEWEST_SQUARES && 5 * different >= 4 * cells.len()
}

/// A read that comes after `row` sights, if it gives what its square does not have.
fn misread(
    trace: &Trace<'_, '_>,
    row: usize,
    read: Read<'_, '_, '_>,
    key: Key<'_>,
) -> Option<Story> {
    let (square, owner) = (read.square(key)?, read.owner());
    if read.found() == entry(read.board, square) {
        return None;
    }
    let jump = [Some(square), owner].into_iter().find_map(|it| read.board.jump_from(it? as u32))?;
    let (right, line) = (read.cell_of(square), read.sight.line());
    let indices = [read.sight.value(0).number()?, read.sight.value(1).number()?];
    let table = clipped(read.sight.watch.target.as_bytes(), 30);
    let event = Event::Misreads { line, table, indices, square, owner, right, jump };
    Some((source_of(&trace.sights[..row], read, key).unwrap_or(line), event))
}

/// The line of this round that turns a row the wrong way, or else that works the wrong index out.
fn source_of(earlier: &[Sight<'_, '_>], read: Read<'_, '_, '_>, key: Key<'_>) -> Option<usize> {
    let (right, held) = (read.cell_of(read.square(key)?), read.held(key.names));
    let (cell, last) = (read.cell()?, read.side() - 1);
    let (wrong, other) = if cell[0] == right[0] { (1, 0) } else { (0, 1) };
    let round = earlier.iter().rev().take_while(|it| it.watch.act != Act::Round);
    let is_parity = |it: Node<'_>| it.sides("% &").is_some_and(|it| it[1].is(Role::Number));
    let turning = round.clone().find(|it| {
        let test = it.watch.node.condition().filter(|_| it.watch.act == Act::Test);
        wrong == 1 && cell[1] == last - right[1] && test.is_some_and(|it| it.all().any(is_parity))
    });
    let hands_on = |it: Node<'_>| it.call().is_some_and(|it| callee(&it).is_some());
    let settings =
        round.filter(|it| it.watch.act == Act::Move && !it.watch.node.all().any(hands_on));
    let (name, index) = (read.sight.watch.values[wrong].text(), read.sight.value(wrong).number());
    let by_name = settings.clone().find(|it| it.watch.sets(name) && it.named(name) == index);
    // A helper has names of its own, and may count from the other edge.
    let helpers =
        settings.filter(|it| it.watch.node.function() != read.sight.watch.node.function());
    let by_value = |[wrong, other]: Cell| {
        helpers.clone().find(|it| wrong != other && it.value(0).number() == Some(wrong))
    };
    let (own, mirrored) = ([cell[wrong], cell[other]], last - cell[wrong]);
    let by_value = || {
        by_value(own).or_else(|| by_value([mirrored, own[1]]).filter(|_| mirrored != last - own[1]))
    };
    // The cell may come from a table that has one for each square.
    let stored = |setting: &Sight<'_, '_>| {
        let (table, _) = setting.watch.node.all().find_map(Node::indexing)?;
        let mut stores = earlier.iter().filter(|it| it.watch.act == Act::Store);
        stores.rfind(|it| it.watch.target == table.text() && it.value(0).number() == held)
    };
    let setting = turning.or(by_name).or_else(by_value)?;
    Some(stored(setting).unwrap_or(setting).line())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use judge::build::Source;
    use judge::language::Language;
    use snl_core::{Jump, JumpRule, Problem, Rules};

    use super::*;
    use crate::changes::Changes;

    /// A run on 5 × 5 squares, with a ladder from 7 to the last, that reads one `cell` for each square.
    fn read(cell: fn(i64, i64) -> Cell, answer: &str) -> Reading {
        let text = "def snakesAndLadders(board, square):\n  end = board[square // 5][square % 5]\n";
        let path = Path::new("a.py");
        let source = Source::of(path, text.into(), Language::of(path).unwrap().grammar).unwrap();
        let watches = Changes::of(&source, Problem::LeetCode, &[]).watches;
        let site = watches.iter().position(|it| it.act == Act::Cell).unwrap();
        let lines = (2..=25).map(|square: i64| {
            let [row, column] = cell((square - 1) / 5, (square - 1) % 5);
            let own = [row, column, if [row, column] == [3, 3] { 25 } else { -1 }];
            let others = watches[site].values[3..].iter();
            let others = others.map(|it| if it.text() == "square" { square } else { 0 });
            let words = Vec::from_iter(own.into_iter().chain(others).map(|it| it.to_string()));
            format!("{} {}\n", site + 1, words.join(" "))
        });
        let board =
            Board::new(Rules::new(25, 6, 1, JumpRule::Once).unwrap(), &[Jump { from: 7, to: 25 }])
                .unwrap();
        reading(&Trace::read(&String::from_iter(lines), &watches, &board, Some(answer.into())), &[])
    }

    #[test]
    fn a_wrong_cell_is_told_only_if_it_explains_the_answer() {
        let turning = |up, across| [4 - up, if up % 2 == 0 { across } else { 4 - across }];
        assert!(matches!(read(turning, "2"), Reading::Right));
        // The ladder is then found on square 9, which takes two rolls.
        let straight = |up, across| [4 - up, across];
        let Reading::Wrong((2, Event::Misreads { square, owner, right, .. })) = read(straight, "2")
        else {
            panic!("no misread is found");
        };
        assert_eq!((square, owner, right), (7, Some(9), [3, 3]));
        assert!(matches!(read(straight, "3"), Reading::Unknown));
    }
}
