//! The small changes that might mend a source file. Comments and strings are left alone.

use super::edit::{Change, Edit};
use super::names;
use crate::build::Source;
use crate::syntax::{Token, TokenKind};
use crate::text::pattern;

/// Each row has a kind of change, a cost, and pairs of a token and what may replace it.
const REPLACEMENTS: &[(Change, i32, &str)] = &[
    (
        Change::QueueEnd,
        10,
        "appendleft append  unshift push  pollLast poll  removeLast removeFirst  addFirst addLast  offerFirst offerLast  push_front push_back  pop_back pop_front  back front",
    ),
    (Change::Comparison, 20, "< <=  <= <  > >=  >= >  .. ..=  ..= .."),
    (Change::Flow, 20, "break continue  continue break"),
    (
        Change::Logic,
        24,
        "and or  or and  && ||  || &&  True False  False True  true false  false true  min max  max min",
    ),
    (Change::Comparison, 26, "== !=  != ==  === !==  !== ==="),
    (Change::Arithmetic, 28, "- +  -= +=  -- ++"),
    (Change::Comparison, 34, "< >  > <  <= >=  >= <="),
    (Change::Arithmetic, 36, "+ -  += -=  ++ --"),
    (
        Change::Comparison,
        48,
        "< >=  > <=  <= >  >= <  == >=  == <=  >= ==  <= ==  < !=  > !=  != >  != <",
    ),
    (
        Change::QueueEnd,
        52,
        "popleft pop  append appendleft  push_back push_front  addLast addFirst  offerLast offerFirst  add addFirst",
    ),
];

pub(super) fn all(source: &Source) -> Vec<Edit> {
    let lines = Vec::from_iter(source.text.lines());
    let is_code = |token: &Token<'_>| {
        let is_preamble = pattern!(
            r"^\s*(?:#\s*(?:include|pragma|if|endif)|(?:import|from|using|package|use)\b)"
        );
        lines.get(token.line - 1).is_some_and(|line| !is_preamble.is_match(line))
    };
    let tokens = Vec::from_iter(source.tokens().into_iter().filter(is_code));
    let brackets = if matches!(source.language().name, "Python" | "JavaScript") {
        Vec::new()
    } else {
        type_brackets(&tokens)
    };
    let mut edits = names::edits(source, &tokens);
    for at in (0..tokens.len()).filter(|at| !brackets.contains(at)) {
        let place = Place { tokens: &tokens, at, language: source.language().name };
        edits.extend(
            place
                .replacements()
                .chain(place.numbers())
                .chain(place.negations())
                .chain(place.others()),
        );
    }
    edits.extend(tokens.chunk_by(|a, b| a.line == b.line).filter_map(|line| dropped(source, line)));
    edits
}

/// Where `<` and `>` enclose a type, as in `vector<pair<int, int>>`.
fn type_brackets(tokens: &[Token<'_>]) -> Vec<usize> {
    let mut brackets = Vec::new();
    for open in (0..tokens.len()).filter(|&at| tokens[at].text == "<") {
        let is_inside = |token: &&Token<'_>| {
            token.kind != TokenKind::Symbol
                || "< , :: [ ] .".split(' ').any(|text| text == token.text)
        };
        let close = open + tokens[open..].iter().take_while(is_inside).count();
        if tokens.get(close).is_some_and(|token| matches!(token.text, ">" | ">>")) {
            brackets.extend([open, close]);
        }
    }
    brackets
}

/// One token among its neighbours.
#[derive(Clone, Copy)]
struct Place<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    language: &'a str,
}

impl<'a> Place<'a> {
    fn token(self) -> &'a Token<'a> {
        &self.tokens[self.at]
    }

