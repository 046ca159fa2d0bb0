//! The rules of the game, and the solvers against each other.

use proptest::prelude::*;
use snl_core::{Board, Jump, JumpRule, Options, Rules, best_route, fewest_rolls, reference_rolls};

use crate::support::*;

#[test]
fn boards_beyond_boj_have_their_documented_answers() {
    for (text, rolls) in [
        ("0 0", 17),
        ("2 0 / 2 90 / 3 90", 3),
        ("1 1 / 2 100 / 50 3", 1),
        ("0 6 / 94 1 / 95 2 / 96 3 / 97 4 / 98 5 / 99 6", -1),
        ("2 1 / 2 50 / 50 99 / 30 20", 10),
        ("1 1 / 2 50 / 50 2", 10),
        ("1 1 / 7 7 / 13 13", 17),
        ("2 0 / 2 94 / 2 94", 2),
        ("1 1 / 50 3 / 2 94", 2),
    ] {
        assert_eq!(answers(text.replace(" / ", "\n"), Options::default()), [rolls], "{text}");
    }
}

#[test]
fn chained_jumps_are_followed_to_the_end() {
    let chain = options(|o| o.jumps = JumpRule::Chain);
    assert_eq!(answers("2 1\n2 50\n50 99\n30 20", chain), [2]);
    assert_eq!(answers("2 0\n2 94\n94 94", chain), [2]);
    let cycle = boards("2 1\n2 9\n9 50\n50 9", chain).unwrap_err();
    assert_eq!(cycle.to_string(), "chained jumps go round in a cycle: 9 -> 50 -> 9");
}

#[test]
fn the_milton_bradley_board_takes_seven_rolls_from_off_the_board() {
    let text = "9 10  1 38 4 14 9 31 21 42 28 84 36 44 51 67 71 91 80 100 \
                16 6 47 26 49 11 56 53 62 19 64 60 87 24 93 73 95 75 98 78";
    assert_eq!(answers(text, options(|o| o.start = Some(0))), [7]);
}

#[test]
fn a_dead_end_names_the_farthest_square_and_the_wall() {
    let end = best_route(&board("0 6 / 11 2 / 12 3 / 13 4 / 14 5 / 15 6 / 16 7")).unwrap_err();
    assert_eq!(end.farthest, 10);
    assert_eq!(end.blockers, Vec::from_iter((11..=16).map(|from| Jump { from, to: from - 9 })));
}

#[test]
fn a_chain_as_long_as_the_board_is_resolved() {
    let rules = Rules::new(1_000_000, 1, 1, JumpRule::Chain).unwrap();
    let jumps: Vec<Jump> = (2..1_000_000).rev().map(|from| Jump { from, to: from + 1 }).collect();
    assert_eq!(fewest_rolls(&Board::new(rules, &jumps).unwrap()), Some(1));
}

/// Plays one roll from the list of jumps alone.
fn play(board: &Board, from: u32, roll: u32) -> u32 {
    let hops = if board.rules().jumps() == JumpRule::Chain { board.jumps().len() } else { 1 };
    (0..hops).fold(from + roll, |square, _| {
        board.jumps().iter().find(|jump| jump.from == square).map_or(square, |jump| jump.to)
    })
}

pub(crate) fn assert_solvers_agree_and_route_replays(board: &Board) {
    let (rules, route) = (board.rules(), best_route(board).ok());
    assert_eq!(fewest_rolls(board), reference_rolls(board));
    assert_eq!(route.as_ref().map(|route| route.rolls()), reference_rolls(board));
    let Some(route) = route else { return };
    let mut square = rules.start();
    for step in route.steps() {
        assert!((1..=rules.die()).contains(&step.roll) && step.landed <= rules.squares());
        assert_eq!((step.from, step.landed), (square, square + step.roll));
        square = play(board, square, step.roll);
        assert_eq!(step.to, square);
        assert_eq!(route.jumps(step).last().map_or(step.landed, |jump| jump.to), square);
    }
    assert_eq!((square, route.steps().count() as u32), (rules.squares(), route.rolls()));
}

/// The first way to finish in `left` rolls, trying every sequence from the highest down.
fn highest_rolls(board: &Board, from: u32, left: u32) -> Option<Vec<u32>> {
    let goal = board.rules().squares();
    if left == 0 {
        return (from == goal).then(Vec::new);
    }
    (1..=board.rules().die().min(goal - from)).rev().find_map(|roll| {
        Some([vec![roll], highest_rolls(board, play(board, from, roll), left - 1)?].concat())
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn solvers_agree_on_loose_boj_boards_under_both_rules(
        once in loose_board(Rules::BOJ),
        chain in loose_board(Rules::BOJ.with_jumps(JumpRule::Chain)),
    ) {
        assert_solvers_agree_and_route_replays(&once);
        assert_solvers_agree_and_route_replays(&chain);
    }

    #[test]
    fn solvers_agree_on_any_size_die_and_start(board in any_rules().prop_flat_map(loose_board)) {
        assert_solvers_agree_and_route_replays(&board);
    }

    #[test]
    fn ties_go_to_the_highest_roll(board in loose_board(Rules::new(16, 3, 1, JumpRule::Once).unwrap())) {
        if let Ok(route) = best_route(&board) {
            let rolls = route.steps().map(|step| step.roll).collect();
            prop_assert_eq!(Some(rolls), highest_rolls(&board, 1, route.rolls()));
        }
    }
}
