//! Which problem a file solves, and the files that snl does not judge.

use crate::support::*;

const BOJ_PROGRAM: &str = "boj/correct/boj_with_solution_class.py";

fn refused(name: &str, source: &str, words: &[&str]) {
    for command in ["test", "hunt"] {
        Sandbox::with(&[(name, source)]).snl(&format!("{command} {name}")).refuses(words);
    }
}

#[test]
fn another_sites_function_is_named_and_not_judged() {
    let geeks = ["GeeksforGeeks", "30 squares", "does not judge"];
    refused("a.py", &fault("geeksforgeeks.py"), &geeks);
    refused("a.cpp", "class Solution { public: int minThrow(int N, int arr[]) {} };", &geeks);
    refused("a.cs", "class Solution { public int minThrow(int N, int[] arr) {} }", &geeks);
    for (name, source) in [
        ("a.cpp", "int Solution::snakeLadder(vector<vector<int>> &A, vector<vector<int>> &B) {}"),
        ("a.java", "public class Solution { public int snakeLadder(int[][] A, int[][] B) {} }"),
        ("a.js", "module.exports = { snakeLadder : function(A, B) { return 1; } };"),
    ] {
        refused(name, source, &["InterviewBit", "does not judge"]);
    }
    if have("python3") {
        let driver =
            "# Driver Code Starts\nfor _ in range(int(input())): Solution().minThrow(0, [])";
        refused("a.py", &(fault("geeksforgeeks.py") + driver), &geeks);
    }
}

#[test]
fn a_boj_program_may_borrow_another_sites_name() {
    if have("python3") {
        let helper = "def minThrow(): pass\ndef snakeLadder(): pass\n";
        let right = format!("# Driver Code Starts\n{helper}{}", corpus(BOJ_PROGRAM));
        let dir = Sandbox::with_case(&[("a.py", &right), ("b.py", &format!("{helper}input()"))]);
        dir.snl("test --cases cases a.py").says(0, &["1 AC"]);
        dir.snl("test --cases cases b.py").says(1, &["1 WA"]);
    }
}

#[test]
fn a_boj_program_that_only_snakes_upset_is_not_taken_for_hackerranks() {
    if have("python3") {
        // It reads numbers and not lines, and a jump that is listed twice keeps its first end.
        let source = "n, m, *ends = map(int, open(0).read().split())\n\
            jumps = list(zip(ends[::2], ends[1::2]))\n\
            def left(at):\n    if at < 100 and at not in known:\n        \
            own = [left(end) for start, end in jumps[:n + m] if start == at]\n        \
            known[at] = own[0] if own else 1 + min(left(at + die) for die in range(1, 7))\n    \
            return known.get(at, 0)\nknown = {}\nprint(left(1))\n";
        let found = Sandbox::with(&[("a.py", source)]).snl("hunt --json --no-lines a.py").json();
        assert!(found[0]["problem"] == "boj" && found[0]["verdict"] == "RE", "{}", found[0]);
    }
}

#[test]
fn a_leetcode_function_in_any_other_language_is_refused_alike() {
    for (name, source) in [
        ("a.ts", "function snakesAndLadders(board: number[][]): number { return 1; }"),
        ("a.cs", "public class Solution { public int SnakesAndLadders(int[][] b) { return 1; } }"),
        ("a.rb", "def snakes_and_ladders(board)\n  1\nend"),
        ("a.go", "package main\nfunc snakesAndLadders(board [][]int) int { return 1 }"),
    ] {
        refused(name, source, &["a LeetCode function", "only in Python"]);
    }
    let whole = "class P { static int SnakesAndLadders() => 1; static void Main() {} }";
    refused("a.cs", whole, &["Build it yourself"]);
}

#[test]
fn hackerranks_function_needs_its_template_outside_python() {
    for (name, source) in [
        ("a.cpp", "int quickestWayUp(vector<vector<int>> l, vector<vector<int>> s) { return 1; }"),
        ("a.java", "class Result { static int quickestWayUp(List l, List s) { return 1; } }"),
        ("a.js", "function quickestWayUp(ladders, snakes) { return 1; }"),
    ] {
        refused(name, source, &["HackerRank", "`main` is missing"]);
    }
}

#[test]
fn a_plain_boj_program_is_not_doubted() {
    if !have("python3") {
        return;
    }
    for source in [&fault("docstring.py"), "print(5)", "input()", "open(0).read()\n1 / 0"] {
        let ran = Sandbox::with(&[("a.py", source)]).snl("test --fail-fast a.py");
        assert!(ran.code == 1 && !ran.err.contains("--problem"), "{source}: {ran:?}");
    }
}

#[test]
fn a_docstring_names_no_site() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &fault("docstring.py"))]);
        let found = dir.snl("hunt --json --seed 1 a.py").json().remove(0);
        assert!(found["problem"] == "boj" && found["findings"][0]["line"] == 10, "{found}");
    }
}

#[test]
fn a_program_that_answers_only_the_first_board_is_hackerranks() {
    if have("python3") {
        let dir = Sandbox::with(&[("a.py", &fault("hackerrank_first_board.py"))]);
        let ran = dir.snl("test --fail-fast a.py");
        assert!(ran.out.contains("WA") && ran.err.contains("solves HackerRank"), "{ran:?}");
    }
}

#[test]
fn a_program_that_always_crashes_is_placed_by_how_it_reads() {
    if !have("python3") {
        return;
    }
    let pairs = |count| format!("[input() for _ in range({count})]");
    let (both, own) = (pairs("sum(map(int, input().split()))"), pairs("int(input())"));
    let search = "def search(at): return search(at) + 1\n";
    for (reader, problem) in [
        (
            format!("for _ in range(int(input())):\n    {own}\n    {own}\n    search(1)"),
            "hackerrank",
        ),
        (format!("{both}\nsearch(1)"), "boj"),
        // Python shows only the innermost thousand calls.
        (
            format!(
                "import sys\nsys.setrecursionlimit(5000)\nfor _ in range(int(input())):\n    {own}\n    {own}\n    search(1)"
            ),
            "hackerrank",
        ),
        (
            "try:\n    n, m = input().split()\n    search(1)\nexcept ValueError:\n    pass".into(),
            "boj",
        ),
    ] {
        let dir = Sandbox::with(&[("a.py", &format!("{search}{reader}\n"))]);
        let found = dir.snl("hunt --json --no-lines a.py").json().remove(0);
        assert!(found["problem"] == problem && found["verdict"] == "RE", "{reader}: {found}");
    }
}

#[test]
#[ignore = "hunts a program"]
fn a_program_that_answers_only_hackerranks_last_board_is_not_told_of_bojs_input() {
    are_told(&[("hackerrank_206.py", "are one and the same list", "BOJ's input")]);
}
