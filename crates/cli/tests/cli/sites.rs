//! LeetCode and HackerRank: drivers, telling the problems apart, and their own mistakes.

use crate::support::*;

fn hunt(name: &str, source: &str) -> Option<serde_json::Value> {
    let hunt = format!("hunt --json --seed 1 --max-boards 100 {name}");
    have(tool_for(name)).then(|| Sandbox::with(&[(name, source)]).snl(&hunt).json().remove(0))
}

#[test]
#[ignore = "hunts a program for each mistake"]
fn each_sites_own_mistakes_are_caught_by_its_suite_and_named() {
    for (file, name) in [
        ("leetcode/wrong/marks_jump_start.py", "marks-jump-start"),
        ("leetcode/wrong/marks_jump_end.cpp", "marks-jump-end"),
        ("leetcode/wrong/rows_do_not_alternate.java", "rows-do-not-alternate"),
        ("leetcode/wrong/rows_alternate_from_top.cpp", "rows-from-the-top"),
        ("leetcode/wrong/jump_taken_again_on_dequeue.js", "chains-jumps"),
        ("leetcode/wrong/never_returns_minus_one.java", "no-minus-one"),
        ("leetcode/wrong/five_sided_die.rs", "die-of-five"),
        ("hackerrank/wrong/template_misses_ladder_to_100.py", "misses-ladder-to-100"),
        ("hackerrank/wrong/prints_infinity_not_minus_one.c", "no-minus-one"),
    ] {
        if let Some(found) = hunt(file, &corpus(file)) {
            assert_eq!(found["mistake"], name, "{file}: {found}");
        }
    }
}

#[test]
#[ignore = "shrinks a large matrix"]
fn marking_both_ends_is_shown_on_a_small_matrix() {
    if let Some(found) = hunt("a.py", &fault("leetcode_marks_both.py")) {
        let matrix: Vec<Vec<i32>> = serde_json::from_str(found["board"].as_str().unwrap()).unwrap();
        assert!(matrix.len() <= 4 && found["findings"][0]["kind"] == "jump-into-jump", "{found}");
    }
}

#[test]
#[ignore = "hunts several programs"]
fn kept_state_is_shrunk_to_two_boards() {
    for file in [
        "leetcode/wrong/class_attribute_visited.py",
        "hackerrank/wrong/jumps_kept_between_boards.py",
    ] {
        if let Some(found) = hunt(file, &corpus(file)) {
            let answers = found["expected"].as_str().unwrap().lines().count();
            assert!(answers == 2 && found["findings"][0]["kind"] == "keeps-state", "{found}");
        }
    }
}

#[test]
fn a_crash_or_a_hang_is_pinned_on_its_board_and_prints_are_ignored() {
    if !have("python3") {
        return;
    }
    let source = "class Solution:\n    def snakesAndLadders(self, board):\n        print('x' * 2**21)\n        \
                  while len(board) == 3: pass\n        return 1 // (len(board) - 4) * 0 + 1\n";
    let dir = Sandbox::with(&[("a.py", source)]);
    for (number, side) in [2, 2, 2, 3, 2, 4].into_iter().enumerate() {
        dir.write(&format!("cases/{number}.in"), format!("{:?}", vec![vec![-1; side]; side]));
        dir.write(&format!("cases/{number}.out"), "1");
    }
    let rows = dir.snl("test --json --time-limit 1 --cases cases a.py").json();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row["verdict"])),
        ["AC", "AC", "AC", "TLE", "AC", "RE"]
    );
}

#[test]
#[ignore = "hunts several programs"]
fn a_wrong_boj_program_stays_boj_and_an_unclear_one_is_told_of_the_flag() {
    let wrong = corpus("boj/correct/boj_with_solution_class.py").replace("print(", "print(1 + ");
    if let Some(found) = hunt("a.py", &wrong) {
        assert!(found["problem"] == "boj" && found["mistake"] == "one-too-many", "{found}");
        let dir = Sandbox::with(&[("a.py", "int(input())\nassert 0")]);
        dir.snl("hunt a.py").says(1, &["`--problem hackerrank`"]);
        let given = dir.snl("hunt --problem hackerrank a.py");
        given.says(1, &["\n\n1\n1\n", "line 2", " --problem hackerrank\n"]);
    }
}

#[test]
fn a_command_needs_no_driver() {
    let snl = snapbox::cmd::cargo_bin!("snl");
    for problem in ["leetcode", "hackerrank"] {
        let dir = Sandbox::with(&[]);
        run(dir.command(&format!("test --problem {problem} --")).arg(snl).arg("solve"))
            .says(0, &[" 0 failed"]);
    }
}

#[test]
fn a_files_own_test_does_not_pass_for_a_boj_answer() {
    let source =
        corpus("leetcode/correct/reverse_in_place.py") + "\nList = list\ninput = print(4)\n";
    if let Some(found) = hunt("a.py", &format!("from typing import *\n{source}")) {
        assert!(found["problem"] == "leetcode" && found["verdict"] == "AC", "{found}");
    }
}

#[test]
fn a_java_function_may_have_its_own_pair_and_a_go_function_is_not_blamed() {
    let source = "class Solution { public class Pair {}\n public int snakesAndLadders(int[][] b) { return 1 / 0; } }";
    if let Some(found) = hunt("a.java", source) {
        assert!(found["verdict"] == "RE" && found["findings"][0]["line"] == 2, "{found}");
    }
    let dir = Sandbox::with(&[("a.go", "func snakesAndLadders(board [][]int) int { return 1 }")]);
    dir.snl("hunt a.go").refuses(&["a LeetCode function", "only in Python"]);
}
