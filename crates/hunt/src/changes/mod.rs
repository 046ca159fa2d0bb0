//! The changes that might make a solution pass: experiments, slips undone, and mends.
//!
//! Nothing here is run or believed. The lab finds out which of them help.

mod anatomy;
mod branches;
mod calls;
mod change;
mod copies;
mod experiments;
mod flags;
mod mends;
mod names;
mod reach;
mod scanned;
mod scanned_names;
mod scopes;
mod setup;
mod slips;
mod statements;
mod step;
mod traps;
mod values;

use std::collections::BTreeSet;
use std::ops::Range;

pub(super) use anatomy::{
    Anatomy, Lookup, PUSHES, Store, TAKES, bare_tables, entry_parts, is_simple,
};
pub(super) use calls::{changed_by_call, is_recursive, is_safe, prints, reads_input, recurses};
use change::Context;
pub(super) use change::{Change, FIRST_RANK, Idea};
use judge::build::Source;
pub(super) use names::variables;
use reach::Reach;
use snl_core::Problem;
pub(super) use step::{Code, Edit, Layout, Step, apply};
use syntax::{Node, Role, Spelling};

use super::crash;
use super::findings::{Finding, Flaw, Kind};
use super::trace::{Watch, watches};

/// More would make the one build slow, and the last are the least likely.
const MOST_CHANGES: usize = 1200;

/// A slip that costs no more than this is plain to see, as `>` for `>=` is.
const PLAIN_SLIP: i32 = 20;

/// A source file with all that might be done to it.
pub(super) struct Changes<'a> {
    pub layout: Layout<'a>,
    /// `None` in a language with no grammar.
    pub anatomy: Option<Anatomy<'a>>,
    pub watches: Vec<Watch<'a>>,
    /// The likeliest first.
    pub list: Vec<Change<'a>>,
}

impl<'a> Changes<'a> {
    pub(super) fn of(source: &'a Source, problem: Problem, findings: &[Finding]) -> Changes<'a> {
        let spelling = source.language().grammar.map_or(Spelling::BRACES, |it| it.spelling);
        let layout = Layout::of(&source.text, source.root(), spelling);
        let anatomy = source.root().map(Anatomy::of);
        let mut list = match &anatomy {
            Some(anatomy) => {
                let context = &Context { source, anatomy, layout: &layout, problem, findings };
                let makers = [
                    experiments::all,
                    mends::all,
                    slips::all,
                    setup::all,
                    flags::all,
                    names::all,
                    scopes::all,
                    traps::all,
                    statements::all,
                    branches::all,
                ];
                makers.iter().flat_map(|make| make(context)).collect()
            }
            None => scanned::all(source),
        };
        let unused = anatomy.as_ref().map(Anatomy::unused_functions).unwrap_or_default();
        let is_dead =
            |step: &Step<'_>| unused.iter().any(|it| it.span().contains(&step.span().start));
        list.retain(|change| change.steps.first().is_some_and(|step| !is_dead(step)));
        if let Some(root) = source.root() {
            let reach = Reach::of(&source.text, root, spelling.is_compiled);
            list.retain(|change| reach.allows(change));
        }
        list.extend(copies::all(&list, source.root()));
        list.sort_by_key(|change| change.cost);
        list.truncate(MOST_CHANGES);
        let crash = crash::line(findings);
        let mut watches =
            anatomy.as_ref().map(|it| watches(it, spelling, crash)).unwrap_or_default();
        watches.retain(|watch| !unused.iter().any(|it| it.holds(watch.node)));
        Changes { layout, anatomy, watches, list }
    }

    /// What would say more than a change, the likeliest first: a plain slip, or one in a mark, in
    /// place of an experiment, the removal of the code that an unlikely slip alters, or a higher limit in place
    /// of the removal of its test.
    pub(super) fn plainer_than(&self, slip: usize) -> impl Iterator<Item = usize> {
        let slip = &self.list[slip];
        let altered = match &slip.steps[..] {
            _ if slip.kind != Kind::Slip || slip.removed.is_some() => Vec::new(),
            [Step::Replace(span, _)] => {
                let own = (slip.cost > 22).then(|| span.clone());
                own.into_iter()
                    .chain(self.verdicts(span).into_iter().filter(|_| slip.flaw.is_none()))
                    .collect()
            }
            _ if slip.cost <= 22 => Vec::new(),
            [Step::Delete(moved), Step::Before(anchor, _) | Step::After(anchor, _)] => {
                statements::disturbed_by_move(*moved, *anchor)
            }
            _ => Vec::new(),
        };
        let around = self.list.iter().enumerate().filter_map(|(index, change)| {
            let is_limit =
                matches!(change.flaw, Some(Flaw::TooSmall(_))) && change.cost < slip.cost;
            let is_plain = || change.cost <= PLAIN_SLIP || self.is_in_mark(change);
            if !slip.is_plain() && change.kind == Kind::Slip && is_plain()
                || slip.removed.is_some() && is_limit
            {
                return Some((change.cost, 0, index));
            }
            let whole = change.removed.as_ref()?;
            let holds = |part: &Range<usize>| whole.start <= part.start && part.end <= whole.end;
            altered.iter().any(holds).then_some((change.cost, whole.len(), index))
        });
        BTreeSet::from_iter(around).into_iter().map(|(.., index)| index)
    }

    /// The tests by which the function around some code answers yes or no. A slip may only switch one off.
    fn verdicts(&self, code: &Range<usize>) -> Vec<Range<usize>> {
        let functions = self.anatomy.iter().flat_map(|it| it.root.find(Role::Function));
        let own = functions.filter(|it| it.span().contains(&code.start)).last();
        let exits = own.iter().flat_map(|it| it.find(Role::Return));
        let verdicts = exits.filter(|it| it.parts().iter().any(|it| it.is(Role::Truth)));
        // A test that holds the code is not switched off by it.
        let is_apart = |it: &Node<'_>| {
            !it.ancestors().take(2).any(|it| it.is(Role::If) && it.span().contains(&code.start))
        };
        verdicts.filter(is_apart).map(Node::span).collect()
    }

    /// Whether it changes one word of a statement that sets a flag in a table.
    fn is_in_mark(&self, change: &Change<'_>) -> bool {
        let [Step::Replace(span, _)] = &change.steps[..] else { return false };
        let mut stores = self.anatomy.iter().flat_map(|it| &it.stores);
        stores.any(|it| it.statement.span().contains(&span.start) && !it.value.has(Role::Name))
    }

    /// The source with some changes made. `None` if they clash, or are not plain.
    pub(super) fn applied(&self, chosen: &[usize]) -> Option<String> {
        apply(self.layout.text, 0..self.layout.text.len(), &self.edits(chosen)?)
    }

    /// The plain edits of some changes.
    pub(super) fn edits(&self, chosen: &[usize]) -> Option<Vec<Edit>> {
        let steps = chosen.iter().flat_map(|&index| &self.list[index].steps);
        steps.map(|step| self.layout.edit(step)).collect()
    }
}
