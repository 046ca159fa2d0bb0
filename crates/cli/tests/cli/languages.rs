//! Every language, compiled and run for real.

use crate::support::*;

const JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.print(8); } }";

fn verdict(name: &str, source: impl AsRef<[u8]>, flags: &str) -> Ran {
    let dir = Sandbox::with_case(&[]);
    dir.write(&format!("src/{name}"), source);
    let ran = run(dir.command(&format!("test --cases cases {flags}")).arg(format!("src/{name}")));
    assert_eq!(dir.path("src").read_dir().unwrap().count(), 1, "something was left beside {name}");
    ran
}

#[test]
fn every_language_runs_and_reports_its_compile_errors() {
    for (tool, name, source) in [
        ("gcc", "-a b.c", "#include <stdio.h>\nint main(void) { puts(\"8\"); }"),
        ("g++", "풀이.cpp", "#include <iostream>\nint main() { std::cout << 8; }"),
        ("rustc", "16928 (1).rs", "fn main() { println!(\"8\"); }"),
        ("javac", "kim-16928.java", JAVA),
        ("kotlinc", "my-a.kt", "fun main() { println(8) }"),
        ("go", "a_test.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(8) }"),
        (
            "python3",
            "collections.PY",
            "import collections\nprint(len(collections.deque(range(8))))",
        ),
        (
            "node",
            "a.js",
            "console.log(require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).length + 2)",
        ),
    ] {
        if have(tool) {
            verdict(name, source, "").says(0, &["1 AC"]);
            verdict(name, "oops ) oops (", "").says(1, &["CE ", "oops"]);
        }
    }
}

#[test]
fn cpp20_is_accepted() {
    if have("g++") {
        let source =
            "#include <bit>\n#include <iostream>\nint main() { std::cout << std::popcount(255u); }";
        verdict("a.cpp", source, "").says(0, &["1 AC"]);
    }
}

#[test]
#[ignore = "builds Java several times"]
fn java_runs_whatever_its_class_package_or_encoding() {
    if have("javac") {
        let named = format!(
            "\u{FEFF}package boj.gold; class Pair {{}} {}",
            JAVA.replace("Main", "Boj_16928")
        );
        verdict("a.java", named, "").says(0, &["1 AC"]);
        let unlisted = JAVA.replace("public class Main", "class Solution");
        verdict("a.java", [b"// \xbf\xb9\xc1\xa6\n", unlisted.as_bytes()].concat(), "")
            .says(0, &["1 AC"]);
        verdict("a.java", "class Main {}", "").says(1, &["CE ", "no class has a `main` method"]);
    }
}

#[test]
#[ignore = "fills the memory of several runtimes"]
fn managed_runtimes_run_out_of_memory_but_not_on_garbage() {
    let hoard = "var all = new java.util.ArrayList<int[]>(); for (int i = 0; i < 2000; i++) all.add(new int[1 << 18]);";
    let flags = "--memory-limit 128 --time-limit 20";
    if have("javac") {
        let with = |work: &str| JAVA.replace("System", &format!("{work} System"));
        verdict("a.java", with(hoard), flags).says(1, &["1 MLE"]);
        verdict("a.java", with(&hoard.replace("all.add(", "all.contains(")), flags)
            .says(0, &["1 AC"]);
    }
    if have("node") {
        verdict(
            "a.js",
            "const all = []; while (all.length < 999) all.push(Array(2e5).fill(1.5));",
            flags,
        )
        .says(1, &["1 MLE"]);
    }
    if have("python3") {
        verdict("a.py", "[0] * 10**15", flags).says(1, &["1 MLE"]);
    }
}

#[test]
fn sanitize_catches_an_index_past_the_end_that_gives_the_right_answer() {
    if !have("g++") {
        return;
    }
    for board in
        ["int board[101];", "std::vector<int> board(101);", "std::vector<bool> board(101);"]
    {
        let source = format!(
            "#include <cstdio>\n#include <vector>\n{board}\nvolatile int at = 101, seen;\n\
             int main() {{ seen = board[at]; new int; std::puts(\"8\"); }}"
        );
        verdict("a.cpp", &source, "").says(0, &["1 AC"]);
        verdict("a.cpp", &source, "--sanitize").says(1, &["1 RE", "bounds"]);
        verdict("a.cpp", source.replace("at = 101", "at = 100"), "--sanitize").says(0, &["1 AC"]);
    }
}

