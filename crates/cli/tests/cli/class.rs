//! `snl test FOLDER` and `--report`.

use std::collections::BTreeSet;
use std::fs;

use scraper::{Html, Selector};

use crate::support::*;

/// 김민수, as macOS stores it.
const DECOMPOSED: &str = "\u{1100}\u{1175}\u{11b7}\u{1106}\u{1175}\u{11ab}\u{1109}\u{116e}";
/// Windows allows no `<` in a file's name.
const AWKWARD: &str = if cfg!(windows) { "&lt;=1+1" } else { "<b>=1+1" };
const CRASHES: &str = "# </ol><script>alert(1)</script>\nsquares = []\nprint(squares[100])\n";

fn solution(name: &str) -> String {
    fs::read_to_string(root().join("testdata/solutions").join(name)).unwrap()
}

/// One case keeps the judging short.
fn messy_class() -> Sandbox {
    let right = str::from_utf8(crate::zips::RIGHT).unwrap();
    Sandbox::with_case(&[
        (&format!("sub/{DECOMPOSED}/src/main.py"), right),
        (&format!("sub/{DECOMPOSED}/notes.txt"), ""),
        (&format!("sub/{DECOMPOSED}/venv/pyvenv.cfg"), ""),
        (&format!("sub/{DECOMPOSED}/venv/lib/library.py"), ""),
        (&format!("sub/{AWKWARD}/main.py"), "print('<i>no</i>')"),
        ("sub/=2+2.py", right),
        ("sub/index/main.py", CRASHES),
        ("sub/student 10/a.py", right),
        ("sub/student 10/old/a.py", "print("),
        ("sub/student 2/essay.pdf", ""),
        ("sub/student 2/._main.py", ""),
        ("sub/Zoe Park/work.ZIP", ""),
        ("sub/late.tar", ""),
        ("sub/felix.py", CRASHES),
        ("sub/roster.xlsx", ""),
        ("sub/.DS_Store", ""),
        ("sub/__MACOSX/index/main.py", ""),
    ])
}

