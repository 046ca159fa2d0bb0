//! `snl test` on each course site's download.

use crate::support::*;
use crate::zips::*;

/// The rows must be the same from the zip, from one that wraps it in a folder, and unpacked.
#[track_caller]
fn assert_rows(files: &Files<'_>, rows: &[&str]) {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with_download(files);
    let names = Vec::from_iter(files.iter().map(|(name, _)| format!("HW 3/{name}")));
    let mut wrapped = Vec::from_iter(names.iter().zip(files).map(|(name, file)| (&**name, file.1)));
    wrapped.extend([("__MACOSX/HW 3/._a.py", WRONG), ("HW 3/.DS_Store", b"")]);
    dir.write("wrapped.zip", zipped(&wrapped));
    files.iter().for_each(|(name, bytes)| dir.write(&format!("unpacked/{name}"), bytes));
    dir.write("unpacked/download.zip", zipped(files));
    for given in ["download.zip", "wrapped.zip", "unpacked"] {
        let ran = dir.snl(&format!("test {given} --cases cases --csv"));
        assert_eq!(columns(&ran.out, "name id verdict file note"), rows, "{given}: {}", ran.err);
    }
}

#[test]
fn canvas() {
    let own = zipped(&[("hw/a.py", RIGHT), ("hw/__init__.py", b""), ("__MACOSX/hw/._a.py", b"")]);
    assert_rows(
        &[
            ("lopezana_101_9001_a.py", WRONG),
            ("lopezana_101_9050_a-1.py", RIGHT),
            ("lopezana_101_9002_essay.pdf", b""),
            ("leebob_LATE_102_9003_hw_3_final.py.txt", RIGHT),
            ("leebob_107_9010_a.ipynb", b"{}"),
            ("weichen_103_9004_hw.zip", &own),
            ("weichen_103_9005_a.py", RIGHT),
            ("parkzoe_104_text.html", b"<p>"),
            ("diazeva_105_link.html", b"<p>"),
            ("김민수_106_9006_풀이.py", WRONG),
            ("zhouli_108_9011_hw.zip", &zipped(&[])),
            ("LATE_anon_x7Kq2_9007_a.py", RIGHT),
        ],
        &[
            "anon|x7Kq2|AC|a.py|late",
            "diazeva|105|not run||no program, only a link",
            "leebob|102|AC|hw_3_final.py.txt|hw_3_final.py.txt was run as Python; late",
            "leebob|107|not run||no program, only a.ipynb",
            "lopezana|101|AC|a-1.py|one of 2 programs",
            "lopezana|101|WA|a.py|one of 2 programs",
            "parkzoe|104|not run||no program, only online text",
            "weichen|103|AC|a.py|",
            "zhouli|108|not run||no program, only hw.zip",
            "김민수|106|WA|풀이.py|",
        ],
    );
}

#[test]
fn moodle() {
    assert_rows(
        &[
            ("Ana Lopez_40101_assignsubmission_file/a.py", RIGHT),
            ("Ana Lopez_40101_assignsubmission_onlinetext/onlinetext.html", b""),
            ("Bob Lee_40102_assignsubmission_file_/hw.zip", &zipped(&[("a.py", WRONG)])),
            ("Bob Lee_40102_assignsubmission_file_/hw/a.py", WRONG),
            ("Chen Wei_40103_assignsubmission_file_my_a.py", RIGHT),
            ("Eva Diaz_40104_assignsubmission_onlinetext_/onlinetext.html", b""),
            ("=1+1_40105_assignsubmission_file/hw.7z", b""),
        ],
        &[
            "'=1+1|40105|not run||only an archive: hw.7z",
            "Ana Lopez|40101|AC|a.py|",
            "Bob Lee|40102|WA|hw/a.py|",
            "Chen Wei|40103|AC|my_a.py|",
            "Eva Diaz|40104|not run||no program, only online text",
        ],
    );
}

