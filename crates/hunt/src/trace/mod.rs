//! A program's own run: what a copy logs, and what that shows.
//!
//! `watches` picks the places and the values, from the shape of each statement and not from its
//! names. `counts` finds the program's counts in one `channel` of a [`Trace`], and `miscount` places
//! core's audit of them at a line. For that, `losses` follows a move through the loops that `dice` has
//! found, with `exits`, `rolls` and `missed`. `habits`, `methods`, `loops` and `stores` look for faults
//! that need no counts, `jumps` and `cells` for jumps that are held or read wrongly, `ending` reads how
//! it ended, and `parting` and `fork` compare a run with a mended one.

pub(crate) mod cells;
mod channel;
mod counts;
mod dice;
pub(crate) mod ending;
mod exits;
mod fork;
pub(crate) mod habits;
pub(crate) mod jumps;
pub(crate) mod loops;
mod losses;
pub(crate) mod methods;
mod miscount;
mod missed;
pub(crate) mod parting;
mod rolls;
pub(crate) mod stores;
mod watches;

use std::collections::HashSet;

pub(crate) use counts::Counter;
use judge::text::clipped;
pub(crate) use miscount::Audited;
use snl_core::Board;
use syntax::{Node, Role};
pub(crate) use watches::{Act, Watch, watches};

use crate::value::{Value, Values};

/// The name under which a list or a set logs how many entries it holds.
const SIZE: &str = "#";
/// A sentence quotes no more values than this.
const MOST_VALUES: usize = 3;

/// One run of a copy, with its watches on.
#[derive(Clone)]
pub(crate) struct Trace<'w, 'a> {
    pub board: Board,
    pub sights: Vec<Sight<'w, 'a>>,
    /// Each time that a loop or its round is left early, after how many sights.
    exits: Vec<(usize, Sight<'w, 'a>)>,
    /// The same for each read of a matrix.
    cells: Vec<(usize, Sight<'w, 'a>)>,
    /// How many sights came before some watch had no room for more.
    pub whole_up_to: usize,
    /// What it printed, if it ended well.
    pub output: Option<Vec<u8>>,
}

/// What one watch saw, one time.
#[derive(Clone)]
pub(crate) struct Sight<'w, 'a> {
    pub watch: &'w Watch<'a>,
    /// Of a round, whether its loop has just been come to.
    pub is_first: bool,
    /// The run comes to a loop before the next sight.
    pub leads_to_loop: bool,
    /// One for each of the watch's values, as they were logged: an object is followed by its parts.
    words: Box<str>,
}

impl<'w, 'a> Trace<'w, 'a> {
    /// Each line of the log has a watch's number from 1, and its values.
    pub(crate) fn read(
        log: &str,
        watches: &'w [Watch<'a>],
        board: &Board,
        output: Option<Vec<u8>>,
    ) -> Self {
        let (mut sights, mut full_at) = (Vec::<Sight<'_, '_>>::new(), None);
        let (mut times, mut entered) = (vec![0; watches.len()], HashSet::new());
        let (mut exits, mut cells) = (Vec::new(), Vec::new());
        for line in log.lines() {
            let (number, words) = line.split_once(' ').unwrap_or((line, ""));
            match number.parse::<usize>().map(|number| number.checked_sub(1)) {
                Ok(Some(index)) if index < watches.len() => {
                    let watch = &watches[index];
                    let is_first = watch.act == Act::Round && entered.remove(&watch.node.id());
                    let sight =
                        Sight { watch, is_first, leads_to_loop: false, words: words.into() };
                    match watch.act {
                        Act::Entry => {
                            entered.insert(watch.node.id());
                            sights.last_mut().into_iter().for_each(|it| it.leads_to_loop = true);
                        }
                        Act::Exit => exits.push((sights.len(), sight)),
                        Act::Cell => cells.push((sights.len(), sight)),
                        _ => sights.push(sight),
                    }
                    times[index] += 1;
                    full_at =
                        full_at.or((times[index] == watch.act.room()).then_some(sights.len()));
                }
                _ => break,
            }
        }
        let whole_up_to = full_at.unwrap_or(sights.len());
        Trace { board: board.clone(), sights, exits, cells, whole_up_to, output }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.whole_up_to == self.sights.len()
    }

    pub(crate) fn answer(&self) -> Option<i64> {
        snl_core::decode(self.output.as_ref()?).trim().parse().ok()
    }

    pub(crate) fn of(&self, act: Act) -> impl Iterator<Item = &Sight<'w, 'a>> + Clone {
        self.sights.iter().filter(move |sight| sight.watch.act == act)
    }
}

