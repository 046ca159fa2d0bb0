//! Finds the loops that roll the die by their values, and splits a run into their turns and rounds.

use std::collections::{BTreeSet, HashMap, HashSet};

use judge::text::clipped;
use syntax::{Node, Role};

use super::{Act, SIZE, Sight, Trace, Watch, with_part};
use crate::changes::recurses;
use crate::events::Loss;

/// The sights of one loop in one run that it is known by, and those for a first look.
const MOST_SIGHTS: usize = 500;
const FIRST_SIGHTS: usize = 50;
/// With turns for fewer squares, any number in scope might pass for the square.
const FEWEST_SQUARES: usize = 5;

/// A loop with a round for each roll that leaves a square, or that comes to one.
#[derive(Clone)]
pub(super) struct Die {
    each: usize,
    /// The value that holds that square through a turn, and its part if it has several.
    anchor: (String, String),
    /// The same for the number on the die, or else for the square at the roll's other end.
    rolled: (String, String),
    holds_pips: bool,
    is_in_header: bool,
    /// The anchor is the square that is rolled from, and not the one that is landed on.
    pub is_forward: bool,
    /// What must be added to a square to get its number.
    pub offset: i64,
}

/// One run of such a loop.
pub(super) struct Turn {
    pub square: i64,
    pub rounds: Vec<Round>,
}

pub(super) struct Round {
    /// The places of its sights in the loop itself. A recursion's lie between them.
    pub rows: Vec<usize>,
    /// How far apart its squares are. In a list of moves, that may be the length of a jump.
    pub pips: Option<i64>,
}

impl Round {
    pub(super) fn roll(&self) -> Option<i64> {
        self.pips.filter(|it| (1..=6).contains(it))
    }
}

impl Die {
    /// In the order in which they first run. Of two offsets that fit as well, the `usual` is taken.
    pub(super) fn all(traces: &[&Trace<'_, '_>], usual: Option<i64>) -> Vec<Die> {
        let mut known = HashSet::new();
        let rounds = traces.iter().flat_map(|it| it.of(Act::Round));
        let firsts = rounds.filter(|it| known.insert(it.watch.node.id()));
        let dice = firsts.filter_map(|it| Some((it.watch.node, Die::of(it, traces, usual)?)));
        let (loops, dice): (Vec<_>, Vec<_>) = dice.unzip();
        // On a small board, the squares of a level may be just ahead of its number.
        let is_innermost = |each: Node<'_>| !loops.iter().any(|it| *it != each && each.holds(*it));
        loops.iter().zip(dice).filter(|it| is_innermost(*it.0)).map(|it| it.1).collect()
    }

