//! Each kind of finding: when it is made, and when it must not be.

use crate::support::*;

/// Leaves the right answer in `rolls`.
const PYTHON: &str = "\
import sys
numbers = [int(word) for word in sys.stdin.read().split()]
jump = dict(zip(numbers[2::2], numbers[3::2]))
reached, rolls = {1}, 0
while 100 not in reached:
    reached |= {jump.get(s + d, s + d) for s in reached for d in range(1, 7) if s + d <= 100}
    rolls += 1
";

/// Asserts the verdict, and each finding's kind with its line if it has one.
#[track_caller]
fn finds(name: &str, source: &str, expected: &str) {
    if have(tool_for(name)) {
        let dir = Sandbox::with(&[(name, source)]);
        let found =
            dir.snl(&format!("hunt --json --seed 1 --max-boards 100 {name}")).json().remove(0);
        let mut said = found["verdict"].as_str().unwrap().to_owned();
        for finding in found["findings"].as_array().unwrap() {
            said += &format!(" {}", finding["kind"].as_str().unwrap());
            said.extend(finding["line"].as_u64().map(|line| format!(":{line}")));
        }
        assert_eq!(said, expected, "{found}");
    }
}

#[test]
fn the_known_faults_give_their_findings() {
    for (name, expected) in [
        ("prompt.py", "WA extra-output:2 extra-output:10"),
        ("local_file.cpp", "WA reads-file:5"),
        ("three_faults.py", "WA stands-on-snake skips-ladder misses-snake-ride rests-on-jump:6"),
    ] {
        finds(name, &fault(name), expected);
    }
    if have("g++") {
        let dir = Sandbox::with(&[("a.cpp", &fault("missing_return.cpp"))]);
        dir.snl("hunt a.cpp").says(1, &["a.cpp, line 11: no return statement", "4 | int bfs() {"]);
    }
}

#[test]
#[ignore = "hunts four programs"]
fn the_search_is_hunted_on_behind_extra_output() {
    finds("a.py", &format!("{PYTHON}print(rolls, 'rolls to reach', 100)"), "WA extra-output:8");
    // The text does not say which of two values is the answer.
    finds(
        "a.py",
        &format!("{PYTHON}print(rolls, 'rolls to reach', max(reached))"),
        "WA extra-output",
    );
    finds(
        "a.py",
        &format!("{PYTHON}print(jump)\nprint(rolls + 1)"),
        "WA extra-output:8 too-high slip:9",
    );
    // The right number is among these, but by chance.
    finds("a.py", &format!("{PYTHON}print(*range(30), 'for', len(jump))"), "WA not-a-number");
}

#[test]
#[ignore = "hunts three programs"]
fn a_fault_before_the_algorithm_gets_no_picture() {
    if have("python3") {
        let dir =
            Sandbox::with(&[("a.py", &fault("prompt.py")), ("b.py", "print(7)"), ("c.py", "")]);
        for (name, words) in
            [("a.py", "right on all 125"), ("b.py", "[same-answer]"), ("c.py", "[no-output]")]
        {
            let out = dir.snl(&format!("hunt {name}")).out.replace("\n  ", " ");
            assert!(out.contains(words) && !out.contains("Best route"), "{out}");
        }
    }
}

#[test]
#[ignore = "hunts five programs"]
fn a_file_is_blamed_only_if_the_program_follows_it() {
    let wrong = format!("{PYTHON}print(rolls + 1)");
    let guarded = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n";
    finds("a.py", &format!("{guarded}{wrong}"), "WA too-high slip:10");
    finds("a.py", "# sys.stdin = open('input.txt')\nprint(7)\n", "WA same-answer");
    finds(
        "a.py",
        &format!("import sys\nsys.stdin = open('/no/such/input.txt')\n{wrong}"),
        "RE reads-file:2 slip:10",
    );
    let both =
        fault("local_file.cpp").replace("stdin);", "stdin); freopen(\"out.txt\", \"w\", stdout);");
    finds("a.cpp", &both, "WA reads-file:5");
    let dead = "#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"/a/in.txt\", \"r\", stdin);\n#endif\nputs(\"7\"); }";
    finds("a.cpp", dead, "WA same-answer");
}

#[test]
fn a_string_a_comment_or_a_variable_is_no_sign_of_a_site() {
    finds("a.py", "\"\"\"The other version wrote to OUTPUT_PATH.\"\"\"\n[][1]", "RE crash:2");
    if have("python3") {
        let source = corpus("leetcode/correct/reverse_in_place.py") + "open = 1  # input()\n";
        Sandbox::with_case(&[("a.py", &source)]).snl("test --cases cases a.py").says(0, &["1 AC"]);
    }
}

