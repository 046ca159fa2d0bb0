//! Reading input, up to a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const MOST_BYTES: u64 = 256 << 20;
const TOO_LARGE: &str = "it is larger than the limit of 256 MiB";

/// Reads a file of at most 256 MiB. Errors name it.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        // Unix opens a folder and Windows does not, and neither says plainly what is wrong.
        const FOLDER: &str = "it is a folder, not a file";
        let file = File::open(path);
        ensure!(file.is_ok() || !path.is_dir(), FOLDER);
        let file = file?;
        let about = file.metadata()?;
        ensure!(!about.is_dir(), FOLDER);
        ensure!(about.len() <= MOST_BYTES, TOO_LARGE);
        read_into(Vec::with_capacity(about.len() as usize + 1), file)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a stream of at most 256 MiB, and stops soon after if it is endless.
pub fn read_stream(stream: impl Read) -> Result<Vec<u8>> {
    read_into(Vec::new(), stream)
}

fn read_into(mut bytes: Vec<u8>, stream: impl Read) -> Result<Vec<u8>> {
    stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, TOO_LARGE);
    Ok(bytes)
}
