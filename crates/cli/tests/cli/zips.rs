//! Makes downloads, and reads what snl made of them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

/// A correct solution for BOJ.
pub(crate) const RIGHT: &[u8] = b"n = [int(word) for word in open(0).read().split()]
jumps, seen, rolls = dict(zip(n[2::2], n[3::2])), {1}, 0
while 100 not in seen:
    seen |= {jumps.get(at + die, at + die) for at in seen for die in range(1, 7) if at + die <= 100}
    rolls += 1
print(rolls)
";
pub(crate) const WRONG: &[u8] = b"print(7)";

pub(crate) type Files<'a> = [(&'a str, &'a [u8])];

pub(crate) fn zipped(files: &Files<'_>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// For what the zip crate will not write. The two are of one length.
pub(crate) fn patched(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|found| found == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

/// These columns of each row of a CSV, apart by `|`. In a name, `_` may stand for a space.
pub(crate) fn columns(csv: &str, names: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers().unwrap().clone();
    let place = |name| header.iter().position(|title| title.replace(' ', "_") == name).unwrap();
    let cells = |row: csv::StringRecord| {
        Vec::from_iter(names.split(' ').map(|name| &row[place(name)])).join("|")
    };
    reader.records().map(|row| cells(row.unwrap())).collect()
}

impl Sandbox {
    /// One case, and these files in `download.zip`.
    pub(crate) fn with_download(files: &Files<'_>) -> Sandbox {
        let dir = Sandbox::with_case(&[]);
        dir.write("download.zip", zipped(files));
        dir
    }
}
