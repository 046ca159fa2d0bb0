//! The catalogue of mistakes, and naming one from a program's answers.

use snl_core::stress::{Family, Mistake, diagnose, suite};
use snl_core::{Board, printed, reference_rolls};

use crate::support::*;

fn named(name: &str) -> &'static Mistake {
    Mistake::all().find(|mistake| mistake.name() == name).unwrap()
}

fn first_failure(mistake: &Mistake) -> Board {
    suite().into_iter().map(|case| case.board).find(|board| mistake.is_exposed_by(board)).unwrap()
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
        assert_eq!((reference_rolls(&board), named(name).answer(&board)), (Some(right), Some(got)));
    }
    assert_eq!(named("stops-at-99").answer(&board("1 1 / 2 93 / 98 5")), Some(2));
    assert_eq!(named("stops-at-99").answer(&board("1 1 / 2 93 / 99 5")), None);
    assert!(named("unchecked-jump-ends").is_exposed_by(&board("1 3 / 98 99 / 5 2 / 6 3 / 7 4")));
}

#[test]
fn slow_mistakes_survive_a_quick_board() {
    let board = board("1 1 / 2 90 / 50 3");
    assert!(Mistake::all().filter(|m| m.is_slow()).all(|m| !m.is_exposed_by(&board)));
}

#[test]
fn at_least_three_suite_cases_catch_each_mistake() {
    let suite = suite();
    for mistake in Mistake::all() {
        let caught = suite.iter().filter(|case| mistake.is_exposed_by(&case.board));
        assert_eq!(caught.take(3).count(), 3, "{}", mistake.name());
    }
}

#[test]
#[ignore = "slow: plays out the slow mistakes on hundreds of boards"]
fn each_mistake_has_a_family_that_nearly_always_exposes_it() {
    for mistake in Mistake::all() {
        // A family of their own would change what a seed gives, so these two make do with `long`.
        let most_misses = match mistake.name() {
            "last-snake-unread" => 50,
            "requeues-on-tie" => 20,
            _ => 5,
        };
        let exposes = |family: &Family| {
            let misses = (0..100).filter(|&index| !mistake.is_exposed_by(&family.board(2, index)));
            misses.take(most_misses + 1).count() <= most_misses
        };
        assert!(Family::legal().any(exposes), "{}", mistake.name());
    }
}

#[test]
fn each_wrong_answer_is_traced_to_its_mistake_on_at_least_twenty_boards() {
    // A program that never enters the goal has no answers to match.
    for mistake in Mistake::all().filter(|m| !m.is_slow() && m.name() != "never-enters-100") {
        let mut runs = 0;
        let found = diagnose(&first_failure(mistake), |board| {
            runs += 1;
            Some(printed(mistake.answer(board)))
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
    for mistake in Mistake::all().filter(|mistake| !mistake.is_slow()) {
        let failing = first_failure(mistake);
        let wrong = |board: &Board| printed(mistake.answer(board));
        let once = |b: &Board| Some(if *b == failing { wrong(b) } else { right(b) });
        let mostly = |b: &Board| Some(if b.jumps().len() % 4 == 1 { 0 } else { wrong(b) });
        assert!(diagnose(&failing, once).is_empty() && diagnose(&failing, mostly).is_empty());
        assert!(diagnose(&failing, |_| None).is_empty());
    }
}
