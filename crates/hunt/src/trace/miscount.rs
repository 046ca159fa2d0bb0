//! Says where in the source a program's counts first go wrong.

use judge::text::clipped;
use snl_core::counts::{Audit, Cause, Direction, Entry, Fault, Move, UNREACHED};
use snl_core::{fewest_rolls, printed};
use syntax::{Node, Role};

use super::channel::Column;
use super::counts::Counter;
use super::ending::{answer_source, ending_test};
use super::{Act, SIZE, Sight, Trace, with_part};
use crate::changes::{helper_of, keeps_least, recurses};
use crate::events::{Event, Holder, Loss, Miscount};
use crate::hunted::{Counts, FirstWrong};

/// The counts of one run, and what is wrong with them.
pub(crate) struct Audited {
    pub counts: Counts,
    pub miscount: Option<Miscount>,
}

impl Counter {
    /// `None` unless the run ended, and all the counts that matter were logged.
    pub(crate) fn audit(&self, trace: &Trace<'_, '_>) -> Option<Audited> {
        trace.output.as_ref()?;
        let mut own = trace.sights.iter().enumerate().filter(|it| self.channel.holds(it.1.watch));
        let (audit, entries) = self.audit_of(trace);
        // An illegal move among the first entries of a queue stands, whatever comes after it.
        if let Some((full_at, last)) = own.clone().nth(self.channel.act.room() - 1) {
            let is_queue = last.watch.act == Act::Call && !recurses(last.watch.node);
            let fault = audit.fault.filter(is_illegal_move)?;
            fault.entry.filter(|it| is_queue && it.row < full_at)?;
        }
        let is_own = self.is_own();
        // Any number in scope may fit by chance. A count leads to the answer.
        let at_end = audit.counts.get(&self.end(trace)).zip(trace.answer());
        if !is_own && at_end.is_some_and(|(own, answer)| own.count.abs_diff(answer) > 1) {
            return None;
        }
        let is_sure = |fault: &Fault| match fault.cause {
            // A counter beside the queue may be one off by design, or by the very fault, unless it is right elsewhere.
            Cause::None => {
                (is_own && self.reading.base >= 0 || self.is_complete) && fault.entry.is_some()
            }
            // A program that divides by 6, and rolls no die, counts only the ends of jumps.
            Cause::Missed(_) if self.dice.is_empty() && trace.of(Act::Walk).next().is_some() => {
                false
            }
            Cause::Missed(_) | Cause::JumpNotTaken(..) => {
                self.is_complete || self.is_stored() || fault.entry.is_some()
            }
            // Then the table is a new one, which only has the name of the old.
            Cause::Overwritten(_) => {
                !fault.entry.is_some_and(|it| keeps_least(trace.sights[it.row].watch.node))
            }
            _ => true,
        };
        let variable = match &self.channel.columns[self.reading.count] {
            Column::Operand(place, _) => {
                let watch = own.next_back().map(|it| it.1.watch).filter(|it| it.act == Act::Call);
                let table = watch.and_then(|it| table_given(*it.values.get(*place)?));
                table.unwrap_or(self.channel.target.trim_start_matches('.')).to_owned()
            }
            Column::Other(code, part) => with_part(code, part),
            Column::Rounds(_) => self.channel.target.clone(),
        };
        let variable = clipped(variable.as_bytes(), 30);
        let fault = audit.fault.filter(|it| !entries.is_empty() && is_sure(it));
        let placed = |fault| self.miscount(trace, fault, &audit, &entries, &variable);
        // Many programs never count the last square, so its move is missed only if it is seen to be.
        let unfinished = audit.fault.and_then(|it| self.last_move(trace, it)).map(placed);
        let unfinished = unfinished.filter(|it| {
            it.loss.as_ref().and_then(Loss::line).is_some()
                && !(self.skips_the_end && it.test().is_some())
        });
        let own = fault.map(placed);
        // An answer that is too low may be a limit that has cut the search off, if nothing else shows.
        let is_low =
            trace.answer().is_some_and(|it| (0..printed(fewest_rolls(&trace.board))).contains(&it));
        let is_limit =
            |it: &Miscount| it.test().is_some() && own.iter().all(|it| it.shows_at.is_none());
        let miscount = unfinished.filter(|it| !is_low || is_limit(it)).or(own);
        let first_wrong =
            miscount.as_ref().filter(|it| it.fault.cause != Cause::None).map(|it| FirstWrong {
                square: it.fault.square,
                count: it.fault.entry.map(|it| it.count).filter(|&it| it < UNREACHED),
                right: it.fault.right,
                line: it.shows_at,
                near: it.squares(),
            });
        let reached = audit.counts.into_iter().filter(|it| (0..UNREACHED).contains(&it.1.count));
        let counts = reached.map(|(square, entry)| (square, entry.count)).collect();
        let (direction, mut truth) = (self.reading.direction, audit.truth);
        // Many a table rightly gives a jump's start the rolls that are left from its end.
        for start in trace.board.jumps().iter().map(|it| it.from) {
            let is_wrong = first_wrong.as_ref().is_some_and(|it| it.square == start);
            truth[start as usize].take_if(|_| direction == Direction::RollsLeft && !is_wrong);
        }
        Some(Audited {
            counts: Counts { variable, direction, counts, truth, first_wrong },
            miscount,
        })
    }