#[test]
#[ignore = "hunts a program in each language"]
fn a_crash_has_its_line_in_every_language() {
    for (name, source) in [
        ("a.py", "def f():\n    return [][1]\nf()"),
        (
            "a.java",
            "public class Sol { public static void main(String[] a) {\n Integer.parseInt(\"x\"); } }",
        ),
        ("a.js", "const a = null;\nconsole.log(a.b);"),
        ("a.rs", "fn main() { let a: Vec<u8> = Vec::new();\n println!(\"{}\", a[1]); }"),
        ("a.go", "package main\nfunc main() { var a []int; println(a[len(a)]) }"),
        ("a.c", "int *volatile p; int main(void) {\n return *p; }"),
        ("a.cpp", "#include <vector>\nint main() { return std::vector<int>().at(1); }"),
    ] {
        finds(name, source, "RE crash:2");
    }
    finds("a.py", "raise SystemExit(3)", "RE crash");
}

#[test]
fn undefined_behaviour_is_told_to_a_program_that_passes_but_a_mere_warning_is_not() {
    let correct = fault("missing_return.cpp").replace("int bfs", "void bfs");
    let lucky = correct.replace(
        "int w = to[v] ? to[v] : v;",
        "int w = to[v] ? to[v] : v; volatile int x = to[v + 1];",
    );
    finds("a.cpp", &lucky, "AC crash:8");
    let never_falls_off = "int answer() { for (int i = 0; i < tail; i++) if (q[i] == 100) return d[100] - 1; }\n\
                           int main() { int found; ";
    let harmless = correct.replace("int main() {", never_falls_off).replace(
        "printf(\"%d\\n\", d[100] - 1);",
        "for (int i = 0; i < tail; i++) if (q[i] == 100) found = answer();\nprintf(\"%d\\n\", found);",
    );
    finds("a.cpp", &harmless, "AC");
}

#[test]
#[ignore = "searches every change of a program"]
fn no_rule_is_blamed_when_the_control_fails() {
    let two_bugs = PYTHON
        .replace("jump.get(s + d, s + d)", "max(s + d, jump.get(s + d, 0))")
        .replace("{1}", "{0}");
    finds("a.py", &format!("{two_bugs}print(rolls)"), "WA too-high");
}

#[test]
#[ignore = "waits out time limits"]
fn a_hang_and_changing_answers_are_told_apart() {
    finds("a.py", "while True: pass", "TLE never-ends:1");
    finds("a.py", "import time; print(time.time_ns())", "WA changes-between-runs");
    let labelled = "import time; print('The fewest rolls that I could find:', time.time_ns())";
    is_told_but_not("a.py", labelled, &["and another WA, printing `...1"], &[]);
}

#[test]
fn the_fallback_says_what_the_number_means_and_shows_the_distances() {
    if have("python3") {
        let dir = Sandbox::with(&[
            ("low.py", &format!("{PYTHON}print(rolls - 1)")),
            ("high.py", &format!("{PYTHON}print(rolls + 1)")),
        ]);
        dir.snl("hunt --no-lines --grid low.py")
            .says(1, &["no piece gets past 95 in 1 roll", "=2 "]);
        dir.snl("hunt --no-lines high.py").says(1, &["Every best route takes the ladder 4 -> 95."]);
    }
}

#[test]
#[ignore = "searches every change of a program, twice"]
fn what_matters_fits_the_last_screen_at_any_number_of_jobs() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &fault("three_faults.py"))]);
        let report = dir.snl("hunt --seed 1 -j1 a.py").out;
        let screen = Vec::from_iter(report.lines().rev().take(23));
        let first = "It first goes wrong at line 6 [rests-on-jump]";
        assert!(screen.contains(&first) && screen.iter().any(|it| it.contains("*3")), "{report}");
        assert!(report.lines().all(|line| line.len() <= 80), "{report}");
        assert_eq!(dir.snl("hunt --seed 1 -j5 a.py").out, report);
    }
}

#[cfg(unix)]
#[test]
fn findings_take_about_150_runs() {
    let dir = Sandbox::with(&[]);
    // With every snake dropped, it passes the control and so gets every experiment.
    dir.write_script(
        "a",
        "echo >> runs; awk 'NR == 1 { print $1, 0 } NR > 1 && $1 < $2' | snl solve",
    );
    let found = dir.shell("snl hunt --json ./a").json().remove(0);
    let beyond_search = dir.read("runs").len() as u64 - found["runs"].as_u64().unwrap();
    assert!(
        found["mistake"] == "ignores-snakes" && beyond_search <= 160,
        "{beyond_search}: {found}"
    );
}
