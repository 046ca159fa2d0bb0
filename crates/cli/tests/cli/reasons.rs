//! What a hunt reads from the program's own run, and the reasons that it gives.

use serde_json::json;

use crate::support::*;

#[track_caller]
fn is_told(name: &str, parts: &[&str]) {
    is_told_but_not(name, &fault(name), parts, &[]);
}

#[test]
fn the_counts_are_read_from_the_run_and_a_sighting_is_not_blamed() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &fault("marking_dfs.py"))]);
        let found = dir.snl("hunt --json --seed 1 a.py").json().remove(0);
        let mut findings = found["findings"].as_array().unwrap().iter();
        let (run, finding) = (&found["run"], findings.find(|it| it["line"] == 15).unwrap());
        assert_eq!(run["first_wrong"], json!({"square": 94, "count": 3, "right": 4, "line": 15}));
        assert!(run["variable"] == "walk" && run["counts"]["94"] == 3, "{found}");
        assert!(finding["board"].is_null() && finding["proof"] == "seen", "{found}");
    }
}

#[test]
#[ignore = "hunts two programs"]
fn a_line_that_was_only_seen_is_where_it_first_goes_wrong() {
    is_told("marking_dfs.py", &["It first goes wrong at line 15", "88 is a snake's head", " *3 "]);
    is_told("memo_in_a_cycle.py", &["Your rolls left from each square", "wrong at line 28"]);
}

#[test]
#[ignore = "hunts seven programs"]
fn a_wrong_value_is_followed_back_to_the_line_that_set_it_up() {
    is_told("string_keys.py", &["Line 6 ", "under the text `\"4\"`. Line 18 looks up the number"]);
    is_told("stores_infinity.py", &["Line 9 starts before the first square"]);
    is_told("aliased_rows.py", &["Line 7 makes all the rows one list"]);
    is_told("small_infinity.py", &["Line 5 has a limit or an infinity that is too small"]);
    is_told("unzeroed_local.cpp", &["Line 5 ", "`hop` is read before it is set", "Line 6 "]);
    is_told("marks_on_pop.py", &["again and again", "outside the loop that queues"]);
    is_told("assign_in_for.cpp", &["Line 13 keeps a loop from ending"]);
}

#[test]
#[ignore = "hunts two programs"]
fn each_of_two_faults_gets_a_reason_and_a_board_on_which_it_shows() {
    let reads = "Line 9 reads the wrong number of jumps";
    is_told("reads_n_twice.py", &[reads, "On the board below", "Line 17 never rolls a 6"]);
    let parts =
        ["Line 6 stops while", "lowers `cost[98]` from 4 to 3", "Line 10 ", "a ladder's foot"];
    is_told("one_sweep_two_faults.py", &parts);
}

#[test]
#[ignore = "hunts three programs"]
fn a_wrong_method_is_called_one_and_a_misread_input_is_described() {
    is_told("greedy.py", &["first goes wrong at line 20", "A breadth-first search cannot miss"]);
    is_told("every_path.py", &["Line 20 ", "A search of every path"]);
    is_told("prompts.py", &["line 1: ValueError", "both N and M on its first line"]);
}

#[test]
#[ignore = "hunts two programs"]
fn style_and_length_do_not_hide_the_line() {
    is_told("squares_as_objects.py", &["Line 18 searches from a square again and again"]);
    is_told("unused_helpers.py", &["Line 174 lets the piece rest on a jump"]);
}

#[test]
#[ignore = "builds and hunts a fix"]
fn an_index_out_of_bounds_is_mended_in_a_program_that_passes() {
    if have("g++") {
        let dir = Sandbox::with(&[("a.cpp", &fault("index_before_bound.cpp"))]);
        let found = dir.snl("hunt --json --seed 1 --fix --fix-time 600 a.cpp").json().remove(0);
        assert!(found["verdict"] == "AC" && found["fix"]["edits"][0]["line"] == 14, "{found}");
    }
}

#[test]
#[ignore = "hunts five programs"]
fn the_line_is_the_one_that_a_person_would_change() {
    is_told("parity_in_helper.py", &["Line 6 ", "reads `grid[0][0]` for square 3"]);
    is_told("idle_equals_two_bugs.py", &["Line 5 has a limit or an infinity", "Line 15 "]);
    is_told("one_sweep_pull.py", &["Line 6 stops while", "Line 11 loses a move"]);
    is_told("print_and_bad_index.cpp", &["Line 16 prints more", "Line 19 ", "Line 20 "]);
    is_told("no_line_end.c", &["Line 15 does not print one answer for each board"]);
}

