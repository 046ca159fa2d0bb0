//! Methods that are right until something that they count passes a limit.
//!
//! Where two ways of writing one differ only in how much they forgive, the more forgiving is here,
//! since a board that breaks it breaks the other too.

use std::collections::BinaryHeap;

use crate::Board;

/// A board as the methods see it: for each square, where a piece that lands there comes to rest.
pub(super) struct Table(Vec<usize>);

impl Table {
    pub(super) fn new(board: &Board) -> Table {
        let mut rest = Vec::from_iter(0..=board.rules().squares() as usize);
        board.jumps().iter().for_each(|jump| rest[jump.from as usize] = jump.to as usize);
        Table(rest)
    }

    fn goal(&self) -> usize {
        self.0.len() - 1
    }
}

/// What a method has only so much of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Bound {
    /// Entries waiting at once. A full ring looks empty.
    Ring,
    /// The same, where a push onto a full queue overwrites the oldest entry.
    Overwriting,
    /// The same, where that push is dropped.
    Dropping,
    /// Squares in a level, of which the first found are kept.
    Level,
    /// The same, where the farthest are kept.
    Beam,
    /// Times that a sweep goes back for one snake.
    Rewinds,
    /// Times that it goes back for any.
    AllRewinds,
    /// Times that a square improves and is queued again, when the oldest entry is taken first.
    QueueRequeues,
    /// The same, with the newest first.
    StackRequeues,
    /// The same, with the lowest square first.
    LowestRequeues,
    /// The same, with the highest square first.
    HighestRequeues,
}

/// One of the usual ways to write a search differently.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Variant {
    MarksOnPop,
    /// A jump is taken when its start's turn comes, and not as the piece lands.
    QueuesStarts,
    RollsDown,
    /// A square that improves while it waits is not queued again, and that is not counted.
    WaitsOnce,
}

/// A bound, and the search around it.
#[derive(Clone, Copy)]
pub(super) struct Method {
    bound: Bound,
    /// A bit for each variant.
    variants: u8,
}

pub(super) struct Outcome {
    pub answer: usize,
    /// The most that the method counted of what is bounded.
    pub most: usize,
    /// Grows with `most`, in finer steps if those are rare.
    pub strain: usize,
}

impl Outcome {
    fn new(answer: usize, most: usize) -> Outcome {
        Outcome { answer, most, strain: most }
    }
}

const FAR: usize = usize::MAX / 2;

impl Method {
    /// Each bound, with every mixture of the variants that make a difference to it.
    pub(super) fn all() -> Vec<Method> {
        use Bound::*;
        use Variant::*;
        let bits = |variants: &[Variant]| variants.iter().map(|&one| 1 << one as u8).sum::<u8>();
        let mixtures = |bound, always, optional| {
            let (always, optional) = (bits(always), bits(optional));
            let chosen = (0..=optional).filter(move |chosen| chosen & !optional == 0);
            Vec::from_iter(chosen.map(|chosen| Method { bound, variants: always | chosen }))
        };
        [
            mixtures(Ring, &[], &[MarksOnPop, QueuesStarts, RollsDown]),
            mixtures(Overwriting, &[], &[MarksOnPop, QueuesStarts, RollsDown]),
            mixtures(Dropping, &[], &[MarksOnPop, QueuesStarts, RollsDown]),
            mixtures(Level, &[], &[QueuesStarts, RollsDown]),
            mixtures(Beam, &[], &[QueuesStarts]),
            mixtures(Rewinds, &[], &[QueuesStarts]),
            mixtures(AllRewinds, &[], &[QueuesStarts]),
            // If ends are queued this is a breadth-first search, in which no square improves.
            mixtures(QueueRequeues, &[QueuesStarts], &[RollsDown, WaitsOnce]),
            mixtures(StackRequeues, &[], &[QueuesStarts, RollsDown, WaitsOnce]),
            mixtures(LowestRequeues, &[WaitsOnce], &[QueuesStarts]),
            mixtures(HighestRequeues, &[WaitsOnce], &[QueuesStarts]),
        ]
        .concat()
    }

