//! Finds a program's counts in its runs, and says where in the source they first go wrong.

use std::collections::{BTreeMap, HashMap};

use judge::text::clipped;
use snl_core::counts::{
    Audit, Cause, Columns, Direction, Entry, Fault, Move, Reading, Rows, Square, UNREACHED, audit,
    fit,
};
use snl_core::{fewest_rolls, printed};
use syntax::{Node, Role};

use super::{Act, SIZE, Sight, Trace, Watch};
use crate::changes::{prints, recurses};
use crate::findings::{Event, Miscount};
use crate::hunted::{Counts, FirstWrong};

/// A store that sets this many places to one value is only setting its table up.
const SETTING_UP: usize = 20;
/// Of two readings that fit about as well, a table's says more than a queue's.
const STORE_BONUS: i64 = 12;

/// One number of a sight: an operand by its place, or another value by its code, and its part.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Column {
    Operand(usize, String),
    Other(String, String),
}

/// All the statements that do one thing to one table, queue or function.
#[derive(Clone)]
struct Channel {
    act: Act,
    target: String,
    columns: Vec<Column>,
}

/// Where a program keeps its counts, and how they are read.
#[derive(Clone)]
pub(crate) struct Counter {
    channel: Channel,
    reading: Reading,
    /// On a board that it passes, a whole best route was seen to have the right counts. So a count
    /// that is not seen was not made.
    is_complete: bool,
}

/// The counts of one run, and what is wrong with them.
pub(crate) struct Audited {
    pub counts: Counts,
    pub miscount: Option<Miscount>,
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

impl Channel {
    fn holds(&self, watch: &Watch<'_>) -> bool {
        watch.act == self.act && watch.target == self.target
    }

