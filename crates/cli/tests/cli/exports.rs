//! Downloads and exports as course sites and teachers really make them. Each score must reach its own row.

use crate::support::*;
use crate::zips::*;

const SEARCH: &[u8] = b"def fewest(n):\n    return 8\n";
const USES_HELPER: &[u8] = b"from board import fewest\nprint(fewest(0))\n";
const CANVAS: &str = "Student,ID,SIS User ID,Section,HW3 (77)\n,,,,Manual Posting\n    Points Possible,,,,10.00\n\
                      \"Quill, Ida\",101,900101,A,@\n\"Varro, Tom\",102,900102,A,@\n";
const BRIGHTSPACE: &str = "OrgDefinedId,Last Name,First Name,HW3 Points Grade <Numeric MaxPoints:10 Weight:5>\r\n\
                           #900101,Quill,Ida,@\r\n#900102,Varro,Tom,@\r\n";
const PLAIN: &str = "--column HW3 --points 10";

/// Each `@` of the export is a cell, which must get the next of the `scores`. Gives stderr.
#[track_caller]
fn assert_scores(files: &Files<'_>, export: &str, flags: &str, scores: &[&str]) -> Option<String> {
    let dir = have("python3").then(|| Sandbox::with_download(files))?;
    dir.write("export.csv", export.replace('@', ""));
    let ran = dir
        .snl(&format!("test download.zip --cases cases --report r --gradebook export.csv {flags}"));
    let filled = scores.iter().fold(export.to_owned(), |text, it| text.replacen('@', it, 1));
    assert!(dir.path("r/gradebook.csv").exists(), "{ran:#?}");
    assert_eq!(dir.read("r/gradebook.csv"), filled, "{ran:#?}");
    Some(ran.err)
}

#[track_caller]
fn assert_said(said: Option<String>, words: &str) {
    assert!(said.as_ref().is_none_or(|said| said.contains(words)), "{said:?}");
}

const MOODLE: &Files<'_> = &[
    ("Ida Quill_41_assignsubmission_file/a.py", RIGHT),
    ("Tom OVarro_42_assignsubmission_file/a.py", WRONG),
];

#[test]
fn a_moodle_teams_score_goes_to_its_members_and_not_to_the_participant_of_its_number() {
    let files = [
        ("Team Red_2_assignsubmission_file/a.py", RIGHT),
        ("Team Blue_3_assignsubmission_file/a.py", WRONG),
    ];
    let rows = "Participant 2,Ida Quill,Team Blue,@,10.00\nParticipant 3,Tom Varro,Team Red,@,10.00\n\
                Participant 4,Una Wick,Team Red,@,10.00\n";
    for header in [
        "Identifier,Full name,Group,Grade,Maximum grade",
        "ID,Nom complet,Groupe,Note,Note maximale",
    ] {
        assert_scores(&files, &format!("{header}\n{rows}"), "", &["0", "10", "10"]);
    }
    let no_groups = "Identifier,Full name,Grade,Maximum grade\nParticipant 2,Ida Quill,@,10.00\n";
    assert_said(
        assert_scores(&files, no_groups, "", &[""]),
        "the row with their id is that of Ida Quill",
    );
}

#[test]
fn moodles_exports_are_read_in_any_language() {
    let worksheet = "\u{feff}ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden\n\
                     Teilnehmer/in41,Ida Quill,x,@,\"7,50\",Ja\nTeilnehmer/in42,Tom O'Varro,x,@,\"7,50\",Nein\n";
    assert_scores(MOODLE, worksheet, "", &["\"7,5\"", ""]);
    for header in ["First name,Last name,ID number", "Prénom,Nom,Numéro"] {
        let course = format!("{header},HW3\nIda,Quill,42,@\nTom,O’Varro,41,@\n");
        assert_scores(MOODLE, &course, PLAIN, &["10", "0"]);
    }
}

