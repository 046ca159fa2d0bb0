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
