//! The statements that may keep a program's counts, and the numbers that they had in a run.

use std::collections::{HashMap, HashSet};

use snl_core::counts::{Columns, Direction, Reading, Rows, UNREACHED, fit};
use snl_core::{fewest_rolls, printed};
use syntax::{Node, Role};

use super::habits::reads_jumps;
use super::{Act, Sight, Trace, Watch};
use crate::changes::{adds_one, recurses};
use crate::value::Value;

/// A store that sets this many places to one value is only setting its table up.
pub(super) const SETTING_UP: usize = 20;
/// Of all the values at hand, one may reach a lower score by chance. It is that of twelve true counts.
const SURE_SCORE: i64 = 36;

/// One number of a sight: an operand by its place, or another value by its code, and its part.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Column {
    Operand(usize, String),
    Other(String, String),
    /// No value holds it: it is how often the loop at this line has gone round.
    Rounds(usize),
}

impl Column {
    pub(super) fn place(&self) -> Option<usize> {
        if let Column::Operand(place, _) = self { Some(*place) } else { None }
    }
}

/// All the statements that do one thing to one table, queue or function.
#[derive(Clone)]
pub(super) struct Channel {
    pub act: Act,
    pub target: String,
    pub columns: Vec<Column>,
}

pub(super) fn column(sight: &Sight<'_, '_>, place: usize, part: &str) -> Option<Column> {
    Some(match place < sight.watch.operands {
        true => Column::Operand(place, part.to_owned()),
        false => Column::Other(sight.watch.values.get(place)?.text().to_owned(), part.to_owned()),
    })
}

/// What a column of rounds holds at each sight, while the log has them all. Any other is empty.
fn rounds_so_far(column: &Column, trace: &Trace<'_, '_>) -> Vec<i64> {
    let &Column::Rounds(line) = column else { return Vec::new() };
    let counted = trace.sights[..trace.whole_up_to].iter().scan(0, |rounds, sight| {
        if sight.watch.act == Act::Round && sight.line() == line {
            *rounds = if sight.is_first { 1 } else { *rounds + 1 };
        }
        Some(*rounds)
    });
    counted.collect()
}