#[test]
fn canvas_keeps_numbered_parts_and_gives_a_renamed_helper_its_name() {
    let parts = [
        ("quillida_101_9001_hw3-1.py", RIGHT),
        ("quillida_101_9002_hw3-2.py", WRONG),
        ("varrotom_102_9003_main-0b1f6c1e-52d4-4c6a-9a41-7e0d3f2a8b55.py", USES_HELPER),
        ("varrotom_102_9004_board-7.py", SEARCH),
    ];
    assert_scores(&parts, CANVAS, "", &["10", "10"]);
    let quiz = [
        ("quill_ida101_question_5501_9001_a.py", RIGHT),
        ("varro_tom102_question_5501_9002_a.py", WRONG),
    ];
    let french = CANVAS
        .replace("Student,ID,SIS User ID", "Étudiant,N°,SIS")
        .replace("Possible", "possibles");
    assert_said(assert_scores(&quiz, &french, "", &["10", "0"]), "is not handed back");
}

#[test]
fn canvas_is_read_after_a_tool_has_rewritten_its_ids_or_brackets() {
    let files = [("quillida_101_9001_a.py", RIGHT), ("varrotom_102_9002_a.py", WRONG)];
    let with_decimals = CANVAS.replace(",101,", ",101.0,").replace(",102,", ",102.0,");
    for export in [with_decimals, CANVAS.replace(" (", "（").replace(')', "）")] {
        assert_ne!(export, CANVAS);
        assert_scores(&files, &export, "", &["10", "0"]);
    }
}

#[test]
fn an_id_with_another_persons_name_gets_no_score() {
    let files = [("varrotom_101_9001_a.py", RIGHT), ("wickuna_102_9002_a.py", RIGHT)];
    assert_said(
        assert_scores(&files, CANVAS, "", &["", ""]),
        "varrotom: the row with their id is that of Quill, Ida",
    );
}

#[test]
fn blackboard_is_read_in_any_language_and_groups_thousands() {
    let files = [("HW3_iquill_Tentative_2025-03-11-09-00-47_a.py", RIGHT)];
    for title in [
        "HW3 [Total Pts: 1,000 Score] |5501",
        "HW3 [Total des points\u{a0}: 1\u{a0}000 Note] |5501",
    ] {
        let export = format!(
            "Nom\tPrénom\tUtilisateur\tTotal [Points : jusqu'à 9] |1\t{title}\nQuill\tIda\tiquill\t\t@\n"
        );
        assert_scores(&files, &export, "", &["1000"]);
    }
}

#[test]
fn brightspace_adds_uploads_up_and_has_names_in_any_order() {
    let files = [
        ("11-500 - Quill Ida - Mar 11, 2025 900 AM/main.py", USES_HELPER),
        ("11-500 - Quill Ida - Mar 11, 2025 902 AM/board.py", SEARCH),
        ("12-500 - Tommy Varro 900102- 11 mars 2025 9:00 - a.py", RIGHT),
        ("12-500 - Tommy Varro 900102- 12 mars 2025 9:05 - report.pdf", b""),
    ];
    assert_scores(&files, BRIGHTSPACE, "", &["10", "10"]);
    let exempt = BRIGHTSPACE.replacen('@', "Exempt", 1);
    assert_said(
        assert_scores(&files, &exempt, "", &["10"]),
        "Ida Quill: the export has them as excused (`Exempt`)",
    );
    let unordered = [
        ("11-500 - Ida Quill - 30 Medi 2025 900/a.py", WRONG),
        ("11-500 - Ida Quill - 1 Hydref 2025 900/a.py", RIGHT),
    ];
    assert_said(assert_scores(&unordered, BRIGHTSPACE, "", &["", ""]), "cannot be put in order");
}

#[test]
fn gradescopes_metadata_may_close_each_submission() {
    let entry = |n, name| {
        format!("submission_{n}:\n  :submitters:\n  - :name: {name}\n    :sid: '90010{n}'\n")
    };
    let metadata = format!("---\n{}...\n{}", entry(1, "Ida Quill"), entry(2, "Tom Varro"));
    let files = [
        ("submission_metadata.yml", metadata.as_bytes()),
        ("submission_1/a.py", RIGHT),
        ("submission_2/a.py", WRONG),
    ];
    assert_scores(&files, CANVAS, "", &["10", "0"]);
}