fn records(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

/// Parses a page, and checks that it is sound and needs nothing else.
fn page(dir: &Sandbox, path: &str) -> Html {
    let page = Html::parse_document(&dir.read(path));
    assert!(page.errors.is_empty(), "{path}: {:?}", page.errors);
    assert!(texts(&page, "script, link, img, iframe, [src]").is_empty(), "{path}");
    page
}

fn texts(page: &Html, selector: &str) -> Vec<String> {
    page.select(&Selector::parse(selector).unwrap()).map(|found| found.text().collect()).collect()
}

/// Each student's name and page, from the index.
fn links(index: &Html) -> BTreeSet<(String, String)> {
    let links = Selector::parse("#students a").unwrap();
    index.select(&links).map(|a| (a.text().collect(), a.attr("href").unwrap().into())).collect()
}

#[test]
fn everyone_in_a_messy_folder_gets_a_row() {
    if !have("python3") {
        return;
    }
    let dir = messy_class();
    let ran = dir.snl("test sub --cases cases");
    let table = format!(
        "\
solution             verdict     passed  first failure
{AWKWARD:19}  WA             0/1  one
=2+2.py              AC             1/1
felix.py             RE             0/1  one
index                RE             0/1  one
late.tar             not run        0/1  (only an archive: late.tar)
student 2            not run        0/1  (no program)
student 10/a.py      AC             1/1  (one of 2 programs)
student 10/old/a.py  CE             0/1  (one of 2 programs)
Zoe Park             not run        0/1  (only an archive: work.ZIP)
김민수               AC             1/1
"
    );
    assert_eq!((ran.code, &ran.out), (1, &table));
    let skipped = "roster.xlsx, student 2/essay.pdf, 김민수/notes.txt";
    let notes = [
        format!("note: skipped 3 files that are no program: {skipped}"),
        "note: identical programs were handed in by =2+2; student 10; 김민수".to_owned(),
        "note: identical programs were handed in by felix; index".to_owned(),
    ];
    assert_eq!(Vec::from_iter(ran.err.lines()), notes);

    let csv = dir.snl("test sub --cases cases --csv").out;
    assert!(csv.starts_with("solution,"), "{csv}");
    let rows = records(&csv);
    assert_eq!(rows[0][7..], ["stopped", "student", "file", "note"]);
    assert_eq!(rows[6][8..], ["student 2", "", "no program"]);
    assert_eq!(rows[8][8..], ["student 10", "old/a.py", "one of 2 programs"]);

    let rows = dir.snl("test sub --cases cases --json").json();
    let keys = |row: usize| ["solution", "verdict", "note"].map(|key| rows[row][key].as_str());
    assert_eq!(keys(5), ["student 2", "not run", "no program"].map(Some));
    assert_eq!(keys(6), ["student 10/a.py", "AC", "one of 2 programs"].map(Some));
    assert_eq!(keys(9), [Some("김민수"), Some("AC"), None]);
}

#[test]
fn the_report_has_the_class_and_a_private_page_for_each_student() {
    if !have("python3") {
        return;
    }
    let dir = messy_class();
    let command = dir.command("test --cases cases --report out").arg(dir.path("sub"));
    run(command).says(1, &["Zoe Park"]);

    let index = page(&dir, "out/index.html");
    assert_eq!(texts(&index, "#students tbody tr").len(), 10);
    assert_eq!(texts(&index, "#tally .count")[..3], ["3", "2", "1"]);
    assert!(texts(&index, "#tally .what")[1].contains("crashes"));
    assert_eq!(texts(&index, "#twins li")[1], "felix; index");
    let links = links(&index);
    assert_eq!(BTreeSet::from_iter(links.iter().map(|(_, file)| file)).len(), 9);
    let folder = dir.path("sub").parent().unwrap().file_name().unwrap().display().to_string();
    for (name, file) in &links {
        let (path, own) = (format!("out/{file}"), page(&dir, &format!("out/{file}")));
        assert_eq!(texts(&own, "h1"), [name.as_str()]);
        assert!(texts(&own, "[href]").is_empty() && !dir.read(&path).contains(&folder), "{file}");
        // The word "index" is in a finding too.
        let mut others = links.iter().filter(|(other, _)| other != name);
        let said = texts(&own, "body").concat().replace("index out of", "").replace("an index", "");
        assert!(others.all(|(other, _)| !said.contains(other)), "{said}");
    }

    let of = |name: &str| {
        page(&dir, &format!("out/{}", links.iter().find(|link| link.0 == name).unwrap().1))
    };
    assert_eq!(texts(&of("index"), ".source li"), Vec::from_iter(CRASHES.lines()));
    assert_eq!(texts(&of("index"), ".source mark"), ["print(squares[100])"]);
    assert!(texts(&of("index"), ".finding p")[0].starts_with("main.py, line 3: IndexError"));
    assert_eq!(texts(&of(AWKWARD), ".actual"), ["<i>no</i>"]);
    assert!(texts(&of(AWKWARD), "svg").is_empty(), "it fails on any board");
    assert_eq!(texts(&of("student 10"), ".verdict"), ["AC", "CE"]);
    assert!(texts(&of("student 10"), ".refusal")[0].contains("SyntaxError"));
    assert!(texts(&of("Zoe Park"), ".result")[0].contains("only an archive: work.ZIP"));

    let grades = dir.read("out/grades.csv");
    let grades = records(grades.strip_prefix('\u{feff}').unwrap());
    assert_eq!([&grades[1][8], &grades[2][8], &grades[10][8]], [AWKWARD, "'=2+2", "김민수"]);
    assert!(grades.iter().flatten().all(|cell| !cell.starts_with('=')));
}

#[test]
fn a_wrong_program_gets_its_board_drawn_and_its_line_marked() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with(&[("sub/Kim/main.py", &solution("stays_on_jump.py"))]);
    dir.snl("test sub --fail-fast --report out").says(1, &["+/100"]);
    let (index, kim) = (page(&dir, "out/index.html"), page(&dir, "out/kim.html"));
    for page in [&index, &kim] {
        assert!(texts(page, ".score")[0].ends_with("+/100"));
        let said = texts(page, "main").concat();
        assert!(said.contains("stopped early") && said.contains("Line 16 "), "{said}");
    }
    assert!(texts(&index, "#mistakes .what")[0].starts_with("stays-on-jump"));
    assert!(texts(&kim, ".source mark")[0].contains("jumps[landed] not in rolls"));
    assert!(texts(&kim, ".fix").is_empty(), "the page gives the line and not the answer");
    assert_eq!(texts(&kim, ".counts .first"), ["943 4"], "square 94 has 3, where 4 is right");
    assert!([".route", ".distance"].iter().all(|part| !texts(&kim, part).is_empty()));
    let [input, expected, actual] = [".input", ".expected", ".actual"].map(|it| texts(&kim, it));
    assert_eq!(piped("solve", &input[0]).out.trim(), expected[0]);
    assert_ne!(expected, actual);
}

