//! Edits that put one variable for another, or swap two, in a language with no grammar.

use std::ops::Range;

use judge::build::Source;
use syntax::{Token, TokenKind};

use super::change::Change;
use super::step::Step;
use crate::findings::Kind;

const KEYWORDS: &str = "as bool break case class const continue do else false fn for fun func if in int is let \
    loop map match mut null private range return self static std struct this true val var when while";
const DECLARING: &str = "let const var val mut for class struct";

pub(super) fn edit<'a>(line: usize, cost: i32, span: Range<usize>, text: String) -> Change<'a> {
    Change::new(Kind::Slip, line, cost, vec![Step::Replace(span, text)])
}

pub(super) fn is_variable(token: &Token<'_>) -> bool {
    token.kind == TokenKind::Name
        && !KEYWORDS.split_whitespace().any(|keyword| keyword == token.text)
}

/// One use of a variable.
struct Use<'a> {
    token: &'a Token<'a>,
    index: usize,
    /// It is indexed, or has a method called on it.
    is_container: bool,
    is_declared: bool,
}

pub(super) fn all<'a>(source: &Source, tokens: &[Token<'_>]) -> Vec<Change<'a>> {
    let uses = Vec::from_iter((0..tokens.len()).filter_map(|index| use_at(tokens, index)));
    let count = |name: &str| uses.iter().filter(|other| other.token.text == name).count();
    let mut edits = Vec::new();
    for (place, this) in uses.iter().enumerate().filter(|(_, this)| !this.is_declared) {
        let edit = |span, text, cost| edit(this.token.line, cost, span, text);
        // Each other name of the same sort, by its nearest use above or on the same line.
        let mut others = Vec::from_iter(uses.iter().filter(|other| {
            other.token.line <= this.token.line
                && other.token.text != this.token.text
                && other.is_container == this.is_container
        }));
        others.sort_by_key(|other| (other.token.text, other.index.abs_diff(this.index)));
        others.dedup_by_key(|other| other.token.text);
        for other in others {
            let distance = (this.token.line - other.token.line).min(20) as i32;
            // A name that is set and never used, or used and never set, is a strong clue.
            let clue =
                [other, this].iter().filter(|name| count(name.token.text) == 1).count() as i32;
            edits.push(edit(
                this.token.span.clone(),
                other.token.text.to_owned(),
                50 + 2 * distance - 28 * clue.min(1),
            ));
        }

        let Some(next) = uses
            .get(place + 1)
            .filter(|next| next.token.line == this.token.line && next.index <= this.index + 3)
        else {
            continue;
        };
        let (a, b) = (this.token, next.token);
        let between = &source.text[a.span.end..b.span.start];
        if a.text != b.text
            && this.is_container == next.is_container
            && !matches!(between.trim(), "+" | "*" | "==" | "!=")
        {
            edits.push(edit(a.span.start..b.span.end, [b.text, between, a.text].concat(), 42));
        }
    }
    edits
}

fn use_at<'a>(tokens: &'a [Token<'a>], index: usize) -> Option<Use<'a>> {
    let token = &tokens[index];
    let before = index
        .checked_sub(1)
        .map(|before| &tokens[before])
        .filter(|before| before.line == token.line);
    let after = tokens.get(index + 1).filter(|after| after.line == token.line);
    let (before_text, after_text) = (before.map_or("", |t| t.text), after.map_or("", |t| t.text));
    let is_type =
        token.text.starts_with(char::is_uppercase) && token.text.contains(char::is_lowercase);
    let is_member = matches!(before_text, "." | "::")
        && !matches!(index.checked_sub(2).map(|at| tokens[at].text), Some("self" | "this"));
    let is_declared = DECLARING.split(' ').any(|word| word == before_text) || after_text == ":=";
    let is_call = after_text == "(" && !is_declared;
    let names_a_type = after.is_some_and(is_variable) || after_text == "::";
    (is_variable(token) && !is_type && !is_member && !is_call && !names_a_type).then_some(Use {
        token,
        index,
        is_container: matches!(after_text, "[" | "."),
        is_declared,
    })
}
