//! The words for where a program's counts first go wrong.

use snl_core::Jump;
use snl_core::counts::{Cause, Direction, Move, NearMiss, UNREACHED};

use super::runs::after;
use crate::events::{Holder, Loss, Miscount};
use crate::value::Value;

fn roll(step: Move) -> String {
    let jump = Jump { from: step.landed, to: step.to };
    let end = if step.landed == step.to {
        format!("reaches {}", step.to)
    } else {
        format!("takes the {jump}")
    };
    format!("From {}, a {} {end}", step.from, step.landed - step.from)
}

/// The square that the move is from gets its count at `counted_at`.
fn lost(loss: &Loss, counted_at: usize) -> String {
    match loss {
        // The words before it say nothing of the count of square 1.
        Loss::Refused { test, start: None | Some(1) } => {
            format!("That move gets no further than the test at line {test}.")
        }
        Loss::Refused { test, start: Some(start) } => format!(
            "But when {start} comes with that count, it gets no further than the test at line {test}, so that roll is not made."
        ),
        Loss::Untried { line, rolls, exit } => {
            let each = Vec::from_iter(rolls.iter().map(|it| format!("a {it}")));
            let tried = match (&rolls[..], each.split_last()) {
                ([first, _, .., last], _) if last - first + 1 == rolls.len() as i64 => {
                    format!("the rolls {first} to {last}")
                }
                (_, Some((last, others @ [_, ..]))) => format!("{} and {last}", others.join(", ")),
                _ => each.concat(),
            };
            let exit = exit.map(|it| format!(", before line {it} ends it")).unwrap_or_default();
            format!("But there the loop at line {line} tries only {tried}{exit}.")
        }
        Loss::Carried { line, origin, square } => format!(
            "But before that roll, line {line} moves `{origin}` to square {square}, and the rest of the \
             rolls are made from there."
        ),
        Loss::Displaced { line, origin, jump } => format!(
            "But for {}, line {line} sets `{origin}` to {}, where the {jump} starts. So no plain roll onto {0} is tried.",
            jump.to, jump.from
        ),
        Loss::PassedOver { line, square } => {
            format!("But the loop at line {line} never comes to square {square}.")
        }
        Loss::Idle { origin, square } => format!(
            "Line {counted_at} gives {square} that count, but the run ends with no roll made from there: \
             `{origin}` never comes to that square."
        ),
        Loss::StartsEarly { .. } => {
            "But this run rolls from 0, as if squares were numbered from there, while it takes the \
             jumps by their numbers from 1."
                .to_owned()
        }
        Loss::Astray { square, line, .. } => {
            format!("But for that roll, line {line} works out square {square}.")
        }
    }
}

