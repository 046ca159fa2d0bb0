//! Follows single rolls through the die's loop, where a square may be held as a row and a column.

use std::ops::Range;

use snl_core::Board;
use snl_core::counts::{Cause, Direction, Fault, Move};
use syntax::{Node, Role};

use super::channel::Column;
use super::counts::Counter;
use super::exits::refusal;
use super::{Act, Trace, Watch};
use crate::changes::recurses;
use crate::events::Loss;

/// With fewer rolls that fit, the square that they are made from is a guess.
const FEWEST_FITS: usize = 2;

/// One round of the die's loop.
struct Round {
    /// The places of its sights.
    sights: Range<usize>,
    /// The last square that it worked out, and the line that did so.
    square: Option<(u32, usize)>,
}

impl Counter {
    /// The roll of a missed move, or the one that gave an illegal count, if it came to a square that
    /// is neither the one that it lands on nor the end of the jump there.
    pub(super) fn bad_roll(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<Loss> {
        let counting = match fault.cause {
            Cause::Missed(_) => self.counting_in_loop(trace)?,
            Cause::NoRollGivesIt(_) => trace.sights[fault.entry?.row].watch,
            _ => return None,
        };
        let turns = self.turns(trace, counting, counting.node.loops().next()?);
        turns.iter().find_map(|rounds| {
            let moves = moves(&trace.board, rounds)?;
            let place = match fault.cause {
                Cause::Missed(step) => moves.iter().position(|it| *it == Some(step))?,
                _ => rounds
                    .iter()
                    .position(|it| fault.entry.is_some_and(|own| it.sights.contains(&own.row)))?,
            };
            let (step, (square, line)) = (moves[place]?, rounds[place].square?);
            let is_at_fault = matches!(fault.cause, Cause::Missed(_)) || square == fault.square;
            (is_at_fault && ![step.landed, step.to].contains(&square)).then_some(Loss::Astray {
                step,
                square,
                line,
            })
        })
    }

    /// The test that ends a move's first round after the place `since`, with no count made.
    pub(super) fn refused_roll(
        &self,
        trace: &Trace<'_, '_>,
        step: Move,
        since: usize,
    ) -> Option<Loss> {
        let counting = self.counting_in_loop(trace)?;
        let each = counting.node.loops().next().filter(|it| !recurses(*it))?;
        let own = self.turns(trace, counting, each).into_iter().find_map(|rounds| {
            let place = moves(&trace.board, &rounds)?.iter().position(|it| *it == Some(step))?;
            Some(rounds[place].sights.clone()).filter(|it| it.start >= since)
        })?;
        let (last, earlier) = trace.sights[own.clone()].split_last()?;
        let is_refused = last.watch.act == Act::Test
            && last.watch.node.loops().next() == Some(each)
            && !earlier.iter().any(|it| self.is_kept_by(it.watch));
        is_refused.then(|| refusal(trace, own.end - 1))?
    }

    fn counting_in_loop<'w, 'a>(&self, trace: &Trace<'w, 'a>) -> Option<&'w Watch<'a>> {
        let mut own = trace.sights.iter().map(|it| it.watch).filter(|it| self.channel.holds(it));
        own.rfind(|it| it.node.loops().next().is_some())
    }

    /// The rounds of each run of the loop around a statement that counts. A count of the rolls left is
    /// for the square that a roll leaves, so it cannot tell where that lands.
    fn turns(
        &self,
        trace: &Trace<'_, '_>,
        counting: &Watch<'_>,
        each: Node<'_>,
    ) -> Vec<Vec<Round>> {
        if self.reading.direction == Direction::RollsLeft {
            return Vec::new();
        }
        let names = self.channel.columns.iter().enumerate().map(|(index, column)| match column {
            Column::Operand(place, part) if self.reading.square.is_read_from(index) => {
                counting.values.get(*place).filter(|it| it.is(Role::Name) && part.is_empty())
            }
            _ => None,
        });
        let names = Vec::from_iter(names.map(|it| it.map(|name| name.text())));
        let mut turns = Vec::<Vec<Round>>::new();
        for (index, sight) in trace.sights[..trace.whole_up_to].iter().enumerate() {
            if sight.watch.act == Act::Round && sight.watch.node == each {
                turns.extend(sight.is_first.then(Vec::new));
                turns
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.push(Round { sights: index..index, square: None }));
            }
            let round = turns.last_mut().and_then(|it| it.last_mut());
            let Some(round) = round.filter(|_| each.holds(sight.watch.node)) else { continue };
            round.sights.end = index + 1;
            if names.iter().flatten().any(|name| sight.watch.sets(name)) {
                let row = Vec::from_iter(names.iter().map(|it| sight.named((*it)?)));
                round.square = self.reading.square.of(&trace.board, &row).zip(Some(sight.line()));
            }
        }
        turns
    }
}

/// The move that each round stands for, if one square and one order of the die fit them best.
fn moves(board: &Board, rounds: &[Round]) -> Option<Vec<Option<Move>>> {
    let rounds: &[Round; 6] = rounds.try_into().ok()?;
    let from = |from: u32, dice: [usize; 6]| {
        let own = Vec::from_iter(board.moves_from(from));
        dice.map(|die| own.get(die - 1).map(|&(landed, to)| Move { from, landed, to }))
    };
    let fits = |moves: &[Option<Move>; 6]| {
        let pairs = moves.iter().zip(rounds).filter_map(|(step, it)| step.zip(it.square));
        pairs.filter(|(step, it)| [step.landed, step.to].contains(&it.0)).count()
    };
    let all = (1..board.rules().squares())
        .flat_map(|it| [[1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1]].map(|dice| from(it, dice)));
    let best = all.clone().max_by_key(fits).filter(|it| fits(it) >= FEWEST_FITS)?;
    (all.filter(|it| fits(it) == fits(&best)).count() == 1).then(|| best.into())
}