impl<'w> Sight<'w, '_> {
    /// Each value with its place among the watch's, and the name of its part if it is one.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (usize, &str, Value)> {
        self.words.split(' ').enumerate().flat_map(|(place, word)| {
            word.split(',').map(named_word).map(move |(name, it)| (place, name, Value::read(it)))
        })
    }

    pub(crate) fn value(&self, place: usize) -> Value {
        self.words
            .split(' ')
            .nth(place)
            .and_then(|it| it.split(',').next())
            .map_or(Value::Nothing, Value::read)
    }

    pub(crate) fn named(&self, code: &str) -> Option<i64> {
        self.part(code, "")
    }

    /// Whether one of its statement's own values is this number, or has it as a part.
    fn is_given(&self, number: i64) -> bool {
        self.parts().any(|it| it.0 < self.watch.operands && it.2.number() == Some(number))
    }

    /// How many entries its first value holds, if that is a list or a set.
    pub(crate) fn size(&self) -> Option<i64> {
        self.part(self.watch.values.first()?.text(), SIZE)
    }

    /// The number in one part of a value, or in the value itself if the part has no name.
    fn part(&self, code: &str, name: &str) -> Option<i64> {
        let place = self.watch.values.iter().position(|it| it.text() == code)?;
        let mut parts = self.words.split(' ').nth(place)?.split(',').map(named_word);
        Value::read(parts.find(|it| it.0 == name)?.1).number()
    }

    /// The first few numbers that a piece of code uses.
    pub(crate) fn values_in(&self, piece: Node<'_>) -> Values {
        let mut known = HashSet::new();
        let names = self.watch.values.iter().enumerate().filter(|(_, name)| {
            piece.all().any(|it| it.text() == name.text())
                && name.has(Role::Name)
                && known.insert(name.text())
        });
        let mut names = Vec::from_iter(names.filter(|it| self.value(it.0).is_number()));
        // What is compared says more than the indices that lead to it.
        let is_inner = |name: &Node<'_>| {
            name.is(Role::Index) && name.parent().is_some_and(|it| it.is(Role::Index))
        };
        if names.len() > MOST_VALUES {
            names.sort_by_key(|it| is_inner(it.1));
        }
        names
            .into_iter()
            .take(MOST_VALUES)
            .map(|(place, name)| (code(*name), self.value(place)))
            .collect()
    }

    /// The same, or if it uses none, those in the objects that it uses.
    fn values_and_parts_in(&self, piece: Node<'_>) -> Values {
        let parts = self.parts().filter_map(|(place, part, value)| {
            let object = self.watch.values.get(place).filter(|it| piece.mentions(it.text()))?;
            (part != SIZE && value.is_number()).then(|| (with_part(&code(*object), part), value))
        });
        Some(self.values_in(piece))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| parts.take(2).collect())
    }

    /// A store's place, with numbers for its indices.
    pub(crate) fn place(&self) -> String {
        let indices = (0..self.watch.operands - 1).map(|place| match self.value(place) {
            Value::Real(_) => None,
            index => index.number(),
        });
        let place = self.watch.values[self.watch.operands - 1];
        let entry = if place.is(Role::Member) { place.parts()[0] } else { place };
        let (table, field) = match self.watch.target.starts_with('.') {
            true => (entry.indexing().map(|it| it.0.text()), &*self.watch.target),
            false => (Some(&*self.watch.target), ""),
        };
        let indices =
            indices.map(|index| Some(format!("[{}]", index?))).collect::<Option<String>>();
        let [short, field] =
            [table.unwrap_or_default(), field].map(|it| clipped(it.as_bytes(), 30));
        table.and(indices).map_or_else(|| code(place), |indices| short + &indices + &field)
    }

    pub(crate) fn line(&self) -> usize {
        self.watch.node.line()
    }
}

/// One part of a logged value has a name, unless it is the value itself.
fn named_word(part: &str) -> (&str, &str) {
    part.split_once(':').unwrap_or(("", part))
}

/// A piece of the source on one short line, safe to print.
pub(crate) fn code(node: Node<'_>) -> String {
    clipped(Vec::from_iter(node.text().split_whitespace()).join(" ").as_bytes(), 40)
}

/// One part of a value, as a program would write it.
fn with_part(code: &str, part: &str) -> String {
    match part {
        "" => code.to_owned(),
        _ if part.parse::<u8>().is_ok() => format!("{code}[{part}]"),
        _ => format!("{code}.{}", clipped(part.as_bytes(), 20)),
    }
}
