//! Reading and auditing counts, on the runs of searches that are played here.

use std::collections::VecDeque;

use snl_core::counts::{
    Audit, Cause, Columns, Direction, Keeping, Move, NearMiss, Reading, Rows, Square, audit,
    blocked_walk, fit,
};
use snl_core::{Board, Jump, Problem, Rules, reference_rolls, rolls_left};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    DieOfFive,
    RestsOnJumps,
    IgnoresJumps,
    OverwritesJumpEnds,
    Stack,
}

/// Each row is the square, its count, the square that was rolled from, and the die.
fn search(board: &Board, slip: Slip) -> (Vec<[i64; 4]>, i64) {
    let goal = board.rules().squares();
    let (mut rolls, mut rows, mut todo) =
        (vec![-1; goal as usize + 1], Vec::new(), VecDeque::from([1]));
    rolls[1] = 0;
    while let Some(at) = if slip == Slip::Stack { todo.pop_back() } else { todo.pop_front() } {
        for (landed, end) in board.moves_from(at).take(if slip == Slip::DieOfFive { 5 } else { 6 })
        {
            let rests = match slip {
                Slip::RestsOnJumps => vec![landed, end],
                Slip::IgnoresJumps => vec![landed],
                _ => vec![end],
            };
            for to in rests {
                let is_new = rolls[to as usize] < 0;
                if is_new || (slip == Slip::OverwritesJumpEnds && to != landed) {
                    rolls[to as usize] = rolls[at as usize] + 1;
                    rows.push([to.into(), rolls[to as usize], at.into(), (landed - at).into()]);
                    todo.extend(is_new.then_some(to));
                }
            }
        }
    }
    (rows, rolls[goal as usize])
}

fn rows<const N: usize>(board: &Board, rows: impl IntoIterator<Item = [i64; N]>) -> Rows<'_> {
    Rows { board, rows: rows.into_iter().map(|row| row.map(Some).into()).collect() }
}

