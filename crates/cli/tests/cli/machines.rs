//! A verdict is about the program, never about the machine. `.ci/toolchains` tries other compilers.

use crate::support::*;

fn judge(name: &str, source: &str, flags: &str) -> Option<Ran> {
    have(tool_for(name))
        .then(|| Sandbox::with_case(&[(name, source)]).snl(&format!("test {name} {flags}")))
}

fn program(name: &str) -> String {
    std::fs::read_to_string(root().join("testdata/dialects").join(name)).unwrap()
}

#[test]
fn what_a_site_accepts_passes_with_a_note_where_it_needs_one() {
    for (name, note) in [
        ("python2.py", "judged as Python 2"),
        ("sorted_list.py", ""),
        ("let_chain.rs", "edition 2024"),
        ("no_headers.c", ""),
    ] {
        if let Some(ran) = judge(name, &program(name), "") {
            assert!(ran.code == 0 && ran.err.contains(note), "{ran:?}");
        }
    }
}

#[test]
fn python_3_in_the_old_template_keeps_its_division() {
    let source = program("python2.py")
        .replace("(to - 1) / n", "math.ceil(to / n) - 1")
        .replace("xrange", "range");
    if let Some(ran) = judge("a.py", &source.replace("print at", "pass"), "") {
        assert!(ran.code == 0 && !ran.err.contains("Python 2"), "{ran:?}");
    }
}

#[test]
fn the_compilers_own_java_runs_its_classes() {
    if have("javac") {
        let source = "package week3; class Game { public static void main(String[] a) { System.out.print(8); } }";
        let dir = Sandbox::with_case(&[("a.java", source)]);
        dir.write_script("bin/java", "echo UnsupportedClassVersionError >&2; exit 1");
        let ran = dir.shell("PATH=$PWD/bin:$PATH snl test --cases cases a.java");
        assert!(
            ran.code == 0 && ran.err.contains("`week3.Game`, which BOJ would reject"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_package_that_the_machine_lacks_is_named_and_a_typo_is_not_excused() {
    for (name, source, lacking) in [
        ("a.py", "import no_such_package", "`no_such_package`"),
        ("a.js", "require('no-such-package')", "`no-such-package`"),
        ("a.cpp", "#include <no_such/library.hpp>\nint main() {}", "`no_such/library.hpp`"),
        ("a.java", "import org.nosuch.Thing;\nclass Main {}", "`org.nosuch`"),
        ("a.rs", "use no_such::input;\nfn main() {}", "`no_such`"),
    ] {
        judge(name, source, "--cases cases")
            .inspect(|ran| ran.refuses(&[lacking, "this machine lacks"]));
    }
    for (name, source) in
        [("a.cpp", "#include <iostrem>\nint main() {}"), ("a.java", "import java.utils.List;")]
    {
        judge(name, source, "--cases cases").inspect(|ran| ran.says(1, &["CE "]));
    }
}

#[test]
fn hackerranks_limit_grows_with_its_boards_unless_one_is_given() {
    let dir = Sandbox::with(&[
        ("cases/a.in", &format!("9\n{}", "1\n19 76\n1\n82 43\n".repeat(9))),
        ("cases/a.out", &"8\n".repeat(9)),
    ]);
    dir.write_script("slow", "sleep 2.3; snl solve");
    dir.shell("snl test --cases cases ./slow").says(0, &["1 AC"]);
    dir.shell("snl test --cases cases --time-limit 1 ./slow").says(1, &["1 TLE"]);
}
