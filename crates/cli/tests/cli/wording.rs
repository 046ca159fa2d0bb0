//! Sentences that must be about the program's own run, and point the right way.

use crate::support::are_told;

#[test]
#[ignore = "hunts five programs"]
fn a_value_that_is_quoted_is_one_that_the_fault_changes() {
    are_told(&[
        // A sweep of its own, two edited stores, a moved store, a helper that is no longer called, and
        // loops in another order.
        ("boj_543.cpp", "lowers `dp[98]` from 6 to 4", "`dp[63]`"),
        ("boj_544.c", "`tr[0][2]` is 7 after line 23", "`tc[0][2]`"),
        ("hackerrank_155.js", "so it runs even if that fails", "`parent[2]`"),
        ("boj_541.js", "From 48, a 6 takes the ladder 54 -> 55", "`a` = 61"),
        ("boj_569.cpp", "the loop over `k` is not the outermost", "`d[i][j]` is"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_heading_or_a_guess_does_not_contradict_the_reason() {
    are_told(&[
        ("boj_545.py", "the test at line 32 is true when `flag` = false", "Repeat the pass"),
        ("leetcode_216.py", "no further than the test at line 23", "lets two cases run"),
        ("hackerrank_154.java", "gives more than a -1 where there is no route", "gives no -1"),
    ]);
}

#[test]
#[ignore = "hunts a program with two faults"]
fn a_known_fault_is_told_though_its_mend_breaks_one_board_in_many() {
    are_told(&[("boj_283.py", "the loop stores no count under `l[1]`", "wrong at line 35")]);
}

#[test]
#[ignore = "hunts four programs"]
fn the_words_name_the_code_that_was_changed_and_what_holds_the_counts() {
    are_told(&[
        (
            "hackerrank_164.cpp",
            "a small change to `face < 6`, and line 42 mended",
            "the other fault",
        ),
        ("boj_574.js", "would be 0 with line 17 changed", "in `turn`"),
        ("boj_572.java", "line 44 hands `dfs` square 100 with the count 17", "in `dfs`"),
        ("boj_599.cpp", "it prints nothing, where 18 is right", "`(no output)`"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn a_jump_that_is_held_wrongly_is_told_as_that() {
    are_told(&[
        ("hackerrank_170.java", "Line 25 stores a jump backwards", "first goes wrong"),
        ("leetcode_244.cpp", "but this run numbers its squares from 0", "count that is too high"),
        ("boj_597.js", "joins `\"95\"` and 1, and does not add them", "the count 17"),
        ("boj_604.js", "Line 7 leaves some of the jumps out", "rest on a jump"),
        ("boj_605.c", "The board has 2 ladders and 3 snakes", "Line 20"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_fork_says_which_way_the_run_went() {
    are_told(&[
        ("hackerrank_164.cpp", "stops after 5 rounds, and never gets to `face` = 6", "too high"),
        ("hackerrank_168.cpp", "the test at line 32 is true when `row` = 10", "goes one way"),
        ("boj_601.py", "With a small change here, your program passes", "the other fault"),
    ]);
}

#[test]
#[ignore = "hunts seven programs"]
fn the_cause_is_told_and_not_only_its_effect() {
    are_told(&[
        ("boj_607.java", "stores the ladder 30 -> 98 in `map[3][9]`", "would be 0"),
        ("boj_609.cpp", "a jump at line 31 and at line 35 is joined with a second", "first goes"),
        ("leetcode_248.cpp", "Line 9 turns the wrong rows round", "the test at line 26"),
        ("leetcode_249.java", "The search has come to 3 by the ladder 2 -> 3", "first goes"),
        ("leetcode_250.js", "lowers `dp[35]` (square 36) from 4 to 3", "`dp[22]`"),
        ("leetcode_247.py", "keeps lines 27 to 28 from running", "decides wrongly"),
        ("boj_608.py", "It first goes wrong at line 21", "Your rolls to each square"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn nothing_is_drawn_or_guessed_that_the_run_contradicts() {
    are_told(&[
        // Counts that have wrapped round, a die beside a table of flags, and a walk that is divided by 6.
        ("hackerrank_184.java", "wraps round to the smallest", "Your rolls to each square"),
        ("leetcode_274.java", "the loop at line 21 stops after 2 rounds", "going by `d`"),
        ("boj_637.cpp", "by its length, as if nothing stood in its way", "Likely mistake"),
        ("hackerrank_178.java", "this run numbers its squares from 0", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn the_words_hint_at_no_edit_that_would_fail() {
    are_told(&[
        ("boj_676.c", "The loop adds 1 to `i` after this line", "would be 7"),
        ("boj_681.py", "With every entry kept", "would be 6"),
        ("leetcode_297.py", "stores 9, and the 7 is lost", "the smaller"),
        ("leetcode_299.java", "With a small change here and at line 26", "change here, your"),
        ("boj_684.js", "the end of a jump comes to line 16 as text", "`from` is"),
    ]);
}

#[test]
#[ignore = "hunts six programs"]
fn a_reason_names_what_the_learner_must_look_at() {
    are_told(&[
        ("hackerrank_199.java", "`moves[i]` = 6 and `moves[snake[i]]` = 6", "This loop"),
        ("hackerrank_200.py", "This line keeps the results of `wins_within`", "Look for a table"),
        ("hackerrank_201.java", "With `push`, a new entry comes out before older ones", "heap"),
        ("boj_686.py", "call at line 12 is made with `pos + dice` = 100", "= 101"),
        ("boj_688.py", "the least `nxt` comes out first", "from a stack"),
        ("boj_689.cpp", "This changes `cnt` itself", "`cnt` is 17"),
    ]);
}
