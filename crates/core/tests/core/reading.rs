//! What the reader forgives, and where it warns that it may have misread.

use snl_core::{Format, Options, read};

use crate::support::*;

/// One input in each format.
pub(crate) const CLEAN: [&str; 5] = [
    "2 1\n13 61\n43 87\n66 37\n",
    "2\n1\n19 76\n1\n82 43\n0\n1\n7 2\n",
    "[[-1, -1, -1],\n[-1, 2, -1],\n[-1, 8, -1]]\n",
    "4 5\n3\n1 1\n19 3\n18 2\n",
    "snakes = {66: 37}\nladders = [(13, 61), (43, 87)]\n",
];

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
}

fn as_people_save_it(clean: &str) -> Vec<Vec<u8>> {
    let wide = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
        _ => c,
    };
    let mut texts = vec![
        format!("\u{FEFF}{clean}"),
        format!("{clean}\x1a"),
        format!("{clean}\x1a\r\n"),
        format!("```text\n{clean}```\n"),
        format!("# 9 9\n{clean}// the end"),
        clean.replacen('\n', "\r\n", 1),
        clean.trim_end().to_owned(),
        clean.chars().map(wide).collect(),
        clean.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect(),
    ];
    for end in ["\r\n", "\r", " \n", "\n\n", ",\n,,\n", " ", "\n\u{200B}", " # 1 2\n"] {
        texts.push(clean.replace('\n', end));
    }
    for space in ["\t", ",", ";", "   ", "\u{A0}", "\u{3000}", "\u{200B}", "\n"] {
        texts.push(clean.replace(' ', space));
    }
    for title in [
        "Sample Input 1",
        "예제 입력 1 복사",
        "16928번: 뱀과 사다리 게임",
        "[BOJ 16928] Snakes\nInput #1",
        "N,M",
        "sep=,",
        "Input\n-----",
    ] {
        texts.push(format!("{title}\n{clean}"));
    }
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    let titled = format!("예제 입력 1\r\n{clean}");
    files.push(utf16(&titled, u16::to_le_bytes));
    files.push(utf16(&titled, u16::to_be_bytes));
    files.push([utf16(clean, u16::to_le_bytes), vec![0x1A]].concat());
    // 예제 입력 1 복사 in CP949, and 入力例 1 in Shift JIS.
    files.push(
        [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1 \xba\xb9\xbb\xe7\r\n", clean.as_bytes()].concat(),
    );
    files.push([b"\x93\xfc\x97\xcd\x97\xe1 1\n", clean.as_bytes()].concat());
    files
}

#[test]
fn every_format_survives_saving_and_pasting() {
    for clean in CLEAN {
        let expected = boards(clean, Options::default()).unwrap();
        for file in as_people_save_it(clean) {
            let shown = file.escape_ascii().to_string();
            assert_eq!(boards(&file, Options::default()).as_ref(), Ok(&expected), "{shown}");
        }
    }
}

#[test]
fn a_spreadsheets_scientific_format_is_read_where_it_is_exact() {
    assert_eq!(board("1E+00,1.00E+00 / 1.9E+01,76 / 8.20E+01,43"), board("1 1 / 19 76 / 82 43"));
}

/// The text under each warning.
fn warned_about(text: &str) -> Vec<&str> {
    let boards = read(text, Options::default()).unwrap();
    boards.flat_map(|parsed| parsed.unwrap().warnings).map(|warning| &text[warning.span]).collect()
}

#[test]
fn scientific_notation_is_warned_about_where_it_hides_a_digit() {
    assert_eq!(warned_about("1E+00 1\n2E+01 1.00E+02\n8.2E+01 43"), ["2E+01"]);
    assert_eq!(warned_about("20 20\n6\n1 0\n1.2E+02 3"), ["1.2E+02"]);
    assert_eq!(warned_about("2\n0\n0\n1\n2 1.0E+02\n0"), ["1.0E+02"]);
    assert_eq!(warned_about("{2: 1.0E+02}"), ["1.0E+02"]);
}

#[test]
fn a_spreadsheets_zero_decimals_are_whole_numbers() {
    assert_eq!(board("1.0,1.0 / 19.00,76.0 / 82,43.0"), board("1 1 / 19 76 / 82 43"));
    assert_eq!(board("start,end / 19.0,76.0 / 82.0,43.0"), board("1 1 / 19 76 / 82 43"));
    assert_eq!(board("[[-1.0,-1.0],[-1.0,3.0]]"), board("[[-1,-1],[-1,3]]"));
}

/// The first ladder also counts the ten pairs below it.
const SELF_COUNTING: &str =
    "2 8\n14 94\n20 21\n31 30\n33 32\n35 34\n37 36\n39 38\n41 40\n43 42\n45 44\n";

