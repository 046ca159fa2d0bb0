//! Follows a move that a run needs through the turns of its die, to where it is lost.

use std::collections::{BTreeMap, BTreeSet};

use snl_core::counts::{Cause, Direction, Entry, Fault, Move};
use syntax::Node;

use super::counts::Counter;
use super::dice::{Die, Round, Turn};
use super::exits::{exit, refusal};
use super::{Act, Sight, Trace, Watch};
use crate::changes::{reads_input, recurses};
use crate::events::Loss;

/// What one loop does with a move.
enum Fate {
    Made,
    Lost(Loss),
}

impl Fate {
    fn loss(self) -> Option<Loss> {
        if let Fate::Lost(loss) = self { Some(loss) } else { None }
    }
}

/// A move, and the run that should make it.
struct Wanted<'r, 'w, 'a> {
    counter: &'r Counter,
    trace: &'r Trace<'w, 'a>,
    step: Move,
    /// It is no roll, but the jump from a square that has been queued.
    is_jump: bool,
    /// From this place in the run on, the count that the move starts from is right.
    since: usize,
    /// Moves are listed before this place, if at all.
    counting_starts: usize,
}

impl Counter {
    /// The squares that the search rolls from, in order.
    pub(super) fn searched(&self, trace: &Trace<'_, '_>) -> Vec<i64> {
        let search = self.dice.last().filter(|it| it.is_forward);
        let turns = search.and_then(|die| Some(die.turns(die.node(trace)?, trace)));
        turns.into_iter().flatten().map(|it| it.square).collect()
    }

    /// Whether its first roll is from the square before the first, going by how it numbers the jumps.
    pub(crate) fn starts_early(&self, trace: &Trace<'_, '_>) -> bool {
        self.searched(trace).first() == Some(&0)
    }

    /// The line that hands the search its first square.
    fn first_handed_on(&self, trace: &Trace<'_, '_>) -> Option<usize> {
        let die = self.dice.last()?;
        let turn = die.turns(die.node(trace)?, trace).into_iter().next()?;
        let earlier = trace.sights[..turn.rounds[0].rows[0]].iter();
        let mut calls = earlier
            .filter(|it| it.watch.act == Act::Call && it.watch.node.loops().all(reads_input));
        calls.rfind(|it| it.is_given(turn.square - die.offset)).map(Sight::line)
    }

    /// What becomes of the move that a fault is about.
    pub(super) fn loss(
        &self,
        trace: &Trace<'_, '_>,
        fault: &Fault,
        counts: &BTreeMap<u32, Entry>,
        entries: &[Entry],
    ) -> Option<Loss> {
        let counting_starts = entries.iter().find(|it| it.count > 0).map_or(0, |it| it.row);
        let fate = |step, since, is_jump| {
            Wanted { counter: self, trace, step, is_jump, since, counting_starts }.fate()
        };
        match fault.cause {
            _ if let Some(astray) = self.bad_roll(trace, fault) => Some(astray),
            Cause::Missed(step) | Cause::NeverLowered(step, _) => {
                let source = counts.get(&self.reading.direction.order(step.from, step.to).0);
                // The start's count is known from the first.
                let since = source.filter(|it| it.count > 0).map_or(0, |it| it.row);
                let turned_back = || self.turned_back(trace, step, fault.right?);
                let is_missed =
                    fault.cause == Cause::Missed(step) && counts.contains_key(&step.from);
                match fate(step, since, false) {
                    Some(Fate::Lost(loss)) => Some(loss),
                    Some(Fate::Made) => turned_back(),
                    None => turned_back()
                        .or_else(|| self.refused_edge(trace, step, since))
                        .or_else(|| self.jump_refusal(trace, step, source?).map(Loss::refused_at))
                        .or_else(|| self.refused_roll(trace, step, since))
                        .or_else(|| self.idle(trace, step).filter(|_| is_missed)),
                }
            }
            Cause::StartsHigh => {
                let is_early = fault.square == 1 && self.starts_early(trace);
                is_early.then(|| Loss::StartsEarly { line: self.first_handed_on(trace) })
            }
            // The jump may be left for the turn of its start.
            Cause::JumpNotTaken(step, start) => {
                let jump = Move { from: step.landed, landed: step.to, to: step.to };
                fate(jump, start.row, true)?.loss().filter(|it| matches!(it, Loss::Refused { .. }))
            }
            _ => None,
        }
    }
}

