//! The boards of each site. Their constraints are restated here, apart from `Problem`.

use std::collections::HashSet;

use proptest::prelude::*;
use snl_core::stress::Family;
use snl_core::{Board, Jump, JumpRule, Options, Problem, Rules, reference_rolls};

use crate::solving::assert_solvers_agree_and_route_replays;
use crate::support::*;

fn is_allowed(problem: Problem, board: &Board) -> bool {
    let (goal, jumps) = (board.rules().squares(), board.jumps());
    let touched: HashSet<u32> = jumps.iter().flat_map(|jump| [jump.from, jump.to]).collect();
    let as_lists = goal == 100
        && touched.len() == 2 * jumps.len()
        && [board.ladders(), board.snakes()].iter().all(|list| (1..=15).contains(&list.len()));
    jumps.iter().all(|jump| jump.from != 1 && jump.from != goal)
        && match problem {
            Problem::LeetCode => (2..=20).any(|side| side * side == goal),
            Problem::HackerRank => as_lists,
            Problem::Boj => {
                as_lists
                    && !touched.contains(&1)
                    && !touched.contains(&100)
                    && reference_rolls(board).is_some()
            }
        }
}

fn matrix(side: u64, pairs: &[(u32, u32)]) -> Board {
    let jumps = Vec::from_iter(pairs.iter().map(|&(from, to)| Jump { from, to }));
    Board::new(Rules::new(side * side, 6, 1, JumpRule::Once).unwrap(), &jumps).unwrap()
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn every_board_is_allowed_solved_alike_and_read_back(seed: u64, index: u64) {
        for &problem in Problem::ALL {
            for board in problem.families().iter().map(|family| family.board(seed, index)) {
                prop_assert!(is_allowed(problem, &board) && problem.allows(&board), "{:?}", board);
                assert_solvers_agree_and_route_replays(&board);
                let input = problem.input(std::slice::from_ref(&board));
                prop_assert_eq!(problem.check(input.as_bytes()), []);
                prop_assert_eq!(boards(input, Options::default()).unwrap(), [board]);
            }
        }
    }

    #[test]
    fn a_matrix_shrinks_to_the_least_side(seed: u64) {
        let board = Problem::LeetCode.mixed_family(seed, 0).board(seed, 0);
        let small = Problem::LeetCode.shrink(&board, |board| {
            assert!(is_allowed(Problem::LeetCode, board));
            true
        });
        prop_assert_eq!(small, matrix(2, &[]));
    }
}

#[test]
fn the_shrinker_keeps_its_place_where_one_jump_could_become_another() {
    // The first snake is shortened, after which the second could become the third, or go.
    let start = matrix(4, &[(15, 9), (8, 2), (3, 2)]);
    let wanted =
        [start.clone(), matrix(4, &[(15, 14), (8, 2), (3, 2)]), matrix(4, &[(15, 14), (3, 2)])];
    assert_eq!(Problem::LeetCode.shrink(&start, |it| wanted.contains(it)), wanted[2]);
}

#[test]
fn each_suite_is_allowed_and_catches_each_mistake_three_times() {
    for &problem in Problem::ALL {
        let suite = problem.suite();
        assert!(suite.len() == 100 && suite.iter().all(|case| is_allowed(problem, &case.board)));
        for mistake in problem.mistakes() {
            let caught = suite.iter().filter(|case| problem.exposes(mistake, &case.board));
            assert_eq!(caught.take(3).count(), 3, "{problem}: {}", mistake.name());
        }
    }
}

#[test]
fn leetcodes_suite_has_every_size_no_route_and_a_very_long_one() {
    let suite = Problem::LeetCode.suite();
    let sides: HashSet<u32> =
        suite.iter().map(|case| case.board.rules().squares().isqrt()).collect();
    let answers = Vec::from_iter(suite.iter().map(|case| reference_rolls(&case.board)));
    assert_eq!(sides, (2..=20).collect());
    assert!(answers.contains(&None) && answers.iter().any(|&rolls| rolls >= Some(100)));
}

