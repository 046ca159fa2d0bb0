//! The board in ASCII, which every console font and code page can show.
//!
//! A cell has two lines: its square with the route's mark, and its jump. Colour only repeats what
//! the marks say. With no outer border, ten columns take 79 characters.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::{Found, Grid, headline, route};

const LADDER: Style = AnsiColor::Cyan.on_default();
const SNAKE: Style = AnsiColor::Red.on_default();
const ROUTE: Style = Style::new().bold().invert();
const LINES: Style = Style::new().dimmed();

type Cell = [(Style, String); 2];

/// The board and its legend, then the route roll by roll.
pub(crate) fn write(
    out: &mut impl Write,
    grid: &Grid<'_>,
    found: Option<&Found<'_>>,
) -> io::Result<()> {
    write_board(out, grid, found)?;
    let Some(found) = found else { return Ok(()) };
    writeln!(out, "\n{}", headline(found))?;
    route::write_steps(out, found)
}

fn write_board(out: &mut impl Write, grid: &Grid<'_>, found: Option<&Found<'_>>) -> io::Result<()> {
    let marks = found.map(marks).unwrap_or_default();
    let squares = grid.board.rules().squares();
    let digits = squares.to_string().len();
    let mark_width = marks.values().map(String::len).max().unwrap_or(0).max(3);
    let width = digits + 1 + mark_width;

    let mut cells = vec![vec![Cell::default(); grid.columns as usize]; grid.rows as usize];
    for square in 1..=squares {
        let (style, mark) = marks.get(&square).map_or((Style::new(), ""), |mark| (ROUTE, mark));
        let jump = match grid.board.jump_from(square) {
            Some(jump) if jump.is_ladder() => (LADDER, format!("  ^{}", jump.to)),
            Some(jump) => (SNAKE, format!("  v{}", jump.to)),
            None => Default::default(),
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
    }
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