#[test]
fn a_header_behind_a_label_is_read() {
    let named = [
        "Input: 3 8",
        "Input:3,8",
        "입력: 3 8",
        "Sample Input 1: 3 8",
        "N M: 3 8",
        "N=3 M=8",
        "n = 3, m = 8",
        "N = 3\nM = 8",
        "Ladders: 3\nSnakes: 8",
        "3 ladders, 8 snakes",
        "사다리 3개, 뱀 8개",
        "예제 입력 1\nN=3 M=8\nx y",
        "N=3 M=8\nstart end",
        "N=3 M=8\n3 8",
    ];
    let unnamed = ["예제 입력 1 복사 3 8", "Case #1: 3 8", "Eingabe 3 8", "Data 3 8\n---"];
    for header in named.iter().chain(&unnamed) {
        let text = format!("{header}\n{SELF_COUNTING}");
        for format in [None, Some(Format::Boj)] {
            assert_eq!(answers(&text, options(|o| o.format = format)), [3], "{header}");
        }
        let doubts = if named.contains(header) { vec![] } else { vec!["3 8"] };
        assert_eq!(warned_about(&text), doubts, "{header}");
    }
    for clean in &CLEAN[..4] {
        for text in [format!("Input: {clean}"), format!("Input: {}", clean.replace('\n', " "))] {
            assert_eq!(boards(&text, Options::default()), boards(clean, Options::default()));
        }
    }
}

#[test]
fn a_title_stays_a_title_whatever_its_numbers() {
    for title in [
        "Sample Input 1",
        "예제 입력 1 복사",
        "16928번: 뱀과 사다리 게임",
        "N M",
        "N,M",
        "ladders,snakes",
        "Snakes and Ladders 2",
        "Snakes",
        "Board (10, 10)",
        "Test 1 2",
        "Saved 2024-05-01 10:30",
    ] {
        let text = format!("{title}\n{SELF_COUNTING}");
        assert_eq!(answers(&text, Options::default()), [4], "{title}");
        assert!(warned_about(&text).is_empty(), "{title}");
    }
}

#[test]
fn a_skipped_line_that_may_be_data_is_warned_about() {
    for (title, board, place) in [
        ("Die: 4", "1 1\n19 76\n82 43", "Die: 4"),
        ("Ladder 2 99", "1 1\n19 76\n82 43", "Ladder 2 99"),
        ("First: 1 1 2 50 30 4", "1 1\n19 76\n82 43", "First: 1 1 2 50 30 4"),
        ("Test 1 2", "1 1\n19 76\n82 43", "1 2"),
        ("start,end", "1 1\n19 76\n82 43", "start,end"),
        ("Week 3, example 8", SELF_COUNTING, "3, example 8"),
    ] {
        let text = format!("{title}\n{board}");
        assert_eq!(boards(&text, Options::default()), boards(board, Options::default()));
        assert_eq!(warned_about(&text), [place]);
    }
}

#[test]
fn a_header_may_still_be_wrapped_or_joined() {
    let expected = board("10 10 / 6 / 1 1 / 50 3 / 40 2");
    for text in [
        "10 / 10 / 6 / 1 1 / 50 3 / 40 2",
        "10 10 6 / 1 1 / 50 3 / 40 2",
        "10 / 10 6 / 1 1 50 3 40 2",
    ] {
        assert_eq!(board(text), expected);
    }
}

#[test]
fn a_first_row_that_counts_the_rest_is_doubted_if_as_a_jump_it_changes_the_answer() {
    // With the ladder from 2 to 8, the piece gets to 14 a roll sooner.
    for text in [SELF_COUNTING.to_owned(), SELF_COUNTING.replace(' ', ",")] {
        assert_eq!(answers(&text, Options::default()), [4]);
        assert_eq!(answers(&text, options(|o| o.format = Some(Format::Pairs))), [3]);
        assert_eq!(warned_about(&text), [&text[..3]]);
    }
    let warnings = |format| {
        let mut boards = read(SELF_COUNTING, options(|o| o.format = format)).unwrap();
        Vec::from_iter(boards.next().unwrap().unwrap().warnings.iter().map(ToString::to_string))
    };
    let said = "this row is read as the counts; as the ladder 2 -> 8, it would make the answer 3";
    assert_eq!(warnings(None), [said]);
    assert!(warnings(Some(Format::Boj)).is_empty() && warnings(Some(Format::Pairs)).is_empty());
    // Neither reading is legal for BOJ, so neither is the likelier.
    assert_eq!(warned_about(&SELF_COUNTING.replace("14 94", "14 100")), ["2 8"]);
}

#[test]
fn a_header_that_makes_no_difference_or_no_legal_jump_is_not_doubted() {
    for text in [
        // The answer is the same.
        SELF_COUNTING.replace("14 94", "13 94"),
        // Square 8 would be in two jumps.
        SELF_COUNTING.replace("31 30", "31 8"),
        // Square 2 would start two.
        SELF_COUNTING.replace("20 21", "2 3"),
        // These are no plain lists.
        format!("Sample Input 1\n{SELF_COUNTING}"),
        SELF_COUNTING.replace('\n', " "),
    ] {
        assert!(warned_about(&text).is_empty(), "{text}");
    }
}
