//! The reports of `snl test`.

use snapbox::cmd::cargo_bin;

use crate::support::*;

/// Judges `snl solve` itself, which needs no other toolchain.
fn judge_solve(dir: &Sandbox, flags: &str, solve_flags: &str) -> Ran {
    let command = dir.command(&format!("test {flags} --")).arg(cargo_bin!("snl")).arg("solve");
    run(command.args(solve_flags.split_whitespace()))
}

#[test]
fn a_right_program_passes_the_built_in_suite_quietly() {
    let ran = judge_solve(&Sandbox::with(&[]), "", "");
    ran.says(0, &[": 100 AC\nslowest ", "peak memory ", "\n100 passed, 0 failed\n"]);
    assert_eq!((ran.out.lines().count(), &*ran.err), (3, ""));
}

#[test]
fn the_first_three_failures_are_shown_in_full() {
    let ran = judge_solve(&Sandbox::with(&[]), "", "--start 0");
    ran.says(1, &["wrong answer\n  input:\n    1 1\n", "more failures", " AC, ", " WA\n"]);
    assert_eq!(ran.out.matches("\n  expected: ").count(), 3);
}

#[test]
fn fail_fast_stops_at_the_same_case_at_any_number_of_jobs() {
    let cases = |flags| {
        let rows = judge_solve(&Sandbox::with(&[]), flags, "--start 0").json();
        Vec::from_iter(rows.iter().map(|row| format!("{} {}", row["case"], row["verdict"])))
    };
    let all = cases("--json");
    let until_failure = &all[..=all.iter().position(|row| row.contains("WA")).unwrap()];
    assert_eq!(cases("--json --fail-fast -j1"), until_failure);
    assert_eq!(cases("--json --fail-fast -j9"), until_failure);
}

#[test]
fn json_has_the_promised_keys() {
    let row =
        judge_solve(&Sandbox::with_case(&[]), "--json --cases cases", "--die 100").json().remove(0);
    let texts = ["case", "verdict", "expected", "actual"].map(|key| row[key].as_str().unwrap());
    assert_eq!(texts, ["one", "WA", "8", "1"]);
    assert!(row["solution"].is_string() && row["millis"].is_u64() && row["peak_kib"].is_u64());
}

#[test]
fn a_class_gets_one_row_each_whatever_anyone_did() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with_case(&[
        ("=1+1.py", str::from_utf8(crate::zips::RIGHT).unwrap()),
        ("김.py", "print(7)"),
        ("typo.py", "print("),
        ("hang.py", "import time; time.sleep(60)"),
    ]);
    let class = "test --cases cases --time-limit 1 typo.py hang.py =1+1.py 김.py";
    let table = "\
solution  verdict     passed  first failure
typo.py   CE             0/1
hang.py   TLE            0/1  one
=1+1.py   AC             1/1
김.py     WA             0/1  one
";
    dir.snl(class).says(1, &[table]);
    let records = ["\ntypo.py,CE,0,1,,", "\ngone.py,not run,0,1,,", "\n'=1+1.py,AC,1,1,,"];
    dir.snl("test --cases cases --csv typo.py gone.py =1+1.py").says(2, &records);
}

#[test]
fn unusable_cases_and_bad_usage_are_exit_2() {
    let dir = Sandbox::with_case(&[("cases/orphan.in", BOARD), ("empty/notes.txt", "")]);
    judge_solve(&dir, "--cases cases", "").refuses(&["orphan.in has no .out"]);
    judge_solve(&dir, "--cases empty", "").refuses(&["no cases"]);
    for (flags, cause) in [
        ("--time-limit 0", "from 0.001 to 86400 seconds"),
        ("--time-limit nan", "from 0.001 to 86400 seconds"),
        ("--memory-limit 0", "0 is not in 1..=1048576"),
        ("--jobs 0", "invalid value '0' for '--jobs"),
        ("--json --csv", "'--json' cannot be used with '--csv'"),
        ("a.py", "cannot be used with '[COMMAND]"),
    ] {
        judge_solve(&dir, flags, "").refuses(&[cause]);
    }
    dir.snl("test").refuses(&["SOLUTION"]);
}

#[test]
fn help_says_what_is_confined() {
    for args in ["test --help", "hunt -h"] {
        piped(args, "").says(0, &["A source file is confined", "--unconfined"]);
    }
}

#[cfg(unix)]
#[test]
fn a_time_limit_that_is_given_holds_for_every_case() {
    let rows =
        Sandbox::with(&[]).snl("test --problem boj --time-limit 0.02 --json -j8 -- sleep 9").json();
    assert_eq!(
        rows.iter().filter(|it| it["detail"] == "over the time limit of 0.02 s").count(),
        100
    );
}

#[cfg(unix)]
#[test]
fn a_row_is_printed_before_the_next_student_is_done() {
    for flag in ["", "--csv"] {
        let dir = Sandbox::with_case(&[]);
        dir.write_script("first", "echo 7");
        dir.write_script("second", "until grep -q WA table; do sleep 0.01; done; echo 6");
        dir.shell(&format!(
            "snl test {flag} --time-limit 30 --cases cases ./first ./second >table"
        ));
        assert_eq!(dir.read("table").matches("WA").count(), 2, "{}", dir.read("table"));
    }
}
