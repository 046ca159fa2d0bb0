//! The `snl` command.

mod commands;
mod diagnostic;
mod draw;
mod given;
mod input;
mod pages;
mod progress;
mod report;
mod running;
mod save;
mod shell;

#[cfg(not(windows))]
use std::env::args_os;
use std::path::Path;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::Parser;
use clap::error::ErrorKind;
use commands::Command;
use diagnostic::Rendered;
use judge::command::Exit;
use judge::language::Language;
#[cfg(windows)]
use wild::args_os;

/// Snakes and Ladders as a shortest path: solve a board, see the route, break a wrong solution
#[derive(Parser)]
#[command(name = "snl", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
A board is `N M`, then N ladders and M snakes, each as `start end`:

  $ echo 1 1  19 76  82 43 | snl solve
  8

Exit code: 0 all is well, 1 the thing examined is at fault, 2 the job could not be done.";

fn main() -> ExitCode {
    let result = match (Cli::try_parse_from(args_os()), args_os().nth(1)) {
        (Ok(cli), _) => cli.command.run(),
        (Err(error), Some(first))
            if error.kind() == ErrorKind::InvalidSubcommand
                && Language::of(Path::new(&first)).is_some() =>
        {
            Err(anyhow!("snl needs a command. {}", input::how_to_hunt(Path::new(&first))))
        }
        (Err(error), _) => error.exit(),
    };
    judge::command::exit_code(result.or_else(|error| {
        let rendered: Rendered = error.downcast()?;
        diagnostic::to_stderr(rendered);
        Ok(Exit::Unable)
    }))
}
