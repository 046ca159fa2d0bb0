//! Each format's round trip, and telling them apart.

use proptest::prelude::*;
use snl_core::{Board, Format, JumpRule, Options, ParseErrorKind, Rules, read};

use crate::support::*;

fn assert_round_trip(text: &str, format: Format, expected: &[Board]) {
    assert_eq!(read(text, Options::default()).unwrap().format(), format);
    assert_eq!(boards(text, Options::default()).unwrap(), expected);

    let one_line = text.replace('\n', " ");
    assert_eq!(boards(&one_line, options(|o| o.format = Some(format))).unwrap(), expected);
    match boards(&one_line, Options::default()) {
        Ok(found) => assert_eq!(found, expected),
        Err(error) => assert!(matches!(error.kind, ParseErrorKind::Ambiguous(..)), "{error}"),
    }
}

fn grid(width: u32, height: u32, die: u64) -> impl Strategy<Value = (u32, Board)> {
    let rules = Rules::new((width * height).into(), die, 1, JumpRule::Once).unwrap();
    (Just(width), loose_board(rules))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn boj_round_trips(board in loose_board(Rules::BOJ)) {
        assert_round_trip(&board.to_boj(), Format::Boj, &[board]);
    }

    #[test]
    fn hackerrank_round_trips(batch in prop::collection::vec(loose_board(Rules::BOJ), 1..4)) {
        assert_round_trip(&to_hackerrank(&batch), Format::HackerRank, &batch);
    }

    #[test]
    fn leetcode_round_trips((_, board) in (2..13u32).prop_flat_map(|side| grid(side, side, 6))) {
        for prefix in ["", "board = ", "Example 1:\nInput: board="] {
            let text = format!("{prefix}{}", to_leetcode(&board));
            assert_round_trip(&text, Format::LeetCode, std::slice::from_ref(&board));
        }
    }

    #[test]
    fn codingame_round_trips(
        (width, board) in (1..12u32, 2..12u32, 1..=20u64).prop_flat_map(|(w, h, die)| grid(w, h, die)),
    ) {
        assert_round_trip(&to_codingame(&board, width), Format::CodinGame, &[board]);
    }

    #[test]
    fn pairs_round_trip(board in loose_board(Rules::BOJ)) {
        let jumps = board.jumps().iter().map(|j| format!(r#"{{"to": {}, "from": {}}}"#, j.to, j.from));
        let text = format!("{{\"jumps\": [\n{}\n]}}", Vec::from_iter(jumps).join(",\n"));
        assert_round_trip(&text, Format::Pairs, &[board]);
    }

    #[test]
    fn a_lost_or_extra_line_never_quietly_gives_another_board(
        board in loose_board(Rules::BOJ),
        line in any::<prop::sample::Index>(),
        answer in 0..20u32,
    ) {
        for text in [board.to_boj(), to_hackerrank(std::slice::from_ref(&board)), to_codingame(&board, 10)] {
            let extra = format!("{text}{answer}\n");
            prop_assert!(boards(extra, Options::default()).is_err());
            let mut lines: Vec<&str> = text.lines().collect();
            if lines.len() > 6 {
                lines.remove(3 + line.index(lines.len() - 3));
                let damaged = lines.join("\n");
                let found: Result<Vec<_>, _> = read(&damaged, Options::default()).and_then(Iterator::collect);
                for parsed in found.unwrap_or_default() {
                    prop_assert!(parsed.board == board || !parsed.warnings.is_empty(), "{damaged}");
                }
            }
        }
    }
}

#[test]
fn leetcode_rows_alternate_from_the_bottom_left() {
    let board = boards("[[-1,2,-1],[8,-1,-1],[-1,-1,7]]", Options::default()).unwrap().remove(0);
    assert_eq!(board.to_boj(), "2 1\n6 8\n3 7\n8 2\n");
}

#[test]
fn several_matrices_give_a_board_each() {
    let (small, large) = ("[[-1,-1],[-1,3]]", "[[-1,-1,-1],\n[-1,-1,-1],\n[-1,-1,-1]]");
    for between in ["\n", ",", "\nboard = ", "\n\nCase 2\nInput: board="] {
        assert_eq!(answers([small, large, small].join(between), Options::default()), [1, 2, 1]);
    }
}

#[test]
fn pairs_are_detected_by_their_labels_and_brackets() {
    let expected = [board("2 1 / 3 22 / 5 8 / 27 9")];
    for text in [
        "start,end\n3,22\n5,8\n27,9",
        "End square;Start square\n22;3\n8;5\n9;27",
        "My board 2\nSaved 2024-05-01\n\nto\tfrom\n22\t3\n8\t5\n9\t27",
        "도착,시작\n22,3\n8,5\n9,27",
        "type,from,to\nladder,3,22\nsnake,27,9\nladder,5,8",
        "top,bottom,type\n22,3,ladder\n27,9,snake\n8,5,ladder",
        "ladder_start,ladder_end,snake_start,snake_end\n3,22,27,9\n5,8,,",
        "| from | to |\n|---|--:|\n| 3 | 22 |\n| 5 | 8 |\n| 27 | 9 |",
        "Ladders\n3 22\n5 8\nSnakes\n27 9",
        "Ladders (bottom, top)\n3 22\n5 8\nSnakes (tail, head)\n9 27",
        "Ladders: 3-22, 5-8\nSnakes: 27-9",
        "ladder from 3 to 22\nladder 5 to 8\nsnake to 9 from 27",
        "3 -> 22\n5->8\n27 → 9",
        "(3, 22)\n(5, 8)\n(27, 9)",
        "[(3, 22), (5, 8), (27, 9)]",
        "[[3,22],[5,8],[27,9]]",
        "{3: 22, 5: 8, 27: 9}",
        "snakes_and_ladders = {\n    3: 22,  # the first\n    5: 8,\n    27: 9,\n}",
        "snakes = {27: 9}\nladders = [[3, 22], [5, 8]]",
        "ladders = [[3, 22], [5, 8]]\nsnakes = [[27, 9]]",
        "const board = {ladders: {3: 22, 5: 8}, snakes: {27: 9}};",
        r#"{"snakes": [[27,9]], "ladders": {"3": 22, "5": 8}}"#,
        r#"[{"from":3,"to":22}, {"to":8,"from":5}, {"to":9,"type":"snake","from":27}]"#,
        "[{'end': 22, 'start': 3}, {'end': 8, 'start': 5}, {'tail': 9, 'head': 27}]",
        r#"[["to","from"],[22,3],[8,5],[9,27]]"#,
        "[\n [\n  3,\n  22\n ],\n [5, 8],\n [27, 9]\n]",
        "- to: 22\n  from: 3\n- from: 27\n  to: 9\n  type: snake\n- from: 5\n  to: 8",
    ] {
        for format in [None, Some(Format::Pairs)] {
            let options = options(|o| o.format = format);
            assert_eq!(boards(text, options).as_deref(), Ok(&expected[..]), "{text}");
            let parsed = read(text, options).unwrap().next().unwrap().unwrap();
            assert_eq!(parsed.warnings, [], "{text}");
        }
    }
    assert_eq!(answers(r#"{"snakes": [], "ladders": []}"#, Options::default()), [17]);
}

#[test]
fn bare_pairs_need_their_format_named() {
    for text in ["3,22\n27,5", "My board\n3 22\n27 5", "3: 22\n27: 5", "3-22, 27-5"] {
        let error = boards(text, Options::default()).unwrap_err();
        let help = "this was read as boj; if it lists jumps with no counts, pass `--format pairs`";
        assert_eq!(error.help.as_deref(), Some(help), "{text}");
        let named = boards(text, options(|o| o.format = Some(Format::Pairs)));
        assert_eq!(named.unwrap(), [board("1 1 / 3 22 / 27 5")]);
    }
}

#[test]
fn a_first_jump_under_a_heading_is_not_taken_for_counts() {
    let text = "start,end\n2,9\n14,40\n43,81\n36,6\n47,26\n56,53\n62,19\n64,60\n87,24\n93,73\n\
                95,75\n98,78\n";
    assert_eq!(answers(text, Options::default()), [7]);
    assert_eq!(answers(text, options(|o| o.format = Some(Format::Boj))), [8]);
}

#[test]
fn a_pair_against_its_label_is_taken_with_a_warning() {
    let text = "ladders = {22: 3}\nsnakes = {27: 5}";
    let warnings = read(text, Options::default()).unwrap().next().unwrap().unwrap().warnings;
    assert_eq!(Vec::from_iter(warnings.iter().map(|w| &text[w.span.clone()])), ["22: 3"]);
}

#[test]
fn what_is_not_plainly_a_jump_is_an_error() {
    for (text, place, cause) in [
        (r#"{"size": 30, "die": 4, "snakes": {"27": 5}}"#, "size", "not a known key"),
        (r#"{"from": 3, "to": 22, "id": 7}"#, "id", "not a known key"),
        ("size = 30\nsnakes = {27: 5}", "size", "not a known key"),
        ("portals = {3: 22}\nsnakes = {27: 5}", "portals", "not a known key"),
        ("portals = [\n(3, 22)]", "portals", "not a known key"),
        ("laddr 3 22\nsnake 27 5", "laddr", "not a known key"),
        ("id,start,end\n1,3,22", "id", "not a known key"),
        ("Ziel,Anfang\n22,3", "Ziel", "not a known key"),
        ("ziel start\n22 3", "ziel", "not a known key"),
        ("3 22\n27\n5 8\n9", "27", "half a jump"),
        ("3 22\n27 5\n4", "4", "half a jump"),
        ("{3: 22, 27}", "27", "half a jump"),
        (r#"{"from": 3, "from": 22}"#, "3", "half a jump"),
        (r#"[{"from": 3}, {"to": 22}]"#, "3", "half a jump"),
        ("from,3,5\nto,22,8", "3", "half a jump"),
        ("start,end,start,end\n3,,27,", "3", "half a jump"),
        (r#"{"from": [3, 5], "to": [22, 8]}"#, "from", "needs one square"),
        ("start,end\n3,22,5,8", "8", "no more numbers"),
        ("snakes = [27, 64, 5, 31]", "31", "no more numbers"),
        ("start,start\n3,22", "start", "a start and an end"),
        ("3 -> 22 -> 5 -> 8", "->", "the next jump"),
        ("start,end\n#REF!,22\n27,5", "#REF!", "not a number"),
        ("start,end\n3,22\n#N/A,#N/A", "#N/A", "not a number"),
        ("start,end\nabout 2,1\n13,61\n43,87\n66,37", "about", "not a known key"),
        ("22 <- 3", "<", "a square or a key"),
        ("top,bottom\n22,3", "22,3", "which is the start"),
        ("{3:-22}", "-22", "negative"),
        ("{3: 2.5}", "2.5", "decimal"),
        ("{3: 4294967318}", "4294967318", "too large"),
        ("{3: 220}", "220", "off the board"),
        ("[(3, 22]", "]", "brackets that match"),
        ("{3: 22", "22", "a closing bracket"),
        ("start,end", "end", "the first jump"),
        ("{\"snakes\": {27: 5}}\n{\"snakes\": {30: 4}}", "snakes", "one board"),
    ] {
        let error = boards(text, options(|o| o.format = Some(Format::Pairs))).expect_err(text);
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(&text[error.span.clone()], place, "{text:?}: {error}");
        assert!(boards(text, Options::default()).is_err(), "{text:?}");
    }
}

#[test]
fn an_input_that_fits_two_formats_needs_the_flag() {
    let text = "1 5 2 4 2 4 2 4 2 4 2 4 2 3 2 3 2";
    let error = boards(text, Options::default()).unwrap_err();
    assert_eq!(error.kind, ParseErrorKind::Ambiguous(Format::HackerRank, Format::CodinGame));
    let as_format = |format| answers(text, options(|o| o.format = Some(format)));
    assert_ne!(as_format(Format::HackerRank), as_format(Format::CodinGame));
}

#[test]
fn a_damaged_boj_file_is_not_read_as_a_batch_that_happens_to_add_up() {
    assert_eq!(answers("1 1 2 50 0", Options::default()), [10]);
    let error = boards("1 1\n2 50\n0", Options::default()).unwrap_err();
    assert!(error.to_string().starts_with("too few snakes"), "{error}");
}

#[test]
fn a_matrix_too_large_is_refused_at_its_first_row() {
    let error = boards(format!("[[{}], oops", "2,".repeat(4000)), Options::default()).unwrap_err();
    assert_eq!(error.to_string(), "a board has 2 to 10,000,000 squares, not 16000000");
}

#[test]
fn options_that_contradict_the_file_are_errors() {
    let (matrix, codingame) = ("[[-1,-1],[-1,3]]", "5 5\n4\n0 0");
    for (text, options, message) in [
        (matrix, options(|o| o.squares = Some(100)), "whose board has 4 squares"),
        (codingame, options(|o| o.squares = Some(100)), "whose board has 25 squares"),
        (codingame, options(|o| o.die = Some(6)), "whose die has 4 sides"),
        (codingame, options(|o| o.jumps = JumpRule::Chain), "never chain"),
        (codingame, options(|o| o.start = Some(25)), "before the last square"),
    ] {
        let error = boards(text, options).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(answers(codingame, options(|o| (o.squares, o.die) = (Some(25), Some(4)))), [6]);
}
