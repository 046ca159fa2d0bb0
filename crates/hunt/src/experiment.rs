//! Takes a failing solution to the lab, for the lines at fault and for a fix.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use anyhow::Result;
use judge::build::Mode;
use judge::system::in_order;
use judge::text::same_tokens;
use snl_core::{Board, decode, fewest_rolls};

use super::changes::Changes;
use super::crash;
use super::findings::{Finding, Kind};
use super::fix::Mending;
use super::hunted::{Counterexample, FixSearch, GaveUp, HuntResult, Hunted};
use super::lab::{Input, Lab, TimeUp};
use super::lines::{self, Causes};
use super::probe::Probe;
use super::search::numbered_board;
use super::undefined::Suspect;
use crate::{HuntOptions, Phase};

/// The search for lines counts its runs. This only ends one whose runs are slow in some other way.
const BACKSTOP: Duration = Duration::from_secs(45);
/// The suite and as many fresh boards.
const CHECKS: usize = 200;
/// Runs on several boards at once, of two boards and up.
const BATCHES: usize = 9;
/// A program of many steps is given one in so many of the small ones.
const THINNING: usize = 3;

/// Adds the suspect's findings, the lines, the counts and the search for a fix to a failed hunt.
pub(super) fn run(
    probe: Probe<'_>,
    hunted: &mut Hunted,
    suspect: Option<Suspect<'_>>,
    options: &HuntOptions,
    progress: impl Fn(Phase),
) -> Result<()> {
    let Hunted { result: HuntResult::Broken(found), findings, .. } = hunted else { return Ok(()) };
    let last_findings = || suspect.as_ref().map_or(Ok(Vec::new()), Suspect::findings);
    let has_tree = probe.source().is_some_and(|source| source.root().is_some());
    let wants_lines = options.lines && has_tree && found.other_run.is_none();
    let Some(source) = probe.source().filter(|_| wants_lines || options.fix.is_some()) else {
        findings.extend(last_findings()?);
        crash::describe_input(probe, findings);
        return Ok(());
    };
    let mut checks = checks(probe, found, options.seed)?;
    let shown = &checks[0].clone();
    let time = options.fix.filter(|_| !wants_lines).unwrap_or(BACKSTOP);
    let setup = Setup { probe, found, shown, wants_mends: options.fix.is_some(), time };

    // The copy is built beside the sanitizers' build, and stands unless they find something.
    let is_early = suspect.as_ref().is_some_and(Suspect::is_worth_overtaking);
    let early = is_early.then(|| Changes::of(source, probe.problem(), findings));
    let (last, early_lab) = probe
        .pool
        .join(last_findings, || early.as_ref().map(|changes| setup.open(changes, findings)));
    let (last, started, late) = (last?, Instant::now(), OnceCell::new());
    let early = early.as_ref().zip(early_lab).filter(|_| last.is_empty());
    findings.extend(last);
    let (changes, lab) = early.unwrap_or_else(|| {
        let changes = late.get_or_init(|| Changes::of(source, probe.problem(), findings));
        (changes, setup.open(changes, findings))
    });
    let lab = lab?.inspect(|lab| lab.work_until(started + time));

    if lab.as_ref().is_some_and(Lab::is_laborious) {
        let mut turns = (0..THINNING).cycle();
        checks.retain(|it| {
            let is_known = it.boards == shown.boards || it.boards == [found.first.clone()];
            it.is_small() && turns.next() == Some(0) || is_known
        });
    }

    let is_solved = findings.iter().any(Finding::is_at_fault);
    let mut causes = Causes { is_whole: is_solved, ..Causes::default() };
    causes.gave_up = (wants_lines && lab.is_none()).then_some(GaveUp::NoCopy);
    if let Some(lab) = lab.as_ref().filter(|_| wants_lines && !is_solved) {
        causes = lines::find(lab, &checks, findings)?;
    }
    merge(findings, &causes, changes);
    if !causes.is_whole {
        crash::describe_input(probe, findings);
    }
    let mend = |time| {
        progress(Phase::Fixing);
        let deadline = if wants_lines { Instant::now() } else { started } + time;
        let mending = Mending {
            probe,
            changes,
            findings,
            causes: &causes.changes,
            is_explained: causes.is_whole,
            seed: options.seed,
            deadline,
        };
        mending.search(lab.as_ref(), &checks)
    };
    hunted.fix = options.fix.map(mend).transpose()?;
    hunted.gave_up = causes.gave_up.filter(|_| !hunted.findings.iter().any(Finding::is_at_fault));
    (hunted.is_explained, hunted.counts) = (causes.is_whole, causes.counts);
    Ok(())
}

/// Looks for a fix for undefined behaviour in a program that passes.
pub(super) fn mend_passing(
    probe: Probe<'_>,
    findings: &[Finding],
    options: &HuntOptions,
) -> Result<Option<FixSearch>> {
    let Some((source, time)) = probe.source().zip(options.fix).filter(|_| !findings.is_empty())
    else {
        return Ok(None);
    };
    let (changes, deadline) =
        (&Changes::of(source, probe.problem(), findings), Instant::now() + time);
    let mending = Mending {
        probe,
        changes,
        findings,
        causes: &[],
        is_explained: false,
        seed: options.seed,
        deadline,
    };
    mending.search(None, &[]).map(Some)
}

