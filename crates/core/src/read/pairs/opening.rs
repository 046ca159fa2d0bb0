//! The top of a file of pairs: which lines are its title, and what shows that it is one.

use crate::Span;
use crate::read::lexer::Lexer;
use crate::read::pieces::{Part, Piece, Pieces};
use crate::read::title;
use crate::read::words::Word;

/// What shows that a file lists jumps with no counts.
pub(in crate::read) enum Sign {
    /// A line such as `start,end`, which says that every row below is a jump.
    Heading(Span),
    /// A label such as `snakes`, an arrow or brackets.
    Notation,
}

/// Looks for a sign in the lines that other formats skip, and in their first line of data.
pub(in crate::read) fn sign(text: &str, data_start: usize) -> Option<Sign> {
    if opens_a_matrix(text, data_start) {
        return None;
    }
    let lines = Pieces::new(text, 0).lines();
    let mut found = None;
    for line in lines.take_while(|line| line[0].span.start <= data_start) {
        let words = || line.iter().filter_map(Piece::word);
        let all_known = words().all(|word| word != Word::Unknown);
        let has = |word| words().any(|other| other == word);
        let has_both_keys =
            words().any(|word| matches!(word, Word::Key(key) if has(Word::Key(key.other()))));
        let names_jumps = has_both_keys || (all_known && has(Word::Jumps));
        let has_number = line.iter().any(Piece::is_numeric);
        if names_jumps && !has_number {
            return Some(Sign::Heading(title::span(&line)));
        }
        let names_a_kind = all_known && has(Word::Ladder) != has(Word::Snake);
        let has_arrow = line.iter().any(|piece| piece.part == Part::Arrow);
        let has_key = words().any(|word| matches!(word, Word::Key(_)));
        if names_jumps
            || names_a_kind
            || (all_known && has_number && (has_arrow || has_key))
            || has_brackets(text, &line)
        {
            found = Some(Sign::Notation);
        }
    }
    found
}

/// Every valid matrix has a -1, on its last square. Without one, rows of two are jumps, unless
/// they could be a matrix with four squares.
fn opens_a_matrix(text: &str, data_start: usize) -> bool {
    let pieces = || Pieces::new(text, data_start);
    let lexer = Lexer::new(text, data_start);
    let opening: Vec<Part> = pieces().take(5).map(|piece| piece.part).collect();
    match opening[..] {
        [Part::Open(']'), ..] if lexer.clone().any(|token| lexer.is_minus_one(&token)) => true,
        [Part::Open(']'), Part::Open(']'), Part::Number(_), Part::Number(_), Part::Close(_)] => {
            pieces().all(|piece| piece.number().is_none_or(|square| square <= 4))
        }
        [Part::Open(']'), Part::Open(']'), Part::Number(_), ..] => true,
        _ => false,
    }
}

/// `{`, `(3, 22)` or `= [(`, but not `[BOJ 16928]` or `Board (10, 10)`.
fn has_brackets(text: &str, line: &[Piece]) -> bool {
    line.iter().enumerate().any(|(index, piece)| {
        let leads = index == 0 || matches!(line[index - 1].part, Part::Link | Part::Open(_));
        let inside = || Vec::from_iter(Pieces::new(text, piece.span.end).take(2).map(|p| p.part));
        match piece.part {
            Part::Open('}') => leads,
            Part::Open(_) if leads => matches!(
                inside()[..],
                [Part::Open(_), ..] | [Part::Number(_), Part::Number(_) | Part::Link | Part::Arrow]
            ),
            _ => false,
        }
    })
}

/// Where the jumps and their labels start. No count would show a skipped jump, so fewer lines
/// pass for titles here than in the other formats.
pub(in crate::read) fn skip_title(text: &str) -> usize {
    let titles_end = title::end(text);
    let mut lines = Pieces::new(text, 0).lines().peekable();
    while let Some(line) = lines.next() {
        let Some(next) = lines.peek() else { return line[0].span.start };
        let heads_rows = next[0].is_numeric() && could_name_columns(text, &line);
        if next[0].span.start > titles_end || heads_rows || !is_prose(text, &line) {
            return line[0].span.start;
        }
    }
    0
}

/// Columns with unknown names may be in either order.
fn could_name_columns(text: &str, line: &[Piece]) -> bool {
    let has_key = line.iter().any(|piece| matches!(piece.part, Part::Word(Word::Key(_))));
    (has_key && line.len() == 2) || line.windows(2).any(|two| in_two_cells(text, &two[0], &two[1]))
}

fn in_two_cells(text: &str, left: &Piece, right: &Piece) -> bool {
    text[left.span.end..right.span.start].contains([',', ';', '\t', '|'])
}

/// `My board 2` is prose; `snakes`, `size = 30` and `laddr 3 22` are not.
fn is_prose(text: &str, line: &[Piece]) -> bool {
    let count =
        |test: fn(Word) -> bool| line.iter().filter_map(Piece::word).filter(|&w| test(w)).count();
    let keys = count(|word| matches!(word, Word::Key(_)));
    let labels = count(|word| word.is_kind() || word == Word::Jumps);
    let unknown = count(|word| matches!(word, Word::Unknown | Word::Input));
    let has_number = line.iter().any(Piece::is_numeric);
    let opens = |piece: &Piece| matches!(piece.part, Part::Open(_));

    let is_label = keys > 1 || (unknown == 0 && (keys > 0 || labels == 1));
    let is_setting = has_number && count(|word| matches!(word, Word::Setting | Word::Count)) > 0;
    let opens_a_list = line.last().is_some_and(opens) || has_brackets(text, line);
    let holds_values = line.iter().enumerate().any(|(index, piece)| {
        let before = index.checked_sub(1).map(|index| &line[index]);
        piece.is_numeric()
            && before.is_some_and(|before| match before.part {
                Part::Word(Word::Key(_)) => true,
                Part::Word(_) => in_two_cells(text, before, piece),
                part => !matches!(part, Part::Open(_) | Part::Other),
            })
    });
    !(is_label || is_setting || opens_a_list || (holds_values && !title::has_date(text, line)))
}