/// Whether most of the squares that are nearer than the end have a count, as in a search by levels.
fn covers_the_board(reading: &Reading, runs: &[Rows<'_>]) -> bool {
    runs.iter().all(|run| {
        let (truth, last) = (reading.direction.truth(run.board), run.board.rules().squares());
        let end = truth[reading.direction.order(1, last).1 as usize].unwrap_or(last);
        let near =
            Vec::from_iter((1..=last).filter(|&it| truth[it as usize].is_some_and(|it| it < end)));
        let counted = HashSet::<_>::from_iter(reading.entries(run).map(|it| it.square));
        4 * (1 + near.iter().filter(|it| counted.contains(it)).count()) > 3 * near.len()
    })
}

/// The die or a column, say: a search makes many moves for each count.
pub(super) fn changes_each_round(name: &str, statement: Node<'_>) -> bool {
    let each = statement.loops().next();
    each.is_some_and(|it| it.binds(name) && it.body().is_some_and(|body| !body.binds(name)))
}

/// Whether a store that gives these values in a run comes before the search.
fn sets_up(store: &Watch<'_>, values: &[Value]) -> bool {
    let each = store.node.loops().next();
    // A recursion that marks each square as it comes to it is searching.
    let is_marking = each.is_none() && store.node.function().is_some_and(recurses);
    // Ones are the rolls of a matrix or the marks of a search.
    let is_filler = |it: &Value| *it == values[0] && it.number() != Some(1);
    // A faulty store may work the same count out in every sweep.
    let is_worked_out = |[_, value]: [Node<'_>; 2]| {
        let body = each.and_then(Node::body);
        value.is(Role::Name) && body.is_some_and(|it| it.binds(value.text()))
            || adds_one(value) && value.has(Role::Index)
    };
    let fills = values.len() >= SETTING_UP
        && values.iter().all(is_filler)
        && !is_marking
        && !store.node.all().filter_map(|it| it.sides("=")).any(is_worked_out);
    // A matrix may be given the counts of the jumps as they are read.
    fills || store.operands == 2 && each.is_some_and(reads_jumps)
}

impl Channel {
    pub(super) fn holds(&self, watch: &Watch<'_>) -> bool {
        watch.act == self.act && watch.target == self.target
    }

    /// Whether what it stores holds both the square and the count, as the entry of a queue does.
    pub(super) fn stores_entries(&self, reading: &Reading) -> bool {
        let mut squares = (0..self.columns.len()).filter(|&it| reading.square.is_read_from(it));
        self.act == Act::Store
            && squares.any(|it| self.columns[it].place() == self.columns[reading.count].place())
    }

    /// The rows, and the place of each among the sights.
    pub(super) fn rows<'t>(&self, trace: &'t Trace<'_, '_>) -> (Rows<'t>, Vec<usize>) {
        let own = trace.sights.iter().enumerate().filter(|(_, sight)| self.holds(sight.watch));
        let mut stored = HashMap::new();
        for (_, sight) in own.clone().filter(|_| self.act == Act::Store) {
            let known = stored.entry(sight.watch.node.id()).or_insert((sight.watch, Vec::new()));
            known.1.push(sight.value(sight.watch.operands - 1));
        }
        stored.retain(|_, (watch, values)| sets_up(watch, values));
        let (mut rows, mut places, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        let rounds = Vec::from_iter(self.columns.iter().map(|it| rounds_so_far(it, trace)));
        for (index, sight) in own.filter(|(_, sight)| !stored.contains_key(&sight.watch.node.id()))
        {
            let mut row = Vec::from_iter(rounds.iter().map(|it| it.get(index).copied()));
            for (place, part, value) in sight.parts() {
                let find = || {
                    self.columns
                        .iter()
                        .position(|it| Some(it) == column(sight, place, part).as_ref())
                };
                if let Some(at) =
                    *known.entry((sight.watch.node.id(), place, part)).or_insert_with(find)
                {
                    row[at] = value.number();
                }
            }
            rows.push(row);
            places.push(index);
        }
        (Rows { board: &trace.board, rows }, places)
    }

    pub(super) fn fit(&self, traces: &[&Trace<'_, '_>], origins: &[&str]) -> Option<Reading> {
        let squares =
            (0..self.columns.len()).filter(|&it| matches!(self.columns[it], Column::Operand(..)));
        let all = Vec::from_iter(0..self.columns.len());
        let mut columns = Columns { squares: squares.collect(), counts: all.clone(), origins: all };
        // A stored or returned value is the last operand. It is no square, unless a helper takes a jump.
        let is_by_rounds = matches!(self.columns.last(), Some(Column::Rounds(_)));
        columns.squares.retain(|&it| match self.act {
            Act::Return => is_by_rounds == (Some(it) == self.result()),
            Act::Store => Some(it) != self.result(),
            _ => true,
        });
        let own = traces.iter().flat_map(|it| &it.sights).filter(|it| self.holds(it.watch));
        // The first may only give the start its count.
        let statement = own.take(2).last()?.watch.node;
        columns.counts.retain(|&it| match &self.columns[it] {
            Column::Rounds(_) => true,
            _ if is_by_rounds => false,
            Column::Other(code, _) => {
                !origins.contains(&&**code) && !changes_each_round(code, statement)
            }
            // A store into one field of an object sets no other.
            Column::Operand(_, part) => part.is_empty() || !self.target.starts_with('.'),
        });
        let runs = Vec::from_iter(traces.iter().map(|trace| self.rows(trace).0));
        let rows = runs.iter().flat_map(|run| &run.rows);
        let part = |at: usize| {
            let (Column::Operand(_, part) | Column::Other(_, part)) = &self.columns[at] else {
                return None;
            };
            (!part.is_empty()).then(|| rows.clone().filter_map(move |row| row[at]))
        };
        // The squares of a route are logged only while it is short, and so look like an entry's parts.
        let is_kept = |&at: &usize| part(at).is_none_or(|it| 2 * it.count() > rows.clone().count());
        columns.squares.retain(is_kept);
        // An object's flag fits the counts of the first two rolls.
        let is_flag = |at: usize| part(at).is_some_and(|mut it| it.all(|it| matches!(it, 0 | 1)));
        columns.counts.retain(|at| is_kept(at) && !is_flag(*at));
        fit(&runs, &columns).filter(|it| self.is_believed(it, &runs, traces))
    }

    /// The last operand that is a plain value.
    fn result(&self) -> Option<usize> {
        self.columns
            .iter()
            .rposition(|it| matches!(it, Column::Operand(_, part) if part.is_empty()))
    }

    /// Whether a reading that fits is more than a look-alike of the counts.
    fn is_believed(&self, reading: &Reading, runs: &[Rows<'_>], traces: &[&Trace<'_, '_>]) -> bool {
        let ends = |run: &Rows<'_>| {
            let end = reading.direction.order(1, run.board.rules().squares()).1;
            Vec::from_iter(reading.entries(run).filter(|it| it.square == end).map(|it| it.count))
        };
        let at_end = |run| ends(run).into_iter().min();
        // The last square's count is true, or else it is the answer.
        let is_astray = |(run, trace): (&Rows<'_>, &&Trace<'_, '_>)| {
            let known = [trace.answer()?, printed(fewest_rolls(run.board))];
            let own = Vec::from_iter(ends(run).into_iter().filter(|it| *it < UNREACHED));
            let is_near = |count: &i64| known.iter().any(|it| it.abs_diff(*count) <= 1);
            (!own.is_empty()).then(|| !own.iter().any(is_near))
        };
        let verdicts = Vec::from_iter(runs.iter().zip(traces).filter_map(is_astray));
        // A table that gives each square's row and column has a square for its index, and no count.
        let places_squares = self.act == Act::Store
            && self.columns[reading.count].place() == Some(0)
            && (0..self.columns.len()).any(|it| {
                reading.square.is_read_from(it)
                    && matches!(&self.columns[it], Column::Operand(1.., part) if !part.is_empty())
            });
        match &self.columns[reading.count] {
            _ if places_squares => false,
            _ if 2 * verdicts.iter().filter(|it| **it).count() > verdicts.len() => false,
            // A piece on one route makes a roll in each round too, but comes by few of the squares.
            Column::Rounds(_) if !covers_the_board(reading, runs) => false,
            // Any number in scope may fit by chance. A count leads to the answer.
            Column::Other(..) | Column::Rounds(_) => {
                let mut ends =
                    runs.iter().zip(traces).filter_map(|(run, it)| at_end(run).zip(it.answer()));
                reading.score >= SURE_SCORE && ends.all(|(own, answer)| own.abs_diff(answer) <= 1)
            }
            // A link to the square that is rolled from holds that square's count, which is one less.
            Column::Operand(_, part) if !part.is_empty() => reading.base >= 0,
            // A function that gives the rolls to a square is asked about the last one.
            Column::Operand(..) => {
                let is_result = self.act == Act::Return && Some(reading.count) == self.result();
                !is_result
                    || reading.direction == Direction::RollsLeft
                    || runs.iter().any(|it| at_end(it).is_some())
            }
        }
    }
}