#[test]
fn a_missing_compiler_or_program_is_exit_2_and_is_named() {
    let dir = Sandbox::with_case(&[("a.cpp", ""), ("a.java", "")]);
    for (args, missing) in [
        ("test a.cpp", "`g++`"),
        ("hunt a.java", "`javac`"),
        ("test b.py", "cannot read b.py"),
        ("test cases", "holds no source file"),
        ("hunt -- no-such-program", "`no-such-program`"),
    ] {
        run(dir.command(args).env("PATH", dir.path("cases"))).refuses(&[missing]);
    }
}

#[test]
#[ignore = "hunts every sample program"]
fn each_program_in_testdata_gets_the_verdict_and_mistake_that_it_declares() {
    for entry in root().join("testdata/solutions").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let declared = |key| source.lines().find_map(|line| Some(line.split_once(key)?.1));
        let tool = tool_for(&path);
        if have(tool) {
            let hunt = "hunt --json --no-lines --seed 1 --max-boards 100 --max-time 600 --memory-limit 100 --time-limit 20";
            let found = run(Sandbox::with(&[]).command(hunt).arg(&path)).json().remove(0);
            assert_eq!(found["verdict"].as_str(), declared("verdict: "), "{}", path.display());
            assert_eq!(found["mistake"].as_str(), declared("mistake: "), "{}", path.display());
        }
    }
}

#[test]
fn another_language_is_shown_the_commands_to_type() {
    let dir = Sandbox::with(&[("a.rb", "puts 8")]);
    dir.snl("hunt a.rb")
        .refuses(&["snl hunt -- ruby a.rb", "a.rb -o solution\n  snl hunt ./solution"]);
}

#[test]
#[ignore = "builds C++ under several standards"]
fn cpp14_is_accepted_with_a_note_and_its_real_errors_are_shown() {
    if !have("g++") {
        return;
    }
    let source = fault("visit_array.cpp").replace(
        "<bits/stdc++.h>",
        "<iostream>\n#include <queue>\n#if __cplusplus >= 201703L\n#include <variant>\n#endif",
    );
    let dir = Sandbox::with_case(&[("a.cpp", &source)]);
    for command in ["test --cases cases a.cpp", "hunt --max-boards 1 a.cpp"] {
        let ran = dir.snl(command);
        assert!(ran.code == 0 && ran.err.contains("built as C++14"), "{ran:?}");
    }
    let ran = verdict("a.cpp", source.replace("cout", "oops"), "");
    assert!(ran.out.contains("oops") && !ran.out.contains("ambiguous"), "{ran:?}");
}

#[test]
fn an_encoding_is_blamed_only_when_it_is_the_cause() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    if have("gcc") {
        let source = "int puts(const char *); int main(void) { puts(\"8\"); }";
        for mark in ["\u{FEFF}", ""] {
            verdict("a.c", utf16(&format!("{mark}{source}")), "")
                .says(1, &["CE ", "this is UTF-16; save the file as UTF-8"]);
        }
        verdict("a.c", utf16("\u{FEFF}oops"), "").says(1, &["UTF-16", "still", "oops"]);
        let ran = verdict("a.c", b"// \xbf\xb9\noops", "");
        assert!(ran.out.contains("oops") && !ran.out.contains("UTF"), "{ran:?}");
    }
    if have("python3") {
        verdict("a.py", utf16("\u{FEFF}print(8)"), "").says(1, &["CE ", "this is UTF-16"]);
        verdict("a.py", b"# \xbf\xb9\nprint(8)", "").says(1, &["line 1: this is not UTF-8"]);
    }
    if have("gcc") {
        let dir = Sandbox::with(&[]);
        dir.write("a.c", b"int main(void) { return *(volatile int *)0; } // \xb9\xec\xb0\xfa \xbb\xe7\xb4\xd9\xb8\xae\n");
        dir.snl("hunt --no-lines a.c").says(1, &["// 뱀과 사다리"]);
    }
    if have("node") {
        verdict("a.js", b"let \xbf\xb9 = 8; console.log(\xbf\xb9)", "").says(0, &["1 AC"]);
        let ran = verdict("a.js", utf16("\u{FEFF}oops )"), "");
        assert!(ran.out.contains("oops") && !ran.out.contains("UTF"), "{ran:?}");
    }
}
