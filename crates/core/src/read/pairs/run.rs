//! The pieces between two brackets, or on one line outside brackets.

use crate::Span;
use crate::read::pieces::{Part, Piece, Pieces};
use crate::read::words::{Key, Word};

/// A run can be the whole input, so it is cut again on each look and never stored.
pub(super) struct Run<'a> {
    start: Pieces<'a>,
    length: usize,
    /// Each different word in it.
    words: Vec<Word>,
}

impl<'a> Run<'a> {
    /// Moves `pieces` past the run that they open with.
    pub(super) fn take(pieces: &mut Pieces<'a>, ends_with_line: bool) -> Self {
        let mut run = Run { start: pieces.clone(), length: 0, words: Vec::new() };
        let mut ahead = pieces.clone();
        while let Some(piece) = ahead.next()
            && !matches!(piece.part, Part::Open(_) | Part::Close(_))
            && !(ends_with_line && piece.starts_line && run.length > 0)
        {
            run.words.extend(piece.word().filter(|&word| !run.has(word)));
            run.length += 1;
            *pieces = ahead.clone();
        }
        run
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.start.clone().take(self.length)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = (Key, Span)> {
        self.pieces().filter_map(|piece| match piece.part {
            Part::Word(Word::Key(key)) => Some((key, piece.span)),
            _ => None,
        })
    }

    pub(super) fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    /// Whether it has a label such as `ladders` or `jumps`.
    pub(super) fn has_label(&self) -> bool {
        self.words.iter().any(|&word| word.is_kind() || word == Word::Jumps)
    }

    /// `Ladder` or `Snake`, if it names only one of them.
    pub(super) fn kind(&self) -> Option<Word> {
        let mut kinds = self.words.iter().copied().filter(|word| word.is_kind());
        kinds.next().filter(|_| kinds.next().is_none())
    }
}