    fn of(first: &Sight<'_, '_>, traces: &[&Trace<'_, '_>], usual: Option<i64>) -> Option<Die> {
        let (each, body) = (first.watch.node, first.watch.node.body()?);
        let numbers = first.parts().filter(|it| it.2.number().is_some() && it.1 != SIZE);
        let numbers = numbers.filter_map(|it| Some((first.watch.values.get(it.0)?.text(), it.1)));
        let names = each.find(Role::Name).filter(|it| it.is_bound_here()).map(Node::text);
        let names = BTreeSet::from_iter(names);
        let (mut rolled, anchors): (BTreeSet<_>, BTreeSet<_>) =
            numbers.partition(|it| names.contains(it.0));
        rolled.extend(names.iter().map(|it| (*it, "")));
        let openings = Vec::from_iter(traces.iter().map(|trace| {
            // A loop over the jumps has many rounds for each roll.
            let is_telling = |&row: &usize| {
                let Watch { act, node, .. } = *trace.sights[row].watch;
                act < Act::Test
                    || node == each
                    || act == Act::Test && node.loops().next() == Some(each)
            };
            (*trace, Vec::from_iter(rows_in(each, trace).filter(is_telling).take(MOST_SIGHTS)))
        }));
        let mut dice = Vec::new();
        for (code, part) in anchors {
            for &(rolled, rolled_part) in &rolled {
                let is_added = |sign| has_sum(body, code, sign, rolled);
                let ways = [(true, true), (true, false), (false, true), (false, false)];
                let ways = ways.into_iter().filter(|&(holds_pips, is_forward)| {
                    !holds_pips || is_added(if is_forward { "+" } else { "-" })
                });
                dice.extend(ways.map(|(holds_pips, is_forward)| Die {
                    each: each.id(),
                    anchor: (code.to_owned(), part.to_owned()),
                    rolled: (rolled.to_owned(), rolled_part.to_owned()),
                    holds_pips,
                    is_in_header: each.parts().iter().any(|it| *it != body && it.binds(rolled)),
                    is_forward,
                    offset: 0,
                }));
            }
        }
        let turns = |die: &Die| {
            let own = openings.iter().map(|(trace, rows)| (*trace, die.split(each, trace, rows)));
            Vec::from_iter(own)
        };
        // A few rounds rule nearly all of them out.
        dice.retain(|die| {
            openings.iter().any(|(trace, rows)| {
                let turns = die.split(each, trace, &rows[..rows.len().min(FIRST_SIGHTS)]);
                turns.iter().flat_map(|it| &it.rounds).filter_map(Round::roll).count() > 2
            })
        });
        let fitted = dice.into_iter().filter_map(|die| {
            Some((fit(&Vec::from_iter(turns(&die).into_iter().flat_map(|it| it.1)))?, die))
        });
        let (_, die) = fitted.max_by_key(|it| it.0)?;
        let jumps = |offset| {
            let die = Die { offset, ..die.clone() };
            turns(&die).iter().map(|(trace, turns)| die.jumps_seen(trace, turns)).sum::<usize>()
        };
        let offset = match [0, 1].map(jumps) {
            [a, b] if a.abs_diff(b) < 2 => usual?,
            [a, b] => i64::from(b > a),
        };
        Some(Die { offset, ..die })
    }

    pub(super) fn node<'a>(&self, trace: &Trace<'_, 'a>) -> Option<Node<'a>> {
        trace.of(Act::Round).map(|it| it.watch.node).find(|it| it.id() == self.each)
    }

    /// The square whose turn it is at a sight.
    pub(super) fn square(&self, sight: &Sight<'_, '_>) -> Option<i64> {
        sight.part(&self.anchor.0, &self.anchor.1)?.checked_add(self.offset)
    }

    /// Whether some code gives the anchor its value.
    pub(super) fn is_set_in(&self, code: Node<'_>) -> bool {
        self.anchor.0.split('.').next().is_some_and(|name| code.binds(name))
    }

    /// The statement that changes the anchor in a turn's last round, if the loop then goes on.
    pub(super) fn carried(
        &self,
        each: Node<'_>,
        trace: &Trace<'_, '_>,
        turn: &Turn,
    ) -> Option<Loss> {
        let later = trace.sights.get(turn.rounds.last()?.rows.first()? + 1..trace.whole_up_to)?;
        let end =
            later.iter().position(|it| it.watch.act == Act::Round && it.watch.node == each)?;
        let square = self.square(&later[end]).filter(|it| *it != turn.square)?;
        let setter = later[..end].iter().find(|it| self.square(it) == Some(square))?;
        let origin = clipped(with_part(&self.anchor.0, &self.anchor.1).as_bytes(), 30);
        (self.is_forward && !later[end].is_first && setter.watch.is_after && !recurses(each))
            .then(|| Loss::Carried { line: setter.line(), origin, square })
    }

