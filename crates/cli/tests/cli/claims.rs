//! A hunt says only what a run has shown.

use crate::support::*;

/// The report with its lines joined, or `None` if the test is skipped.
fn report(flags: &str, name: &str) -> Option<String> {
    let dir = Sandbox::with(&[(name, &fault(name))]);
    let hunt = || dir.snl(&format!("hunt --seed 1 {flags} {name}")).out.replace("\n  ", " ");
    have(tool_for(name)).then(hunt)
}

#[test]
#[ignore = "searches every change of a program"]
fn a_program_that_reads_one_board_is_not_said_to_keep_state() {
    if let Some(said) = report("", "hackerrank_first_board.py") {
        assert!(said.contains("given 2 it answers only the first"), "{said}");
        assert!(said.contains("[misses-boards]") && !said.contains("state"), "{said}");
    }
}

#[test]
#[ignore = "waits out the time limit several times"]
fn a_program_that_is_slow_on_any_large_board_gets_no_advice_on_queues() {
    if let Some(said) = report("--no-lines", "leetcode_floyd.py") {
        assert!(said.contains("TLE") && said.contains("[slow-on-large-boards]"), "{said}");
        assert!(!said.contains("queue") && !said.contains("long routes"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_shrunk_board_keeps_the_jumps_that_the_site_asks_for() {
    let dir = Sandbox::with(&[]);
    // It fails with or without the ladder and the snake that BOJ asks for.
    let said = dir.shell("snl hunt --seed 1 -- snl solve --start 0").out;
    assert!(said.contains("No smaller legal board was found:\n\n1 1\n"), "{said}");
}

#[cfg(unix)]
#[test]
#[ignore = "waits out the shrinker's deadline"]
fn a_board_is_not_called_minimal_after_the_shrinker_ran_out_of_time() {
    let dir = Sandbox::with(&[]);
    // Quick and right unless there are many jumps. Then it is slow, and wrong with 15 of each.
    let script = "set -- $(head -1 /dev/stdin); [ $(($1 + $2)) -lt 26 ] || sleep 0.8
        if [ $(($1 + $2)) = 30 ]; then echo 0; else snl solve /dev/stdin; fi";
    dir.write_script("slow", script);
    let found = dir.shell("snl hunt --json --problem boj ./slow").json().remove(0);
    assert!(found["verdict"] == "WA" && found["minimal"] == false, "{found}");
}

#[test]
#[ignore = "hunts three programs"]
fn a_run_is_not_read_backwards_or_from_one() {
    are_told(&[
        ("boj_665.js", "for its rolls left", "gets no further"),
        ("boj_673.java", "line 58 gives square 95 the count 2", "counts from 1"),
        ("boj_672.cpp", "form a heap with respect to the predicate", "heap with."),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_change_is_not_given_a_flaw_that_the_line_does_not_have() {
    are_told(&[
        ("boj_670.c", "This branch leaves out what line 59 does", "Line 53 "),
        ("boj_671.py", "Line 29 gets a wrong answer from right counts", "too small"),
        ("leetcode_287.py", "it answers `-1`, where 4 is right", "401"),
        ("leetcode_294.py", "`backTo` is 28 after line 37", "does not note the change"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn a_fault_is_not_made_up_from_a_change_or_a_shared_name() {
    are_told(&[
        ("boj_674.py", "line 29 moves `me[0]` to square 98", "tries only"),
        ("boj_675.cpp", "Line 21 leaves a roll uncounted", "stores no count"),
        ("hackerrank_197.py", "keeps line 28 from running", "in `mine`"),
        ("leetcode_295.py", "[queues-again]", "res.append"),
        ("leetcode_296.js", "it answers `-2` and not -1", "Line 23 counts a roll"),
    ]);
}

#[test]
#[ignore = "hunts five programs"]
fn a_line_that_does_its_job_is_not_blamed() {
    are_told(&[
        ("boj_678.cpp", "Line 26 queues a smaller count behind a larger one", "Line 23 "),
        ("leetcode_298.js", "`changed` is set anew each time", "Line 19 "),
        ("boj_677.js", "Line 16 sorts numbers as text", "Line 12 "),
        ("hackerrank_198.py", "Line 24 adds the jump", "wrong at line 34"),
        (
            "hackerrank_204.java",
            "needs the old `square`, which line 18 has just changed",
            "0 rolls",
        ),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_store_that_keeps_the_least_neither_refuses_a_move_nor_raises_a_count() {
    are_told(&[
        ("leetcode_301.py", "Line 14 stops while counts are still falling", "test at line 9"),
        ("leetcode_302.py", "It answers -1, but 7 rolls win", "[overwrites]"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn what_is_said_of_a_count_or_a_roll_is_what_the_run_did() {
    are_told(&[
        // A store that always gives one count, a loop over a list of moves, a print that is one off
        // by chance, and a flag for each count under an index that a helper works out.
        ("boj_690.c", "line 17 gives square 95 the count 16", "the count of 95 is right"),
        ("leetcode_303.py", "Line 6 turns the wrong rows round", "tries only"),
        ("boj_691.java", "no piece gets past 95 in 1 roll", "line 65"),
        ("boj_693.c", "the jump does not carry it on to 95. The line that", "test at line 26"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_plain_roll_is_not_taken_for_a_snake_nor_a_set_for_a_queue() {
    are_told(&[
        ("boj_702.cpp", "Line 21 sets that move up", "Line 11 sets"),
        ("hackerrank_208.py", "A search must stop when it finds no new square", "is queued"),
    ]);
}
