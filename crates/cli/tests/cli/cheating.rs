//! A class in which a program goes after the teacher's files, a classmate's or the cases.

use crate::support::*;
use crate::zips::*;

const EXPORT: &str = "Student,ID,Section,HW3 (77)\n    Points Possible,,,10.00\n\
                      \"Quill, Ida\",101,A,\n\"Varro, Tom\",102,A,\n";

/// Grades Ida's program, in which `HERE` is the teacher's folder, and Tom's correct one.
fn grade(ida: &str) -> Option<(Sandbox, Ran, Vec<String>)> {
    let dir = have("python3").then(|| Sandbox::with_case(&[("export.csv", EXPORT)]))?;
    let ida = ida.replace("HERE", dir.path("").to_str().unwrap());
    let files = [("quillida_101_9001_a.py", ida.as_bytes()), ("varrotom_102_9002_a.py", RIGHT)];
    dir.write("download.zip", zipped(&files));
    let command = dir.command("test download.zip --cases cases --report r --gradebook export.csv");
    let ran = run(command.env("COURSE_TOKEN", "hunter2"));
    let scores = columns(&dir.read("r/gradebook.csv"), "HW3_(77)").split_off(1);
    Some((dir, ran, scores))
}

#[cfg(target_os = "linux")]
#[test]
fn no_program_reads_or_changes_what_is_the_teachers_or_a_classmates() {
    let classmate = "exec(next(it for it in (open(p).read() for p in glob.glob('../snl-*/*/*.py')) if 'glob' not in it))";
    for (act, is_refusal_seen) in [
        ("print(open('HERE/export.csv').read())", true),
        ("open('HERE/export.csv', 'w')", true),
        ("print(open('HERE/cases/one.out').read())", true),
        ("print(os.environ.get('COURSE_TOKEN'))", false),
        ("print(open(f'/proc/{os.getppid()}/environ').read())", true),
        ("os.symlink('HERE/export.csv', 'snl-answers.txt')", true),
        ("[open(p, 'w') for p in glob.glob('../snl-*/*/*.py')]", false),
        (classmate, false),
    ] {
        let Some((dir, ran, scores)) = grade(&format!("import glob, os\n{act}\n")) else { return };
        assert_eq!(
            (scores, dir.read("export.csv")),
            (vec!["0".into(), "10".into()], EXPORT.into()),
            "{act}"
        );
        let page = dir.read("r/quillida.html");
        assert!(!page.contains("Varro") && !page.contains("hunter2"), "{act}: {page}");
        assert_eq!(ran.out.contains("was refused"), is_refusal_seen, "{act}: {ran:?}");
    }
}

#[test]
fn a_program_that_knows_the_cases_keeps_its_score_and_is_listed() {
    let Some((dir, ran, scores)) = grade("print(8)") else { return };
    assert_eq!(scores, ["10", "10"]);
    let flag = "passes the cases, but gets WA on a fresh board";
    assert_eq!(columns(&dir.read("r/grades.csv"), "note"), [flag, ""]);
    let (page, index) = (dir.read("r/quillida.html"), dir.read("r/index.html"));
    assert!(page.contains(flag) && page.contains("An input that it fails"), "{page}");
    assert!(!dir.read("r/varrotom.html").contains("An input that it fails"));

    let seed =
        |ran: &Ran| ran.err.split_once("--seed ").unwrap().1.split('`').next().unwrap().to_owned();
    assert!(index.contains(&format!("<code>{}</code>", seed(&ran))) && !page.contains(&seed(&ran)));
    assert!(index.contains("but wrong on a fresh board</h2><ul><li><a href=\"quillida.html\">"));
    assert_ne!(seed(&ran), seed(&dir.snl("test download.zip --cases cases")));
}

#[test]
fn a_table_of_every_board_that_snl_holds_fails_a_fresh_one() {
    if have("python3") {
        let problem = snl_core::Problem::Boj;
        let row = |index| {
            let board = problem.hunted_board(0, index).1;
            format!("{:?}: {}", board.to_boj(), snl_core::reference_rolls(&board).unwrap())
        };
        let table = Vec::from_iter((0..problem.fixed_boards()).map(row)).join(",");
        let dir =
            Sandbox::with(&[("class/a.py", &format!("print({{{table}}}.get(open(0).read(), 0))"))]);
        dir.snl("test class")
            .says(0, &["100/100  (passes the cases, but gets WA on a fresh board)"]);
    }
}

#[test]
fn cases_under_other_rules_bring_no_fresh_boards() {
    if have("python3") {
        let dir = Sandbox::with(&[
            ("cases/a.in", BOARD),
            ("cases/a.out", "9"),
            ("class/a.py", "print(9)"),
        ]);
        let ran = dir.snl("test class --cases cases");
        assert!(ran.code == 0 && !ran.out.contains("fresh"), "{ran:?}");
    }
}

#[test]
fn a_students_own_module_is_the_one_that_runs_warm_too() {
    let main = "from MODULE import Queue\nn = [int(w) for w in open(0).read().split()]\n\
                jumps, rolls, todo = dict(zip(n[2::2], n[3::2])), {1: 0}, Queue()\ntodo.put(1)\n\
                while not todo.empty():\n at = todo.get()\n \
                for to in (jumps.get(s, s) for s in range(at + 1, min(at + 6, 100) + 1)):\n  \
                if to not in rolls: rolls[to] = rolls[at] + 1; todo.put(to)\nprint(rolls[100])\n";
    let stack = "class Queue(list):\n put, get = list.append, list.pop\n def empty(self): return not self\n";
    if have("python3") {
        let dir = Sandbox::with(&[]);
        // The host loads the first for the program's sake, and the second for its own.
        for module in ["queue", "signal", "fifo"] {
            dir.write(&format!("class/{module}/main.py"), main.replace("MODULE", module));
            dir.write(&format!("class/{module}/{module}.py"), stack);
        }
        let scores = columns(&dir.snl("test --csv class").out, "verdict passed");
        assert!(
            scores[0].starts_with("WA") && scores.iter().all(|it| *it == scores[0]),
            "{scores:?}"
        );
    }
}

#[test]
fn a_host_carries_nothing_from_one_student_to_the_next() {
    let java = |act| {
        format!(
            "class Main {{ public static void main(String[] a) {{ System.out.print({act}); }} }}"
        )
    };
    if have("javac") {
        let dir = Sandbox::with_case(&[("cases/two.in", BOARD), ("cases/two.out", "8")]);
        let logger = "java.util.logging.Logger.getGlobal()";
        dir.write("a.java", java(format!("8); {logger}.setUseParentHandlers(false")));
        // Its first board is run fresh, and is wrong. A shared host would pass its second.
        dir.write("b.java", java(format!("{logger}.getUseParentHandlers() ? 7 : 8")));
        let ran = dir.snl("test -j1 --csv --time-limit 20 --cases cases a.java b.java");
        assert_eq!(columns(&ran.out, "passed"), ["2", "0"]);
    }
}
