//! `snl completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use judge::command::{Exit, allow_closed_pipe};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    // Through a buffer, because clap_complete panics on a write error.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "snl", &mut script);
    allow_closed_pipe(io::stdout().write_all(&script))?;
    Ok(Exit::Fine)
}
