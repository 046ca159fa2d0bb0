//! From the first failure to a small board and the findings.

use anyhow::Result;
use snl_core::stress::{Reply, control_boards};

use super::state::{Cause, find_cause};
use super::subject::{Subject, Trial};
use super::{counterexample, crash, fallback, file, output, rules, search, slow, undefined};
use crate::findings::{Finding, Kind};
use crate::hunted::Counterexample;
use crate::options::HuntOptions;
use crate::verdict::Verdict;

/// The suite and a few fresh boards, for a program whose answer has to be picked out of other text.
const SECOND_SEARCH: usize = 125;

pub(super) fn examine(
    subject: Subject<'_>,
    failure: Trial,
    options: &HuntOptions,
) -> Result<(Counterexample, Vec<Finding>)> {
    let first = match find_cause(subject, failure)? {
        Cause::OneBoard(trial) => trial,
        Cause::Sequence(trial, finding) => {
            let found =
                counterexample::new(subject, &trial, &trial, finding.kind == Kind::KeepsState)?;
            return Ok((
                found,
                crash::of(subject.source(), &trial.outcome).into_iter().chain([finding]).collect(),
            ));
        }
    };
    if let Some(finding) = file::reads_file(subject, &first)? {
        return Ok((counterexample::on_any_board(subject, &first)?, vec![finding]));
    }
    let Some(reading) = output::find_reading(subject, &first)? else {
        return examine_board(subject, &first);
    };

    let lenient = Subject { reading, ..subject };
    let options = HuntOptions { boards: options.boards.min(SECOND_SEARCH), ..options.clone() };
    let (tried, failure) = search::search(lenient, &options, || {})?;
    let (found, mut findings) = match &failure {
        Some(failure) => examine_board(lenient, failure)?,
        None => (counterexample::on_any_board(subject, &first)?, Vec::new()),
    };
    findings.push(output::extra_output(&first, reading, failure.is_none().then_some(tried.len())));
    Ok((found, findings))
}

fn examine_board(subject: Subject<'_>, first: &Trial) -> Result<(Counterexample, Vec<Finding>)> {
    let mut findings = Vec::new();
    let (mut found, trial) = if first.verdict().is_exhaustion() {
        let (trial, minimal, finding) = slow::examine(subject, first)?;
        findings.push(finding);
        (counterexample::new(subject, first, &trial, minimal)?, trial)
    } else {
        counterexample::shrink_if_repeatable(subject, first)?
    };
    let mut fails_nearly_all = false;
    match (&found.other_run, trial.verdict()) {
        (Some(other), _) => findings.push(fallback::changes_between_runs(&trial.outcome, other)),
        (None, Verdict::WrongAnswer) => {
            let controls = rules::probe(subject, &control_boards(subject.problem()))?;
            fails_nearly_all =
                5 * controls.iter().filter(|t| !t.verdict().is_failure()).count() < controls.len();
            findings.extend(wrong_answer(subject, &mut found, [&trial, first], &controls)?);
        }
        (None, Verdict::OutputLimit) => findings.push(fallback::for_answer(&trial)),
        (None, _) if findings.iter().all(|finding| finding.kind == Kind::TooSlow) => {
            if let Some(finding) = rules::fails_only_on_special_boards(subject, &trial)? {
                findings = vec![finding];
            }
        }
        (None, _) => {}
    }

    let undefined = undefined::in_failing_program(subject, &trial, fails_nearly_all)?;
    if undefined.iter().all(|finding| finding.kind != Kind::Crash) {
        findings.extend(crash::of(subject.source(), &trial.outcome));
    }
    findings.extend(undefined);
    Ok((found, findings))
}

/// `failures` are the shrunk board and the first that was found.
fn wrong_answer(
    subject: Subject<'_>,
    found: &mut Counterexample,
    failures: [&Trial; 2],
    controls: &[Trial],
) -> Result<Vec<Finding>> {
    let trial = failures[0];
    if let Some(finding) = output::constant(subject, trial, controls) {
        found.fails_on_any_board = true;
        found.mistakes.extend(rules::never_enters_goal(subject)?);
        return Ok(vec![finding]);
    }
    let (mut findings, mistakes) = rules::test(subject, &failures, controls)?;
    found.mistakes = mistakes;
    if findings.is_empty() || trial.reply == Reply::NoNumber {
        findings.push(fallback::for_answer(trial));
    }
    Ok(findings)
}
