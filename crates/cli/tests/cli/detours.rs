//! Programs that an edit elsewhere would also mend, or whose runs invite a wrong reading.

use crate::support::*;

#[test]
#[ignore = "hunts two programs"]
fn a_slice_is_not_told_to_take_jumps_of_the_other_kind() {
    are_told(&[
        ("boj_370.js", "the size of `ladder` is 0 after line 6", "Line 7 "),
        ("boj_361.js", "wrong at line 12 ", "With a small change"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_heap_that_gives_its_largest_is_blamed_and_not_its_marks() {
    // In the second, an edit that does not compile spoils the type of an `auto`.
    are_told(&[
        ("boj_355.cpp", "hands out its largest entry first", "[slip]"),
        ("leetcode_122.cpp", "Line 25 ", "Line 32 "),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_loop_is_followed_back_to_its_list_its_limit_or_its_flag() {
    are_told(&[
        ("hackerrank_86.py", "the loop at line 21 stops after 5 rounds", "would go on at"),
        ("hackerrank_87.js", "`Math.ceil(99 / 6)` is too small", "first goes wrong"),
        ("hackerrank_40.cpp", "The loop at line 19 does not set `stable` back", "is still going"),
        ("hackerrank_84.js", "though no route reaches the last square", "Line 18 "),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn counts_are_read_from_no_flag_and_placed_where_they_are_made() {
    are_told(&[
        ("hackerrank_88.java", "Line 30 ", "never gets a count"),
        ("leetcode_124.py", "line 15 gives square 16 the count for \"no route\"", "never gets a"),
        ("leetcode_119.js", "line 20 gives square 9 the count 1", "With a small change"),
        ("boj_346.cpp", "gets no further than the test at line 31", "With a small change"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_round_that_leaves_a_trace_or_skips_a_step_is_told_so() {
    are_told(&[
        ("boj_371.cpp", "The loop at line 28 does not set `moved` back", "first goes wrong"),
        ("boj_372.py", "`temp` changes while this loop goes over it", "first goes wrong"),
        ("boj_373.cpp", "Line 56 marks `jump(x + 4)`, and this line queues", "would go on at"),
        ("boj_374.java", "When this runs, line 55 is passed over", "the test at line 36"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_table_of_jumps_holds_no_counts_and_a_loop_over_boards_reads_no_jump() {
    are_told(&[
        ("leetcode_126.java", "wrong at line 31 ", "[overwrites]"),
        ("hackerrank_89.c", "the loop at line 28 stops reading", "snl stopped before"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn jumps_that_are_inserted_or_copied_are_read_and_no_variable_is_left_unset() {
    are_told(&[
        ("boj_375.cpp", "Line 51 lets the piece rest on a jump", "Line 15 "),
        ("boj_376.cpp", "Whatever `can[t][to[j]]` held before this line is lost", "Line 32 "),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_copy_does_what_the_program_does_with_an_else_a_null_or_a_call_in_a_text() {
    are_told(&[
        ("boj_377.py", "This test is made even when the one at line 24 has held", "Line 16 "),
        ("boj_378.py", "Line 19 overwrites a smaller count", "first goes wrong"),
        ("boj_379.cpp", "Line 47 gives square 22 the count 4", "Line 28 gives"),
        ("boj_380.java", "88 is a snake's head", "could not make a copy"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_table_is_not_cut_short_and_a_bit_is_kept() {
    are_told(&[
        ("leetcode_127.js", "From 25, a 6 takes the snake 31 -> 22", "Line 8 "),
        ("boj_381.cpp", "Whatever `t[e[i]]` held before this line is lost", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts two programs with two faults"]
fn a_second_fault_is_told_beside_a_commoner_one() {
    let parts =
        ["[keeps-state] --> a.java:8", "wrong at line 42 ", "but it answers `15` and not -1"];
    is_told_but_not("a.java", &faulty("hackerrank_80.java"), &parts, &[]);
    let parts = ["Line 12 ", "This test looks only at `nxt`, and not at `val`"];
    is_told_but_not("a.py", &faulty("leetcode_115.py"), &parts, &[]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_test_is_not_dodged_and_a_true_mend_is_not_taken_for_a_detour() {
    are_told(&[
        ("leetcode_130.java", "gets no further than the test at line 40", "Line 26 "),
        ("leetcode_132.py", "Line 33 ", "gives square 13"),
        ("boj_385.py", "Line 7 ", "snl stopped before"),
        ("leetcode_129.cpp", "the loop over `via` is not the outermost", "could not make a copy"),
    ]);
}

#[test]
#[ignore = "hunts a program that leaves megabytes behind in each run"]
fn what_earlier_runs_left_in_memory_fails_no_change() {
    let source = faulty("leetcode_128.py").replace("reversed(myRow)", "myRow.reverse()");
    let source = source + "\nspare = [0] * 2_000_000\n";
    is_told_but_not("a.py", &source, &["Line 29 ", "passes all 200 boards"], &["Line 16 "]);
}

#[test]
#[ignore = "hunts five programs"]
fn counts_are_read_through_helpers_and_a_stack_is_no_walk() {
    are_told(&[
        ("boj_387.py", "Line 15 takes squares in the wrong order", "follows one route"),
        ("boj_388.js", "Your rolls to each square, from `q`", "right count before"),
        ("boj_389.cpp", "line 27 gives square 98 the count 4 in `dp`", "first goes wrong"),
        ("boj_390.java", "line 46 gives square 94 the count 3 in `dist`", "With a small change"),
        ("boj_391.cpp", "Line 40 lets a move go both ways", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts a program with two faults"]
fn a_crash_does_not_hide_a_fault_that_no_edit_mends() {
    let parts =
        ["Index 101 out of bounds", "with line 56 changed, line 69 gives square 22 the count 4"];
    is_told_but_not("a.java", &faulty("boj_392.java"), &parts, &["With a small change"]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_scan_refuses_no_move_and_a_total_is_no_count() {
    are_told(&[
        ("boj_393.java", "no further than the test at line 29", "the test at line 14"),
        ("hackerrank_90.py", "counts the walk from square 61 to 100", "`climb`"),
    ]);
}

#[test]
#[ignore = "hunts three programs with two faults"]
fn a_broken_rule_hides_no_slip_and_is_not_dodged_by_dropping_snakes() {
    are_told(&[
        ("boj_394.cpp", "`turns` is 1 at line 15, and would be 0", "Every answer"),
        ("boj_183.py", "wrong at line 21 ", "passes"),
        ("boj_395.py", "`position` takes the piece from square 1 to 14", "passes"),
    ]);
}

#[test]
#[ignore = "hunts a program"]
fn a_recursion_that_drops_snakes_is_shown_the_branch_that_does() {
    are_told(&[("leetcode_140.py", "no further than the test at line 26", "line 24")]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_slip_that_only_switches_a_test_off_gives_way_to_that_test() {
    are_told(&[
        ("hackerrank_93.cpp", "line 10 is true when `run` = 6", "Line 9 "),
        ("hackerrank_94.py", "line 9 is true when `run` = 6", "Line 5 "),
    ]);
}

#[test]
#[ignore = "hunts two programs with two faults"]
fn a_fault_that_spoils_every_board_hides_no_other() {
    are_told(&[
        ("boj_403.py", "gives the list `tomorrow` a second name", "first goes wrong"),
        ("boj_402.c", "takes the piece from square 24 to 30", "from square 1 "),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn a_fault_is_told_where_it_is_decided() {
    are_told(&[
        ("boj_411.cpp", "Line 50 misses routes that ride a snake", "first goes wrong"),
        ("boj_412.py", "Line 39 stops while counts are still falling", "Line 26 "),
        ("boj_413.cpp", "the test at line 26 is true when `y` = 6", "too small"),
        ("boj_414.py", "Line 39 lets the piece rest on a jump", "Line 22 "),
        ("hackerrank_97.cpp", "Line 26 stops while counts are still falling", "Line 15 "),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_huge_mask_a_lowered_flag_and_a_dead_branch_are_not_misread() {
    are_told(&[
        ("hackerrank_107.py", "still going after 6000 rounds, though no route", "`cur` = "),
        ("boj_436.cpp", "line 16 gives square 97 the count 5", "gives square 91"),
        ("leetcode_158.py", "It answers 3, but 2 will do", "With a small change"),
    ]);
}

#[test]
#[ignore = "hunts a program with two faults"]
fn a_place_for_one_roll_of_the_die_does_not_overwrite_that_for_another() {
    let parts = ["Line 11 ", "line 29 gives square 100 the count 3 in `best`, which is right"];
    is_told_but_not("a.cpp", &faulty("boj_437.cpp"), &parts, &["the right count before"]);
}

#[test]
#[ignore = "hunts two programs with two faults"]
fn a_link_to_a_parent_holds_no_count() {
    are_told(&[
        ("leetcode_161.py", "line 7 gives square 16 the count 3 in `depth`", "counts from -1"),
        ("leetcode_162.java", "Line 34 gives square 4 the count 2 in `rolls`", "in `parent`"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn counts_are_named_after_their_own_array_and_read_from_no_short_route() {
    are_told(&[
        ("boj_438.c", "the count 2 in `qcnt`", "in `qpos`"),
        ("boj_439.py", "It answers 97, but 2 will do", "`by_end`"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_row_and_a_column_are_no_jump_and_a_deleted_line_is_not_come_to() {
    are_told(&[
        ("leetcode_175.py", "wrong at line 29 ", "adds the jump"),
        ("leetcode_174.py", "Line 23 lets a mark erase a jump", "would go on at"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_branch_lacks_no_step_that_it_mirrors_and_a_level_of_bits_is_no_queue() {
    are_told(&[
        ("leetcode_177.cpp", "It answers 3, but 2 will do", "leaves out"),
        ("hackerrank_123.cpp", "this loop is still going after", "is queued"),
    ]);
}

#[test]
#[ignore = "hunts two programs in Java"]
fn a_copy_keeps_a_changed_import_and_may_take_many_steps_to_fail() {
    are_told(&[
        ("boj_468.java", "Line 25 takes squares in the wrong order", "again and again"),
        ("boj_467.java", "Line 21 starts before the first square", "could not make a copy"),
    ]);
}

#[test]
#[ignore = "hunts two programs with the sanitizers"]
fn a_crash_gets_no_second_fault_made_up_for_it() {
    are_told(&[
        ("hackerrank_133.cpp", "signed integer overflow", ", and line "),
        ("leetcode_192.cpp", "index 256 out of bounds", "is queued"),
    ]);
}

#[test]
#[ignore = "hunts three programs with two faults"]
fn a_list_of_edges_holds_no_counts_and_a_mend_may_number_the_squares_anew() {
    are_told(&[
        ("leetcode_193.py", "Line 21 lets the piece rest on a jump", "in `adj[u]`"),
        (
            "boj_497.py",
            "gives square 1 the count 1 in `visited`, where 0 is right",
            "count to 4, where",
        ),
        ("boj_498.js", "Line 15 starts before the first square", "Line 31 "),
    ]);
}

#[test]
#[ignore = "hunts a program"]
fn a_field_of_marks_is_not_mended_as_one_of_counts() {
    are_told(&[("boj_500.cpp", "Line 35 is a step in the wrong block", "`V[1].color`")]);
}

#[test]
#[ignore = "hunts a program with three faults"]
fn counts_are_read_anew_after_a_mend_that_is_only_partial() {
    are_told(&[("leetcode_199.js", "its right count too late", "A piece that is there")]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_branch_lacks_no_step_that_it_takes_on_another_field_and_an_update_keeps_state() {
    are_told(&[
        ("hackerrank_151.cpp", "a roll from 7, which line 29 gives the count 1", "leaves out"),
        ("hackerrank_150.py", "Line 15 keeps state from an earlier board", "still fails"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn repeats_that_only_a_change_brings_are_no_second_fault() {
    are_told(&[
        ("leetcode_214.cpp", "Line 23 ", "is queued at least"),
        ("boj_533.c", "`99 / 6 + 1` is too small", ", and line "),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn other_numbers_are_not_taken_for_the_counts_or_the_squares() {
    are_told(&[
        ("leetcode_139.py", "the test at line 26 is false when `new_square` = 4", "`where`"),
        ("leetcode_215.cpp", "The test at line 27 ends the search", "`s.rolls`"),
        ("boj_537.cpp", "But this run rolls from 0", "no further than"),
    ]);
}

#[test]
#[ignore = "hunts a program with a sanitizer"]
fn a_crash_is_not_told_with_a_variable_that_has_no_value_yet() {
    are_told(&[("boj_123.c", "These calls pile up", "It comes there with")]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_change_that_passes_by_accident_is_not_told() {
    are_told(&[
        ("hackerrank_185.cpp", "line 37: signed integer overflow", "Line 34"),
        ("hackerrank_59.js", "Line 27 overestimates the rolls that are left", "too small"),
        ("boj_642.cpp", "Line 12 overestimates the rolls that are left", "oldest entry"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn sound_reading_and_a_sound_pop_are_not_blamed() {
    are_told(&[
        ("boj_700.java", "line 23 gives 88 the count 0 before 87 has any", "goes on reading"),
        ("hackerrank_207.py", "counts the walk from square 1 to 13", "stops reading"),
        ("boj_699.py", "Line 5 breaks the run off", "Line 4"),
        ("boj_698.cpp", "Line 34 rolls on from where the last roll ended", "Line 26"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_sound_step_of_another_method_is_not_held_to_a_breadth_first_search() {
    are_told(&[
        ("boj_738.cpp", "counts the walk from square 1 to 67", "wrong at line 23"),
        ("leetcode_324.py", "keeps line 19 from running", "decides wrongly"),
        ("hackerrank_218.java", "your program answers -1", "[wrong-order]"),
        ("boj_402.c", "`player` takes the piece from square 24 to 30", "rounds of the loop"),
    ]);
}
