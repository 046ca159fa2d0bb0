//! Programs that run out of time or memory. Every try but the last is under a short limit.

use std::time::Duration;

use anyhow::Result;
use snl_core::stress::{Pace, slowest_boards};
use snl_core::{Board, Jump, JumpRule, Problem, Rules, fewest_rolls};

use super::findings::{Fact, Finding, Kind};
use super::probe::{Probe, Trial};
use super::shrink::Shrinker;

/// Time enough for any runtime to start.
const START_UP: Duration = Duration::from_millis(500);

/// LeetCode's, the only site whose boards differ in size.
const LARGEST_SIDE: u32 = 20;

/// A limit that a program only passes if it is far slower than on a run that took this long.
pub(super) fn short_limit(usual: Duration) -> Duration {
    2 * usual + Duration::from_millis(100)
}

fn ran_out(trial: &Trial) -> bool {
    trial.verdict().is_exhaustion()
}

/// A board that a program runs out on under the real limits.
pub(super) struct Exhaustion {
    /// The trial that it was shrunk from.
    pub first: Trial,
    pub trial: Trial,
    pub minimal: bool,
    pub finding: Finding,
}

/// What is known of a board that a program is slow on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slowness {
    /// It runs out under a short limit.
    Suspected,
    /// It runs out under the real limits.
    Shown,
    /// The same, and it is to stay as it is.
    Judged,
}

/// `None` if no board that is tried runs out under the real limits.
pub(super) fn examine(
    probe: Probe<'_>,
    first: &Trial,
    slowness: Slowness,
) -> Result<Option<Exhaustion>> {
    let is_shown = slowness != Slowness::Suspected;
    let unshrunk =
        |trial, finding| Exhaustion { first: first.clone(), trial, minimal: false, finding };
    // Only the times of fresh runs can be compared.
    let (probe, boards) = (probe.fresh(), Pace::ShortRoute.boards());
    if let Some((trial, finding)) = on_large_boards(probe)? {
        return Ok(Some(unshrunk(trial, finding)));
    }
    let mut short = probe.within(START_UP).run_all(&boards[..2])?;
    let is_short = fewest_rolls(&first.board).is_some_and(|rolls| rolls <= 3);
    if short.iter().all(ran_out) && !is_short {
        short = probe.run_all(&boards[..1])?;
    }
    let usual = short.iter().filter(|it| !ran_out(it)).map(|it| it.outcome.time).max();
    let hasty = probe.within(usual.map_or(START_UP, short_limit));

    // Shrinking under a short limit ends at a board that is only just too slow for that one.
    let slowest = || {
        let mut trials = Vec::new();
        for board in slowest_boards().iter().filter(|_| !is_shown) {
            if !trials.last().is_some_and(ran_out) {
                trials.push(probe.run(board)?);
            }
        }
        anyhow::Ok(trials)
    };
    let habit = || usual.map_or(Ok(None), |usual| habit(hasty, usual));
    let (slowest, habit) = probe.pool.join(slowest, habit);
    let (mut slowest, habit) = (slowest?, habit?);
    let found = |first: &Trial, trial: Trial, minimal| {
        let is_loop = Pace::of(&trial.board) == Some(Pace::SnakeLoop);
        let finding = match habit.filter(|it| it.kind == Kind::SlowOnLongRoutes || is_loop) {
            Some(habit) => habit,
            None if usual.is_none() => Finding::new(Kind::NeverEnds, Fact::NeverEnds),
            None => {
                Finding::new(Kind::TooSlow, Fact::SlowHere { rolls: fewest_rolls(&trial.board) })
            }
        };
        Ok(Some(Exhaustion { first: first.clone(), trial, minimal, finding }))
    };
    if let Some(trial) = slowest.pop_if(|it| ran_out(it)) {
        return found(&trial, trial.clone(), has_fewest_jumps(probe, &trial.board));
    } else if slowness == Slowness::Judged {
        return found(first, first.clone(), has_fewest_jumps(probe, &first.board));
    } else if slowest.iter().any(|it| it.outcome.time > hasty.time_limit) {
        return Ok(None);
    }

    if usual.is_some() {
        let again = hasty.run(&first.board)?;
        let is_quick = !ran_out(&again) && again.outcome.time < probe.time_limit / 2;
        if is_quick && first.verdict() != again.verdict() {
            let finding =
                super::output::changes_between_runs(probe, [&first.outcome, &again.outcome]);
            return Ok(is_shown.then(|| unshrunk(first.clone(), finding)));
        }
    }
    let (steps, has_finished) = smaller_boards(hasty, first)?;
    // The smallest may pass with more time. Of a board that is known to be slow, the one halfway gets a try too.
    let smallest = steps.len() - 1;
    let mut tries = if is_shown { vec![smallest, steps.len() / 2, 0] } else { vec![smallest] };
    tries.dedup();
    for step in tries {
        let trial = if step == 0 && is_shown { first.clone() } else { probe.run(&steps[step])? };
        if ran_out(&trial) {
            return found(first, trial, step == smallest && has_finished);
        }
    }
    Ok(None)
}

