//! The board in ASCII, which every console font and code page can show.
//!
//! A cell has two lines: its square with the route's mark, and its distance and jump. Colour only
//! repeats what the marks say. With no outer border, ten columns take 79 characters.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::route::{self, Sixes};
use super::{Distances, Found, Grid, headline};

const LADDER: Style = AnsiColor::Cyan.on_default();
const SNAKE: Style = AnsiColor::Red.on_default();
const ROUTE: Style = Style::new().bold().invert();
const REACHED: Style = Style::new().invert().dimmed();
const LINES: Style = Style::new().dimmed();

type Cell = [(Style, String); 2];

/// The board and its legend, then the route roll by roll.
pub(crate) fn write(
    out: &mut impl Write,
    grid: &Grid<'_>,
    found: Option<&Found<'_>>,
    distances: Option<&Distances>,
) -> io::Result<()> {
    write_board(out, grid, found, distances)?;
    let Some(found) = found else { return Ok(()) };
    writeln!(out, "\n{}", headline(found))?;
    route::write_steps(out, found, Sixes::Listed)
}

pub(crate) fn write_board(
    out: &mut impl Write,
    grid: &Grid<'_>,
    found: Option<&Found<'_>>,
    distances: Option<&Distances>,
) -> io::Result<()> {
    let marks = found.map(marks).unwrap_or_default();
    let squares = grid.board.rules().squares();
    let digits = squares.to_string().len();
    let mark_width = marks.values().map(String::len).max().unwrap_or(0).max(3);
    let distance = |square| distances.and_then(|distances| distances.shown(square));
    let label = |square| distance(square).map_or(String::new(), |rolls| format!("={rolls}"));
    let label_width = (1..=squares).map(|square| label(square).len()).fold(2, usize::max);
    let width = digits + 1 + mark_width.max(label_width);
    let level = distances.and_then(|distances| distances.level);

    let mut cells = vec![vec![Cell::default(); grid.columns as usize]; grid.rows as usize];
    for square in 1..=squares {
        let (style, mark) = match marks.get(&square) {
            Some(mark) => (ROUTE, mark.as_str()),
            None if level.is_some() && distance(square) == level => (ROUTE, "*"),
            None if level.is_some() && distance(square).is_some() => (REACHED, ""),
            None => (Style::new(), ""),
        };
        let label = label(square);
        let jump = match grid.board.jump_from(square) {
            Some(jump) if jump.is_ladder() => (LADDER, format!("{label:2}^{}", jump.to)),
            Some(jump) => (SNAKE, format!("{label:2}v{}", jump.to)),
            None => (Style::new(), label),
        };
        let (row, column) = grid.cell(square);
        cells[row as usize][column as usize] = [(style, format!("{square:digits$} {mark}")), jump];
    }

    let rule = vec!["-".repeat(width); grid.columns as usize].join("+");
    for row in &cells {
        writeln!(out, "{LINES}{rule}{LINES:#}")?;
        for line in 0..2 {
            let texts =
                row.iter().map(|cell| &cell[line]).enumerate().map(|(column, (style, text))| {
                    let is_last = column + 1 == row.len();
                    let padded =
                        if is_last { text.trim_end().to_owned() } else { format!("{text:width$}") };
                    format!("{style}{padded}{style:#}")
                });
            writeln!(out, "{}", Vec::from_iter(texts).join(&format!("{LINES}|{LINES:#}")))?;
        }
    }
    writeln!(out, "{LINES}{rule}{LINES:#}")?;

    write!(out, "{LADDER}^N{LADDER:#} ladder up to N  {SNAKE}vN{SNAKE:#} snake down to N")?;
    match found {
        Some(Ok(_)) => {
            writeln!(out, "  {ROUTE}#N{ROUTE:#} roll N lands  {ROUTE}>N{ROUTE:#} its jump ends")
        }
        Some(Err(_)) => {
            writeln!(out, "  {ROUTE}end{ROUTE:#} farthest square  {ROUTE}x{ROUTE:#} blocks it")
        }
        None => writeln!(out),
    }?;
    let newest = if level.is_some() { "  * first reached by the last of them" } else { "" };
    distances.map_or(Ok(()), |distances| writeln!(out, "=N {}{newest}", distances.legend()))
}

fn marks(found: &Found<'_>) -> HashMap<u32, String> {
    let mut marks = HashMap::new();
    match found {
        Ok(route) => {
            let steps = || (1..).zip(route.steps());
            marks.extend(steps().map(|(number, step)| (step.to, format!(">{number}"))));
            marks.extend(steps().map(|(number, step)| (step.landed, format!("#{number}"))));
        }
        Err(end) => {
            marks.insert(end.farthest, "end".to_owned());
            marks.extend(end.blockers.iter().map(|jump| (jump.from, "x".to_owned())));
        }
    }
    marks
}
