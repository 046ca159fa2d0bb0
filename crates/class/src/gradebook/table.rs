//! A table in a file, in which cells can be changed while every other byte stays as it is.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use judge::text::visible;
use snl_core::encoding_of;
use unicode_normalization::UnicodeNormalization;

pub(crate) struct Table {
    /// The file's own bytes, but UTF-8 in place of UTF-16.
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// That of `bytes`.
    of_cells: &'static Encoding,
    separator: u8,
    /// Where each cell is, with its quotes. Blank lines are left out.
    rows: Vec<Vec<Range<usize>>>,
}

impl Table {
    pub(super) fn parse(mut bytes: Vec<u8>) -> Result<Table> {
        ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a workbook or a zip; export it as CSV");
        let encoding = Encoding::for_bom(&bytes).map_or(UTF_8, |(encoding, _)| encoding);
        if encoding != UTF_8 {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
            bytes = text.context("it starts as UTF-16, but is not")?.into_owned().into();
        }
        ensure!(!bytes.contains(&0), "it is not CSV, in UTF-8 or in UTF-16 with a byte-order mark");
        let start = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        let header = bytes.trim_ascii_start().split(is_line_end).next().unwrap_or_default();
        let unquoted = Vec::from_iter(header.split(|&byte| byte == b'"').step_by(2)).concat();
        let count = |sign: &u8| unquoted.iter().filter(|byte| *byte == sign).count();
        let separator = b";\t,".iter().copied().max_by_key(count).unwrap_or(b',');

        let mut table =
            Table { of_cells: encoding_of(&bytes), bytes, encoding, separator, rows: Vec::new() };
        let (mut at, mut row) = (start, Vec::new());
        while at <= table.bytes.len() {
            let end = table.end_of_cell(at)?;
            row.push(at..end);
            if table.bytes.get(end) != Some(&separator) {
                let row = std::mem::take(&mut row);
                table.rows.extend(row.iter().any(|cell| !cell.is_empty()).then_some(row));
            }
            at = end + 1;
        }
        ensure!(!table.rows.is_empty(), "it is empty");
        Ok(table)
    }

    fn end_of_cell(&self, start: usize) -> Result<usize> {
        let is_end = |byte: &u8| *byte == self.separator || is_line_end(byte);
        let (rest, mut is_open) = (&self.bytes[start..], false);
        let is_quoted = rest.starts_with(b"\"");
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

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn row(&self, row: usize) -> Vec<String> {
        (0..self.rows[row].len()).map(|column| self.text(row, column)).collect()
    }

    /// Trimmed and safe to print, as a student's name is.
    pub(crate) fn text(&self, row: usize, column: usize) -> String {
        let cell = self.rows[row].get(column).map_or(&[][..], |cell| &self.bytes[cell.clone()]);
        let cell = self.of_cells.decode(cell.trim_ascii()).0;
        let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = inside.map_or(cell.to_string(), |inside| inside.replace("\"\"", "\""));
        visible(String::from_iter(text.trim().nfc()))
    }

    /// The file with these numbers in a column. They are in the order of their rows.
    pub(super) fn with(&self, column: usize, numbers: &[(usize, String)]) -> Vec<u8> {
        let (mut bytes, mut at) = (Vec::new(), 0);
        for (row, number) in numbers {
            let cells = &self.rows[*row];
            let end = cells[cells.len() - 1].end;
            let cell = cells.get(column).cloned().unwrap_or(end..end);
            bytes.extend(&self.bytes[at..cell.start]);
            // A row may leave out its last cells if they are empty.
            bytes.extend(vec![self.separator; (column + 1).saturating_sub(cells.len())]);
            let is_quoted = self.bytes[cell.clone()].starts_with(b"\"")
                || number.as_bytes().contains(&self.separator);
            bytes.extend(if is_quoted { format!("\"{number}\"") } else { number.clone() }.bytes());
            at = cell.end;
        }
        bytes.extend(&self.bytes[at..]);
        if self.encoding == UTF_8 {
            return bytes;
        }
        let order = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        String::from_utf8_lossy(&bytes).encode_utf16().flat_map(order).collect()
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}
