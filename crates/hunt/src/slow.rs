//! Programs that run out of time or memory. Every try but the last is under a short limit.

use std::time::Duration;

use anyhow::Result;
use snl_core::stress::Pace;
use snl_core::{Board, Jump, JumpRule, Problem, Rules, fewest_rolls};

use super::findings::{Fact, Finding, Kind};
use super::probe::{Probe, Trial};
use super::shrink::Shrinker;

/// Time enough for any runtime to start.
const START_UP: Duration = Duration::from_millis(500);

const EMPTY_BOARD_ROLLS: u32 = 17;

/// LeetCode's, the only site whose boards differ in size.
const LARGEST_SIDE: u32 = 20;

/// A limit that a program only passes if it is far slower than on a run that took this long.
pub(super) fn short_limit(usual: Duration) -> Duration {
    2 * usual + Duration::from_millis(100)
}

fn ran_out(trial: &Trial) -> bool {
    trial.verdict().is_exhaustion()
}

/// What is known of a board that a program is slow on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slowness {
    /// It runs out under a short limit.
    Suspected,
    /// It runs out under the real limits.
    Shown,
    /// The same, but smaller boards that were suspected did not, so shrinking would be in vain.
    Narrow,
}

/// The shrunk board's trial under the real limits, whether it is minimal, and the finding. `None`
/// if no board runs out under them.
pub(super) fn examine(
    probe: Probe<'_>,
    first: &Trial,
    slowness: Slowness,
) -> Result<Option<(Trial, bool, Finding)>> {
    let has_run_out = slowness != Slowness::Suspected;
    // Only the times of fresh runs can be compared.
    let (probe, boards) = (probe.fresh(), Pace::ShortRoute.boards());
    if let Some((trial, finding)) = on_large_boards(probe)? {
        return Ok(Some((trial, false, finding)));
    }
    let mut short = probe.within(START_UP).run_all(&boards[..2])?;
    let is_short = fewest_rolls(&first.board).is_some_and(|rolls| rolls <= 3);
    if short.iter().all(ran_out) && !is_short {
        short = probe.run_all(&boards[..1])?;
    }
    let usual = short.iter().filter(|it| !ran_out(it)).map(|it| it.outcome.time).max();
    let hasty = probe.within(usual.map_or(START_UP, short_limit));
    if usual.is_some() {
        let again = hasty.run(&first.board)?;
        let is_quick = !ran_out(&again) && again.outcome.time < probe.time_limit / 2;
        if is_quick && first.verdict() != again.verdict() {
            let finding = super::output::changes_between_runs(&first.outcome, &again.outcome);
            return Ok(has_run_out.then(|| (first.clone(), false, finding)));
        }
    }
    let explain = |board: &Board| match usual {
        Some(usual) => compare(hasty, usual, board),
        None => Ok(Finding::new(Kind::NeverEnds, Fact::NeverEnds)),
    };
    let (steps, has_finished) = match slowness {
        Slowness::Narrow => (vec![first.board.clone()], false),
        _ => smaller_boards(hasty, first)?,
    };
    // The smallest may pass with more time. Of a board that is known to be slow, the one halfway gets a try too.
    let smallest = steps.len() - 1;
    let mut tries = if has_run_out { vec![smallest, steps.len() / 2, 0] } else { vec![smallest] };
    tries.dedup();
    let confirm = || {
        for step in tries {
            let trial =
                if step == 0 && has_run_out { first.clone() } else { probe.run(&steps[step])? };
            if ran_out(&trial) {
                return Ok(Some((step, trial)));
            }
        }
        anyhow::Ok(None)
    };
    let (confirmed, finding) = probe.runner.pool.join(confirm, || explain(&steps[smallest]));
    let (Some((step, trial)), mut finding) = (confirmed?, finding?) else { return Ok(None) };
    if step != smallest && finding.kind != Kind::SlowOnLongRoutes {
        finding = explain(&trial.board)?;
    }
    Ok(Some((trial, step == smallest && has_finished, finding)))
}

/// The family and the trial of a board that is made to be slow, if the program runs out on one.
pub(super) fn on_hardest_boards(probe: Probe<'_>) -> Result<Option<(&'static str, Trial)>> {
    let suite = (0..probe.problem().suite().len()).map(|it| probe.problem().hunted_board(0, it));
    let mut suite = Vec::from_iter(suite);
    // The board will be shown as it is, so it should have few jumps.
    suite.sort_by_key(|(_, board)| board.jumps().len());
    let long = suite.iter().find(|(_, board)| fewest_rolls(board) > Some(EMPTY_BOARD_ROLLS));
    let looping = suite.iter().find(|(family, _)| *family == "snake-loop");
    let longest = ("long", Pace::LongRoute.boards().swap_remove(0));
    let (families, boards): (Vec<_>, Vec<_>) =
        long.into_iter().chain(looping).cloned().chain([longest]).unzip();
    let trials = probe.fresh().run_until(&boards, ran_out)?;
    Ok(families.into_iter().zip(trials).find(|it| ran_out(&it.1)))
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

fn compare(probe: Probe<'_>, usual: Duration, failing: &Board) -> Result<Finding> {
    let limit = probe.time_limit;
    let long = probe.run_all(&Pace::LongRoute.boards())?;
    let slow = long.iter().filter(|trial| ran_out(trial)).count();
    if 2 * slow >= long.len() {
        let fact = Fact::SlowOnLongRoutes { usual, limit, slow, tried: long.len() };
        return Ok(Finding::new(Kind::SlowOnLongRoutes, fact));
    }

    let is_quick = |trial: &Trial| {
        !ran_out(trial) && trial.outcome.time < usual * 3 / 2 + Duration::from_millis(40)
    };
    if long.iter().all(is_quick) && Pace::of(failing) == Some(Pace::SnakeLoop) {
        let loops = probe.run_all(&Pace::SnakeLoop.boards())?;
        let slow = loops.iter().filter(|trial| ran_out(trial)).count();
        if 2 * slow >= loops.len() {
            let fact = Fact::SlowOnSnakeLoops { limit, slow, tried: loops.len() };
            return Ok(Finding::new(Kind::SlowOnSnakeLoops, fact));
        }
    }
    Ok(Finding::new(Kind::TooSlow, Fact::SlowHere { rolls: fewest_rolls(failing) }))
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
