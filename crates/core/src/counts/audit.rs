//! Holds a program's counts to the rules, only along the route that decides its answer. A count
//! elsewhere may be wrong and do no harm.

use std::collections::{BTreeMap, BTreeSet};

use super::{Direction, Entry, Move, Reading, UNREACHED, moves};
use crate::{Board, Jump, distances, rolls_left};

/// A program's counts on one board.
#[derive(Clone, Debug)]
pub struct Audit {
    /// The count that stands for each square.
    pub counts: BTreeMap<u32, Entry>,
    /// By square.
    pub truth: Vec<Option<u32>>,
    /// `None` if the counts do not show why the answer is what it is.
    pub fault: Option<Fault>,
}

/// Where the deciding route first goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub square: u32,
    pub entry: Option<Entry>,
    pub right: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The count is one roll from that of a jump's start, which has this entry.
    RestsOn(Jump, Entry),
    /// Of rolls left: a jump's start has this entry, from before its end had any.
    AheadOfItsEnd(Jump, Entry),
    /// The count is that of a roll onto this jump's end, and the square is its start.
    JumpsBackwards(Jump),
    /// The count is that of a roll that takes both.
    Chains(Jump, Jump),
    /// The count is too low in another way, and perhaps one move nearly gives it.
    NoRollGivesIt(Option<NearMiss>),
    /// The counting starts at this square, and not from 0.
    StartsHigh,
    /// The square had this right entry before.
    Overwritten(Entry),
    /// The jump's start has this entry, which its end should have had.
    JumpNotTaken(Move, Entry),
    /// The jump's end has one roll more than its start.
    JumpCostsARoll(Move),
    /// The square had its count before the move's other end got this right one, and kept it.
    NeverLowered(Move, Entry),
    /// In a queue, the right entry of the square that the move is from stands behind one with this
    /// larger count.
    Overtaken(Move, Entry, i64),
    /// The move would give the right count.
    Missed(Move),
    /// Nothing is wrong with the counts. The square is the last of a best route that has one.
    None,
}

/// A move by a jump that would give a count, were it not for one thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NearMiss {
    /// It is made from a square that has this count already.
    Uncounted(Move),
    /// It ends on another square, which does not get this count.
    EndsElsewhere(Move),
}

/// What a program does with its counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keeping {
    /// The last entry of a square stands. In the others, the least does.
    Table,
    /// Each entry waits for those before it.
    Queue,
    /// Each entry is worked on at once, as by a recursion.
    Calls,
}

/// `answer` is what the program printed, if that was a number.
pub fn audit(
    board: &Board,
    reading: &Reading,
    entries: &[Entry],
    keeping: Keeping,
    answer: Option<i64>,
) -> Audit {
    let key = |square| if reading.is_before_jump { board.rest(square) } else { square };
    let (mut standing, mut counts) = (BTreeMap::<u32, Entry>::new(), BTreeMap::<u32, Entry>::new());
    for entry in entries {
        let old = standing.entry(entry.square).or_insert(*entry);
        if entry.count < old.count || (keeping == Keeping::Table && entry.count != old.count) {
            *old = *entry;
        }
    }
    for entry in standing.into_values().map(|it| Entry { square: key(it.square), ..it }) {
        counts
            .entry(entry.square)
            .and_modify(|old| *old = if entry.count < old.count { entry } else { *old })
            .or_insert(entry);
    }
    let entries = Vec::from_iter(entries.iter().map(|it| Entry { square: key(it.square), ..*it }));
    let (direction, truth) = (reading.direction, reading.direction.truth(board));
    let (origin, target) = direction.order(1, board.rules().squares());
    let run =
        Run { board, direction, origin, target, truth: &truth, counts: &counts, entries: &entries };
    if run.is_from_both_ends() {
        return Audit { counts: BTreeMap::new(), truth, fault: None };
    }

    let is_too_low = |answer: &i64| *answer > 0 && run.is_low(target, *answer);
    let fault = match answer.filter(is_too_low) {
        // It may have stopped before the end of any best route, so a missing count shows nothing.
        Some(answer) => run
            .first_illegal(answer)
            .or(run.first_missed(keeping).filter(|it| it.cause == Cause::None)),
        None => run.first_missed(keeping),
    };
    Audit { counts, truth, fault }
}

struct Run<'a> {
    board: &'a Board,
    direction: Direction,
    /// The square whose count is 0, and the one whose count is the answer.
    origin: u32,
    target: u32,
    truth: &'a [Option<u32>],
    counts: &'a BTreeMap<u32, Entry>,
    entries: &'a [Entry],
}

