//! What can be wrong with an input, in words for the person who wrote it.

use super::Format;
use super::lexer::{Kind, Lexer, Token, ascii, number};
use crate::{BoardError, Jump, Located, RulesError, Span};

/// Why an input gives no board, and where.
pub type ParseError = Box<Located<ParseErrorKind>>;

/// Something odd that was taken as written, and where.
pub type Warning = Located<WarningKind>;

/// The cause of a [`ParseError`]. Quoted input is clipped but not escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseErrorKind {
    #[error("the input is empty: it holds no board")]
    Empty,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("`{0}` is a decimal, and only whole numbers are allowed")]
    Decimal(String),
    #[error("`{0}` is negative, and squares and counts cannot be")]
    Negative(String),
    #[error("the number `{0}` is too large")]
    TooLarge(String),
    #[error("the input ends where {0} should be")]
    Missing(&'static str),
    #[error("too few {what}: expected {promised}, but the input ends after {found}")]
    TooFew { what: &'static str, promised: u64, found: u64 },
    #[error("the count of boards is 0, so there is nothing to solve")]
    NoBoards,
    #[error("data is left over after the board")]
    LeftOver,
    #[error("data is left over after the board, and it looks like a pasted answer")]
    PastedAnswer,
    #[error("expected {expected}, found `{found}`")]
    Unexpected { expected: &'static str, found: String },
    #[error("the matrix must be square: it has {rows} rows, but row {row} has {cells} cells")]
    NotSquare { rows: usize, row: usize, cells: usize },
    #[error("the input is ambiguous: it fits both the {0} and the {1} format")]
    Ambiguous(Format, Format),
    /// `flag` is an option and its value, such as `die 4`.
    #[error("`--{flag}` contradicts the file, {file}")]
    Contradiction { flag: String, file: String },
    #[error(transparent)]
    Rules(RulesError),
    #[error(transparent)]
    Board(BoardError),
    #[error("the lines do not match the {format} format, which has {record} on one line")]
    SplitHeader { format: Format, record: &'static str },
    #[error("`{0}` is not a known key")]
    UnknownKey(String),
    #[error("the key `{0}` needs one square as its value")]
    NoValue(String),
    #[error("`{0}` is only half a jump, which needs one start and one end")]
    HalfJump(String),
    #[error("a top and a bottom need the label `ladder` or `snake` to say which is the start")]
    NoDirection,
    #[error("this is a second list of `{0}`, but a file of pairs holds one board")]
    SecondList(String),
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WarningKind {
    #[error("this ladder goes down, from {} to {}; it is taken as written", .0.from, .0.to)]
    LadderGoesDown(Jump),
    #[error("this snake goes up, from {} to {}; it is taken as written", .0.from, .0.to)]
    SnakeGoesUp(Jump),
    #[error("this number is paired with one on the next line, as the {0}; is something missing?")]
    SplitPair(Jump),
    #[error("this is taken as {0}, but scientific notation may have rounded it")]
    Rounded(u64),
    #[error("this is skipped as a title, though it may be part of the board")]
    DataAsTitle,
    #[error("these numbers are read as data, though they may be part of a title")]
    TitleAsData,
    #[error(
        "this row is read as a jump, as the heading says, though it also counts the rows below"
    )]
    CountsAsJump,
    #[error("this row is read as the counts; as the {jump}, it would make the answer {answer}")]
    JumpAsCounts { jump: Jump, answer: i64 },
}

/// The start of a token, short enough for a message.
pub(super) fn quote(word: &str) -> String {
    match word.char_indices().nth(24) {
        Some((cut, _)) => format!("{}...", &word[..cut]),
        None => word.to_owned(),
    }
}

pub(super) fn unexpected(text: &str, expected: &'static str, span: Span) -> ParseError {
    let found = quote(&text[span.clone()]);
    Box::new(Located::new(ParseErrorKind::Unexpected { expected, found }, span))
}

/// Says what a token is instead, where a number should be.
pub(super) fn not_a_number(text: &str, span: Span) -> ParseError {
    let word = &text[span.clone()];
    let plain: String = word.chars().take(64).map(ascii).collect();
    let is_numeric = plain.contains(|c: char| c.is_ascii_digit()) && plain.parse::<f64>().is_ok();
    let kind = if number(word).is_some() || plain.bytes().all(|byte| byte.is_ascii_digit()) {
        ParseErrorKind::TooLarge
    } else if is_numeric && plain.starts_with('-') {
        ParseErrorKind::Negative
    } else if is_numeric && plain.contains(['.', 'e', 'E']) {
        ParseErrorKind::Decimal
    } else {
        ParseErrorKind::NotANumber
    };
    let error = Located::new(kind(quote(word)), span);
    Box::new(if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        error.help("this is not UTF-8 text; save the file as UTF-8")
    } else if plain.ends_with(".000") {
        error.help("the point may separate thousands; write the number without it")
    } else {
        error
    })
}

pub(super) fn names_an_answer(word: &str) -> bool {
    let word = quote(word).to_lowercase();
    ["output", "answer", "출력"].iter().any(|label| word.contains(label))
}

/// Describes what follows the last of `boards` boards, if anything does.
pub(super) fn left_over(lexer: &Lexer<'_>, boards: u64) -> Option<Located<ParseErrorKind>> {
    let first = lexer.clone().next()?;
    let is_answer = |token: &Token| {
        (matches!(token.kind, Kind::Number(_)) || lexer.is_minus_one(token))
            && (token.starts_line || boards == 1)
    };
    let one_each = lexer.clone().try_fold(0, |n, t| (is_answer(&t) && n < boards).then_some(n + 1));
    let labelled = lexer.clone().take(3).any(|token| names_an_answer(lexer.slice(&token)));
    Some(if labelled || one_each == Some(boards) {
        Located::new(ParseErrorKind::PastedAnswer, first.span)
            .help("remove the expected output and keep only the input")
    } else {
        Located::new(ParseErrorKind::LeftOver, first.span)
    })
}