fn has_fewest_jumps(probe: Probe<'_>, board: &Board) -> bool {
    probe.problem().shrink(board, |it| it.jumps().len() < board.jumps().len()) == *board
}

/// Whether the size of the board is enough, with no route to speak of.
fn on_large_boards(probe: Probe<'_>) -> Result<Option<(Trial, Finding)>> {
    let won_at_once = |side: u32| {
        let rules = Rules::new(u64::from(side * side), 6, 1, JumpRule::Once)?;
        probe.run(&Board::new(rules, &[Jump { from: 2, to: side * side }])?)
    };
    if probe.problem() != Problem::LeetCode {
        return Ok(None);
    }
    let large = won_at_once(LARGEST_SIDE)?;
    let fact = Fact::SlowOnLargeBoards { side: LARGEST_SIDE };
    let is_size_alone = ran_out(&large) && !ran_out(&won_at_once(3)?);
    Ok(is_size_alone.then(|| (large, Finding::new(Kind::SlowOnLargeBoards, fact))))
}

/// The kind of board that it is slow on, if there is one.
fn habit(probe: Probe<'_>, usual: Duration) -> Result<Option<Finding>> {
    let limit = probe.time_limit;
    let long = probe.run_all(&Pace::LongRoute.boards())?;
    let slow = long.iter().filter(|trial| ran_out(trial)).count();
    if 2 * slow >= long.len() {
        let fact = Fact::SlowOnLongRoutes { usual, limit, slow, tried: long.len() };
        return Ok(Some(Finding::new(Kind::SlowOnLongRoutes, fact)));
    }

    let is_quick = |trial: &Trial| {
        !ran_out(trial) && trial.outcome.time < usual * 3 / 2 + Duration::from_millis(40)
    };
    if long.iter().all(is_quick) {
        let loops = probe.run_all(&Pace::SnakeLoop.boards())?;
        let slow = loops.iter().filter(|trial| ran_out(trial)).count();
        if 2 * slow >= loops.len() {
            let fact = Fact::SlowOnSnakeLoops { limit, slow, tried: loops.len() };
            return Ok(Some(Finding::new(Kind::SlowOnSnakeLoops, fact)));
        }
    }
    Ok(None)
}

/// The first board and each with fewer jumps that is still slow, and whether there was time to finish.
fn smaller_boards(hasty: Probe<'_>, first: &Trial) -> Result<(Vec<Board>, bool)> {
    let (mut steps, mut shrinker) = (vec![first.board.clone()], Shrinker::start(hasty.problem()));
    shrinker.shrink(&first.board, |candidate| {
        // A shorter route would soon be slow only under the short limit.
        let is_smaller = steps.last().is_some_and(|best| {
            candidate.jumps().len() < best.jumps().len() && candidate.rules() == best.rules()
        });
        let is_slow = is_smaller && ran_out(&hasty.run(candidate)?);
        steps.extend(is_slow.then(|| candidate.clone()));
        Ok(is_slow)
    })?;
    Ok((steps, shrinker.has_finished))
}
