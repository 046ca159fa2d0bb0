//! Finds the prints without which the output is the answer alone.

use anyhow::Result;
use judge::text::{pattern, same_tokens};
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
    // How many answers are right, and how many are what it printed last, if nothing else is printed
    // wherever it ends well.
    let rate = |chosen: &[usize]| {
        let (mut right, mut last, mut outputs) = (0, 0, Vec::new());
        for input in &sample {
            let Some(output) = lab.output(chosen, input, true)? else { continue };
            let text = decode(&output);
            let words = Vec::from_iter(text.split_whitespace().map(str::parse::<i64>));
            if words.len() != input.boards.len() || words.iter().any(Result::is_err) {
                return anyhow::Ok(None);
            }
            let whole = lab.output(&[], input, true)?.unwrap_or_default();
            right += usize::from(same_tokens(&input.case.expected, &output));
            last += usize::from(last_number(&whole) == last_number(&output));
            outputs.push(output);
        }
        // A number that never changes, such as that of the first board, is right only by chance.
        let right = if outputs.iter().all(|it| *it == outputs[0]) { 0 } else { right };
        Ok((outputs.len() >= 3).then_some((right, last)))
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
        last_number(output).is_some() && text.trim().parse::<f64>().is_err()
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
    let mut best: Option<((usize, usize), Vec<usize>)> = None;
    for kept in alone.rev().chain(pairs) {
        if kept.len() > 1 && best.is_some() {
            break;
        }
        let deleted = Vec::from_iter(deletions.iter().copied().filter(|it| !kept.contains(it)));
        let is_left = |it: &&usize| deleted.iter().all(|&gone| list[gone].line != list[**it].line);
        let chosen =
            Vec::from_iter(deleted.iter().chain(unlabellings.iter().filter(is_left)).copied());
        if let Some(rated) =
            rate(&chosen)?.filter(|&it| best.as_ref().is_none_or(|best| it > best.0))
        {
            best = Some((rated, chosen));
        }
    }
    // With no answer right, only the print that comes last is taken for the answer's.
    let Some((rated, mut chosen)) = best.filter(|it| it.0 > (0, 2)) else { return Ok(Vec::new()) };
    for change in chosen.clone() {
        let fewer = Vec::from_iter(chosen.iter().copied().filter(|&it| it != change));
        if rate(&fewer)? >= Some(rated) {
            chosen = fewer;
        }
    }
    Ok(chosen)
}

fn last_number(output: &[u8]) -> Option<String> {
    Some(pattern!(r"-?\d+").find_iter(&decode(output)).last()?.as_str().to_owned())
}
