//! Decides what the words at the top of an input are: a title to skip, a label in front of the
//! header, or the labels of a file of pairs.
//!
//! That the numbers add up after skipping a line proves little, since a first ladder `2 8` also
//! counts the ten pairs below it. So each possible reading is tried on the whole input, and a
//! warning says so where another would have worked too.

use super::boards::{Boards, Fit, Reading};
use super::header::{self, Header};
use super::lexer::{Kind, Lexer};
use super::pairs::opening::{self, Sign};
use super::{Options, ParseErrorKind, Warning, WarningKind, title};
use crate::{Format, Span};

/// A reading, and how it went.
struct Trial {
    reading: Reading,
    format: Option<Format>,
    fit: Fit,
    tidy: bool,
}

struct Input<'a> {
    text: &'a str,
    options: Options,
}

pub(super) fn choose(text: &str, options: Options) -> Reading {
    let input = Input { text, options };
    if options.format == Some(Format::Pairs) {
        return input.as_pairs();
    }
    let (start, title) = title::skip(text);
    let skipping = Reading { start, format: options.format, title, ..Reading::default() };
    let is_matrix = options.format == Some(Format::LeetCode)
        || Lexer::new(text, start).next().is_some_and(|token| token.kind == Kind::Open);
    let header = if is_matrix { Header::default() } else { header::find(text) };
    let counted = input.title_or_header(skipping, &header);
    match options.format.is_none().then(|| opening::sign(text, title::end(text))).flatten() {
        Some(sign) => input.counted_or_pairs(counted, sign, header.named),
        None => counted,
    }
}

impl Input<'_> {
    fn attempt(&self, reading: Reading) -> Trial {
        match Boards::new(self.text, self.options, reading.clone()) {
            Ok(mut boards) => {
                let fit = boards.fit();
                Trial { reading, format: Some(boards.format()), fit, tidy: boards.is_tidy() }
            }
            Err(error) => {
                let fits_two = matches!(error.kind, ParseErrorKind::Ambiguous(..));
                let fit = if fits_two { Fit::Warned } else { Fit::Unreadable };
                Trial { reading, format: None, fit, tidy: false }
            }
        }
    }

    fn as_pairs(&self) -> Reading {
        let start = opening::skip_title(self.text);
        Reading { start, format: Some(Format::Pairs), ..Reading::default() }
    }

    /// The best reading that takes numbers from the title, if any could be meant.
    fn with_header(&self, header: &Header) -> Option<Trial> {
        let format = self.options.format;
        let from = |&start| Reading { start, format, ..Reading::default() };
        let counts = header.counts.clone().filter(|_| format.is_none_or(|f| f == Format::Boj));
        let apart = counts.map(|counts| Reading {
            start: title::end(self.text),
            format: Some(Format::Boj),
            counts: Some(counts),
            ..Reading::default()
        });
        let trials = header.starts.iter().map(from).chain(apart).map(|r| self.attempt(r));
        // The number in `Sample Input 1` could make many files add up, if lines were ignored.
        let trials = trials.filter(|trial| trial.tidy || header.named || header.ends_in_numbers);
        trials.rev().max_by_key(|trial| (trial.fit, trial.tidy))
    }

    fn title_or_header(&self, skipping: Reading, header: &Header) -> Reading {
        let with_header = self.with_header(header).filter(|trial| {
            // Labelled lines above the header belong to some other layout.
            let has_more = title::data_line(self.text).is_some_and(|s| s.start < header.line_start);
            (header.named || trial.fit > Fit::Unreadable) && !has_more
        });
        let Some(with_header) = with_header else { return self.noting_skipped_data(skipping) };
        let skipping = self.attempt(skipping);
        let Some((.., numbers)) = header.counts.clone().filter(|_| skipping.fit > Fit::Unreadable)
        else {
            return if skipping.fit > Fit::Unreadable { skipping } else { with_header }.reading;
        };
        if header.named {
            let is_other_format = skipping.tidy && skipping.format != Some(Format::Boj);
            let describes = is_other_format || self.repeats(header, skipping.reading.start);
            return if describes { skipping } else { with_header }.reading;
        }
        if skipping.tidy && !with_header.tidy {
            return self.noting_skipped_data(skipping.reading);
        }
        if (with_header.fit, header.ends_in_numbers) > (skipping.fit, false) {
            doubting(with_header.reading, WarningKind::TitleAsData, numbers)
        } else {
            doubting(skipping.reading, WarningKind::DataAsTitle, numbers)
        }
    }

    /// Whether the data opens with the same counts as the title gives.
    fn repeats(&self, header: &Header, start: usize) -> bool {
        let first: Vec<Kind> = Lexer::new(self.text, start).take(2).map(|t| t.kind).collect();
        let is_first = |a, b| first == [Kind::Number(a), Kind::Number(b)];
        header.counts.as_ref().is_some_and(|&(a, b, _)| is_first(a, b) || is_first(b, a))
    }

    fn noting_skipped_data(&self, skipping: Reading) -> Reading {
        match title::data_line(self.text) {
            Some(line) => doubting(skipping, WarningKind::DataAsTitle, line),
            None => skipping,
        }
    }

    fn counted_or_pairs(&self, counted: Reading, sign: Sign, has_header: bool) -> Reading {
        let (counted, pairs) = (self.attempt(counted), self.attempt(self.as_pairs()));
        if counted.fit <= Fit::Invalid {
            let only_counted = has_header && pairs.fit == Fit::Unreadable;
            return if only_counted { counted } else { pairs }.reading;
        }
        match sign {
            Sign::Heading(_) if pairs.fit >= counted.fit => {
                let row = Lexer::new(self.text, counted.reading.start).take(2).map(|t| t.span);
                let row = row.reduce(|first, second| first.start..second.end).unwrap_or(0..0);
                doubting(pairs.reading, WarningKind::CountsAsJump, row)
            }
            Sign::Heading(_) if has_header => counted.reading,
            // Under a heading, numbers behind a stray word are a damaged row and no header.
            Sign::Heading(_) if counted.reading.title.is_none() => pairs.reading,
            Sign::Heading(line) => doubting(counted.reading, WarningKind::DataAsTitle, line),
            _ if pairs.fit > counted.fit => pairs.reading,
            _ => counted.reading,
        }
    }
}

fn doubting(reading: Reading, kind: WarningKind, span: Span) -> Reading {
    Reading { doubt: Some(Warning::new(kind, span)), ..reading }
}
