//! One file for each command.

mod check;
mod completions;
mod generate;
mod hunt;
mod show;
mod solve;
mod test;

use anyhow::Result;
use judge::command::Exit;

use crate::running;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the fewest rolls that finish a board, or -1 if none do
    #[command(after_help = solve::AFTER_HELP)]
    Solve(solve::Args),
    /// Draw a board and its best route, in the terminal or as an SVG picture
    Show(show::Args),
    /// Check test files against the constraints, verify their answers, and weigh a folder of them
    Check(check::Args),
    /// Write boards that catch mistakes, with their answers
    Gen(generate::Args),
    /// Judge solutions, or a class, on the built-in suite, or on your own cases
    #[command(after_help = running::after_help())]
    Test(test::Args),
    /// Find the smallest board that breaks a solution, and say what is wrong
    #[command(after_help = running::after_help())]
    Hunt(hunt::Args),
    /// Print a tab-completion script for a shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Command::Solve(args) => solve::run(&args),
            Command::Show(args) => show::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Gen(args) => generate::run(&args),
            Command::Test(args) => test::run(&args),
            Command::Hunt(args) => hunt::run(&args),
            Command::Completions(args) => completions::run(&args),
        }
    }
}
