//! Finds each student's row in an export: by id, or else by exact name. It never guesses.

use super::export::Person;
use crate::Student;
use crate::site::CourseSite;

/// For each student, their place among `people`, or why they have none. `site` made the export.
pub(super) fn places(
    students: &[Student],
    people: &[Person],
    site: Option<CourseSite>,
) -> Vec<Result<usize, String>> {
    let found = Vec::from_iter(students.iter().map(|student| rows_of(student, people, site)));
    let place = |(index, (is_by_id, rows)): (usize, &(bool, Vec<usize>))| match rows[..] {
        [] => Err("no row of the export has their id or name".to_owned()),
        [only] => {
            let is_rival = |other: &usize| {
                let (by_id, rows) = &found[*other];
                *other != index && rows.contains(&only) && by_id >= is_by_id
            };
            match (0..found.len()).find(is_rival) {
                Some(rival) => Err(format!("{} matches the same row", students[rival].name)),
                None => Ok(only),
            }
        }
        _ => Err(format!("{} rows of the export match them", rows.len())),
    };
    found.iter().enumerate().map(place).collect()
}

/// Whether the match is by id, and all who match.
fn rows_of(student: &Student, people: &[Person], site: Option<CourseSite>) -> (bool, Vec<usize>) {
    let those = |is_it: &dyn Fn(&Person) -> bool| {
        Vec::from_iter((0..people.len()).filter(|&index| is_it(&people[index])))
    };
    // A plain folder may be named by either. Among several classes it has the class's name before it.
    let own = student.name.rsplit('/').next().unwrap_or_default();
    let (name, id) = student.identity.as_ref().map_or((own, own), |it| (&it.name, &it.id));
    let (id, from) = (id.to_lowercase(), student.identity.as_ref().map(|it| it.site));
    let is_same_site = from.is_some() && from == site;
    let by_id = match from {
        _ if is_same_site => those(&|person| person.site_id == id),
        Some(from) if from.habits().has_own_ids => Vec::new(),
        Some(_) => those(&|person| person.ids.contains(&id)),
        None => those(&|person| person.ids.contains(&id) || person.site_id == id),
    };
    if !by_id.is_empty() {
        return (true, by_id);
    }
    // One with another id on the same site is someone else, whatever their name.
    let is_other = |person: &Person| is_same_site && !person.site_id.is_empty();
    (false, those(&|person| !is_other(person) && person.names.iter().any(|it| it == name)))
}
