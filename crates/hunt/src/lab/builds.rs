//! Builds the copies. One serves every change that can be switched on, and the rest get their own.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use judge::build::{BuildError, Mode, Source, Style};
use judge::run::Prepared;
use parking_lot::Mutex;
use regex_lite::{Regex, escape};
use syntax::{Node, Role};

use super::copy::{self, change_label, label_at, overlap, slot_label};
use super::switches::{Switched, change_pick, slot_pick};
use crate::changes::Changes;
use crate::probe::Probe;

/// Each try leaves out what the compiler refused in the one before.
const MOST_TRIES: usize = 6;
/// After this many builds of C++, which only a search for a fix makes, a precompiled header pays.
const FEW_BUILDS: usize = 6;

type Slot = Arc<OnceLock<Option<Arc<Prepared>>>>;
/// The changes that are always in effect, and whether no others can be switched on.
type Contents = (Vec<usize>, bool);
/// Each switch that is set, with its value.
type Picks = Vec<(usize, usize)>;

pub(super) struct Builds<'a> {
    probe: Probe<'a>,
    source: &'a Source,
    changes: &'a Changes<'a>,
    mode: Mode,
    /// For each change, unless it needs a build of its own.
    switched: Vec<Option<Switched<'a>>>,
    /// The labels of the pieces that the compiler has refused.
    refused: HashSet<String>,
    built: Mutex<HashMap<Contents, Slot>>,
    /// A second compiler that stays up takes longer to start than the first takes for several builds.
    compiler: Mutex<()>,
}

impl<'a> Builds<'a> {
    /// `None` if not even a copy with no changes builds. Only the changes that are `wanted` can be run.
    pub(super) fn new(
        probe: Probe<'a>,
        changes: &'a Changes<'a>,
        mode: Mode,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Builds<'a>> {
        let root = changes.anatomy.as_ref().map(|anatomy| anatomy.root);
        let switch = |index: usize| {
            Switched::of(
                &changes.list[index].steps,
                root.filter(|_| is_wanted(index))?,
                &changes.layout,
            )
        };
        let switched = (0..changes.list.len()).map(switch).collect();
        let (refused, built, compiler) = Default::default();
        let mut builds = Builds {
            probe,
            source: probe.source()?,
            changes,
            mode,
            switched,
            refused,
            built,
            compiler,
        };
        builds.refuse_bad_syntax();
        for tries_left in (0..=MOST_TRIES).rev() {
            let text = builds.write(&[], false)?;
            let words = match builds.compile(text.clone(), 0) {
                Ok(main) => {
                    builds
                        .built
                        .lock()
                        .insert((Vec::new(), false), Arc::new(Some(Arc::new(main)).into()));
                    return Some(builds);
                }
                Err(BuildError::Rejected(words)) => String::from_utf8_lossy(&words).into_owned(),
                Err(_) => return None,
            };
            let place = format!(
                r"(?m)^(?:.*/)?{}:(\d+)(?:$|:.*(?:error|required from here|in expansion of))",
                escape(&builds.source.name)
            );
            let (place, earlier) = (Regex::new(&place).ok()?, builds.refused.clone());
            let lines = place.captures_iter(&words).filter_map(|found| found[1].parse().ok());
            builds.refuse(lines.filter_map(|line| label_at(&text, line)).collect());
            let is_stuck = builds.refused == earlier;
            builds.free_slots(&earlier);
            if is_stuck || tries_left == 1 {
                // The experiments are few and regular, and so the likeliest to build.
                let plain = (0..changes.list.len()).filter(|&index| changes.list[index].is_plain());
                builds.refused.extend(plain.map(change_label));
            }
            if is_stuck && builds.refused == earlier {
                break;
            }
        }
        None
    }

