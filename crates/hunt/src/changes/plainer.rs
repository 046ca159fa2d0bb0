//! Of two changes that both pass, picks the one that says more about the fault.

use std::collections::BTreeSet;
use std::ops::Range;

use judge::text::pattern;
use syntax::{Node, Role};

use super::{Change, Changes, Step, statements};
use crate::findings::Kind;
use crate::flaw::Flaw;

/// A slip that costs no more than this is plain to see, as `>` for `>=` is.
const PLAIN_SLIP: i32 = 20;

impl Changes<'_> {
    /// What would say more than a change, the likeliest first: a plain slip, or one in a mark, in
    /// place of an experiment, the removal of the code that an unlikely slip alters, a step of one in
    /// place of another variable, or a higher limit in place of the removal or the move of its test.
    pub(crate) fn plainer_than(&self, slip: usize) -> impl Iterator<Item = usize> {
        let slip = &self.list[slip];
        let altered = match &slip.steps[..] {
            _ if slip.kind != Kind::Slip || slip.removed.is_some() => Vec::new(),
            [Step::Replace(span, _)] => {
                let own =
                    (slip.cost > 22).then(|| [vec![span.clone()], self.askings(span)].concat());
                own.into_iter()
                    .flatten()
                    .chain(self.verdicts(span).into_iter().filter(|_| slip.flaw.is_none()))
                    .collect()
            }
            _ if slip.cost <= 22 => Vec::new(),
            // An `else` may only keep a test from ever holding.
            [Step::Else(test)] => vec![test.span()],
            [Step::Before(place, _) | Step::After(place, _)] => self.verdicts(&place.span()),
            [Step::Delete(moved), Step::Before(anchor, _) | Step::After(anchor, _)] => {
                statements::disturbed_by_move(*moved, *anchor)
            }
            _ => Vec::new(),
        };
        // Another variable may only happen to do, where the one that is there is off by one.
        let is_one_off = |change: &Change<'_>| match (&slip.steps[..], &change.steps[..]) {
            ([Step::Replace(span, name)], [Step::Replace(same, sum)]) => {
                span == same
                    && pattern!(r"^[A-Za-z_]\w*$").is_match(name)
                    && pattern!(r"^\w+ [+-] 1$").is_match(sum)
            }
            _ => false,
        };
        let around = self.list.iter().enumerate().filter_map(|(index, change)| {
            let is_limit =
                matches!(change.flaw, Some(Flaw::TooSmall(_))) && change.cost < slip.cost;
            let is_plain = || change.cost <= PLAIN_SLIP || self.is_in_mark(change);
            if !slip.is_plain() && change.kind == Kind::Slip && is_plain()
                || is_one_off(change)
                || (slip.removed.is_some() || matches!(slip.steps[0], Step::Delete(_))) && is_limit
            {
                return Some((change.cost, 0, index));
            }
            let whole = change.removed.as_ref()?;
            let holds = |part: &Range<usize>| whole.start <= part.start && part.end <= whole.end;
            altered.iter().any(holds).then_some((change.cost, whole.len(), index))
        });
        BTreeSet::from_iter(around).into_iter().map(|(.., index)| index)
    }

    fn function_around(&self, code: &Range<usize>) -> Option<Node<'_>> {
        self.anatomy.as_ref()?.root.find(Role::Function).rfind(|it| it.span().contains(&code.start))
    }

    /// The tests by which the function around some code answers yes, no or -1. A slip may only switch one off.
    fn verdicts(&self, code: &Range<usize>) -> Vec<Range<usize>> {
        let own = self.function_around(code);
        let exits = own.iter().flat_map(|it| it.find(Role::Return));
        let verdicts =
            exits.filter(|it| it.parts().iter().any(|it| it.is(Role::Truth) || it.text() == "-1"));
        // A test that holds the code is not switched off by it.
        let is_apart = |it: &Node<'_>| {
            !it.ancestors().take(2).any(|it| it.is(Role::If) && it.span().contains(&code.start))
        };
        verdicts.filter(is_apart).map(Node::span).collect()
    }

    /// The calls of the function around some code, if that only answers yes or no. A slip may make it
    /// give one answer always.
    fn askings(&self, code: &Range<usize>) -> Vec<Range<usize>> {
        let Some(root) = self.anatomy.as_ref().map(|it| it.root) else { return Vec::new() };
        let is_verdict = |exit: Node<'_>| exit.parts().iter().any(|it| it.is(Role::Truth));
        let name = self
            .function_around(code)
            .filter(|it| it.has(Role::Return) && it.find(Role::Return).all(is_verdict))
            .and_then(Node::function_name);
        let is_own = |it: &Node<'_>| it.call().is_some_and(|it| Some(it.name.text()) == name);
        root.find(Role::Call).filter(is_own).map(Node::span).collect()
    }

    /// Whether it changes one word of a statement that sets a flag in a table.
    fn is_in_mark(&self, change: &Change<'_>) -> bool {
        let [Step::Replace(span, _)] = &change.steps[..] else { return false };
        let mut stores = self.anatomy.iter().flat_map(|it| &it.stores);
        stores.any(|it| it.statement.span().contains(&span.start) && !it.value.has(Role::Name))
    }
}
