//! Finds where a program keeps its counts, from its runs.

use std::collections::{BTreeMap, HashMap, HashSet};

use snl_core::counts::{
    Audit, Cause, Columns, Direction, Entry, Keeping, Reading, Rows, Square, audit, fit,
};
use snl_core::{fewest_rolls, printed};
use syntax::Node;

use super::habits::reads_jumps;
use super::{Act, SIZE, Sight, Trace, Watch};
use crate::changes::recurses;
use crate::events::Value;

/// A store that sets this many places to one value is only setting its table up.
pub(super) const SETTING_UP: usize = 20;
/// Of two readings that fit about as well, a table's says more than a queue's.
const STORE_BONUS: i64 = 12;
/// Of all the values at hand, one may reach a lower score by chance. It is that of twelve true counts.
const SURE_SCORE: i64 = 36;

/// One number of a sight: an operand by its place, or another value by its code, and its part.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Column {
    Operand(usize, String),
    Other(String, String),
}

impl Column {
    fn place(&self) -> Option<usize> {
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

/// Where a program keeps its counts, and how they are read.
#[derive(Clone)]
pub(crate) struct Counter {
    pub(super) channel: Channel,
    pub(super) reading: Reading,
    /// On a board that it passes, a whole best route was seen to have the right counts. So a count
    /// that is not seen was not made.
    pub(super) is_complete: bool,
}

fn column(sight: &Sight<'_, '_>, place: usize, part: &str) -> Option<Column> {
    Some(match place < sight.watch.operands {
        true => Column::Operand(place, part.to_owned()),
        false => Column::Other(sight.watch.values.get(place)?.text().to_owned(), part.to_owned()),
    })
}

/// What a division sets is a row or a column. On a small grid, it can pass for a count.
fn set_by_division(node: Node<'_>) -> Option<Node<'_>> {
    let [names, value] = node.definition()?;
    let divides = value.all().any(|it| matches!(it.text(), "%" | "/" | "//" | "divmod"));
    (divides && names.indexing().is_none()).then_some(names)
}

/// In `rolls[from] + 1` the index is a square. Squares also grow by one, and can pass for counts.
fn rolled_from<'a>(sum: Node<'a>) -> Option<&'a str> {
    let [entry, _] = sum.sides("+").filter(|it| it[1].text() == "1")?;
    entry.indexing()?.1.pop().map(Node::text)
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
    let fills = values.len() >= SETTING_UP && values.iter().all(is_filler) && !is_marking;
    // A matrix may be given the counts of the jumps as they are read.
    fills || store.operands == 2 && each.is_some_and(reads_jumps)
}

impl Channel {
    pub(super) fn holds(&self, watch: &Watch<'_>) -> bool {
        watch.act == self.act && watch.target == self.target
    }

    /// Whether what it stores holds both the square and the count, as the entry of a queue does.
    fn stores_entries(&self, reading: &Reading) -> bool {
        let mut squares = (0..self.columns.len()).filter(|&it| reading.square.is_read_from(it));
        self.act == Act::Store
            && squares.any(|it| self.columns[it].place() == self.columns[reading.count].place())
    }