#[test]
fn a_teachers_own_sheet_is_read_as_it_was_saved() {
    let files = [("Ida Quill/a.py", RIGHT), ("René Öst/a.py", WRONG)];
    for export in [
        "Algorithms, spring term\n\nName,HW3\nIda\u{a0}Quill,@\nRené Öst,@\n",
        "sep=;\r\nHW3;Name\r\n@;QUILL, Ida\r\n@;Öst René\r\n;\r\n",
        "Name,Vorname,HW3\nQuill,Ida,@\nÖst,René,@",
        "Name\n학생\tHW3\nIda Quill\t@\nRene\u{301} Öst\t@\n",
    ] {
        assert_scores(&files, export, PLAIN, &["10", "0"]);
    }
}

#[test]
fn names_that_are_not_in_unicode_match_or_are_given_as_the_cause() {
    let fill = |zip: Vec<u8>, export: &[u8]| {
        let dir = Sandbox::with_case(&[]);
        dir.write("download.zip", zip);
        dir.write("export.csv", export);
        dir.snl(&format!(
            "test download.zip --cases cases --report r --gradebook export.csv {PLAIN}"
        ))
        .err
    };
    if have("python3") {
        let korean = || zipped(&[("김하늘/a.py", RIGHT), ("이바다/a.py", RIGHT)]);
        let cp949 = b"Name,HW3\r\n\xb1\xe8\xc7\xcf\xb4\xc3,\r\n\xc0\xcc\xb9\xd9\xb4\xd9,\r\n";
        assert_said(Some(fill(korean(), cp949)), "wrote 2 scores");
        assert_said(Some(fill(korean(), b"Name,HW3\n???,\n")), "save it as \"CSV UTF-8\"");
        let gbk = patched(zipped(&[("NAME/a.py", RIGHT)]), b"NAME", b"\xb3\xc2\xb0\xb2");
        assert_said(
            Some(fill(gbk, "Name,HW3\n陈安,\n".as_bytes())),
            "the encoding of the zip's names",
        );
    }
}

#[test]
fn a_right_answer_among_words_is_listed_and_lenient_gives_its_score() {
    let labelled = String::from_utf8_lossy(RIGHT).replace("print(", "print('Minimum rolls:', ");
    let waits = [RIGHT, b"input('Press Enter to exit')\n"].concat();
    let files =
        [("quillida_101_9001_a.py", labelled.as_bytes()), ("varrotom_102_9002_a.py", &waits)];
    let said = assert_scores(&files, CANVAS, "", &["0", "0"]);
    assert!(
        said.is_none_or(|it| it.matches("`--lenient` would give 10 points, not 0").count() == 2)
    );
    let said = assert_scores(&files, CANVAS, "--lenient", &["10", "10"]);
    assert!(said.is_none_or(|it| !it.contains("fresh board")));
}

#[test]
fn a_missing_package_gets_no_score() {
    let program = [b"import no_such_package\n", RIGHT].concat();
    let files = [("quillida_101_9001_a.py", &program[..]), ("varrotom_102_9002_a.py", RIGHT)];
    let said = assert_scores(&files, CANVAS, "", &["", "10"]);
    assert_said(
        said,
        "for Quill, Ida: a.py could not be run (it needs the package `no_such_package`",
    );
}

#[test]
fn an_endless_loop_gets_0_in_place_of_its_old_score() {
    if !have("python3") {
        return;
    }
    let dir = Sandbox::with_download(&[("quillida_101_9001_a.py", b"while True: pass\n")]);
    for case in 2..=7 {
        dir.write(&format!("cases/{case}.in"), BOARD);
        dir.write(&format!("cases/{case}.out"), "8");
    }
    dir.write("export.csv", CANVAS.replace('@', "10.00"));
    let ran = dir.snl("test download.zip --cases cases --report r --gradebook export.csv --json");
    let is_whole = |run: &serde_json::Value| run["detail"] == "over the time limit of 2 s";
    assert_eq!(
        Vec::from_iter(ran.json().iter().map(is_whole)),
        [true, true, true, true, true, false, false]
    );
    assert!(ran.err.contains("a tenth of the time limit; 0 replaces 10.00"), "{ran:?}");
    assert!(dir.read("r/gradebook.csv").contains("900101,A,0\n"));
}
