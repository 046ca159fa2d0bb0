//! From the first failure to a small board and the findings.

use std::time::{Duration, Instant};

use anyhow::Result;
use snl_core::stress::{Reply, control_boards, shrink};

use super::subject::{Subject, Trial};
use super::{crash, fallback, file, output, rules, search, slow, undefined};
use crate::cases::confirmed_answer;
use crate::compare::same_tokens;
use crate::findings::{Finding, Kind};
use crate::hunted::Counterexample;
use crate::options::HuntOptions;
use crate::verdict::{Outcome, Verdict};

/// Shrinking stops after this long.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// Repeats of a failing run, to see whether it always ends the same way.
const REPEATS: usize = 4;
/// The suite and a few fresh boards, for a program whose answer has to be picked out of other text.
const SECOND_SEARCH: usize = 125;

pub(super) fn examine(
    mut subject: Subject<'_>,
    mut first: Trial,
    options: &HuntOptions,
) -> Result<(Counterexample, Vec<Finding>)> {
    let mut findings = Vec::new();
    if let Some(finding) = file::reads_file(subject, &first)? {
        return Ok((on_any_board(subject, first)?, vec![finding]));
    }
    if let Some(reading) = output::find_reading(subject, &first)? {
        let lenient = Subject { reading, ..subject };
        let options = HuntOptions { boards: options.boards.min(SECOND_SEARCH), ..options.clone() };
        let (tried, failure) = search::search(lenient, &options, || {})?;
        findings.push(output::extra_output(
            &first,
            reading,
            failure.is_none().then_some(tried.len()),
        ));
        match failure {
            Some(failure) => (subject, first) = (lenient, failure),
            None => return Ok((on_any_board(subject, first)?, findings)),
        }
    }

    let (mut found, trial) = if first.verdict().is_exhaustion() {
        let (found, trial, finding) = exhaustion(subject, &first)?;
        findings.push(finding);
        (found, trial)
    } else {
        shrink_if_repeatable(subject, &first)?
    };
    let mut fails_nearly_all = false;
    match (&found.other_run, trial.verdict()) {
        (Some(other), _) => findings.push(fallback::changes_between_runs(&trial.outcome, other)),
        (None, Verdict::WrongAnswer) => {
            let controls = rules::probe(subject, &control_boards())?;
            fails_nearly_all =
                5 * controls.iter().filter(|t| !t.verdict().is_failure()).count() < controls.len();
            findings.extend(wrong_answer(subject, &mut found, [&trial, &first], &controls)?);
        }
        (None, Verdict::OutputLimit) => findings.push(fallback::for_answer(&trial)),
        (None, _) => {}
    }

    let undefined = undefined::in_failing_program(subject, &trial, fails_nearly_all)?;
    if undefined.iter().all(|finding| finding.kind != Kind::Crash) {
        findings.extend(crash::of(subject.source, &trial.outcome));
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
        found.mistakes.extend(rules::never_enters_goal(subject, trial)?);
        return Ok(vec![finding]);
    }
    let (mut findings, mistakes) = rules::test(subject, &failures, controls)?;
    found.mistakes = mistakes;
    if findings.is_empty() || trial.reply == Reply::NoNumber {
        findings.push(fallback::for_answer(trial));
    }
    Ok(findings)
}

fn on_any_board(subject: Subject<'_>, first: Trial) -> Result<Counterexample> {
    let (trial, minimal) = if first.verdict().is_exhaustion() {
        (first.clone(), false)
    } else {
        smallest(subject, &first)?
    };
    Ok(Counterexample {
        fails_on_any_board: true,
        ..counterexample(&first, &trial, minimal, None)?
    })
}

fn exhaustion(subject: Subject<'_>, first: &Trial) -> Result<(Counterexample, Trial, Finding)> {
    let (trial, minimal, finding) = slow::examine(subject, first)?;
    Ok((counterexample(first, &trial, minimal, None)?, trial, finding))
}

/// Shrinking and naming would both be misled by a program that is not repeatable.
fn shrink_if_repeatable(subject: Subject<'_>, first: &Trial) -> Result<(Counterexample, Trial)> {
    let (mut trial, mut minimal, mut other_run) =
        (first.clone(), false, different_run(subject, first)?);
    if other_run.is_none() {
        (trial, minimal) = smallest(subject, first)?;
        if trial.board != first.board {
            other_run = different_run(subject, &trial)?;
        }
    }
    Ok((counterexample(first, &trial, minimal, other_run)?, trial))
}

fn counterexample(
    first: &Trial,
    trial: &Trial,
    minimal: bool,
    other_run: Option<Outcome>,
) -> Result<Counterexample> {
    Ok(Counterexample {
        board: trial.board.clone(),
        expected: confirmed_answer(&trial.board)?.into(),
        outcome: trial.outcome.clone(),
        minimal,
        other_run,
        mistakes: Vec::new(),
        fails_on_any_board: false,
        jumps_at_first: first.board.jumps().len(),
    })
}

fn different_run(subject: Subject<'_>, first: &Trial) -> Result<Option<Outcome>> {
    let differs = |again: &Trial| {
        // Text around a number, such as a timing, may well change.
        let same_output = again.number().map_or_else(
            || same_tokens(&first.outcome.stdout, &again.outcome.stdout),
            |number| Some(number) == first.number(),
        );
        again.verdict() != first.verdict()
            || (first.verdict() == Verdict::WrongAnswer && !same_output)
    };
    let runs = subject.run_until(&vec![first.board.clone(); REPEATS], differs)?;
    Ok(runs.into_iter().find(differs).map(|again| again.outcome))
}

/// The smallest board with the same verdict, and whether there was time to finish.
fn smallest(subject: Subject<'_>, first: &Trial) -> Result<(Trial, bool)> {
    let (started, mut best, mut finished) = (Instant::now(), first.clone(), Ok(true));
    let subject = subject.within(slow::probe_limit(first.outcome.time));
    shrink(&first.board, |candidate| {
        if finished.is_err() || started.elapsed() > SHRINK_TIME {
            finished.iter_mut().for_each(|finished| *finished = false);
            return false;
        }
        let trial = subject.run(candidate).map_err(|error| finished = Err(error)).ok();
        trial.filter(|trial| trial.verdict() == first.verdict()).map(|trial| best = trial).is_some()
    });
    Ok((best, finished?))
}
