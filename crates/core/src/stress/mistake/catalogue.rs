//! The known mistakes, in words for the learner who made one. A name rests on answers alone, so
//! the advice says what the answers are like, and never how the code must be built.

use super::order::{
    DOWNWARDS, HIGHEST_SQUARE, LOWEST_SQUARE, MOST_ROLLS, NEWEST, UPWARDS, depth_first,
    out_of_order, pops,
};
use super::slow::Leak;
use super::wrong::Marks;
use super::wrong::Stop::{GoalEntersQueue, GoalLeavesQueue, QueueIsEmpty};
use super::{Mistake, Model, wrong};
use crate::stress::bent::Bent;
use crate::stress::names::MistakeId;

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        id: MistakeId::IgnoresSnakes,
        advice: "It answers as if there were no snakes. No one wants to ride one, but it still \
                 takes its square away, and that can cost a roll. Check that the snakes are read, \
                 stored and followed like the ladders.",
        model: Model::Wrong(&[wrong::ignores_snakes]),
    },
    Mistake {
        id: MistakeId::NeverRidesSnake,
        advice: "It answers with the best route that rides no snake. A snake can drop the piece \
                 just short of a long ladder, so the best route may go down a snake and on \
                 from its end.",
        model: Model::Wrong(&[|board| Bent::NONE.riding_at_most(0).rolls(board)]),
    },
    Mistake {
        id: MistakeId::OneSweep,
        advice: "It answers as one pass over the squares from 1 to 100 does, in which a snake \
                 improves a square that is already behind. If yours makes such a pass, repeat it \
                 until nothing changes, or search breadth-first.",
        model: Model::Wrong(&[|board| wrong::sweeps(board, 1)]),
    },
    Mistake {
        id: MistakeId::TwoSweeps,
        advice: "It answers with the best route that rides one snake at most, but a best route \
                 can ride several. Look for a limit on snake rides, or a fixed number of passes \
                 over the board.",
        model: Model::Wrong(&[|board| wrong::sweeps(board, 2)]),
    },
    Mistake {
        id: MistakeId::OverwritesDistance,
        advice: "It answers as if landing on a jump wrote the distance of its end even when that \
                 is known. The first distance was the shortest. Take the jump first, and store a \
                 distance only if that square has none.",
        model: Model::Wrong(&[
            |board| wrong::overwrites_distance(board, QueueIsEmpty),
            |board| wrong::overwrites_distance(board, GoalLeavesQueue),
            |board| wrong::overwrites_distance(board, GoalEntersQueue),
        ]),
    },
    Mistake {
        id: MistakeId::MarksLandingOnly,
        advice: "It answers as if the visited test guarded the square landed on, while the \
                 distance goes to the square where the piece rests, so that a later arrival \
                 overwrites it. Take the jump first, then test, mark and store that one square.",
        model: Model::Wrong(&[
            |board| wrong::tests_landing(board, Marks::Landing, QueueIsEmpty),
            |board| wrong::tests_landing(board, Marks::Landing, GoalLeavesQueue),
            |board| wrong::tests_landing(board, Marks::Landing, GoalEntersQueue),
            |board| wrong::tests_landing(board, Marks::Both, QueueIsEmpty),
            |board| wrong::tests_landing(board, Marks::Both, GoalLeavesQueue),
            |board| wrong::tests_landing(board, Marks::Both, GoalEntersQueue),
            |board| wrong::tests_landing(board, Marks::End, GoalLeavesQueue),
            |board| wrong::tests_landing(board, Marks::End, GoalEntersQueue),
        ]),
    },
    Mistake {
        id: MistakeId::StaysOnJump,
        advice: "It answers as if the piece stayed on a jump's start whenever the jump's end has \
                 been visited. Always take the jump, and only then ask whether its end was \
                 visited.",
        model: Model::Wrong(&[wrong::stays_on_jump]),
    },
    Mistake {
        id: MistakeId::FarthestFirst,
        advice: "Its answers are those of always rolling to the farthest square in reach. That \
                 can leap past a better ladder, or miss a snake that leads to one. Try all six \
                 rolls from every square, with a first-in, first-out queue.",
        model: Model::Wrong(&[wrong::farthest_first]),
    },
    Mistake {
        id: MistakeId::LongestLadder,
        advice: "Its answers are those of heading for the longest ladder ahead. Two shorter \
                 ladders can beat it, and jumps along the way can spoil it. Try all six rolls \
                 from every square, with a first-in, first-out queue.",
        model: Model::Wrong(&[wrong::longest_ladder]),
    },
    Mistake {
        id: MistakeId::OptionalLadders,
        advice: "It answers as if the piece could stay at a ladder's foot. Ladders are \
                 compulsory, even when they carry the piece past something better. Search on only \
                 from the top.",
        model: Model::Wrong(&[|board| Bent::SKIPPING.rolls(board)]),
    },
    Mistake {
        id: MistakeId::OptionalJumps,
        advice: "It answers as if the piece could decline any ladder or snake. Jumps are \
                 compulsory. Search on only from the square where the piece comes to rest.",
        model: Model::Wrong(&[|board| Bent::OPTIONAL_JUMPS.rolls(board)]),
    },
    Mistake {
        id: MistakeId::JumpCostsARoll,
        advice: "It answers as if riding a ladder or snake were a move of its own. The ride is \
                 part of the roll that landed on it. Follow the jump before you count the roll.",
        model: Model::Wrong(&[wrong::jump_costs_a_roll]),
    },
    Mistake {
        id: MistakeId::OneTooMany,
        advice: "It answers as if it counted one roll too many. Usually square 1 is given distance \
                 1 to mark it as visited. Start from 0, or subtract 1 when you print.",
        model: Model::Wrong(&[|board| wrong::off_by(board, 1)]),
    },
    Mistake {
        id: MistakeId::OneTooFew,
        advice: "It answers as if it counted one roll too few. Usually the search stops on seeing \
                 square 100 and prints the distance of the square that it rolled from. Count that \
                 last roll too.",
        model: Model::Wrong(&[|board| wrong::off_by(board, -1)]),
    },
    Mistake {
        id: MistakeId::DieOfFive,
        advice: "It answers as if the die never showed a six. A loop such as `range(1, 6)` or `i \
                 < 6` stops at five. Make it run from 1 to 6 inclusive.",
        model: Model::Wrong(&[|board| wrong::with_die(board, 5)]),
    },
    Mistake {
        id: MistakeId::DieOfSeven,
        advice: "It answers as if the die could show a seven. A loop such as `i <= 7` goes one \
                 too far. Make it run from 1 to 6 inclusive.",
        model: Model::Wrong(&[|board| wrong::with_die(board, 7)]),
    },
    Mistake {
        id: MistakeId::StartsAtZero,
        advice: "It answers as if the piece started on square 0, as in the boxed game. In this \
                 problem it starts on square 1.",
        model: Model::Wrong(&[wrong::starts_at_zero]),
    },
    Mistake {
        id: MistakeId::StopsAt99,
        advice: "It answers with the rolls to square 99. Check where the search ends, and whether \
                 arrays numbered from 0 are mixed with jumps numbered from 1.",
        model: Model::Wrong(&[wrong::stops_short]),
    },
    Mistake {
        id: MistakeId::StackForQueue,
        advice: "Its answers are those of a search that goes on from the newest square, as a \
                 stack or recursion does, so its first arrival on a square is not the best. Take \
                 the oldest square instead: `popleft`, `poll` or `shift`.",
        model: Model::Wrong(&[
            |board| out_of_order(board, NEWEST, UPWARDS),
            |board| out_of_order(board, NEWEST, DOWNWARDS),
            |board| depth_first(board, UPWARDS),
            |board| depth_first(board, DOWNWARDS),
        ]),
    },
    Mistake {
        id: MistakeId::HeapForQueue,
        advice: "Its answers are those of a search that takes squares by their number, or the \
                 most rolls first, as a heap with the wrong key does. Take the fewest rolls \
                 first, which a plain first-in, first-out queue does.",
        model: Model::Wrong(&[
            |board| out_of_order(board, HIGHEST_SQUARE, UPWARDS),
            |board| out_of_order(board, LOWEST_SQUARE, UPWARDS),
            |board| out_of_order(board, MOST_ROLLS, UPWARDS),
        ]),
    },
    Mistake {
        id: MistakeId::CountsPops,
        advice: "Its answer is the number of squares that a breadth-first search takes from its \
                 queue, and many squares share one number of rolls. Keep a count for each square, \
                 or count whole levels.",
        model: Model::Wrong(&[
            |board| Some(pops(board)?[1]),
            |board| Some(pops(board)?[1] + 1),
            |board| Some(pops(board)?[0]),
            |board| Some(pops(board)?[2]),
        ]),
    },
    Mistake {
        id: MistakeId::NeverEnters100,
        advice: "It reaches the last square by a ladder, but never by a roll. A bound such as \
                 `next < 100` leaves that square out. Allow `next <= 100`.",
        model: Model::Wrong(&[wrong::never_enters_goal]),
    },
    Mistake {
        id: MistakeId::SnakesBackwards,
        advice: "It answers as if each snake led from its tail up to its head. The input gives a \
                 snake's head first, as it gives a ladder's foot first, so store both the same \
                 way.",
        model: Model::Wrong(&[wrong::snakes_backwards]),
    },
    Mistake {
        id: MistakeId::LastSnakeUnread,
        advice: "It answers as if the last snake in the input were not there. Check that the loop \
                 reads all of the pairs.",
        model: Model::Wrong(&[wrong::last_snake_unread]),
    },
    Mistake {
        id: MistakeId::AtMost17,
        advice: "It never answers more than the 17 rolls of an empty board, but snakes can make a \
                 board take longer. Start from a larger bound, or from none.",
        model: Model::Wrong(&[wrong::at_most_empty_board]),
    },
    Mistake {
        id: MistakeId::UncheckedJumpEnds,
        advice: "The end of a ladder or snake goes into the queue without the visited test. A few \
                 short snakes in a row then feed each other, and the queue multiplies with every \
                 roll. Take the jump first, then apply one visited test to every square.",
        model: Model::Slow(Leak::JumpEnds),
    },
    Mistake {
        id: MistakeId::MarksOnPop,
        advice: "A square is marked as visited when it leaves the queue, so many copies of it get \
                 in before then, and each copy queues more. Mark a square as you put it into the \
                 queue.",
        model: Model::Slow(Leak::MarksOnPop),
    },
    Mistake {
        id: MistakeId::NoVisitedSet,
        advice: "Nothing records which squares have been seen, so the queue grows sixfold with \
                 every roll. Keep a visited array, and queue each square once at most.",
        model: Model::Slow(Leak::NoVisitedSet),
    },
    Mistake {
        id: MistakeId::RequeuesOnTie,
        advice: "A square is queued again when it is reached in as few rolls as before, so it is \
                 queued once for every best route to it. Queue it only for a smaller distance: \
                 `<`, not `<=`.",
        model: Model::Slow(Leak::EqualDistance),
    },
];
