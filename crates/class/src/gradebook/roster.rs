//! Who each row of an export is for. Where the titles do not say, the students' own names and ids do.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::export::Export;
use super::matching::Claim;
use super::name::Name;
use super::table::is_among;

/// Columns that tell people apart wherever they are used, unlike a site's own numbers.
const IDS: &str = "username|sis user id|sis login id|student id|id number|orgdefinedid|sid|email|\
    email address";
const NAMES: &str = "student|full name|name|student name";
const FIRST_NAMES: &str = "first name|given name";
const LAST_NAMES: &str = "last name|surname|family name";
/// Names are looked for in pairs of columns, among this many.
const MOST_COLUMNS: usize = 12;

/// A row that stands for a student.
pub(super) struct Person {
    pub row: usize,
    /// Their name as the export writes it, or else an id.
    pub title: String,
    pub name: Name,
    /// As in a download from the same site.
    pub site_id: String,
    pub ids: Vec<String>,
}

pub(super) struct Roster {
    pub people: Vec<Person>,
    /// Those that say who a row is for.
    pub columns: Vec<usize>,
}

pub(super) fn says_who(title: &str) -> bool {
    [IDS, NAMES, FIRST_NAMES, LAST_NAMES, "id|identifier"].iter().any(|it| is_among(title, it))
}

/// Brightspace puts `#` before an id, and a spreadsheet drops its zeros.
pub(super) fn plain_id(id: &str) -> String {
    let id = id.trim_start_matches('#');
    // A tool that takes ids for numbers writes `101.0`.
    let is_number = |it: &&str| it.bytes().all(|it| it.is_ascii_digit());
    let id = id.strip_suffix(".0").filter(is_number).unwrap_or(id);
    if is_number(&id) { id.trim_start_matches('0') } else { id }.to_lowercase()
}

impl Roster {
    pub(super) fn of(export: &Export, claims: &[Claim<'_>]) -> Result<Roster> {
        let Export { table, layout, site } = export;
        let rows = layout.first_person..table.height();
        let is_score = |column: &usize| layout.assignments.iter().any(|it| it.column == *column);
        let open = Vec::from_iter((0..table.width()).filter(|it| !is_score(it)).take(MOST_COLUMNS));
        let name_in = |columns: &[usize], row| {
            Vec::from_iter(columns.iter().map(|&it| table.text(row, it)))
                .join(" ")
                .trim()
                .to_owned()
        };

        let keys = HashSet::<_>::from_iter(claims.iter().map(|it| it.name.key()));
        let students_named = |columns: &Vec<usize>| {
            // A column of teams or sections names several rows alike.
            let names = Vec::from_iter(rows.clone().map(|row| Name::of(&name_in(columns, row))));
            let are_distinct =
                4 * HashSet::<_>::from_iter(names.iter().map(Name::key)).len() >= 3 * names.len();
            names
                .iter()
                .filter(|it| are_distinct && it.keys().any(|key| keys.contains(&key)))
                .count()
        };
        let halves = table.find(FIRST_NAMES).zip(table.find(LAST_NAMES)).map(<[_; 2]>::from);
        let titled = halves.map(Vec::from).or(table.find(NAMES).map(|it| vec![it]));
        let pairs = open
            .iter()
            .flat_map(|&a| open.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
        // `Name` is the family's in some languages, so a title stands only if no other reading does better.
        let readings =
            titled.clone().into_iter().chain(open.iter().map(|&it| vec![it])).chain(pairs);
        let readings = Vec::from_iter(readings.map(|it| (students_named(&it), it)));
        let best = readings.into_iter().rev().max_by_key(|it| it.0).filter(|it| it.0 > 0);
        let is_whole = |it: &Vec<usize>| {
            halves.is_some() || table.find("full name|student").is_some_and(|at| *it == [at])
        };
        let names =
            titled.clone().filter(is_whole).or(best.map(|it| it.1)).or(titled).unwrap_or_default();

        // A short number could be anything, such as a score.
        let wanted = claims
            .iter()
            .flat_map(|it| &it.ids)
            .filter(|id| id.len() > 3 || id.parse::<u32>().is_err());
        let wanted = HashSet::<_>::from_iter(wanted);
        let holds_ids = |&&column: &&usize| {
            !names.contains(&column)
                && rows.clone().any(|row| wanted.contains(&plain_id(&table.text(row, column))))
        };
        let ids = table.all(IDS).chain(table.find("id").filter(|_| site.is_none()));
        let ids = Vec::from_iter(ids.chain(open.iter().filter(holds_ids).copied()));

        let titled = (0..table.width()).filter(|&it| says_who(&table.title(it)));
        let columns =
            Vec::from_iter(titled.chain(names.clone()).chain(ids.clone()).chain(layout.id));
        ensure!(
            !columns.is_empty(),
            "line {} has no column that says who a row is for, such as ID, Username or Name, and no \
             column holds the students' names",
            table.line_of(0)
        );
        let person = |row: usize| {
            let own = layout.id.map(|it| table.text(row, it)).unwrap_or_default();
            let cells = Vec::from_iter(
                ids.iter().map(|&it| table.text(row, it)).filter(|it| !it.is_empty()),
            );
            let name = name_in(&names, row);
            // A Korean, Chinese or Japanese name has the family's first, and no space.
            let written = match halves.map(|it| it.map(|column| table.text(row, column))) {
                Some([first, last]) if first.starts_with(|c| c >= '\u{3040}') => last + &first,
                _ => name.clone(),
            };
            let title = [&written]
                .into_iter()
                .chain(&cells)
                .chain([&own])
                .find(|it| !it.is_empty())?
                .clone();
            let (site_id, ids) =
                (plain_id(&(layout.id_in)(&own)), cells.iter().map(|it| plain_id(it)).collect());
            Some(Person { row, title, name: Name::of(&name), site_id, ids })
        };
        Ok(Roster { people: rows.clone().filter_map(person).collect(), columns })
    }
}
