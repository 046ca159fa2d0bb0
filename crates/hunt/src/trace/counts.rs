//! Finds where a program keeps its counts, from its runs.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use snl_core::counts::{Audit, Cause, Entry, Keeping, Reading, Square, audit};
use snl_core::{fewest_rolls, printed};
use syntax::{Node, Role};

use super::channel::{Channel, Column, SETTING_UP, column};
use super::dice::Die;
use super::{Act, SIZE, Sight, Trace, Watch};
use crate::changes::{callee, reads_input, recurses};

/// Of two readings that fit about as well, a table's says more than a queue's.
const STORE_BONUS: i64 = 12;
/// A number that is only at hand says less, and least where a square is marked. Both are in percent.
const BESIDE_PENALTY: i64 = 20;

/// Where a program keeps its counts, and how they are read.
#[derive(Clone)]
pub(crate) struct Counter {
    pub(super) channel: Channel,
    pub(super) reading: Reading,
    /// On a board that it passes, a whole best route was seen to have the right counts. So a count
    /// that is not seen was not made.
    pub(super) is_complete: bool,
    /// It passes some board with no count for the last square, so it has its own way to finish.
    pub(super) skips_the_end: bool,
    pub(super) dice: Vec<Die>,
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

/// Whether a function is handed two tables one way round, and then the other, as a search from both
/// ends hands them on. Their stores would be read as those of one.
fn names_two_tables(root: Node<'_>, table: &str) -> bool {
    let calls = root.find(Role::Call).filter_map(Node::call).filter(|it| {
        callee(it).is_some_and(|own| {
            own.parts().iter().any(|it| Some(*it) != own.body() && it.binds(table))
        })
    });
    let lists =
        Vec::from_iter(calls.map(|it| Vec::from_iter(it.arguments.iter().map(|it| it.text()))));
    let swaps = |a: &[&str], b: &[&str]| {
        let pairs = Vec::from_iter(a.iter().zip(b).filter(|it| it.0 != it.1));
        pairs.iter().any(|&(a, b)| pairs.contains(&(b, a)))
    };
    lists.iter().any(|a| lists.iter().any(|b| swaps(a, b)))
}

impl Counter {
    /// If no value holds the counts, each round of an outermost loop may make one roll.
    pub(crate) fn find(traces: &[&Trace<'_, '_>]) -> Option<Counter> {
        let loops = traces.iter().flat_map(|it| it.of(Act::Round)).filter(|it| it.is_first);
        let loops = loops
            .map(|it| it.watch.node)
            .filter(|it| !reads_input(*it) && it.loops().all(reads_input));
        Counter::among(traces, BTreeSet::new()).or_else(|| {
            let rounds = BTreeSet::from_iter(loops.map(|it| Column::Rounds(it.line())));
            (!rounds.is_empty()).then(|| Counter::among(traces, rounds))?
        })
    }

    fn among(traces: &[&Trace<'_, '_>], rounds: BTreeSet<Column>) -> Option<Counter> {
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
        channels.retain(|(act, table), _| *act != Act::Store || !names_two_tables(root, table));
        let fitted = channels.into_iter().filter_map(|((act, target), mut columns)| {
            columns.extend(rounds.iter().cloned());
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
                Act::Store if !is_own => -BESIDE_PENALTY - 1,
                _ if !is_own => -BESIDE_PENALTY,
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
            reading.score * (100 + bonus) / if is_blind { 4 } else { 1 }
        })?;
        let dice = Die::all(traces, reading.square.offset());
        let mut counter =
            Counter { channel, reading, is_complete: false, skips_the_end: false, dice };
        let passed =
            traces.iter().filter(|it| it.answer() == Some(printed(fewest_rolls(&it.board))));
        let faults =
            Vec::from_iter(passed.filter_map(|it| Some((counter.audit_of(it).0.fault?, it))));
        counter.is_complete =
            !faults.is_empty() && faults.iter().all(|it| it.0.cause == Cause::None);
        counter.skips_the_end =
            counter.is_complete && faults.iter().all(|it| it.0.square != counter.end(it.1));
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
        self.placed(trace).into_iter().map(|entry| (entry, &trace.sights[entry.row])).collect()
    }

    /// Each count of a run. An entry's `row` is its place among the sights.
    fn placed(&self, trace: &Trace<'_, '_>) -> Vec<Entry> {
        let (rows, places) = self.channel.rows(trace);
        let entries = self.reading.entries(&rows).map(|it| Entry { row: places[it.row], ..it });
        // To lower a flag in `can[rolls][square]` gives that square no count.
        let lowers_flag = |entry: &Entry| {
            let sight = &trace.sights[entry.row];
            let stored = sight.watch.operands.saturating_sub(1);
            self.channel.act == Act::Store
                && self.channel.columns[self.reading.count].place().is_some_and(|it| it < stored)
                && sight.value(stored).number() == Some(0)
        };
        entries.filter(|it| !lowers_flag(it)).collect()
    }

    /// It is in the table itself, and not in a variable beside it.
    pub(crate) fn is_stored(&self) -> bool {
        // In a table of flags such as `can[rolls][square]`, the count is only an index.
        let last = self.channel.columns.iter().filter_map(Column::place).max();
        self.channel.act == Act::Store
            && self.channel.columns[self.reading.count].place() == last
            && !self.channel.stores_entries(&self.reading)
    }

    /// It is an index of a table of flags, as in `can[rolls][square]`.
    pub(super) fn is_an_index(&self) -> bool {
        self.channel.act == Act::Store
            && self.is_own()
            && !self.is_stored()
            && !self.channel.stores_entries(&self.reading)
    }

    /// A table such as `best[square][die]` has several places for a square, and one does not
    /// overwrite another.
    fn has_one_place_each(&self) -> bool {
        let is_read = |it: usize| it == self.reading.count || self.reading.square.is_read_from(it);
        let mut columns = self.channel.columns.iter().enumerate();
        columns.all(|(at, it)| {
            is_read(at) || !matches!(it, Column::Operand(_, part) if part.is_empty())
        })
    }

    /// It is in a table whose index is the square's own number.
    pub(crate) fn is_plain_table(&self) -> bool {
        self.is_stored() && matches!(self.reading.square, Square::Number { offset: 0, .. })
    }

    pub(super) fn audit_of(&self, trace: &Trace<'_, '_>) -> (Audit, Vec<Entry>) {
        let mut entries = self.placed(trace);
        // A matrix is often given its single rolls where no watch can go.
        if matches!(self.reading.square, Square::FromStart { .. })
            && entries.iter().all(|it| it.count != 1)
        {
            entries.clear();
        }
        let mut statements = entries.iter().map(|it| trace.sights[it.row].watch.node);
        let keeping = match self.channel.act {
            _ if self.is_stored() && self.has_one_place_each() => Keeping::Table,
            Act::Call if !statements.next_back().is_some_and(recurses) => Keeping::Queue,
            _ => Keeping::Calls,
        };
        (audit(&trace.board, &self.reading, &entries, keeping, trace.answer()), entries)
    }
}
