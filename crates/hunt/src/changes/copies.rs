//! Slips in code that is copied, as in a die that is written out six times: in each copy, or in one.

use std::collections::BTreeMap;

use syntax::{Node, Role, Token, TokenKind};

use super::change::{Change, Context};
use super::step::Step;
use crate::findings::Kind;
use crate::flaw::Flaw;

/// Two statements may be alike by chance, so there only a slip that costs no more is tried in both.
const LIKELY_IN_BOTH: i32 = 24;

/// For each edit that fits several statements which differ only in their numbers, all of them at once.
pub(super) fn all<'a>(changes: &[Change<'a>], root: Option<Node<'a>>) -> Vec<Change<'a>> {
    let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c.is_whitespace(), "");
    let statements = Vec::from_iter(
        root.into_iter().flat_map(Node::all).filter(|it| it.is_statement() && !it.is(Role::Block)),
    );
    let mut alike = BTreeMap::<_, Vec<&Change<'a>>>::new();
    for change in changes.iter().filter(|it| it.kind == Kind::Slip) {
        let (span, new) = match &change.steps[..] {
            [Step::Replace(span, new)] => (span.clone(), Some(new)),
            [step @ Step::Delete(_)] => (step.span(), None),
            _ => continue,
        };
        let Some(statement) = statements.iter().rfind(|it| it.span().contains(&span.start)) else {
            continue;
        };
        let before = &statement.text()[..span.start - statement.span().start];
        // A new number must be the same in each.
        let new = new.map(|it| if shape(it).is_empty() { it.clone() } else { shape(it) });
        alike
            .entry((shape(statement.text()), shape(before), new, change.cost))
            .or_default()
            .push(change);
    }
    let together = |copies: Vec<&Change<'a>>| {
        let steps = copies.iter().flat_map(|it| it.steps.clone()).collect();
        let change = Change::new(Kind::Slip, copies[0].line, copies[0].cost + 1, steps);
        Change { flaw: copies[0].flaw.clone(), ..change }
    };
    let is_enough =
        |copies: &Vec<&Change<'_>>| copies.len() > 1 + usize::from(copies[0].cost > LIKELY_IN_BOTH);
    alike.into_values().filter(is_enough).map(together).collect()
}

/// Of six lines that are alike, one for each roll, makes each that differs like the other five.
pub(super) fn odd_ones<'a>(context: &Context<'_, 'a>) -> Vec<Change<'a>> {
    let tokens = context.source.tokens();
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let is_keyword = |it: &Token<'_>| it.kind == TokenKind::Symbol && it.text.len() > 2;
        let shape = line.iter().map(|it| (it.kind as u8, is_keyword(it).then_some(it.text)));
        alike.entry(Vec::from_iter(shape)).or_default().push(line);
    }
    // Each roll may have several lines of one shape.
    let groups = alike.values().filter(|it| it.len() % 6 == 0).flat_map(|lines| {
        let period = lines.len() / 6;
        (0..period).map(move |first| [0, 1, 2, 3, 4, 5].map(|roll| lines[first + roll * period]))
    });
    groups.flat_map(|lines| (0..6).filter_map(move |odd| like_the_others(lines, odd))).collect()
}

fn like_the_others<'a>(lines: [&[Token<'_>]; 6], odd: usize) -> Option<Change<'a>> {
    let others = (0..6).filter(|it| *it != odd);
    let mut steps = Vec::new();
    for (place, token) in lines[odd].iter().enumerate() {
        let texts = Vec::from_iter(others.clone().map(|it| lines[it][place].text));
        // A number may go up or down with the roll.
        let by_roll = |step: i64| {
            let mut own = texts.iter().zip(others.clone()).map(|(text, roll)| {
                Some(text.parse::<i64>().ok()? + step * (odd as i64 - roll as i64))
            });
            own.next()?.filter(|first| own.all(|it| it == Some(*first))).map(|it| it.to_string())
        };
        let same = texts.iter().all(|it| *it == texts[0]).then(|| texts[0].to_owned());
        let wanted = same.or_else(|| by_roll(1)).or_else(|| by_roll(-1));
        let wanted = wanted.filter(|it| it != token.text);
        steps.extend(wanted.map(|it| Step::Replace(token.span.clone(), it)));
    }
    let neighbour = lines[odd.checked_sub(1).unwrap_or(1)][0].line;
    let change = Change::new(Kind::Slip, lines[odd][0].line, 11, steps);
    (1..=3).contains(&change.steps.len()).then(|| change.undoing(Flaw::OddCopy(neighbour)))
}
