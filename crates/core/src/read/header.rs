//! Finds a header that shares its line with a label, as in `Input: 3 8` or `N=3 M=8`.

use super::lists::Counts;
use super::pieces::{Part, Piece};
use super::title;
use super::words::Word;

/// Numbers in the title that may be the start of the data.
#[derive(Default)]
pub(super) struct Header {
    /// Where the data could start in the numbers that end a title line.
    pub starts: Vec<usize>,
    /// The title's last two numbers, taken for BOJ's counts.
    pub counts: Option<Counts>,
    /// The line ends in two or more numbers.
    pub ends_in_numbers: bool,
    /// The words around the numbers say that they are data.
    pub named: bool,
    /// Where the first line that holds them starts.
    pub line_start: usize,
}

pub(super) fn find(text: &str) -> Header {
    let has_number = |line: &Vec<Piece>| line.iter().any(|piece| piece.number().is_some());
    let lines = title::lines(text).filter(has_number);
    let (above, last) = lines.fold((vec![], vec![]), |(_, last), line| (last, line));
    let trailing = last.iter().rev().take_while(|piece| piece.number().is_some()).count();
    let (label, numbers) = last.split_at(last.len() - trailing);
    // The first number may be the title's own, as in `Sample Input 1 3 8`.
    let starts = numbers.iter().take(2).map(|piece| piece.span.start).collect();
    let introduced = label.last().is_some_and(|piece| piece.part == Part::Link)
        && matches!(label.iter().rev().find_map(Piece::word), Some(Word::Input | Word::Count));

    let has_both = last.iter().filter_map(Piece::number).count() > 1;
    let pieces = if has_both { last } else { [above, last].concat() };
    let mut places = (0..pieces.len()).rev().filter(|&at| pieces[at].number().is_some());
    let two = places.next().zip(places.next());
    let counts = two.and_then(|(second, first)| {
        let (first, second) = (&pieces[first], &pieces[second]);
        Some((first.number()?, second.number()?, first.span.start..second.span.end))
    });
    let each_named = two.is_some_and(|(second, first)| {
        let (before, between, after) =
            (&pieces[..first], &pieces[first + 1..second], &pieces[second + 1..]);
        let names = [before, between, after].map(count_name);
        names.windows(2).any(|two| two[0].is_some() && two[1].is_some() && two[0] != two[1])
            || names[..2] == [Some(Word::Count); 2]
    });
    Header {
        starts,
        counts,
        ends_in_numbers: trailing > 1,
        named: each_named || (introduced && trailing > 1),
        line_start: pieces.first().map_or(0, |piece| piece.span.start),
    }
}

/// The word that names a count, if the words since the last number have just one.
fn count_name(pieces: &[Piece]) -> Option<Word> {
    let words = pieces.iter().rev().take_while(|piece| !piece.is_numeric()).filter_map(Piece::word);
    let mut names = words.filter(|&word| word.is_kind() || word == Word::Count);
    names.next().filter(|_| names.next().is_none())
}
