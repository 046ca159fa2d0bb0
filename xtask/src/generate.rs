//! `cargo xtask gen`: `snl gen`, with a default folder in the workspace.

use std::path::PathBuf;

use anyhow::Result;
use judge::command::{Exit, Generator};

use crate::workspace_root;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    generator: Generator,
    /// Where to write; `-` prints one board without its answer [default: testdata/fuzz]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let out = args.out.clone().unwrap_or_else(|| workspace_root().join("testdata").join("fuzz"));
    args.generator.run(&out).map(|()| Exit::Fine)
}
