//! `snl gen`.

use std::path::PathBuf;

use anyhow::Result;
use judge::command::{Exit, Generator};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write, in place of any unedited cases of an earlier run; `-` prints one input
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    generator: Generator,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    args.generator.run(&args.out).map(|()| Exit::Fine)
}
