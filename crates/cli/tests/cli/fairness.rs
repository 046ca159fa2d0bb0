//! No verdict may come from the way in which a program is run.

use crate::support::*;

fn java(body: &str) -> String {
    format!("public class Main {{ {body} }}")
}

#[test]
fn correct_programs_that_size_stdin_keep_a_file_or_need_a_large_stack_pass() {
    for (tool, name) in
        [("python3", "sized_read.py"), ("python3", "scratch_file.py"), ("g++", "big_stack.cpp")]
    {
        if have(tool) {
            Sandbox::with(&[(name, &fault(name))])
                .snl(&format!("test -j4 {name}"))
                .says(0, &["100 AC"]);
        }
    }
}

#[test]
fn a_command_that_writes_in_the_users_folder_has_it_alone() {
    let dir = Sandbox::with(&[]);
    dir.write_script("keep", "cat > copy; sleep 0.005; snl solve copy");
    dir.shell("snl test -j4 ./keep").says(0, &["100 AC"]);
}

#[test]
fn the_stack_does_not_depend_on_ulimit() {
    if have("g++") {
        let dir = Sandbox::with_case(&[("a.cpp", &fault("big_stack.cpp"))]);
        for limit in ["-S -s 1024", "-s 8192"] {
            dir.shell(&format!("ulimit {limit}; snl test --cases cases a.cpp")).says(0, &["1 AC"]);
        }
    }
}

#[test]
fn deep_recursion_passes_and_endless_recursion_is_named() {
    let c = "#include <stdio.h>\nint f(volatile int n) { return n == STOP ? 8 : f(n + 1) + (n < 0); }\n\
             int main(void) { printf(\"%d\", f(0)); }";
    let java = java(
        "static int f(int n) { return n == STOP ? 8 : f(n + 1); } \
         public static void main(String[] a) { System.out.print(f(0)); }",
    );
    let js = "const f = n => n == STOP ? 8 : f(n + 1); console.log(f(0));";
    for (tool, name, source, named) in [
        ("gcc", "a.c", c, "stack overflow"),
        ("javac", "a.java", &java, "StackOverflowError"),
        ("node", "a.js", js, "Maximum call stack"),
    ] {
        if have(tool) {
            let judge = |stop| {
                let dir = Sandbox::with_case(&[(name, &source.replace("STOP", stop))]);
                dir.snl(&format!("test --cases cases --time-limit 20 {name}"))
            };
            judge("400000").says(0, &["1 AC"]);
            judge("-1").says(1, &["RE one: stack overflow", named]);
        }
    }
}

#[test]
fn a_run_cannot_harm_the_next() {
    let c = "#include <stdio.h>\nint main(int n, char **a) { puts(\"8\"); return remove(a[0]); }";
    let python = "import os\nprint(7 if os.path.exists('left') else 8)\n\
                  open('left', 'w').close()\nopen(__file__, 'w').write('print(9)')";
    if have("gcc") && have("python3") {
        let dir = Sandbox::with_case(&[
            ("a.c", c),
            ("a.py", python),
            ("cases/two.in", BOARD),
            ("cases/two.out", "8"),
        ]);
        let ran = dir.shell("gcc a.c -o built && snl test -j1 --cases cases a.c a.py built");
        assert_eq!((ran.code, ran.out.matches("2/2").count()), (0, 3), "{ran:?}");
        assert!(dir.path("built").exists());
    }
}

