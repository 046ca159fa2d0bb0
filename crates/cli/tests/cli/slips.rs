//! A correct program with one slip put in is told that line, and why.

use crate::support::*;

/// Hunts a program of the corpus, with one piece of it put for another.
#[track_caller]
fn slip_is_told(name: &str, [right, wrong]: [&str; 2], parts: &[&str]) {
    let (source, file) = (corpus(name), name.rsplit('/').next().unwrap());
    assert!(source.contains(right), "{name} lacks {right:?}");
    is_told_but_not(file, &source.replace(right, wrong), parts, &["still fails"]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_number_that_is_one_out_is_found() {
    let die = ["i <= at + 6", "i < at + 6"];
    slip_is_told("leetcode/correct/reverse_flat_test_call.js", die, &["Line 7 never rolls a 6"]);
    let bound = ["100) + 1", "100)"];
    let parts = ["Line 13 ", "stops after 5 rounds"];
    slip_is_told("boj/correct/identity_board_readline.py", bound, &parts);
    slip_is_told("boj/correct/relax_until_stable.py", ["> dp[i] + 1", "> dp[i]"], &["Line 14 "]);
    let size = ["dist = new int[101]", "dist = new int[100]"];
    let parts = ["Line 14 makes a table too small", "no index 100"];
    slip_is_told("boj/correct/scanner_linked_list.java", size, &parts);
}

#[test]
#[ignore = "hunts three programs"]
fn a_slip_in_a_store_is_told_there_and_not_at_the_push() {
    let count = ["dist[now] + 1", "dist[nxt] + 1"];
    slip_is_told("boj/correct/boj_with_solution_class.py", count, &["Line 14 "]);
    let mark = ["check[nxt] = true", "check[nxt] = false"];
    slip_is_told("boj/correct/level_size_iostream.cpp", mark, &["Line 25 ", "`check[2]` is 0"]);
    let key = ["visited[nxt] = True", "visited[now] = True"];
    slip_is_told("boj/correct/two_dicts_deque.py", key, &["Line 30 "]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_step_that_is_left_out_shows_in_the_loop_that_needs_it() {
    let parts = ["wrong at line 20 ", "is still going after", "each with `cur` = 1"];
    slip_is_told("boj/correct/pair_queue_bits.cpp", ["q.pop();", ""], &parts);
    let parts = ["wrong at line 18 ", "this loop ends after one round"];
    slip_is_told("boj/correct/array_queue_cstdio.cpp", ["que[tail++] = y;", ""], &parts);
    let parts = ["Line 16 starts a search with no count for the first square"];
    slip_is_told("leetcode/correct/fast_io_lambda.cpp", ["dist[1] = 0;", ""], &parts);
}

#[test]
#[ignore = "hunts a program"]
fn javascript_without_semicolons_keeps_its_line() {
    let parts = ["wrong at line 17 ", "7 is a snake's head"];
    slip_is_told("hackerrank/wrong/snake_to_1_is_falsy.js", [";\n", "\n"], &parts);
}

#[test]
#[ignore = "hunts four programs"]
fn a_lost_value_an_added_key_a_moving_start_and_a_list_of_routes_are_mended() {
    are_told(&[
        ("leetcode_128.py", "works a value out and stores it nowhere", "Line 16 "),
        ("boj_383.cpp", "To look at `ladder[key]` adds that key", "first goes wrong"),
        ("boj_384.py", "wherever the one before it has left `x`", "first goes wrong"),
        ("leetcode_131.py", "With the repeats dropped", "`end` = 100"),
    ]);
}

#[test]
#[ignore = "hunts seven programs"]
fn a_known_slip_is_mended_in_another_spelling() {
    are_told(&[
        ("boj_386.py", "`changed` is set anew each time", "first goes wrong"),
        ("leetcode_133.py", "Line 8 repeats a step that is taken only once", "first goes wrong"),
        ("leetcode_134.py", "Line 17 gives no -1 where there is no route", "does better"),
        ("leetcode_135.js", "Line 7 turns the wrong rows round", "first goes wrong"),
        ("leetcode_136.js", "Line 10 lets the piece rest on a jump", "does better"),
        ("leetcode_137.java", "the loop at line 22 stops after 2 rounds", "first goes wrong"),
        ("leetcode_86.java", "Line 21 has a limit or an infinity", "snl stopped before"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_slip_that_takes_several_edits_is_mended() {
    are_told(&[
        ("hackerrank_91.java", "Line 22 ", "first goes wrong"),
        ("boj_397.cpp", "Line 27 ", "first goes wrong"),
        ("boj_396.java", "Line 30 rolls on from where the last roll ended", "first goes wrong"),
        ("leetcode_141.cpp", "only at `x+k`, and not at `x`, which line 26 sets", "queues"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_test_is_said_to_be_true_or_false() {
    are_told(&[
        ("leetcode_180.cpp", "line 32 is true when `streak` = 6, and would be false", "Line 30 "),
        ("leetcode_139.py", "line 26 is false when `new_square` = 4, and would be true", "one way"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_variable_that_hides_another_is_named() {
    let parts = ["Line 9 hides a variable", "never reaches the `answer` of line 5"];
    is_told_but_not("a.py", &fault("lacks_global.py"), &parts, &[]);
    is_told_but_not("a.cpp", &fault("declares_twice.cpp"), &["Line 10 hides a variable"], &[]);
    let snake = ["0) nxt = snake[nxt];", "0) { int nxt = snake[now + i]; }"];
    slip_is_told("boj/correct/level_size_iostream.cpp", snake, &["Line 23 hides", "of line 20"]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_cut_level_a_copied_line_and_a_shared_default_are_mended() {
    are_told(&[
        ("boj_398.py", "Line 21 drops squares that are needed", "first goes wrong"),
        ("boj_399.cpp", "asks for the length of `q` anew", "passes"),
        ("boj_400.c", "Line 30 ", "Line 29 "),
        ("hackerrank_92.py", "the default of `links` only once", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts a program"]
fn a_count_in_a_table_of_objects_is_known_by_its_square() {
    are_told(&[("boj_401.cpp", "lowers `board[98].cnt` from 4 to 3", "first goes wrong")]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_cell_in_a_variable_and_a_list_that_starts_from_a_constant_are_mended() {
    are_told(&[
        ("leetcode_160.js", "`to` is 8 after line 19, and would be 7", "first goes wrong"),
        ("hackerrank_108.cpp", "Line 4 keeps state from an earlier board", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts a program"]
fn a_fraction_is_shown_as_one() {
    let source = faulty("leetcode_160.js").replace("Math.floor(k / n)", "k / n");
    is_told_but_not("a.js", &source, &["`r` = 0.5", "That `r` is from line 5."], &[]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_forgotten_roll_or_floor_and_lists_that_are_not_emptied_are_mended() {
    let count = ["moves: moves + 1", "moves: moves"];
    slip_is_told("leetcode/correct/own_queue_class_debug.js", count, &["Line 19 "]);
    slip_is_told("leetcode/correct/site_queue.js", ["Math.floor", ""], &["is 0.5 after line"]);
    are_told(&[("hackerrank_109.cpp", "Line 7 keeps state from an earlier board", "still fails")]);
}

#[test]
#[ignore = "hunts a program"]
fn one_slip_goes_before_two_changes_that_make_up_for_it() {
    let parts = ["Line 40 ", "With a small change to `visited[square]`, your program passes"];
    is_told_but_not("a.js", &faulty("hackerrank_110.js"), &parts, &[", and line "]);
}

#[test]
#[ignore = "hunts a program"]
fn a_table_that_is_filled_once_is_filled_for_each_board() {
    are_told(&[("hackerrank_122.c", "Line 23 keeps state from an earlier board", "still fails")]);
}

#[test]
#[ignore = "hunts two programs with two faults"]
fn a_flag_is_shown_as_true_or_false_and_a_twin_loop_lends_its_step() {
    are_told(&[
        ("leetcode_176.java", "`leftToRight` is true at line 8, and would be false", "is 1 at"),
        ("boj_462.py", "This branch leaves out what line 20 does", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_constant_limit_and_a_loop_that_should_run_once_are_mended_in_cpp() {
    are_told(&[
        ("boj_465.cpp", "`17` is too small", "first goes wrong"),
        ("leetcode_179.cpp", "Line 24 repeats a step that is taken only once", "too early"),
    ]);
}

#[test]
#[ignore = "hunts four programs with several faults"]
fn a_fault_is_named_beside_others_that_spoil_nearly_every_board() {
    are_told(&[
        ("boj_469.py", "Line 13 takes squares in the wrong order", "still fails"),
        ("boj_250.cpp", "It first goes wrong at line 28", "passes"),
        ("boj_470.cpp", "asks for the length of `q` anew", "passes"),
        ("leetcode_181.py", "`k` is 9 after line 22, and would be 8", "still fails"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_missing_return_an_edge_that_goes_back_a_mixed_table_and_a_sort_are_named() {
    are_told(&[
        (
            "hackerrank_134.py",
            "When this loop runs out, its function returns nothing",
            "still fails",
        ),
        ("hackerrank_135.cpp", "repeats line 15 the other way round", "would go on at"),
        ("leetcode_96.js", "Line 14 sorts numbers as text", "first goes wrong"),
    ]);
    let table = ["nxt = snake[nxt];", "nxt = ladder[nxt];"];
    let parts = ["Line 23 ", "This case is for a jump in `snake`, but it looks into `ladder`"];
    slip_is_told("boj/correct/level_size_iostream.cpp", table, &parts);
}

#[test]
#[ignore = "hunts four programs"]
fn an_early_test_an_indented_block_a_rounding_and_an_empty_queue_are_mended() {
    are_told(&[
        ("leetcode_198.py", "It runs before line 27, which is too early", "first goes wrong"),
        ("hackerrank_137.py", "Line 31 is a step in the wrong block", "first goes wrong"),
        ("leetcode_197.js", "`level` is 1 after line 8, and would be 0", "first goes wrong"),
        ("leetcode_195.cpp", "Line 31 gives no -1 where there is no route", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_branch_gets_the_step_of_its_twin_in_its_own_names() {
    are_told(&[
        ("boj_502.py", "Line 40 gives 22 that count, but the run ends with no roll", "still fails"),
        ("boj_503.py", "This branch leaves out what line 22 does", "Line 20 "),
    ]);
}

#[test]
#[ignore = "hunts two programs with two faults"]
fn two_faults_of_one_line_are_both_told_and_a_die_is_found_among_other_bounds() {
    is_told_but_not("a.c", &faulty("boj_505.c"), &["set `changed` back", "when `k` = 99"], &[]);
    is_told_but_not("a.c", &faulty("leetcode_200.c"), &["Line 1 keeps state", "Line 13 "], &[]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_small_ring_an_optional_jump_a_needless_check_and_a_table_that_lasts_are_named() {
    are_told(&[
        ("boj_538.c", "`10` is too small: a size", "first goes wrong"),
        ("boj_542.java", "Line 16 lets the piece rest on a jump", "first goes wrong"),
        ("hackerrank_153.py", "Line 29 ", "Line 6 "),
        ("hackerrank_152.cpp", "`snk` still holds what an earlier board left", "`lad`"),
    ]);
}

#[test]
#[ignore = "hunts six programs"]
fn a_slip_that_needs_several_edits_at_once_is_mended() {
    are_told(&[
        ("boj_603.c", "Line 46 is a copy with a slip in it", "first goes wrong"),
        ("boj_598.java", "Line 29 forgets what earlier rounds found", "Line 21"),
        ("boj_599.cpp", "Line 16 has a limit or an infinity that is too small", "last roll"),
        ("boj_606.js", "a small change to `best: 17`", "Line 26 has"),
        // The edges are added by macros that loop.
        ("boj_571.cpp", "Line 34 lets the piece rest on a jump", "first goes wrong"),
        // It does not include the header of `memset`.
        (
            "hackerrank_169.cpp",
            "`ladder` still holds what an earlier board left",
            "Look for a table",
        ),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn of_the_changes_that_pass_the_one_at_the_fault_is_told() {
    are_told(&[
        ("leetcode_245.java", "Line 26 ", "Line 24 "),
        ("leetcode_246.js", "`end / 6` is too small", "first goes wrong"),
        ("hackerrank_172.js", "This `return` leaves the whole loop", "numbers from 1"),
        // A macro's body is two assignments with a comma between them.
        ("hackerrank_171.cpp", "a small change to `a-5`", "adds the jump"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_start_on_square_0_is_called_that_beside_a_second_fault() {
    are_told(&[
        ("boj_618.py", "This line is for square 0", "snl stopped"),
        ("boj_635.cpp", "So its first roll is from square 0", "first goes wrong"),
        (
            "hackerrank_180.cpp",
            "With a line end after each answer, and line 37 mended",
            "still fails",
        ),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_recursion_with_two_faults_is_told_both() {
    are_told(&[
        ("hackerrank_183.cpp", "It runs after line 11, which is too late", "first goes wrong"),
        ("leetcode_278.cpp", "Line 19 turns away a square that is needed", "still fails"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn what_ends_a_search_too_soon_or_orders_it_is_told_at_its_own_line() {
    are_told(&[
        ("boj_641.java", "Line 34 sets `updated`, but this line lowers a count", "Line 24"),
        ("boj_643.py", "Line 18 stops while counts are still falling", "Line 5"),
        ("boj_644.js", "`updated` is set anew each time", "would be 0"),
        ("hackerrank_186.py", "`17` is too small", "It finds no route"),
        ("leetcode_279.java", "Line 18 takes squares in the wrong order", "Line 17"),
    ]);
}

#[test]
#[ignore = "hunts a program"]
fn a_program_that_plays_at_random_is_told_so() {
    // The best of many games is often the same in each run, and a single game all but never.
    let source = faulty("boj_639.py").replace("20000", "1");
    is_told_but_not(
        "a.py",
        &source,
        &["line 14: this line draws random numbers"],
        &["before it is set"],
    );
}

#[test]
#[ignore = "hunts four programs"]
fn a_slip_is_found_beside_a_second_fault_or_behind_a_table_for_the_die() {
    are_told(&[
        ("boj_709.java", "It first goes wrong at line 51", "[too-low]"),
        ("boj_710.py", "Line 34 rolls on from where the last roll ended", "wrong at line 29"),
        ("leetcode_311.java", "Line 31 ends a loop too soon", "[too-high]"),
        ("hackerrank_209.py", "With a small change here and at line 40", "wrong at line 28"),
    ]);
}