    /// The square whose count is the answer.
    pub(super) fn end(&self, trace: &Trace<'_, '_>) -> u32 {
        self.reading.direction.order(1, trace.board.rules().squares()).1
    }

    /// The fault of missing the roll that wins, if all is right up to there, and the answer is not.
    fn last_move(&self, trace: &Trace<'_, '_>, fault: Fault) -> Option<Fault> {
        let (from, to, right) = (fault.square, self.end(trace), fault.right? + 1);
        let (landed, _) = trace.board.moves_from(from).find(|it| it.1 == to)?;
        let is_found = trace.answer() == Some(right.into());
        let cause = Cause::Missed(Move { from, landed, to });
        (fault.cause == Cause::None && !is_found).then_some(Fault {
            square: to,
            entry: None,
            right: Some(right),
            cause,
        })
    }

    /// The lines at which the audit's fault shows.
    fn miscount(
        &self,
        trace: &Trace<'_, '_>,
        fault: Fault,
        audit: &Audit,
        entries: &[Entry],
        variable: &str,
    ) -> Miscount {
        let line = |entry: Entry| {
            let call = recursive_call(trace, entry.row).filter(|_| is_illegal_move(&fault));
            call.unwrap_or_else(|| caller(trace, entry.row)).line()
        };
        let loss = self.loss(trace, &fault, &audit.counts, entries);
        let other = match fault.cause {
            Cause::RestsOn(_, entry)
            | Cause::AheadOfItsEnd(_, entry)
            | Cause::Overwritten(entry)
            | Cause::JumpNotTaken(_, entry)
            | Cause::NeverLowered(_, entry)
            | Cause::Overtaken(_, entry, _) => Some(entry),
            Cause::Missed(step) if matches!(loss, Some(Loss::Idle { .. })) => {
                audit.counts.get(&step.from).copied()
            }
            _ => None,
        };
        let (cut_at, is_at_end) = (self.cut_short(trace, &fault), fault.square == self.end(trace));
        // A program that passes some boards does not hand every answer on wrongly.
        let ends_wrongly = |it: &Entry| match is_at_end {
            true => self.is_complete,
            false if trace.answer() == Some(it.count) => true,
            // Its own way to finish should have come before any roll from there.
            false => self.skips_the_end && self.searched(trace).contains(&fault.square.into()),
        };
        let last = fault.entry.filter(|it| fault.cause == Cause::None && ends_wrongly(it));
        let ended_at = last.and_then(|it| ending_test(trace, it.row));
        let set_up_at = self.set_up_at(trace, &fault);
        let came_by = match (fault.cause, &loss) {
            (Cause::Missed(step), Some(Loss::Refused { .. })) if step.landed != step.to => {
                let count = audit.counts.get(&step.landed).map(|it| it.count);
                let is_there = count.is_some_and(|it| Some(it) <= fault.right.map(i64::from));
                trace.board.jumps().iter().copied().find(|it| is_there && it.to == step.landed)
            }
            _ => None,
        };
        let shows_at = match fault.cause {
            _ if let Some((line, _)) = set_up_at => Some(line),
            // A `return` only hands the count on.
            _ if cut_at.is_some() && !self.is_stored() => cut_at,
            _ if let Some(line) = loss.as_ref().and_then(Loss::line) => Some(line),
            // A table holds a count for each start of a jump, but a queue is for squares to roll from.
            // A jump's start has as many rolls left as its end, so there its own count is wrong already.
            Cause::RestsOn(..)
                if !self.is_stored()
                    || fault.entry.is_none()
                    || self.reading.direction == Direction::RollsLeft =>
            {
                other.map(line)
            }
            // A helper that only takes a jump has no say in which rolls are made.
            Cause::Missed(_) if self.channel.act == Act::Return && !self.is_own() => None,
            Cause::JumpNotTaken(..)
            | Cause::AheadOfItsEnd(..)
            | Cause::Overtaken(..)
            | Cause::Missed(_) => other.or(fault.entry).map(line),
            Cause::None => ended_at.as_ref().map(|it| it.0).or_else(|| {
                Some(answer_source(trace, fault.entry.filter(|_| is_at_end)?.row)?.line())
            }),
            _ => fault.entry.map(line),
        };
        Miscount {
            fault,
            variable: variable.to_owned(),
            holder: self.holder(trace, variable),
            direction: self.reading.direction,
            base: if self.is_own() { self.reading.base } else { 0 },
            line: fault.entry.map(line),
            other_line: other.map(line),
            loss,
            cut_at,
            ended_at,
            set_up_at,
            came_by,
            held_as: entries.iter().find_map(|it| {
                let is_own = fault.entry.is_some_and(|own| own.row == it.row);
                (is_own && it.square != fault.square).then_some(it.square)
            }),
            shows_at,
            is_at_end,
            answer: trace.answer(),
        }
    }