#[test]
fn the_smallest_real_cases_expose_their_mistakes() {
    let tangle = [(4, 2), (5, 4), (6, 3), (7, 4), (8, 3), (9, 4), (10, 5)];
    for (name, board, right) in [
        ("marks-jump-start", matrix(4, &tangle), 4),
        ("marks-jump-end", matrix(3, &[(2, 3), (3, 9)]), 1),
        ("rows-do-not-alternate", matrix(2, &[(3, 2)]), 1),
    ] {
        let mistake = Problem::LeetCode.mistakes().into_iter().find(|m| m.name() == name).unwrap();
        assert!(
            reference_rolls(&board) == Some(right) && Problem::LeetCode.exposes(mistake, &board),
            "{name}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_bytes_on_the_other_sites_too() {
    let boards = |problem: Problem| {
        let mut families = problem.basic_families();
        families.rotate_left(7);
        let mix = families.into_iter().zip(0..).map(|(family, index)| family.board(7, index));
        mix.map(move |board| problem.input(&[board]).trim_end().replace('\n', "  ") + "\n")
    };
    let text = String::from_iter(boards(Problem::LeetCode).chain(boards(Problem::HackerRank)));
    assert_eq!(text, include_str!("seed-7-other-sites.txt"));
}

#[test]
fn the_mix_has_every_family() {
    for &problem in Problem::ALL {
        let mixed: HashSet<_> =
            (0..100).map(|index| problem.mixed_family(u64::MAX, index).name()).collect();
        assert_eq!(mixed, problem.families().into_iter().map(Family::name).collect());
    }
}

#[test]
fn a_hunt_tries_the_suite_then_the_extremes_then_the_seeds_boards() {
    for &problem in Problem::ALL {
        let suite = problem.suite().into_iter().map(|case| (case.family.name(), case.board));
        let extremes = problem.extremes().iter().map(|board| ("extreme", board.clone()));
        let fixed = Vec::from_iter(suite.chain(extremes));
        assert_eq!(fixed.len(), problem.fixed_boards());
        let fresh = (0..5).map(|index| {
            let family = problem.mixed_family(7, index);
            (family.name(), family.board(7, index))
        });
        for (index, expected) in fixed.into_iter().chain(fresh).enumerate() {
            assert_eq!(problem.hunted_board(7, index), expected);
        }
    }
}

#[test]
fn every_extreme_is_allowed_and_the_solvers_agree_on_it() {
    for &problem in Problem::ALL {
        for board in problem.extremes() {
            assert!(is_allowed(problem, board), "{problem}: {board:?}");
            assert_solvers_agree_and_route_replays(board);
        }
    }
}

#[test]
fn the_extremes_break_every_limit_up_to_the_usual_ones() {
    let usual = [
        ("Ring", 64),
        ("Overwriting", 64),
        ("Dropping", 64),
        ("Level", 60),
        ("Beam", 50),
        ("Rewinds", 10),
        ("AllRewinds", 50),
        ("StackRequeues", 10),
        ("LowestRequeues", 10),
        ("HighestRequeues", 8),
    ];
    for &problem in Problem::ALL {
        let limits = problem.limits_broken(problem.extremes());
        for (bound, least) in usual {
            let variants = limits.iter().filter(|method| method.0.starts_with(bound));
            let weakest = variants.map(|method| method.1).min();
            assert!(weakest >= Some(least), "{problem}: {bound} at {weakest:?}");
        }
    }
}

#[test]
fn a_search_for_extremes_depends_only_on_its_seed() {
    let search = |seed| Problem::Boj.search_extremes(&[], seed, 100);
    let found = search(1);
    assert!(found.iter().all(|board| is_allowed(Problem::Boj, board)));
    assert!(found == search(1) && found != search(2));
}

/// How many forward sweeps it takes to find the right answer.
fn sweeps(board: &Board) -> usize {
    let (goal, right) = (board.rules().squares(), reference_rolls(board));
    let mut best = vec![None; goal as usize + 1];
    best[1] = Some(0);
    let mut sweep = || {
        for square in 1..goal {
            let Some(rolls) = best[square as usize] else { continue };
            for landed in square + 1..=goal.min(square + 6) {
                let to = board.jump_from(landed).map_or(landed, |jump| jump.to) as usize;
                best[to] = Some(best[to].unwrap_or(u32::MAX).min(rolls + 1));
            }
        }
        best[goal as usize]
    };
    (1..).find(|_| sweep() == right).unwrap()
}

#[test]
fn each_suite_needs_the_most_sweeps_known() {
    for (problem, most) in [(Problem::Boj, 11), (Problem::HackerRank, 11), (Problem::LeetCode, 387)]
    {
        assert_eq!(problem.suite().iter().map(|case| sweeps(&case.board)).max(), Some(most));
    }
}

#[test]
fn mazes_are_deep_crowds_are_wide_and_a_false_bridge_leads_nowhere() {
    for index in 0..30 {
        let board = |family| Family::named(family).unwrap().board(1, index);
        let maze = board("maze");
        assert!(reference_rolls(&maze) >= Some(maze.rules().squares() - 17), "{maze:?}");
        assert!(widest_level(&board("crowd")) > 64);

        let walled = board("false-bridge");
        let from_the_top = |ladder: &Jump| {
            let rules = Rules::new(100, 6, ladder.to.into(), JumpRule::Once).unwrap();
            reference_rolls(&Board::new(rules, walled.jumps()).unwrap())
        };
        assert_eq!(reference_rolls(&walled), None);
        assert!(walled.ladders().iter().any(|ladder| from_the_top(ladder).is_some()));
    }
}

#[test]
fn the_families_beyond_the_basic_ones_keep_their_boards_too() {
    let line = |family: &&Family| {
        let jumps = Vec::from_iter(
            family
                .board(7, 3)
                .jumps()
                .iter()
                .take(30)
                .map(|jump| format!("{} {}", jump.from, jump.to)),
        );
        format!("{} {}\n", family.name(), jumps.join("  "))
    };
    let text = String::from_iter(Problem::LeetCode.families()[16..].iter().map(line));
    assert_eq!(text, include_str!("seed-7-later.txt"));
}
