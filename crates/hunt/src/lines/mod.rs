//! Names the line at fault: by an experiment there that mends the solution, or by what a watch saw.
//!
//! A wrong line is worse than none, so nothing here rests on the text of the source alone.

mod prints;
mod witness;

use std::time::{Duration, Instant};

use anyhow::Result;
use snl_core::stress::control_boards;
use witness::{Witness, dodges_a_test};

use super::changes::{Idea, LIKELY_SLIP};
use super::crash;
use super::findings::{Finding, Kind};
use super::hunted::{Counts, GaveUp};
use super::lab::{Input, Lab, Ruling, Score, Search, TimeUp};

/// Changes that each need a compiler to run, which a plain hunt can wait for.
const MOST_BUILDS: usize = 4;
/// The search for lines stops after about this many runs, on any machine.
const MOST_RUNS: i64 = 6000;
/// For what is left to do once the search has ended.
const CLOSING_RUNS: i64 = 1200;
const CLOSING_TIME: Duration = Duration::from_secs(15);
/// A mend in the form that a person would write is tried after the slips, which are plainer.
const MEND_COST: i32 = 54;

/// What was found at the lines.
#[derive(Default)]
pub(super) struct Causes {
    pub findings: Vec<Finding>,
    /// The changes that showed them.
    pub changes: Vec<usize>,
    /// With all of those, the solution passes every check.
    pub is_whole: bool,
    pub counts: Option<Counts>,
    pub gave_up: Option<GaveUp>,
}

/// The first of the `checks` is the input that the report shows. A crash that is `known` gets its values.
pub(super) fn find(lab: &Lab<'_>, checks: &[Input], known: &mut [Finding]) -> Result<Causes> {
    let list = &lab.changes.list;
    let mut candidates = Vec::from_iter(list.iter().enumerate().filter_map(|(index, change)| {
        let cost = if matches!(change.idea, Idea::Mend) { MEND_COST } else { change.cost };
        (change.names_line() && !lab.is_refused(index)).then_some((index, cost))
    }));
    candidates.sort_by_key(|candidate| candidate.1);
    let mut builds = 0..MOST_BUILDS;
    candidates.retain(|&(index, _)| !lab.is_costly(index) || builds.next().is_some());

    lab.allow(MOST_RUNS);
    let strays = TimeUp::caught(prints::strays(lab, checks))?.unwrap_or_default();
    let Some(witness) = TimeUp::caught(Witness::new(lab, checks, &strays, known))? else {
        return Ok(Causes { gave_up: Some(GaveUp::Stopped), ..Causes::default() });
    };
    // No value explains a name that is not known, or a stack that has run out.
    let is_of_values = |it: &Finding| {
        it.kind == Kind::Crash && !crash::reports(it, "is not defined") && !it.is_stack_overflow()
    };
    for crash in known.iter_mut().filter(|it| is_of_values(it)) {
        crash.facts.extend(crash.line().map(|line| witness.at_crash(line)).unwrap_or_default());
    }
    let audited = witness.audit_shown();
    let lost_at = audited.as_ref().and_then(|it| it.miscount.as_ref()?.loss.as_ref()?.line());
    // Of two changes that are as likely, that at the line which loses a move undoes what the run showed.
    candidates.sort_by_key(|&(index, cost)| (cost, Some(list[index].line) != lost_at));
    let method = witness.wrong_method();
    // No edit mends a walk of one route, unless it is a search that takes the farthest square first.
    if method.is_some() && candidates.iter().all(|it| list[it.0].kind != Kind::WrongOrder) {
        candidates.clear();
    }
    let referee = &|chosen: &[usize]| {
        let witness = witness.taught_by(chosen)?;
        let causes = |findings| Causes {
            findings,
            changes: chosen.to_vec(),
            is_whole: true,
            counts: witness.drawn_counts(),
            gave_up: None,
        };
        Ok(witness
            .of_changes(chosen, true)?
            .map_or(Ruling::Refused(None), |it| Ruling::Taken(causes(it))))
    };
    let mut search = Search::new(lab, &candidates, checks, referee);
    let searched = TimeUp::caught(search.run(&strays))?;
    let gave_up = searched.is_none().then_some(GaveUp::Stopped);
    if let Some(causes) = searched.flatten() {
        return Ok(causes);
    }
    lab.allow(CLOSING_RUNS);
    lab.work_until(Instant::now() + CLOSING_TIME);
    // The squares that a piece looks at on its one route are no table of counts.
    let (partials, counts) = if method.is_none() {
        (search.partials, witness.drawn_counts())
    } else {
        (Vec::new(), None)
    };
    let causes = TimeUp::caught(in_part(lab, &witness, checks, strays.clone(), partials, method))?;
    Ok(Causes { counts, gave_up, ..causes.unwrap_or_default() })
}

