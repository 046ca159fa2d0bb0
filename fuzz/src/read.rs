//! Any bytes, under any options, through every parser and on to the message or the answer.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/cli/src/diagnostic.rs"]
mod diagnostic;

use std::fmt::Display;

use annotate_snippets::Level;
use snl_core::{Board, Format, JumpRule, Located, Options, ParseError, Problem};
use snl_core::{best_route, decode, fewest_rolls, printed, read};
use snl_core::{reference_rolls, solve_plain_batch};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [flags, bytes @ ..] = data else { return };
    let options = Options {
        format: Format::ALL.get(usize::from(flags & 7)).copied(),
        jumps: if flags & 8 == 0 { JumpRule::Once } else { JumpRule::Chain },
        start: (flags & 16 != 0).then_some(0),
        squares: [None, Some(9), Some(127), Some(128)][usize::from(flags >> 6)],
        die: None,
    };

    let text = decode(bytes);
    let answers = solve(&text, options).map_err(|error| render(&text, &error)).ok();
    if let Some(quick) = solve_plain_batch(bytes, options) {
        assert_eq!(Some(quick), answers);
    }
    Problem::Boj.check(bytes).iter().take(4).for_each(|finding| render(&text, finding));
});

fn solve(text: &str, options: Options) -> Result<String, ParseError> {
    let mut answers = String::new();
    for parsed in read(text, options)? {
        let parsed = parsed?;
        parsed.warnings.iter().take(2).for_each(|warning| render(text, warning));
        if parsed.board.rules().squares() <= 300 {
            let rolls = reference_rolls(&parsed.board);
            assert_eq!(fewest_rolls(&parsed.board), rolls);
            assert_eq!(best_route(&parsed.board).ok().map(|route| route.rolls()), rolls);
            answers += &format!("{}\n", printed(rolls));
            assert_reads_back_as_pairs(&parsed.board);
        }
    }
    Ok(answers)
}

/// Writes each jump's end before its start, the order that is easiest to misread.
fn assert_reads_back_as_pairs(board: &Board) {
    let jumps =
        board.jumps().iter().map(|jump| format!("{{to: {}, from: {}}}", jump.to, jump.from));
    let text = format!("jumps = [{}]", String::from_iter(jumps));
    let (mut options, rules) = (Options::default(), board.rules());
    (options.squares, options.die) = (Some(rules.squares().into()), Some(rules.die().into()));
    (options.start, options.jumps) = (Some(rules.start().into()), rules.jumps());
    assert_eq!(&read(&text, options).unwrap().next().unwrap().unwrap().board, board);
}

fn render(text: &str, about: &Located<impl Display>) {
    let styled = diagnostic::render(Level::ERROR, "file", text, about).to_string();
    let plain = anstream::adapter::strip_str(&styled).to_string();
    assert!(plain.contains("file:") && plain.len() < 4000, "{plain}");
}
