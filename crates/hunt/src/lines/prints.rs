//! Finds the prints without which the output is the answer alone.

use anyhow::Result;
use judge::text::same_tokens;
use snl_core::decode;

use crate::changes::Step;
use crate::findings::Kind;
use crate::lab::{Input, Lab};

/// With more prints than this, there are too many ways to pick the answer's.
const MOST_PRINTS: usize = 16;

/// The changes that leave one number for each board, and the right one most often.
pub(super) fn strays(lab: &Lab<'_>, checks: &[Input]) -> Result<Vec<usize>> {
    let list = &lab.changes.list;
    let sample = Vec::from_iter(checks.iter().step_by(11).take(6));
    // How many answers are right, if nothing else is printed wherever it ends well.
    let rate = |chosen: &[usize]| {
        let (mut right, mut ended) = (0, 0);
        for input in &sample {
            let Some(output) = lab.output(chosen, input, true)? else { continue };
            let text = decode(&output);
            let words = Vec::from_iter(text.split_whitespace().map(str::parse::<i64>));
            if words.len() != input.boards.len() || words.iter().any(Result::is_err) {
                return anyhow::Ok(None);
            }
            (right, ended) =
                (right + usize::from(same_tokens(&input.case.expected, &output)), ended + 1);
        }
        Ok((ended >= 3).then_some(right))
    };
    let all =
        (0..list.len()).filter(|&it| list[it].kind == Kind::ExtraOutput && !lab.is_refused(it));
    let (deletions, unlabellings): (Vec<_>, Vec<_>) =
        all.partition(|&it| matches!(list[it].steps[0], Step::Delete(_)));
    // Another fault may keep it from ending on the board that is shown.
    let mut outputs = sample.iter().filter_map(|it| lab.output(&[], it, false).transpose());
    let first = outputs.next().transpose()?;
    let has_more = |output: &Vec<u8>| {
        let text = decode(output);
        text.split_whitespace().count() > 1
            || text.split_whitespace().any(|it| it.parse::<f64>().is_err())
    };
    if deletions.len() > MOST_PRINTS
        || !first.as_ref().is_some_and(has_more)
        || checks[0].boards.len() > 1
    {
        return Ok(Vec::new());
    }

    // One print gives the answer, or two if another gives the -1.
    let alone = deletions.iter().map(|&it| vec![it]);
    let pairs = deletions
        .iter()
        .flat_map(|&a| deletions.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
    let mut best: Option<(usize, Vec<usize>)> = None;
    for kept in alone.rev().chain(pairs) {
        if kept.len() > 1 && best.is_some() {
            break;
        }
        let deleted = Vec::from_iter(deletions.iter().copied().filter(|it| !kept.contains(it)));
        let is_left = |it: &&usize| deleted.iter().all(|&gone| list[gone].line != list[**it].line);
        let chosen =
            Vec::from_iter(deleted.iter().chain(unlabellings.iter().filter(is_left)).copied());
        if let Some(right) =
            rate(&chosen)?.filter(|&right| best.as_ref().is_none_or(|best| right > best.0))
        {
            best = Some((right, chosen));
        }
    }
    // With no answer right, the print that was kept may not be the answer's.
    let keeps_last = |chosen: &[usize]| {
        deletions.iter().max_by_key(|&&it| list[it].line).is_some_and(|it| !chosen.contains(it))
    };
    let Some((right, mut chosen)) = best.filter(|best| best.0 > 0 || keeps_last(&best.1)) else {
        return Ok(Vec::new());
    };
    for change in chosen.clone() {
        let fewer = Vec::from_iter(chosen.iter().copied().filter(|&it| it != change));
        if rate(&fewer)? >= Some(right) {
            chosen = fewer;
        }
    }
    Ok(chosen)
}
