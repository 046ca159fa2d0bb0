//! A solution that walks one piece to the goal, and the first move after which it cannot win in time.
//!
//! No experiment mends such a method, so this is by sight. A variable is taken for the piece only
//! if its values are a legal route that is as long as the printed answer, on every board tried.

use anyhow::Result;
use judge::syntax::Node;
use judge::text::clipped;
use snl_core::{Board, decode, rolls_left};

use crate::findings::{Event, Fact, Finding, Kind};
use crate::lab::{Input, Lab, Sight};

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
        let statements =
            Vec::from_iter(moves.iter().filter(|it| it.1.text() == name).map(|it| it.0));
        let routes = runs.iter().map(|(board, answer, sights)| {
            route(board, &statements, offset, sights).filter(|route| route.len() == *answer)
        });
        let routes = routes
            .collect::<Option<Vec<_>>>()
            .filter(|it| it.len() > CONTROLS && checks[0].boards.len() == 1)?;
        let (board, left) = (runs[0].0, rolls_left(runs[0].0));
        let left = |square: u32| left[square as usize].unwrap_or(board.rules().squares()) as usize;
        let &(line, from, to) = routes[0].iter().find(|it| left(it.2) >= left(it.1))?;
        let best = board.moves_from(from).map(|it| it.1).min_by_key(|&end| left(end))?;
        let (name, [to, best]) =
            (clipped(name.as_bytes(), 30), [to, best].map(|it| (it, left(it))));
        let fact = Fact::Seen {
            is_on_shown_board: true,
            event: Event::WrongStep { name, from, to, best },
        };
        Some(Finding::new(Kind::WrongStep, fact).at_fault(source, line))
    }))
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
        if board.moves_from(at).any(|(_, end)| end == square) {
            route.push((statement.line(), std::mem::replace(&mut at, square), square));
        } else if square != at && !is_on_its_way {
            return None;
        }
    }
    (at == goal).then_some(route)
}