pub(super) fn sentences(miscount: &Miscount) -> String {
    let Miscount { fault, variable, direction, base, line, other_line, answer, .. } = miscount;
    let rolls = |count: i64| match direction {
        _ if count >= UNREACHED => "the count for \"no route\"".to_owned(),
        _ if count as f64 <= -Value::EXACT => "a count far below 0".to_owned(),
        Direction::RollsSoFar => format!("the count {count}"),
        Direction::RollsLeft => format!("the count {count} for its rolls left"),
    };
    let (square, other_line) = (fault.square, other_line.unwrap_or(0));
    let right =
        fault.right.map_or("no route gets there".to_owned(), |right| format!("{right} is right"));
    let gives = |line: usize, count: i64| {
        let count = rolls(count);
        match miscount.holder {
            Holder::Entries => format!("line {line} gives square {square} {count} in `{variable}`"),
            Holder::Argument => {
                format!("line {line} hands `{variable}` square {square} with {count}")
            }
            Holder::Result => {
                format!("line {line} makes `{variable}` give square {square} {count}")
            }
            Holder::Rounds(each) => {
                format!(
                    "line {line} gives square {square} {count}, going by the rounds of the loop at line {each}"
                )
            }
            Holder::Number => {
                format!("line {line} gives square {square} {count}, going by `{variable}`")
            }
        }
    };
    let given = match fault.entry.zip(*line) {
        Some((entry, line)) if fault.cause == Cause::None => {
            format!("{}, which is right", gives(line, entry.count))
        }
        Some((entry, line)) => format!("{}, where {right}", gives(line, entry.count)),
        None if matches!(
            fault.cause,
            Cause::RestsOn(..)
                | Cause::AheadOfItsEnd(..)
                | Cause::JumpsBackwards(_)
                | Cause::Chains(..)
        ) =>
        {
            format!("it answers {}, where {right}", answer.unwrap_or(0))
        }
        None if matches!(miscount.holder, Holder::Entries) => {
            format!("square {square} never gets a count in `{variable}`, where {right}")
        }
        None => format!("square {square} never gets a count, where {right}"),
    };
    let start = |jump: Jump| if jump.is_ladder() { "a ladder's foot" } else { "a snake's head" };
    let why = match fault.cause {
        Cause::RestsOn(jump, _) if jump.from == square => {
            format!(
                "A roll lands there that soon, but it is {}, and the piece must go on to {}.",
                start(jump),
                jump.to
            )
        }
        Cause::RestsOn(jump, entry) => format!(
            "That takes a roll from {0}, which line {other_line} gives {1}. But {0} is {2}: a piece \
             that lands there must go on to {3}.",
            jump.from,
            rolls(entry.count),
            start(jump),
            jump.to
        ),
        Cause::AheadOfItsEnd(jump, entry) => format!(
            "That comes of the {jump}: line {other_line} gives {} the count {} before {} has any.",
            jump.from, entry.count, jump.to
        ),
        Cause::JumpsBackwards(jump) => {
            format!("That takes the {jump} the wrong way, from its end to its start.")
        }
        Cause::Chains(first, second) if *direction == Direction::RollsLeft => format!(
            "That takes the {second} with no roll. But a piece that the {first} leaves on {square} must \
             roll from there, since a roll takes only one jump."
        ),
        Cause::Chains(first, second) => format!(
            "That takes the {first} and the {second} in one roll, but a roll takes only one jump."
        ),
        Cause::NoRollGivesIt(Some(NearMiss::Uncounted(step))) => format!(
            "{}, but {square} gets the same count as {}, with nothing added for that roll.",
            roll(step),
            step.from
        ),
        Cause::NoRollGivesIt(Some(NearMiss::EndsElsewhere(step))) => format!(
            "{}. So that count is due to {}, which does not get it, and no legal roll gives it to {square}.",
            roll(step),
            step.to
        ),
        Cause::NoRollGivesIt(None) => {
            "No legal roll gives that from the counts of the other squares.".to_owned()
        }
        Cause::StartsHigh => match direction {
            Direction::RollsSoFar => "The piece starts there.".to_owned(),
            Direction::RollsLeft => "A piece that is there has won, and needs no roll.".to_owned(),
        },
        Cause::Overwritten(_) => format!("It had the right count before, from line {other_line}."),
        Cause::JumpNotTaken(step, _) if let Some(test) = miscount.test() => format!(
            "{}. Line {other_line} gives {} its count for that roll, but the jump from there gets no \
             further than the test at line {test}.",
            roll(step),
            step.landed
        ),
        Cause::JumpNotTaken(step, _) => format!(
            "{}. Line {other_line} gives {} its count for that roll, but the jump does not carry it \
             on to {square}.",
            roll(step),
            step.landed
        ),
        Cause::JumpCostsARoll(step) => format!(
            "{}, but {} gets one roll more than {}, where that roll lands.",
            roll(step),
            step.to,
            step.landed
        ),
        Cause::NeverLowered(step, source) if let Some(cut_at) = miscount.cut_at => format!(
            "{}. But the test at line {cut_at} cuts that call for {} short, before its count is \
             known. So {square} is worked out without that move, and never again.",
            roll(step),
            source.square
        ),
        Cause::NeverLowered(step, source) if miscount.loss.is_none() => format!(
            "{}. But line {other_line} gives {} its right count too late: {square} is never worked \
             out again from it.",
            roll(step),
            source.square
        ),
        Cause::Overtaken(step, source, count) => format!(
            "{}. Line {other_line} hands {} on with its right count, {}, but only after it has been \
             handed on with {count}. That roll is never made with the right count.",
            roll(step),
            source.square,
            source.count
        ),
        Cause::Missed(step) | Cause::NeverLowered(step, _) => {
            match direction.order(step.from, step.to).0 {
                // Where the counting starts, the program need not have a count at all.
                _ if fault.right == Some(1) => format!("{}.", roll(step)),
                source => format!("{}, and the count of {source} is right.", roll(step)),
            }
        }
        Cause::None => {
            let wins =
                if miscount.is_at_end { "But" } else { "One more roll ends a best route, but" };
            match (answer, &miscount.ended_at) {
                (Some(answer), Some((test, values))) => format!(
                    "{wins} your program answers {answer}. The test at line {test} ends the search{}.",
                    after(" when ", values)
                ),
                (Some(answer), None) => format!("{wins} your program answers {answer}."),
                (None, _) => format!("{wins} no number comes out as the answer."),
            }
        }
    };
    let why = match (miscount.set_up_at, &miscount.loss) {
        (Some((line, true)), _) => {
            format!("{why} Line {line} adds the jump, but that roll from its start stays.")
        }
        (Some((line, false)), _) if let Cause::RestsOn(jump, _) = fault.cause => {
            format!("{why} Line {line} allows that roll from {}.", jump.from)
        }
        (Some((line, false)), _) => format!("{why} Line {line} sets that move up."),
        (_, Some(loss @ Loss::Astray { step, .. })) if fault.cause != Cause::Missed(*step) => {
            format!("{}. {}", roll(*step), lost(loss, other_line))
        }
        (_, Some(Loss::Refused { .. })) if matches!(fault.cause, Cause::JumpNotTaken(..)) => why,
        (_, Some(loss)) => format!("{why} {}", lost(loss, other_line)),
        (None, None) => why,
    };
    let why = match miscount.came_by.filter(|_| miscount.loss.is_some()) {
        Some(jump) => format!(
            "{why} The search has come to {} by the {jump}, but only a roll that lands there takes the \
             next jump.",
            jump.to
        ),
        None => why,
    };
    let why = match miscount.held_as {
        Some(start) => {
            format!("{why} (It holds {square} as {start}, where the jump to it starts.)")
        }
        None => why,
    };
    match base {
        0 => format!("{given}. {why}"),
        _ => format!("{given}. {why} (`{variable}` itself counts from {base}, not 0.)"),
    }
}
