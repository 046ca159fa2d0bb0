//! A course site's own export of its gradebook, with one column filled in.

mod export;
mod matching;
mod table;

use std::path::Path;

use anyhow::{Context, Result};
pub(crate) use export::Export;
use export::Person;
use judge::system::read_file;
use table::Table;

use crate::Student;
use crate::grade::{Row, final_best};

pub struct Gradebook {
    /// What the user should know at once, safe to print.
    pub warning: Option<String>,
    export: Export,
    column: usize,
    people: Vec<Person>,
    /// What each one's cell is out of.
    points: Vec<f64>,
    has_decimal_comma: bool,
}

/// The filled export, and what the teacher should know before importing it.
pub struct Filled {
    pub bytes: Vec<u8>,
    pub column: String,
    pub count: usize,
    /// Each student whose score was not written, and why.
    pub left: Vec<(String, String)>,
    /// Each student whose score was written but deserves a look, and why.
    pub flagged: Vec<(String, String)>,
    /// The export's rows that nobody matched.
    pub absent: Vec<String>,
}

fn number(text: &str) -> Option<f64> {
    // Where both are used, the first only groups the thousands.
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let number: f64 = format!("{}.{fraction}", whole.replace(['.', ','], "")).parse().ok()?;
    (number.is_finite() && number > 0.0).then_some(number)
}

impl Gradebook {
    /// Fails now if it could not be filled, before any long work.
    pub fn read(path: &Path, column: Option<&str>, points: Option<f64>) -> Result<Gradebook> {
        let bytes = read_file(path)?;
        let gradebook = Gradebook::parse(bytes, column, points);
        gradebook.with_context(|| format!("cannot fill {}", path.display()))
    }

    fn parse(bytes: Vec<u8>, column: Option<&str>, given: Option<f64>) -> Result<Gradebook> {
        let export = Export::of(Table::parse(bytes)?)?;
        let (column, people) = (export.column(column)?, export.people());
        let stated = Vec::from_iter(people.iter().map(|person| export.points(person.row, column)));
        let usual = stated.iter().flatten().find_map(|text| number(text));
        let title = export.title(column);
        let scaled = given.zip(usual).filter(|(given, usual)| given != usual);
        let warning = scaled.map(|(given, usual)| {
            format!("`{title}` is out of {usual}, but `--points` scales it to {given}")
        });
        let points = stated.iter().map(|own| given.or(own.as_deref().and_then(number)).or(usual));
        let points = points.collect::<Option<_>>().with_context(|| {
            format!("it does not say what `{title}` is out of; add `--points N`")
        })?;
        let is_comma = |text: &String| text.rfind(',') > text.rfind('.');
        let has_decimal_comma = stated.iter().flatten().any(is_comma);
        Ok(Gradebook { warning, export, column, people, points, has_decimal_comma })
    }

    /// There is a row for each submission, in the same order.
    pub fn fill(&self, students: &[Student], mut rows: &[Row]) -> Filled {
        let Gradebook { export, column, people, .. } = self;
        let places = matching::places(students, people, export.site.map(|site| site.0));
        let (mut numbers, mut left, mut flagged) = (Vec::new(), Vec::new(), Vec::new());
        for (student, place) in students.iter().zip(&places) {
            let own = rows.split_off(..student.submissions.len()).unwrap_or_default();
            let written = place.clone().and_then(|place| {
                let (best, row) = (final_best(student, own)?, people[place].row);
                export.lock(row, *column).map_or(Ok(()), Err)?;
                let points = (best.share() * self.points[place] * 100.0).round() / 100.0;
                let point = if self.has_decimal_comma { "," } else { "." };
                numbers.push((row, points.to_string().replace('.', point)));
                let mut flags = Vec::from_iter(Some(best.note.clone()).filter(|it| !it.is_empty()));
                if own.len() > 1 {
                    flags.insert(0, format!("the best counts, {}", best.file));
                }
                let before = export.table.text(row, *column);
                if number(&before).is_some_and(|before| before != points) {
                    flags.push(format!("{points} replaces {before}"));
                }
                Ok(flags.join("; "))
            });
            match written {
                Ok(flags) if flags.is_empty() => {}
                Ok(flags) => flagged.push((student.name.clone(), flags)),
                Err(why) => left.push((student.name.clone(), why)),
            }
        }
        numbers.sort();
        let absent = people.iter().enumerate().filter(|(place, _)| !places.contains(&Ok(*place)));
        let absent =
            absent.map(|(_, it)| it.names.iter().chain(&it.ids).next().unwrap_or(&it.site_id));
        Filled {
            bytes: export.table.with(*column, &numbers),
            column: export.title(*column).to_owned(),
            count: numbers.len(),
            left,
            flagged,
            absent: absent.cloned().collect(),
        }
    }
}
