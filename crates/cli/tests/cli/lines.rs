//! The line that a plain hunt names, and when it must name none.

use serde_json::Value;

use crate::support::*;

fn hunt(name: &str, source: &str) -> Option<Value> {
    let dir = Sandbox::with(&[(name, source)]);
    let found = have(tool_for(name)).then(|| dir.snl(&format!("hunt --json --seed 1 {name}")))?;
    assert_eq!(dir.read(name), source, "the user's file must not change");
    found.json().pop()
}

/// Each finding that has a line, as `kind:line`.
fn lines(found: &Value) -> String {
    let findings = found["findings"].as_array().unwrap().iter();
    let named = findings
        .filter_map(|it| Some(format!("{}:{}", it["kind"].as_str()?, it["line"].as_u64()?)));
    Vec::from_iter(named).join(" ")
}

#[track_caller]
fn names(name: &str, source: &str, expected: &str) {
    if let Some(found) = hunt(name, source) {
        assert_eq!(lines(&found), expected, "{name}: {found}");
    }
}

#[test]
fn the_learner_is_left_looking_at_the_verdict_the_board_and_the_line() {
    if have("javac") {
        let dir = Sandbox::with(&[("a.java", &fault("overwrites.java"))]);
        let ran = dir.snl("hunt --seed 1 a.java");
        let finding = "Line 16 overwrites a smaller count [overwrites]\n  --> a.java:16\n  16 | rolls[rest] = rolls[at] + 1;\n  \
                       On this board, `rolls[21]` is 3, which is right. Then this line stores 4.";
        ran.says(1, &["WA a.java", "\n1 1\n17 21\n34 33\n", finding, "Add `--fix`"]);
        assert!(ran.out.lines().count() <= 25 && ran.out.lines().all(|line| line.len() <= 80));
        assert!(!ran.out.contains("too-high") && !ran.out.contains("Likely"), "{ran:?}");
    }
}

#[test]
fn a_copy_is_not_upset_by_what_its_earlier_runs_did() {
    // It closes its standard input, swallows the end of its steps, and lowers a limit.
    let python = "import sys\nsys.setrecursionlimit(sys.getrecursionlimit() - 40)\n\
        with open(0) as text:\n    _, _, *ends = map(int, text.read().split())\n\
        hop = dict(zip(ends[::2], ends[1::2]))\nlevel, rolls = {1}, 0\ntry:\n    while 100 not in level:\n        \
        level = {hop.get(at + die, at + die) for at in level for die in range(1, 6)}\n        rolls += 1\n\
        except BaseException:\n    pass\nprint(rolls)\n";
    names("a.py", python, "slip:9");
    // Its own functions have the names of the C library's.
    let c = "#include <stdio.h>\nint hop[107], open[999], rolls[107];\n\
        int read(void) { int n; scanf(\"%d\", &n); return n; }\nvoid write(int n) { printf(\"%d\", n); }\n\
        int main(void) {\nint jumps = read() + read(), end = 1;\n\
        while (jumps--) { int from = read(); hop[from] = read(); }\nopen[0] = 1;\n\
        for (int at = 0; at < end; at++)\nfor (int die = 1; die < 6 && open[at] + die <= 100; die++) {\n\
        int to = hop[open[at] + die] ? hop[open[at] + die] : open[at] + die;\n\
        if (!rolls[to]) { rolls[to] = rolls[open[at]] + 1; open[end++] = to; }\n}\nwrite(rolls[100]);\n}\n";
    names("a.c", c, "slip:10");
}

#[test]
fn a_language_with_each_kind_of_copy_gets_its_line() {
    names("a.js", &corpus("leetcode/wrong/pop_instead_of_shift.js"), "wrong-order:13");
    names("a.c", &faulty("hackerrank_04.c"), "slip:9");
}

#[test]
#[ignore = "hunts five programs, two of which wait out a limit"]
fn each_known_fault_gets_its_line() {
    for (name, expected) in [
        ("marks_on_pop.py", "queues-again:16"),
        ("requeues_jump_end.cpp", "queues-again:16"),
        ("overwrites.java", "overwrites:16"),
        ("four_sweeps.py", "stops-early:8"),
        ("two_slips.cpp", "slip:8 slip:19"),
    ] {
        names(name, &fault(name), expected);
    }
}

#[test]
#[ignore = "hunts a program for each kind of line"]
fn each_kind_of_line_is_named() {
    for (name, expected) in [
        ("boj_04.py", "wrong-step:18"),
        ("boj_07.py", "rests-on-jump:14"),
        ("boj_08.c", "queues-again:38"),
        ("boj_09.java", "wrong-test:30"),
        ("boj_10.py", "extra-output:17 slip:11"),
        ("boj_11.cpp", "wrong-order:11"),
        ("boj_12.py", "crash:14 queues-again:14"),
        ("boj_15.py", "crash:17 overwrites:20"),
        ("boj_57.java", "queues-again:36"),
        ("boj_63.py", "misses-snake-ride:23"),
        ("boj_67.java", "mixes-levels:22"),
        ("boj_71.java", "overwrites:42"),
        ("boj_73.c", "slip:42"),
        ("boj_78.cpp", "slip:33"),
        ("boj_82.py", "crash:13 overwrites:20"),
        ("boj_85.java", "extra-output:33 slip:41"),
        ("leetcode_03.java", "misreads-rows:8 slip:28"),
        ("hackerrank_01.py", "keeps-state:10"),
    ] {
        names(name, &faulty(name), expected);
    }
}

#[test]
#[ignore = "hunts two programs"]
fn a_sound_reading_loop_and_a_removal_from_the_queue_are_not_accused() {
    names("a.cpp", &faulty("boj_187.cpp"), "slip:24");
    names("a.java", &faulty("boj_188.java"), "crash:30");
}

#[test]
#[ignore = "searches every change of a program"]
fn a_change_that_mends_only_some_boards_is_said_to() {
    // No change mends the last line, which is wrong only for long routes.
    let source =
        fault("overwrites.java").replace("println(rolls[100])", "println(rolls[100] % 19)");
    if let Some(found) = hunt("a.java", &source) {
        assert_eq!(lines(&found), "overwrites:16", "{found}");
        assert!(found.to_string().contains("still fails some boards"), "{found}");
    }
}

#[test]
#[ignore = "hunts four programs"]
fn no_line_is_blamed_without_an_experiment_that_holds() {
    // Its copy behaves differently, since it measures its own source.
    let vain =
        fault("four_sweeps.py").replace("[100])", "[100] + len(open(__file__).read()) // 1000)");
    names("a.py", &vain, "");
    // It overwrites a count only once another experiment has loosened its visited test.
    names("a.cpp", &faulty("boj_83.cpp"), "wrong-test:32");
    names("a.rs", &corpus("leetcode/wrong/five_sided_die.rs"), "");
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &corpus("boj/wrong/dice_range_five.py"))]);
        let ran = dir.snl("hunt --no-lines a.py");
        assert!(!ran.out.contains("Line ") && ran.out.contains("Best route"), "{ran:?}");
        dir.snl("hunt --grid a.py").says(1, &["Best route", "Line 15 "]);
    }
}
