//! Families, the suite and the shrinker. Properties are restated here on the reference solver,
//! so that they do not rest on the checks that the generator itself makes.

use std::collections::HashSet;

use proptest::prelude::*;
use snl_core::Problem::Boj;
use snl_core::stress::Family;
use snl_core::{Board, Jump, JumpRule, Rules, reference_rolls};

use crate::solving::assert_solvers_agree_and_route_replays;
use crate::support::*;

fn without(board: &Board, removed: impl Fn(&Jump) -> bool) -> Board {
    let kept: Vec<Jump> = board.jumps().iter().copied().filter(|jump| !removed(jump)).collect();
    Board::new(board.rules(), &kept).unwrap()
}

fn decides(board: &Board, jump: &Jump) -> bool {
    reference_rolls(&without(board, |other| other == jump)) != reference_rolls(board)
}

fn fewest_snakes(board: &Board) -> u32 {
    fewest_taken(board, |jump| !jump.is_ladder())
}

/// The fewest jumps of a kind on any best route, by relaxing (rolls, jumps) to a fixed point.
fn fewest_taken(board: &Board, counts: impl Fn(Jump) -> bool) -> u32 {
    let mut best = [(99, 0); 101];
    best[1] = (0, 0);
    for square in (0..25).flat_map(|_| 1..100u32) {
        let (rolls, taken) = best[square as usize];
        for landed in square + 1..=(square + 6).min(100) {
            let to = board.jump_from(landed).map_or(landed, |jump| jump.to);
            let taken = taken + u32::from(board.jump_from(landed).is_some_and(&counts));
            best[to as usize] = best[to as usize].min((rolls + 1, taken));
        }
    }
    best[100].1
}

fn longest_run(jumps: &[Jump]) -> usize {
    let run_from = |first| (first..).take_while(|&s| jumps.iter().any(|j| j.from == s)).count();
    jumps.iter().map(|jump| run_from(jump.from)).max().unwrap_or(0)
}

fn end_of(board: &Board, landed: u32) -> u32 {
    board.jumps().iter().find(|jump| jump.from == landed).map_or(landed, |jump| jump.to)
}

/// The squares in which each number of rolls, from none to 30, can leave the piece.
fn reach(ends: impl Fn(u32) -> Vec<u32>) -> Vec<HashSet<u32>> {
    let roll = |squares: &HashSet<u32>| {
        Some(squares.iter().flat_map(|s| s + 1..=(s + 6).min(100)).flat_map(&ends).collect())
    };
    std::iter::successors(Some(HashSet::from([1])), roll).take(31).collect()
}

fn rolls_to_goal(reach: Vec<HashSet<u32>>) -> Option<u32> {
    reach.iter().position(|squares| squares.contains(&100)).map(|rolls| rolls as u32)
}

fn rolls_if_ladders_are_optional(board: &Board) -> Option<u32> {
    rolls_to_goal(reach(|landed| vec![end_of(board, landed), end_of(board, landed).min(landed)]))
}

fn greedy_rolls(board: &Board) -> Option<u32> {
    let roll = |&square: &u32| {
        let landings = (square + 1..=(square + 6).min(100)).filter(|&l| end_of(board, l) >= l);
        landings.map(|landed| end_of(board, landed)).max()
    };
    std::iter::successors(Some(1), roll).position(|square| square == 100).map(|rolls| rolls as u32)
}

fn rolls_by_longest_ladders(board: &Board) -> Option<u32> {
    let mut ladders = board.ladders().to_vec();
    ladders.sort_by_key(|ladder| std::cmp::Reverse((ladder.to - ladder.from, ladder.to)));
    let (mut square, mut rolls) = (1, 0);
    for ladder in ladders {
        if ladder.from > square {
            (square, rolls) = (ladder.to, rolls + (ladder.from - square).div_ceil(6));
        }
    }
    Some(rolls + (100 - square).div_ceil(6))
}

/// Some jump's end is first reached by the jump and first landed on at different times.
fn a_jumps_end_is_reached_early_and_late(board: &Board) -> bool {
    let reach = reach(|landed| vec![end_of(board, landed)]);
    let first_landing = |square: u32| {
        reach.iter().position(|squares| squares.iter().any(|s| (s + 1..=s + 6).contains(&square)))
    };
    board.jumps().iter().any(|jump| first_landing(jump.from) != first_landing(jump.to))
}

