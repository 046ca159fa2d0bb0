//! Warm runs must change no verdict.

use std::path::PathBuf;

use crate::corpus::programs;
use crate::support::*;

/// Each solution's verdict on each case, which must be the same with `--fresh`.
fn agreed_verdicts(dir: &Sandbox, flags: &str, files: &[PathBuf]) -> Vec<String> {
    let [warm, fresh] = ["", "--fresh"].map(|mode| {
        let rows = run(dir.command(&format!("test --json {flags} {mode}")).args(files)).json();
        // An exploding queue may reach either limit first.
        let describe = |row: &serde_json::Value| {
            format!("{} {} {}", row["solution"], row["case"], row["verdict"]).replace("MLE", "TLE")
        };
        Vec::from_iter(rows.iter().map(describe))
    });
    assert_eq!(warm, fresh);
    warm
}

#[test]
#[ignore = "runs the whole corpus twice"]
fn warm_and_fresh_agree_on_the_corpus() {
    for problem in ["boj", "leetcode", "hackerrank"] {
        let dir = Sandbox::with(&[]);
        // Short routes, so that no verdict hangs on the time limit.
        dir.snl(&format!(
            "gen --problem {problem} --family one-snake --count 3 --seed 1 --out cases/a"
        ))
        .says(0, &[]);
        dir.snl(&format!(
            "gen --problem {problem} --family two-snakes --count 3 --seed 1 --out cases/b"
        ))
        .says(0, &[]);
        let mut files =
            [programs(&format!("{problem}/correct")), programs(&format!("{problem}/wrong"))]
                .concat();
        // Only these have a warm runtime, and C++ a precompiled header.
        let has_header = |path: &PathBuf| {
            problem == "boj"
                && path.to_string_lossy().contains("correct")
                && tool_for(path) == "g++"
        };
        files.retain(|path| matches!(tool_for(path), "python3" | "javac") || has_header(path));
        // Fresh runs take minutes, and every other program still covers each language.
        let files = Vec::from_iter(files.into_iter().step_by(2));
        if !files.is_empty() {
            assert!(agreed_verdicts(&dir, "--cases cases", &files).len() >= 5 * files.len());
        }
    }
}

/// Judges programs that misbehave only on the last of six boards, when they are being run warm.
fn judge_unruly(name: &str, template: &str, acts: &[(&str, &str)]) {
    let dir = Sandbox::with(&[]);
    for case in 1..=6 {
        dir.write(
            &format!("cases/{case}.in"),
            if case == 6 { "1 1\n19 76\n82 44\n" } else { BOARD },
        );
        dir.write(&format!("cases/{case}.out"), "8");
    }
    let files =
        Vec::from_iter((0..acts.len()).map(|index| PathBuf::from(format!("{index}/{name}"))));
    for (file, (act, _)) in files.iter().zip(acts) {
        dir.write(file.to_str().unwrap(), template.replace("ACT", act));
    }
    let verdicts = agreed_verdicts(&dir, "--cases cases --time-limit 1.5 -j1", &files);
    for (cases, (act, verdict)) in verdicts.chunks(6).zip(acts) {
        let passes = cases[..5].iter().all(|case| case.ends_with("\"AC\""));
        assert!(passes && cases[5].ends_with(&format!("\"{verdict}\"")), "{act}: {cases:?}");
    }
}

#[test]
#[ignore = "runs each program warm and fresh"]
fn unruly_python_gets_the_same_verdicts_and_keeps_no_state() {
    if have("python3") {
        let template = "import atexit, collections, os, sys, threading, time\n\
                        collections.runs = getattr(collections, 'runs', 0) + 1\nprint(7 + collections.runs)\n\
                        if '44' in open(0).read(): ACT\n";
        judge_unruly(
            "a.py",
            template,
            &[
                ("sys.exit(0)", "AC"),
                ("sys.exit(3)", "RE"),
                ("os._exit(0)", "WA"),
                ("atexit.register(print, 9)", "WA"),
                ("threading.Timer(0.02, print, [9]).start()", "WA"),
                ("os.system('echo 9')", "WA"),
                ("time.sleep(0.4)", "AC"),
                ("time.sleep(9)", "TLE"),
                ("hoard = b'x' * (600 << 20)", "TLE"),
                ("print('8' * (2 << 20))", "OLE"),
            ],
        );
    }
}

