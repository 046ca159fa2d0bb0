//! One slip that was made in every copy of some code, as in a die that is written out six times.

use std::collections::BTreeMap;

use syntax::{Node, Role};

use super::change::Change;
use super::step::Step;
use crate::findings::Kind;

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
