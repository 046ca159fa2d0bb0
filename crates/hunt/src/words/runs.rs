//! The words for what a watched run showed. Each text starts in lower case, to follow "On this board,".

use judge::text::counted;
use snl_core::counts::Cause;

use super::{counts, lines};
use crate::events::Event;
use crate::findings::Finding;
use crate::value::{Value, Values};

pub(super) const OF_CHANCE: &str = "Routes that are picked by chance may miss the best one. A \
    breadth-first search cannot: find every square that one roll reaches, then two, and so on.";

/// The finding's line is the one that was changed to see what would happen.
pub(super) fn sentences(event: &Event, finding: &Finding) -> String {
    let own_line = finding.line().unwrap_or(0);
    let if_changed = |line: &usize| match *line == own_line {
        _ if !finding.also_edited.is_empty() => {
            format!("with line {own_line} and {} changed", lines(&finding.also_edited))
        }
        true => "with that line changed".to_owned(),
        false => format!("with line {own_line} changed"),
    };
    let this_or = |what: &str, line: &usize| match *line == own_line {
        true => format!("this {what}"),
        false => format!("the {what} at line {line}"),
    };
    match event {
        Event::Miscounts(miscount) => counts::sentences(miscount),
        Event::Repeats { line, is_recursion, square, values, times, is_whole } => {
            let call = this_or("call", line);
            let times =
                format!("{}{}", if *is_whole { "" } else { "at least " }, counted(*times, "time"));
            match (square, is_recursion) {
                (Some(square), true) => format!(
                    "{call} comes to square {square} {times}, in no fewer rolls than at first."
                ),
                (Some(square), false) => {
                    format!("square {square} is queued {times}, in no fewer rolls than at first.")
                }
                (None, _) if values.is_empty() => format!("the same entry is handed on {times}."),
                (None, true) => format!("{call} is made with {} {times}.", listed(values)),
                (None, false) => format!("{} is queued {times}.", listed(values)),
            }
        }
        Event::MarksLate { table, line } => format!(
            "the search sets `{table}` only at line {line}, outside the loop that queues. So a square \
             that waits in the queue is not marked yet, and is queued again."
        ),
        Event::MarksEntries { table, entry, line } => format!(
            "the test at line {line} does not stop that. It looks for the whole of `{entry}` in \
             `{table}`, and two entries for one square need not be equal."
        ),
        Event::CountsEntries { counter, times, taken } => format!(
            "`{counter}` has gone up {times} times when the search takes {}, which one roll reaches. \
             So it counts squares, and not rolls.",
            listed(taken)
        ),
        Event::PilesUp => "these calls pile up until the stack overflows.".into(),
        Event::Strays { line, with, needs } => format!(
            "it comes to line {line}{}, and would go on at line {needs} with line {own_line} changed.",
            after(" with ", with)
        ),
        Event::Raises { place, old, new, was_right } => {
            let new = shown(*new);
            match was_right {
                true => format!("`{place}` is {old}, which is right. Then this line stores {new}."),
                false => format!(
                    "`{place}` is {old}. Then this line stores {new}, and the {old} is lost."
                ),
            }
        }
        Event::Falls { place, square, old, new } => {
            let square = square.map(|it| format!(" (square {it})")).unwrap_or_default();
            match old {
                Some(old) => {
                    format!("running the loop again lowers `{place}`{square} from {old} to {new}.")
                }
                None => format!("running the loop again sets `{place}`{square} to {new}."),
            }
        }
        Event::WrongStep { name, from, to: (to, left), best: (best, least) } => format!(
            "`{name}` takes the piece from square {from} to {to}, which leaves {} to go. Going to \
             {best} would leave {least}.",
            counted(*left, "roll")
        ),
        Event::Gambles { name, first: [a, b, c] } => {
            format!("this line throws the die at random: `{name}` is {a}, {b}, {c} and so on.")
        }
        Event::Endless { line, rounds, values } => format!(
            "{} goes round at least {rounds} times and gets nowhere: its test keeps seeing the \
             same values, such as {}.",
            this_or("loop", line),
            listed(values)
        ),
        Event::StillGoing { line, rounds, fewest, stuck } => format!(
            "{} is still going after {rounds} rounds{}, though {}.",
            this_or("loop", line),
            after(", each with ", stuck),
            fewest.map_or("no route reaches the last square".into(), |it| format!(
                "a route of {} wins",
                counted(it as usize, "roll")
            ))
        ),
        Event::RunsDry => {
            "this loop ends after one round, so the search never gets past the first roll.".into()
        }
        Event::TextKey { table, key, asked_at } => format!(
            "this line stores a jump in `{table}` under the text `\"{key}\"`. Line {asked_at} looks up \
             the number {key}, which is another key."
        ),
        Event::OneList { table, rows: [a, b], stored_at } => format!(
            "`{table}[{a}]` and `{table}[{b}]` are one and the same list. What line {stored_at} stores \
             in one row shows in the other."
        ),
        Event::Backwards { line, place, jump } => format!(
            "line {line} stores the {jump} from its end to its start: `{place}` is {}.",
            jump.from
        ),
        Event::Misplaced { line, place, jump } => format!(
            "line {line} stores the {jump} in `{place}`, which is not where the search looks for it."
        ),
        Event::Erases { line, place, jump, came_by } => format!(
            "line {line} writes over `{place}`, where the {came_by} ends. But that cell holds the {jump}, \
             which every best route takes, and which no roll has taken by then."
        ),
        Event::Unshifted(jump) => format!(
            "the board gives the {jump} in numbers from 1, but this run numbers its squares from 0."
        ),
        Event::TooFewJumps { ladders, snakes } => {
            format!(
                "the board has {} and {}.",
                counted(*ladders, "ladder"),
                counted(*snakes, "snake")
            )
        }
        Event::Misreads { line, table, indices, square, owner, right, jump } => {
            let [read, right] =
                [indices, right].map(|[row, column]| format!("`{table}[{row}][{column}]`"));
            let whose = owner.map_or("off the board".into(), |it| format!("square {it}"));
            let result = match i64::from(jump.from) == *square {
                true => format!("it misses the {jump}"),
                false => format!("it finds the {jump} there"),
            };
            format!(
                "line {line} reads {read} for square {square}, but that is {whose}. Square {square} is {right}. So {result}."
            )
        }
        Event::Marks { line, table, square, test } => format!(
            "line {line} marks square {square} in `{table}`. The test at line {test} cannot tell \
             whether the piece has stayed on a marked square, or has landed there and jumped on."
        ),
        Event::StartsEarly => {
            "so its first roll is from square 0, but the piece starts on square 1.".into()
        }
        Event::Joins { line, name, text } => format!(
            "the end of a jump comes to line {line} as text. So the `+` there joins `\"{}\"` and {}, and does not add them: `{name}` is `\"{text}\"`.",
            text / 10,
            text % 10
        ),
        Event::Wraps { line, place, value } => format!(
            "line {line} stores {value} in `{place}`: adding to the largest `int` wraps round to the smallest."
        ),
        Event::Drifts { name, squares: [a, b, c] } => format!(
            "the rolls 1, 2 and 3 from square {} take `{name}` to {a}, {b} and {c}. Each starts where the \
             last one ended, so they add up. Keep the square that is rolled from in a variable of its own.",
            a - 1
        ),
        Event::Walks { from, to, rolls } => format!(
            "this line counts the walk from square {from} to {to} by its length, as if nothing stood in \
             its way. But {} cannot make that walk without landing on a snake or a ladder.",
            counted(*rolls as usize, "roll")
        ),
        Event::Differs { line, is_after, name, is_size, with, is, needs } => format!(
            "{}`{name}` is {} {} line {line}{}, and would be {} {}.",
            if *is_size { "the size of " } else { "" },
            shown(*is),
            if *is_after { "after" } else { "at" },
            after(" when ", with),
            shown(*needs),
            if_changed(line)
        ),
        Event::Rounds { line, rounds, stops_early: true, is_reading: true, .. } => {
            format!(
                "the loop at line {line} stops reading after {}, with more to be read.",
                counted(*rounds, "round")
            )
        }
        Event::Rounds { line, rounds, is_reading: true, .. } => {
            format!(
                "the loop at line {line} has read all of its jumps after {}, but goes on reading.",
                counted(*rounds, "round")
            )
        }
        Event::Rounds { line, rounds, stops_early, counter, .. } => {
            let (does, but) = match (stops_early, counter.clone().map(|it| listed(&vec![it]))) {
                (true, Some(round)) => ("stops", format!("and never gets to {round}")),
                (true, None) => ("stops", "which is too soon".into()),
                (false, Some(round)) => ("should stop", format!("but goes on to {round}")),
                (false, None) => ("should stop", "but goes on".into()),
            };
            format!("the loop at line {line} {does} after {}, {but}.", counted(*rounds, "round"))
        }
        Event::BreaksOff => "the run gets no further than this line, and gives no answer.".into(),
        Event::SwitchesOff([first, last]) if first == last => {
            format!(
                "that change keeps line {first} from running, so the fault may be in what it does."
            )
        }
        Event::SwitchesOff([first, last]) => format!(
            "that change keeps lines {first} to {last} from running, so the fault may be in what they do."
        ),
        Event::Answers { given, right: -1 } if given.is_empty() => {
            "no route reaches the last square, but it prints nothing, and not -1.".into()
        }
        Event::Answers { given, right } if given.is_empty() => {
            format!("it prints nothing, where {right} is right.")
        }
        Event::Answers { given, right: -1 } => {
            format!("no route reaches the last square, but it answers `{given}` and not -1.")
        }
        Event::Answers { given, right } => format!("it answers `{given}`, where {right} is right."),
        Event::Turns { line, with, holds, .. } => {
            let (is, would) = match holds {
                Some(holds) => (format!("is {holds}"), format!("be {}", !holds)),
                None => ("goes one way".into(), "go the other".into()),
            };
            let when = after(" when ", with);
            format!("the test at line {line} {is}{when}, and would {would} {}.", if_changed(line))
        }
    }
}