#[test]
fn the_users_surroundings_decide_nothing() {
    if !(have("node") && have("javac") && have("python3")) {
        return;
    }
    let korean = "public class 풀이 { public static void main(String[] a) { \
                  System.out.print(System.getProperty(\"BOJ\").equals(\"1\") ? 8 : 0); } }";
    let dir = Sandbox::with_case(&[
        ("a.js", "require('fs'); console.log(8)"),
        ("a.java", korean),
        (
            "a.py",
            "import sys\nsys.stderr.write('뱀')\ntry:\n assert 0\nexcept AssertionError:\n print(8)",
        ),
        ("tmp/package.json", r#"{"type": "module"}"#),
    ]);
    let settings = "FORCE_COLOR=1 JAVA_TOOL_OPTIONS=-XX:+UseG1GC LC_ALL=C PYTHONOPTIMIZE=1 \
                    NODE_OPTIONS=--nonsense TMPDIR=$PWD/tmp";
    let ran = dir.shell(&format!("{settings} snl test --cases cases a.js a.java a.py"));
    assert_eq!((ran.code, ran.out.matches("1/1").count()), (0, 3), "{ran:?}");
}

#[test]
fn javascript_reads_stdin_by_any_of_its_names() {
    for path in [
        "'/dev/stdin'",
        "'dev/stdin'",
        "'./dev/stdin'",
        "process.platform == 'linux' ? 0 : 'input.txt'",
    ] {
        if have("node") {
            let source =
                format!("console.log(require('fs').readFileSync({path}).toString().length - 8)");
            Sandbox::with_case(&[("a.js", &source)])
                .snl("test --cases cases a.js")
                .says(0, &["1 AC"]);
        }
    }
}

#[test]
fn sources_build_as_their_authors_meant() {
    let judge = |name, source: &str| {
        Sandbox::with_case(&[(name, source)]).snl(&format!("test --cases cases {name}"))
    };
    if have("javac") {
        let decoy = "class A { String s = \"main\"; } class B { void main() {} } \
                     class Z { public static void main(String[] a) { System.out.print(8); } }";
        judge("a.java", decoy).says(0, &["1 AC"]);
    }
    if have("g++") {
        let main = |body| {
            format!("#include <bit>\n#include <cstdio>\n#include <string>\nint main() {{ {body} }}")
        };
        judge("a.C", &main("std::puts(std::string(\"8\").c_str());")).says(0, &["1 AC"]);
        judge("a.cpp", &main("if (std::string(\"a\").contains('a')) std::puts(\"8\");"))
            .says(0, &["1 AC"]);
        let typo = judge("a.cpp", &main("std::popcount(255u); oops;"));
        typo.says(1, &["CE", "a.cpp:4", "oops"]);
        assert_eq!(typo.out.matches("error:").count(), 1, "{typo:?}");
    }
    if have("python3") {
        let dir = Sandbox::with_case(&[]);
        dir.write("a.py", b"print(8)\n\n\n# \xbf\xb9\xc1\xa6\n");
        dir.snl("test --cases cases a.py").says(1, &["CE", "a.py, line 4", "UTF-8"]);
    }
}

#[test]
fn our_own_trouble_is_not_a_compile_error_and_is_in_every_report() {
    for words in [
        "main.c:1:1: fatal error: error writing to x.s: No space left on device",
        "cannot execute cc1",
    ] {
        let dir = Sandbox::with_case(&[("a.c", "")]);
        dir.write_script("bin/gcc", &format!("echo '{words}' >&2; exit 1"));
        let judge =
            |flag| dir.shell(&format!("PATH=$PWD/bin:$PATH snl test --cases cases {flag} a.c"));
        judge("").refuses(&[words]);
        judge("--csv").says(2, &["\na.c,not run,0,1,"]);
        judge("--json").says(2, &[r#""case":null,"verdict":"not run""#, words]);
    }
}

#[test]
fn hidden_cases_are_skipped_and_a_bom_is_not_sent() {
    let dir = Sandbox::with_case(&[
        ("cases/._one.in", "x"),
        ("cases/__MACOSX/one.in", "x"),
        ("cases/.git/a.out", "x"),
    ]);
    let marked = format!("\u{FEFF}{BOARD}");
    dir.write("cases/one.in", &marked);
    dir.write("cases/two.in", Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)));
    ["one", "two"]
        .iter()
        .for_each(|name| dir.write(&format!("cases/{name}.out"), "00000000 31 20"));
    let ran = dir.shell("snl test --cases cases -- sh -c 'printf 00000000; od -An -tx1 -N2'");
    ran.says(0, &["2 AC"]);
    assert!(
        ran.err.matches("note").count() == 1 && ran.err.contains("2 inputs with a BOM"),
        "{ran:?}"
    );
}

#[test]
fn a_traceback_that_quotes_memory_error_is_a_runtime_error() {
    if have("python3") {
        let dir = Sandbox::with_case(&[("a.py", "print(MemoryError, 'std::bad_alloc', 1 / 0)")]);
        dir.snl("test --cases cases a.py").says(1, &["RE one", "File \"a.py\", line 1"]);
    }
}

#[test]
fn the_clock_never_cuts_the_suite_short() {
    let dir = Sandbox::with(&[]);
    let found = dir.shell("snl hunt --json --max-time 0.001 -- snl solve").json().remove(0);
    assert_eq!(
        (&found["verdict"], &found["runs"]),
        (&"AC".into(), &snl_core::Problem::Boj.fixed_boards().into())
    );
}

#[test]
fn a_stopped_count_and_a_cut_output_are_marked() {
    let dir = Sandbox::with(&[]);
    dir.write_script("wrong", "snl solve --start 0");
    dir.write_script("wide", "printf '8%2000s9' ''");
    let stopped = dir.shell("snl test --fail-fast ./wrong ./wrong");
    stopped.says(1, &["+/100", "(stopped early)"]);
    dir.shell("snl test --fail-fast --csv ./wrong").says(1, &[",stopped\n", ",true\n"]);
    dir.shell("snl test --csv ./wrong").says(1, &[",false\n"]);
    dir.snl("test --fail-fast ./wide").says(1, &["(output cut)", "+ 9"]);
}