fn has_property(family: &str, board: &Board) -> bool {
    let (ladders, snakes, best) = (board.ladders(), board.snakes(), reference_rolls(board));
    let is_short = |jump: &Jump| jump.from.abs_diff(jump.to) <= 5;
    match family {
        "uniform" => true,
        "tiny" => (ladders.len(), snakes.len()) == (1, 1),
        "full" => (ladders.len(), snakes.len()) == (15, 15),
        "short" => board.jumps().iter().all(is_short),
        "one-snake" => fewest_snakes(board) >= 1,
        "two-snakes" => fewest_snakes(board) >= 2,
        "three-snakes" => fewest_snakes(board) >= 3,
        "greedy-trap" => greedy_rolls(board) > best && rolls_by_longest_ladders(board) > best,
        "forced-ladder" => rolls_if_ladders_are_optional(board) < best,
        "snake-block" => reference_rolls(&without(board, |jump| !jump.is_ladder())) < best,
        "revisit" => a_jumps_end_is_reached_early_and_late(board),
        "tight" => {
            let from_zero = Rules::new(100, 6, 0, JumpRule::Once).unwrap();
            let to_99 = Rules::new(99, 6, 1, JumpRule::Once).unwrap();
            let rolls =
                |rules| reference_rolls(&Board::new(rules, board.jumps()).unwrap()).unwrap();
            Some(rolls(from_zero)) > best && Some(rolls(to_99)) < best
        }
        "wall" => longest_run(board.jumps()) >= 5,
        "edges" => board.jumps().iter().any(|j| !(8..94).contains(&j.from) && decides(board, j)),
        "long" => best > Some(17),
        "snake-loop" => {
            let early =
                Vec::from_iter(snakes.iter().copied().filter(|j| j.from <= 20 && is_short(j)));
            (3..=5).contains(&longest_run(&early))
                && reference_rolls(&without(board, |jump| jump.is_ladder())) == best
        }
        "many-snakes" => fewest_snakes(board) >= 4,
        "must-ride" => {
            let no_snakes =
                |landed| Vec::from_iter(Some(end_of(board, landed)).filter(|&end| end >= landed));
            rolls_to_goal(reach(no_snakes)).is_none()
        }
        "many-ladders" => fewest_taken(board, Jump::is_ladder) >= 6,
        "shut-off" => {
            let rests: HashSet<u32> =
                reach(|landed| vec![end_of(board, landed)]).into_iter().flatten().collect();
            ladders.iter().any(|j| rests.iter().all(|s| !(s + 1..=s + 6).contains(&j.from)))
        }
        "fork" => {
            let is_needed = |&jump: &Jump| fewest_taken(board, |other| other == jump) == 1;
            let in_a_row = |jump: &Jump| {
                let near = board.jumps().iter().filter(|j| j.from.abs_diff(jump.from) <= 5);
                longest_run(&Vec::from_iter(near.copied())) >= 6
            };
            board.jumps().iter().any(|jump| in_a_row(jump) && is_needed(jump))
        }
        "wide" => widest_level(board) > 50,
        _ => panic!("state the property of {family} here"),
    }
}

fn basic_and_loose() -> impl Iterator<Item = &'static Family> {
    Boj.basic_families().into_iter().chain([Family::loose()])
}

fn sample(family: &str, count: u64) -> impl Iterator<Item = Board> {
    let family = Family::named(family).unwrap();
    (0..count).map(move |index| family.board(1, index))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_board_is_legal_and_has_its_property(seed: u64, index: u64) {
        for family in Boj.families() {
            let board = family.board(seed, index);
            prop_assert_eq!(Boj.check(board.to_boj().as_bytes()), []);
            prop_assert!(has_property(family.name(), &board), "{}: {:?}", family.name(), board);
        }
    }

    #[test]
    fn solvers_agree_on_every_family_under_both_rules(seed: u64, index: u64) {
        for board in basic_and_loose().map(|family| family.board(seed, index)) {
            assert_solvers_agree_and_route_replays(&board);
            if let Ok(chained) = Board::new(Rules::BOJ.with_jumps(JumpRule::Chain), board.jumps()) {
                assert_solvers_agree_and_route_replays(&chained);
            }
        }
    }

    #[test]
    fn a_shrunk_board_is_legal_fails_and_can_lose_no_one_or_two_jumps(seed: u64) {
        let board = Boj.mixed_family(seed, 0).board(seed, 0);
        for mistake in Boj.mistakes().into_iter().filter(|m| !m.is_slow() && Boj.exposes(m, &board)) {
            let mut asked = HashSet::new();
            let small = Boj.shrink(&board, |board| {
                assert!(Boj.allows(board) && asked.insert(board.to_boj()));
                Boj.exposes(mistake, board)
            });
            prop_assert!(Boj.exposes(mistake, &small));
            for a in small.jumps() {
                for b in small.jumps() {
                    let less = without(&small, |jump| jump == a || jump == b);
                    prop_assert!(!Boj.exposes(mistake, &less));
                }
            }
        }
    }
}

