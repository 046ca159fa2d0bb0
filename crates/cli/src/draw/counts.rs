//! A program's own counts on the rows of the board that matter, with the true ones where they differ.

use std::collections::BTreeSet;
use std::io::{self, Write};

use hunt::Counts;
use judge::report::style::{BAD, GOOD, HEADING, paint};
use snl_core::Board;
use snl_core::counts::Direction;

/// More would wrap in 80 columns.
const MOST_COLUMNS: u32 = 10;

/// What the counts are, in a few words.
pub(crate) fn caption(counts: &Counts) -> String {
    let what = if counts.direction == Direction::RollsSoFar {
        "rolls to each square"
    } else {
        "rolls left from each square"
    };
    format!("Your {what}, from `{}`", counts.variable)
}

/// Nothing, unless a count on the deciding route is wrong.
pub(crate) fn write(out: &mut impl Write, board: &Board, counts: &Counts) -> io::Result<()> {
    let Some(wrong) = &counts.first_wrong else { return Ok(()) };
    let (last, columns) =
        (board.rules().squares(), board.rules().squares().isqrt().min(MOST_COLUMNS));
    writeln!(
        out,
        "\n{}",
        paint(HEADING, format_args!("{} (* first wrong one that matters):", caption(counts)))
    )?;
    for row in BTreeSet::from_iter(wrong.near.iter().map(|square| (square - 1) / columns)) {
        let squares = row * columns + 1..=last.min((row + 1) * columns);
        let name = |square| match board.jump_from(square) {
            Some(jump) => {
                format!("{square}{}{}", if jump.is_ladder() { '^' } else { 'v' }, jump.to)
            }
            None => square.to_string(),
        };
        let width = squares.clone().map(|square| name(square).len()).fold(4, usize::max) + 1;
        let own = |square| {
            // Where the counting starts, the 0 is often set where no copy logs it.
            let none = if square == counts.direction.order(1, last).0 { "" } else { "-" };
            let count = counts.counts.get(&square).map_or(none.to_owned(), i64::to_string);
            let text = format!(
                "{:>width$}",
                if square == wrong.square { format!("*{count}") } else { count }
            );
            if counts.correction(square).is_some() { paint(BAD, text) } else { text }
        };
        let right = |square| {
            counts.correction(square).map_or(" ".repeat(width), |it| format!("{it:width$}"))
        };
        writeln!(
            out,
            "  square{}",
            String::from_iter(squares.clone().map(|it| format!("{:>width$}", name(it))))
        )?;
        writeln!(out, "  yours {}", String::from_iter(squares.clone().map(own)))?;
        let rights = String::from_iter(squares.map(right));
        if !rights.trim().is_empty() {
            writeln!(out, "  right {}", paint(GOOD, rights.trim_end()))?;
        }
    }
    Ok(())
}