    /// The rows, and the place of each among the sights.
    fn rows<'t>(&self, trace: &'t Trace<'_, '_>) -> (Rows<'t>, Vec<usize>) {
        let own = trace.sights.iter().enumerate().filter(|(_, sight)| self.holds(sight.watch));
        let mut stored = HashMap::<_, Vec<_>>::new();
        for (_, sight) in own.clone().filter(|_| self.act == Act::Store) {
            stored
                .entry(sight.watch.node.id())
                .or_default()
                .push(sight.value(sight.watch.operands - 1));
        }
        // Ones are the rolls of a matrix or the marks of a search.
        stored.retain(|_, all| {
            all.len() >= SETTING_UP && all.iter().all(|it| *it == all[0] && it.number() != Some(1))
        });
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

    fn fit(&self, traces: &[&Trace<'_, '_>]) -> Option<Reading> {
        let squares =
            (0..self.columns.len()).filter(|&it| matches!(self.columns[it], Column::Operand(..)));
        let mut columns =
            Columns { squares: squares.collect(), counts: (0..self.columns.len()).collect() };
        // A stored or returned value is the last operand, and is no square.
        let last = self
            .columns
            .iter()
            .rposition(|it| matches!(it, Column::Operand(_, part) if part.is_empty()));
        columns.squares.retain(|&it| self.act == Act::Call || Some(it) != last);
        fit(&Vec::from_iter(traces.iter().map(|trace| self.rows(trace).0)), &columns)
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
        let fitted = channels.into_iter().filter_map(|((act, target), mut columns)| {
            columns.sort();
            columns.dedup();
            columns.retain(|it| {
                !matches!(it, Column::Other(code, _) if divided.iter().any(|it| it.mentions(code)))
            });
            let channel = Channel { act, target: target.clone(), columns };
            Some((channel.fit(traces)?, channel))
        });
        let (reading, channel) = fitted.rev().max_by_key(|(reading, channel)| {
            let is_own = matches!(channel.columns[reading.count], Column::Operand(..));
            let bonus = if channel.act == Act::Store { STORE_BONUS } else { STORE_BONUS / 2 };
            reading.score * (100 + i64::from(is_own) * bonus)
        })?;
        let mut counter = Counter { channel, reading, is_complete: false };
        let passed =
            traces.iter().filter(|it| it.answer() == Some(printed(fewest_rolls(&it.board))));
        let mut faults = passed.filter_map(|trace| counter.audit_of(trace).0.fault).peekable();
        counter.is_complete = faults.peek().is_some() && faults.all(|it| it.cause == Cause::None);
        Some(counter)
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
        let place = |column: &Column| {
            if let Column::Operand(place, _) = column { Some(*place) } else { None }
        };
        let columns = &self.channel.columns;
        self.channel.act == Act::Store
            && place(&columns[self.reading.count]) == columns.iter().filter_map(place).max()
    }

    /// An entry's `row` is its place among the sights.
    fn audit_of(&self, trace: &Trace<'_, '_>) -> (Audit, Vec<Entry>) {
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
        (audit(&trace.board, &self.reading, &entries, self.is_stored(), trace.answer()), entries)
    }

    /// `None` unless the run ended, and all its counts were logged.
    pub(crate) fn audit(&self, trace: &Trace<'_, '_>) -> Option<Audited> {
        let own = trace.sights.iter().filter(|it| self.channel.holds(it.watch));
        if trace.output.is_none() || own.count() >= self.channel.act.room() {
            return None;
        }
        let (Audit { counts, truth, fault }, entries) = self.audit_of(trace);
        let line = |entry: Entry| trace.sights[entry.row].line();
        let is_own = matches!(self.channel.columns[self.reading.count], Column::Operand(..));
        // Any number in scope may fit by chance. A count leads to the answer.
        let end = self.reading.direction.order(1, trace.board.rules().squares()).1;
        let at_end = counts.get(&end).zip(trace.answer());
        if !is_own && at_end.is_some_and(|(own, answer)| own.count.abs_diff(answer) > 1) {
            return None;
        }
        let is_sure = |fault: &Fault| match fault.cause {
            // A counter beside the queue may be one off by design, or by the very fault.
            Cause::None => is_own && self.reading.base >= 0 && fault.entry.is_some(),
            Cause::Missed(_) | Cause::JumpNotTaken(..) => {
                self.is_complete || self.is_stored() || fault.entry.is_some()
            }
            _ => true,
        };
        let fault = fault.filter(|it| !entries.is_empty() && is_sure(it));
        let variable = match &self.channel.columns[self.reading.count] {
            Column::Operand(..) => self.channel.target.trim_start_matches('.').to_owned(),
            Column::Other(code, part) => [&**code, part].join(".").trim_end_matches('.').to_owned(),
        };
        let variable = clipped(variable.as_bytes(), 30);
        let miscount = fault.map(|fault| {
            let (other, step) = match fault.cause {
                Cause::RestsOn(_, entry) | Cause::Overwritten(entry) => (Some(entry), None),
                Cause::JumpNotTaken(_, entry) | Cause::NeverLowered(_, entry) => {
                    (Some(entry), None)
                }
                Cause::Missed(step) => (None, Some(step)),
                _ => (None, None),
            };
            let test = step.and_then(|step| self.last_test(trace, step, counts.get(&step.from)));
            let set_up_at = self.set_up_at(trace, &fault);
            let shows_at = match fault.cause {
                _ if set_up_at.is_some() => set_up_at,
                // A table holds a count for each start of a jump, but a queue is for squares to roll from.
                Cause::RestsOn(..) if !self.is_stored() || fault.entry.is_none() => other.map(line),
                // A jump's start has as many rolls left as its end, so its own count is wrong already.
                Cause::RestsOn(..) if self.reading.direction == Direction::RollsLeft => {
                    other.map(line)
                }
                Cause::JumpNotTaken(..) => other.map(line),
                Cause::None => fault
                    .entry
                    .filter(|_| fault.square == end)
                    .and_then(|it| answering(trace, it.row)),
                _ => test.or(fault.entry.map(line)),
            };
            Miscount {
                fault,
                variable: variable.clone(),
                direction: self.reading.direction,
                base: if is_own { self.reading.base } else { 0 },
                line: fault.entry.map(line),
                other_line: other.map(line),
                test,
                set_up_at,
                shows_at,
                is_die_unused: step.is_some_and(|step| self.never_rolls(trace, &entries, step)),
                is_at_end: fault.square == end,
                answer: trace.answer(),
            }
        });
        let first_wrong =
            miscount.as_ref().filter(|it| it.fault.cause != Cause::None).map(|it| FirstWrong {
                square: it.fault.square,
                count: it.fault.entry.map(|it| it.count).filter(|&it| it < UNREACHED),
                right: it.fault.right,
                line: it.shows_at,
                near: it.squares(),
            });
        let reached = counts.into_iter().filter(|it| (0..UNREACHED).contains(&it.1.count));
        let counts = reached.map(|(square, entry)| (square, entry.count)).collect();
        let direction = self.reading.direction;
        Some(Audited {
            counts: Counts { variable, direction, counts, truth, first_wrong },
            miscount,
        })
    }

    /// Follows an illegal move back to the statement that was given both of its squares.
    fn set_up_at(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<usize> {
        let (Square::Number { offset, .. } | Square::FromStart { offset, .. }) =
            self.reading.square
        else {
            return None;
        };
        let number = |square: u32| i64::from(square) - offset;
        let wanted = match fault.cause {
            Cause::RestsOn(jump, _) if self.reading.direction == Direction::RollsSoFar => {
                vec![number(jump.from), number(fault.square)]
            }
            Cause::JumpCostsARoll(step) => vec![number(step.landed), number(step.to), 1],
            _ => return None,
        };
        let counting = &trace.sights[fault.entry?.row];
        let mut earlier = trace.sights.iter().take_while(|it| it.watch.node != counting.watch.node);
        let is_edge = |sight: &&Sight<'_, '_>| {
            let operands = sight.parts().filter(|it| it.0 < sight.watch.operands);
            let operands = Vec::from_iter(operands.filter_map(|it| it.2.number()));
            sight.watch.act <= Act::Call
                && wanted.iter().all(|it| operands.contains(it))
                && operands.iter().all(|it| *it < UNREACHED)
        };
        earlier.find(is_edge).map(Sight::line)
    }

    /// The variable that holds the square that is rolled from, and its offset.
    fn origin(&self) -> Option<(&str, i64)> {
        match (&self.channel.columns[self.reading.from?], self.reading.square) {
            (Column::Other(code, part), Square::Number { offset, .. }) if part.is_empty() => {
                Some((code, offset))
            }
            _ => None,
        }
    }

    /// Whether the move's number on the die gives no count anywhere, while the others give many.
    fn never_rolls(&self, trace: &Trace<'_, '_>, entries: &[Entry], step: Move) -> bool {
        let dice = Vec::from_iter(entries.iter().filter_map(|entry| {
            let (origin, offset) = self.origin()?;
            let from = u32::try_from(trace.sights[entry.row].named(origin)? + offset).ok()?;
            Some(
                trace.board.moves_from(from).find(|it| [it.0, it.1].contains(&entry.square))?.0
                    - from,
            )
        }));
        step.landed - step.from == 6 && dice.len() >= SETTING_UP && !dice.contains(&6)
    }

    /// The line of the last test that a move came to, once its square had the right count.
    fn last_test(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        source: Option<&Entry>,
    ) -> Option<usize> {
        let (origin, offset) = self.origin()?;
        let holds = |sight: &Sight<'_, '_>, name: &str, squares: &[u32]| {
            sight
                .named(name)
                .is_some_and(|value| squares.iter().any(|&it| i64::from(it) - offset == value))
        };
        let is_of_move = |sight: &&Sight<'_, '_>| {
            let mut names =
                sight.watch.node.condition().into_iter().flat_map(|it| it.find(Role::Name));
            // A counter of turns may hold that number by chance, but no roll sets it.
            let is_rolled =
                |name: &str| sight.watch.node.loops().next().is_some_and(|it| it.binds(name));
            sight.watch.act == Act::Test
                && holds(sight, origin, &[step.from])
                && names.any(|it| {
                    is_rolled(it.text()) && holds(sight, it.text(), &[step.landed, step.to])
                })
        };
        let later = &trace.sights
            [source.map_or(0, |it| it.row)..trace.whole_up_to.max(source.map_or(0, |it| it.row))];
        let start = later.iter().position(|it| is_of_move(&it))?;
        // The move is over when its loop goes round again.
        let each = later[start].watch.node.loops().next()?;
        let own = &later[start
            ..start
                + later[start..]
                    .iter()
                    .position(|it| it.watch.act == Act::Round && it.watch.node.holds(each))?];
        own.last().filter(is_of_move).map(Sight::line)
    }
}

/// The line that first hands the answer on, after the sight at `row`.
fn answering(trace: &Trace<'_, '_>, row: usize) -> Option<usize> {
    let hands_on = |sight: &&Sight<'_, '_>| {
        let Watch { act, node, operands, .. } = *sight.watch;
        (act == Act::Call && prints(node)
            || act == Act::Return && !node.function().is_some_and(recurses))
            && operands
                .checked_sub(1)
                .and_then(|last| sight.value(last).number())
                .is_some_and(|it| Some(it) == trace.answer())
    };
    // A helper may return that number by chance, but the last lines to run do not.
    trace.sights[row..].iter().rev().take(3).rfind(hands_on).map(Sight::line)
}

impl Audited {
    pub(crate) fn event(&self) -> Option<Event> {
        self.miscount.clone().map(|miscount| Event::Miscounts(miscount.into()))
    }
}
