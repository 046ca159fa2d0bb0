//! The shortcut for plain batches against the full reader.

use proptest::prelude::*;
use snl_core::stress::Family;
use snl_core::{
    Board, Format, JumpRule, Options, ParseError, Parsed, best_route, printed, read,
    solve_plain_batch,
};

use crate::support::*;

/// What the full reader and the queue BFS print, if they have nothing to complain about.
fn the_long_way(text: &str, options: Options) -> Option<String> {
    let boards = read(text, options).ok().filter(|boards| boards.format() == Format::HackerRank)?;
    let answer = |parsed: Result<Parsed, ParseError>| {
        let board = parsed.ok().filter(|parsed| parsed.warnings.is_empty())?.board;
        Some(format!("{}\n", printed(best_route(&board).ok().map(|route| route.rolls()))))
    };
    boards.map(answer).collect()
}

#[test]
fn a_batch_of_many_pieces_is_solved_in_order_and_checked_throughout() {
    let loose = Family::named("loose").unwrap();
    let batch: Vec<Board> = (0..12_000).map(|index| loose.board(3, index)).collect();
    let text = to_hackerrank(&batch);
    assert!(text.len() > 1 << 20);
    let quick = |text: &str| solve_plain_batch(text.as_bytes(), Options::default());
    let expected = the_long_way(&text, Options::default());
    assert!(expected.is_some());
    for same in [text.clone(), text.replace('\n', " \r\n\r\n"), text.trim_end().to_owned()] {
        assert_eq!(quick(&same), expected);
    }

    let middle = text.len() / 2 + text[text.len() / 2..].find('\n').unwrap();
    for extra in ["\n0", "\n5 9", "\n0\n0", "x"] {
        assert_eq!(quick(&format!("{}{extra}{}", &text[..middle], &text[middle..])), None);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_shortcut_gives_the_full_readers_answers_or_none(
        batch in any_rules().prop_flat_map(|rules| prop::collection::vec(loose_board(rules), 1..3)),
        place in any::<prop::sample::Index>(),
        damage in "[0-9 \r\n\t:/é]{0,2}",
    ) {
        let rules = batch[0].rules();
        let options = options(|o| {
            (o.squares, o.die) = (Some(rules.squares().into()), Some(rules.die().into()));
            (o.start, o.jumps) = (Some(rules.start().into()), rules.jumps());
        });
        let mut text = to_hackerrank(&batch);
        if rules.squares() < 128 && rules.jumps() == JumpRule::Once {
            prop_assert_eq!(solve_plain_batch(text.as_bytes(), options), the_long_way(&text, options));
        }
        let at = place.index(text.len());
        text.replace_range(at..=at, &damage);
        if let Some(answers) = solve_plain_batch(text.as_bytes(), options) {
            prop_assert_eq!(Some(answers), the_long_way(&text, options));
        }
    }
}
