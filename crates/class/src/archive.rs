//! Lists a zip archive. Nothing is unpacked here.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use judge::text::pattern;
use snl_core::encoding_of;
use zip::{CompressionMethod, ZipArchive};

use super::entry::{
    Content, Entry, Kind, Member, REPORT_MARK, TOOL_MARKS, is_ignored, is_tools_part,
    may_be_a_reports, readable,
};

/// Whether it opens as a zip does, whatever its name says.
pub(super) fn is_zip(mut file: &File) -> bool {
    let mut start = [0; 2];
    file.rewind().and_then(|()| file.read_exact(&mut start)).is_ok() && start == *b"PK"
}

/// What an archive of at most `most` entries holds, less what is hidden or made by a tool.
pub(super) fn list(file: File, most: usize) -> Result<Vec<Entry>> {
    // Opening it takes memory for each entry, so their count is looked at first.
    let too_many = format!("it holds more than the limit of {most} files");
    ensure!(claimed_count(&file)? <= most as u64, too_many);
    let archive = ZipArchive::new(BufReader::new(file)).context("it is damaged, or not a zip")?;
    ensure!(archive.len() <= most, too_many);

    let (about, archive) = (archive.metadata(), Rc::new(RefCell::new(archive)));
    let (mut entries, mut tools, mut reports) = (Vec::new(), HashSet::new(), HashSet::new());
    // One name is too short to tell its encoding by.
    let names =
        (0..about.len()).filter_map(|index| Some(about.entry(index).ok()?.name_raw().to_vec()));
    let legacy =
        encoding_of(&Vec::from_iter(names.filter(|it| str::from_utf8(it).is_err())).join(&b' '));
    for index in 0..about.len() {
        let entry = about.entry(index)?;
        let has_legacy_name = str::from_utf8(entry.name_raw()).is_err();
        let name = match entry.name_raw() {
            raw if !has_legacy_name => String::from_utf8_lossy(raw),
            // A zip's own encoding is CP437, in which other bytes draw boxes and are in no name.
            raw if raw.iter().all(|&it| it < 0xB0) => entry.name()?,
            raw => legacy.decode(raw).0,
        };
        // Some tools on Windows write backslashes.
        let name = name.replace('\\', "/");
        let mut parts = Vec::from_iter(name.split('/').filter(|part| !matches!(*part, "" | ".")));
        let refused = |why: &str| Kind::Refused(why.to_owned());
        if let Some((last, folder)) = parts.split_last() {
            let folder = || readable(folder.join("/"));
            tools.extend(TOOL_MARKS.contains(last).then(folder));
            reports.extend((*last == REPORT_MARK).then(folder));
        }
        let kind = if parts.contains(&"..") || pattern!("^(?:[A-Za-z]:)?/").is_match(&name) {
            parts.retain(|part| *part != "..");
            Kind::Refused(format!("the path {} leads out of the archive", readable(&name)))
        } else if let Some(ignored) = parts.iter().position(|part| is_ignored(part)) {
            // The folder that it is in may be all that shows of a student.
            parts.truncate(ignored);
            Kind::Folder
        } else if name.ends_with('/') {
            Kind::Folder
        } else if entry.is_symlink() {
            refused("it is a link")
        } else if entry.encrypted() {
            refused("it needs a password")
        } else if ![CompressionMethod::STORE, CompressionMethod::DEFLATE]
            .contains(&entry.compression())
        {
            refused("it is packed by another method than deflate")
        } else {
            let member =
                Member { archive: archive.clone(), index, size: entry.size(), has_legacy_name };
            Kind::File(Content::Zipped(member))
        };
        let path = readable(parts.join("/"));
        entries.extend((!path.is_empty()).then_some(Entry { path, kind }));
    }
    entries.retain_mut(|Entry { path, kind }| {
        if reports.contains(path) {
            *kind = Kind::Report;
        }
        let mut above = std::iter::successors(Some(split_last(path)), |(folder, _)| {
            (!folder.is_empty()).then(|| split_last(folder))
        });
        let is_reports = matches!(kind, Kind::File(_))
            && reports.contains(split_last(path).0)
            && may_be_a_reports(&path);
        !is_reports && !above.any(|(folder, name)| tools.contains(folder) && is_tools_part(name))
    });
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// A path's folder, and its last name.
fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The count of entries in an archive's closing record, or 0 if it has none.
fn claimed_count(mut file: &File) -> io::Result<u64> {
    // A comment of up to 64 KiB may follow the record.
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(66_000)))?;
    file.read_to_end(&mut tail)?;
    let number = |signature: &[u8], offset: usize, bytes: usize| {
        let record = &tail[tail.windows(4).rposition(|it| it == signature)?..];
        let field = record.get(offset..offset + bytes)?;
        Some(field.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
    };
    let count = number(b"PK\x05\x06", 10, 2);
    Ok(if count == Some(0xffff) { number(b"PK\x06\x06", 32, 8) } else { count }.unwrap_or(0))
}
