//! `snl check`.

use crate::support::*;

#[test]
fn the_exit_code_is_that_of_the_worst_file() {
    let crlf = BOARD.replace('\n', "\r\n");
    let dir = Sandbox::with(&[("good", BOARD), ("crlf", &crlf), ("bad", "1 1\n2 100\n50\t60\n")]);
    dir.snl("check good crlf").says(0, &["good: ok\n", "CRLF", "crlf: ok, 1 warning\n"]);
    dir.snl("check bad good")
        .says(1, &["bad:2:1", "bad:3:1", "bad:3:3", "bad: 3 errors\n", "good: ok"]);
    let ran = dir.snl("check missing bad");
    ran.says(2, &["bad: 3 errors"]);
    assert!(ran.err.contains("cannot read missing"));
}

#[test]
fn stdin_is_checked_too() {
    piped("check -", BOARD).says(0, &["<stdin>: ok"]);
    piped("check -", "1 1\n2 x").says(1, &["<stdin>:2:3", "no newline"]);
}

#[test]
fn no_known_mistake_survives_any_suite() {
    for problem in ["boj", "leetcode", "hackerrank"] {
        let dir = Sandbox::with(&[]);
        dir.snl(&format!("gen --suite --problem {problem} --out set")).says(0, &["from the suite"]);
        dir.snl("check set").says(0, &["all ok", "No known mistake survives"]);
    }
}

#[test]
fn a_weak_set_is_a_warning_and_its_command_mends_it() {
    for (problem, family) in
        [("boj", "uniform"), ("hackerrank", "uniform"), ("leetcode", "any-size")]
    {
        let dir = Sandbox::with(&[]);
        dir.snl(&format!(
            "gen --problem {problem} --family {family} --count 20 --seed 3 --out set"
        ))
        .says(0, &["wrote 20"]);
        let weak = dir.snl("check set");
        weak.says(0, &["warning: these cases would accept"]);
        let commands =
            Vec::from_iter(weak.out.lines().filter_map(|line| line.strip_prefix("    snl ")));
        assert!(commands.len() == 1, "{weak:?}");
        commands.iter().for_each(|command| dir.snl(command).says(0, &["wrote"]));
        dir.snl("check set").says(0, &["No known mistake survives"]);
    }
}

#[test]
fn a_wrong_answer_fails_a_check_and_is_warned_of_in_a_test() {
    let dir = Sandbox::with_case(&[
        ("cases/two.in", BOARD),
        ("cases/two.out", "9\n"),
        ("cases/half.out", "1"),
    ]);
    let wrong = "its answer is given as `9`, but the true one is `8`";
    dir.snl("check cases")
        .says(1, &[wrong, "half.out has no .in", "3 cases for BOJ 16928, 2 with errors"]);
    dir.snl("check cases/one.in cases/two.in").says(1, &["one.in: ok", wrong]);
    let ran = run(dir
        .command("test --cases cases/two.in --")
        .arg(snapbox::cmd::cargo_bin!("snl"))
        .arg("solve"));
    assert!(
        ran.out.contains("0 passed, 1 failed")
            && ran.err.contains(&format!("warning: case two: {wrong}")),
        "{ran:?}"
    );
}

#[test]
fn polygons_names_are_cases_only_where_its_answers_are() {
    let dir =
        Sandbox::with_case(&[("cases/7", "a note"), ("tests/01", BOARD), ("tests/01.a", "8\n")]);
    dir.snl("check cases tests").says(0, &["cases: 1 case", "tests: 1 case"]);
    let judge = |cases| {
        run(dir
            .command(&format!("test --cases {cases} --"))
            .arg(snapbox::cmd::cargo_bin!("snl"))
            .arg("solve"))
    };
    judge("tests/01").says(0, &["1 AC"]);
    dir.write("tests/02", BOARD);
    judge("tests").refuses(&["02 has no"]);
}

#[test]
fn gen_keeps_to_the_problem_and_to_the_users_files() {
    let dir = Sandbox::with(&[("set/long-01.in", "mine")]);
    dir.snl("gen --suite --out set").refuses(&["long-01.in"]);
    assert_eq!(dir.path("set").read_dir().unwrap().count(), 1);
    dir.snl("gen --family crawl --out -").refuses(&["has no family `crawl`"]);
    let golden =
        include_str!("../../../core/tests/core/seed-7-board-3.txt").lines().nth(1).unwrap();
    dir.snl("gen --family tiny --seed 7 --count 4 --out set").says(0, &["wrote 4 boards"]);
    assert_eq!(
        format!("tiny {}", dir.read("set/0004-tiny-seed7.in").trim().replace('\n', "  ")),
        golden
    );
}

#[test]
fn an_input_with_no_answer_catches_as_much_as_one_with_it() {
    let dir = Sandbox::with_case(&[("bare/one.in", BOARD)]);
    let accepted =
        |ran: Ran| ran.out.lines().find(|it| it.contains("would accept")).unwrap().to_owned();
    assert_eq!(accepted(dir.snl("check bare")), accepted(dir.snl("check cases")));
    let added = |set| dir.snl(&format!("gen --strengthen {set} --out more")).out;
    assert_eq!(added("bare"), added("cases"));
    dir.snl("check bare").says(1, &["one.in has no .out"]);
}
