//! One file for each command.

mod solve;

use anyhow::Result;
use judge::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Print the fewest rolls that finish a board, or -1 if none do
    #[command(after_help = solve::AFTER_HELP)]
    Solve(solve::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Command::Solve(args) => solve::run(&args),
        }
    }
}
