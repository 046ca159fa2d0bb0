//! A board as its file lists it, and the step from there to a [`Board`].

use super::lexer::Lexer;
use super::pieces::Pieces;
use super::{MOST_WARNINGS, Options, ParseError, ParseErrorKind, Parsed, Warning, WarningKind};
use crate::{Board, BoardError, Jump, JumpRule, Located, Rules, RulesError, Span};

/// What any format says about one board, not yet checked.
#[derive(Default)]
pub(crate) struct Listing {
    pub jumps: Vec<Jump>,
    /// Where each jump's first number starts.
    pub places: Vec<usize>,
    /// Which of the jumps the file calls ladders, the rest being snakes. A matrix does not say.
    pub ladders: Option<std::ops::Range<usize>>,
    /// Only for pairs: where each jump's text ends, and whether its label calls it a ladder.
    pub labelled: Vec<(usize, Option<bool>)>,
    /// The first jump that spans two lines, in a file that had a pair to a line until then.
    pub split: Option<usize>,
    /// Columns and rows.
    pub grid: Option<(u64, u64, Span)>,
    pub die: Option<(u64, Span)>,
    pub never_chains: bool,
}

impl Listing {
    /// The text of a jump: a pair in a list, or one cell of a matrix.
    pub(crate) fn span(&self, text: &str, index: usize) -> Span {
        let start = self.places[index];
        if let Some(&(end, _)) = self.labelled.get(index) {
            return start..end;
        }
        let numbers = if self.ladders.is_some() { 2 } else { 1 };
        start..Lexer::new(text, start).take(numbers).last().map_or(start, |last| last.span.end)
    }

    /// The jumps that run against the direction of their list, with their indices.
    fn backwards(&self) -> impl Iterator<Item = (usize, Jump)> {
        self.jumps.iter().copied().enumerate().filter(|(index, jump)| {
            let listed = self.ladders.as_ref().map(|ladders| ladders.contains(index));
            let as_ladder = listed.or_else(|| self.labelled.get(*index)?.1);
            jump.from != jump.to && as_ladder == Some(!jump.is_ladder())
        })
    }

    pub(super) fn build(&self, text: &str, options: &Options) -> Result<Parsed, ParseError> {
        let board = Board::new(self.rules(options)?, &self.jumps)
            .map_err(|error| self.locate(text, error))?;
        let warn = |(index, jump): (usize, Jump)| {
            let kind = match jump.is_ladder() {
                true => WarningKind::SnakeGoesUp(jump),
                false => WarningKind::LadderGoesDown(jump),
            };
            Warning::new(kind, self.span(text, index))
        };
        let split = self.split.map(|index| {
            let place = self.places[index];
            let first = Lexer::new(text, place).next().map_or(place..place, |token| token.span);
            Warning::new(WarningKind::SplitPair(self.jumps[index]), first)
        });
        let warnings = split.into_iter().chain(self.backwards().map(warn));
        let warnings = warnings.take(MOST_WARNINGS).collect();
        Ok(Parsed { board, columns: self.grid.as_ref().map(|grid| grid.0 as u32), warnings })
    }

    /// Joins what the file states with what the caller asked for.
    fn rules(&self, options: &Options) -> Result<Rules, ParseError> {
        let size = self.grid.clone().map(|(w, h, span)| (w.saturating_mul(h), span));
        let size_span = size.clone().map_or(0..0, |size| size.1);
        let contradiction = |flag: String, file: String, span: Span| {
            Box::new(Located::new(ParseErrorKind::Contradiction { flag, file }, span))
        };
        let agree = |stated, asked: Option<u64>, flag, what, unit| match (stated, asked) {
            (Some((stated, span)), Some(asked)) if stated != asked => {
                let file = format!("whose {what} has {stated} {unit}");
                Err(contradiction(format!("{flag} {asked}"), file, span))
            }
            (stated, _) => Ok(stated.map(|stated| stated.0).or(asked)),
        };
        let squares = agree(size, options.squares, "squares", "board", "squares")?;
        let die = agree(self.die.clone(), options.die, "die", "die", "sides")?;
        if self.never_chains && options.jumps == JumpRule::Chain {
            let file = "as jumps never chain in the codingame format";
            return Err(contradiction("jumps chain".into(), file.into(), size_span));
        }
        Options { squares, die, ..*options }.rules().map_err(|error| {
            let span = match (&error, &self.die) {
                (RulesError::Die(_), Some((_, span))) => span.clone(),
                _ => size_span,
            };
            Box::new(Located::new(ParseErrorKind::Rules(error), span))
        })
    }

    fn locate(&self, text: &str, error: BoardError) -> ParseError {
        let at = |span| Located::new(ParseErrorKind::Board(error.clone()), span);
        let jump = |index| self.span(text, index);
        Box::new(match error {
            BoardError::OffBoard { index, square, .. } => {
                let whole = jump(index);
                let mut pieces = Pieces::new(&text[..whole.end], whole.start);
                let number = pieces.find(|piece| piece.number() == Some(square.into()));
                let error = at(number.map_or(whole, |piece| piece.span));
                match (square, &self.grid) {
                    (1.., None) => error.help("for a larger board, pass `--squares`"),
                    _ => error,
                }
            }
            BoardError::FromStart { index, square: 1 } => at(jump(index))
                .help("if the piece starts off the board, as in boxed games, pass `--start 0`"),
            BoardError::TwoEnds { index, earlier, .. } => {
                at(jump(index)).related(jump(earlier), "the other jump from this square")
            }
            BoardError::Cycle { index, .. } => at(jump(index))
                .help("with `--jumps once`, a roll takes one jump and cycles are fine"),
            BoardError::FromStart { index, .. } | BoardError::FromGoal { index, .. } => {
                at(jump(index))
            }
        })
    }
}
