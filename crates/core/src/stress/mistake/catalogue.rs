//! The known mistakes, in words for the learner who made one.

use super::slow::Leak;
use super::{Mistake, Model, wrong};

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "ignores-snakes",
        advice: "The piece can stand on a snake's head, as if the snake were not there. No one \
                 wants to ride a snake, but it still takes its square away, and that can cost a \
                 roll. Put snakes in the same table as ladders, and always follow the table.",
        model: Model::Wrong(wrong::ignores_snakes),
    },
    Mistake {
        name: "never-rides-snake",
        advice: "Snakes are treated as walls and never ridden. A snake can drop the piece just \
                 short of a long ladder, so the best route may need one. Follow a snake just as \
                 you follow a ladder, and queue its end.",
        model: Model::Wrong(wrong::never_rides_snake),
    },
    Mistake {
        name: "one-sweep",
        advice: "One pass of dynamic programming from 1 to 100 cannot use a snake, which improves \
                 a square that the pass has already left behind. Use breadth-first search, or \
                 repeat the pass until nothing changes.",
        model: Model::Wrong(|board| wrong::sweeps(board, 1)),
    },
    Mistake {
        name: "two-sweeps",
        advice: "Two passes of dynamic programming allow for one snake, but a best route can ride \
                 several. No small fixed number of passes is safe. Use breadth-first search, or \
                 repeat the pass until nothing changes.",
        model: Model::Wrong(|board| wrong::sweeps(board, 2)),
    },
    Mistake {
        name: "overwrites-distance",
        advice: "Landing on a ladder or snake writes the distance of its end even when that is \
                 already known. The first distance was the shortest, so a later landing makes it \
                 worse. Take the jump first, and store a distance only if that square has none.",
        model: Model::Wrong(wrong::overwrites_distance),
    },
    Mistake {
        name: "marks-landing-only",
        advice: "The visited test guards the square landed on, but the distance is stored for the \
                 square where the piece comes to rest. A jump's end can be reached both ways, and \
                 the later way overwrites the earlier. Take the jump first, then test, mark and \
                 store that one square.",
        model: Model::Wrong(wrong::marks_landing_only),
    },
    Mistake {
        name: "stays-on-jump",
        advice: "When a jump's end has been visited, the piece is left standing on the jump's \
                 start. It can never rest there, so the search finds routes that do not exist. \
                 Always take the jump, and only then ask whether its end was visited.",
        model: Model::Wrong(wrong::stays_on_jump),
    },
    Mistake {
        name: "farthest-first",
        advice: "Each roll goes to the farthest square in reach, avoiding snakes. That can leap \
                 past a better ladder, or miss a snake that leads to one. Try all six rolls from \
                 every square, with a first-in, first-out queue.",
        model: Model::Wrong(wrong::farthest_first),
    },
    Mistake {
        name: "longest-ladder",
        advice: "The route heads for the longest ladder ahead. Two shorter ladders can beat it, \
                 and jumps along the way can spoil it. Try all six rolls from every square, with \
                 a first-in, first-out queue.",
        model: Model::Wrong(wrong::longest_ladder),
    },
    Mistake {
        name: "optional-ladders",
        advice: "The piece may stay at a ladder's foot instead of climbing. Ladders are \
                 compulsory, even when they carry the piece past something better. Queue only the \
                 ladder's top, never its foot.",
        model: Model::Wrong(wrong::optional_ladders),
    },
    Mistake {
        name: "optional-jumps",
        advice: "Both the square landed on and the end of its jump go into the queue, so the \
                 piece may decline any ladder or snake. Jumps are compulsory. Queue only the \
                 square where the piece comes to rest.",
        model: Model::Wrong(wrong::optional_jumps),
    },
    Mistake {
        name: "jump-costs-a-roll",
        advice: "Riding a ladder or snake is counted as a move of its own. It is part of the roll \
                 that landed on it. Follow the jump before you queue the square.",
        model: Model::Wrong(wrong::jump_costs_a_roll),
    },
    Mistake {
        name: "one-too-many",
        advice: "Every answer is one too high. Usually square 1 is given distance 1 to mark it as \
                 visited. Start from 0, or subtract 1 when you print.",
        model: Model::Wrong(|board| wrong::off_by(board, 1)),
    },
    Mistake {
        name: "one-too-few",
        advice: "Every answer is one too low. Usually the search stops on seeing square 100 and \
                 prints the distance of the square that it rolled from. Count that last roll too.",
        model: Model::Wrong(|board| wrong::off_by(board, -1)),
    },
    Mistake {
        name: "die-of-five",
        advice: "The die never shows a six. A loop such as `range(1, 6)` or `i < 6` stops at \
                 five. Make it run from 1 to 6 inclusive.",
        model: Model::Wrong(|board| wrong::with_die(board, 5)),
    },
    Mistake {
        name: "die-of-seven",
        advice: "The die can show a seven. A loop such as `i <= 7` goes one too far. Make it run \
                 from 1 to 6 inclusive.",
        model: Model::Wrong(|board| wrong::with_die(board, 7)),
    },
    Mistake {
        name: "starts-at-zero",
        advice: "The piece starts on square 0, as in the boxed game. In this problem it starts on \
                 square 1. Start the search there.",
        model: Model::Wrong(wrong::starts_at_zero),
    },
    Mistake {
        name: "stops-at-99",
        advice: "The search ends on square 99. Usually the arrays are numbered from 0 while the \
                 ladders and snakes are numbered from 1. Use arrays of 101 squares, and stop on \
                 square 100.",
        model: Model::Wrong(wrong::stops_short),
    },
    Mistake {
        name: "unchecked-jump-ends",
        advice: "The end of a ladder or snake goes into the queue without the visited test. A few \
                 short snakes in a row then feed each other, and the queue multiplies with every \
                 roll. Take the jump first, then apply one visited test to every square.",
        model: Model::Slow(Leak::JumpEnds),
    },
    Mistake {
        name: "marks-on-pop",
        advice: "A square is marked as visited when it leaves the queue, so many copies of it get \
                 in before then, and each copy queues more. Mark a square as you put it into the \
                 queue.",
        model: Model::Slow(Leak::MarksOnPop),
    },
    Mistake {
        name: "no-visited-set",
        advice: "Nothing records which squares have been seen, so the queue grows sixfold with \
                 every roll. Keep a visited array, and queue each square once at most.",
        model: Model::Slow(Leak::NoVisitedSet),
    },
];
