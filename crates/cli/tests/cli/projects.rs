//! Programs in several files.

use crate::support::*;
use crate::zips::*;

/// The rows must be the same from a folder and from a zip, and no page may name our folders.
#[track_caller]
fn assert_rows(files: &[(&str, &str)], rows: &[&str]) -> Sandbox {
    let bytes = Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes())));
    let dir = Sandbox::with_download(&bytes);
    files.iter().for_each(|(name, text)| dir.write(&format!("class/{name}"), text));
    for given in ["class", "download.zip --report out"] {
        let ran = dir.snl(&format!("test {given} --cases cases --csv"));
        assert_eq!(columns(&ran.out, "student file verdict"), rows, "{given}: {}", ran.err);
    }
    for page in dir.read("out/.snl-report").lines() {
        let text = dir.read(&format!("out/{page}"));
        assert!(!text.contains("snl-") && !text.contains("snl_"), "{text}");
    }
    dir
}

#[test]
fn python_imports_its_authors_files_and_no_classmates() {
    if !have("python3") {
        return;
    }
    let dir = assert_rows(
        &[
            ("Ana/src/run.py", "from main import answer\nprint(answer())"),
            ("Ana/src/main.py", "from game.rules import N\ndef answer(): return N"),
            ("Ana/src/game/__init__.py", ""),
            ("Ana/src/game/rules.py", "N = 8"),
            ("Ana/src/test_run.py", "import unittest, run\nunittest.main()"),
            ("Ana/src/unused.py", "def f():\n    pass"),
            ("Bob/a.py", "import util\nprint(util.answer())"),
            ("Bob/util.py", "def answer(): return [][0]"),
            ("chen.py", "import eva"),
            ("eva.py", "print(8)"),
        ],
        &["Ana|src/run.py|AC", "Bob|a.py|RE", "chen|chen.py|not run", "eva|eva.py|AC"],
    );
    assert!(dir.read("out/bob.html").contains("<p>a.py, line 2: IndexError"));
}

#[test]
fn c_is_linked_with_the_files_that_it_needs() {
    if !have("gcc") {
        return;
    }
    let main = "#include <stdio.h>\n#include \"bfs.h\"\nint main() { printf(\"%d\", bfs()); }";
    let dir = assert_rows(
        &[
            ("Ana/src/my game.c", main),
            ("Ana/include/bfs.h", "int bfs(void);"),
            ("Ana/src/bfs.c", "#include \"../include/bfs.h\"\nint bfs(void) { return 8; }"),
            ("Ana/src/scratch.c", "not C"),
            ("Bob/main.c", main),
            ("Bob/bfs.h", "int bfs(void);"),
            ("Bob/bfs.c", "#include \"bfs.h\"\nint bfs(void) { return oops; }"),
            ("Chen/a.c", &main.replace("bfs.h", "bfs.c")),
            ("Chen/b.c", &main.replace("#include \"bfs.h\"", "int bfs();")),
            ("Chen/bfs.c", "int bfs()\n{ return 8; }"),
        ],
        &["Ana|src/my game.c|AC", "Bob|main.c|CE", "Chen|a.c|AC", "Chen|b.c|AC"],
    );
    assert!(dir.read("out/bob.html").contains("bfs.c:2:"));
}

#[test]
fn javascript_finds_its_neighbours() {
    if !have("node") {
        return;
    }
    assert_rows(
        &[
            ("Ana/src/a.js", "console.log(require('../lib/main'))"),
            ("Ana/lib/main.js", "module.exports = '8'"),
            ("Bob/a.mjs", "import { n } from './n.mjs'; console.log(n)"),
            ("Bob/n.mjs", "export const n = '8'"),
        ],
        &["Ana|src/a.js|AC", "Bob|a.mjs|AC"],
    );
}

#[test]
#[ignore = "starts javac many times"]
fn java_is_built_with_its_classes_and_packages() {
    if !have("javac") {
        return;
    }
    let class = |name: &str, shown: &str| {
        format!(
            "class {name} {{ public static void main(String[] a) {{ System.out.print({shown}); }} }}"
        )
    };
    assert_rows(
        &[
            ("Ana/src/module-info.java", "module hw {}"),
            ("Ana/src/app/Run.java", &format!("package app; {}", class("Run", "game.Board.N"))),
            (
                "Ana/src/game/Board.java",
                "\u{feff}package game; public class Board { public static int N = 8; }",
            ),
            ("Bob/A.java", &(class("A", "Node.n") + "class Node { static int n = 8; }")),
            ("Bob/B.java", &(class("B", "Node.n") + "class Node { static int n = 8; }")),
            ("Chen/Main.java", &class("Main", "Node.n")),
            ("Chen/Node.java", "class Node { static int n = oops; }"),
        ],
        &["Ana|src/app/Run.java|AC", "Bob|A.java|AC", "Bob|B.java|AC", "Chen|Main.java|CE"],
    );
}

#[test]
#[ignore = "builds C++ many times"]
fn a_hunt_builds_its_copies_with_the_helpers_too() {
    if !have("g++") {
        return;
    }
    let main = "#include <cstdio>\n#include \"size.hpp\"\nint table[4];\nint main() {\n\
        std::printf(\"%d\", 1 + table[Size().get()] / 1000000007);\n}";
    let dir = assert_rows(
        &[
            ("Ana/a.cpp", main),
            ("Ana/size.hpp", "struct Size { int get(); };"),
            ("Ana/size.cpp", "#include \"size.hpp\"\nint Size::get() { return 4; }"),
            ("Bob/a.pdf", ""),
        ],
        &["Ana|a.cpp|WA", "Bob||not run"],
    );
    assert!(dir.read("out/ana.html").contains("a.cpp, line 5"), "{}", dir.read("out/ana.html"));
}
