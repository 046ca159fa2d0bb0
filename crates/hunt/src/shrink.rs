//! Runs core's shrinker against a program, within a deadline.

use std::time::{Duration, Instant};

use anyhow::Result;
use snl_core::{Board, Problem};

/// All the shrinking of one failure stops after this long.
const SHRINK_TIME: Duration = Duration::from_secs(20);

pub(super) struct Shrinker {
    problem: Problem,
    deadline: Instant,
    /// No board had to be passed over for want of time.
    pub has_finished: bool,
}

impl Shrinker {
    pub(super) fn start(problem: Problem) -> Shrinker {
        Shrinker { problem, deadline: Instant::now() + SHRINK_TIME, has_finished: true }
    }

    pub(super) fn shrink(
        &mut self,
        board: &Board,
        mut fails: impl FnMut(&Board) -> Result<bool>,
    ) -> Result<Board> {
        let mut trouble = Ok(());
        let smallest = self.problem.shrink(board, |candidate| {
            self.has_finished &= Instant::now() < self.deadline;
            let may_run = self.has_finished && trouble.is_ok();
            may_run && fails(candidate).map_err(|error| trouble = Err(error)).unwrap_or(false)
        });
        trouble.map(|()| smallest)
    }
}
