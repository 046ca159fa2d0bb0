//! Whether the variables that a change writes are known where it writes them. A compiler, or Python,
//! would refuse the whole copy for one that is not.

use std::collections::HashMap;
use std::ops::Range;

use judge::text::pattern;
use syntax::{Node, Role};

use super::change::Change;
use super::step::Step;

pub(super) struct Reach<'a> {
    text: &'a str,
    /// Each use of a variable, with the code that is known to see it from there on.
    uses: HashMap<&'a str, Vec<(usize, Node<'a>)>>,
    /// Each name that a function declares `global`, and the part of it that may not use that yet.
    barred: Vec<(&'a str, Range<usize>)>,
    /// Where each loop starts.
    loops: Vec<usize>,
}

impl<'a> Reach<'a> {
    pub(super) fn of(text: &'a str, root: Node<'a>, is_compiled: bool) -> Reach<'a> {
        let is_scope =
            |it: &Node<'_>| matches!(it.role(), Role::Block | Role::Loop | Role::Function);
        let mut uses = HashMap::<_, Vec<_>>::new();
        for name in root.find(Role::Name).filter(|it| is_compiled && !it.is_member()) {
            let scope = name.function().and_then(|_| name.ancestors().find(is_scope));
            uses.entry(name.text()).or_default().push((name, scope));
        }
        // Globals and fields are left to the compiler.
        uses.retain(|_, all| {
            all.iter().any(|it| it.0.is_bound_here() && !it.0.is_function_name())
                && all.iter().all(|it| it.1.is_some())
        });
        let placed = |all: Vec<(Node<'a>, Option<Node<'a>>)>| {
            all.into_iter().filter_map(|(name, scope)| Some((name.span().end, scope?))).collect()
        };
        let barred = root.find(Role::Name).filter_map(|name| {
            let declaration = name.parent()?;
            let is_global = matches!(declaration.operator()?.text(), "global" | "nonlocal");
            is_global
                .then_some((name.text(), name.function()?.span().start..declaration.span().end))
        });
        let uses = uses.into_iter().map(|(name, all)| (name, placed(all))).collect();
        let loops = root.find(Role::Loop).map(|it| it.span().start).collect();
        Reach { text, uses, barred: barred.collect(), loops }
    }

    pub(super) fn allows(&self, change: &Change<'_>) -> bool {
        change.steps.iter().all(|step| {
            let span = step.span();
            let (at, new) = match step {
                // A loop's header declares its own counter.
                Step::Replace(_, new) if self.loops.contains(&span.start) && new.ends_with(')') => {
                    return true;
                }
                Step::Replace(_, new) => (span.end, new.clone()),
                Step::Guard(_, condition, _) => (span.start, condition.clone()),
                Step::Before(_, code) if !code.is_declaration => (span.start, code.text()),
                Step::After(_, code) if !code.is_declaration => (span.end, code.text()),
                _ => return true,
            };
            let names = |text| pattern!(r"(?:\.|->)?\w+").find_iter(text).map(|it| it.as_str());
            let is_kept = |name| {
                matches!(step, Step::Replace(..))
                    && names(&self.text[span.clone()]).any(|it| it == name)
            };
            let is_seen = |&(from, scope): &(usize, Node<'_>)| {
                from <= at && scope.span().start < span.start && span.end <= scope.span().end
            };
            names(&new).all(|name| {
                self.uses.get(name).is_none_or(|uses| is_kept(name) || uses.iter().any(is_seen))
                    && !self.barred.iter().any(|it| it.0 == name && it.1.contains(&at))
            })
        })
    }
}
