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

use super::subject::Subject;
use super::{search, undefined};
use crate::cases::{Case, suite_cases};
use crate::entry::Entry;
use crate::findings::Finding;
use crate::hunted::{Counterexample, Fix, FixSearch};
use crate::interrupt;
use crate::options::HuntOptions;
use crate::parallel::{in_order, lock};
use crate::solution::{Job, Language, Mode, Source};
use crate::verdict::Verdict;
use crate::warm::Screening;

/// The suite and 200 fresh boards.
const BOARDS_TO_PASS: usize = 300;
/// Where boards are cheap, a fix must pass this many, which few wrong ones would.
const CHEAP_BOARDS_TO_PASS: usize = 1000;

/// `None` if the solution is not a source file.
pub(super) fn search(
    subject: Subject<'_>,
    found: &Counterexample,
    findings: &[Finding],
    seed: u64,
    time: Duration,
) -> Result<Option<FixSearch>> {
    let (Some(source), started) = (subject.source(), Instant::now()) else { return Ok(None) };
    let edits = rank::likeliest_first(propose::all(source), findings, &found.mistakes);
    let failing = Case {
        name: String::new(),
        input: found.input.clone().into(),
        expected: found.expected.clone(),
    };
    let trials = Trials {
        original: subject.entry,
        cases: Mutex::new([vec![failing], suite_cases(subject.problem())?].concat()),
        time: draft_limit(found, source).min(subject.time_limit),
    };

    let mut tried = 0;
    loop {
        let work = |index: usize| {
            let edit = edits.get(tried + index).filter(|_| started.elapsed() < time);
            edit.map(|edit| trials.passes(&source.edited(edit.apply(&source.text)))).transpose()
        };
        let results = in_order(subject.pool, work, |&passes| passes)?;
        tried += results.len();
        let ended = |found| Ok(Some(FixSearch { found, tried, untried: edits.len() - tried }));
        if results.last() != Some(&true) {
            return ended(None);
        }
        let edit = &edits[tried - 1];
        let mended = source.edited(edit.apply(&source.text));
        if is_confirmed(subject, &mended, seed, &trials)? {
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
fn draft_limit(found: &Counterexample, source: &Source) -> Duration {
    let usual = if found.outcome.verdict.is_exhaustion() {
        Duration::from_millis(100)
    } else {
        found.outcome.time
    };
    let is_slow_to_start = matches!(source.language, Language::Java | Language::Kotlin);
    2 * usual + Duration::from_millis(if is_slow_to_start { 300 } else { 60 })
}

struct Trials<'a> {
    original: &'a Entry<'a>,
    /// Those that have killed an edit come first.
    cases: Mutex<Vec<Case>>,
    time: Duration,
}

impl Trials<'_> {
    fn passes(&self, edited: &Source) -> Result<bool> {
        let built = self.original.rebuild(edited, Mode::Draft);
        interrupt::check()?;
        let Ok(draft) = built else { return Ok(false) };
        let cases = lock(&self.cases).clone();
        for case in cases {
            let mut job = draft.job(&case);
            job.limits.time = self.time;
            let is_warm = draft.can_run_warm() && self.original.screening.is_useful();
            let passed = match Screening::memory_share(job.limits).filter(|_| is_warm) {
                Some(limits) => draft.pass_warm(Job { limits, ..job }, &case.expected)?.is_some(),
                None => draft.judge_fresh(job, &case.expected)?.verdict == Verdict::Accepted,
            };
            if !passed {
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
fn is_confirmed(
    subject: Subject<'_>,
    mended: &Source,
    seed: u64,
    trials: &Trials<'_>,
) -> Result<bool> {
    let built = subject.entry.rebuild(mended, subject.entry.toolchain.style(false).mode);
    interrupt::check()?;
    let Ok(entry) = &built else { return Ok(false) };
    let is_cheap = entry.can_run_warm()
        || entry.takes_batches()
        || matches!(mended.language, Language::C | Language::Cpp | Language::Rust | Language::Go);
    let boards = if is_cheap { CHEAP_BOARDS_TO_PASS } else { BOARDS_TO_PASS };
    let (subject, options) = (
        Subject::new(subject.pool, entry),
        HuntOptions { seed, boards, time: Duration::MAX, fix: None },
    );
    if let (_, Some(failure)) = search::search(subject, &options, || {})? {
        trials.try_first(Case::of("", subject.problem(), &failure.boards())?);
        return Ok(false);
    }
    Ok(undefined::in_passing_program(subject)?.is_empty())
}
