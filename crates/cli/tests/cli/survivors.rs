//! The wrong programs of `testdata/survivors`, which only a few boards break.

use snl_core::Problem;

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

/// Bounds that are hard to reach, as arguments to `methods.cpp`. A hunt on any site breaks each.
const BOUNDS: &[&str] = &["ring-queue 64", "beam 40", "rewinds 3", "requeues-highest 5"];

/// Other limits and variants, which a hunt breaks within BOJ's constraints.
const MORE_BOUNDS: &[&str] = &[
    "ring-queue 60 down",
    "ring-queue 70",
    "overwriting-queue 64",
    "overwriting-queue 64 down",
    "overwriting-queue 75 starts",
    "overwriting-queue 256 pop",
    "overwriting-queue 101 pop down",
    "overwriting-queue 400 pop starts",
    "dropping-queue 50",
    "dropping-queue 64 down",
    "dropping-queue 64 starts down",
    "dropping-queue 128 pop down",
    "level-size 60",
    "level-size 36 down",
    "beam 50",
    "rewinds 10",
    "requeues-oldest 5 starts down",
    "requeues-newest 10",
    "requeues-newest 20 down",
    "requeues-lowest 5",
    "requeues-lowest 10 starts",
    "requeues-highest 10 starts",
    "revisits 10",
    "revisits 5 down",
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

/// With no fresh boards, so that no seed can be lucky.
#[track_caller]
fn assert_bound_caught(dir: &Sandbox, problem: Problem, bound: &str) {
    let (site, boards) = (problem.name(), problem.fixed_boards());
    let arguments = format!("--problem {site} --max-boards {boards} -- ./program {bound}");
    assert_caught(dir, "hunt", &arguments);
}

#[test]
fn a_ring_of_64_passes_the_suite_and_fails_a_hunt() {
    let source = "../../../../testdata/survivors/ring_of_64.cpp";
    let Some(dir) = Sandbox::with(&[]).with_program(source) else { return };
    dir.snl("test -- ./program").says(0, &["AC"]);
    assert_caught(&dir, "hunt", "-- ./program");
}

#[test]
#[ignore = "slow: hunts some forty programs"]
fn every_bound_within_reach_fails_a_hunt() {
    let Some(dir) = methods() else { return };
    for &problem in Problem::ALL {
        BOUNDS.iter().for_each(|bound| assert_bound_caught(&dir, problem, bound));
    }
    MORE_BOUNDS.iter().for_each(|bound| assert_bound_caught(&dir, Problem::Boj, bound));
}

#[test]
#[ignore = "slow: tests some thirty programs"]
fn a_bound_that_is_out_of_reach_passes_a_hunt() {
    let Some(dir) = methods() else { return };
    let boards = Problem::Boj.fixed_boards();
    for bound in BOUNDS.iter().chain(MORE_BOUNDS) {
        let mut words = Vec::from_iter(bound.split(' '));
        words[1] = "1000";
        let hunt = format!("hunt --max-boards {boards} -- ./program {}", words.join(" "));
        dir.snl(&hunt).says(0, &["AC"]);
    }
}

#[test]
#[ignore = "slow: tests twenty programs"]
fn a_method_is_right_once_its_limit_is_out_of_reach() {
    let Some(dir) = methods() else { return };
    for (method, _) in LIMITS {
        dir.snl(&format!("test --problem hackerrank -- ./program {method} 100")).says(0, &["AC"]);
    }
}