/// Any column may be anything, and the true ones are not the first guess.
fn read(runs: &[Rows<'_>]) -> Option<Reading> {
    let all = Vec::from_iter(0..runs[0].rows[0].len());
    fit(
        runs,
        &Columns {
            squares: all.clone(),
            counts: all.iter().copied().rev().collect(),
            origins: all.into_iter().rev().collect(),
        },
    )
}

fn boards(seed: u64) -> Vec<Board> {
    (0..3)
        .map(|index| Problem::Boj.hunted_board(seed, Problem::Boj.fixed_boards() + 7 * index).1)
        .collect()
}

const PLAIN: Reading = Reading {
    square: Square::Number { column: 0, offset: 0 },
    is_before_jump: false,
    count: 1,
    base: 0,
    direction: Direction::RollsSoFar,
    from: Some(2),
    score: 0,
};

fn audited(board: &Board, slip: Slip) -> (Audit, i64) {
    let (played, answer) = search(board, slip);
    let entries = Vec::from_iter(PLAIN.entries(&rows(board, played)));
    (audit(board, &PLAIN, &entries, Keeping::Table, Some(answer)), answer)
}

#[test]
fn the_square_and_the_count_are_found_even_in_a_wrong_search() {
    for boards in (0..10).map(boards) {
        for slip in
            [Slip::None, Slip::DieOfFive, Slip::RestsOnJumps, Slip::IgnoresJumps, Slip::Stack]
        {
            // The square that is rolled from has counts too, so it is not offered.
            let runs = Vec::from_iter(boards.iter().map(|it| rows(it, search(it, slip).0)));
            let reading = fit(
                &runs,
                &Columns { squares: vec![3, 0], counts: vec![3, 2, 1], origins: vec![3, 2, 1] },
            )
            .unwrap();
            assert_eq!(Reading { score: 0, ..reading }, PLAIN);
        }
    }
}

#[test]
fn offsets_rows_and_rolls_left_are_read() {
    for boards in (0..5).map(boards) {
        let played = |write: fn([i64; 4]) -> [i64; 3]| {
            let runs =
                boards.iter().map(|it| rows(it, search(it, Slip::None).0.into_iter().map(write)));
            read(&Vec::from_iter(runs)).unwrap()
        };
        let from_zero = played(|[square, count, _, die]| [die, square - 1, count + 1]);
        assert_eq!(
            (from_zero.square, from_zero.base),
            (Square::Number { column: 1, offset: 1 }, 1)
        );
        let grid = played(|[square, count, ..]| [(square - 1) / 10, (square - 1) % 10, count]);
        assert_eq!(grid.square, Square::Rows { row: 0, column: 1, first_row: 0, offset: 1 });

        let left =
            |board| (0..).zip(rolls_left(board)).filter_map(|(at, left)| Some([at, left?.into()]));
        let reading = read(&Vec::from_iter(boards.iter().map(|it| rows(it, left(it))))).unwrap();
        assert_eq!((reading.direction, reading.count, reading.base), (Direction::RollsLeft, 1, 0));
    }
}

#[test]
fn counts_that_a_fault_has_raised_are_not_read_as_starting_from_one() {
    for boards in (0..5).map(boards) {
        let base = |start: &[[i64; 2]]| {
            let runs = boards.iter().map(|board| {
                let played = search(board, Slip::None).0.into_iter();
                // All but the first are one too high.
                let raised = played.enumerate().map(|(at, it)| [it[0], it[1] + i64::from(at > 0)]);
                rows(board, start.iter().copied().chain(raised))
            });
            read(&Vec::from_iter(runs)).map(|it| it.base)
        };
        assert_eq!((base(&[]), base(&[[1, 1]])), (Some(0), Some(1)));
    }
}

#[test]
fn numbers_that_are_no_counts_get_no_reading() {
    for boards in (0..10).map(boards) {
        let parents = |board| {
            search(board, Slip::None).0.into_iter().map(|[to, _, from, die]| [to, from, die])
        };
        assert_eq!(read(&Vec::from_iter(boards.iter().map(|it| rows(it, parents(it))))), None);
    }
}

#[test]
fn a_right_search_is_never_faulted_and_a_wrong_answer_always_is() {
    for board in (0..150).flat_map(boards) {
        let right = i64::from(reference_rolls(&board).unwrap());
        assert_eq!(audited(&board, Slip::None).0.fault.unwrap().cause, Cause::None);
        for slip in [Slip::DieOfFive, Slip::RestsOnJumps, Slip::OverwritesJumpEnds, Slip::Stack] {
            let (audit, answer) = audited(&board, slip);
            let Some(fault) = audit.fault.filter(|_| answer != right) else {
                assert_eq!(answer, right);
                continue;
            };
            assert_ne!(fault.entry.map(|it| it.count), fault.right.map(i64::from));
            match (slip, fault.cause) {
                (Slip::RestsOnJumps, Cause::RestsOn(..)) => {}
                (Slip::DieOfFive, Cause::Missed(roll)) => assert_eq!(roll.landed - roll.from, 6),
                (Slip::DieOfFive, Cause::None) => assert_eq!(answer, -1),
                // A raised count may be passed on to a square before the right one gets there.
                (Slip::OverwritesJumpEnds, Cause::Overwritten(_) | Cause::Missed(_)) => {}
                (Slip::Stack, Cause::NeverLowered(..) | Cause::Missed(_)) => {}
                (_, cause) => panic!("{cause:?} on {}", board.to_boj()),
            }
        }
    }
}

#[test]
fn the_first_wrong_move_is_named() {
    let board = |jumps: [(u32, u32); 2]| {
        Board::new(Rules::BOJ, &jumps.map(|(from, to)| Jump { from, to })).unwrap()
    };
    let blocked = board([(3, 82), (88, 87)]);
    let fault = audited(&blocked, Slip::RestsOnJumps).0.fault.unwrap();
    assert_eq!((fault.square, fault.entry.unwrap().count, fault.right), (94, 3, Some(4)));
    assert!(matches!(fault.cause, Cause::RestsOn(Jump { from: 88, to: 87 }, _)));

    let fault = audited(&blocked, Slip::IgnoresJumps).0.fault.unwrap();
    assert!(matches!(fault.cause, Cause::JumpNotTaken(Move { from: 1, landed: 3, to: 82 }, _)));
}

#[test]
fn a_count_from_a_jumps_end_that_has_none_yet_is_no_rest_on_its_start() {
    let board = Board::new(Rules::BOJ, &[(3, 82), (88, 87)].map(|(from, to)| Jump { from, to }));
    let (board, reading) = (board.unwrap(), Reading { direction: Direction::RollsLeft, ..PLAIN });
    // One sweep down from the goal, in a table of zeros.
    let cause = |takes_snakes: bool| {
        let mut left = [0; 101];
        let sweep = (1..100).rev().map(|at| {
            let jump = board.jump_from(at).filter(|it| takes_snakes || it.is_ladder());
            let rolls = board.moves_from(at).map(|(landed, _)| left[landed as usize] + 1);
            left[at as usize] = jump.map_or(rolls.min().unwrap(), |it| left[it.to as usize]);
            [at.into(), left[at as usize]]
        });
        let entries = Vec::from_iter(reading.entries(&rows(&board, sweep)));
        audit(&board, &reading, &entries, Keeping::Table, Some(left[1])).fault.unwrap().cause
    };
    assert!(
        matches!(cause(true), Cause::AheadOfItsEnd(Jump { from: 88, .. }, it) if it.count == 0)
    );
    assert!(matches!(cause(false), Cause::RestsOn(Jump { from: 88, .. }, it) if it.count == 2));
}

#[test]
fn a_roll_that_is_counted_from_the_last_square_is_the_first_fault() {
    let board = Board::new(Rules::BOJ, &[(3, 100), (88, 87)].map(|(from, to)| Jump { from, to }));
    let (board, reading) = (board.unwrap(), Reading { direction: Direction::RollsLeft, ..PLAIN });
    let entries = Vec::from_iter(reading.entries(&rows(&board, [[100, 1], [1, 2]])));
    let fault = audit(&board, &reading, &entries, Keeping::Calls, Some(2)).fault.unwrap();
    assert_eq!((fault.square, fault.right, fault.cause), (100, Some(0), Cause::StartsHigh));
}

#[test]
fn a_right_count_that_waits_behind_a_larger_one_is_overtaken() {
    let jumps = [(5, 24), (23, 98), (26, 22)].map(|(from, to)| Jump { from, to });
    let board = Board::new(Rules::BOJ, &jumps).unwrap();
    assert_eq!(reference_rolls(&board), Some(4));
    let cause = |queued: &[[i64; 2]], keeping| {
        let entries = Vec::from_iter(PLAIN.entries(&rows(&board, queued.iter().copied())));
        audit(&board, &PLAIN, &entries, keeping, Some(5)).fault.unwrap().cause
    };
    let late = [[24, 1], [22, 4], [22, 2], [98, 4]];
    assert!(
        matches!(cause(&late, Keeping::Queue), Cause::Overtaken(Move { from: 22, .. }, it, 4) if it.row == 2)
    );
    for keeping in [Keeping::Table, Keeping::Calls] {
        assert!(matches!(cause(&late, keeping), Cause::Missed(_)));
    }
}

#[test]
fn rolls_left_that_are_copied_along_two_jumps_are_a_chain() {
    let jumps = [(3, 50), (50, 100)].map(|(from, to)| Jump { from, to });
    let board = Board::new(Rules::BOJ, &jumps).unwrap();
    assert!(reference_rolls(&board) > Some(1));
    let reading = Reading { direction: Direction::RollsLeft, ..PLAIN };
    let entries = Vec::from_iter(reading.entries(&rows(&board, [[50, 0], [3, 0], [1, 1]])));
    let fault = audit(&board, &reading, &entries, Keeping::Table, Some(1)).fault.unwrap();
    assert_eq!((fault.square, fault.cause), (50, Cause::Chains(jumps[0], jumps[1])));
}

#[test]
fn a_walk_is_blocked_only_if_counting_it_by_its_length_gives_the_low_answer() {
    let jumps = [(3, 82), (88, 87)].map(|(from, to)| Jump { from, to });
    let board = Board::new(Rules::BOJ, &jumps).unwrap();
    assert_eq!(reference_rolls(&board), Some(5));
    assert_eq!(blocked_walk(&board, 82, 100, 4), Some(3));
    // Another answer, a walk that is free, one that goes back, and squares off the board.
    for (from, to, answer) in [(82, 100, 3), (1, 3, 5), (100, 82, 4), (0, 100, 17), (82, 101, 5)] {
        assert_eq!(blocked_walk(&board, from, to, answer), None, "{from} {to}");
    }
}

#[test]
fn a_table_with_counts_from_both_ends_is_not_audited() {
    let board = Board::new(Rules::BOJ, &[]).unwrap();
    let audited = |ones: Vec<i64>| {
        let entries = Vec::from_iter(PLAIN.entries(&rows(&board, ones.iter().map(|&it| [it, 1]))));
        audit(&board, &PLAIN, &entries, Keeping::Table, Some(18))
    };
    let both = audited((2..=7).chain(94..=99).collect());
    assert!(both.counts.is_empty() && both.fault.is_none());
    // One count that is far too low is a fault.
    assert_eq!(audited((2..=7).chain([99]).collect()).counts[&99].count, 1);
}

#[test]
fn a_wrong_count_of_the_start_is_not_called_right() {
    let board = Board::new(Rules::BOJ, &[Jump { from: 2, to: 100 }]).unwrap();
    let entries = Vec::from_iter(PLAIN.entries(&rows(&board, [[1, 1], [3, 1]])));
    let fault = audit(&board, &PLAIN, &entries, Keeping::Table, Some(-1)).fault.unwrap();
    assert_eq!((fault.square, fault.entry, fault.cause), (1, None, Cause::None));
}

#[test]
fn of_two_jumps_to_one_start_the_chain_has_the_one_that_gives_the_count() {
    let jumps = [(2, 50), (50, 100), (51, 50)].map(|(from, to)| Jump { from, to });
    let board = Board::new(Rules::BOJ, &jumps).unwrap();
    assert!(reference_rolls(&board) > Some(2));
    let entries = Vec::from_iter(PLAIN.entries(&rows(&board, [[1, 0], [50, 1], [100, 2]])));
    let fault = audit(&board, &PLAIN, &entries, Keeping::Table, Some(2)).fault.unwrap();
    assert_eq!(fault.cause, Cause::Chains(jumps[2], jumps[1]));
}

/// The fault in a table that gets these counts in turn, on a board with a snake that does not matter.
fn fault_of(ladder: (u32, u32), counts: &[[i64; 2]], answer: i64) -> (u32, Cause) {
    let board = Board::new(Rules::BOJ, &[ladder, (34, 33)].map(|(from, to)| Jump { from, to }));
    let board = board.unwrap();
    assert_ne!(reference_rolls(&board).map(i64::from), Some(answer));
    let entries = Vec::from_iter(PLAIN.entries(&rows(&board, counts.iter().copied())));
    let fault = audit(&board, &PLAIN, &entries, Keeping::Table, Some(answer)).fault.unwrap();
    (fault.square, fault.cause)
}

#[test]
fn a_low_count_is_put_down_to_a_jump_only_if_it_is_the_first() {
    let step = Move { from: 1, landed: 7, to: 99 };
    let near = |miss| Cause::NoRollGivesIt(Some(miss));
    assert_eq!(
        fault_of((7, 99), &[[6, 1], [100, 1]], 1),
        (100, near(NearMiss::EndsElsewhere(step)))
    );
    assert_eq!(fault_of((7, 99), &[[99, 0], [100, 1]], 1), (99, near(NearMiss::Uncounted(step))));
    // The ladder is taken rightly, and then the die is too large.
    assert_eq!(fault_of((7, 99), &[[99, 1], [100, 1]], 1), (100, Cause::NoRollGivesIt(None)));
    assert_eq!(fault_of((7, 99), &[[8, 1], [100, 1]], 1), (100, Cause::NoRollGivesIt(None)));
}

#[test]
fn a_high_count_is_followed_back_to_the_overwritten_one_that_gave_it() {
    let way = [[7, 1], [13, 2], [21, 3], [19, 3]];
    let (square, cause) = fault_of((17, 21), &[&way[..], &[[21, 4], [25, 5]]].concat(), 18);
    assert!(square == 21 && matches!(cause, Cause::Overwritten(it) if it.count == 3), "{cause:?}");
    // A store that comes later has given it nothing.
    let (square, cause) = fault_of((17, 21), &[&way[..], &[[25, 5], [21, 4]]].concat(), 18);
    assert_eq!((square, cause), (25, Cause::Missed(Move { from: 19, landed: 25, to: 25 })));
}
