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

/// LeetCode's, the only site whose boards differ in size.
const LARGEST_SIDE: u32 = 20;

/// A limit that a program only passes if it is far slower than on a run that took this long.
pub(super) fn short_limit(usual: Duration) -> Duration {
    2 * usual + Duration::from_millis(100)
}

fn ran_out(trial: &Trial) -> bool {
    trial.verdict().is_exhaustion()
}

/// The shrunk board's trial under the real limits, whether it is minimal, and the finding.
pub(super) fn examine(probe: Probe<'_>, first: &Trial) -> Result<(Trial, bool, Finding)> {
    let (probe, boards) = (Probe { is_fresh: true, ..probe }, Pace::ShortRoute.boards());
    if let Some((trial, finding)) = on_large_boards(probe)? {
        return Ok((trial, false, finding));
    }
    let mut short = probe.within(START_UP).run_all(&boards[..2])?;
    let is_short = fewest_rolls(&first.board).is_some_and(|rolls| rolls <= 3);
    if short.iter().all(ran_out) && !is_short {
        short = probe.run_all(&boards[..1])?;
    }
    let Some(usual) =
        short.iter().filter(|trial| !ran_out(trial)).map(|trial| trial.outcome.time).max()
    else {
        let (trial, minimal) = smallest(probe, START_UP, first)?;
        return Ok((trial, minimal, Finding::new(Kind::NeverEnds, Fact::NeverEnds)));
    };

    let limit = short_limit(usual);
    let again = probe.within(limit).run(&first.board)?;
    if !ran_out(&again)
        && again.outcome.time < probe.time_limit / 2
        && first.verdict() != again.verdict()
    {
        let finding = super::output::changes_between_runs(&first.outcome, &again.outcome);
        return Ok((first.clone(), false, finding));
    }
    let (trial, minimal) = smallest(probe, limit, first)?;
    let finding = compare(probe.within(limit), usual, &trial.board)?;
    Ok((trial, minimal, finding))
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

/// Removes jumps under the short limit, and then confirms the result under the real one.
fn smallest(probe: Probe<'_>, limit: Duration, first: &Trial) -> Result<(Trial, bool)> {
    let (mut steps, mut shrinker) = (vec![first.board.clone()], Shrinker::start(probe.problem()));
    shrinker.shrink(&first.board, |candidate| {
        // A shorter route would soon be slow only under the short limit.
        let is_smaller = steps.last().is_some_and(|best| {
            candidate.jumps().len() < best.jumps().len() && candidate.rules() == best.rules()
        });
        let is_slow = is_smaller && ran_out(&probe.within(limit).run(candidate)?);
        steps.extend(is_slow.then(|| candidate.clone()));
        Ok(is_slow)
    })?;
    // The smallest may pass with more time. The one halfway gets a try too.
    let (last, halfway) = (steps.len() - 1, steps.len() / 2);
    let mut tries = vec![last, halfway];
    tries.dedup();
    for step in tries.into_iter().filter(|&step| step > 0) {
        let trial = probe.run(&steps[step])?;
        if ran_out(&trial) {
            return Ok((trial, step == last && shrinker.has_finished));
        }
    }
    Ok((first.clone(), last == 0 && shrinker.has_finished))
}