#[test]
#[ignore = "starts a JVM for each run"]
fn unruly_java_gets_the_same_verdicts_and_keeps_no_state() {
    if have("javac") {
        let template = "public class Main { static int runs; public static void main(String[] a) throws Exception {\n\
                        System.out.println(8 + runs++);\n\
                        if (new String(System.in.readAllBytes()).contains(\"44\")) { ACT } } }";
        judge_unruly(
            "a.java",
            template,
            &[
                ("System.exit(3);", "RE"),
                ("throw new Error();", "RE"),
                ("new java.io.FileOutputStream(java.io.FileDescriptor.out).write('9');", "WA"),
                ("new Thread(() -> System.out.println(9)).start();", "WA"),
                ("new java.util.Timer(true);", "AC"),
                (
                    "new java.util.Timer(false).schedule(new java.util.TimerTask() { public void run() {} }, 99999);",
                    "TLE",
                ),
                ("System.out.close();", "AC"),
            ],
        );
    }
}

#[test]
#[ignore = "runs the suite warm and fresh"]
fn one_interpreter_runs_the_boards_unless_told_otherwise_and_is_gone_afterwards() {
    if have("python3") {
        let dir = Sandbox::with(&[("tmp/.keep", "")]);
        let log = format!(
            "\nimport os\nprint(os.getppid(), file=open({:?}, 'a'))\n",
            dir.path("parents")
        );
        dir.write("a.py", fault("sized_read.py") + &log);
        for (flag, is_warm) in [("", true), ("--fresh", false)] {
            dir.write("parents", "");
            run(dir
                .command(&format!("test --unconfined -j1 {flag} a.py"))
                .env("TMPDIR", dir.path("tmp")))
            .says(0, &["100 AC"]);
            let parents = dir.read("parents");
            let parents = std::collections::HashSet::<&str>::from_iter(parents.lines());
            assert_eq!(parents.len() > 1, is_warm);
            assert!(parents.iter().all(|pid| dir.shell(&format!("kill -0 {pid}")).code != 0));
            assert_eq!(dir.path("tmp").read_dir().unwrap().count(), 1);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_warm_wrong_answer_stands_only_while_fresh_processes_have_agreed() {
    if have("python3") {
        let dir = Sandbox::with(&[]);
        for case in 10..22 {
            dir.write(&format!("cases/{case}.in"), format!("1 1\n19 76\n82 {}\n", case + 30));
            dir.write(&format!("cases/{case}.out"), "8");
        }
        // Only a host sets that variable. On the boards of `luck` it is right, but only when fresh.
        let program = |luck: &str| {
            format!(
                "import os\nis_warm = 'SNL_LAB' in os.environ\nprint(is_warm, file=open({:?}, 'a'))\n\
                 print(8 if open(0).read().split()[-1] in '{luck}' and not is_warm else 7)\n",
                dir.path("runs")
            )
        };
        let test = "test --unconfined -j1 --time-limit 20 --cases cases a.py";
        dir.write("a.py", program(""));
        dir.snl(test).says(1, &["12 WA"]);
        // The first case, and the five that prove the host.
        assert_eq!(dir.read("runs").matches("False").count(), 6);

        dir.write("a.py", program("42 51"));
        dir.snl(test).says(1, &["2 AC", "10 WA"]);
    }
}

#[cfg(unix)]
#[test]
fn a_warm_crash_stands_only_once_fresh_processes_have_repeated_that_very_crash() {
    if have("python3") {
        let dir = Sandbox::with(&[]);
        for case in 10..22 {
            dir.write(&format!("cases/{case}.in"), format!("1 1\n19 76\n82 {}\n", case + 30));
            dir.write(&format!("cases/{case}.out"), "8");
        }
        let program = |last_lines: &str| {
            format!(
                "import os\nis_warm = 'SNL_LAB' in os.environ\nprint(is_warm, file=open({:?}, 'a'))\n\
                 tail = open(0).read().split()[-1]\n{last_lines}\n",
                dir.path("runs")
            )
        };
        let test = "test --unconfined -j1 --time-limit 20 --cases cases a.py";
        dir.write("a.py", program("[][0]"));
        dir.snl(test).says(1, &["12 RE", "IndexError"]);
        assert_eq!(dir.read("runs").matches("False").count(), 6);

        // The last case crashes at another line, and only when warm.
        dir.write("a.py", program("if tail != '51': [][0]\nif is_warm: [][0]\nprint(8)"));
        dir.snl(test).says(1, &["1 AC", "11 RE"]);
    }
}

#[test]
fn one_jvm_runs_the_boards_unless_told_otherwise() {
    if have("javac") {
        let dir = Sandbox::with_case(&[("cases/two.in", BOARD), ("cases/two.out", "8")]);
        let log = format!("new java.io.PrintStream({:?})", dir.path("loader"));
        let main = format!("System.out.print(8); {log}.print(Main.class.getClassLoader());");
        let main = format!("public static void main(String[] a) throws Exception {{ {main} }}");
        dir.write("a.java", format!("public class Main {{ {main} }}"));
        for (flag, is_warm) in [("", true), ("--fresh", false)] {
            dir.snl(&format!("test --unconfined -j1 --time-limit 20 --cases cases {flag} a.java"))
                .says(0, &["2 AC"]);
            assert_eq!(dir.read("loader").contains("URLClassLoader"), is_warm);
        }
    }
}

/// Runs `snl` with a `g++` that lists the headers that it reads, and gives that log.
fn compiler_log(dir: &Sandbox, args: &str) -> String {
    let real = dir.shell("command -v g++").out;
    let (real, log) = (real.trim(), dir.path("log").display().to_string());
    dir.write_script(
        "bin/g++",
        &format!(
            "case $1 in -print*) ;; *) echo built >> {log};; esac; exec {real} -H \"$@\" 2>> {log}"
        ),
    );
    dir.shell(&format!("PATH=$PWD/bin:$PATH snl {args} --unconfined"));
    dir.read("log")
}

#[test]
fn a_class_shares_a_precompiled_header() {
    if have("g++") && cfg!(target_os = "linux") {
        let source = "// Mine.\n#include <cstdio>\nint main() { std::puts(\"8\"); }";
        let dir = Sandbox::with_case(
            &["a/1.cpp", "a/2.cpp", "a/3.cpp", "a/4.cpp"].map(|it| (it, source)),
        );
        let log = compiler_log(&dir, "test --cases cases a");
        // GCC marks a precompiled header that it has used with `!`.
        assert_eq!(log.lines().filter(|line| line.starts_with("! ")).count(), 4, "{log}");
    }
}

#[test]
fn a_report_hunts_the_build_and_the_problem_that_were_tested() {
    if have("g++") {
        let cases = [("cases/one.in", "1\n1\n19 76\n1\n82 43\n"), ("cases/one.out", "8\n")];
        let dir = Sandbox::with(&[cases[0], cases[1], ("a.cpp", "int main() {}")]);
        let log = compiler_log(&dir, "test --sanitize --cases cases --report out a.cpp");
        // The hunt builds once to look for undefined behaviour, and once for its experiments.
        assert_eq!(log.matches("built").count(), 3);
        assert!(dir.read("out/a.html").contains("<pre class=\"input\">1\n1\n"));
    }
}
