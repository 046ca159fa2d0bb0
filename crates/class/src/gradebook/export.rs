//! What the columns of an export mean, and which cells may be filled.

use anyhow::{Result, bail};
use judge::text::{pattern, visible};
use strum::VariantArray;

use super::table::Table;
use crate::Student;
use crate::site::CourseSite;

/// What a site says about one of its exports.
pub(crate) struct Layout {
    /// The column of the ids that its downloads have, and the id that a cell there stands for.
    pub id: Option<usize>,
    pub id_in: fn(&str) -> String,
    pub first_person: usize,
    pub assignments: Vec<Assignment>,
    /// The columns that the site works out.
    pub read_only: Vec<usize>,
    /// The columns that its importer must not be given, unless they are the one that is filled.
    pub left_out: Vec<usize>,
    /// The column that says whether a row's grade can be changed.
    pub can_change: Option<usize>,
    pub groups_thousands: bool,
    /// It writes words such as `Needs Grading` where there is no score yet.
    pub has_placeholders: bool,
    /// Fails if a column cannot take numbers.
    pub check: fn(&Table, usize) -> Result<()>,
}

impl Default for Layout {
    fn default() -> Layout {
        Layout {
            id: None,
            id_in: str::to_owned,
            first_person: 1,
            assignments: Vec::new(),
            read_only: Vec::new(),
            left_out: Vec::new(),
            can_change: None,
            groups_thousands: true,
            has_placeholders: false,
            check: |_, _| Ok(()),
        }
    }
}

pub(crate) struct Assignment {
    pub column: usize,
    /// The title less what the site adds to it.
    pub name: String,
    pub points: Points,
}

/// Where an export says what an assignment is out of.
pub(crate) enum Points {
    Unknown,
    Stated(String),
    InRow(usize),
    InColumn(usize),
}

pub(super) struct Export {
    pub table: Table,
    /// The site that made it.
    pub site: Option<CourseSite>,
    pub layout: Layout,
}

impl Export {
    pub(super) fn of(table: Table, students: &[Student]) -> Result<Export> {
        // Moodle's shape is the vaguest, so it is asked last.
        for &site in CourseSite::VARIANTS.iter().rev() {
            let own = students.iter().flat_map(|it| &it.identity).filter(|it| it.site == site);
            if let Some(layout) =
                (site.habits().layout)(&table, &Vec::from_iter(own.map(|it| &*it.id)))?
            {
                return Ok(Export { table, site: Some(site), layout });
            }
        }
        Ok(Export { table, site: None, layout: Layout::default() })
    }

    fn assignment(&self, column: usize) -> Option<&Assignment> {
        self.layout.assignments.iter().find(|it| it.column == column)
    }

    /// The column to fill: the one that is `wanted`, or else the only assignment. Those that say `who`
    /// a row is for cannot be it.
    pub(super) fn column(&self, wanted: Option<&str>, who: &[usize]) -> Result<usize> {
        let title = |column| self.table.title(column);
        let those = |is_it: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..self.table.width()).filter(|&column| is_it(column)))
        };
        let list = |columns: &[usize]| {
            Vec::from_iter(columns.iter().map(|&it| format!("`{}`", title(it)))).join(", ")
        };
        let open = those(&|it| {
            !(who.contains(&it) || self.layout.read_only.contains(&it) || title(it).is_empty())
        });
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
        let mut found = those(&|it| title(it) == wanted);
        if found.is_empty() {
            found = those(&|it| {
                is_called(&title(it)) || self.assignment(it).is_some_and(|it| is_called(&it.name))
            });
        }
        match found[..] {
            [] => bail!("no column is called `{wanted}`; {choices}"),
            [only] if open.contains(&only) => Ok(only),
            [only] => bail!("the column `{}` cannot take a score; {choices}", title(only)),
            _ => bail!("several columns are called `{wanted}`: {}", list(&found)),
        }
    }

    /// What a cell is out of, as the export writes it.
    pub(super) fn points(&self, row: usize, column: usize) -> String {
        match self.assignment(column).map_or(&Points::Unknown, |it| &it.points) {
            Points::Unknown => String::new(),
            Points::Stated(points) => points.clone(),
            Points::InRow(points) => self.table.text(*points, column),
            Points::InColumn(points) => self.table.text(row, *points),
        }
    }

    /// Why a cell must stay as it is, if it must. A word there is somebody's decision.
    pub(super) fn lock(&self, row: usize, column: usize) -> Option<String> {
        let can_change = self.layout.can_change.map(|it| self.table.text(row, it));
        if can_change
            .is_some_and(|it| pattern!("^(?:[Nn][a-zã]{1,3}|Нет|아니.*|否|いいえ)$").is_match(&it))
        {
            return Some("the export says that the grade cannot be changed".to_owned());
        }
        let cell = self.table.text(row, column);
        if pattern!("(?i)^(?:ex|dispens|befreit|isent|vrijgest|면제|免除)").is_match(&cell) {
            return Some(format!("the export has them as excused (`{cell}`)"));
        }
        let is_placeholder =
            self.layout.has_placeholders || cell.eq_ignore_ascii_case("needs grading");
        (cell.contains(char::is_alphabetic) && !is_placeholder)
            .then(|| format!("the export has `{cell}` in their cell"))
    }
}
