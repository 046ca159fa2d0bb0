//! What the rows and columns of each site's export mean.

use anyhow::{Result, bail, ensure};
use judge::text::visible;
use strum::VariantArray;

use super::table::Table;
use crate::site::CourseSite;

/// Columns that tell people apart wherever they are used, unlike a site's own numbers.
const IDS: &str = "username|sis user id|sis login id|student id|id number|orgdefinedid|sid|email|\
    email address";
const NAMES: &str = "student|full name|name|student name";
const FIRST_NAMES: &str = "first name|firstname";
const LAST_NAMES: &str = "last name|lastname|surname";

pub(crate) struct Export {
    pub table: Table,
    pub header: Vec<String>,
    /// The site that made it, and the column of the id that its downloads have.
    pub site: Option<(CourseSite, usize)>,
    /// Canvas's row of "Points Possible".
    pub points_row: Option<usize>,
}

/// A row that stands for a student.
pub(super) struct Person {
    pub row: usize,
    /// As in a download from the same site.
    pub site_id: String,
    /// In lower case.
    pub ids: Vec<String>,
    /// The ways of writing their name. The first is the export's own.
    pub names: Vec<String>,
}

impl Export {
    pub(super) fn of(table: Table) -> Result<Export> {
        let is_points = |row: &usize| table.text(*row, 0).eq_ignore_ascii_case("points possible");
        let (header, points_row) = (table.row(0), (1..table.height().min(5)).find(is_points));
        let mut export = Export { table, header, site: None, points_row };
        let own = |site: &CourseSite| Some((*site, (site.habits().id_column)(&export)?));
        export.site = CourseSite::VARIANTS.iter().rev().find_map(own);
        ensure!(
            (0..export.header.len()).any(|column| export.names_people(column)),
            "line {} has no column that says who a row is for, such as ID, Identifier, Username or Name",
            export.table.line_of(0)
        );
        Ok(export)
    }

    fn all(&self, titles: &str) -> impl Iterator<Item = usize> {
        let is_wanted = |title: &str| titles.split('|').any(|it| title.eq_ignore_ascii_case(it));
        (0..self.header.len()).filter(move |&column| is_wanted(&self.header[column]))
    }

    pub(crate) fn find(&self, titles: &str) -> Option<usize> {
        self.all(titles).next()
    }

    fn names_people(&self, column: usize) -> bool {
        let mut known = [IDS, NAMES, FIRST_NAMES, LAST_NAMES, "id"].into_iter();
        self.site.is_some_and(|site| site.1 == column)
            || known.any(|titles| self.all(titles).any(|it| it == column))
    }

    pub(super) fn people(&self) -> Vec<Person> {
        let person = |row: usize| {
            let text = |column: Option<usize>| column.map(|it| self.table.text(row, it));
            let own = text(self.site.map(|site| site.1)).unwrap_or_default();
            let site_id = self.site.map(|(site, _)| (site.habits().id)(&own)).unwrap_or_default();
            let columns = self.all(IDS).chain(self.find("id").filter(|_| self.site.is_none()));
            // Brightspace puts `#` before an id.
            let ids =
                columns.map(|it| self.table.text(row, it).trim_start_matches('#').to_lowercase());
            let ids = Vec::from_iter(ids.filter(|id| !id.is_empty()));

            let mut names = Vec::from_iter(text(self.find(NAMES)));
            let halves = names.first().and_then(|name| name.split_once(", "));
            let halves = halves.map(|(last, first)| (first.to_owned(), last.to_owned()));
            let columns = text(self.find(FIRST_NAMES)).zip(text(self.find(LAST_NAMES)));
            if let Some((first, last)) = columns.or(halves) {
                names.extend([format!("{first} {last}"), format!("{last}, {first}")]);
                // A Korean name has the family's first, and no space.
                names.extend((!first.is_ascii()).then(|| format!("{last}{first}")));
            }
            names.retain(|name| !name.trim_matches([' ', ',']).is_empty());
            Person { row, site_id, ids, names }
        };
        let people = (self.points_row.unwrap_or(0) + 1..self.table.height()).map(person);
        people
            .filter(|it| !(it.site_id.is_empty() && it.ids.is_empty() && it.names.is_empty()))
            .collect()
    }

    pub(crate) fn title(&self, column: usize) -> &str {
        &self.header[column]
    }

    /// The title less what the site adds to it, if it is that of an assignment.
    fn assignment(&self, column: usize) -> Option<&str> {
        match self.site {
            Some((site, _)) => (site.habits().assignment)(self, column),
            // Brightspace's export has none of the ids in its download, and so is read as any other.
            None => Some(self.title(column).split_once(" Points Grade")?.0),
        }
    }

    /// The site works it out, or knows people by it.
    fn is_read_only(&self, column: usize) -> bool {
        let says = |row| self.table.text(row, column).contains("read only");
        self.names_people(column)
            || self.points_row.is_some_and(says)
            || self.site.is_some_and(|(site, _)| (site.habits().is_read_only)(self, column))
    }

    /// The column to fill: the one that is `wanted`, or else the only assignment.
    pub(super) fn column(&self, wanted: Option<&str>) -> Result<usize> {
        let those = |is_it: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..self.header.len()).filter(|&column| is_it(column)))
        };
        let list = |columns: &[usize]| {
            Vec::from_iter(columns.iter().map(|&it| format!("`{}`", self.title(it)))).join(", ")
        };
        let open = those(&|it| !self.is_read_only(it) && !self.title(it).is_empty());
        let assignments = those(&|it| open.contains(&it) && self.assignment(it).is_some());
        let choices = match list(if assignments.is_empty() { &open } else { &assignments }) {
            none if none.is_empty() => "it has none that can take a score".to_owned(),
            some => format!("it has {some}"),
        };
        let Some(wanted) = wanted.map(|wanted| visible(wanted.trim())) else {
            let [only] = assignments[..] else {
                bail!("say which column to fill with `--column NAME`; {choices}")
            };
            return Ok(only);
        };
        let is_called = |name: &str| name.to_lowercase() == wanted.to_lowercase();
        let mut found = those(&|it| self.title(it) == wanted);
        if found.is_empty() {
            found = those(&|it| {
                is_called(self.title(it)) || self.assignment(it).is_some_and(is_called)
            });
        }
        match found[..] {
            [] => bail!("no column is called `{wanted}`; {choices}"),
            [only] if open.contains(&only) => Ok(only),
            [only] => bail!("the column `{}` cannot take a score; {choices}", self.title(only)),
            _ => bail!("several columns are called `{wanted}`: {}", list(&found)),
        }
    }

    /// What a cell is out of, as the export writes it.
    pub(super) fn points(&self, row: usize, column: usize) -> Option<String> {
        let in_title = || {
            let (_, about) = self.title(column).rsplit_once(['[', '<'])?;
            let number = about.split_once(':')?.1.trim_start().split([' ', ']', '>']).next();
            number.map(str::to_owned)
        };
        let cell = self.points_row.map(|points| (points, column));
        let cell = cell.or(self.find("maximum grade").map(|most| (row, most)));
        cell.map(|(row, column)| self.table.text(row, column)).or_else(in_title)
    }

    /// Why the site keeps a cell as it is, if it does.
    pub(super) fn lock(&self, row: usize, column: usize) -> Option<&'static str> {
        let can_change = self.find("grade can be changed").map(|it| self.table.text(row, it));
        if can_change.is_some_and(|it| it == "No") {
            return Some("the export says that the grade cannot be changed");
        }
        (self.table.text(row, column) == "EX").then_some("the export has them as excused")
    }
}