/// What can be said when no changes make it pass everything.
fn in_part(
    lab: &Lab<'_>,
    witness: &Witness<'_, '_>,
    checks: &[Input],
    mut changes: Vec<usize>,
    partials: Vec<Vec<usize>>,
    method: Option<Finding>,
) -> Result<Causes> {
    let first = witness.sightings(&changes)?;
    let mut findings = witness.of_changes(&changes, false)?.unwrap_or_default();
    let mut sound = None;
    for partial in partials {
        if sound.is_none() && TimeUp::caught(is_sound(lab, checks, &partial))? == Some(true) {
            sound = Some(partial);
        }
    }
    if let Some(partial) = sound
        && let Some(witness) = TimeUp::caught(witness.taught_by(&partial))?
        && let Some(told) = witness.of_changes(&partial, false)?
        && let rest = TimeUp::caught(witness.sightings(&partial))?.unwrap_or_default()
        && !dodges_a_test(&told, &rest)
    {
        (findings, changes) = (told, partial);
        let mended = findings.iter().filter(|it| it.kind != Kind::ExtraOutput);
        // The change that ends a crash has no finding of its own.
        let made = changes.iter().map(|&it| &lab.changes.list[it]);
        let crashes = made.filter(|it| it.kind == Kind::Crash).map(|it| it.line);
        let changed = Vec::from_iter(mended.filter_map(Finding::line).chain(crashes));
        findings.extend(rest.into_iter().map(|it| Finding { changed: changed.clone(), ..it }));
    } else {
        findings.extend(method.map_or(first, |it| vec![it]));
    }
    Ok(Causes { findings, changes, ..Causes::default() })
}

/// Whether the last change mends too many boards for chance, and breaks none by a fault of its own.
fn is_sound(lab: &Lab<'_>, checks: &[Input], chosen: &[usize]) -> Result<bool> {
    let Some((&last, kept)) = chosen.split_last() else { return Ok(false) };
    // A slip that spoils a board with no jumps only makes up for a fault in taking them.
    let (problem, empty) = (lab.probe.problem(), checks[1].boards[0].keeping(|_| false));
    let empty = Input::of(problem, &[empty])?;
    let passes = |changes| anyhow::Ok(lab.score(changes, &empty, true)? == Score::Right);
    if lab.changes.list[last].kind == Kind::Slip && passes(kept)? && !passes(chosen)? {
        return Ok(false);
    }
    let inputs = Vec::from_iter(checks.iter().take(101));
    let (before, after) = (lab.scores(kept, &inputs)?, lab.scores(chosen, &inputs)?);
    let pairs = || before.iter().zip(&after);
    let failed = before.iter().filter(|&&it| it != Score::Right).count();
    let mended = pairs().filter(|it| it == &(&Score::Wrong, &Score::Right)).count();
    let broken = pairs().filter(|it| *it.0 == Score::Right && *it.1 != Score::Right).count();
    let is_enough = match lab.changes.list[last].kind {
        // A known fault may cancel a second one out on a few boards.
        Kind::Overwrites
        | Kind::WrongOrder
        | Kind::StopsEarly
        | Kind::WrongCount
        | Kind::MixesLevels => mended >= 3.max(8 * broken),
        _ if broken > 0 && (lab.changes.list[last].flaw.is_none() || mended < 20 * broken) => false,
        // Running out of steps is a fault only if the solution itself ran out of something.
        Kind::QueuesAgain | Kind::Crash => before[0] == Score::Failed && after[0] != Score::Failed,
        // Each of the boards that are shown passes alone.
        Kind::KeepsState => checks[0].boards.len() > 1 && after[0] == Score::Right,
        // With nothing to break, a slip could mend many boards by making up for another fault.
        _ => mended >= 10 && 10 * mended >= failed * if failed <= 70 { 6 } else { 8 },
    };
    if is_enough {
        return Ok(true);
    }
    // A second fault in keeping a rule may spoil many boards, or cancel this one out, but no control board.
    // An unlikely change may pass those only by putting the snakes out of action, which no bare board has.
    if mended < 10.max(2 * broken) {
        return Ok(false);
    }
    // That spoils only some of them, though, where a count that is one off spoils all.
    let controls = control_boards(problem);
    let fails_all = || {
        let plain = Input::each_of(problem, &controls)?;
        anyhow::Ok(!lab.scores(kept, &Vec::from_iter(&plain))?.contains(&Score::Right))
    };
    let controls = (lab.changes.list[last].cost <= LIKELY_SLIP || fails_all()?).then_some(controls);
    let bare = problem.bare_boards().into_iter().filter(|_| 10 * broken <= mended);
    for boards in controls.into_iter().chain(bare) {
        let plain = Input::each_of(problem, &boards)?;
        let passes = |changes| anyhow::Ok(lab.first_failure(changes, &plain)?.is_none());
        if !passes(kept)? && passes(chosen)? {
            return Ok(true);
        }
    }
    Ok(false)
}
