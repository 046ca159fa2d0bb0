//! What the reader says of input that it cannot take, and that no input makes it panic.

use proptest::prelude::*;
use snl_core::{Format, JumpRule, Options, decode, read};

use crate::reading::CLEAN;
use crate::support::*;

#[test]
fn errors_name_the_cause_and_point_at_it() {
    for (text, place, cause) in [
        ("", "", "empty"),
        (" \n# only a comment\n", "", "empty"),
        ("hello there", "hello", "not a number"),
        ("1 x\n2 50\n30 4", "x", "not a number"),
        ("x 1\n2 50\n30 4", "x", "not a number"),
        ("1 1\n2 5O\n30 4", "5O", "not a number"),
        ("1 1\n2 50\n3\x1a0 4", "3\x1a0", "not a number"),
        ("1 1\n2 50.5\n30 4", "50.5", "decimal"),
        ("1 1\n2 5.000\n30 4", "5.000", "decimal"),
        ("1.5 1\n2 50\n30 4", "1.5", "decimal"),
        ("1 1\n2 5e1\n30 4", "5e1", "decimal"),
        ("1 1\n2 1.23E+06\n30 4", "1.23E+06", "decimal"),
        ("1 1\n2 1.25E+01\n30 4", "1.25E+01", "decimal"),
        ("-1 1\n2 50\n30 4", "-1", "negative"),
        ("1 1\n2 50\n30 −4", "−4", "negative"),
        ("1 1\n2 4294967346\n30 4", "4294967346", "too large"),
        ("18446744073709551617 1\n2 50", "18446744073709551617", "too large"),
        ("1 2\n2 50\n30 4", "4", "too few snakes: expected 2, but the input ends after 1"),
        ("1000000000000 1\n2 50", "50", "expected 1000000000000"),
        ("1", "1", "ends where the number of snakes"),
        ("1 1\n2 50\n30 4\n40 5", "40", "left over"),
        ("1 1\n2 50\n30 4\n10\n", "10", "pasted answer"),
        ("1 1 2 50 30 4 10", "10", "pasted answer"),
        ("1 1\n2 50\n30 4\n예제 출력 1\n10\n", "예제", "pasted answer"),
        ("1 1\n2 101\n30 4", "101", "off the board"),
        ("1 1\n2 50\n30 0", "0", "off the board"),
        ("1 1\n1 50\n30 4", "1 50", "where the piece starts"),
        ("1 1\n2 50\n100 4", "100 4", "the last square"),
        ("1 1\n30 50\n30 4", "30 4", "two jumps, one to 50 and one to 4"),
        ("0\n0\n0", "0", "left over"),
        ("2\n0\n0\n1\n2 101\n0", "101", "board 2: square 101"),
        ("2\n0\n0\n1\n2 x\n0", "x", "board 2: `x`"),
        ("3\n1\n2 9\n0\n0\n0", "0", "too few boards: expected 3, but the input ends after 2"),
        ("2\n1\n2 9\n0\n0\n0\n17\n18", "17", "pasted answer"),
        ("[[-1,-1],[-1]]", "[", "row 2 has 1 cells"),
        ("[[-1,-1],[-1,-2]]", "-2", "negative"),
        ("[[-1,-1],[-1,5]]", "5", "off the board"),
        ("[[-1,-1],[-1,null]]", "null", "not a number"),
        ("[[-1,-1],[-1,3]", "]", "ends where the closing"),
        ("[-1,-1]", "-1", "expected `[` to open a row"),
        ("[[-1]]", "[", "2 to 10,000,000 squares, not 1"),
        ("[[-1,-1],[-1,3]]\nOutput: 1", "Output:", "pasted answer"),
        ("[[-1,-1],[-1,3]]\nOutput: 1\n[[-1,-1],[-1,3]]", "Output:", "pasted answer"),
        ("[[-1,-1],[-1,3]]\n1\n[[-1,-1],[-1,3]]", "1", "left over"),
        ("[[NaN,-1],[-1,3]]", "NaN", "not a number"),
        ("[[-1,-1],[-1,3]]\nboard = -1,-1],[-1,3]]", "board", "left over"),
        ("[[-1,-1],[-1,3]]\n[[-1,-1],[-1,5]]", "5", "board 2: square 5"),
        ("[[-1,-1],[-1,5]]\n[[-1,-1],[-1,3]]", "5", "board 1: square 5"),
        ("[[-1,-1],[-1,x]]\n[[-1,-1],[-1,3]]", "x", "board 1: `x`"),
        ("[[2,3],[4,2]]", "2", "the last square"),
        ("6\n10 10\n1 1\n50 3\n40 2", "6", "the width and the height on one line"),
        ("10 10\n1 2\n1\n50 3\n60 4\n40 2", "1", "snakes and ladders on one line"),
        ("1\n2 9\n2\n50 3\n40 2", "1", "ladders and snakes on one line"),
        ("N=2 M=1\n2 50\n30 4", "4", "too few snakes"),
        ("Input: 3 9\n2 1\n13 61\n43 87\n66 37", "37", "too few snakes"),
        ("4000 4000\n6\n0 0", "4000 4000", "10,000,000 squares, not 16000000"),
        ("9999999999 9999999999\n6\n0 0", "9999999999 9999999999", "10,000,000 squares"),
        ("5 5\n101\n0 0", "101", "1 to 100 sides"),
        ("5 5\n6\n0 1\n26 3", "26", "off the board"),
    ] {
        let error = boards(text, Options::default()).expect_err(text);
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(&text[error.span.clone()], place, "{text:?}: {error}");
    }
}

