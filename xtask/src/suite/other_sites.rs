//! Picks the suites of LeetCode and HackerRank: each family and each mistake, small and in
//! disguise, and every size of matrix.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use snl_core::{Board, Problem};

use super::choose::{Pick, SIZE, candidate};

pub(super) fn choose(problem: Problem) -> Result<Vec<Pick>> {
    let pool: Vec<Pick> = (0..3000).into_par_iter().map(|at| candidate(problem, at)).collect();
    let families = problem.basic_families();
    let mut picks: Vec<Pick> = Vec::new();
    // Adds the first board of the pool that is wanted and new, shrunk as far as it stays wanted.
    let add =
        |picks: &mut Vec<Pick>, what: &str, shrunk: bool, is_wanted: &dyn Fn(&Pick) -> bool| {
            let mut wanted = pool.iter().filter(|pick| is_wanted(pick)).map(|(family, board)| {
                let stays_wanted =
                    |small: &Board| family.includes(small) && is_wanted(&(family, small.clone()));
                (*family, if shrunk { problem.shrink(board, stays_wanted) } else { board.clone() })
            });
            let new = wanted.find(|new| picks.iter().all(|pick| pick.1 != new.1));
            new.map(|new| picks.push(new)).with_context(|| format!("found no board for {what}"))
        };

    for family in &families {
        for shrunk in [family.name() != "crawl", false] {
            add(&mut picks, family.name(), shrunk, &|pick| pick.0.name() == family.name())?;
        }
    }
    if problem == Problem::LeetCode {
        let misread_rows =
            problem.mistakes().into_iter().find(|m| m.name() == "rows-do-not-alternate");
        let misread_rows = misread_rows.context("the mistake is gone")?;
        // With three rows, the first roll reaches the whole middle one, whichever way it runs.
        for side in (2..=20).filter(|&side| side != 3) {
            let is_wanted = |pick: &Pick| {
                pick.1.rules().squares() == side * side && problem.exposes(misread_rows, &pick.1)
            };
            if !picks.iter().any(is_wanted) {
                add(&mut picks, &format!("n = {side}"), false, &is_wanted)?;
            }
        }
        // The commonest faults on this site need a chain, and show soonest on the smallest boards.
        for (family, side) in [("start-found-first", 4), ("end-found-first", 3), ("chain", 3)] {
            for shrunk in [true, true, false, false] {
                let is_wanted = |pick: &Pick| {
                    pick.0.name() == family && pick.1.rules().squares() <= side * side
                };
                add(&mut picks, family, shrunk, &is_wanted)?;
            }
        }
    }
    for mistake in problem.mistakes() {
        let exposes = |pick: &Pick| problem.exposes(mistake, &pick.1);
        while picks.iter().filter(|pick| exposes(pick)).take(3).count() < 3 {
            add(&mut picks, mistake.name(), false, &exposes)?;
        }
    }
    ensure!(picks.len() <= SIZE, "the goals need {} boards, and {SIZE} is the most", picks.len());
    for family in families.iter().cycle().take(SIZE - picks.len()) {
        add(&mut picks, family.name(), false, &|pick| pick.0.name() == family.name())?;
    }
    Ok(picks)
}
