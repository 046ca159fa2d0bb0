//! Code that a language reads otherwise than its author meant is told its line, and how it is read.

use crate::support::*;

#[test]
#[ignore = "hunts five programs"]
fn a_trap_of_c_is_named() {
    are_told(&[
        ("boj_406.cpp", "Line 6 changes a copy of a table", "first goes wrong"),
        ("boj_407.cpp", "Line 28 has a stray semicolon", "first goes wrong"),
        ("boj_409.c", "That value goes only to `step[0]`", "Line 27 "),
        ("boj_410.cpp", "Line 10 has a function that never runs", "first goes wrong"),
        ("leetcode_143.cpp", "This loop steps another variable, and not `j`", "does better"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_trap_of_python_is_named() {
    are_told(&[
        ("hackerrank_181.py", "the test at line 19 is false", "Line 22 "),
        ("boj_404.py", "`jumps` is an iterator", "first goes wrong"),
        ("hackerrank_95.py", "Line 12 throws a value away", "first goes wrong"),
        ("leetcode_144.py", "Line 32 is a step in the wrong block", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts three programs"]
fn a_trap_of_java_is_named_and_a_list_that_is_set_up_does_not_repeat() {
    are_told(&[
        ("boj_408.java", "Line 14 lets two cases run where one should", "first goes wrong"),
        ("hackerrank_96.java", "a `nextLine` after a `nextInt`", "first goes wrong"),
        ("boj_405.java", "line 25: java.lang.IndexOutOfBoundsException", "handed on"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_copy_that_is_reversed_and_dropped_changes_nothing() {
    let idle = "This line works a value out and stores it nowhere";
    are_told(&[
        ("leetcode_157.js", idle, "first goes wrong"),
        ("leetcode_159.py", idle, "Line 11 "),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn an_answer_that_never_gets_out_is_followed_to_its_line() {
    are_told(&[
        ("boj_506.js", "ends only one call that `forEach` makes", "first goes wrong"),
        ("hackerrank_138.py", "Line 18 prints what it should return", "extra text"),
        ("hackerrank_139.java", "`out` holds its text back", "BOJ's input"),
        ("hackerrank_141.cpp", "`memset` gives its value to each byte", "16843009"),
    ]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_trap_of_javascript_is_named() {
    are_told(&[
        ("leetcode_201.js", "Line 10 goes over indices, not entries", "first goes wrong"),
        ("hackerrank_140.js", "Line 8 throws a value away", "first goes wrong"),
    ]);
}
