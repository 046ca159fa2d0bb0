//! The `judge` binary, end to end.

use std::fs;
use std::path::Path;

use snapbox::cmd::{Command, cargo_bin};
use tempfile::TempDir;

/// Takes 8 rolls.
const BOARD: &str = "1 1\n19 76\n82 43\n";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = TempDir::new().unwrap();
    for (name, text) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    dir
}

/// The exit code, and stdout followed by stderr.
fn judge(dir: &Path, args: &[&str]) -> (i32, String) {
    let output = Command::new(cargo_bin!("judge")).current_dir(dir).args(args).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn the_committed_cases_pass_from_any_folder() {
    let (code, text) = judge(folder(&[]).path(), &["--verbose", "--filter", "example"]);
    assert_eq!((code, &*text), (0, "PASS example\n1 passed, 0 failed\n"));
    assert_eq!(judge(folder(&[]).path(), &[]).0, 0);
}

#[test]
fn passes_are_quiet_whatever_the_format_extension_or_spacing() {
    let dir = folder(&[
        ("a.in", BOARD),
        ("a.out", "\u{FEFF}8 \r\n\r\n"),
        ("deep/er/b.1.IN", "2\n0\n0\n1\n2 100\n0\n"),
        ("deep/er/b.1.ans", "17 1"),
        ("c.in", "[[-1,-1],[-1,3]]"),
        ("c.out", "1"),
        ("notes.txt", "not a case"),
    ]);
    assert_eq!(judge(dir.path(), &["."]), (0, "3 passed, 0 failed\n".into()));
}

#[test]
fn a_wrong_answer_shows_the_input_and_a_diff_with_invisible_bytes() {
    let dir = folder(&[("a.in", BOARD), ("a.out", "8\u{200B}\x1b[2J\n")]);
    let report = "FAIL a\n  input:\n    1 1\n    19 76\n    82 43\n  expected: \
                  8\\u{200b}\\x1b[2J\n  actual:   8\n\n0 passed, 1 failed\n";
    assert_eq!(judge(dir.path(), &["."]), (1, report.into()));
}

#[test]
fn several_answers_are_shown_as_a_diff() {
    let dir = folder(&[("a.in", "2\n0\n0\n1\n2 100\n0\n"), ("a.out", "17\n2\n")]);
    assert!(judge(dir.path(), &["."]).1.contains("      17\n    - 2\n    + 1\n"));
}

#[test]
fn nothing_passes_by_accident() {
    for (files, cause) in [
        (&[("a.in", BOARD)][..], "has no .out or .ans"),
        (&[("a.ans", "8")], "has no .in"),
        (&[("a.in", BOARD), ("a.out", "\n")], "is empty"),
        (&[("a.in", BOARD), ("a.out", "8 8")], "expected: 8 8"),
        (&[("a.in", BOARD), ("a.out", "8"), ("a.ans", "9")], "disagree"),
        (&[("a.in", "1 1\n19 x\n"), ("a.out", "8")], "a.in:2:4: `x` is not a number"),
        (&[("a.in/inside.txt", ""), ("a.out", "8")], "has no .in"),
    ] {
        let (code, text) = judge(folder(files).path(), &["."]);
        assert!(
            code == 1 && text.contains(cause) && text.ends_with("0 passed, 1 failed\n"),
            "{text}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_fails_only_if_it_names_a_case() {
    let dir = folder(&[("a.out", "8")]);
    for name in ["a.in", "notes.txt"] {
        std::os::unix::fs::symlink("nowhere", dir.path().join(name)).unwrap();
    }
    let (code, text) = judge(dir.path(), &["."]);
    assert!(code == 1 && text.contains("cannot read") && text.ends_with(" 1 failed\n"), "{text}");
}

#[test]
fn having_nothing_to_judge_is_exit_2() {
    let dir = folder(&[("empty/notes.txt", ""), ("a.in", BOARD), ("a.out", "8")]);
    for args in [&["empty"][..], &["missing"], &["a.in"], &[".", "--filter", "z"], &["-j0"]] {
        let (code, text) = judge(dir.path(), args);
        assert!(code == 2 && text.starts_with("error"), "{args:?}: {text}");
    }
}

#[test]
fn the_report_is_in_natural_order_at_any_thread_count() {
    let dir = folder(&[]);
    for number in 1..=12 {
        fs::write(dir.path().join(format!("{number}.in")), BOARD).unwrap();
        fs::write(dir.path().join(format!("{number}.out")), (7 + number % 2).to_string()).unwrap();
    }
    let (_, report) = judge(dir.path(), &[".", "--verbose", "--jobs", "1"]);
    let rows =
        report.lines().filter_map(|line| line.strip_prefix("PASS ").or(line.strip_prefix("FAIL ")));
    assert_eq!(
        Vec::from_iter(rows.map(|name| name.parse::<u32>().unwrap())),
        Vec::from_iter(1..=12)
    );
    assert_eq!(judge(dir.path(), &[".", "--verbose", "--jobs", "7"]).1, report);
}