    fn has(self, variant: Variant) -> bool {
        self.variants >> variant as u8 & 1 == 1
    }

    /// Such as `Ring MarksOnPop RollsDown`.
    pub(super) fn name(self) -> String {
        use Variant::*;
        let variants = [MarksOnPop, QueuesStarts, RollsDown, WaitsOnce].into_iter();
        let words = variants.filter(|&one| self.has(one)).map(|one| format!(" {one:?}"));
        format!("{:?}{}", self.bound, String::from_iter(words))
    }

    /// No higher limit is tried. Only LeetCode's boards get this far, and they are slow to climb.
    pub(super) fn ceiling(self) -> usize {
        match self.bound {
            Bound::Ring | Bound::Overwriting | Bound::Dropping | Bound::Level | Bound::Beam => 1024,
            Bound::AllRewinds | Bound::QueueRequeues => 200,
            _ => 32,
        }
    }

    /// With no limit, so the answer is right. The count stops at the ceiling.
    pub(super) fn unbounded(self, table: &Table) -> Outcome {
        let Outcome { answer, most, strain } = self.run(table, FAR);
        Outcome { answer, most: most.min(self.ceiling()), strain: strain.min(self.ceiling()) }
    }

    pub(super) fn run(self, table: &Table, limit: usize) -> Outcome {
        match self.bound {
            Bound::Ring | Bound::Overwriting | Bound::Dropping => self.queue(table, limit),
            Bound::Level | Bound::Beam => self.levels(table, limit),
            Bound::Rewinds | Bound::AllRewinds => self.sweep(table, limit),
            _ => self.requeue(table, limit),
        }
    }

    fn landings(self, table: &Table, from: usize) -> impl Iterator<Item = usize> {
        let count = 6.min(table.goal() - from);
        (0..count).map(move |step| {
            from + if self.has(Variant::RollsDown) { count - step } else { step + 1 }
        })
    }

    /// The entries that follow one in a breadth-first search. The goal is always its own entry.
    fn next(self, table: &Table, entry: usize) -> impl Iterator<Item = usize> {
        let from = if self.has(Variant::QueuesStarts) { table.0[entry] } else { entry };
        self.landings(table, from).map(move |landed| match table.0[landed] {
            end if self.has(Variant::QueuesStarts) && end != table.goal() => landed,
            end => end,
        })
    }

    fn queue(self, table: &Table, limit: usize) -> Outcome {
        let (mut seen, mut queue) = (vec![false; table.0.len()], Vec::with_capacity(512));
        let (mut head, mut most) = (0, 1);
        queue.push((1, 0));
        seen[1] = !self.has(Variant::MarksOnPop);
        while let Some(&(entry, rolls)) = queue.get(head) {
            head += 1;
            if self.has(Variant::MarksOnPop) && std::mem::replace(&mut seen[entry], true) {
                continue;
            }
            for next in self.next(table, entry) {
                let waiting = queue.len() - head;
                if next == table.goal() {
                    return Outcome::new(rolls + 1, most);
                } else if seen[next] || (self.bound == Bound::Dropping && waiting == limit) {
                    continue;
                }
                seen[next] = !self.has(Variant::MarksOnPop);
                most = most.max(waiting + 1);
                queue.push((next, rolls + 1));
                if self.bound == Bound::Ring && waiting + 1 == limit {
                    head = queue.len();
                } else if waiting >= limit {
                    let same_slot = queue[head..].iter_mut().rev().step_by(limit);
                    same_slot.for_each(|older| *older = (next, rolls + 1));
                }
            }
        }
        Outcome::new(FAR, most)
    }

