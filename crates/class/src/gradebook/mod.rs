//! A course site's own export of its gradebook, with one column filled in.

mod export;
mod matching;
mod name;
mod number;
mod roster;
mod table;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use export::Export;
pub(crate) use export::{Assignment, Layout, Points};
use judge::system::read_file;
use judge::text::pattern;
use matching::Claim;
use roster::{Person, Roster};
pub(crate) use table::Table;

use crate::grade::{Row, final_best};
use crate::{Listing, Student};

pub struct Gradebook {
    /// What the user should know at once, safe to print.
    pub warning: Option<String>,
    export: Export,
    column: usize,
    people: Vec<Person>,
    /// For each student, their places among the people, or why they have none.
    places: Vec<Result<Vec<usize>, String>>,
    /// What each person's cell is out of.
    points: Vec<f64>,
    has_decimal_comma: bool,
}

/// The filled export, and what the teacher should know before importing it.
pub struct Filled {
    pub bytes: Vec<u8>,
    pub column: String,
    pub count: usize,
    /// Other assignments' columns were left out.
    pub is_narrowed: bool,
    /// Each student whose score was not written, and why.
    pub left: Vec<(String, String)>,
    /// Each student whose score was written but deserves a look, and why.
    pub flagged: Vec<(String, String)>,
    /// The export's rows that nobody matched.
    pub absent: Vec<String>,
}

impl Gradebook {
    /// Tells each student their row. Fails now if it could not be filled, before any long work.
    pub fn read(
        path: &Path,
        column: Option<&str>,
        points: Option<f64>,
        students: &mut [Student],
    ) -> Result<Gradebook> {
        let gradebook = Gradebook::parse(read_file(path)?, column, points, students);
        let gradebook = gradebook.with_context(|| format!("cannot fill {}", path.display()))?;
        let Gradebook { people, places, points, .. } = &gradebook;
        for (student, places) in students.iter_mut().zip(places) {
            let Ok([first, others @ ..]) = places.as_deref() else { continue };
            let title = &people[*first].title;
            let is_shared = people.iter().filter(|it| it.title == *title).count() > 1;
            let name = match &student.identity {
                Some(identity) if is_shared => format!("{title} ({})", identity.id),
                _ => title.clone(),
            };
            student.listing =
                Some(Listing { name: others.is_empty().then_some(name), points: points[*first] });
        }
        Ok(gradebook)
    }

    fn parse(
        bytes: Vec<u8>,
        wanted: Option<&str>,
        given: Option<f64>,
        students: &[Student],
    ) -> Result<Gradebook> {
        // Blackboard closes an assignment's title with `] |5501`, and Brightspace with `>`.
        let is_title = |cell: &str| {
            roster::says_who(cell)
                || wanted.is_some_and(|it| table::is_among(cell, it))
                || pattern!(r"\] ?\|\d+$|:\d.*>$").is_match(cell)
        };
        let export = Export::of(Table::parse(bytes, is_title)?, students)?;
        let claims = Claim::of_each(students);
        let roster = Roster::of(&export, &claims)?;
        let column = export.column(wanted, &roster.columns)?;
        (export.layout.check)(&export.table, column)?;

        let number = |text: &str| number::read(text, export.layout.groups_thousands);
        let stated =
            Vec::from_iter(roster.people.iter().map(|it| number(&export.points(it.row, column))));
        let (usual, title) =
            (stated.iter().flatten().next().map(|it| it.value), export.table.title(column));
        let scaled = given.zip(usual).filter(|(given, usual)| given != usual);
        let warning = scaled.map(|(given, usual)| {
            format!("`{title}` is out of {usual}, but `--points` scales it to {given}")
        });
        let points = stated.iter().map(|own| given.or(own.map(|it| it.value)).or(usual));
        let points = points.collect::<Option<_>>().with_context(|| {
            format!("it does not say plainly what `{title}` is out of; add `--points N`")
        })?;
        let scores = export.table.cells(column).filter_map(|cell| number(&cell));
        let has_decimal_comma =
            stated.into_iter().flatten().chain(scores).any(|it| it.has_decimal_comma);
        let (places, people) = (matching::places(&claims, &export, &roster), roster.people);
        Ok(Gradebook { warning, export, column, people, places, points, has_decimal_comma })
    }

    /// There is a row for each submission, in the same order.
    pub fn fill(&self, students: &[Student], mut rows: &[Row]) -> Filled {
        let Gradebook { export: Export { table, layout, site }, column, people, .. } = self;
        let (mut numbers, mut left, mut flagged) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (student, places) in students.iter().zip(&self.places) {
            let own = rows.split_off(..student.submissions.len()).unwrap_or_default();
            let Ok(places) = places else {
                left.extend(places.clone().err().map(|why| (student.name.clone(), why)));
                continue;
            };
            for &place in places {
                let who = match places.len() {
                    1 => student.title().to_owned(),
                    _ => format!("{} ({})", people[place].title, student.name),
                };
                match self.score(student, own, place) {
                    Ok((points, flags)) => {
                        let point = if self.has_decimal_comma { "," } else { "." };
                        numbers.insert(people[place].row, points.to_string().replace('.', point));
                        flagged.extend((!flags.is_empty()).then(|| (who, flags.join("; "))));
                    }
                    Err(why) => left.push((who, why)),
                }
            }
        }
        let is_matched = |place: &usize| self.places.iter().flatten().any(|it| it.contains(place));
        let absent = (0..people.len()).filter(|place| !is_matched(place));
        Filled {
            // No site's importer takes a line above the header.
            bytes: table.with(*column, &numbers, &layout.left_out, site.is_none()),
            column: table.title(*column),
            count: numbers.len(),
            is_narrowed: layout.left_out.iter().any(|it| it != column),
            left,
            flagged,
            absent: absent.map(|place| people[place].title.clone()).collect(),
        }
    }

    /// A person's points and why they deserve a look, or why they get none.
    fn score(
        &self,
        student: &Student,
        own: &[Row],
        place: usize,
    ) -> Result<(f64, Vec<String>), String> {
        let (best, row, most) =
            (final_best(student, own)?, self.people[place].row, self.points[place]);
        self.export.lock(row, self.column).map_or(Ok(()), Err)?;
        let (points, mut flags) = (best.points_for(best.passed, most), Vec::new());
        flags.extend((own.len() > 1).then(|| format!("the best counts, {}", best.file)));
        flags.extend(Some(best.note.clone()).filter(|it| !it.is_empty()));
        let lenient =
            own.iter().filter_map(|it| Some(it.points_for(it.lenient?, most))).reduce(f64::max);
        flags.extend(
            lenient
                .filter(|it| *it > points)
                .map(|it| format!("`--lenient` would give {it} points, not {points}")),
        );
        let before = self.export.table.text(row, self.column);
        let old = number::read(&before, self.export.layout.groups_thousands);
        flags.extend(
            old.filter(|old| old.value != points).map(|_| format!("{points} replaces {before}")),
        );
        Ok((points, flags))
    }
}