    /// The statement above the loop that gives the anchor the other end of a square's jump, in its place.
    pub(super) fn displaced(
        &self,
        each: Node<'_>,
        trace: &Trace<'_, '_>,
        square: u32,
    ) -> Option<Loss> {
        let jump = trace.board.jumps().iter().find(|it| !self.is_forward && it.to == square)?;
        let holds_it = |sight: &Sight<'_, '_>, setter: Node<'_>| {
            let mut names = setter.find(Role::Name);
            names.any(|it| sight.named(it.text()) == Some(i64::from(square) - self.offset))
        };
        let [_, setter] =
            trace.sights[..trace.whole_up_to].array_windows().find(|[before, own]| {
                own.watch.sets(&self.anchor.0)
                    && !each.holds(own.watch.node)
                    && self.square(own) == Some(jump.from.into())
                    && holds_it(before, own.watch.node)
            })?;
        let origin = clipped(self.anchor.0.as_bytes(), 30);
        Some(Loss::Displaced { line: setter.line(), origin, jump: *jump })
    }

    pub(super) fn turns(&self, each: Node<'_>, trace: &Trace<'_, '_>) -> Vec<Turn> {
        self.split(each, trace, &Vec::from_iter(rows_in(each, trace)))
    }

    fn split(&self, each: Node<'_>, trace: &Trace<'_, '_>, rows: &[usize]) -> Vec<Turn> {
        let (mut turns, mut open) = (Vec::<Turn>::new(), HashMap::new());
        for (&row, sight) in rows.iter().map(|it| (it, &trace.sights[*it])) {
            let Some(square) = self.square(sight) else { continue };
            let is_round = sight.watch.act == Act::Round && sight.watch.node == each;
            if is_round && sight.is_first {
                open.insert(square, turns.len());
                turns.push(Turn { square, rounds: Vec::new() });
            }
            let Some(rounds) = open.get(&square).map(|&it| &mut turns[it].rounds) else { continue };
            rounds.extend(is_round.then(|| Round { rows: Vec::new(), pips: None }));
            let Some(round) = rounds.last_mut() else { continue };
            round.rows.push(row);
            // Until it is set anew, it holds what the last round left.
            if round.pips.is_none() && (self.is_in_header || sight.watch.sets(&self.rolled.0)) {
                round.pips =
                    sight.part(&self.rolled.0, &self.rolled.1).and_then(|it| self.pips(square, it));
            }
        }
        turns
    }

    fn pips(&self, square: i64, rolled: i64) -> Option<i64> {
        let ahead = rolled.checked_sub(square.checked_sub(self.offset)?)?;
        let apart = if self.is_forward { Some(ahead) } else { ahead.checked_neg() };
        if self.holds_pips { Some(rolled) } else { apart }
    }

    /// The rounds that land on the start of a jump, and come by the number of its end.
    fn jumps_seen(&self, trace: &Trace<'_, '_>, turns: &[Turn]) -> usize {
        let end = |turn: &Turn, round: &Round| {
            let landed = turn.square + round.roll()? * i64::from(self.is_forward);
            let jump = trace.board.jump_from(u32::try_from(landed).ok()?)?;
            // The end of a short one may have the number of another square of the turn.
            (jump.from.abs_diff(jump.to) > 7).then(|| i64::from(jump.to) - self.offset)
        };
        let rounds = turns.iter().flat_map(|turn| turn.rounds.iter().map(move |it| (turn, it)));
        let has = |round: &Round, end| round.rows.iter().any(|&it| trace.sights[it].is_given(end));
        rounds.filter(|(turn, it)| end(turn, it).is_some_and(|end| has(it, end))).count()
    }
}

/// The places of the sights in a loop, less those of a function inside it.
fn rows_in(each: Node<'_>, trace: &Trace<'_, '_>) -> impl Iterator<Item = usize> {
    let mut known = HashMap::new();
    (0..trace.whole_up_to).filter(move |&row| {
        let node = trace.sights[row].watch.node;
        *known.entry(node.id()).or_insert_with(|| node == each || node.loops().any(|it| it == each))
    })
}

/// Whether the code joins just these two by that sign.
fn has_sum(code: Node<'_>, square: &str, sign: &str, pips: &str) -> bool {
    let name = square.split('.').next().unwrap_or(square);
    // In `level[i] + pips`, neither name holds the square.
    let is_square = |side: Node<'_>| {
        let is_fixed = side.indexing().is_none_or(|it| it.1[0].is(Role::Number));
        side.text() == square
            || is_fixed && side.find(Role::Name).next().is_some_and(|it| it.text() == name)
    };
    let is_whole = |it: &Node<'_>| it.parent().is_none_or(|it| it.sides("+ -").is_none());
    let mut sums = code.find(Role::Binary).filter(is_whole).filter_map(|it| it.sides(sign));
    sums.any(|[a, b]| is_square(a) && b.text() == pips || is_square(b) && a.text() == pips)
}

