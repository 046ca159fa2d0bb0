//! Faults in what a program prints, which hide whether its search is right.

use anyhow::Result;
use snl_core::decode;
use snl_core::stress::{Reply, control_boards};

use super::findings::{Finding, Kind};
use super::probe::{Probe, Reading, Trial};
use crate::run::Verdict;
use crate::text::{one_line, same_tokens};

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
    let shown = one_line(&first.outcome.stdout, 50);
    let number =
        reading.number(&first.outcome.stdout).map_or("a number".to_owned(), |n| n.to_string());
    let search = match passed {
        Some(boards) => format!("The number itself was right on all {boards} boards tried."),
        None => "The rest of this report is about the number alone.".to_owned(),
    };
    let advice =
        "A judge compares everything that is printed, so remove prompts, labels and debug prints.";
    Finding::new(Kind::ExtraOutput, format!("It prints `{shown}` for {number}. {advice} {search}"))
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
    let boards = controls.len() + 1;
    if decode(&trial.outcome.stdout).trim().is_empty() {
        let text = format!(
            "It ends well and prints nothing on all {boards} boards tried. Check that the search \
             enters the last square, and that the print is reached, goes to stdout and is flushed."
        );
        return Some(Finding::new(Kind::NoOutput, text));
    }
    let shown = probe
        .reading
        .number(&trial.outcome.stdout)
        .map_or_else(|| one_line(&trial.outcome.stdout, 50), |n| n.to_string());
    let text = format!(
        "It prints `{shown}` on all {boards} boards tried, whose answers differ. Check that the \
         jumps are read and used, and that the search reaches the last square."
    );
    Some(Finding::new(Kind::SameAnswer, text))
}