#[test]
fn blackboard() {
    let name = |rest| format!("HW_3 {}_{rest}", "Snakes and Ladders ".repeat(5));
    assert_rows(
        &[
            (&name("alopez_attempt_2024-09-24-21-26-00.txt"), b"Name: Ana Lopez (alopez)\r\n"),
            (&name("alopez_attempt_2024-09-24-21-26-00_old.py"), WRONG),
            (&name("alopez_attempt_2024-10-01-08-00-00.txt"), b"Name: Ana Lopez (alopez)\r\n"),
            (&name("alopez_attempt_2024-10-01-08-00-00_a.py"), RIGHT),
            (&name("b_lee_attempt_2024-09-24-21-26-00_my_a.py"), WRONG),
            (&name("cwei_attempt_2024-09-24-21-26-00.txt"), b"Name: Chen Wei (cwei)\n"),
        ],
        &[
            "Ana Lopez|alopez|AC|a.py|the latest of 2 attempts",
            "b_lee|b_lee|WA|my_a.py|",
            "Chen Wei|cwei|not run||no program, only Blackboard's record of the attempt",
        ],
    );
}

#[test]
fn brightspace() {
    assert_rows(
        &[
            ("11-500 - Ana Lopez - Sep 24, 2024 926 PM/a.py", WRONG),
            ("11-500 - Ana Lopez - Oct 1, 2024 1205 AM/a.py", WRONG),
            ("11-500 - Ana Lopez - Oct 1, 2024 900 AM/a.py", RIGHT),
            ("12-500 - Bob Lee-Park - Sep 24, 2024 1226\u{202f}PM/essay.docx", b""),
            ("index.html", b""),
        ],
        &[
            "Ana Lopez|11|AC|a.py|the latest of 3 uploads of a.py",
            "Bob Lee-Park|12|not run||no program, only essay.docx",
        ],
    );
}

#[test]
fn gradescope() {
    let names = "---
submission_7:
  :submitters:
  - :name: Ana Lopez
    :sid: '007'
    :email: ana@example.edu
  - :name: Bob Lee
    :sid:
    :email: bob@example.edu
  :created_at: 2024-09-25 21:26:00.000000000 Z
  :score: 0.0
submission_8:
  :submitters:
  - :name: Ana Lopez
    :sid: '007'
  :created_at: 2024-09-24 21:26:00.000000000 Z
";
    assert_rows(
        &[
            ("export/submission_metadata.yml", names.as_bytes()),
            ("export/submission_7/a.py", RIGHT),
            ("export/submission_8/a.py", WRONG),
            ("export/submission_9/a.pdf", b""),
        ],
        &[
            "Ana Lopez|007|AC|a.py|the latest of 2 attempts",
            "Bob Lee|bob@example.edu|AC|a.py|",
            "submission_9|9|not run||no program, only a.pdf",
        ],
    );
}

#[test]
fn autolab() {
    assert_rows(
        &[
            ("a_l@example.edu_9_handin.py", WRONG),
            ("a_l@example.edu_10_handin.zip", &zipped(&[("a.py", RIGHT)])),
            ("bob@example.edu_1_handin.tar", b""),
        ],
        &[
            "a_l@example.edu|a_l@example.edu|AC|handin.zip/a.py|the latest of 2 attempts",
            "bob@example.edu|bob@example.edu|not run||only an archive: handin.tar",
        ],
    );
}

#[test]
fn a_notebooks_code_cells_are_its_program() {
    let cell = |kind, source: &[u8]| serde_json::json!({"cell_type": kind, "source": [str::from_utf8(source).unwrap()]});
    let cells = [
        cell("markdown", b"print(1)"),
        cell("code", b"%%bash\nls"),
        cell("code", b"!pip list"),
        cell("code", RIGHT),
    ];
    let notebook = serde_json::json!({ "cells": cells }).to_string();
    assert_rows(
        &[("Ana_1_assignsubmission_file/a.ipynb", notebook.as_bytes())],
        &["Ana|1|AC|a.ipynb|a.ipynb was run as Python"],
    );
}

