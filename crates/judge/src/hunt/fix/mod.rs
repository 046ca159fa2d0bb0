//! Looks for one small change that makes a program pass.
//!
//! Each edit is built as a draft and tried first on the boards that killed earlier ones, which ends
//! nearly all at once. One that passes the suite is then built and hunted like any solution.

mod edit;
mod names;
mod propose;
mod rank;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::probe::Probe;
use super::{search, undefined};
use crate::build::{Mode, Source};
use crate::hunt::findings::Finding;
use crate::hunt::hunted::{Counterexample, Fix, FixSearch};
use crate::options::HuntOptions;
use crate::run::{Case, suite_cases};
use crate::system::{in_order, lock};
use crate::text::same_tokens;

/// The suite and more fresh boards than are promised, since a wrong edit may fail on few.
const BOARDS_TO_PASS: usize = 1000;

/// `None` if the solution is not a source file.
pub(super) fn search(
    probe: Probe<'_>,
    found: &Counterexample,
    findings: &[Finding],
    seed: u64,
    time: Duration,
) -> Result<Option<FixSearch>> {
    let (Some(source), started) = (probe.source(), Instant::now()) else { return Ok(None) };
    let edits = rank::likeliest_first(propose::all(source), findings);
    let failing = Case {
        name: String::new(),
        input: found.input.clone().into(),
        expected: found.expected.clone(),
    };
    let trials = Trials {
        original: probe.within(draft_limit(found)),
        cases: Mutex::new([vec![failing], suite_cases(probe.problem())?].concat()),
    };

    let mut tried = 0;
    loop {
        let work = |index: usize| {
            let edit = edits.get(tried + index).filter(|_| started.elapsed() < time);
            edit.map(|edit| trials.passes(&source.edited(edit.apply(&source.text)))).transpose()
        };
        let results = in_order(&probe.runner.pool, work, |&passes| passes)?;
        tried += results.len();
        let ended = |found| Ok(Some(FixSearch { found, tried, untried: edits.len() - tried }));
        if results.last() != Some(&true) {
            return ended(None);
        }
        let edit = &edits[tried - 1];
        let mended = source.edited(edit.apply(&source.text));
        if is_confirmed(probe, &mended, seed, &trials)? {
            let line = |source: &Source| {
                source.text.lines().nth(edit.line - 1).unwrap_or_default().to_owned()
            };
            let after = if edit.drops_line() { String::new() } else { line(&mended) };
            return ended(Some(Fix {
                line: edit.line,
                before: line(source),
                after,
                source: mended.text,
            }));
        }
    }
}

/// Many edits make a loop endless, and each of those costs this much.
fn draft_limit(found: &Counterexample) -> Duration {
    let usual = if found.outcome.verdict.is_exhaustion() {
        Duration::from_millis(100)
    } else {
        found.outcome.time
    };
    2 * usual + Duration::from_millis(150)
}

struct Trials<'a> {
    original: Probe<'a>,
    /// Those that have killed an edit come first.
    cases: Mutex<Vec<Case>>,
}

impl Trials<'_> {
    fn passes(&self, edited: &Source) -> Result<bool> {
        let Some(draft) = self.original.rebuild(edited, Mode::Draft)? else { return Ok(false) };
        let cases = lock(&self.cases).clone();
        for case in cases {
            let printed =
                self.original.runner.toolchain.try_draft(&draft, self.original.job(&case))?;
            if !printed.is_some_and(|printed| same_tokens(&case.expected, &printed)) {
                self.try_first(case);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn try_first(&self, case: Case) {
        let mut cases = lock(&self.cases);
        cases.retain(|other| other.input != case.input);
        cases.insert(0, case);
    }
}

/// Whether it passes when built as the user's own file would be, and shows no undefined behaviour.
fn is_confirmed(probe: Probe<'_>, mended: &Source, seed: u64, trials: &Trials<'_>) -> Result<bool> {
    let mode = probe.runner.toolchain.style().mode;
    let Some(prepared) = &probe.rebuild(mended, mode)? else { return Ok(false) };
    let options = HuntOptions { seed, boards: BOARDS_TO_PASS, time: Duration::MAX, fix: None };
    let probe = Probe::new(probe.runner, prepared);
    if let (_, Some(failure)) = search::search(probe, &options, || {})? {
        trials.try_first(Case::of("", probe.problem(), &failure.boards())?);
        return Ok(false);
    }
    Ok(undefined::in_passing_program(probe)?.is_empty())
}