impl Wanted<'_, '_, '_> {
    /// `None` if no loop is seen to deal with the move.
    fn fate(&self) -> Option<Fate> {
        let fates = self.counter.dice.iter().filter_map(|die| self.in_loop(die));
        let (listed, searched): (Vec<_>, Vec<_>) = fates.partition(|it| it.0);
        // Of two loops side by side, each rightly refuses the moves that are the other's.
        let losses = |fates: Vec<(bool, Fate)>| {
            let mut losses = fates.into_iter().map(|it| it.1.loss()).collect::<Option<Vec<_>>>()?;
            let is_refusal = |it: &Loss| matches!(it, Loss::Refused { .. });
            if losses.iter().filter(|it| is_refusal(it)).count() > 1 {
                losses.retain(|it| !is_refusal(it));
            }
            Some(losses)
        };
        let Some(mut all) = losses(searched) else { return Some(Fate::Made) };
        // A search can only try the moves that an earlier loop has listed.
        match losses(listed) {
            Some(listed) => all.extend(listed),
            // That loop made the roll, so the list lacks its end, and the search left nothing untried.
            None => all.retain(|it| !matches!(it, Loss::Untried { exit: None, .. })),
        }
        let plainest = all.into_iter().max_by_key(|loss| match loss {
            Loss::Untried { exit: Some(_), .. } | Loss::Carried { .. } => 2,
            Loss::Refused { .. } => 1,
            _ => 0,
        });
        plainest.map(Fate::Lost)
    }

    /// With whether the loop only lists the moves, before the search.
    fn in_loop(&self, die: &Die) -> Option<(bool, Fate)> {
        let (trace, each) = (self.trace, die.node(self.trace)?);
        let square = if die.is_forward { self.step.from } else { self.step.landed };
        let turns = die.turns(each, trace);
        let start = |turn: &Turn| turn.rounds[0].rows[0];
        let lists = start(turns.last()?) < self.counting_starts && !recurses(each);
        if lists && self.is_jump {
            return None;
        }
        // A recursion for the rolls left asks for a count before there is one.
        let asks = recurses(each) && self.counter.reading.direction == Direction::RollsLeft;
        let since = if lists || asks { 0 } else { self.since };
        let mut own =
            turns.iter().filter(|it| it.square == i64::from(square) && start(it) >= since);
        let next = if asks { own.next_back() } else { own.next() };
        // A square that is turned away with its right count may come again with a larger one.
        let until = next.map_or(trace.whole_up_to, start);
        let visits = trace.sights.get(since..until).filter(|_| !asks).unwrap_or_default();
        let away = turned_away(die, each, visits, [square, trace.board.rest(square)]);
        // With a flag for each count, a square is rightly passed over until the round of its own.
        let away = away.filter(|_| next.is_none() || !self.counter.is_an_index());
        let fate = match (next.and_then(|it| self.in_turn(die, each, it, lists)), away) {
            (Some(Fate::Lost(loss)), _) => Fate::Lost(loss),
            (_, Some(at)) => Fate::Lost(Loss::Refused {
                test: refusal(trace, since + at)?.line()?,
                start: (die.is_forward && !self.is_jump && !lists).then_some(square),
            }),
            (Some(Fate::Made), _) => Fate::Made,
            _ if turns.iter().any(|it| it.square == i64::from(square)) => return None,
            _ => Fate::Lost(
                passed_over(die, each, trace, square)
                    .or_else(|| die.displaced(each, trace, square))?,
            ),
        };
        Some((lists, fate))
    }

    fn in_turn(&self, die: &Die, each: Node<'_>, turn: &Turn, lists: bool) -> Option<Fate> {
        let (trace, Move { from, landed, to }) = (self.trace, self.step);
        let round = |end: u32| {
            let pips = Some(i64::from(end) - i64::from(from));
            turn.rounds.iter().find(|it| {
                it.pips == pips && (end == landed && !self.is_jump || it.roll().is_none())
            })
        };
        let Some(round) = round(landed).or_else(|| round(to)) else {
            let loss = die.carried(each, trace, turn).or_else(|| untried(die, each, trace, turn));
            return loss.filter(|_| !self.is_jump).map(Fate::Lost);
        };
        let hands_on = |sight: &Sight<'_, '_>| match sight.watch.act {
            _ if self.counter.is_kept_by(sight.watch) => true,
            Act::Call if recurses(sight.watch.node) => true,
            Act::Call | Act::Store => lists && sight.is_given(i64::from(to) - die.offset),
            _ => false,
        };
        let sights = &trace.sights;
        // A round may go on below the test that guards the counting.
        let counting = sights.iter().rfind(|it| self.counter.is_kept_by(it.watch));
        let guards = |&&row: &&usize| {
            let Watch { act, node, .. } = *sights[row].watch;
            act == Act::Test && counting.is_some_and(|it| node.holds(it.watch.node))
        };
        let ends_in_test = sights[*round.rows.last()?].watch.act == Act::Test;
        let guard = round.rows.iter().rfind(guards).filter(|_| !ends_in_test && !lists);
        let &row = guard.or(round.rows.last())?;
        let last = &sights[row];
        let wins = to == trace.board.rules().squares()
            && turn.rounds.last().is_some_and(|it| it.rows == round.rows)
            && exit(die, each, trace, turn).is_some();
        // An inner loop, such as one over the jumps, ends with a test of something else.
        let is_refused = last.watch.act == Act::Test
            && last.watch.node.loops().next() == Some(each)
            && !wins
            && !round.rows.iter().any(|&it| hands_on(&sights[it]));
        Some(is_refused.then(|| refusal(trace, row)).flatten().map_or(Fate::Made, Fate::Lost))
    }
}

