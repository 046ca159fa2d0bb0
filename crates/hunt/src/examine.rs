//! From the first failure to a small board and the findings, in one pass:
//! kept state, then input and output, then the board itself.

use std::time::Duration;

use anyhow::Result;
use judge::run::Verdict;
use snl_core::stress::{Reply, control_boards};

use super::findings::{Finding, Kind};
use super::hunted::Counterexample;
use super::probe::{Probe, Trial};
use super::slow::{Exhaustion, Slowness};
use super::state::{Cause, find_cause};
use super::undefined::Suspect;
use super::{counterexample, crash, file, output, rules, search, slow};
use crate::{HuntOptions, Phase};

/// The suite and a few fresh boards, for a program whose answer has to be picked out of other text.
const SECOND_SEARCH: usize = 125;

/// The failure may still have to be searched for undefined behaviour.
type Examined<'a> = (Counterexample, Vec<Finding>, Option<Suspect<'a>>);

/// A board that takes longer than this is suspected of being too slow.
const HASTY: Duration = Duration::from_millis(400);

/// The family of each board tried, and what was made of the one that failed.
pub(super) fn first_failure<'a>(
    probe: Probe<'a>,
    options: &HuntOptions,
    progress: impl Fn(Phase) + Sync,
) -> Result<(Vec<&'static str>, Option<Examined<'a>>)> {
    if let Some((board, outcome)) = options.exhausting.clone() {
        let first = Trial { earlier: Vec::new(), board, outcome, reply: Reply::Failure };
        if file::reads_file(probe, &first)?.is_none() {
            return Ok((vec!["given"], slow_board(probe, &first, Slowness::Judged)?));
        }
    }
    // The user's own board is not traded for a slower one.
    let hasty = if options.given.is_empty() { probe.within(HASTY) } else { probe };
    let is_slow = |it: &mut Trial| it.verdict() == Verdict::TimeLimit;
    let (mut tried, mut failure) = search::search(hasty, options, || progress(Phase::Searching))?;
    failure.iter().for_each(|_| progress(Phase::Shrinking));
    if let Some(suspect) = failure.take_if(|it| is_slow(it) && hasty.time_limit < probe.time_limit)
    {
        let alone = match suspect.earlier.is_empty() {
            true => Some(suspect),
            false => hasty.run_until(&suspect.boards(), Trial::failed)?.pop_if(is_slow),
        };
        // So only the board that is shown has to wait out the real limit.
        if let Some(first) = &alone
            && file::reads_file(probe, first)?.is_none()
            && let Some(examined) = slow_board(probe, first, Slowness::Suspected)?
        {
            return Ok((tried, Some(examined)));
        }
        (tried, failure) = search::search(probe, options, || progress(Phase::Searching))?;
        failure.iter().for_each(|_| progress(Phase::Shrinking));
    }
    Ok((tried, failure.map(|failure| examine(probe, failure, options)).transpose()?))
}

fn examine<'a>(probe: Probe<'a>, failure: Trial, options: &HuntOptions) -> Result<Examined<'a>> {
    let first = match find_cause(probe, failure)? {
        Cause::OneBoard(trial) => trial,
        Cause::Sequence(trial, minimal, finding) => {
            let findings = crash::of(probe.source(), &trial.outcome).into_iter().chain([finding]);
            return Ok((
                counterexample::new(probe, &trial, &trial, minimal)?,
                findings.collect(),
                None,
            ));
        }
    };
    if let Some(finding) = file::reads_file(probe, &first)? {
        return Ok((counterexample::on_any_board(probe, &first)?, vec![finding], None));
    }
    let warm = probe.warm_if_alike(&first)?;
    let probe = warm.unwrap_or(probe);
    let Some(reading) = output::find_reading(probe, &first)? else { return board(probe, &first) };

    // Screening would pass no board that has other text.
    let lenient = Probe { reading, ..warm.unwrap_or(probe.fresh()) };
    let options = HuntOptions { boards: options.boards.min(SECOND_SEARCH), ..options.clone() };
    let (tried, failure) = search::search(lenient, &options, || {})?;
    let (found, mut findings, suspect) = match &failure {
        Some(failure) => board(lenient, failure)?,
        None => (counterexample::on_any_board(probe, &first)?, Vec::new(), None),
    };
    findings.push(output::extra_output(&first, reading, failure.is_none().then_some(tried.len())));
    Ok((found, findings, suspect))
}

/// `None` if it runs out only under a short limit, and no board does under the real one.
fn slow_board<'a>(
    probe: Probe<'a>,
    first: &Trial,
    slowness: Slowness,
) -> Result<Option<Examined<'a>>> {
    let Some(Exhaustion { first, trial, minimal, mut finding }) =
        slow::examine(probe, first, slowness)?
    else {
        return Ok(None);
    };
    if finding.kind == Kind::TooSlow {
        finding = rules::fails_only_on_special_boards(probe, &trial)?.unwrap_or(finding);
    }
    let found = counterexample::new(probe, &first, &trial, minimal)?;
    Ok(Some((found, vec![finding], Some(Suspect { probe, trial, fails_nearly_all: false }))))
}

/// Shrinks the board and explains its verdict.
fn board<'a>(probe: Probe<'a>, first: &Trial) -> Result<Examined<'a>> {
    if first.verdict().is_exhaustion()
        && let Some(examined) = slow_board(probe, first, Slowness::Shown)?
    {
        return Ok(examined);
    }
    let (mut found, trial) = counterexample::shrink_if_repeatable(probe, first)?;
    let (mut findings, mut fails_nearly_all) = (Vec::new(), false);
    if let Some(other) = &found.other_run {
        findings.push(output::changes_between_runs(probe, [&trial.outcome, other]));
    } else if trial.verdict() == Verdict::WrongAnswer {
        let controls = rules::try_boards(probe, &control_boards(probe.problem()))?;
        fails_nearly_all = 5 * controls.iter().filter(|it| !it.failed()).count() < controls.len();
        findings = wrong_answer(probe, &mut found, [&trial, first], &controls)?;
    } else if trial.verdict() == Verdict::OutputLimit {
        findings.push(output::for_answer(&trial));
    } else {
        findings.extend(rules::fails_only_on_special_boards(probe, &trial)?);
    }
    Ok((found, findings, Some(Suspect { probe, trial, fails_nearly_all })))
}

/// `failures` are the shrunk board and the first that was found.
fn wrong_answer(
    probe: Probe<'_>,
    found: &mut Counterexample,
    failures: [&Trial; 2],
    controls: &[Trial],
) -> Result<Vec<Finding>> {
    let trial = failures[0];
    if let Some(finding) = output::constant(probe, trial, controls) {
        found.fails_on_any_board = true;
        // A count that some board needs may well have come from reaching the last square.
        if !matches!(trial.number(), Some(2..=20)) {
            found.mistakes.extend(rules::of_same_answer(probe)?);
        }
        return Ok(vec![finding]);
    }
    let (mut findings, mistakes) = rules::test(probe, &failures, controls)?;
    found.mistakes = mistakes;
    if findings.is_empty() || trial.reply == Reply::NoNumber {
        findings.push(output::for_answer(trial));
    }
    Ok(findings)
}
