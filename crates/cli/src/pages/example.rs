//! The failing input that a page shows. This file alone knows what a problem's input looks like.

use hunt::Counterexample;
use judge::run::{Case, Outcome};
use snl_core::{Board, Options, decode, read};

/// An input that a program gets wrong.
pub(super) struct Example {
    /// The text to paste.
    pub input: String,
    /// The board to draw, and its width if the input states one.
    pub board: Option<(Board, Option<u32>)>,
    pub expected: Vec<u8>,
    pub outcome: Outcome,
    pub origin: Origin,
}

pub(super) enum Origin {
    /// No smaller legal board was found.
    Smallest,
    /// A smaller board may fail too.
    Found,
    /// The failure has nothing to do with this board.
    AnyBoard,
    /// The hunt found nothing, so this is the case of that name.
    Case(String),
}

impl Example {
    pub(super) fn of_hunt(found: &Counterexample) -> Example {
        Example {
            input: found.input.clone(),
            board: (!found.fails_on_any_board && found.earlier.is_empty())
                .then(|| (found.board.clone(), None)),
            expected: found.expected.clone(),
            outcome: found.outcome.clone(),
            origin: match (found.fails_on_any_board, found.minimal) {
                (true, _) => Origin::AnyBoard,
                (false, true) => Origin::Smallest,
                (false, false) => Origin::Found,
            },
        }
    }

    /// A teacher's case may hold anything, so it is drawn only if it reads as one board.
    pub(super) fn of_case(case: &Case, outcome: &Outcome) -> Example {
        let input = decode(&case.input).into_owned();
        let boards =
            read(&input, Options::default()).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let board = match boards.as_deref() {
            Ok([only]) => Some((only.board.clone(), only.columns)),
            _ => None,
        };
        let (expected, origin) = (case.expected.clone(), Origin::Case(case.name.clone()));
        Example { input, board, expected, outcome: outcome.clone(), origin }
    }
}
