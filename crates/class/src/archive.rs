//! Lists a zip archive. Nothing is unpacked here.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use judge::system::is_hidden;
use judge::text::pattern;
use snl_core::decode;
use zip::{CompressionMethod, ZipArchive};

use super::entry::{Content, Entry, Kind, Member, REPORT_MARK, TOOL_FOLDERS, TOOL_MARKS, readable};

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
    let (mut entries, mut tools) = (Vec::new(), HashSet::new());
    for index in 0..about.len() {
        let entry = about.entry(index)?;
        // A zip's own encoding is CP437, in which these bytes draw boxes and are in no name.
        let is_own = str::from_utf8(entry.name_raw()).is_err()
            && entry.name_raw().iter().all(|&it| it < 0xB0);
        // Some tools on Windows write backslashes.
        let name = if is_own { entry.name()? } else { decode(entry.name_raw()) }.replace('\\', "/");
        let mut parts = Vec::from_iter(name.split('/').filter(|part| !matches!(*part, "" | ".")));
        let is_ignored = |part: &&str| is_hidden(part.as_ref()) || TOOL_FOLDERS.contains(part);
        let refused = |why: &str| Kind::Refused(why.to_owned());
        if let Some((last, folder @ [_, ..])) = parts.split_last()
            && (TOOL_MARKS.contains(last) || *last == REPORT_MARK)
        {
            tools.insert(readable(folder.join("/")));
        }
        let kind = if parts.contains(&"..") || pattern!("^(?:[A-Za-z]:)?/").is_match(&name) {
            parts.retain(|part| *part != "..");
            Kind::Refused(format!("the path {} leads out of the archive", readable(&name)))
        } else if let Some(ignored) = parts.iter().position(is_ignored) {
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
            let member = Member { archive: archive.clone(), index, size: entry.size() };
            Kind::File(Content::Zipped(member))
        };
        let path = readable(parts.join("/"));
        entries.extend((!path.is_empty()).then_some(Entry { path, kind }));
    }
    entries.retain(|Entry { path, .. }| {
        let mut folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        tools.is_empty() || !(tools.contains(path) || folders.any(|it| tools.contains(it)))
    });
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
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
