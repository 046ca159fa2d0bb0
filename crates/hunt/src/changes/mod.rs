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
mod numbering;
mod plainer;
mod reach;
mod rolls;
mod scanned;
mod scanned_names;
mod scopes;
mod setup;
mod slips;
mod statements;
mod step;
mod traps;
mod values;

pub(super) use anatomy::{
    Anatomy, Lookup, PUSHES, Store, TAKES, bare_tables, entry_parts, is_simple,
};
pub(super) use calls::{
    adds_one, callee, changed_by_call, helper_of, is_recursive, is_safe, is_safe_place,
    keeps_least, lists_moves, prints, reads_input, recurses,
};
use change::Context;
pub(super) use change::{Change, FIRST_RANK, Idea, LIKELY_SLIP};
use judge::build::Source;
use reach::Reach;
use snl_core::Problem;
pub(super) use step::{Code, Edit, Layout, Step, apply};
use syntax::Spelling;

use super::crash;
use super::findings::Finding;
use super::trace::{Watch, watches};

/// More would make the one build slow, and the last are the least likely.
const MOST_CHANGES: usize = 1200;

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
        let anatomy = source.root().map(|root| Anatomy::of(root, spelling));
        let mut list = match &anatomy {
            Some(anatomy) => {
                let context = &Context { source, anatomy, layout: &layout, problem, findings };
                let makers = [
                    experiments::all,
                    mends::all,
                    slips::all,
                    setup::all,
                    rolls::all,
                    numbering::all,
                    flags::all,
                    names::all,
                    scopes::all,
                    traps::all,
                    statements::all,
                    branches::all,
                    copies::odd_ones,
                ];
                makers.iter().flat_map(|make| make(context)).collect()
            }
            None => scanned::all(source),
        };
        let unused = anatomy.as_ref().map_or(&[][..], |it| &it.unused_functions);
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

    pub(super) fn are_plain(&self, chosen: &[usize]) -> bool {
        chosen.iter().all(|&index| self.list[index].is_plain())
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
