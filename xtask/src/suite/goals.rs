//! What the suite must contain.
//!
//! Besides the known mistakes, it reaches each bound of the constraints with a jump that
//! *decides*: without it, the answer would differ. That catches mistakes that nobody has listed.

use snl_core::{Board, Jump, Problem, Route, best_route, fewest_rolls};

pub(super) struct Goal {
    pub name: String,
    /// How many boards must meet it.
    pub boards: usize,
    pub met_by: Box<dyn Fn(&Board) -> bool>,
}

fn goal(name: impl Into<String>, met_by: impl Fn(&Board) -> bool + 'static) -> Goal {
    Goal { name: name.into(), boards: 1, met_by: Box::new(met_by) }
}

fn decides(board: &Board, jump: Jump) -> bool {
    fewest_rolls(&board.keeping(|&other| other != jump)) != fewest_rolls(board)
}

pub(super) fn deciding(board: &Board) -> impl Iterator<Item = Jump> {
    board.jumps().iter().copied().filter(|&jump| decides(board, jump))
}

fn deciding_jump(name: &str, wanted: impl Fn(Jump) -> bool + 'static) -> Goal {
    goal(name, move |board| board.jumps().iter().any(|&jump| wanted(jump) && decides(board, jump)))
}

pub(super) fn goals() -> Vec<Goal> {
    let mut goals = Vec::new();
    for (counts, places) in
        [((1, 1), &[0, 1][..]), ((1, 15), &[15]), ((15, 1), &[14]), ((15, 15), &[0, 14, 15, 29])]
    {
        goals.extend(places.iter().map(|&place| {
            goal(format!("jump {place} of {counts:?} decides"), move |board| {
                (board.ladders().len(), board.snakes().len()) == counts
                    && decides(board, board.jumps()[place])
            })
        }));
    }
    goals.push(goal("the 30th jump is ridden", |board| {
        board.jumps().get(29).is_some_and(|&last| {
            let rides = |route: Route<'_>| route.steps().any(|step| step.landed == last.from);
            decides(board, last) && best_route(board).is_ok_and(rides)
        })
    }));

    goals.extend([
        deciding_jump("the longest ladder", |jump| jump == Jump { from: 2, to: 99 }),
        deciding_jump("a ladder from 93 to 99", |jump| jump == Jump { from: 93, to: 99 }),
        deciding_jump("a ladder from 7", |jump| jump.from == 7 && jump.is_ladder()),
        deciding_jump("a ladder from 8", |jump| jump.from == 8 && jump.is_ladder()),
        deciding_jump("a ladder one square long", |jump| jump.to == jump.from + 1),
        deciding_jump("a snake one square long", |jump| jump.to + 1 == jump.from),
        deciding_jump("a snake to 2", |jump| jump.to == 2),
        deciding_jump("a snake from 98", |jump| jump.from == 98 && !jump.is_ladder()),
    ]);
    // From 94 up one roll wins, and whoever can land on 99 can stop on another of those squares
    // instead. So these can never decide, and it is enough that they are there.
    for jump in [Jump { from: 99, to: 2 }, Jump { from: 98, to: 99 }] {
        goals.push(goal(jump.to_string(), move |board| board.jumps().contains(&jump)));
    }

    goals.push(goal("six snakes in a row", |board| {
        let is_snake = |square| board.jump_from(square).is_some_and(|jump| !jump.is_ladder());
        (2..=94).any(|first| (first..first + 6).all(is_snake))
    }));
    for square in 94..=99 {
        goals.push(deciding_jump(&format!("a ladder to {square}"), move |jump| {
            jump.is_ladder() && jump.to == square
        }));
    }
    for rolls in 2..=22 {
        goals.push(goal(format!("{rolls} rolls"), move |board| fewest_rolls(board) == Some(rolls)));
    }
    goals.extend(Problem::Boj.mistakes().into_iter().map(|mistake| Goal {
        boards: 3,
        ..goal(mistake.name(), |board| Problem::Boj.exposes(mistake, board))
    }));
    goals
}
