//! The cells of LeetCode's matrix that a program reads for the wrong squares.

use crate::support::are_told;

#[test]
#[ignore = "hunts three programs"]
fn a_mend_of_the_rows_comes_with_the_cell_that_is_misread() {
    are_told(&[
        ("leetcode_251.py", "reads `board[0][2]` for square 7, but that is square 9", "never gets"),
        ("leetcode_256.py", "So it finds the snake 3 -> 2 there", "`lap` is 1"),
        ("leetcode_255.js", "It turns `row` itself round", "first goes wrong"),
    ]);
}

#[test]
#[ignore = "hunts four programs"]
fn a_wrong_cell_is_followed_back_to_where_it_is_worked_out() {
    are_told(&[
        ("leetcode_252.js", "`board[1][3]` for square 6, but that is off the board", "at line 19"),
        ("leetcode_254.py", "wrong at line 7 [misreads-rows]", "wrong at line 33"),
        ("leetcode_257.java", "wrong at line 9 [misreads-rows]", "wrong at line 35"),
        ("leetcode_258.py", "wrong at line 10 [misreads-rows]", "wrong at line 25"),
    ]);
}

#[test]
#[ignore = "hunts a program in Java"]
fn a_read_that_is_right_is_not_blamed() {
    are_told(&[("leetcode_253.java", "Its answer is too low", "reads the wrong cell")]);
}

#[test]
#[ignore = "hunts two programs"]
fn a_mark_in_the_matrix_is_seen_to_erase_a_jump() {
    are_told(&[
        ("leetcode_293.py", "line 43 writes over `board[2][2]`", "leads to a wrong value"),
        ("leetcode_289.cpp", "But that cell holds the ladder 3 -> 9", "after line 5"),
    ]);
}
