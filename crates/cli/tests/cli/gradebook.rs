//! `--gradebook`, and the pages that go back to the site.

use std::fs;

use crate::support::*;
use crate::zips::*;

const FILL: &str = "test download.zip --cases cases --report out --gradebook export.csv";

/// `{}` in `export` is a cell that must be filled, with the next of `scores`. What is in `«»` must
/// go, and all else must stay.
#[track_caller]
fn assert_filled(
    (files, flags): (&Files<'_>, &str),
    export: &str,
    scores: &[&str],
    encode: fn(&str) -> Vec<u8>,
) -> (Sandbox, Ran) {
    let dir = Sandbox::with_download(files);
    // `PARTIAL` passes two cases of three.
    for (name, board, answer) in [("two", BOARD, "8"), ("three", "1 1\n2 99\n50 3\n", "2")] {
        dir.write(&format!("cases/{name}.in"), board);
        dir.write(&format!("cases/{name}.out"), answer);
    }
    dir.write("export.csv", encode(&export.replace("{}", "").replace(['«', '»'], "")));
    let export = String::from_iter(export.split(['«', '»']).step_by(2));
    let ran = dir.snl(&format!("{FILL} {flags}"));
    let filled = scores.iter().fold(export, |text, it| text.replacen("{}", it, 1));
    let written = fs::read(dir.path("out/gradebook.csv")).expect(&ran.err);
    assert!(written == encode(&filled), "{}\n{ran:#?}", String::from_utf8_lossy(&written));
    (dir, ran)
}

const PARTIAL: &[u8] = b"print(8)";
const BROKEN: &[u8] = b"print(";

fn handed_back(dir: &Sandbox) -> Vec<String> {
    let zip = zip::ZipArchive::new(fs::File::open(dir.path("out/feedback.zip")).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().into_owned()).collect()
}

fn handed_back_file(dir: &Sandbox, name: &str) -> Vec<u8> {
    let mut zip =
        zip::ZipArchive::new(fs::File::open(dir.path("out/feedback.zip")).unwrap()).unwrap();
    std::io::Read::bytes(std::io::BufReader::new(zip.by_name(name).unwrap()))
        .map(Result::unwrap)
        .collect()
}

const CANVAS: &str =
    "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,«HW 2 (7),»\"HW 3, BFS (8)\"«,Current Score»\r
,,,,,«Manual Posting,»Manual Posting«,»\r
    Points Possible,,,,,«5.00,»10.00«,(read only)»\r
\"Lopez, Ana\",101,007,alopez,\"A \"\"1\"\"\",«5.00,»{}«,50.0»\r
\"Lee, Bob\",102,,blee,A,«,»{}«,»\r
\"Lee, Bob\",103,,blee2,A,«4,»3.50«,»\r
\"Wei, Chen\",104,,cwei,A,«,»{}«,»\r
\"Diaz, Eva\",105,,ediaz,A,«,»EX«,»\r
\"Student, Test\",999,,x,A,«,,»\r
";

#[test]
fn canvas() {
    if !have("python3") {
        return;
    }
    let files = [
        ("lopezana_101_1_a.py", RIGHT),
        ("lopezana_101_2_draft.py", BROKEN),
        ("leebob_LATE_102_3_a.py", PARTIAL),
        ("leebob_103_text.html", b""),
        ("weichen_104_4_a.py", BROKEN),
        ("diazeva_105_5_a.py", RIGHT),
        ("gone_106_6_a.py", RIGHT),
    ];
    let export = CANVAS.replace("HW 3, BFS", "HW3,BFS");
    let (dir, ran) =
        assert_filled((&files, "--column hw3,bfs"), &export, &["10", "6.67", "0"], |it| it.into());
    for said in [
        "for gone: no row",
        "for Lee, Bob (103): no program",
        "for Diaz, Eva: the export has them as excused",
        "of Lopez, Ana: the best counts, a.py",
        "of Lee, Bob (102): late",
        "leebob-103.html is not handed back",
        "1 row of the export: Student, Test",
    ] {
        assert!(ran.err.contains(said), "{said}: {}", ran.err);
    }
    assert_eq!(handed_back(&dir)[2..5], [files[2].0, files[0].0, files[1].0]);
    assert_eq!(handed_back(&dir).len(), 6);
    let source = handed_back_file(&dir, files[2].0);
    let source = str::from_utf8(&source).unwrap();
    assert!(
        source.starts_with("# FEEDBACK: Wrong answer, 2/3 cases passed, 6.67 points.\n"),
        "{source}"
    );
    assert_eq!(Vec::from_iter(source.lines().filter(|it| !it.starts_with('#'))), ["", "print(8)"]);
    assert_eq!(
        columns(&dir.read("out/grades.csv"), "gradebook_name points")[1..3],
        ["|", "Lee, Bob (102)|6.67"]
    );
    assert!(
        dir.read("out/index.html").contains(">Lopez, Ana</a>") && !ran.out.contains("lopezana")
    );
}

#[test]
fn canvas_gets_a_zip_back_for_a_zip() {
    let dir = Sandbox::with_download(&[("quillida_101_9001_hw3.zip", &zipped(&[("a.pdf", b"")]))]);
    dir.snl("test download.zip --cases cases --report out").says(1, &["no program"]);
    let inner = std::io::Cursor::new(handed_back_file(&dir, "quillida_101_9001_hw3.zip"));
    assert!(zip::ZipArchive::new(inner).unwrap().by_name("feedback.html").is_ok());
}

#[test]
fn moodle() {
    if !have("python3") {
        return;
    }
    let files = [
        ("Ana Lopez_40101_assignsubmission_file/a.py", RIGHT),
        ("Bob Lee_40102_assignsubmission_file/a.py", PARTIAL),
        ("Chen Wei_40103_assignsubmission_file/a.py", RIGHT),
    ];
    let export =
        "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Grade can be changed\",Feedback
\"Participant 40101\",\"Ana Lopez\",{},\"20,00\",Yes,\"Two\nlines\"
\"Participant 40102\",\"Bob Lee\",,\"20,00\",Yes,
\"Participant 40104\",\"Chen Wei\",,\"20,00\",Yes,";
    let (dir, ran) = assert_filled((&files, "--fail-fast"), export, &["20"], |it| it.into());
    assert!(ran.err.contains("Bob Lee: a.py was stopped early, at 1+/3"), "{}", ran.err);
    assert_eq!(handed_back(&dir)[0], "Ana Lopez_40101_assignsubmission_file_feedback.html");
}

#[test]
fn blackboard() {
    if !have("python3") {
        return;
    }
    let files = [
        ("HW3_alopez_attempt_2024-09-24-21-26-00_a.py", RIGHT),
        ("HW3_kim_attempt_2024-09-24-21-26-00_a.py", BROKEN),
    ];
    let export = "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\t\
        \"Total [Total Pts: up to 50 Score] |1\"\t\"HW3 [Total Pts: 50 Score] |2\"\r\n\
        \"김\"\t\"민수\"\t\"kim\"\t\"\"\t\"{}\"\r\n\"Lopez\"\t\"Ana\"\t\"ALopez\"\t\"\"\t\"{}\"\r\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (dir, _) = assert_filled((&files, ""), export, &["0", "50"], utf16);
    assert!(!dir.path("out/feedback.zip").exists());
}

#[test]
fn a_plain_class_is_matched_by_id_or_exact_name_and_never_by_a_guess() {
    if !have("python3") {
        return;
    }
    let files = ["Ana Lopez/a.py", "Bob Lee/a.py", "chen/a.py", "ediaz.py"].map(|it| (it, RIGHT));
    let export =
        "Name;Username;Mark\nLopez, Ana;a;{}\nBob Lee;b;\nBob Lee;b2;\nChen Wei;c;\nEva;ediaz;{}\n";
    let flags = "--column Mark --points 2.5";
    let (_, ran) = assert_filled((&files, flags), export, &["2.5", "2.5"], |it| it.into());
    assert!(ran.err.contains("Bob Lee: 2 rows of the export match them"), "{}", ran.err);
}

#[test]
fn an_export_that_cannot_be_filled_is_refused_before_any_judging() {
    let dir = Sandbox::with_download(&[("a.py", PARTIAL)]);
    for (export, flags, why) in [
        (CANVAS, "", "`--column NAME`; it has `HW 2 (7)`, `HW 3, BFS (8)`"),
        (CANVAS, "--column HW4", "no column is called `HW4`"),
        (CANVAS, "--column ID", "`ID` cannot take a score"),
        ("Name,Mark\nAna,\n", "--column Mark", "add `--points N`"),
        ("Name,Mark\n\"Ana,\nBob,\n", "", "line 2: a quoted cell is not closed"),
        ("a,b\n1,2\n", "", "no column that says who"),
        ("", "", "it is empty"),
        ("Identifier,Grade,Scale\nParticipant 4,,\"Fail\nPass\"\n", "", "on a scale (Fail, Pass)"),
        ("Student,ID,HW (1)\nPoints Possible,,1\nAna,1,complete\n", "", "Complete/Incomplete"),
        ("Username,\"HW [Total Pts: 1,125 Score] |1\"\na,\n", "", "add `--points N`"),
    ] {
        dir.write("export.csv", export.replace(['«', '»'], ""));
        dir.snl(&format!("{FILL} {flags}")).refuses(&["export.csv", why]);
    }
    assert!(!dir.path("out").exists());
}

#[test]
fn force_replaces_a_report_of_the_first_release() {
    let dir = Sandbox::with_download(&[("kim_101_1_a.zip", b"")]);
    let listed = "index.html\ngrades.csv\nkim-101-1-a.html\n";
    listed.lines().for_each(|name| dir.write(&format!("out/{name}"), "old"));
    dir.write("out/.snl-report", listed);
    dir.write("out/feedback.zip", "mine");
    dir.snl("test download.zip --report out --force").refuses(&["feedback.zip", "no part of"]);
    fs::remove_file(dir.path("out/feedback.zip")).unwrap();
    dir.snl("test download.zip --report out --force").says(1, &["kim"]);
    assert_eq!(dir.read("out/.snl-report"), "index.html\ngrades.csv\nkim.html\nfeedback.zip\n");
    assert_eq!(dir.path("out").read_dir().unwrap().count(), 5);
}
