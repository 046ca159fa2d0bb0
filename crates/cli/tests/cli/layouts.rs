//! Folders of cases as other judges lay them out.

use crate::support::*;

#[test]
fn hackerranks_inputs_are_paired_with_its_outputs() {
    let input = "1\n1\n19 76\n1\n82 43\n";
    let dir = Sandbox::with(&[("c/input/input00.txt", input), ("c/output/output00.txt", "8\n")]);
    dir.write("c/input1.txt", "no case");
    dir.snl("check c").says(0, &["1 case for HackerRank", "all ok"]);
    for cases in ["c", "c/input/input00.txt", "c/output/output00.txt"] {
        let mut test = dir.command(&format!("test --cases {cases} --"));
        test = test.arg(snapbox::cmd::cargo_bin!("snl")).arg("solve");
        run(test).says(0, &["1 AC"]);
    }
    dir.write("c/output/output00.txt", "9\n");
    dir.snl("check --problem hackerrank c/input/input00.txt").says(1, &["the true one is `8`"]);
    dir.write("c/input/input01.txt", input);
    dir.snl("check c").says(1, &["needs its answer", "output01.txt"]);
}

#[test]
fn a_kattis_packages_invalid_files_are_skipped() {
    let dir = Sandbox::with(&[
        ("data/secret/invalid_looking.in", BOARD),
        ("data/secret/invalid_looking.ans", "8\n"),
        ("data/invalid_input/a.in", "0 0\n"),
        ("data/invalid_output/a.out", "x\n"),
        ("data/valid_output/a.out", "08\n"),
    ]);
    dir.snl("check data").says(0, &["1 case for BOJ", "all ok"]);
}