#[test]
fn errors_point_at_the_other_lines_involved() {
    let related = |text: &'static str| -> Vec<&str> {
        let error = boards(text, Options::default()).unwrap_err();
        error.related.into_iter().map(|(span, _)| &text[span]).collect()
    };
    assert_eq!(related("1 1\n30 50\n30 4"), ["30 50"]);
    assert_eq!(related("2 1\n13\n43 87\n66 37"), ["2 1", "13"]);
    assert_eq!(related("one 1\n2 50\n30 4"), ["2 50", "one 1"]);
}

#[test]
fn jumps_in_the_wrong_list_are_warned_about() {
    let text = "2 1\n50 3\n7 7\n2 94\n";
    let parsed = read(text, Options::default()).unwrap().next().unwrap().unwrap();
    let places: Vec<&str> = parsed.warnings.iter().map(|w| &text[w.span.clone()]).collect();
    assert_eq!(places, ["50 3", "2 94"]);
    assert!(parsed.warnings[0].to_string().contains("ladder goes down"));
    assert!(parsed.warnings[1].to_string().contains("snake goes up"));
}

fn assert_spans_are_sound(bytes: &[u8]) {
    let text = decode(bytes);
    for format in Format::ALL.iter().copied().map(Some).chain([None]) {
        for jumps in [JumpRule::Once, JumpRule::Chain] {
            let Err(error) = boards(bytes, options(|o| (o.format, o.jumps) = (format, jumps)))
            else {
                continue;
            };
            for span in error.related.iter().map(|related| &related.0).chain([&error.span]) {
                assert!(text.get(span.clone()).is_some(), "{error:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in any::<Vec<u8>>()) {
        assert_spans_are_sound(&bytes);
        assert_spans_are_sound(&[&[0xFF, 0xFE], &bytes[..]].concat());
    }

    #[test]
    fn no_damage_to_a_good_file_makes_the_reader_panic(
        clean in prop::sample::select(&CLEAN[..]),
        edits in prop::collection::vec((0..64usize, 0..3usize, "[-0-9 \n\r#=.:>{}()\\[\\]a１뱀\x1a]{0,3}"), 1..4),
    ) {
        let mut bytes = clean.as_bytes().to_vec();
        for (at, length, insert) in edits {
            let at = at % bytes.len();
            bytes.splice(at..(at + length).min(bytes.len()), insert.bytes());
        }
        assert_spans_are_sound(&bytes);
    }
}