/// For a method that cannot work.
pub(super) fn advice(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::WrongStep { .. } => {
            "This piece follows one route, but a move that looks worse can win sooner. A breadth-first \
             search cannot miss it: find every square that one roll reaches, then two, and so on."
        }
        Event::Gambles { .. } => OF_CHANCE,
        Event::Walks { .. } => {
            "Only a search that makes each roll can tell. A breadth-first search does: find every square \
             that one roll reaches, then two, and so on."
        }
        // In a table of pairs, the order of the loops may be all that is wrong.
        Event::Falls { place, .. } if !place.contains("][") => {
            "A snake leads back to squares that a sweep has passed, so the sweeps must go on until \
             nothing changes. A breadth-first search needs only one pass."
        }
        Event::StillGoing { fewest: None, stuck, .. } if stuck.is_empty() => {
            "A search must stop when it finds no new square."
        }
        Event::Miscounts(it) if it.cut_at.is_some() => {
            "A count that is worked out without a move may be too high, and spoils every route that uses it. \
             A breadth-first search comes to each square in the fewest rolls first, and so loses nothing."
        }
        Event::Miscounts(it) if matches!(it.fault.cause, Cause::Overtaken(..)) => {
            "A queue gives the fewest rolls only if no count waits behind a larger one."
        }
        Event::CountsEntries { .. } => {
            "Keep a count with each square, or add 1 only when all the squares of one level are done."
        }
        Event::PilesUp => {
            "A call that leads back to its own square never ends, and a memo that is filled when a \
             call ends cannot stop it. A breadth-first search rolls from each square once."
        }
        Event::Repeats { is_recursion: true, .. } => {
            "A search of every path meets the same squares over and over. A breadth-first search \
             rolls from each square once, since it comes to each in the fewest rolls first."
        }
        _ => return None,
    })
}

fn shown(value: Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Truth(truth) => truth.to_string(),
        Value::Text(number) => format!("the text `\"{number}\"`"),
        Value::Real(bits) => match f64::from_bits(bits) {
            f64::INFINITY => "infinity".to_owned(),
            f64::NEG_INFINITY => "minus infinity".to_owned(),
            huge if huge.abs() >= Value::EXACT => format!("about {huge:.2e}"),
            short if short.to_string().len() <= 8 => short.to_string(),
            long => format!("about {long:.3}"),
        },
        Value::Object(_) | Value::Nothing => "unset".to_owned(),
    }
}

pub(super) fn listed(values: &Values) -> String {
    Vec::from_iter(values.iter().map(|(code, value)| format!("`{code}` = {}", shown(*value))))
        .join(" and ")
}

/// Nothing, if there are no values.
pub(super) fn after(word: &str, values: &Values) -> String {
    if values.is_empty() { String::new() } else { word.to_owned() + &listed(values) }
}