    fn holder(&self, trace: &Trace<'_, '_>, variable: &str) -> Holder {
        let root = trace.sights.first().and_then(|it| it.watch.node.ancestors().last());
        let mut functions = root.into_iter().flat_map(|it| it.find(Role::Function));
        match self.channel.act {
            _ if let Column::Rounds(line) = self.channel.columns[self.reading.count] => {
                Holder::Rounds(line)
            }
            _ if !self.is_own() => Holder::Number,
            Act::Return => Holder::Result,
            Act::Call if functions.any(|it| it.function_name() == Some(variable)) => {
                Holder::Argument
            }
            _ => Holder::Entries,
        }
    }

    /// Follows an illegal move back to the statement that was given both of its squares, or
    /// to the one that added the jump which it passes by. It says if it is the second.
    fn set_up_at(&self, trace: &Trace<'_, '_>, fault: &Fault) -> Option<(usize, bool)> {
        let offset = self.reading.square.offset()?;
        let number = |square: u32| i64::from(square) - offset;
        let wanted = match fault.cause {
            Cause::RestsOn(jump, _) if self.reading.direction == Direction::RollsSoFar => {
                vec![number(jump.from), number(fault.square)]
            }
            Cause::JumpCostsARoll(step) => vec![number(step.landed), number(step.to), 1],
            Cause::Chains(_, second) => vec![number(second.from), number(second.to), 0],
            _ => return None,
        };
        let counting = &trace.sights[fault.entry?.row];
        let earlier = trace.sights.iter().take_while(|it| it.watch.node != counting.watch.node);
        let line_with = |wanted: &[i64]| {
            let is_edge = |sight: &&Sight<'_, '_>| {
                let operands = sight.parts().filter(|it| it.0 < sight.watch.operands);
                let operands = Vec::from_iter(operands.filter_map(|it| it.2.number()));
                // A square may have the number of the weight, and one operand cannot be both.
                let times = |all: &[i64], one: &i64| all.iter().filter(|it| *it == one).count();
                // A matrix has the roll from a snake's tail to its head under the same two squares.
                let is_matrix = (sight.watch.act, sight.watch.operands) == (Act::Store, 3);
                sight.watch.act <= Act::Call
                    && (!is_matrix || operands.first() == wanted.first())
                    && wanted.iter().all(|it| times(&operands, it) >= times(wanted, it))
                    && operands.iter().all(|it| *it < UNREACHED)
            };
            let at = earlier.clone().position(|it| is_edge(&it))?;
            Some((at, caller(trace, at).line()))
        };
        // Three numbers may be a jump's by chance, so the roll must be seen to be an edge too.
        let Cause::RestsOn(jump, _) = fault.cause else {
            return Some((line_with(&wanted)?.1, false));
        };
        let added = line_with(&[number(jump.from), number(jump.to), 0]);
        // One expression may list all of a square's rolls, in the list that then gets the jump.
        let listed = || {
            let table = trace.sights[added?.0].watch.target.split('[').next()?;
            let has_rolls = |it: &Sight<'_, '_>| {
                it.watch.act == Act::Store
                    && it.watch.target == table
                    && it.value(0).number() == Some(number(jump.from))
                    && it.parts().any(|it| it.1 == SIZE && it.2.number() == Some(6))
            };
            let at = earlier.clone().position(has_rolls)?;
            Some((at, trace.sights[at].line()))
        };
        let mut rolls = trace.board.moves_from(jump.from).filter(|it| it.1 == fault.square);
        let to_a_jump = || line_with(&[number(jump.from), number(rolls.next()?.0)]);
        let roll = line_with(&wanted).or_else(to_a_jump).or_else(listed)?;
        // Only the later of the two could have known of the other.
        Some(added.filter(|it| *it >= roll).map_or((roll.1, false), |it| (it.1, true)))
    }
}

