//! Nothing of the user's is lost, and the surroundings cause no panic.

use crate::support::*;

#[test]
fn a_failed_write_leaves_the_old_file() {
    let dir = Sandbox::with(&[("in", BOARD), ("out/mine.svg", "mine")]);
    dir.shell("trap '' XFSZ; ulimit -f 1; snl show in --svg out/mine.svg --force")
        .refuses(&["cannot write"]);
    assert_eq!(
        (&*dir.read("out/mine.svg"), dir.path("out").read_dir().unwrap().count()),
        ("mine", 1)
    );
}

#[test]
fn a_pair_is_saved_together_or_not_at_all() {
    let dir = Sandbox::with(&[("bug.in", "mine"), ("bug.out/folder", "")]);
    let ran = dir.shell("snl hunt --save bug --force -- snl solve --die 5");
    assert!(ran.code == 2 && ran.err.contains("cannot write bug.out"), "{ran:?}");
    assert_eq!(dir.read("bug.in"), "mine");
}

#[test]
fn a_link_is_followed_and_a_misleading_name_is_warned_about() {
    let dir = Sandbox::with(&[("in", BOARD), ("real", "")]);
    let ran = dir.shell("ln -s real x.png; snl show in --svg x.png --force");
    assert!(ran.code == 0 && ran.err.contains("x.png holds an SVG"), "{ran:?}");
    assert!(dir.path("x.png").is_symlink() && dir.read("real").starts_with("<svg"));
}

#[test]
fn a_hang_up_ends_a_run_unless_it_is_under_nohup() {
    let dir = Sandbox::with_case(&[]);
    dir.write_script("hang-up", "kill -HUP $PPID; sleep 0.3; echo 8");
    dir.shell("nohup snl test --cases cases ./hang-up").says(0, &["1 AC"]);
    // The tests themselves may be under nohup.
    if dir.shell("sh -c 'kill -HUP $$'").code != 0 {
        dir.shell("snl test --cases cases ./hang-up").says(130, &[]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stderr_changes_no_exit_code() {
    let dir = Sandbox::with(&[("bad", "1 x"), ("odd", "1 1\n50 3\n4 88\n")]);
    for (file, code, out) in [("missing", 2, ""), ("bad", 2, ""), ("odd", 0, "3\n")] {
        let ran = dir.shell(&format!("snl solve {file} 2>/dev/full"));
        assert_eq!((ran.code, &*ran.out), (code, out));
    }
}

#[test]
fn the_repeat_command_works_when_pasted() {
    for name in ["a\u{A0}b", "풀이\u{3000}1", "it's $HOME"] {
        let dir = Sandbox::with(&[]);
        dir.write_script(name, "echo 0");
        let first = run(dir.command("hunt").arg(name));
        let command =
            first.out.lines().last().unwrap().strip_prefix("To repeat this hunt: ").unwrap();
        assert_eq!((first.code, &dir.shell(command).out), (1, &first.out));
    }
}
