//! Where a move that is needed is lost, on its way through the loop that rolls the die.

use crate::support::{are_told, is_told_but_not};

#[test]
#[ignore = "hunts three programs"]
fn a_roll_or_a_square_that_a_loop_leaves_out_is_told_at_that_loop() {
    are_told(&[
        ("boj_530.java", "the loop at line 33 tries only a 6, before line 38 ends it", "line 41"),
        ("boj_293.py", "the loop at line 16 stops after 5 rounds", "tries only"),
        ("hackerrank_56.cpp", "the loop at line 50 never comes to square 99", "wrong at line 29"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn the_test_that_refuses_a_move_is_the_one_that_ends_its_round() {
    are_told(&[
        // A flag, a `switch`, the roll that wins, a sweep that goes back, and three loops side by side.
        ("boj_535.java", "no further than the test at line 39", "count late"),
        ("boj_392.java", "no further than the test at line 59", "the test at line 56"),
        ("boj_536.py", "The test at line 15 ends the search when", "the test at line 20"),
        ("boj_532.py", "It first goes wrong at line 35", "Line 27 "),
        ("boj_356.py", "From 7, a 4 takes the ladder 11 -> 98", "no further than"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_count_that_is_raised_in_an_object_is_told_before_the_test_that_it_misleads() {
    are_told(&[
        ("boj_64.js", "`board[16].count` is 3. Then this line stores 4", "no further than"),
        (
            "boj_534.java",
            "line 50 gives square 94 the count 6 in `count`, where 5",
            "no further than",
        ),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn no_loop_or_test_is_named_that_has_no_part_in_the_move() {
    are_told(&[
        // An index, a loop for the snakes, a plain roll to a jump's end, and a search for the nearest.
        ("boj_539.js", "`10` is too small", "never comes to square"),
        ("boj_540.py", "`used[2]` is true after line 31", "the test at line 42"),
        ("boj_541.js", "the jump does not carry it on to 55. With", "55. That move"),
        ("hackerrank_154.java", "Line 26 leads to a count that is too high", "the test at line 15"),
    ]);
}

#[test]
#[ignore = "hunts a program in Java"]
fn a_move_is_followed_to_its_test_where_squares_are_rows_and_columns() {
    are_told(&[("boj_602.java", "no further than the test at line 49", "wrong at line 57")]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_mark_on_the_start_of_a_jump_is_told_with_the_test_that_it_misleads() {
    are_told(&[
        ("leetcode_263.js", "line 30 marks square 6 in `seen`. The test at line 26", "square 7 in"),
        ("leetcode_276.js", "line 25 marks square 3 in `visited`", "the size of"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_recursion_is_told_which_call_it_turns_away() {
    are_told(&[
        ("boj_275.c", "But when 95 comes with that count, it gets no further", "That move"),
        ("boj_636.cpp", "Line 11 ", "count late"),
        ("leetcode_275.py", "no further than the test at line 19", "Likely mistake"),
        ("leetcode_277.js", "That takes the ladder 8 -> 9 with no roll", "in one roll"),
    ]);
}

#[test]
#[ignore = "hunts a program of many steps"]
fn a_loop_that_lists_the_moves_is_followed_though_the_search_fills_the_log() {
    are_told(&[("boj_617.java", "the loop at line 40 never comes to square 95", "count late")]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_mark_that_outlasts_a_better_count_is_told_for_weights_and_for_rolls_left() {
    are_told(&[
        ("boj_638.cpp", "Line 12 turns away a square that is needed", "Every best route"),
        ("boj_640.cpp", "Line 24 turns away a square that is needed", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts a program"]
fn a_search_that_breaks_off_with_its_answer_is_told_its_test() {
    let source = "\
for _ in range(int(input())):
    jumps = dict(map(int, input().split()) for _ in range(2) for _ in range(int(input())))
    queue, rolls, answer = [1], {1: 0}, -1
    for at in queue:
        if at >= 94:
            answer = rolls[at] + 1
            break
        for to in range(at + 1, at + 7):
            to = jumps.get(to, to)
            if to not in rolls:
                rolls[to] = rolls[at] + 1
                queue.append(to)
    print(answer)
";
    is_told_but_not("a.py", source, &["The test at line 5 ends the search when"], &["line 13"]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_best_route_is_lost_to_a_limit_to_chance_or_to_a_shared_counter() {
    are_told(&[
        ("boj_669.cpp", "no further than the test at line 26", "or in the answer"),
        ("hackerrank_196.py", "throws the die at random: `dice` is", "snl stopped"),
        ("hackerrank_194.java", "`rolls` has gone up 3 times", "it answers `"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn the_test_that_is_named_is_the_one_at_which_the_run_loses_the_move() {
    are_told(&[
        ("boj_696.py", "Line 24 turns away a square", "Line 19"),
        ("boj_697.cpp", "the test at line 14 cuts that call for 35 short", "too late"),
        ("boj_705.py", "Line 16 stops while counts are still falling", "Line 6"),
        ("leetcode_306.cpp", "line 30 marks square 3 in `vis`", "would be 0"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_roll_that_is_passed_over_or_only_worked_out_is_told_where_that_happens() {
    are_told(&[
        ("boj_713.py", "for 91, line 18 sets `landed` to 95", "need not be"),
        ("boj_715.cpp", "counts the walk from square 82 to 100", "Best route"),
        ("leetcode_312.cpp", "The test at line 24 ends the search", "[too-high]"),
    ]);
}