#[test]
#[ignore = "hunts nine programs"]
fn what_fits_only_by_chance_is_not_told() {
    are_told(&[
        ("leetcode_68.py", "Line 13 makes all the rows one list", "rolls left"),
        ("boj_208.c", "gives square 95 the count 16", "the test at line 19"),
        ("boj_235.java", "So its first roll is from square 0", "gets its right count"),
        ("boj_237.cpp", "Line 36 rolls on from where the last roll ended", "by `Cur`"),
        ("leetcode_65.py", "Line 16 ", "Line 17 "),
        ("boj_238.cpp", "Line 17 takes squares in the wrong order", "Line 23 "),
        ("boj_239.py", "never gets to `j` = 6", "the test at line 13"),
        ("boj_240.java", "Line 26 ", "by `at`"),
        ("leetcode_80.py", "Line 13 ", "rolls left"),
    ]);
}

#[test]
#[ignore = "hunts a fix of two faults"]
fn a_slip_inside_a_loop_that_is_rewritten_is_mended_with_it() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &fault("one_sweep_pull.py"))]);
        let found = dir.snl("hunt --json --seed 1 --fix --fix-time 600 a.py").json().remove(0);
        let source = found["fix"]["source"].as_str().unwrap_or_default();
        assert!(source.contains("while changed:") && source.contains(" else:\n"), "{found}");
    }
}

#[test]
#[ignore = "hunts three programs"]
fn a_walk_that_is_counted_by_its_length_is_called_a_wrong_method() {
    let walk = "counts the walk from square 82 to 100 by its length";
    is_told("over_the_jumps.py", &["wrong at line 5 ", walk, "A breadth-first search does"]);
    is_told_but_not("a.py", &faulty("boj_253.py"), &["wrong at line 9 ", walk], &["line 18"]);
    let parts = ["wrong at line 24 ", "wrong at line 30 ", "the walk from square 1 to 13"];
    is_told_but_not("a.java", &faulty("hackerrank_62.java"), &parts, &[]);
}

#[test]
#[ignore = "hunts eight programs"]
fn the_cause_is_told_and_not_where_it_shows() {
    are_told(&[
        ("leetcode_89.cpp", "Line 16 sets that move up", "wrong at line 38"),
        ("leetcode_90.js", "Line 20 never rolls a 6", "first goes wrong"),
        ("leetcode_84.cpp", "Line 33 nests its loops in the wrong order", "A snake leads back"),
        ("boj_259.py", "gives the list `cost` a second name", "Line 17 "),
        ("hackerrank_53.py", "Line 9 keeps state", "Line 17 "),
        ("hackerrank_60.java", "Line 27 lets a count overflow", "Line 6 "),
        ("hackerrank_61.py", "is the text `\"4\"` after line 3", "finds no route"),
        ("hackerrank_63.cpp", "This branch leaves out what line 34 does", "`pips` is 1"),
    ]);
}

#[test]
#[ignore = "hunts a dozen programs"]
fn the_line_is_the_fault_and_not_a_way_round_it() {
    are_told(&[
        ("boj_262.py", "Line 35 adds the jump, but that roll from its start stays", "Line 30 "),
        ("boj_263.py", "Line 14 ", "never gets a count"),
        ("boj_264.py", "Line 12 ", "first goes wrong"),
        ("boj_265.c", "Line 35 turns away a square that is needed", "`from`, where"),
        ("boj_266.java", "Line 30 takes squares in the wrong order", "Line 47 "),
        ("boj_158.cpp", "let in again when it is reached in fewer rolls", "line 29 ["),
        ("boj_237.cpp", "Line 36 ", "first goes wrong"),
        ("boj_267.js", "Line 6 ", "Line 5 "),
        ("boj_268.cpp", "`ny` is 7 after line 49, and would be 6", "Line 52 "),
        ("boj_269.java", "Line 8 has a limit or an infinity that is too small", "Line 29 "),
        ("boj_270.py", "Line 27 is in a branch that leaves a step out", "still fails"),
        ("boj_271.java", "expected: ", "by `now"),
    ]);
}

