//! `snl solve`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use judge::command::{Exit, allow_closed_pipe};
use snl_core::{best_route, decode, fewest_rolls, printed, read, solve_plain_batch};

use crate::draw::route;
use crate::input::{BoardArgs, Input};

pub(super) const AFTER_HELP: &str = "\
Input formats (told apart by their layout):
  boj         `N M`, then N ladders and M snakes, each `start end`
  hackerrank  `T`, then for each board `N`, N ladders, `M`, M snakes
  leetcode    a JSON n x n matrix, where -1 is no jump; or several, one after another
  codingame   `width height`, the die, `S L`, S snakes `head tail`, L ladders `top bottom`
  pairs       jumps with no counts: rows under `start,end`, `3 -> 22`, `(3, 22)`,
              `snakes = {27: 5}` or JSON; bare rows such as `3,22` need `--format pairs`

Example, with a ladder from 19 to 76 and a snake from 82 to 43:
  $ cat input.txt
  1 1
  19 76
  82 43
  $ snl solve input.txt
  8";

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// List each roll of a best route under the answer
    #[arg(long)]
    route: bool,
    /// Print the answer and the route as one JSON object per board
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let input = args.board.open()?;
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.route || args.json {
        // Routes can dwarf the input, so check it all first and then stream them.
        args.board.read_all(&input, drop)?;
        write_routes(&mut out, &input, args)
    } else if let Some(answers) = solve_plain_batch(&input.bytes, args.board.options()) {
        out.write_all(answers.as_bytes())
    } else {
        let mut answers = Vec::new();
        args.board.read_all(&input, |parsed| answers.push(fewest_rolls(&parsed.board)))?;
        answers.into_iter().try_for_each(|rolls| writeln!(out, "{}", printed(rolls)))
    };
    allow_closed_pipe(written.and_then(|()| out.flush()))?;
    Ok(Exit::Fine)
}

fn write_routes(out: &mut impl Write, checked: &Input, args: &Args) -> io::Result<()> {
    let text = decode(&checked.bytes);
    for parsed in read(&text, args.board.options()).into_iter().flatten().flatten() {
        let found = best_route(&parsed.board);
        if args.json {
            route::write_json(out, &found)?;
        } else {
            writeln!(out, "{}", printed(found.as_ref().ok().map(|route| route.rolls())))?;
            route::write_steps(out, &found, route::Sixes::Listed)?;
        }
    }
    Ok(())
}