    /// A bad piece from which a variable gets its type makes errors of the good pieces after it.
    fn refuse(&mut self, labels: Vec<&str>) {
        let gives_type = |slot: Node<'_>| {
            let mut types = slot.ancestors().take(2).filter_map(|it| it.field("type"));
            !slot.is_statement() && types.any(|it| matches!(it.text(), "auto" | "var"))
        };
        let ways = self.switched.iter().enumerate();
        let typing = ways.filter(|it| it.1.iter().flat_map(Switched::places).any(gives_type));
        let typing = typing.map(|(change, _)| change_label(change));
        let (typing, mut is_spoilt) = (HashSet::<_>::from_iter(typing), false);
        for label in labels {
            is_spoilt |= typing.contains(label);
            if !is_spoilt || typing.contains(label) {
                self.refused.insert(label.to_owned());
            }
        }
    }

    /// Gives the changes in a slot builds of their own, if that slot cannot be switched at all. The
    /// compiler shows that by refusing the slot's own code, or one more change there each time.
    fn free_slots(&mut self, earlier: &HashSet<String>) {
        let places =
            |it: &Option<Switched<'a>>| Vec::from_iter(it.iter().flat_map(Switched::places));
        // For each slot, how many of its changes were refused before, and how many are now.
        let mut refusals = HashMap::<_, [usize; 2]>::new();
        for (change, ways) in self.switched.iter().enumerate() {
            let is_in = [earlier, &self.refused].map(|it| it.contains(&change_label(change)));
            for slot in places(ways) {
                let counts = refusals.entry(slot.id()).or_default();
                *counts = [0, 1].map(|it| counts[it] + usize::from(is_in[it]));
            }
        }
        let is_stuck = |slot: &Node<'_>| {
            let [before, now] = refusals[&slot.id()];
            self.refused.contains(&slot_label(*slot)) || (1..now).contains(&before)
        };
        let slots = Vec::from_iter(self.switched.iter().flat_map(places).filter(is_stuck));
        for (change, ways) in self.switched.iter_mut().enumerate() {
            if places(ways).iter().any(|it| slots.contains(it)) {
                *ways = None;
                self.refused.remove(&change_label(change));
            }
        }
    }

    /// No compiler refuses a script's bad piece, and one would spoil the whole copy.
    fn refuse_bad_syntax(&mut self) {
        let (source, changes) = (self.source, self.changes);
        let is_bad = |text: String| source.edited(text).nodes(Role::Error).next().is_some();
        let can_tell = !source.language().grammar.is_some_and(|it| it.has_macros)
            && !is_bad(source.text.clone());
        if can_tell && self.write(&[], false).is_some_and(is_bad) {
            let bad =
                (0..changes.list.len()).filter(|&it| changes.applied(&[it]).is_some_and(is_bad));
            self.refused.extend(bad.map(change_label));
        }
    }

    pub(super) fn needs_own_build(&self, change: usize) -> bool {
        self.switched[change].is_none()
    }

    pub(super) fn is_refused(&self, change: usize) -> bool {
        self.refused.contains(&change_label(change))
    }

    /// The copy for some changes, and its picks. `None` if they clash, or it does not build.
    pub(super) fn get(&self, chosen: &[usize]) -> Option<(Arc<Prepared>, Picks)> {
        let (forced, switched): (Vec<_>, Vec<_>) =
            chosen.iter().partition(|&&it| self.needs_own_build(it));
        let (edits, mut picks) = (self.changes.edits(&forced)?, Vec::new());
        for &change in &switched {
            let ways = self.switched[change].as_ref()?;
            let is_overwritten =
                |slot: Node<'_>| edits.iter().any(|(it, _)| overlap(it, &slot.span()));
            let own = Vec::from_iter(ways.slots.iter().map(|slot| (slot_pick(slot.0), change + 1)));
            let is_taken =
                |(pick, _): &(usize, usize)| picks.iter().any(|taken: &(_, _)| taken.0 == *pick);
            if ways.places().any(is_overwritten) || own.iter().any(is_taken) {
                return None;
            }
            picks.extend(own);
            picks.push((change_pick(change), 1));
        }
        // A change that is tried alone needs no switches in its build.
        let is_bare = switched.is_empty() && chosen.len() == 1;
        let (slot, count) = {
            let mut built = self.built.lock();
            (built.entry((forced.clone(), is_bare)).or_default().clone(), built.len())
        };
        let build = || self.compile(self.write(&forced, is_bare)?, count).ok().map(Arc::new);
        Some((slot.get_or_init(build).clone()?, picks))
    }

    fn write(&self, forced: &[usize], is_bare: bool) -> Option<String> {
        let Some(anatomy) = &self.changes.anatomy else { return self.changes.applied(forced) };
        let wanted = (0..self.switched.len()).filter(|it| !is_bare && !self.is_refused(*it));
        let switched = Vec::from_iter(
            wanted.filter_map(|index| Some((index, self.switched[index].as_ref()?))),
        );
        copy::write(self.changes, anatomy, &switched, forced, &self.refused)
    }

    fn compile(&self, text: String, earlier: usize) -> Result<Prepared, BuildError> {
        let toolchain = &self.probe.runner.toolchain;
        let is_one_of_many = earlier > FEW_BUILDS && !toolchain.options.fresh;
        let _turn = (!self.source.language().builds_slowly).then(|| self.compiler.lock());
        let style = Style { mode: self.mode, is_one_of_many, ..toolchain.style() };
        self.probe.prepared.rebuild(&self.source.edited(text), toolchain, style)
    }
}
