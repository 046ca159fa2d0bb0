//! Faults in what a program prints, which hide whether its search is right.

use anyhow::Result;
use judge::run::{Outcome, Verdict};
use judge::text::{Reading, same_tokens};
use snl_core::decode;
use snl_core::stress::{Reply, control_boards};
use syntax::Role;

use super::findings::{Fact, Finding, Kind};
use super::probe::{Probe, Trial};
use super::trace::methods::draws;

/// Boards on which a way of reading the output is tried.
const SAMPLE: usize = 10;

/// Where the answer is, if the program prints it among other text.
///
/// A debug print may hold the right number by chance. So the answer must be in the same place on
/// most boards, or be the only thing there that could be an answer.
pub(super) fn find_reading(probe: Probe<'_>, first: &Trial) -> Result<Option<Reading>> {
    if probe.prepared.site.is_driven()
        || first.reply != Reply::NoNumber
        || Reading::FromEnd(0).number(&first.outcome.stdout).is_none()
    {
        return Ok(None);
    }
    let mut sample = probe.run_until(&control_boards(probe.problem())[..SAMPLE], |trial| {
        trial.reply == Reply::Failure
    })?;
    sample.retain(|trial| trial.reply != Reply::Failure);
    sample.push(first.clone());

    let is_right = |reading: Reading, trial: &Trial| {
        reading.number(&trial.outcome.stdout) == Some(trial.expected())
    };
    let score = |reading: Reading| sample.iter().filter(|trial| is_right(reading, trial)).count();
    let readings = (0..4).flat_map(|place| [Reading::FromEnd(place), Reading::FromStart(place)]);
    // Of equals, the earliest.
    let best = readings.rev().max_by_key(|&reading| score(reading));
    let reliable = best.filter(|&best| score(best) >= 3.max(sample.len() * 3 / 4));

    let has_one_number =
        |trial: &Trial| Reading::FromStart(1).number(&trial.outcome.stdout).is_none();
    let ends_with_lone_number = |trial: &Trial| {
        let text = decode(&trial.outcome.stdout);
        let mut lone = text.trim().lines().rev().map(|line| line.trim().parse::<i64>().is_ok());
        lone.next() == Some(true) && !lone.any(|is_lone| is_lone)
    };
    let is_plain = sample.iter().all(has_one_number) || sample.iter().all(ends_with_lone_number);
    Ok(reliable.or(is_plain.then_some(Reading::FromEnd(0))))
}

/// `passed` is the number of boards on which the number alone was right, if it always was.
pub(super) fn extra_output(first: &Trial, reading: Reading, passed: Option<usize>) -> Finding {
    let (output, number) = (first.outcome.stdout.clone(), reading.number(&first.outcome.stdout));
    Finding::new(Kind::ExtraOutput, Fact::ExtraOutput { output, number, passed })
}

/// No output, or one answer, whatever the board.
pub(super) fn constant(probe: Probe<'_>, trial: &Trial, controls: &[Trial]) -> Option<Finding> {
    let is_same = |other: &Trial| {
        other.reply == trial.reply
            && (other.number().is_some()
                || same_tokens(&other.outcome.stdout, &trial.outcome.stdout))
    };
    if trial.verdict() != Verdict::WrongAnswer || !controls.iter().all(is_same) {
        return None;
    }
    let (printed, boards) = (&trial.outcome.stdout, controls.len() + 1);
    let kind = if decode(printed).trim().is_empty() { Kind::NoOutput } else { Kind::SameAnswer };
    let output = probe.reading.number(printed).map_or(printed.clone(), |it| it.to_string().into());
    Some(Finding::new(kind, Fact::SameOutput { output, boards }))
}

/// What one wrong output implies, when no experiment explains it.
pub(super) fn for_answer(trial: &Trial) -> Finding {
    let (Trial { board, outcome, .. }, number) = (trial.clone(), trial.number());
    let kind = match (number, trial.expected()) {
        (None, _) if outcome.verdict.ended_well() && decode(&outcome.stdout).trim().is_empty() => {
            Kind::NoOutput
        }
        (None, _) => Kind::NotANumber,
        (Some(-1), _) => Kind::NoRoute,
        (Some(actual), expected) if expected == -1 || actual < expected => Kind::TooLow,
        _ => Kind::TooHigh,
    };
    Finding::new(kind, Fact::Answer { board, outcome: outcome.into(), number })
}

pub(super) fn changes_between_runs(probe: Probe<'_>, runs: [&Outcome; 2]) -> Finding {
    let finding =
        Finding::new(Kind::ChangesBetweenRuns, Fact::TwoResults(runs.map(Outcome::clone).into()));
    // Where a run has hit a limit, the clock may be all that differs.
    let source = probe.source().filter(|_| runs.iter().all(|it| it.verdict.ended_well()));
    match source.and_then(|it| Some((it, it.nodes(Role::Call).find(|it| draws(*it))?))) {
        Some((source, call)) => finding.at(source, call.line()),
        None => finding,
    }
}
