//! A table in a file, in which cells can be changed while every other byte stays as it is.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use snl_core::encoding_of;

use crate::entry::plain;

/// No export has more lines than this above its header.
const MOST_TITLE_LINES: usize = 20;

pub(crate) struct Table {
    /// The file's own bytes, but UTF-8 in place of UTF-16.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// That of `bytes`.
    pub(super) of_cells: &'static Encoding,
    separator: u8,
    /// Where each cell is, with its quotes. The first row is the header. Blank lines are left out.
    rows: Vec<Vec<Range<usize>>>,
}

impl Table {
    /// The header is the line with the most cells that are each a title, or else with the most cells.
    pub(super) fn parse(mut bytes: Vec<u8>, is_title: impl Fn(&str) -> bool) -> Result<Table> {
        ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a workbook or a zip; export it as CSV");
        let encoding = Encoding::for_bom(&bytes).map_or(UTF_8, |(encoding, _)| encoding);
        if encoding != UTF_8 {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
            bytes = text.context("it starts as UTF-16, but is not")?.into_owned().into();
        }
        ensure!(!bytes.contains(&0), "it is not CSV, in UTF-8 or in UTF-16 with a byte-order mark");
        let mut table = Table {
            of_cells: encoding_of(&bytes),
            bytes,
            encoding,
            separator: b',',
            rows: Vec::new(),
        };

        let top = table.after_mark();
        let ends = (top..table.bytes.len()).filter(|&at| is_line_end(&table.bytes[at]));
        let starts = [top].into_iter().chain(ends.map(|end| end + 1));
        let starts = starts.filter(|&at| table.bytes.get(at).is_some_and(|it| !is_line_end(it)));
        let mut best = ((0, 0), top, b',');
        for start in Vec::from_iter(starts.take(MOST_TITLE_LINES)) {
            for separator in *b",\t;" {
                table.separator = separator;
                let cells = table.row_at(start).unwrap_or_default().into_iter();
                let cells =
                    Vec::from_iter(cells.map(|it| table.text_of(it)).filter(|it| !it.is_empty()));
                // A line of one cell is a title above the table, whatever it says.
                let titles = cells.iter().filter(|it| cells.len() > 1 && is_title(it)).count();
                if (titles, cells.len()) > best.0 {
                    best = ((titles, cells.len()), start, separator);
                }
            }
        }
        let mut at = best.1;
        table.separator = best.2;
        while at < table.bytes.len() {
            let row = table.row_at(at)?;
            at = row[row.len() - 1].end + 1;
            if row.iter().any(|cell| !table.text_of(cell.clone()).is_empty()) {
                table.rows.push(row);
            }
        }
        ensure!(!table.rows.is_empty(), "it is empty");
        Ok(table)
    }

    fn after_mark(&self) -> usize {
        if self.bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 }
    }

    fn row_at(&self, mut at: usize) -> Result<Vec<Range<usize>>> {
        let mut row = Vec::new();
        loop {
            let end = self.end_of_cell(at)?;
            row.push(at..end);
            if self.bytes.get(end) != Some(&self.separator) {
                return Ok(row);
            }
            at = end + 1;
        }
    }

    fn end_of_cell(&self, start: usize) -> Result<usize> {
        let is_end = |byte: &u8| *byte == self.separator || is_line_end(byte);
        let (rest, mut is_open) = (&self.bytes[start..], false);
        let is_quoted = rest.iter().find(|&&byte| byte != b' ') == Some(&b'"');
        let length = rest.iter().position(|byte| {
            is_open ^= is_quoted && *byte == b'"';
            !is_open && is_end(byte)
        });
        let cell = &rest[..length.unwrap_or(rest.len())];
        let is_closed = !is_quoted || (!is_open && cell.trim_ascii_end().ends_with(b"\""));
        ensure!(is_closed, "line {}: a quoted cell is not closed", self.line_at(start));
        Ok(start + cell.len())
    }

    fn line_at(&self, place: usize) -> usize {
        self.bytes[..place].split(|&byte| byte == b'\n').count()
    }

    pub(super) fn line_of(&self, row: usize) -> usize {
        self.line_at(self.rows[row][0].start)
    }

    pub(crate) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub(crate) fn title(&self, column: usize) -> String {
        self.text(0, column)
    }

    /// The columns that have one of these titles, which are apart by `|`.
    pub(super) fn all(&self, titles: &str) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(move |&column| is_among(&self.title(column), titles))
    }

    pub(crate) fn find(&self, titles: &str) -> Option<usize> {
        self.all(titles).next()
    }

    /// Those below the header.
    pub(crate) fn cells(&self, column: usize) -> impl Iterator<Item = String> {
        (1..self.height()).map(move |row| self.text(row, column))
    }

    /// Trimmed and safe to print, as a student's name is.
    pub(crate) fn text(&self, row: usize, column: usize) -> String {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.map(|cell| self.text_of(cell.clone())).unwrap_or_default()
    }

    fn text_of(&self, cell: Range<usize>) -> String {
        let cell = self.of_cells.decode(self.bytes[cell].trim_ascii()).0;
        let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        plain(inside.map_or(cell.to_string(), |inside| inside.replace("\"\"", "\"")).trim())
    }

    /// The file with these rows' numbers in a column, and less the columns that are `left_out`.
    pub(super) fn with(
        &self,
        column: usize,
        numbers: &BTreeMap<usize, String>,
        left_out: &[usize],
        keeps_title: bool,
    ) -> Vec<u8> {
        let mut at = self.rows[0][0].start;
        let mut bytes = self.bytes[..if keeps_title { at } else { self.after_mark() }].to_vec();
        for (row, places) in self.rows.iter().enumerate() {
            let mut cells = Vec::from_iter(places.iter().map(|it| self.bytes[it.clone()].to_vec()));
            if let Some(number) = numbers.get(&row) {
                // A row may leave out its last cells if they are empty.
                cells.resize(cells.len().max(column + 1), Vec::new());
                let is_quoted =
                    cells[column].starts_with(b"\"") || number.as_bytes().contains(&self.separator);
                cells[column] =
                    if is_quoted { format!("\"{number}\"") } else { number.clone() }.into();
            }
            let kept = cells
                .into_iter()
                .enumerate()
                .filter(|(it, _)| *it == column || !left_out.contains(it));
            bytes.extend(&self.bytes[at..places[0].start]);
            bytes.extend(Vec::from_iter(kept.map(|(_, cell)| cell)).join(&self.separator));
            at = places[places.len() - 1].end;
        }
        bytes.extend(&self.bytes[at..]);
        if self.encoding == UTF_8 {
            return bytes;
        }
        let order = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(order).collect()
    }
}

/// Whether a title is one of these, which are apart by `|`. Case, spaces and dashes do not count.
pub(super) fn is_among(title: &str, titles: &str) -> bool {
    let bare = |text: &str| text.replace([' ', '_', '-'], "").to_lowercase();
    titles.split('|').any(|it| bare(it) == bare(title))
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
