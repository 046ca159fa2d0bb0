//! The catalogue of mistakes, and naming one from a program's answers.

use super::Mistake;
use crate::Problem::Boj;
use crate::stress::{Family, Reply, diagnose_from};
use crate::{Board, Options, printed, read, reference_rolls};

fn board(text: &str) -> Board {
    read(&text.replace(" / ", "\n"), Options::default()).unwrap().next().unwrap().unwrap().board
}

fn answer(mistake: &Mistake, board: &Board) -> Option<u32> {
    mistake.solvers()[0](board)
}

fn diagnose(failing: &Board, mut run: impl FnMut(&Board) -> Option<i64>) -> Vec<&'static Mistake> {
    let mut run = |board: &Board| run(board).map_or(Reply::NoNumber, Reply::Number);
    diagnose_from(Boj, &[(failing.clone(), run(failing))], run)
}

fn named(name: &str) -> &'static Mistake {
    Boj.mistakes().into_iter().find(|mistake| mistake.name() == name).unwrap()
}

fn first_failure(mistake: &Mistake) -> Board {
    Boj.suite()
        .into_iter()
        .map(|case| case.board)
        .find(|board| Boj.exposes(mistake, board))
        .unwrap()
}

#[test]
fn the_models_give_the_answers_of_the_real_programs() {
    for (name, text, right, got) in [
        ("ignores-snakes", "1 1 / 19 76 / 82 43", 8, 7),
        ("never-rides-snake", "2 1 / 13 61 / 43 87 / 66 37", 7, 9),
        ("two-sweeps", "2 2 / 2 60 / 30 98 / 62 45 / 47 28", 5, 6),
        ("overwrites-distance", "1 1 / 17 93 / 84 59", 5, 6),
        ("stays-on-jump", "1 1 / 64 76 / 82 2", 16, 15),
        ("farthest-first", "2 1 / 13 32 / 15 94 / 11 5", 4, 14),
    ] {
        let board = board(text);
        assert_eq!(
            (reference_rolls(&board), answer(named(name), &board)),
            (Some(right), Some(got))
        );
    }
    assert_eq!(answer(named("stops-at-99"), &board("1 1 / 2 93 / 98 5")), Some(2));
    assert_eq!(answer(named("stops-at-99"), &board("1 1 / 2 93 / 99 5")), None);
    assert!(Boj.exposes(named("unchecked-jump-ends"), &board("1 3 / 98 99 / 5 2 / 6 3 / 7 4")));
}

#[test]
fn each_slow_mistake_runs_out_on_one_of_the_slowest_boards() {
    let boards = crate::stress::slowest_boards();
    for problem in crate::Problem::ALL {
        assert!(boards.iter().all(|board| problem.allows(board)));
    }
    for mistake in Boj.mistakes().into_iter().filter(|it| it.is_slow()) {
        assert!(boards.iter().any(|board| Boj.exposes(mistake, board)), "{}", mistake.name());
    }
}

#[test]
fn slow_mistakes_survive_a_quick_board() {
    let board = board("1 1 / 2 90 / 50 3");
    assert!(Boj.mistakes().into_iter().filter(|m| m.is_slow()).all(|m| !Boj.exposes(m, &board)));
}

#[test]
#[ignore = "slow: plays out the slow mistakes on hundreds of boards"]
fn each_mistake_has_a_family_that_nearly_always_exposes_it() {
    for mistake in Boj.mistakes() {
        // No family is built for these two, so they make do with `long`.
        let most_misses = match mistake.name() {
            "last-snake-unread" => 50,
            "requeues-on-tie" => 20,
            _ => 5,
        };
        let exposes = |family: &Family| {
            let misses = (0..100).filter(|&index| !Boj.exposes(mistake, &family.board(2, index)));
            misses.take(most_misses + 1).count() <= most_misses
        };
        assert!(Boj.families().into_iter().any(exposes), "{}", mistake.name());
    }
}

#[test]
fn each_wrong_answer_is_traced_to_its_mistake_on_at_least_twenty_boards() {
    // A program that never enters the goal has no answers to match.
    for mistake in
        Boj.mistakes().into_iter().filter(|m| !m.is_slow() && m.name() != "never-enters-100")
    {
        let mut runs = 0;
        let found = diagnose(&first_failure(mistake), |board| {
            runs += 1;
            Some(printed(answer(mistake, board)))
        });
        let expected = match mistake.name() {
            "never-rides-snake" | "one-sweep" => vec!["never-rides-snake", "one-sweep"],
            "farthest-first" | "heap-for-queue" => vec!["farthest-first", "heap-for-queue"],
            name => vec![name],
        };
        assert_eq!(Vec::from_iter(found.iter().map(|found| found.name())), expected);
        assert!((20..=50).contains(&runs), "{}: {runs}", mistake.name());
    }
}

#[test]
#[ignore = "slow: diagnoses three programs for each mistake"]
fn a_program_that_only_resembles_a_mistake_is_given_no_name() {
    let right = |board: &Board| printed(reference_rolls(board));
    for mistake in Boj.mistakes().into_iter().filter(|mistake| !mistake.is_slow()) {
        let failing = first_failure(mistake);
        let wrong = |board: &Board| printed(answer(mistake, board));
        let once = |b: &Board| Some(if *b == failing { wrong(b) } else { right(b) });
        let mostly = |b: &Board| Some(if b.jumps().len() % 4 == 1 { 0 } else { wrong(b) });
        assert!(diagnose(&failing, once).is_empty() && diagnose(&failing, mostly).is_empty());
        assert!(diagnose(&failing, |_| None).is_empty());
    }
}
