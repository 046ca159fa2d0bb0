//! Reading input, up to a limit.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

const MOST_BYTES: u64 = 256 << 20;

/// Reads a file of at most 256 MiB. Errors name it.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    File::open(path)
        .map_err(Into::into)
        .and_then(read_stream)
        // Windows would say "access denied" for a folder.
        .map_err(|error| if path.is_dir() { anyhow!("it is a folder, not a file") } else { error })
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a stream of at most 256 MiB, and stops soon after if it is endless.
pub fn read_stream(stream: impl Read) -> Result<Vec<u8>> {
    // Nearly every case fits, and asking for a file's size would cost as much as reading it.
    let mut bytes = Vec::with_capacity(512);
    stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than the limit of 256 MiB");
    Ok(bytes)
}

/// Dot files, and the folder of metadata that macOS puts in its archives.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}