#[test]
fn a_page_has_the_fix_on_request_and_the_tally_counts_only_causes() {
    if !have("python3") {
        return;
    }
    let overwrites = solution("overwrites.py");
    // Nothing here can be mended, and the count is all that is wrong.
    let guess = "import sys\nprint(len(sys.stdin.read()) + 100)\n";
    let files = [("sub/Kim/a.py", &*overwrites), ("sub/Lee/a.py", guess), ("sub/Oh/a.py", guess)];
    let dir = Sandbox::with(&files);
    assert!(dir.snl("test sub --fix").err.contains("--report"));
    dir.snl("test sub --fail-fast --report out --fix").says(1, &["Kim"]);

    let (index, kim) = (page(&dir, "out/index.html"), page(&dir, "out/kim.html"));
    assert_eq!(texts(&index, "#tally .what"), ["It overwrites a smaller count"]);
    assert_eq!(texts(&index, "#unexplained"), ["For 2 students, no cause was found."]);
    assert_eq!(texts(&kim, ".finding h3"), ["Line 21 overwrites a smaller count"]);
    assert!(texts(&kim, ".fix ins")[0].contains("rolls[rest]"));
    assert!(!dir.read("out/kim.html").contains("sub/"));
    assert!(dir.read("out/lee.html").contains("No fix was found"));
}

#[test]
fn the_failing_case_is_shown_if_the_hunt_finds_nothing() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with_case(&[("cases/one.out", "9\n"), ("a.py", &solution("correct.py"))]);
    dir.snl("test a.py --cases cases --report out").says(1, &["0 passed, 1 failed"]);
    let own = page(&dir, "out/a.html");
    assert_eq!(texts(&own, ".input, .expected, .actual"), [BOARD.trim_end(), "9", "8"]);
    assert_eq!(texts(&own, "svg").len(), 1);
    assert_eq!(texts(&page(&dir, "out/index.html"), ".fault"), ["It fails the case one"]);
}

#[test]
fn a_report_replaces_only_an_earlier_report_and_is_no_student() {
    let dir = Sandbox::with(&[("sub/Kim/a.pdf", ""), ("sub/Lee/a.pdf", "")]);
    fs::create_dir_all(dir.path("sub/reports/week1")).unwrap();
    let (class, out) = ("test sub --report sub/reports/week1", "sub/reports/week1");
    assert_eq!(dir.snl(class).out.lines().count(), 3);
    dir.snl(class).refuses(&["already exists", "--force"]);
    let ran = dir.snl("test sub");
    assert!(ran.out.lines().count() == 3 && ran.err.contains("skipped 2 files"), "{ran:?}");

    dir.write(&format!("{out}/park.html"), "mine");
    fs::remove_dir_all(dir.path("sub/Lee")).unwrap();
    dir.snl(&format!("{class} --force")).says(1, &["Kim"]);
    assert!(!dir.path(&format!("{out}/lee.html")).exists());
    dir.write("sub/Park/a.pdf", "");
    dir.snl(&format!("{class} --force")).refuses(&["park.html", "no part of an earlier report"]);
    assert_eq!(dir.read(&format!("{out}/park.html")), "mine");
    dir.snl("test sub --report sub/Kim/a.pdf").refuses(&["not a folder"]);
}

#[test]
fn page_names_are_safe_and_distinct() {
    let dir = Sandbox::with(&[]);
    for name in ["a b", "A-B", "a b 2", "INDEX", "+++", "#nul", &"가".repeat(40)] {
        dir.write(&format!("sub/{name}/a.pdf"), "");
    }
    dir.snl("test sub --report out").says(1, &[]);
    let links = links(&page(&dir, "out/index.html"));
    let stems = BTreeSet::from_iter(links.iter().map(|(_, file)| file.replace(".html", "")));
    let wanted = ["a-b", "a-b-2", "a-b-3", "index-2", "student", "student-nul", &"가".repeat(24)];
    assert_eq!(stems, wanted.map(String::from).into());
}

#[test]
fn several_folders_keep_their_students_apart_and_one_with_nobody_is_refused() {
    let dir =
        Sandbox::with_case(&[("x/am/Kim/a.zip", ""), ("x/pm/Kim/a.zip", ""), ("x/Lee/a", "")]);
    dir.snl("test x/am x/pm x/Lee").says(1, &["\nam/Kim ", "\npm/Kim ", "\nLee "]);
    dir.snl("test cases").refuses(&["holds no source file", "--cases"]);
}
