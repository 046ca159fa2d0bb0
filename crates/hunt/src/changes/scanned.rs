//! Small edits in a language with no grammar, from its tokens alone.

use judge::build::Source;
use judge::text::pattern;
use syntax::{Token, TokenKind};

use super::change::Change;
use super::scanned_names::{self, edit};
use super::slips::{other_numbers, replacements};

const QUEUE_ENDS: &str = "pop_back pop_front  push_front push_back  removeLast removeFirst  \
    pollLast poll  addFirst addLast  back front";

pub(super) fn all(source: &Source) -> Vec<Change<'_>> {
    let lines = Vec::from_iter(source.text.lines());
    let is_preamble = |line: &&str| pattern!(r"^\s*(?:import|package|use)\b").is_match(line);
    let mut tokens = source.tokens();
    tokens.retain(|token| !lines.get(token.line - 1).is_none_or(is_preamble));
    let brackets = type_brackets(&tokens);
    let mut changes = scanned_names::all(source, &tokens);
    for (at, token) in tokens.iter().enumerate().filter(|(at, _)| !brackets.contains(at)) {
        let edits = others(&tokens, at).into_iter();
        changes.extend(edits.map(|(cost, new)| edit(token.line, cost, token.span.clone(), new)));
    }
    changes.extend(tokens.chunk_by(|a, b| a.line == b.line).filter_map(|it| dropped(source, it)));
    changes
}

/// Where `<` and `>` enclose a type, as in `Vec<(u8, u8)>`.
fn type_brackets(tokens: &[Token<'_>]) -> Vec<usize> {
    let is_inside = |token: &&Token<'_>| {
        token.kind != TokenKind::Symbol || "< , :: [ ] .".split(' ').any(|it| it == token.text)
    };
    let pair = |open: usize| {
        let close = open + tokens[open..].iter().take_while(is_inside).count();
        tokens.get(close).filter(|it| matches!(it.text, ">" | ">>")).map(|_| [open, close])
    };
    (0..tokens.len()).filter(|&at| tokens[at].text == "<").filter_map(pair).flatten().collect()
}

/// What may stand in the place of one token, with its cost.
fn others(tokens: &[Token<'_>], at: usize) -> Vec<(i32, String)> {
    let (token, text) = (&tokens[at], tokens[at].text);
    let before = at.checked_sub(1).map_or("", |before| tokens[before].text);
    let ends = QUEUE_ENDS.split("  ").filter_map(|pair| pair.split_once(' '));
    let ends = ends.filter(|(from, _)| *from == text).map(|(_, to)| (10, to));
    let mut others =
        Vec::from_iter(replacements(text).chain(ends).map(|(cost, new)| (cost, new.to_owned())));
    others.extend(other_numbers(text));
    let is_last =
        tokens.get(at + 1).is_none_or(|it| it.line > token.line || matches!(it.text, ")" | ";"));
    match text {
        "!" => others.push((32, String::new())),
        "if" if matches!(before, "}" | ";") => others.push((56, "else if".to_owned())),
        _ if token.kind == TokenKind::Name && matches!(before, "if" | "while" | "&&" | "||") => {
            others.push((38, format!("!{text}")));
        }
        _ if is_last && (text == "]" || scanned_names::is_variable(token)) => {
            others.extend(["+", "-"].map(|sign| (62, format!("{text} {sign} 1"))));
        }
        _ => {}
    }
    others
}

/// Drops a line that is one whole statement.
fn dropped<'a>(source: &Source, line: &[Token<'_>]) -> Option<Change<'a>> {
    let (first, last) = (line.first()?, line.last()?);
    let is_declaration = first.kind == TokenKind::Name && line.get(1)?.kind == TokenKind::Name;
    let start = source.text[..first.span.start].rfind('\n').map_or(0, |end| end + 1);
    let rest = source.text[last.span.end..].split_inclusive('\n').next().unwrap_or_default();
    (!is_declaration && !matches!(last.text, ":" | "{" | "}" | ","))
        .then(|| edit(first.line, 58, start..last.span.end + rest.len(), String::new()))
}
