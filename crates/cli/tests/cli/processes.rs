//! Programs that misbehave: each must get the right verdict and leave nothing behind.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use snapbox::cmd::cargo_bin;

use crate::support::*;

fn unruly() -> Option<Sandbox> {
    Sandbox::with_case(&[]).with_program("unruly.c")
}

fn judge(dir: &Sandbox, flags: &str, acts: &str) -> Value {
    dir.snl(&format!("test --json --cases cases {flags} -- ./program {acts}")).json().remove(0)
}

fn assert_no_survivors(dir: &Sandbox) {
    let pids = dir.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        let alive = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
        assert!(!alive.status.success(), "process {pid} survived");
    }
}

/// Only Linux can follow a process out of its group.
const WAYS_TO_LINGER: &[&str] =
    if cfg!(target_os = "linux") { &["fork", "escape"] } else { &["fork"] };

#[test]
fn no_descendant_survives_a_normal_exit_or_a_timeout() {
    let Some(dir) = unruly() else { return };
    for way in WAYS_TO_LINGER {
        assert_eq!(judge(&dir, "", way)["verdict"], "AC");
        assert_no_survivors(&dir);
        assert_eq!(judge(&dir, "--time-limit 0.5", &format!("{way} sleep"))["verdict"], "TLE");
        assert_no_survivors(&dir);
    }
}

#[test]
fn ctrl_c_leaves_no_process_and_no_temporary_folder() {
    let Some(dir) = unruly() else { return };
    let source = "#include <unistd.h>\nint main() { chdir(DIR); execl(\"./program\", \"\", WAY, \"sleep\", NULL); }";
    fs::create_dir(dir.path("tmp")).unwrap();
    for (way, signal) in WAYS_TO_LINGER.iter().zip(["INT", "TERM"]) {
        dir.write("pids", "");
        dir.write(
            "a.c",
            source
                .replace("WAY", &format!("{way:?}"))
                .replace("DIR", &format!("{:?}", dir.path(""))),
        );
        let mut snl = Command::new(cargo_bin!("snl"));
        snl.args(["hunt", "a.c", "--time-limit", "50", "-j1", "--unconfined"])
            .current_dir(dir.path(""))
            .env("TMPDIR", dir.path("tmp"));
        let mut snl = snl.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while dir.read("pids").is_empty() && snl.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", snl.id())]).status().unwrap();
        let ended = snl.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stdout, ended.stderr), (Some(130), vec![], vec![]));
        assert_no_survivors(&dir);
        assert_eq!(dir.path("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn each_kind_of_excess_gets_its_verdict() {
    let Some(dir) = unruly() else { return };
    for (flags, acts, verdict) in [
        ("--time-limit 0.2", "spin", "TLE"),
        ("--time-limit 0.2", "sleep", "TLE"),
        ("--time-limit 0.2", "close sleep", "TLE"),
        ("", "flood", "OLE"),
        ("--memory-limit 64", "allocate-in-child", "MLE"),
        ("--memory-limit 64", "allocate-in-thread", "MLE"),
    ] {
        assert_eq!(judge(&dir, flags, acts)["verdict"], verdict, "{acts}");
    }
    if cfg!(target_os = "linux") {
        assert_eq!(judge(&dir, "--memory-limit 64", "share")["verdict"], "AC");
    }
    let greedy = judge(&dir, "--memory-limit 64", "allocate");
    assert_eq!(greedy["verdict"], "MLE");
    assert!((64 << 10..2048 << 10).contains(&greedy["peak_kib"].as_u64().unwrap()), "{greedy}");
    assert!(judge(&dir, "", "flood")["actual"].as_str().unwrap().len() < 2000);
}

#[test]
fn a_right_answer_passes_however_it_is_delivered() {
    let Some(dir) = unruly() else { return };
    for acts in ["", "read", "crlf", "debug"] {
        assert_eq!(judge(&dir, "", acts)["verdict"], "AC", "{acts}");
    }
}

#[test]
fn large_input_and_output_cause_no_deadlock_and_no_false_mle() {
    let Some(dir) = unruly() else { return };
    let large = "1 1\n".repeat(8 << 20);
    dir.write("cases/one.in", &large);
    for acts in ["", "read", "debug read"] {
        assert_eq!(
            judge(&dir, "--memory-limit 16 --time-limit 20", acts)["verdict"],
            "AC",
            "{acts}"
        );
    }
    for name in ["cases/one.in", "cases/one.out"] {
        dir.write(name, &large[..2 << 20]);
    }
    dir.snl("test --cases cases --time-limit 20 -- cat").says(0, &["1 AC"]);
}

#[test]
fn a_failure_is_explained_in_harmless_text() {
    let Some(dir) = unruly() else { return };
    let report = |acts| dir.snl(&format!("test --cases cases -- ./program {acts}"));
    report("segv").says(1, &["RE one", "SIGSEGV"]);
    report("debug last-words fail").says(1, &["RE one: exit code 3", r"last \x1b[2J words"]);
    report("binary").says(1, &["WA one", r"actual:   \xff\x00\x1b[2J8"]);
    assert_eq!(judge(&dir, "", "binary")["actual"], r"\xff\x00\x1b[2J8");
}

#[test]
fn a_busy_machine_causes_no_false_tle() {
    let Some(dir) = unruly() else { return };
    // Each run needs 0.1 s of a core, and shares that core with eleven others.
    let jobs = (12 * thread::available_parallelism().unwrap().get()).min(200);
    for case in 1..jobs {
        dir.write(&format!("cases/{case}.in"), BOARD);
        dir.write(&format!("cases/{case}.out"), "8");
    }
    let ran =
        dir.snl(&format!("test --cases cases --time-limit 0.5 --jobs {jobs} -- ./program work"));
    ran.says(0, &[&format!("{jobs} passed")]);
}

#[test]
fn ctrl_c_during_the_second_try_at_compiling_is_no_compile_error() {
    let compiler = "#!/bin/sh\ncase \"$*\" in *++20*) kill -INT $PPID; exec sleep 60;; esac\necho main.cpp\nexit 1\n";
    let dir = Sandbox::with_case(&[("a.cpp", ""), ("bin/g++", compiler)]);
    fs::set_permissions(dir.path("bin/g++"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", dir.path("bin").display(), std::env::var("PATH").unwrap());
    let ran = run(dir.command("test --unconfined --cases cases a.cpp").env("PATH", path));
    assert_eq!((ran.code, &*ran.out), (130, ""));
}