    /// The rows, and the place of each among the sights.
    fn rows<'t>(&self, trace: &'t Trace<'_, '_>) -> (Rows<'t>, Vec<usize>) {
        let own = trace.sights.iter().enumerate().filter(|(_, sight)| self.holds(sight.watch));
        let mut stored = HashMap::new();
        for (_, sight) in own.clone().filter(|_| self.act == Act::Store) {
            let known = stored.entry(sight.watch.node.id()).or_insert((sight.watch, Vec::new()));
            known.1.push(sight.value(sight.watch.operands - 1));
        }
        stored.retain(|_, (watch, values)| sets_up(watch, values));
        let (mut rows, mut places, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for (index, sight) in own.filter(|(_, sight)| !stored.contains_key(&sight.watch.node.id()))
        {
            let mut row = vec![None; self.columns.len()];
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

    fn fit(&self, traces: &[&Trace<'_, '_>], origins: &[&str]) -> Option<Reading> {
        let squares =
            (0..self.columns.len()).filter(|&it| matches!(self.columns[it], Column::Operand(..)));
        let all = Vec::from_iter(0..self.columns.len());
        let mut columns = Columns { squares: squares.collect(), counts: all.clone(), origins: all };
        // A stored or returned value is the last operand, and is no square.
        let last = self
            .columns
            .iter()
            .rposition(|it| matches!(it, Column::Operand(_, part) if part.is_empty()));
        let has_result = matches!(self.act, Act::Store | Act::Return);
        columns.squares.retain(|&it| !has_result || Some(it) != last);
        let mut sights = traces.iter().flat_map(|it| &it.sights);
        let statement = sights.find(|it| self.holds(it.watch))?.watch.node;
        columns.counts.retain(|&it| match &self.columns[it] {
            Column::Other(code, _) => {
                !origins.contains(&&**code) && !changes_each_round(code, statement)
            }
            Column::Operand(..) => true,
        });
        let runs = Vec::from_iter(traces.iter().map(|trace| self.rows(trace).0));
        // An object's flag fits the counts of the first two rolls.
        columns.counts.retain(|&it| {
            let (Column::Operand(_, part) | Column::Other(_, part)) = &self.columns[it];
            let mut values = runs.iter().flat_map(|run| &run.rows).filter_map(|row| row[it]);
            part.is_empty() || values.any(|value| !matches!(value, 0 | 1))
        });
        // Any number in scope may fit by chance. A count leads to the answer.
        let leads_to_answer = |reading: &Reading, (run, trace): (&Rows<'_>, &&Trace<'_, '_>)| {
            let end = reading.direction.order(1, run.board.rules().squares()).1;
            let least = reading.entries(run).filter(|it| it.square == end).map(|it| it.count).min();
            least.zip(trace.answer()).is_none_or(|(own, answer)| own.abs_diff(answer) <= 1)
        };
        // A function that gives the rolls to a square is asked about the last one.
        let misses_the_goal = |reading: &Reading| {
            let has_goal = |run: &Rows<'_>| {
                reading.entries(run).any(|it| it.square == run.board.rules().squares())
            };
            let is_result = self.act == Act::Return && Some(reading.count) == last;
            is_result && reading.direction == Direction::RollsSoFar && !runs.iter().any(has_goal)
        };
        fit(&runs, &columns).filter(|it| !misses_the_goal(it)).filter(|it| {
            matches!(self.columns[it.count], Column::Operand(..))
                || it.score >= SURE_SCORE
                    && runs.iter().zip(traces).all(|run| leads_to_answer(it, run))
        })
    }
}

impl Counter {
    pub(crate) fn find(traces: &[&Trace<'_, '_>]) -> Option<Counter> {
        let (mut channels, mut times) =
            (BTreeMap::<_, Vec<Column>>::new(), HashMap::<_, usize>::new());
        for sight in
            traces.iter().flat_map(|trace| &trace.sights).filter(|it| it.watch.act <= Act::Return)
        {
            let times = times.entry(sight.watch.node.id()).or_default();
            *times += 1;
            if *times <= SETTING_UP {
                let columns = channels.entry((sight.watch.act, &sight.watch.target)).or_default();
                let numbers = sight.parts().filter(|it| it.2.number().is_some() && it.1 != SIZE);
                columns.extend(numbers.filter_map(|(place, part, _)| column(sight, place, part)));
            }
        }
        let root = traces.iter().flat_map(|it| &it.sights).next()?.watch.node.ancestors().last()?;
        let divided = Vec::from_iter(root.all().filter_map(set_by_division));
        let origins = Vec::from_iter(root.all().filter_map(rolled_from));
        let fitted = channels.into_iter().filter_map(|((act, target), mut columns)| {
            columns.sort();
            columns.dedup();
            columns.retain(|it| {
                !matches!(it, Column::Other(code, _) if divided.iter().any(|it| it.mentions(code)))
            });
            // A function that hands an object back has not set what that holds.
            columns.retain(|it| !matches!(it, Column::Operand(_, part) if act == Act::Return && part.parse::<u8>().is_err() && !part.is_empty()));
            let channel = Channel { act, target: target.clone(), columns };
            Some((channel.fit(traces, &origins)?, channel))
        });
        let (reading, channel) = fitted.rev().max_by_key(|(reading, channel)| {
            let is_own = matches!(channel.columns[reading.count], Column::Operand(..));
            let bonus = match channel.act {
                _ if channel.stores_entries(reading) => 0,
                Act::Store => STORE_BONUS,
                _ => STORE_BONUS / 2,
            };
            // A list of the plain rolls is the same on every board, and looks like an empty board's counts.
            let counts = traces.iter().map(|trace| {
                Vec::from_iter(
                    reading.entries(&channel.rows(trace).0).map(|it| (it.square, it.count)),
                )
            });
            let is_blind = HashSet::<_>::from_iter(counts).len() == 1;
            reading.score * (100 + i64::from(is_own) * bonus) / if is_blind { 4 } else { 1 }
        })?;
        let mut counter = Counter { channel, reading, is_complete: false };
        let passed =
            traces.iter().filter(|it| it.answer() == Some(printed(fewest_rolls(&it.board))));
        let mut faults = passed.filter_map(|trace| counter.audit_of(trace).0.fault).peekable();
        counter.is_complete = faults.peek().is_some() && faults.all(|it| it.cause == Cause::None);
        Some(counter)
    }

    /// The count is one of its statement's own values, and not a variable beside it.
    pub(super) fn is_own(&self) -> bool {
        matches!(self.channel.columns[self.reading.count], Column::Operand(..))
    }

    pub(crate) fn starts_below_zero(&self) -> bool {
        self.reading.base < 0 && self.is_own()
    }

    pub(crate) fn is_kept_by(&self, watch: &Watch<'_>) -> bool {
        self.channel.holds(watch)
    }

    /// Each count of a run, with its sight.
    pub(crate) fn entries<'t, 'w, 'a>(
        &self,
        trace: &'t Trace<'w, 'a>,
    ) -> Vec<(Entry, &'t Sight<'w, 'a>)> {
        let (rows, places) = self.channel.rows(trace);
        self.reading.entries(&rows).map(|entry| (entry, &trace.sights[places[entry.row]])).collect()
    }

    /// It is in the table itself, and not in a variable beside it.
    pub(crate) fn is_stored(&self) -> bool {
        // In a table of flags such as `can[rolls][square]`, the count is only an index.
        let last = self.channel.columns.iter().filter_map(Column::place).max();
        self.channel.act == Act::Store
            && self.channel.columns[self.reading.count].place() == last
            && !self.channel.stores_entries(&self.reading)
    }

    /// It is in a table whose index is the square's own number.
    pub(crate) fn is_plain_table(&self) -> bool {
        self.is_stored() && matches!(self.reading.square, Square::Number { offset: 0, .. })
    }

    /// An entry's `row` is its place among the sights.
    pub(super) fn audit_of(&self, trace: &Trace<'_, '_>) -> (Audit, Vec<Entry>) {
        let (rows, places) = self.channel.rows(trace);
        let mut entries = Vec::from_iter(
            self.reading.entries(&rows).map(|it| Entry { row: places[it.row], ..it }),
        );
        // A matrix is often given its single rolls where no watch can go.
        if matches!(self.reading.square, Square::FromStart { .. })
            && entries.iter().all(|it| it.count != 1)
        {
            entries.clear();
        }
        let mut statements = entries.iter().map(|it| trace.sights[it.row].watch.node);
        let keeping = match self.channel.act {
            _ if self.is_stored() => Keeping::Table,
            Act::Call if !statements.next_back().is_some_and(recurses) => Keeping::Queue,
            _ => Keeping::Calls,
        };
        (audit(&trace.board, &self.reading, &entries, keeping, trace.answer()), entries)
    }
}
