//! Why a run and a mended one go different ways: a loop's length, a test, or neither.

use std::ops::Range;
use std::ptr;

use syntax::{Node, Role};

use super::{Act, Sight, Trace, code};
use crate::changes::{reads_input, recurses};
use crate::events::Event;

/// The sights of two runs, which part after the `common` ones.
pub(super) struct Fork<'f, 'w, 'a> {
    /// The whole of the program's `own` run.
    pub trace: &'f Trace<'w, 'a>,
    pub own: &'f [&'f Sight<'w, 'a>],
    pub mended: &'f [&'f Sight<'w, 'a>],
    pub common: usize,
    pub edit: &'f Range<usize>,
}

impl Fork<'_, '_, '_> {
    pub(super) fn event(&self) -> Option<Event> {
        self.at_loop_or_test().or_else(|| self.strays())
    }

    pub(super) fn at_loop_or_test(&self) -> Option<Event> {
        self.at_loop().or_else(|| self.at_test())
    }

    fn is_edited(&self, node: Node<'_>) -> bool {
        node.span().contains(&self.edit.start)
    }

    /// A loop may go over a list, or up to a limit, that is set elsewhere.
    fn sets_length(&self, each: Node<'_>) -> bool {
        let mut definitions =
            each.ancestors().last().into_iter().flat_map(Node::all).filter_map(Node::definition);
        let set = definitions
            .rfind(|it| self.is_edited(it[1]) && it[0].is(Role::Name) && !each.holds(it[0]));
        let mut header = each.all().filter(|it| !each.body().is_some_and(|body| body.holds(*it)));
        self.is_edited(each) && !each.body().is_some_and(|it| self.is_edited(it))
            || set.is_some_and(|[name, _]| header.any(|it| it.text() == name.text()))
    }

    /// One run goes round a loop once more than the other.
    fn at_loop(&self) -> Option<Event> {
        let ways = [(self.mended, true), (self.own, false)];
        ways.into_iter().find_map(|(run, stops_early)| {
            let next = run.get(self.common).filter(|it| it.watch.act == Act::Round)?;
            let each = Some(next.watch.node).filter(|it| self.sets_length(*it))?;
            let earlier = self.own[..self.common].iter().filter(|it| ptr::eq(it.watch, next.watch));
            let earlier = Vec::from_iter(earlier.filter(|_| !next.is_first));
            let rounds = earlier.iter().rev().position(|it| it.is_first).map_or(0, |it| it + 1);
            // Under a recursion, those may be the rounds of several calls.
            let is_of_one_call = || {
                let mut changed =
                    next.parts().zip(earlier.last()?.parts()).filter(|it| it.0 != it.1);
                Some(rounds <= 6 && changed.nth(1).is_none())
            };
            if recurses(each) && is_of_one_call() == Some(false) {
                return None;
            }
            let is_counter = |name: &Node<'_>| {
                each.holds(*name) && each.body().is_some_and(|it| it.mentions(name.text()))
            };
            let counter = next.watch.values.iter().position(is_counter);
            let counter = counter
                .map(|place| (code(next.watch.values[place]), next.value(place)))
                .filter(|it| it.1.number().is_some());
            let is_die = rounds == 5 + usize::from(!stops_early)
                && each.loops().next().or(each.function()).is_some();
            let is_reading = reads_input(each) && !is_die;
            Some(Event::Rounds { line: each.line(), rounds, stops_early, counter, is_reading })
        })
    }

    fn at_test(&self) -> Option<Event> {
        // The test may have called a helper, whose sights follow its own.
        let place = self.own[..self.common].iter().rposition(|it| it.watch.act == Act::Test)?;
        let (last, called) = self.own[place..self.common].split_first()?;
        let helpers =
            called.iter().map(|it| it.watch.node.function()).collect::<Option<Vec<_>>>()?;
        let calls = |test: Node<'_>, helper: &Node<'_>| {
            helper.function_name().is_some_and(|name| test.mentions(name))
        };
        let is_turned = |test: &Node<'_>| {
            let is_whole = last.watch.node.span() == *self.edit;
            helpers.iter().all(|it| calls(*test, it))
                && (is_whole || helpers.iter().chain([test]).any(|it| self.is_edited(*it)))
        };
        let test = last.watch.node.find(Role::If).filter_map(Node::condition).find(is_turned)?;
        let led = |run: &[&Sight<'_, '_>]| held(test, run.get(self.common..)?);
        let holds = match (led(self.own), led(self.mended)) {
            _ if self.leaves_at(test) => Some(true),
            (Some(own), Some(mended)) if own == mended => None,
            (own, mended) => own.or(mended.map(|it| !it)),
        };
        let is_reading = test.loops().next().is_some_and(reads_input);
        Some(Event::Turns {
            line: test.line(),
            with: last.values_and_parts_in(test),
            holds,
            is_reading,
        })
    }

    /// Whether the program's own run goes on to a `break`, a `continue` or a `return` under a condition.
    fn leaves_at(&self, condition: Node<'_>) -> bool {
        let body = condition.ancestors().find(|it| it.is(Role::If)).and_then(Node::body);
        let row = self.trace.sights.iter().position(|it| ptr::eq(it, self.own[self.common - 1]));
        self.trace.exits.iter().any(|(after, exit)| {
            after.checked_sub(1) == row && body.is_some_and(|it| it.holds(exit.watch.node))
        })
    }

    fn strays(&self) -> Option<Event> {
        // A store that changes nothing is not logged, so it may have run in both.
        let [next, needed] = [self.own, self.mended]
            .map(|it| it.get(self.common).filter(|it| it.watch.act != Act::Store));
        // A statement that the edit takes out keeps its watch, though the mended run does not come to it.
        let needed = needed.filter(|it| it.watch.node.span() != *self.edit);
        let (next, needs) = (next?, needed?.line());
        let is_round = next.watch.act == Act::Round && self.sets_length(next.watch.node);
        let with = next.values_in(next.watch.node);
        (next.line() != needs && !is_round).then(|| Event::Strays {
            line: next.line(),
            with,
            needs,
        })
    }
}

/// Whether a condition was true, if the sights that come `later` show that.
fn held(condition: Node<'_>, later: &[&Sight<'_, '_>]) -> Option<bool> {
    let next =
        later.iter().map(|it| it.watch.node).find(|it| it.function() == condition.function())?;
    let test = condition.ancestors().find(|it| it.is(Role::If))?;
    let (body, block) = (test.body()?, test.parent()?);
    // A call that returns goes on in its caller, which may be this very block.
    let is_past = body.leaves() && !recurses(block) && block.holds(next) && next.id() > test.id();
    let is_other_branch = test.holds(next) && next != test;
    if body.holds(next) { Some(true) } else { (is_past || is_other_branch).then_some(false) }
}
