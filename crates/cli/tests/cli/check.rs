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
