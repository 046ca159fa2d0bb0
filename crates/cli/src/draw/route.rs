//! A route as a list of rolls, for people and for programs.

use std::io::{self, Write};

use snl_core::{DeadEnd, Step};

use super::Found;

/// How a run of sixes with no jump in it is shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sixes {
    Listed,
    Folded,
}

/// One indented line for each roll, or what blocks the way.
pub(crate) fn write_steps(out: &mut impl Write, found: &Found<'_>, sixes: Sixes) -> io::Result<()> {
    let route = match found {
        Ok(route) => route,
        Err(end) => return write_dead_end(out, end),
    };
    let digits = |most: Option<u32>| most.unwrap_or(0).to_string().len();
    let count = digits(Some(route.rolls()));
    let from = digits(route.steps().map(|step| step.from).max());
    let die = digits(route.steps().map(|step| step.roll).max());
    let folds = |step: &Step| sixes == Sixes::Folded && step.roll == 6 && step.to == step.landed;
    let mut steps = (1..).zip(route.steps()).peekable();
    while let Some((number, step)) = steps.next() {
        let run = std::iter::from_fn(|| steps.next_if(|(_, next)| folds(&step) && folds(next)));
        if let Some((last, end)) = run.last() {
            let sixes = last - number + 1;
            writeln!(
                out,
                "  rolls {number}-{last}: from {}, {sixes} sixes, lands on {}",
                step.from, end.to
            )?;
            continue;
        }
        write!(out, "  roll {number:count$}: from {:from$}, ", step.from)?;
        write!(out, "die {:die$}, lands on {}", step.roll, step.landed)?;
        for jump in route.jumps(step) {
            let ride = if jump.is_ladder() { "ladder up" } else { "snake down" };
            write!(out, ", {ride} to {}", jump.to)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_dead_end(out: &mut impl Write, end: &DeadEnd) -> io::Result<()> {
    let square = end.farthest;
    writeln!(out, "  The goal is out of reach: the piece gets no farther than square {square}.")?;
    writeln!(out, "  Every roll from there is blocked by a snake:")?;
    end.blockers.iter().try_for_each(|jump| writeln!(out, "    {} -> {}", jump.from, jump.to))
}

/// Written as it goes, since a route can have ten million steps. It holds only numbers.
pub(crate) fn write_json(out: &mut impl Write, found: &Found<'_>) -> io::Result<()> {
    match found {
        Ok(route) => {
            write!(out, r#"{{"rolls":{},"route":["#, route.rolls())?;
            for (index, Step { from, roll, landed, to }) in route.steps().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                write!(
                    out,
                    r#"{comma}{{"from":{from},"roll":{roll},"landed":{landed},"to":{to}}}"#
                )?;
            }
        }
        Err(DeadEnd { farthest, blockers, .. }) => {
            let squares: Vec<String> = blockers.iter().map(|jump| jump.from.to_string()).collect();
            write!(out, r#"{{"rolls":null,"route":null,"farthest":{farthest},"blocked_by":["#)?;
            write!(out, "{}", squares.join(","))?;
        }
    }
    writeln!(out, "]}}")
}
