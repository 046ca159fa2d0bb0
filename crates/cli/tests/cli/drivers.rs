//! A function alone meets what it would meet on its site.

use crate::support::*;

/// `snl test` of a file on the one case. `None` skips the test.
fn test(name: &str, source: &str, flags: &str) -> Option<Ran> {
    let test = format!("test --cases cases {flags} {name}");
    have(tool_for(name)).then(|| Sandbox::with_case(&[(name, source)]).snl(&test))
}

#[test]
#[ignore = "builds C++ with sanitizers twice"]
fn leetcode_cpp_fails_for_signed_overflow() {
    if have("g++") {
        let dir = Sandbox::with(&[("a.cpp", &fault("leetcode_overflow.cpp"))]);
        let found = dir.snl("hunt --json --seed 1 --max-boards 100 a.cpp").json().remove(0);
        let crash = &found["findings"][0];
        assert!(
            found["verdict"] == "RE" && crash["kind"] == "crash" && crash["line"] == 11,
            "{found}"
        );
    }
}

#[test]
#[ignore = "builds C with sanitizers, and hunts a line"]
fn leetcode_c_is_called_with_rows_that_have_no_spare_room() {
    let source = fault("leetcode_function.c");
    let Some(ran) = test("a.c", &source, "") else { return };
    assert!(ran.code == 0 && ran.err.contains("--problem leetcode"), "{ran:?}");
    let past_the_end = source.replace("c < boardColSize[r]", "c <= boardColSize[r]");
    is_told_but_not("a.c", &past_the_end, &["heap-buffer-overflow", "Line 9 "], &[]);
}

#[test]
fn leetcode_supplies_its_classes_and_modules() {
    let array =
        "class Solution:\n    def snakesAndLadders(self, b): return array.array('i', [8])[0]";
    for (name, source) in [
        ("a.js", &*fault("leetcode_heap_values.js")),
        ("a.js", &fault("leetcode_supplied.js")),
        ("a.py", &fault("leetcode_open.py")),
        ("a.py", array),
    ] {
        test(name, source, "").inspect(|ran| ran.says(0, &["1 AC"]));
    }
}

#[test]
fn each_leetcode_board_has_its_own_time() {
    if !have("python3") {
        return;
    }
    // The last three share a process, and only the first of those sleeps.
    let source = fault("leetcode_sleepy.py").replace("0.15", "0.15 * (len(board) == 2)");
    let dir = Sandbox::with(&[("a.py", &source)]);
    for (number, side) in [2, 2, 2, 2, 3, 3].into_iter().enumerate() {
        dir.write(&format!("cases/{number}.in"), format!("{:?}", vec![vec![-1; side]; side]));
        dir.write(&format!("cases/{number}.out"), if side == 2 { "1" } else { "2" });
    }
    let rows = dir.snl("test --json --cases cases a.py").json();
    let millis = Vec::from_iter(rows.iter().map(|row| row["millis"].as_u64().unwrap()));
    assert!(millis[..4].iter().all(|&time| time >= 150), "{millis:?}");
    assert!(millis[4].min(millis[5]) < millis[3], "{millis:?}");
}

#[test]
fn hackerranks_function_is_called_in_python() {
    let source = fault("hackerrank_function.py");
    let Some(ran) = test("a.py", &source, "") else { return };
    assert!(ran.code == 0 && ran.err.contains("--problem hackerrank"), "{ran:?}");
    for source in [
        format!("{source}print(quickestWayUp([[2, 50]], [[60, 3]]), math.inf)\n"),
        format!("import sys\ninput = sys.stdin.readline\n{source}"),
    ] {
        Sandbox::with(&[("a.py", &source)]).snl("test a.py").says(0, &[" 0 failed"]);
    }
}

#[test]
#[ignore = "searches every change of a program"]
fn a_crash_in_hackerranks_function_has_its_line() {
    if have("python3") {
        let source = fault("hackerrank_function.py").replace("rolls.get(100, -1)", "rolls[101]");
        let dir = Sandbox::with(&[("a.py", &source)]);
        let found = dir.snl("hunt --json --seed 1 a.py").json().remove(0);
        assert!(found["problem"] == "hackerrank" && found["findings"][0]["line"] == 10, "{found}");
    }
}
