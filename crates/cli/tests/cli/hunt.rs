//! `snl hunt`.

use snl_core::stress::Mistake;
use snl_core::{Board, Options, Problem, read, reference_rolls};

use crate::support::*;

fn mistakes() -> Option<Sandbox> {
    Sandbox::with(&[]).with_program("mistakes.cpp")
}

fn board(text: &serde_json::Value) -> Board {
    read(text.as_str().unwrap(), Options::default()).unwrap().next().unwrap().unwrap().board
}

#[test]
#[ignore = "hunts a program for each mistake"]
fn each_catalogued_mistake_gets_a_minimal_legal_board_and_its_name() {
    let Some(dir) = mistakes() else { return };
    for name in
        Problem::Boj.mistakes().into_iter().filter(|mistake| !mistake.is_slow()).map(Mistake::name)
    {
        let fails = |board: &Board| {
            let program = snapbox::cmd::Command::new(dir.path("program")).arg(name);
            run(program.stdin(board.to_boj())).out.parse().ok() != reference_rolls(board)
        };
        let found = dir.snl(&format!("hunt --json -- ./program {name}")).json().remove(0);
        assert!(found["mistake"] == name || found["same_answers_as"][0] == name, "{name}: {found}");
        let board = board(&found["board"]);
        assert!(
            Problem::Boj.allows(&board) && fails(&board) && found["minimal"] == true,
            "{name}: {found}"
        );
        for index in 0..board.jumps().len() {
            let mut jumps = board.jumps().to_vec();
            jumps.remove(index);
            let smaller = Board::new(board.rules(), &jumps).unwrap();
            assert!(!(Problem::Boj.allows(&smaller) && fails(&smaller)), "{name}: {found}");
        }
    }
}

#[test]
fn a_correct_program_is_not_accused_and_nothing_is_saved() {
    let Some(dir) = mistakes() else { return };
    let found =
        dir.snl("hunt --json --seed 7 --max-time 600 --save x -- ./program").json().remove(0);
    let promised = serde_json::json!({"verdict": "AC", "board": null, "expected": null,
        "actual": null, "mistake": null, "runs": 1000, "seed": 7});
    assert!(promised.as_object().unwrap().iter().all(|(key, value)| found.get(key) == Some(value)));
    assert!(!dir.path("x.in").exists());
    dir.snl("hunt --max-boards 120 -- ./program")
        .says(0, &["passed 120 boards", "three-snakes", "no proof"]);
    dir.snl("hunt --max-boards 999999999 --max-time 0.2 -- ./program").says(0, &["time was up"]);
}

#[test]
fn a_mistake_outside_the_catalogue_is_shrunk_but_not_named() {
    let Some(dir) = mistakes() else { return };
    let report = dir.snl("hunt -- ./program uncatalogued");
    report.says(1, &["\n\n3 4\n", "Best route", "[too-high]"]);
    assert!(!report.out.contains("Likely mistake"));
}

#[test]
fn the_printed_command_repeats_the_hunt_at_any_number_of_jobs() {
    let Some(dir) = mistakes() else { return };
    let first = dir.snl("hunt --seed 5 --time-limit 9 -j1 -- ./program rare");
    let command =
        first.out.lines().last().unwrap().strip_prefix("To repeat this hunt: snl hunt ").unwrap();
    assert_eq!(command, "--seed 5 --time-limit 9 -- ./program rare");
    first.says(1, &["WA"]);
    assert_eq!(dir.snl(&format!("hunt -j7 {command}")).out, first.out);
    let runs = dir.snl("hunt --json --seed 5 -- ./program rare").json()[0]["runs"].as_u64();
    assert!(runs > Some(100), "the program must survive the suite, so that the seed matters");
}

#[test]
fn save_writes_a_pair_and_replaces_one_only_when_asked() {
    let Some(dir) = mistakes() else { return };
    let found = dir.snl("hunt --json --save bug.1 -- ./program die-of-five").json().remove(0);
    assert_eq!(found["board"], dir.read("bug.1.in"));
    assert_eq!(found["expected"], dir.read("bug.1.out").trim());
    dir.snl("hunt --save bug.1 -- ./program two-sweeps").refuses(&["already exists"]);
    assert_eq!(found["board"], dir.read("bug.1.in"));
    dir.snl("hunt --save bug.1 --force -- ./program two-sweeps").says(1, &["two-sweeps"]);
    assert_ne!(found["board"], dir.read("bug.1.in"));
}

#[test]
fn changing_answers_a_hang_and_a_typo_are_each_reported_as_such() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with(&[
        ("flaky.py", "import time; print(time.time_ns())"),
        ("hang.py", "while True: pass"),
        ("$(typo).py", "print("),
    ]);
    let flaky = dir.snl("hunt flaky.py");
    flaky.says(1, &["changes between runs"]);
    assert!(!flaky.out.contains("Likely mistake"));
    dir.snl("hunt hang.py --time-limit 0.3").says(1, &["TLE", "[never-ends]"]);
    dir.snl("hunt $(typo).py").says(1, &["CE", "SyntaxError", "snl hunt '$(typo).py'"]);
}