#[test]
fn no_name_or_stray_file_makes_a_student_vanish() {
    assert_rows(
        &[
            (". Ana_1_assignsubmission_file/a.py", RIGHT),
            ("Bob_2_assignsubmission_file/pyvenv.cfg", b""),
            ("Bob_2_assignsubmission_file/Lib/site.py", WRONG),
            ("Bob_2_assignsubmission_file/src/a.py", RIGHT),
            ("Cy_3_assignsubmission_file/.snl-report", b""),
            ("Di_4_assignsubmission_file/CACHEDIR.TAG", b""),
        ],
        &[
            ". Ana|1|AC|a.py|",
            "Bob|2|AC|src/a.py|",
            "Cy|3|not run||no program",
            "Di|4|not run||no program",
        ],
    );
}

#[test]
fn names_in_old_encodings_are_read() {
    let zip = zipped(&[("class\\KOREAN\\a.pdf", b""), ("class/M?ller/a.pdf", b"")]);
    let dir = Sandbox::with(&[]);
    let korean = b"\xb1\xe8\xb9\xce\xbc\xf6";
    dir.write("a.zip", patched(patched(zip, b"KOREAN", korean), b"M?ller", b"M\x81ller"));
    assert_eq!(columns(&dir.snl("test a.zip --csv").out, "student"), ["Müller", "김민수"]);
}

#[test]
fn a_plain_folder_has_its_zips_read_and_is_not_taken_for_a_download() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with_case(&[
        ("sub/kim_2024_3_a.py", "print(8)"),
        ("sub/lee_2024_3_a.py.txt", "print(8)"),
        ("sub/Ana/a.py", "print(8)"),
    ]);
    dir.write("sub/Ana.zip", zipped(&[("a.py", RIGHT)]));
    dir.write("sub/Bob.zip", zipped(&[("inner.zip", &zipped(&[("a.py", b"print(")]))]));
    assert_eq!(
        columns(&dir.snl("test sub --cases cases --csv").out, "student verdict"),
        ["Ana|AC", "Bob|CE", "kim_2024_3_a|AC", "lee_2024_3_a|AC"]
    );
}

#[test]
fn a_program_for_another_problem_is_flagged() {
    if !have("python3") {
        return;
    }
    let function = b"class Solution:\n    def snakesAndLadders(self, board):\n        return 7\n";
    let dir = Sandbox::with_download(&[("Ana/a.py", function), ("Bob/a.py", RIGHT)]);
    let flag = "judged as LeetCode 909, while the class solves BOJ 16928";
    dir.snl("test download.zip --cases cases --report out").says(1, &[flag]);
    assert_eq!(columns(&dir.read("out/grades.csv"), "note"), [flag, ""]);
    assert!(dir.read("out/ana.html").contains("judged as LeetCode"));
}

#[cfg(unix)]
#[test]
fn a_slow_student_is_finished_last_within_the_jobs_and_keeps_their_score_and_place() {
    let dir = Sandbox::with(&[]);
    for case in 1..=9 {
        dir.write(&format!("cases/{case}.in"), format!("1 1\n19 76\n82 4{case}\n"));
        dir.write(&format!("cases/{case}.out"), "8\n");
    }
    for (name, slow) in [("a", "*[2-8]"), ("b", "none")] {
        let script = format!("echo {name} >>log; case $(cat) in {slow}) sleep 9;; esac; echo 8");
        dir.write_script(name, &script);
    }
    let rows = dir.snl("test ./a ./b --cases cases --time-limit 0.25 --json -j1").json();
    let verdicts = String::from_iter(rows.iter().map(|row| &row["verdict"].as_str().unwrap()[..1]));
    assert_eq!(verdicts, "ATTTTTTTAAAAAAAAAA");
    // `b` runs nine cases and one fresh board.
    assert_eq!(dir.read("log").replace('\n', ""), "aaabbbbbbbbbbaaaaaa");
}
