//! A solution that walks one piece to the goal, and the first move after which it cannot win in time.
//!
//! No experiment mends such a method, so this is by sight. A variable is taken for the piece only
//! if its values are a legal route that is as long as the printed answer, on every board tried.

use anyhow::Result;
use snl_core::{Board, decode};

use crate::hunt::findings::{Finding, Kind};
use crate::hunt::lab::{Input, Lab, Sight};
use crate::syntax::Node;
use crate::text::{clipped, counted};

/// Boards besides the failing one on which the reading must hold.
const CONTROLS: usize = 4;

/// A move: the line that ends it, and the squares before and after.
type Move = (usize, u32, u32);

pub(super) fn wrong_step(
    lab: &Lab<'_>,
    kept: &[usize],
    checks: &[Input],
) -> Result<Option<Finding>> {
    let (Some(anatomy), Some(source)) = (&lab.changes.anatomy, lab.probe.source()) else {
        return Ok(None);
    };
    let mut runs = Vec::new();
    for input in checks.iter().step_by(7).filter(|it| it.boards.len() == 1).take(2 * CONTROLS) {
        let output = lab.output(kept, input, false)?.unwrap_or_default();
        match decode(&output).trim().parse::<usize>() {
            Ok(answer) => runs.push((&input.boards[0], answer, lab.watch(kept, input)?.0)),
            Err(_) if runs.is_empty() => return Ok(None),
            Err(_) => {}
        }
    }
    let moves = Vec::from_iter(anatomy.moves());
    let mut readings = moves.iter().flat_map(|(_, name)| [(name.text(), 0), (name.text(), 1)]);
    Ok(readings.find_map(|(name, offset)| {
        let statements = Vec::from_iter(moves.iter().filter(|it| it.1.text() == name).map(|it| it.0));
        let routes = runs.iter().map(|(board, answer, sights)| {
            route(board, &statements, offset, sights).filter(|route| route.len() == *answer)
        });
        let routes = routes.collect::<Option<Vec<_>>>().filter(|it| it.len() > CONTROLS && checks[0].boards.len() == 1)?;
        let (board, left) = (runs[0].0, rolls_left(runs[0].0));
        let &(line, from, to) = routes[0].iter().find(|it| left[it.2 as usize] >= left[it.1 as usize])?;
        let best = ends(board, from).min_by_key(|&end| left[end as usize])?;
        let text = format!(
            "On this board `{}` takes the piece from square {from} to {to}, which leaves {} to go. \
             Going to {best} would leave {}. The program follows one route, and never tries the others.",
            clipped(name.as_bytes(), 30),
            counted(left[to as usize], "roll"),
            left[best as usize],
        );
        Some(Finding::new(Kind::WrongStep, text).at_fault(source, line))
    }))
}

/// Where a roll from a square can leave the piece.
fn ends(board: &Board, from: u32) -> impl Iterator<Item = u32> {
    let landings = from + 1..=board.rules().squares().min(from + board.rules().die());
    landings.map(|landed| board.jump_from(landed).map_or(landed, |jump| jump.to))
}

/// For each square, the fewest rolls from it to the goal.
fn rolls_left(board: &Board) -> Vec<usize> {
    let goal = board.rules().squares();
    let mut left = vec![goal as usize; goal as usize + 1];
    left[goal as usize] = 0;
    for _ in 0..goal {
        for square in (1..goal).rev() {
            let best = ends(board, square).map(|end| left[end as usize] + 1).min();
            left[square as usize] = left[square as usize].min(best.unwrap_or(usize::MAX));
        }
    }
    left
}

/// The moves that a variable's values make, if they are legal and end on the goal.
fn route(
    board: &Board,
    statements: &[Node<'_>],
    offset: i64,
    sights: &[Sight],
) -> Option<Vec<Move>> {
    let (goal, mut at, mut route) = (board.rules().squares(), board.rules().start(), Vec::new());
    for sight in sights {
        let Some(statement) = statements.iter().find(|it| it.id() == sight.site) else { continue };
        let square = u32::try_from(sight.values[0] + offset).ok()?.min(goal);
        // It may hold the square that it landed on, before it takes the jump there.
        let is_on_its_way =
            square > at && square <= at + board.rules().die() && board.jump_from(square).is_some();
        if ends(board, at).any(|end| end == square) {
            route.push((statement.line(), std::mem::replace(&mut at, square), square));
        } else if square != at && !is_on_its_way {
            return None;
        }
    }
    (at == goal).then_some(route)
}
