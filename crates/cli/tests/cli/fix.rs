//! `snl hunt --fix`.

use crate::support::*;

#[test]
fn a_slip_is_mended_in_a_copy_in_each_kind_of_language() {
    for (file, slip, mended) in [
        ("boj/wrong/dice_range_five.py", "range(1, 6)", "range(1, 7)"),
        ("boj/wrong/strict_upper_bound.cpp", "< 100", "<= 100"),
        ("leetcode/wrong/pop_instead_of_shift.js", ".pop()", ".shift()"),
        ("leetcode/wrong/five_sided_die.rs", "1..6", "1..=6"),
    ] {
        if have(tool_for(file)) {
            let (source, dir) = (corpus(file), Sandbox::with(&[]));
            dir.write(file, &source);
            let ran = dir.snl(&format!("hunt --json --seed 1 --fix --fix-time 600 {file}"));
            let fix = &ran.json()[0]["fix"];
            let line = source.lines().nth(fix["line"].as_u64().expect(file) as usize - 1).unwrap();
            assert!(ran.code == 1 && fix["before"] == line && line.contains(slip), "{fix}");
            let after = fix["after"].as_str().unwrap();
            assert!(
                after.contains(mended) || after.contains("1..7") || after.contains("< 101"),
                "{fix}"
            );
            assert_eq!(
                (fix["source"].as_str().unwrap(), &dir.read(file)),
                (&*source.replacen(line, after, 1), &source)
            );
        }
    }
}

#[test]
fn java_is_mended_and_the_change_is_shown_as_a_diff() {
    if have("javac") {
        let source = corpus("boj/correct/scanner_linked_list.java").replace("<= 6", "<= 5");
        let ran = Sandbox::with(&[("a.java", &source)]).snl("hunt --fix --fix-time 600 a.java");
        ran.says(
            1,
            &[
                "passes the suite and 200 fresh boards.\n@@ a.java, line ",
                "<= 5",
                "<= 6",
                " --fix\n",
            ],
        );
    }
}

#[test]
fn it_is_opt_in_and_says_when_nothing_helps() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", "# 7\nprint(7, end='7'[1:])\n")]);
        assert!(dir.snl("hunt --json a.py").json()[0]["fix"].is_null());
        dir.snl("hunt --fix a.py").says(1, &["No fix was found"]);
    }
}