fn is_illegal_move(fault: &Fault) -> bool {
    matches!(fault.cause, Cause::RestsOn(..) | Cause::Chains(..) | Cause::JumpsBackwards(_))
}

/// A queue may be several arrays, one for each value of an entry.
fn table_given(value: Node<'_>) -> Option<&str> {
    let [place, _] = value.parent()?.sides("=").filter(|it| it[1] == value)?;
    Some(place.indexing()?.0.text())
}

/// A sight, or the call that led to it if it is in a small helper that several lines call.
pub(super) fn caller<'t, 'w, 'a>(trace: &'t Trace<'w, 'a>, row: usize) -> &'t Sight<'w, 'a> {
    let own = &trace.sights[row];
    let call = || {
        let helper = helper_of(own.watch.node)?;
        let (name, root) = (helper.function_name()?, helper.ancestors().last()?);
        let calls = root.find(Role::Call).filter_map(Node::call).filter(|it| it.is_named(name));
        let is_call =
            |it: &Sight<'_, '_>| it.watch.act == Act::Call && it.watch.node.mentions(name);
        // Getters and setters may run on the way there.
        let mut earlier = trace.sights[..row].iter();
        let last = earlier.rfind(|it| is_call(it) || helper_of(it.watch.node).is_none())?;
        (is_call(last) && row <= trace.whole_up_to && calls.count() > 1).then_some(last)
    };
    call().unwrap_or(own)
}

/// The call that handed a recursion the square and the count which it stores as they came.
fn recursive_call<'t, 'w, 'a>(trace: &'t Trace<'w, 'a>, row: usize) -> Option<&'t Sight<'w, 'a>> {
    let own = trace.sights.get(row).filter(|_| row < trace.whole_up_to)?;
    let function = own.watch.node.function().filter(|_| own.watch.act == Act::Store)?;
    let call = trace.sights[..row].iter().rfind(|it| it.watch.act <= Act::Return)?;
    let is_given = |place| (0..call.watch.operands).any(|it| call.value(it) == own.value(place));
    let is_own =
        call.watch.act == Act::Call && function.function_name() == Some(&call.watch.target);
    (is_own && function.holds(call.watch.node) && (0..own.watch.operands).all(is_given))
        .then_some(call)
}

impl Audited {
    pub(crate) fn event(&self) -> Option<Event> {
        self.miscount.clone().map(|miscount| Event::Miscounts(miscount.into()))
    }
}