#[test]
#[ignore = "hunts nine programs"]
fn one_fault_gets_one_line_and_its_own_reason() {
    are_told(&[
        ("boj_272.py", "Line 23 forgets what", "Line 16 "),
        ("boj_273.js", "Line 5 leaves a number as text", ", and line "),
        ("boj_274.cpp", "the loop at line 30 stops after 0 rounds", ", and line "),
        ("boj_275.c", "Line 17 turns away a square that is needed", "first goes wrong"),
        ("leetcode_91.java", "gets no further than the test at line 16", "first goes wrong"),
        ("boj_276.js", "and does not add them", "gets no further"),
        ("hackerrank_64.py", "each board passes alone, but not several", "first goes wrong"),
        ("leetcode_92.py", "Line 11 stops while", "snl stopped before"),
        ("leetcode_93.py", "Line 19 is a step in the wrong block", "at line 18"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_second_fault_is_shown_on_a_small_board_of_its_own() {
    is_told("marking_dfs.py", &["wrong at line 6 ", "gets no further than the test at line 6"]);
    is_told_but_not(
        "a.py",
        &faulty("boj_279.py"),
        &["Line 25 ", "boards tried. 1 1 2 3 94 93"],
        &[],
    );
}

#[test]
#[ignore = "hunts six programs"]
fn a_change_says_what_was_wrong_with_the_code() {
    are_told(&[
        ("boj_278.py", "the lines below it run as well", "Line 19 keeps a count"),
        ("boj_280.cpp", "`99 / 6 + 1` is too small", "Line 12 "),
        ("boj_281.py", "It runs before line 40, which is too early", "Line 38 keeps a count"),
        ("hackerrank_65.py", "It runs before line 14", "is at fault"),
        ("hackerrank_67.cpp", "`memset` counts bytes", "is at fault"),
        ("hackerrank_21.js", "Line 46 gives no -1 where there is no route", "is at fault"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_passing_copy_shows_what_would_be_and_not_what_is_right() {
    are_told(&[
        ("boj_282.c", "Line 56 ", "Line 57 "),
        ("leetcode_94.js", "`stop` is 8 after line 15", "which is right"),
        ("leetcode_95.py", "Line 6 ", "from right counts"),
    ]);
}

#[test]
#[ignore = "hunts six programs"]
fn an_attempt_with_several_faults_is_told_only_what_its_run_shows() {
    are_told(&[
        ("boj_284.java", "wrong at line 33 [mixes-levels]", "Line 33 "),
        ("boj_285.cpp", "too low", "by `i`"),
        ("boj_286.py", "wrong at line 10 ", "Line 10 "),
        ("boj_287.java", "line 18 gives 88 the count 0 before 87 has any", "must go on to"),
        ("boj_287.java", "It first goes wrong at line 18", "line 11"),
        ("boj_288.py", "Line 15 shares a list that needs a copy", "first goes wrong"),
        ("leetcode_97.py", "The test at line 16 ends the search", "by `c`"),
    ]);
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &faulty("boj_288.py"))]);
        let out = dir.snl("hunt --seed 1 --no-lines a.py").out;
        assert!(
            out.contains("It prints `17` on all") && !out.contains("never-enters-100"),
            "{out}"
        );
    }
}

#[test]
#[ignore = "hunts ten programs"]
fn what_is_wrong_with_a_line_is_said_in_words() {
    for (name, part) in [
        ("boj_311.c", "Line 35 forgets what earlier rounds found"),
        ("boj_313.java", "needs the old `r`, which line 37 has just changed"),
        ("boj_314.js", "Line 8 leaves a number as text"),
        ("boj_316.cpp", "All the calls share one `nx`"),
        ("boj_318.cpp", "Line 30 ends a loop too soon"),
        ("leetcode_105.py", "Line 9 turns the wrong rows round"),
        ("leetcode_106.py", "Line 22 repeats a step that is taken only once"),
        ("leetcode_108.js", "Line 3 has a type that is too small"),
        ("hackerrank_75.py", "makes the default of `table` only once"),
        ("hackerrank_76.py", "Line 24 gives no -1 where there is no route"),
    ] {
        is_told_but_not(name, &faulty(name), &[part], &[]);
    }
}

#[test]
#[ignore = "hunts six programs"]
fn a_run_is_read_in_sets_lists_of_lists_and_crashes() {
    are_told(&[
        ("boj_312.py", "line 9 gives square 22 the count 4", "line 8 "),
        ("boj_315.java", "Line 40 allows that roll from", "wrong at line 59"),
        ("leetcode_109.java", "`dest` is 4 after line 25, and would be 3", "is at fault"),
        ("leetcode_107.cpp", "goes wrong at the last roll", "from right counts"),
        ("boj_319.py", "too high", "so they add up"),
        ("boj_320.js", "too high", "Line 24 "),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_global_line_or_a_declaration_in_a_test_does_not_spoil_the_copy() {
    is_told_but_not("a.cpp", &faulty("boj_322.cpp"), &["Line 17 "], &["a copy"]);
    is_told_but_not("a.py", &faulty("boj_317.py"), &["wrong at line 15 "], &["a copy"]);
    is_told_but_not("a.py", &faulty("boj_321.py"), &["Line 18 "], &["a copy"]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_crash_comes_with_the_values_that_led_to_it() {
    is_told_but_not("a.py", &faulty("hackerrank_66.py"), &["It comes there with `k` = -1"], &[]);
    is_told_but_not("a.py", &faulty("boj_35.py"), &["`pos` = 68 at least", "has not ended"], &[]);
}

#[test]
#[ignore = "hunts eight programs"]
fn a_move_is_followed_to_where_it_is_lost() {
    for (name, part) in [
        ("boj_328.cpp", "But for that roll, line 44 works out square 61"),
        ("boj_325.java", "no roll made from there: `cur.number` never comes to that square"),
        ("boj_333.cpp", "Line 24 hands 22 on with its right count, 2, but only after"),
        ("boj_334.py", "`cnt` has gone up 4 times when the search takes `v` = 5"),
        ("boj_338.py", "Line 18 queues a square with no count"),
        ("boj_323.cpp", "Line 27 nests its loops in the wrong order"),
        ("boj_324.js", "the size of `snakes` is 0 after line 6"),
        ("leetcode_112.py", "with `j` = 9 and `c` = 0. That `j` is from line 30."),
    ] {
        is_told_but_not(name, &faulty(name), &[part], &[]);
    }
}

#[test]
#[ignore = "hunts five programs"]
fn a_helper_a_label_or_a_case_does_not_mislead() {
    are_told(&[
        ("leetcode_110.cpp", "wrong at line 30 ", "line 20 "),
        ("boj_326.cpp", "Line 22 allows that roll from", "`c.X`"),
        ("boj_329.java", "It looks for the whole of `np` in `visited`", "gets nowhere"),
        ("boj_337.cpp", "Line 40 ", "Line 26 "),
        ("boj_327.py", "`square` = 68", "A search of every path"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_test_that_assigns_or_calls_a_helper_is_read() {
    is_told_but_not("a.py", &faulty("boj_339.py"), &["Line 22 overwrites"], &["a copy"]);
    let turn = "the test at line 44 is false when `p.position` = 94";
    is_told_but_not("a.java", &faulty("boj_341.java"), &[turn], &["`true`"]);
}

#[test]
#[ignore = "searches every change of a program"]
fn a_die_that_is_thrown_is_not_taken_for_one_that_adds_up() {
    let source = faulty("boj_340.py").replace("3000", "40");
    is_told_but_not("a.py", &source, &["throws the die at random"], &["so they add up"]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_sentence_claims_no_more_than_the_run_shows() {
    are_told(&[
        ("boj_342.py", "`now` takes the piece from square 1 to", "never gets a count"),
        ("boj_343.java", "From 24, a 2 takes the snake", "line 27 "),
        ("boj_344.js", "with line 44 mended", "line 40 mended"),
        ("hackerrank_79.py", "gets one roll more than", "is counted as"),
    ]);
}

#[test]
#[ignore = "hunts three programs with two faults"]
fn a_run_with_another_line_changed_says_so() {
    let partial = ["It also goes wrong at line 21", "On the board below, with line 5 changed,"];
    is_told_but_not("a.cpp", &faulty("hackerrank_169.cpp"), &partial, &["mended"]);
    let second = "On the board below, with line 15 mended, line 24 gives square 94";
    is_told_but_not("a.cpp", &faulty("boj_332.cpp"), &[second], &["wrong at line 23 "]);
    let parts = ["Line 10 leaves a number as text", "asks for the length of `queue` anew"];
    is_told_but_not("a.js", &faulty("boj_330.js"), &parts, &[]);
}

#[test]
#[ignore = "waits out the time limit"]
fn the_steps_of_a_slow_program_do_not_use_up_the_search() {
    let path = root().join("testdata/corpus/boj/correct/dfs_best_table.py");
    let source = std::fs::read_to_string(path).unwrap().replace(">= best[pos]", "> best[pos]");
    is_told_but_not("a.py", &source, &["Line 7 "], &["snl stopped before"]);
}

#[test]
#[ignore = "waits out the time limit"]
fn a_slow_search_is_shown_a_small_board_unless_the_user_brings_one() {
    if have("python3") {
        let own = "2 1\n40 41\n60 61\n9 8\n";
        let source =
            std::fs::read_to_string(root().join("testdata/corpus/boj/wrong/plain_queue_search.py"));
        let dir = Sandbox::with(&[("a.py", &source.unwrap()), ("own.in", own)]);
        let found = dir.snl("hunt --json --seed 1 a.py").json().remove(0);
        assert!(found["board"] == "1 1\n58 63\n34 33\n" && found["minimal"] == true, "{found}");
        let found = dir.snl("hunt --json --seed 1 --input own.in a.py").json().remove(0);
        assert!(found["board"].as_str().is_some_and(|it| it.ends_with("\n9 8\n")), "{found}");
    }
}

#[test]
#[ignore = "hunts four programs"]
fn a_wrong_method_is_seen_in_a_memo_a_setter_and_a_tested_call() {
    are_told(&[
        ("boj_463.py", "the test at line 26 cuts that call for 35 short", "wrong at line 44"),
        ("boj_466.cpp", "It first goes wrong at line 15", "wrong at line 23"),
        ("boj_464.java", "63 | piece.moveTo(bestSquare);", "14 | "),
        ("leetcode_178.js", "A search of every path meets the same squares", "is queued"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn a_jump_is_followed_to_the_test_or_the_read_that_loses_it() {
    is_told(
        "free_jump_at_the_back.py",
        &["wrong at line 28 ", "no further than the test at line 28"],
    );
    are_told(&[
        ("boj_493.py", "no further than the test at line 18", "wrong at line 22"),
        ("boj_494.cpp", "the loop at line 43 stops reading after", "a snake's head"),
        ("boj_504.cpp", "no further than the test at line 30", "wrong at line 32"),
        ("leetcode_194.py", "A piece that is there has won", "wrong at line 31"),
    ]);
}

#[test]
#[ignore = "hunts a program that queues thousands of squares"]
fn an_illegal_move_is_found_in_a_run_that_is_too_long_to_log() {
    if have("python3") {
        let files = [("a.py", &*faulty("boj_495.py")), ("own.in", "1 1\n3 82\n88 87\n")];
        let ran = Sandbox::with(&files).snl("hunt --seed 1 --input own.in a.py");
        ran.says(1, &["It first goes wrong at line 27 [rests-on-jump]"]);
    }
}

#[test]
#[ignore = "hunts four programs"]
fn a_sighting_reaches_a_helpers_test_its_caller_and_the_end_of_a_search() {
    are_told(&[
        ("boj_499.py", "no further than the test at line 20", "wrong at line 36"),
        ("boj_501.java", "line 50 gives square 95 the count 2", "line 27 gives"),
        ("leetcode_196.py", "The test at line 21 ends the search when `col` = 0", "at line 22"),
        ("hackerrank_136.cpp", "but it prints nothing, and not -1", "answers ``"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_jump_that_is_taken_wrongly_is_told_as_that_jump() {
    are_told(&[
        ("boj_694.cpp", "takes the ladder 7 -> 99. So that count is due to 99", "would be 8"),
        ("boj_695.java", "for that roll, line 51 works out square 80", "No legal roll"),
        ("boj_701.cpp", "needs the old `cur`, which line 21 has just changed", "need not be"),
        ("leetcode_307.py", "Line 23 mixes squares from 1 with squares from 0", "[too-high]"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn a_wrong_answer_is_followed_back_to_what_gave_it() {
    are_told(&[
        ("leetcode_305.cpp", "It first goes wrong at line 34", "wrong at line 35"),
        ("leetcode_310.py", "line 20 ends the search when `c` = 0 and `r` = 0", "[too-low]"),
        ("leetcode_309.cpp", "line 9 is true when `moves` = 7 and `N` = 6", "goes one way"),
        ("boj_703.py", "`cnt` has gone up 4 times", "`added`"),
        ("boj_706.cpp", "`cur` takes the piece from square 1 to 7", "[too-high]"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_sighting_says_where_its_values_come_from() {
    are_told(&[
        ("boj_707.py", "only if no count waits behind a larger one", "need not be"),
        ("boj_708.cpp", "It first goes wrong at line 14", "wrong at line 32"),
        ("boj_711.py", "It comes there with `target` = 101.", "`end` = 0"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn the_rounds_of_a_loop_stand_for_counts_that_no_number_holds() {
    are_told(&[
        ("boj_712.py", "the loop at line 17 tries only a 6, before line 28", "it answers `17`"),
        (
            "boj_714.cpp",
            "square 94 the count 3, going by the rounds of the loop at line 25",
            "Best route",
        ),
        ("boj_716.java", "From 22, a 1 takes the ladder 23 -> 98", "-->"),
    ]);
}