/// Whether the log has all that a loop did. One that lists the moves may end long before the log is full.
fn is_logged(each: Node<'_>, trace: &Trace<'_, '_>) -> bool {
    let is_own = |it: &Sight<'_, '_>| each.holds(it.watch.node);
    let (filled, later) = trace.sights.split_at(trace.whole_up_to);
    trace.is_whole() || !filled.last().is_some_and(is_own) && !later.iter().any(is_own)
}

/// The rolls of a turn that lacks the one that is wanted.
fn untried(die: &Die, each: Node<'_>, trace: &Trace<'_, '_>, turn: &Turn) -> Option<Loss> {
    let rolls = turn.rounds.iter().map(Round::roll).collect::<Option<BTreeSet<_>>>()?;
    let exit = exit(die, each, trace, turn).map(Sight::line);
    let rolls = rolls.into_iter().collect();
    is_logged(each, trace).then(|| Loss::Untried { line: each.line(), rolls, exit })
}

/// The loop that counts through the squares, if it leaves this one out.
fn passed_over(die: &Die, each: Node<'_>, trace: &Trace<'_, '_>, square: u32) -> Option<Loss> {
    let outer = each.loops().find(|it| die.is_set_in(*it))?;
    let rounds = trace.of(Act::Round).filter(|it| it.watch.node == outer);
    let squares = rounds.map(|it| die.square(it)).collect::<Option<Vec<_>>>()?;
    let steps = squares.windows(2).filter(|it| it[0].abs_diff(it[1]) == 1).count();
    // A list of the squares that are reached may be nearly in order too.
    let is_counted = outer.field("update increment").is_some()
        || outer.field("right").and_then(Node::call).is_some_and(|it| it.is_named("range"));
    let is_left_out = is_counted && 2 * steps > squares.len() && !squares.contains(&square.into());
    (is_left_out && is_logged(outer, trace) && !die.is_set_in(outer.body()?))
        .then(|| Loss::PassedOver { line: outer.line(), square })
}

/// The place of the test at which the first visit to a square ends, before the die's loop. The visit
/// may have moved on to the second of the `squares`, the end of a jump.
fn turned_away(
    die: &Die,
    each: Node<'_>,
    sights: &[Sight<'_, '_>],
    squares: [u32; 2],
) -> Option<usize> {
    let outer = each.loops().find(|it| die.is_set_in(*it))?;
    let is_at = |sight: &Sight<'_, '_>, squares: &[u32]| {
        let Watch { act, node, .. } = *sight.watch;
        let is_above = act == Act::Test && outer.holds(node) && node.id() < each.id();
        is_above && squares.iter().any(|&it| die.square(sight) == Some(it.into()))
    };
    let is_round = |it: &Sight<'_, '_>| it.watch.act == Act::Round && it.watch.node.holds(outer);
    let start = sights.iter().position(|it| is_at(it, &squares[..1]))?;
    let visit = &sights[start..][..sights[start..].iter().position(is_round)?];
    let last = visit.last().filter(|it| it.watch.node.loops().next() == Some(outer))?;
    let is_idle = visit.iter().all(|it| it.watch.act != Act::Call) && !last.leads_to_loop;
    (is_idle && is_at(last, &squares)).then(|| start + visit.len() - 1)
}
