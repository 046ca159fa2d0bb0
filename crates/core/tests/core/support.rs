//! Helpers and strategies shared by the tests.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snl_core::{
    Board, Jump, JumpRule, Options, ParseError, Rules, decode, fewest_rolls, printed, read,
    reference_rolls,
};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16928),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub(crate) fn boards(input: impl AsRef<[u8]>, options: Options) -> Result<Vec<Board>, ParseError> {
    read(&decode(input.as_ref()), options)?.map(|parsed| Ok(parsed?.board)).collect()
}

/// One BOJ board, with ` / ` for line ends.
pub(crate) fn board(text: &str) -> Board {
    boards(text.replace(" / ", "\n"), Options::default()).unwrap().remove(0)
}

/// The answers, each confirmed by the reference solver.
pub(crate) fn answers(input: impl AsRef<[u8]>, options: Options) -> Vec<i64> {
    let confirmed = |board: &Board| {
        assert_eq!(fewest_rolls(board), reference_rolls(board), "{board:?}");
        printed(fewest_rolls(board))
    };
    boards(input, options).unwrap().iter().map(confirmed).collect()
}

/// The most squares that are the same number of rolls away.
pub(crate) fn widest_level(board: &Board) -> usize {
    let goal = board.rules().squares();
    let (mut seen, mut level, mut widest) = (HashSet::from([1]), vec![1], 0);
    while !level.is_empty() {
        let landings = level.iter().flat_map(|&square| square + 1..=goal.min(square + 6));
        let rests = landings.map(|landed| board.jump_from(landed).map_or(landed, |jump| jump.to));
        level = rests.filter(|&rest| seen.insert(rest)).collect();
        widest = widest.max(level.len());
    }
    widest
}

/// Any valid board under these rules: chains, shared ends, walls and jumps to the goal included.
pub(crate) fn loose_board(rules: Rules) -> impl Strategy<Value = Board> {
    let squares = rules.squares();
    // Short lengths make chains and walls common.
    let pair = (1..squares, prop_oneof![0..=6u32, 0..squares], any::<bool>());
    prop::collection::vec(pair, 0..squares as usize).prop_map(move |pairs| {
        let mut jumps = Vec::new();
        for (from, length, up) in pairs {
            let to = if up { from + length } else { from.saturating_sub(length) };
            jumps.push(Jump { from, to: to.clamp(1, squares) });
            if Board::new(rules, &jumps).is_err() {
                jumps.pop();
            }
        }
        Board::new(rules, &jumps).unwrap()
    })
}

/// Sizes and dice of all kinds, crowded around the edges of 64- and 128-bit words.
pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let squares = prop_oneof![2..=12u64, 61..=67u64, Just(100), 124..=131u64, 2..=300u64];
    let die = prop_oneof![Just(6), 1..=9u64, 62..=66u64, 1..=100u64, Just(100)];
    let start = prop_oneof![3 => 0..=1u64, 1 => 0..300u64];
    let jumps = prop_oneof![Just(JumpRule::Once), Just(JumpRule::Chain)];
    (squares, die, start, jumps).prop_map(|(squares, die, start, jumps)| {
        Rules::new(squares, die, start % squares, jumps).unwrap()
    })
}

fn pairs(jumps: &[Jump]) -> String {
    jumps.iter().map(|jump| format!("{} {}\n", jump.from, jump.to)).collect()
}

pub(crate) fn to_hackerrank(boards: &[Board]) -> String {
    let lists = boards.iter().flat_map(|board| [board.ladders(), board.snakes()]);
    let lists: String = lists.map(|list| format!("{}\n{}", list.len(), pairs(list))).collect();
    format!("{}\n{lists}", boards.len())
}

pub(crate) fn to_codingame(board: &Board, width: u32) -> String {
    let (rules, snakes) = (board.rules(), board.snakes());
    let tops: Vec<Jump> = board.ladders().iter().map(|j| Jump { from: j.to, to: j.from }).collect();
    let size = format!("{width} {}\n{}\n", rules.squares() / width, rules.die());
    format!("{size}{} {}\n{}{}", snakes.len(), tops.len(), pairs(snakes), pairs(&tops))
}

pub(crate) fn to_leetcode(board: &Board) -> String {
    let squares = board.rules().squares();
    let cells: Vec<i64> =
        (1..=squares).map(|s| printed(board.jump_from(s).map(|j| j.to))).collect();
    let mut rows: Vec<Vec<i64>> = cells.chunks(squares.isqrt() as usize).map(Vec::from).collect();
    rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
    rows.reverse();
    format!("{rows:?}\n")
}
