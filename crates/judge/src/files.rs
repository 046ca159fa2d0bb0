//! Reading input, up to a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

const MOST_BYTES: u64 = 256 << 20;
const TOO_LARGE: &str = "it is larger than the limit of 256 MiB";

/// Reads a file of at most 256 MiB. Errors name it.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let mut file = File::open(path)?;
        // Nearly every case is this small, and asking for its size would cost as much as reading it.
        let mut start = [0; 512];
        let mut length = 0;
        while length < start.len() {
            match file.read(&mut start[length..])? {
                0 => return Ok(start[..length].to_vec()),
                count => length += count,
            }
        }
        let size = file.metadata()?.len();
        ensure!(size <= MOST_BYTES, TOO_LARGE);
        read_into(Vec::with_capacity(size as usize + 1), start.chain(file))
    };
    read()
        // No system says this plainly.
        .map_err(|error| if path.is_dir() { anyhow!("it is a folder, not a file") } else { error })
        .with_context(|| format!("cannot read {}", path.display()))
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