/// What a lab is opened with.
struct Setup<'a> {
    probe: Probe<'a>,
    found: &'a Counterexample,
    shown: &'a Input,
    wants_mends: bool,
    time: Duration,
}

impl<'a> Setup<'a> {
    /// `None` unless the copy builds in time, and fails as the solution did.
    fn open(&self, changes: &'a Changes<'a>, findings: &[Finding]) -> Result<Option<Lab<'a>>> {
        let Setup { probe, found, shown, wants_mends, time } = *self;
        // An index out of bounds must fail in the copy too, and not pass by luck.
        let is_native = probe.source().is_some_and(|it| it.language().sanitizers.is_some());
        let is_undefined = is_native && findings.iter().any(|it| it.kind == Kind::Crash);
        let mode = if is_undefined { Mode::CheckedDraft } else { Mode::Draft };
        let is_wanted = |index: usize| wants_mends || changes.list[index].names_line();
        let open = |mode| {
            let lab = Lab::open(probe, changes, mode, is_wanted, Instant::now() + time)?;
            let Some(mut lab) = lab else { return Ok(None) };
            lab.measure_steps(shown, found.outcome.verdict.ended_well())?;
            Ok(behaves_alike(&lab, found, shown, is_undefined)?.then_some(lab))
        };
        let open = |mode| TimeUp::caught(open(mode)).map(Option::flatten);
        Ok(match open(mode)? {
            // A script's draft is not checked, so one edit that is no valid code spoils it.
            None if !changes.layout.spelling.is_compiled => open(Mode::Plain)?,
            Some(lab) if lab.is_heavy() && is_native && !is_undefined => {
                open(Mode::OptimizedDraft)?.or(Some(lab))
            }
            lab => lab,
        })
    }
}

/// The input that is shown, single boards, the board that failed first, and some batches.
fn checks(probe: Probe<'_>, found: &Counterexample, seed: u64) -> Result<Vec<Input>> {
    let (problem, suite) = (probe.problem(), probe.problem().suite());
    let make = |index| Ok((index < CHECKS).then(|| numbered_board(problem, &suite, seed, index).1));
    let mut boards = in_order(probe.pool, make, |_| false)?;
    if !boards.contains(&found.first) {
        boards[CHECKS - 1] = found.first.clone();
    }
    let shown = [&found.earlier[..], std::slice::from_ref(&found.board)].concat();
    let batches = (0..).map_while(|index| probe.prepared.site.boards_together(index, CHECKS));
    let mut batches = batches.filter(|batch| batch.len() > 1).map(|batch| &boards[batch]);
    let first = Vec::from_iter(batches.by_ref().take(BATCHES));
    // A program leaves a board with no route by another path, which may spoil the next board.
    let has_no_route = |it: &&[Board]| it.iter().rev().skip(1).any(|it| fewest_rolls(it).is_none());
    let batches = first.into_iter().chain(batches.find(has_no_route));
    let inputs = [&shown[..]].into_iter().chain(boards.chunks(1)).chain(batches);
    let mut inputs = inputs.map(|it| Input::of(problem, it)).collect::<Result<Vec<_>>>()?;
    inputs[0].is_exhausting = found.outcome.verdict.is_exhaustion();
    Ok(inputs)
}

/// The control: with no change switched on, the copy must fail as the solution did.
fn behaves_alike(
    lab: &Lab<'_>,
    found: &Counterexample,
    shown: &Input,
    is_undefined: bool,
) -> Result<bool> {
    let ended_well = found.outcome.verdict.ended_well();
    // A long output has been cut.
    let opening = |output: &[u8]| {
        Vec::from_iter(decode(output).split_whitespace().take(20).map(String::from))
    };
    let output = match lab.output(&[], shown, ended_well)? {
        // A search of every path may end, after more steps than any mended one takes.
        None if ended_well && !is_undefined => lab.output_at_last(shown)?,
        output => output,
    };
    Ok(match output {
        Some(output) if ended_well && !is_undefined => {
            opening(&output) == opening(&found.outcome.stdout)
        }
        Some(output) => !same_tokens(&shown.case.expected, &output),
        None => !ended_well || is_undefined,
    })
}

/// A finding with a line takes the place of one of its kind that has none.
fn merge(findings: &mut Vec<Finding>, causes: &Causes, changes: &Changes<'_>) {
    let has_mended = |kind: Kind| causes.changes.iter().any(|&it| changes.list[it].kind == kind);
    let is_told = causes.is_whole && causes.findings.iter().all(Finding::has_reason);
    for finding in findings.iter_mut() {
        // A queue that overflows crashes at a line that is not at fault.
        let is_effect = finding.kind == Kind::Crash
            && causes.is_whole
            && has_mended(Kind::QueuesAgain)
            && !has_mended(Kind::Crash);
        finding.place.take_if(|_| is_effect);
        finding.is_explained = is_told && finding.place.is_none();
    }
    for cause in causes.findings.iter().cloned() {
        match findings
            .iter_mut()
            .find(|it| it.kind == cause.kind && it.place.is_none() && cause.board.is_none())
        {
            Some(old) => *old = Finding { facts: [&old.facts[..], &cause.facts].concat(), ..cause },
            None => findings.push(cause),
        }
    }
}