impl Run<'_> {
    fn is_low(&self, square: u32, count: i64) -> bool {
        count < self.truth[square as usize].map_or(UNREACHED, i64::from)
    }

    fn is_right(&self, entry: &Entry) -> bool {
        self.truth[entry.square as usize].map(i64::from) == Some(entry.count)
    }

    fn first_right(&self, square: u32) -> Option<Entry> {
        self.entries.iter().copied().find(|it| it.square == square && self.is_right(it))
    }

    /// Whether the counts of a search from the far end are among them. That starts with ones.
    fn is_from_both_ends(&self) -> bool {
        let ends = moves(self.board).map(|it| self.direction.order(it.from, it.to));
        let beside = ends.filter(|it| it.1 == self.target && self.is_low(it.0, 1));
        let beside = BTreeSet::from_iter(beside.map(|it| it.0));
        let has_one = |square| self.entries.iter().any(|it| (it.square, it.count) == (square, 1));
        beside.len() > 2 && beside.into_iter().all(has_one)
    }

    fn can_rest_on(&self, square: u32) -> bool {
        self.board.jump_from(square).is_none()
            || self.board.jumps().iter().any(|it| it.to == square)
    }

    /// The first of a square's least counts, if that is below `count`.
    fn below(&self, square: u32, count: i64) -> Option<Entry> {
        let implied = (square == self.origin).then_some(Entry { row: 0, square, count: 0 });
        let own = self.entries.iter().copied().filter(|entry| entry.square == square);
        implied.or(own.min_by_key(|entry| entry.count)).filter(|entry| entry.count < count)
    }

    fn fault(&self, square: u32, entry: Option<Entry>, cause: Cause) -> Fault {
        Fault { square, entry, right: self.truth[square as usize], cause }
    }

    /// Goes back from the answer through counts that are too low, to one that no legal roll gives.
    fn first_illegal(&self, answer: i64) -> Option<Fault> {
        let (mut square, mut count, mut entry) =
            (self.target, answer, self.below(self.target, answer + 1));
        loop {
            let ends = moves(self.board).map(|it| self.direction.order(it.from, it.to));
            let mut sources = ends.filter(|it| it.1 == square && self.can_rest_on(it.0));
            let Some(source) = sources.find_map(|it| self.below(it.0, count)) else { break };
            (square, count, entry) = (source.square, source.count, Some(source));
        }
        let unexplained = |it| Cause::NoRollGivesIt(self.near_miss(it));
        let cause = self.illegal_move(square, count).or(entry.map(unexplained))?;
        Some(self.fault(square, entry, cause))
            .filter(|_| self.is_low(square, count) && square != self.origin)
    }

    /// With a second count that is too low so soon, the fault need not be in taking a jump.
    fn near_miss(&self, low: Entry) -> Option<NearMiss> {
        let is_rival = |it: &Entry| {
            let is_earlier = (it.count, it.row) < (low.count, low.row) && it.square != low.square;
            is_earlier && self.can_rest_on(it.square) && self.is_low(it.square, it.count)
        };
        if self.direction == Direction::RollsLeft || self.entries.iter().any(is_rival) {
            return None;
        }
        let has = |square, count| self.below(square, count + 1).is_some_and(|it| it.count == count);
        let jumps =
            || moves(self.board).filter(|it| it.landed != it.to && self.can_rest_on(it.from));
        let uncounted = jumps().find(|it| it.to == low.square && has(it.from, low.count));
        let is_astray =
            |it: &Move| has(it.from, low.count - 1) && self.below(it.to, low.count + 1).is_none();
        uncounted.map(NearMiss::Uncounted).or(jumps().find(is_astray).map(NearMiss::EndsElsewhere))
    }

    fn illegal_move(&self, square: u32, count: i64) -> Option<Cause> {
        let (board, is_forward) = (self.board, self.direction == Direction::RollsSoFar);
        // The highest count from which a roll lands there.
        let landed_from = |start: u32| {
            let rolls = moves(board).filter(|it| it.landed == start);
            rolls.filter_map(|it| Some(self.below(it.from, count)?.count)).max()
        };
        let is_landed_on = |start: u32| landed_from(start).is_some();
        board
            .jumps()
            .iter()
            .find_map(|&jump| {
                let rolls_on = || match is_forward {
                    true => board.moves_from(jump.from).any(|(_, to)| to == square),
                    false => board.moves_from(square).any(|(landed, _)| landed == jump.from),
                };
                let next = board.jump_from(jump.to).filter(|next| next.to == square);
                match self.below(jump.from, count) {
                    Some(start) if rolls_on() => Some(Cause::RestsOn(jump, start)),
                    // A piece that a jump has left on another's start must roll from there.
                    _ if !is_forward => {
                        let second = board.jump_from(square).filter(|_| jump.to == square)?;
                        self.below(second.to, count + 1).map(|_| Cause::Chains(jump, second))
                    }
                    _ if next.is_some() && is_landed_on(jump.from) => {
                        // Several jumps may end there, and the count is one more than the roll's own.
                        let firsts = board.jumps().iter().rev().filter(|it| it.to == jump.to);
                        Some(Cause::Chains(*firsts.max_by_key(|it| landed_from(it.from))?, next?))
                    }
                    _ if jump.from == square && is_landed_on(square) => {
                        Some(Cause::RestsOn(jump, self.below(square, count + 1)?))
                    }
                    _ => None,
                }
            })
            .map(|cause| match cause {
                // The piece cannot be resting there if it never landed there.
                Cause::RestsOn(jump, start)
                    if is_forward && !self.follows(jump.from, start.count) =>
                {
                    if self.follows(jump.to, start.count) {
                        Cause::JumpsBackwards(jump)
                    } else {
                        Cause::NoRollGivesIt(None)
                    }
                }
                // Nor if no roll from there gives its count.
                Cause::RestsOn(jump, start)
                    if !is_forward
                        && !board.moves_from(jump.from).any(|(landed, to)| {
                            [landed, to].iter().any(|&it| self.below(it, start.count).is_some())
                        }) =>
                {
                    match self.entries.iter().any(|it| it.square == jump.to && it.row < start.row) {
                        true => Cause::NoRollGivesIt(None),
                        false => Cause::AheadOfItsEnd(jump, start),
                    }
                }
                cause => cause,
            })
    }

    /// Whether a roll from a square with a lower count lands on this one.
    fn follows(&self, square: u32, count: i64) -> bool {
        moves(self.board).any(|it| it.landed == square && self.below(it.from, count).is_some())
    }

    /// An entry of this square with a larger count, and behind it the last with this count.
    fn overtaking(&self, right: Entry) -> Option<[Entry; 2]> {
        let mut own = self.entries.iter().copied().filter(|it| it.square == right.square);
        let last = own.rfind(|it| it.count == right.count)?;
        let ahead = own.find(|it| it.count > right.count && it.count < UNREACHED)?;
        (self.direction == Direction::RollsSoFar).then_some([ahead, last])
    }

    /// Goes along all the best routes at once, for as long as one of them has the right counts.
    fn first_missed(&self, keeping: Keeping) -> Option<Fault> {
        let (so_far, left) = (distances(self.board), rolls_left(self.board));
        let fewest = left[1]?;
        let is_best = |it: &Move| {
            so_far[it.from as usize]
                .zip(left[it.to as usize])
                .is_some_and(|(a, b)| a + 1 + b == fewest)
        };
        let best = Vec::from_iter(moves(self.board).filter(is_best));
        let ends = |it: &Move| self.direction.order(it.from, it.to);
        let mut reached = vec![self.origin];
        let step = loop {
            let steps = best.iter().filter(|it| reached.contains(&ends(it).0));
            let is_right =
                |square: &u32| self.counts.get(square).is_some_and(|it| self.is_right(it));
            let next = Vec::from_iter(steps.clone().map(|it| ends(it).1).filter(is_right));
            if next.contains(&self.target) {
                return Some(self.fault(
                    self.target,
                    self.counts.get(&self.target).copied(),
                    Cause::None,
                ));
            } else if next.is_empty() {
                // A wrong count says more than a missing one, and a jump more than a plain roll.
                break *steps.max_by_key(|it| {
                    (self.counts.contains_key(&ends(it).1), it.landed != it.to)
                })?;
            }
            reached = next;
        };

        let (source, square) = ends(&step);
        let (entry, source_entry) =
            (self.counts.get(&square).copied(), self.counts.get(&source).copied());
        let right = i64::from(self.truth[square as usize]?);
        let earlier = self.first_right(square);
        // Another best route may have handed on a count that was overwritten.
        let sources = best.iter().map(ends).filter(|it| it.1 == square && earlier.is_none());
        let mut sources = sources.filter_map(|it| self.counts.get(&it.0)).filter(|own| {
            entry
                .is_some_and(|it| it.count > right && own.count + 1 == it.count && own.row < it.row)
        });
        if let Some((own, earlier)) =
            sources.find_map(|it| Some((it, self.first_right(it.square)?)))
        {
            return Some(self.fault(own.square, Some(*own), Cause::Overwritten(earlier)));
        }
        let start = self.counts.get(&step.landed).filter(|it| {
            self.direction == Direction::RollsSoFar
                && !self.can_rest_on(step.landed)
                && it.count == right
        });
        let cause = match (entry, earlier, start, source_entry) {
            (None, ..) if square == self.target => {
                // The origin need have no right count to be on the route.
                let own = source_entry.filter(|it| self.is_right(it));
                return Some(self.fault(source, own, Cause::None));
            }
            (Some(entry), .., Some(own))
                if source == self.origin
                    && own.row < entry.row
                    && own.count > 0
                    && entry.count == own.count + 1 =>
            {
                return Some(self.fault(source, Some(own), Cause::StartsHigh));
            }
            (Some(entry), ..) if entry.count < right => Cause::NoRollGivesIt(self.near_miss(entry)),
            (Some(_), Some(earlier), ..) => Cause::Overwritten(earlier),
            (Some(entry), _, Some(start), _)
                if entry.count == right + 1
                    && entry.row > start.row
                    && !self.follows(square, entry.count) =>
            {
                Cause::JumpCostsARoll(step)
            }
            (_, _, Some(start), _) => Cause::JumpNotTaken(step, *start),
            (Some(entry), _, _, Some(source))
                if entry.row < source.row && self.is_right(&source) =>
            {
                Cause::NeverLowered(step, source)
            }
            (.., Some(source))
                if let Some([ahead, own]) =
                    self.overtaking(source).filter(|_| keeping == Keeping::Queue) =>
            {
                Cause::Overtaken(step, own, ahead.count)
            }
            _ => Cause::Missed(step),
        };
        Some(self.fault(square, entry, cause))
    }
}
