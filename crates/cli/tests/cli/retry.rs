//! From an edit to the next try: `--input`, `--apply`, and the way to `hunt`.

use std::fs;

use crate::support::*;

const PANEL: &str = "Wrong Answer\n201 / 215 testcases passed\nInput\nboard =\n[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]\n\
                     Use Testcase\nStdout\n[[1, 2]]\nOutput\n2\nExpected\n1\n";

#[test]
fn leetcodes_panel_is_tried_first_as_it_was_pasted() {
    if have("python3") {
        let source =
            "class Solution:\n    def snakesAndLadders(self, board): return len(board) - 1\n";
        let dir = Sandbox::with(&[("a.py", source)]);
        for panel in [PANEL, "Input\r\nboard =\r\n[[-1,-1,-1],[-1,-1,-1],[-1,3,9]]\r\nOutput\r\n2"]
        {
            let found = run(dir.command("hunt a.py --json --no-lines --input -").stdin(panel))
                .json()
                .remove(0);
            assert_eq!(found["runs"], 1);
            assert_eq!([&found["expected"], &found["actual"]], ["1", "2"]);
        }
    }
}

#[test]
fn a_given_board_must_be_one_of_the_programs_site_and_may_pass() {
    let dir = Sandbox::with(&[
        ("panel", PANEL),
        ("loop", "1 1\n2 50\n50 2\n"),
        ("good", &format!("{BOARD}Output\n8\n")),
    ]);
    let hunt = |input| {
        let command = dir.command(&format!("hunt --max-boards 2 --input {input} --"));
        run(command.arg(snapbox::cmd::cargo_bin!("snl")).arg("solve"))
    };
    hunt("panel").refuses(&["BOJ 16928, which would not set the board in panel: it has 9 squares"]);
    hunt("loop").refuses(&["would not set the board in loop"]);
    let ran = hunt("good");
    ran.says(0, &["passed 3 boards", "1 given", "--input good"]);
    assert!(ran.err.contains("it passes the input that you gave"), "{ran:?}");
}

#[test]
fn a_fix_is_applied_in_the_files_own_encoding_and_the_original_is_kept() {
    let source = corpus("leetcode/wrong/pop_instead_of_shift.js").replace('\n', "\r\n");
    let legacy = |text: &str| {
        [b"// \xb9\xec\xb0\xfa \xbb\xe7\xb4\xd9\xb8\xae\r\n", text.as_bytes()].concat()
    };
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    for encode in [legacy, utf16] {
        if have("node") {
            let dir = Sandbox::with(&[("a.js.orig", "mine")]);
            dir.write("a.js", encode(&source));
            let ran = dir.snl("hunt --seed 1 --fix --apply a.js");
            assert!(ran.code == 1 && ran.err.contains("the original is a.js.orig2"), "{ran:?}");
            let bytes = |name| fs::read(dir.path(name)).unwrap();
            assert_eq!(bytes("a.js"), encode(&source.replace(".pop()", ".shift()")));
            assert_eq!(
                (bytes("a.js.orig2"), dir.read("a.js.orig")),
                (encode(&source), "mine".into())
            );
        }
    }
}

#[test]
fn a_program_that_is_given_for_a_board_is_pointed_to_hunt() {
    let dir = Sandbox::with(&[
        ("a.py", "print(input())"),
        ("board.py", "ladders = {19: 76}\nsnakes = {82: 43}\n"),
    ]);
    for args in ["solve a.py", "show a.py", "a.py"] {
        dir.snl(args).refuses(&["\n  snl hunt a.py"]);
    }
    dir.snl("solve board.py").says(0, &["8"]);
}
