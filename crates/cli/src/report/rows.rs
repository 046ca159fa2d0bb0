//! Prints the rows of `snl test` in order, each as soon as those above it are done.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use anyhow::Result;
use class::{Class, Row, Student, Submission};
use judge::cases::{Cases, Tested};
use judge::command::allow_closed_pipe;

use super::csv::Columns;
use super::json::write_submission_json;
use super::test::{Table, write_test};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    /// One solution, with its failures in full.
    Alone,
    Table,
    Csv,
    Json,
}

pub(crate) struct Rows<'a> {
    format: Format,
    cases: &'a Cases,
    table: Table,
    columns: Columns,
    count: usize,
    /// By each submission's place in the class.
    rows: BTreeMap<usize, Row>,
    /// The text of those that wait for an earlier one.
    texts: BTreeMap<usize, Vec<u8>>,
    /// The slow ones. A table does not wait for them, and has them last.
    put_off: BTreeSet<usize>,
    printed: usize,
    has_heading: bool,
    is_closed: bool,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(
        format: Format,
        class: &Class,
        cases: &'a Cases,
        has_gradebook: bool,
    ) -> Rows<'a> {
        let (table, columns) = (Table::of(class, has_gradebook), Columns::of(class, has_gradebook));
        let (rows, texts, put_off, printed, has_heading, is_closed) = Default::default();
        let count = class.submissions().count();
        Rows {
            format,
            cases,
            table,
            columns,
            count,
            rows,
            texts,
            put_off,
            printed,
            has_heading,
            is_closed,
        }
    }

    pub(crate) fn put_off(&mut self, place: usize) -> Result<()> {
        self.put_off.extend((self.format == Format::Table).then_some(place));
        self.print_ready()
    }

    pub(crate) fn add(
        &mut self,
        place: usize,
        (student, submission): (&Student, &Submission),
        row: Row,
        tested: &Result<Tested<'_>>,
    ) -> Result<()> {
        let text = self.texts.entry(place).or_default();
        match (self.format, tested) {
            (Format::Json, _) => {
                write_submission_json(text, student, submission, &row, tested.as_ref())?
            }
            (Format::Table, _) => self.table.write_row(text, &row)?,
            (Format::Alone, Ok(tested)) => write_test(text, tested)?,
            _ => {}
        }
        self.rows.insert(place, row);
        self.print_ready()
    }

    /// Nobody reads the rest.
    pub(crate) fn are_in_vain(&self) -> bool {
        self.is_closed && self.rows.len() < self.count
    }

    /// All the rows, with the flags that need them all.
    pub(crate) fn finish(mut self) -> Result<Vec<Row>> {
        let usual = Row::usual_problem(self.rows.values(), 0, self.cases).unwrap_or_default();
        if self.format == Format::Table {
            let flag = |row: &Row| Some(format!("{}: {}\n", row.title, row.other_problem(usual)?));
            self.print(String::from_iter(self.rows.values().filter_map(flag)).as_bytes())?;
        }
        Ok(self.rows.values().map(|row| row.among(usual)).collect())
    }

    fn print_ready(&mut self) -> Result<()> {
        let mut text = Vec::new();
        if !std::mem::replace(&mut self.has_heading, true) {
            match self.format {
                Format::Table => self.table.write_heading(&mut text)?,
                Format::Csv => self.columns.write_header(&mut text)?,
                _ => {}
            }
        }
        // A record's note says whether it is for the class's problem, so it waits until that is known.
        let to_come = if self.columns.is_class { self.count - self.rows.len() } else { 0 };
        let usual = Row::usual_problem(self.rows.values(), to_come, self.cases);
        while self.format != Format::Csv || usual.is_some() {
            if !self.put_off.contains(&self.printed) {
                let Some(own) = self.texts.remove(&self.printed) else { break };
                text.extend(own);
            }
            if let (Format::Csv, Some(usual)) = (self.format, usual) {
                self.columns.write_record(&mut text, &self.rows[&self.printed].among(usual))?;
            }
            self.printed += 1;
        }
        while let Some(slow) = self.put_off.first().filter(|_| self.printed == self.count) {
            let Some(own) = self.texts.remove(slow) else { break };
            text.extend(own);
            self.put_off.pop_first();
        }
        self.print(&text)
    }

    fn print(&mut self, text: &[u8]) -> Result<()> {
        let written = match self.format {
            Format::Json | Format::Csv => io::stdout().write_all(text),
            _ => anstream::stdout().write_all(text),
        };
        self.is_closed |= written.is_err();
        allow_closed_pipe(written)
    }
}
