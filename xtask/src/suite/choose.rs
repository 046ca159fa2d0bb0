//! Picks the suite's boards: some of every family, then one for each goal not yet met, then
//! whichever make the most squares matter.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use snl_core::stress::Family;
use snl_core::{Board, Problem, fewest_rolls};

use super::goals::{deciding, goals};

pub(super) const SEED: u64 = 16928;
pub(super) const SIZE: usize = 100;

pub(super) type Pick = (&'static Family, Board);

/// The basic families take turns, so that a new family leaves the suites as they are.
pub(super) fn candidate(problem: Problem, index: usize) -> Pick {
    let families = problem.basic_families();
    let family = families[index % families.len()];
    (family, family.board(SEED, index as u64))
}

/// The smallest boards come first, then the fewest jumps, then the shortest routes. A board with no
/// route goes late, as it would hide simpler faults behind a missing -1.
pub(super) fn order(board: &Board) -> impl Ord + use<> {
    let rolls = fewest_rolls(board);
    (rolls.is_none(), board.rules().squares(), board.jumps().len(), rolls)
}

pub(super) fn choose() -> Result<Vec<Pick>> {
    let basic = Problem::Boj.basic_families();
    let (families, candidate) = (basic.len(), |index| candidate(Problem::Boj, index));
    let pool: Vec<Pick> = (0..100 * families).into_par_iter().map(candidate).collect();

    // Of each family, the bare trap and two in disguise.
    let mut picks = pool[..3 * families].to_vec();
    for (family, board) in &mut picks[..families] {
        *board = Problem::Boj.shrink(board, |board| family.includes(board));
    }

    for goal in goals() {
        while picks.iter().filter(|pick| (goal.met_by)(&pick.1)).take(goal.boards).count()
            < goal.boards
        {
            let more = (pool.len()..1_000_000).map(candidate);
            // Starting anew each time keeps two goals from shrinking the same board.
            let meeting = pool[picks.len() * (families - 1)..]
                .iter()
                .cloned()
                .chain(more)
                .filter(|pick| (goal.met_by)(&pick.1));
            let mut small = meeting.map(|(family, board)| {
                (
                    family,
                    Problem::Boj
                        .shrink(&board, |board| family.includes(board) && (goal.met_by)(board)),
                )
            });
            let new = small.find(|new| picks.iter().all(|pick| pick.1 != new.1));
            picks.push(new.with_context(|| format!("found no board for: {}", goal.name))?);
        }
    }
    ensure!(picks.len() <= SIZE, "the goals need {} boards, and {SIZE} is the most", picks.len());

    let matters = |board: &Board| -> BTreeSet<(bool, u32)> {
        deciding(board).map(|jump| (jump.is_ladder(), jump.from)).collect()
    };
    let mut covered: BTreeSet<_> = picks.iter().flat_map(|pick| matters(&pick.1)).collect();
    let mut spare: Vec<_> =
        pool[3 * families..].iter().map(|pick| (pick, matters(&pick.1))).collect();
    while picks.len() < SIZE {
        // The least used family goes next, so that no one kind of board fills the suite.
        let uses = |family: &Family| picks.iter().filter(|p| p.0.name() == family.name()).count();
        let family = basic.iter().min_by_key(|family| uses(family)).context("no families")?;
        spare.retain(|(new, _)| picks.iter().all(|pick| pick.1 != new.1));
        let of_family = spare.iter().filter(|(pick, _)| pick.0.name() == family.name());
        let (pick, squares) =
            of_family.max_by_key(|s| s.1.difference(&covered).count()).context("no boards left")?;
        covered.extend(squares);
        picks.push((*pick).clone());
    }
    Ok(picks)
}