/// How many different rolls these turns have, and from how many squares, if they are a die's.
fn fit(turns: &[Turn]) -> Option<(usize, usize)> {
    let rolls = |turn: &Turn| HashSet::<_>::from_iter(turn.rounds.iter().filter_map(Round::roll));
    let rolls = turns.iter().map(|it| rolls(it).len()).sum::<usize>();
    let all = Vec::from_iter(turns.iter().flat_map(|it| &it.rounds).filter_map(|it| it.pips));
    // In a list of moves, those that go far take a jump. The squares of a level are nearly all far
    // from its number.
    let near = all.iter().filter(|it| it.unsigned_abs() < 12).count();
    let squares = HashSet::<_>::from_iter(turns.iter().map(|it| it.square)).len();
    let are_rolls = 2 * rolls >= 3 * turns.len() && 3 * rolls >= 2 * near && 2 * near > all.len();
    (squares >= FEWEST_SQUARES && are_rolls).then_some((rolls, squares))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use judge::build::Source;
    use judge::language::Language;
    use snl_core::{Board, Problem, Rules};

    use super::*;
    use crate::changes::Changes;

    /// Whether the inner loop is found to be a die's, and the rolls of its turn for square 20. In its
    /// rounds for `square`, `step` takes the `values`.
    fn rolls(statement: &str, values: impl Fn(i64) -> Vec<i64>) -> Option<(bool, Vec<i64>)> {
        let text = format!("for square in squares:\n  for step in steps:\n    {statement}\n");
        let path = Path::new("a.py");
        let source = Source::of(path, text.into(), Language::of(path)?.grammar).ok()?;
        let watches = Changes::of(&source, Problem::Boj, &[]).watches;
        let inner = |act| watches.iter().rposition(|it| it.act == act).unwrap();
        let (entry, round, mut log) = (inner(Act::Entry), inner(Act::Round), String::new());
        for square in 10..30 {
            log += &format!("{}\n", entry + 1);
            for step in values(square) {
                let names = watches[round].values.iter().map(|it| it.text());
                let words = names.map(|it| if it == "step" { step } else { square }.to_string());
                log += &format!("{} {}\n", round + 1, Vec::from_iter(words).join(" "));
            }
        }
        let trace = Trace::read(&log, &watches, &Board::new(Rules::BOJ, &[]).unwrap(), None);
        let die = Die::all(&[&trace], Some(0)).pop()?;
        let turn = die.turns(die.node(&trace)?, &trace).into_iter().find(|it| it.square == 20)?;
        Some((die.is_forward, turn.rounds.iter().filter_map(Round::roll).collect()))
    }

    #[test]
    fn a_die_is_known_by_its_values() {
        assert_eq!(rolls("go(square + step)", |_| vec![3, 2, 1]), Some((true, vec![3, 2, 1])));
        assert_eq!(rolls("go(square - step)", |_| vec![1, 2, 5]), Some((false, vec![1, 2, 5])));
        assert_eq!(rolls("go(step)", |at| vec![at + 1, 99, at + 6]), Some((true, vec![1, 6])));
        assert_eq!(rolls("go(step)", |at| vec![at - 2, at - 1]), Some((false, vec![2, 1])));
    }

    #[test]
    fn other_loops_are_no_die() {
        assert_eq!(rolls("go(level[square] + step)", |_| vec![1, 2, 3]), None);
        assert_eq!(rolls("go(square + step + 1)", |_| vec![0, 1, 2, 3]), None);
        assert_eq!(rolls("go(step)", |_| (1..100).collect()), None);
        assert_eq!(rolls("go(step)", |at| vec![at + 1, at + 2, 70, 80, 90]), None);
    }
}