    fn levels(self, table: &Table, limit: usize) -> Outcome {
        let (mut seen, mut level) = (vec![false; table.0.len()], vec![1]);
        let (mut found, mut rolls, mut most) = (Vec::with_capacity(128), 0, 1);
        seen[1] = true;
        while !level.is_empty() {
            rolls += 1;
            for entry in level.drain(..) {
                let is_new = |&next: &usize| !std::mem::replace(&mut seen[next], true);
                found.extend(self.next(table, entry).filter(is_new));
            }
            if seen[table.goal()] {
                return Outcome::new(rolls, most);
            } else if self.bound == Bound::Beam && found.len() > limit {
                found.select_nth_unstable_by(limit, |a, b| b.cmp(a));
            }
            most = most.max(found.len());
            level.extend(found.drain(..).take(limit));
        }
        Outcome::new(FAR, most)
    }

    /// Goes up the board, and back to a snake's tail when that improves.
    fn sweep(self, table: &Table, limit: usize) -> Outcome {
        let (mut best, mut times) = (vec![FAR; table.0.len()], vec![0; table.0.len()]);
        let mut at = 1;
        best[1] = 0;
        while at < table.goal() {
            let (landings, before) = if self.has(Variant::QueuesStarts) {
                (at + 1..at + 2, *best[at.saturating_sub(5)..=at].iter().min().unwrap_or(&FAR))
            } else {
                (at + 1..table.0.len().min(at + 7), best[at])
            };
            let mut next = at + 1;
            for landed in landings {
                let end = table.0[landed];
                if before + 1 >= best[end] {
                    continue;
                }
                best[end] = before + 1;
                if end <= at {
                    let count = &mut times[if self.bound == Bound::Rewinds { landed } else { 0 }];
                    *count += 1;
                    next = if *count <= limit { next.min(end) } else { next };
                }
            }
            at = next;
        }
        Outcome::new(best[table.goal()], times.into_iter().max().unwrap_or(0))
    }

    /// Queues a place whenever it improves. Place `2 * s` is at rest on `s`, and the next is about
    /// to take the jump from there, at no cost.
    fn requeue(self, table: &Table, limit: usize) -> Outcome {
        let places = 2 * table.0.len();
        let (mut best, mut times) = (vec![FAR; places], vec![0; places]);
        let (mut heap, mut list, mut head) = (BinaryHeap::new(), vec![2], 0);
        let mut is_waiting = vec![false; places];
        best[2] = 0;
        loop {
            let place = match self.bound {
                Bound::QueueRequeues => list.get(head).copied().inspect(|_| head += 1),
                Bound::StackRequeues => list.pop(),
                // Flipping the bits turns the heap's order round.
                _ => {
                    let flip = if self.bound == Bound::LowestRequeues { usize::MAX } else { 0 };
                    heap.extend(list.drain(..).map(|place| place ^ flip));
                    heap.pop().map(|key| key ^ flip)
                }
            };
            let Some(place) = place else { break };
            is_waiting[place] = false;
            let (square, so_far) = (place / 2, best[place]);
            let mut reach = |next: usize, rolls: usize| {
                if rolls >= best[next] {
                    return;
                }
                best[next] = rolls;
                if !is_waiting[next] && times[next] <= limit {
                    list.push(next);
                    times[next] += 1;
                    is_waiting[next] = self.has(Variant::WaitsOnce);
                }
            };
            if place % 2 == 1 {
                reach(2 * table.0[square], so_far);
                continue;
            }
            for landed in self.landings(table, square) {
                let is_start = self.has(Variant::QueuesStarts) && table.0[landed] != landed;
                reach(if is_start { 2 * landed + 1 } else { 2 * table.0[landed] }, so_far + 1);
            }
        }
        let requeues = times.iter().map(|times| times.saturating_sub(1));
        let most = requeues.clone().max().unwrap_or(0);
        let all = requeues.map(|count| count * count).sum::<usize>();
        let strain = if self.bound == Bound::QueueRequeues { (4 * all).isqrt() } else { most };
        Outcome { answer: best[2 * table.goal()], most, strain }
    }
}