#[test]
fn the_shrinker_removes_two_jumps_that_prop_each_other_up() {
    let small =
        Boj.shrink(&board("3 1 / 2 3 / 4 5 / 6 7 / 9 8"), |board| board.jumps().len() % 2 == 0);
    assert_eq!(small.jumps().len(), 2);
}

#[test]
fn families_are_varied_and_shuffled() {
    for family in Boj.basic_families().into_iter().map(Family::name) {
        let boards: Vec<Board> = sample(family, 100).collect();
        let count =
            |key: fn(&Board) -> String| boards.iter().map(key).collect::<HashSet<_>>().len();
        assert_eq!(count(Board::to_boj), 100, "{family}");
        assert!(count(|board| board.snakes()[0].from.to_string()) > 25, "{family}");
        let fixed_counts = matches!(family, "tiny" | "full");
        assert!(fixed_counts || count(|board| board.jumps().len().to_string()) > 10, "{family}");
    }
}

#[test]
fn long_boards_take_18_to_22_rolls() {
    let answers: HashSet<_> =
        sample("long", 100).filter_map(|board| reference_rolls(&board)).collect();
    assert_eq!(answers, (18..=22).collect());
}

#[test]
fn routes_take_up_to_ten_snakes_and_up_to_thirteen_ladders() {
    let rides: HashSet<_> = sample("many-snakes", 60).map(|board| fewest_snakes(&board)).collect();
    assert_eq!(rides, (4..=10).collect());
    let climbs = sample("many-ladders", 60).map(|board| fewest_taken(&board, Jump::is_ladder));
    assert_eq!(climbs.collect::<HashSet<_>>(), (6..=13).collect());
}

#[test]
fn the_first_or_last_of_a_full_list_decides() {
    let boards: Vec<Board> = sample("full", 100).collect();
    for place in [0, 14, 15, 29] {
        assert!(boards.iter().filter(|board| decides(board, &board.jumps()[place])).count() >= 15);
    }
}

#[test]
fn loose_boards_have_what_legal_ones_may_not_and_stay_out_of_the_mix() {
    let boards: Vec<Board> = sample("loose", 200).collect();
    let chained = Rules::BOJ.with_jumps(JumpRule::Chain);
    assert!(boards.iter().any(|board| reference_rolls(board).is_none()));
    assert!(boards.iter().any(|board| board.jumps().iter().any(|jump| jump.to == 100)));
    assert!(boards.iter().any(|board| Board::new(chained, board.jumps()).is_err()));
    assert!((0..100).all(|index| Boj.mixed_family(u64::MAX, index).name() != "loose"));
}

#[test]
fn a_seed_gives_the_same_bytes_for_ever() {
    let line = |family: &Family| {
        format!(
            "{} {}\n",
            family.name(),
            family.board(7, 3).to_boj().trim_end().replace('\n', "  ")
        )
    };
    assert_eq!(String::from_iter(basic_and_loose().map(line)), include_str!("seed-7-board-3.txt"));
}

#[test]
fn the_suite_is_legal_named_by_family_and_small_first() {
    let suite = Boj.suite();
    assert!(suite.len() <= 100 && suite.is_sorted_by_key(|case| case.board.jumps().len()));
    for case in &suite {
        assert_eq!(Boj.check(case.board.to_boj().as_bytes()), []);
        assert!(has_property(case.family.name(), &case.board), "{}", case.name);
    }
    let answers: HashSet<_> =
        suite.iter().filter_map(|case| reference_rolls(&case.board)).collect();
    assert_eq!(answers, (2..=23).collect());
}

#[test]
fn the_suite_catches_a_program_that_drops_any_one_listed_jump() {
    let suite = Boj.suite();
    for list in [Board::ladders, Board::snakes] {
        for place in 0..15 {
            let catches = |board: &Board| list(board).get(place).is_some_and(|j| decides(board, j));
            assert!(suite.iter().any(|case| catches(&case.board)), "place {place}");
        }
    }
}
