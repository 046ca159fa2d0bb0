//! The wrong programs of `testdata/survivors`, which only a few boards break.

use crate::support::*;

const SITES: [&str; 3] = ["boj", "hackerrank", "leetcode"];

/// Each method of `methods.cpp`, and a generous limit that each site's suite must still break.
const LIMITS: &[(&str, [u32; 3])] = &[
    ("sweeps", [10, 10, 386]),
    ("sweep-per-ladder", [3, 3, 3]),
    ("sweeps-from-goal", [10, 10, 386]),
    ("sweeps-both-ways", [9, 9, 150]),
    ("goal-stands-still", [5, 5, 5]),
    ("rewinds", [2, 2, 2]),
    ("most-snakes", [9, 9, 392]),
    ("most-ladders", [12, 12, 12]),
    ("depth-cap", [22, 22, 393]),
    ("ring-queue", [50, 50, 128]),
    ("a-star", [30, 50, 50]),
    ("level-size", [50, 50, 128]),
    ("beam", [30, 30, 50]),
    ("gives-up", [12, 12, 12]),
    ("highest-ladders", [5, 5, 5]),
    ("highest-snakes", [5, 5, 5]),
    ("lowest-snakes", [5, 5, 5]),
    ("longest-snake", [80, 80, 80]),
    ("snake-to-a-jump", [30, 30, 30]),
    ("highest-rolls", [5, 5, 5]),
];

/// The methods with no limit, and the sites where they are wrong.
const OTHERS: &[(&str, &[&str])] = &[
    ("rewinds-for-first", &SITES),
    ("rewinds-for-last", &SITES),
    ("starts-from-ones", &SITES),
    ("unreached-is-zero", &SITES),
    ("looks-for-walls", &["hackerrank", "leetcode"]),
];

fn methods() -> Option<Sandbox> {
    Sandbox::with(&[]).with_program("../../../../testdata/survivors/methods.cpp")
}

#[track_caller]
fn assert_caught(dir: &Sandbox, command: &str, arguments: &str) {
    let ran = dir.snl(&format!("{command} --json {arguments}"));
    let is_wrong = ran.json().iter().any(|result| result["verdict"] == "WA");
    assert!(ran.code == 1 && is_wrong, "{command} {arguments}: {}", ran.err);
}

fn assert_python_files_caught(command: &str) {
    if !have("python3") {
        return;
    }
    for name in ["four_sweeps.py", "low_infinity.py"] {
        assert_caught(&Sandbox::with(&[(name, &fault(name))]), command, name);
    }
}

/// The arguments for a method on each site where it is wrong.
fn runs() -> Vec<Vec<String>> {
    let run = |site, method, limit| format!("--problem {site} -- ./program {method} {limit}");
    let limited = LIMITS.iter().map(|(method, limits)| {
        SITES.iter().zip(*limits).map(|(site, limit)| run(site, method, limit)).collect()
    });
    let others = OTHERS
        .iter()
        .map(|(method, sites)| sites.iter().map(|site| run(site, method, 0)).collect());
    limited.chain(others).collect()
}

#[test]
fn four_sweeps_and_a_low_infinity_fail_the_suite() {
    assert_python_files_caught("test");
}

#[test]
#[ignore = "slow: tests some seventy programs"]
fn every_method_fails_the_suite_of_every_site() {
    let Some(dir) = methods() else { return };
    runs().concat().iter().for_each(|run| assert_caught(&dir, "test", run));
}

/// One site for each is enough, as a hunt opens with the suite, and a maze takes long to shrink.
#[test]
#[ignore = "slow: hunts some thirty programs"]
fn every_survivor_fails_a_hunt() {
    assert_python_files_caught("hunt");
    let Some(dir) = methods() else { return };
    runs().iter().for_each(|runs| assert_caught(&dir, "hunt", &runs[0]));
}

#[test]
#[ignore = "slow: tests twenty programs"]
fn a_method_is_right_once_its_limit_is_out_of_reach() {
    let Some(dir) = methods() else { return };
    for (method, _) in LIMITS {
        dir.snl(&format!("test --problem hackerrank -- ./program {method} 100")).says(0, &["AC"]);
    }
}
