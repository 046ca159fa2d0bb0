//! `snl show`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use judge::command::{Exit, allow_closed_pipe};
use judge::text::{counted, visible_path};
use snl_core::{Parsed, best_route};

use crate::diagnostic::warn;
use crate::draw::{Distances, Grid, svg, terminal};
use crate::input::BoardArgs;
use crate::save::save;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    input: BoardArgs,
    /// Which board of a batch to draw, from 1
    #[arg(long, value_name = "N")]
    board: Option<NonZeroUsize>,
    /// Leave out the route and the answer, to set an exercise
    #[arg(long)]
    no_route: bool,
    /// Write each square's fewest rolls on it; with `=N`, shade only what N rolls reach
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true)]
    distances: Option<Option<u32>>,
    /// Write an SVG picture to this file, or with `-` to stdout
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Replace the SVG file if it exists
    #[arg(long, requires = "svg")]
    force: bool,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let Parsed { board, columns, .. } = pick_board(args)?;
    let grid = Grid::new(&board, columns)?;
    let distances = args.distances.map(|level| Distances::of(&board, level));
    let distances = distances.as_ref();
    // A slide of one level must not give away the rest of the search.
    let found = (!args.no_route && args.distances.flatten().is_none()).then(|| best_route(&board));
    let found = found.as_ref();
    match &args.svg {
        None => allow_closed_pipe(terminal::write(
            &mut anstream::stdout().lock(),
            &grid,
            found,
            distances,
        ))?,
        Some(path) if path == "-" => {
            allow_closed_pipe(
                io::stdout().write_all(svg::draw(&grid, found, distances).as_bytes()),
            )?;
        }
        Some(path) => {
            save(&[(path, svg::draw(&grid, found, distances).as_bytes())], args.force)?;
            if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
                warn(format_args!(
                    "{} holds an SVG picture, whatever its name says",
                    visible_path(path)
                ));
            }
        }
    }
    Ok(Exit::Fine)
}

fn pick_board(args: &Args) -> Result<Parsed> {
    let input = args.input.open()?;
    let wanted = args.board.map_or(1, NonZeroUsize::get);
    let (mut count, mut picked) = (0, None);
    args.input.read_all(&input, |parsed| {
        count += 1;
        if count == wanted {
            picked = Some(parsed);
        }
    })?;
    let holds = format!("{} holds {}", input.name, counted(count, "board"));
    ensure!(count == 1 || args.board.is_some(), "{holds}; pick one with `--board N`");
    picked.with_context(|| format!("there is no board {wanted}: {holds}"))
}