    fn near(self, offset: isize) -> &'a str {
        self.at
            .checked_add_signed(offset)
            .and_then(|at| self.tokens.get(at))
            .map_or("", |token| token.text)
    }

    fn edit(self, change: Change, cost: i32, text: impl Into<String>) -> Edit {
        Edit {
            span: self.token().span.clone(),
            text: text.into(),
            line: self.token().line,
            change,
            cost,
        }
    }

    fn replacements(self) -> impl Iterator<Item = Edit> {
        REPLACEMENTS.iter().flat_map(move |&(change, cost, pairs)| {
            let pairs = pairs.split("  ").filter_map(|pair| pair.split_once(' '));
            // A loop's own counter is seldom the slip.
            let cost = cost
                + if matches!(self.near(0), "++" | "--") && self.near(1) == ")" { 16 } else { 0 };
            pairs
                .filter(move |(from, _)| *from == self.near(0))
                .map(move |(_, to)| self.edit(change, cost, to))
        })
    }

    fn numbers(self) -> Vec<Edit> {
        let Ok(number) = self.near(0).parse::<u64>() else { return Vec::new() };
        let is_added = matches!(self.near(-1), "+" | "-")
            && (matches!(self.near(-2), ")" | "]") || self.is_operand(-2));
        // The numbers that this problem is made of.
        let is_usual = |number: u64| matches!(number, 0 | 1 | 6 | 7 | 100 | 101);
        let to = |new: u64| {
            let cost = match (is_usual(number), is_usual(new)) {
                (false, true) => 12,
                (true, true) => 22,
                _ => 44,
            };
            let edit = self.edit(Change::Number, cost, new.to_string());
            // A person would drop `+ 1`, and not write `+ 0`.
            if new == 0 && is_added {
                Edit {
                    span: self.tokens[self.at - 2].span.end..edit.span.end,
                    text: String::new(),
                    ..edit
                }
            } else {
                edit
            }
        };
        let mut edits = Vec::from_iter(
            [number.checked_add(1), number.checked_sub(1)].into_iter().flatten().map(to),
        );
        edits.extend(
            (number == 0 && self.near(-1) != "-").then(|| self.edit(Change::Number, 40, "-1")),
        );
        edits
    }

    fn is_operand(self, offset: isize) -> bool {
        let token = self.at.checked_add_signed(offset).and_then(|at| self.tokens.get(at));
        token.is_some_and(|token| token.kind == TokenKind::Number || names::is_variable(token))
    }

    fn negations(self) -> Option<Edit> {
        let (token, is_python) = (self.token(), self.language == "Python");
        let opens_test = match self.near(-1) {
            "(" => !is_python && matches!(self.near(-2), "if" | "while"),
            before => matches!(before, "if" | "elif" | "while" | "and" | "or" | "&&" | "||"),
        };
        match token.text {
            "not" | "!" => {
                let edit = self.edit(Change::Logic, 32, "");
                Some(Edit {
                    span: token.span.start..self.tokens.get(self.at + 1)?.span.start,
                    ..edit
                })
            }
            "in" if is_python && self.near(-1) != "not" && !self.is_in_for() => {
                Some(self.edit(Change::Logic, 28, "not in"))
            }
            name if opens_test && token.kind == TokenKind::Name => Some(self.edit(
                Change::Logic,
                38,
                format!("{}{name}", if is_python { "not " } else { "!" }),
            )),
            _ => None,
        }
    }

    fn is_in_for(self) -> bool {
        (2..=6).any(|back| self.near(-back) == "for")
    }

    /// The queue's end where the name alone does not say, a test that should be an `else`, and a
    /// missing `+ 1` or `- 1`.
    fn others(self) -> Vec<Edit> {
        let (text, is_call) = (self.near(0), self.near(-1) == "." && self.near(1) == "(");
        let is_last = self
            .tokens
            .get(self.at + 1)
            .is_none_or(|next| next.line > self.token().line || matches!(next.text, ")" | ";"));
        match (text, self.language) {
            ("pop", "Python") if is_call && self.near(2) == ")" => {
                let first = Edit {
                    span: self.token().span.start..self.tokens[self.at + 1].span.end,
                    ..self.edit(Change::QueueEnd, 11, "pop(0")
                };
                vec![self.edit(Change::QueueEnd, 10, "popleft"), first]
            }
            ("pop", "JavaScript") if is_call => {
                vec![self.edit(Change::QueueEnd, 10, "shift")]
            }
            ("push", "Java") if is_call => vec![self.edit(Change::QueueEnd, 10, "add")],
            ("if", "Python") => vec![self.edit(Change::Flow, 46, "elif")],
            ("if", _) if matches!(self.near(-1), "}" | ";") => {
                vec![self.edit(Change::Flow, 56, "else if")]
            }
            _ if is_last && (text == "]" || names::is_variable(self.token())) => Vec::from(
                ["+", "-"]
                    .map(|sign| self.edit(Change::Arithmetic, 62, format!("{text} {sign} 1"))),
            ),
            _ => Vec::new(),
        }
    }
}

/// Drops a line that is one whole statement.
fn dropped(source: &Source, line: &[Token<'_>]) -> Option<Edit> {
    let (first, last) = (line.first()?, line.last()?);
    let is_statement = match source.language().name {
        "Python" | "Kotlin" | "Go" => !matches!(last.text, ":" | "{" | "}" | ","),
        // Not a declaration, which opens with two words.
        _ => {
            last.text == ";"
                && !(first.kind == TokenKind::Name && line.get(1)?.kind == TokenKind::Name)
        }
    };
    let start = source.text[..first.span.start].rfind('\n').map_or(0, |end| end + 1);
    let end = source.text[last.span.end..]
        .find('\n')
        .map_or(source.text.len(), |length| last.span.end + length + 1);
    is_statement.then(|| Edit {
        span: start..end,
        text: String::new(),
        line: first.line,
        change: Change::Statement,
        cost: 58,
    })
}
