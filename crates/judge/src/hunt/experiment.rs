//! Takes a failing solution to the lab, for the lines at fault and for a fix.

use std::time::{Duration, Instant};

use anyhow::Result;
use snl_core::decode;

use super::changes::{Changes, Idea};
use super::findings::{Finding, Kind};
use super::fix::Mending;
use super::hunted::{Counterexample, FixSearch};
use super::lab::{Input, Lab, TimeUp};
use super::lines::{self, Causes};
use super::probe::Probe;
use super::search::numbered_board;
use crate::build::Mode;
use crate::options::HuntOptions;
use crate::text::same_tokens;

/// The search for lines stops after this long.
const LINES_TIME: Duration = Duration::from_secs(15);
/// The suite and as many fresh boards.
const CHECKS: usize = 200;

/// Adds the lines to the findings. Gives whether they explain every failure, and the search for a fix.
pub(super) fn run(
    probe: Probe<'_>,
    found: &Counterexample,
    findings: &mut Vec<Finding>,
    options: &HuntOptions,
) -> Result<(bool, Option<FixSearch>)> {
    let Some(source) = probe.source() else { return Ok((false, None)) };
    let wants_lines = options.lines && source.root().is_some() && found.other_run.is_none();
    if !wants_lines && options.fix.is_none() {
        return Ok((false, None));
    }
    let (changes, started) = (&Changes::of(source, probe.problem(), findings), Instant::now());
    let checks = checks(probe, found, options.seed)?;

    // An index out of bounds must fail in the copy too, and not pass by luck.
    let is_undefined =
        source.language().has_sanitizers && findings.iter().any(|it| it.kind == Kind::Crash);
    let mode = if is_undefined { Mode::CheckedDraft } else { Mode::Draft };
    let is_wanted =
        |index: usize| options.fix.is_some() || !matches!(changes.list[index].idea, Idea::Mend);
    let deadline = started + options.fix.filter(|_| !wants_lines).unwrap_or(LINES_TIME);
    let open = || match Lab::open(probe, changes, mode, is_wanted, deadline)? {
        Some(lab) => Ok(behaves_alike(&lab, found, &checks[0], is_undefined)?.then_some(lab)),
        None => Ok(None),
    };
    let lab = TimeUp::caught(open())?.flatten();

    let mut causes = Causes::default();
    if let Some(lab) = lab.as_ref().filter(|_| wants_lines) {
        causes = lines::find(lab, &checks)?;
        merge(findings, &causes, changes);
    }
    let mend = |time| {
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
    Ok((causes.is_whole, options.fix.map(mend).transpose()?))
}

/// The input that is shown, single boards, the board that failed first, and some batches.
fn checks(probe: Probe<'_>, found: &Counterexample, seed: u64) -> Result<Vec<Input>> {
    let (problem, suite) = (probe.problem(), probe.problem().suite());
    let mut boards =
        Vec::from_iter((0..CHECKS).map(|index| numbered_board(problem, &suite, seed, index).1));
    if !boards.contains(&found.first) {
        boards[CHECKS - 1] = found.first.clone();
    }
    let shown = [&found.earlier[..], std::slice::from_ref(&found.board)].concat();
    let batches = (0..10).filter_map(|index| probe.prepared.site.boards_together(index, CHECKS));
    let batches = batches.filter(|batch| batch.len() > 1).map(|batch| &boards[batch]);
    let inputs = [&shown[..]].into_iter().chain(boards.chunks(1)).chain(batches);
    inputs.map(|boards| Input::of(problem, boards)).collect()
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
    Ok(match lab.output(&[], shown, ended_well)? {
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
    for finding in findings.iter_mut() {
        // A queue that overflows crashes at a line that is not at fault.
        let is_effect = finding.kind == Kind::Crash
            && has_mended(Kind::QueuesAgain)
            && !has_mended(Kind::Crash);
        if let Some((_, what)) = finding
            .line
            .filter(|_| is_effect)
            .and_then(|line| finding.text.split_once(&format!("line {line}: ")))
        {
            *finding = Finding::new(Kind::Crash, what);
        }
        finding.is_explained = causes.is_whole && finding.line.is_none();
    }
    for cause in &causes.findings {
        match findings.iter_mut().find(|it| it.kind == cause.kind && it.line.is_none()) {
            Some(old) => {
                *old = Finding { text: format!("{} {}", old.text, cause.text), ..cause.clone() }
            }
            None => findings.push(cause.clone()),
        }
    }
}
