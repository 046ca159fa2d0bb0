//! Finds each student's rows in an export: by id, by team, or by their whole name. It never guesses.

use std::collections::HashMap;

use encoding_rs::UTF_8;

use super::export::Export;
use super::name::Name;
use super::roster::{Person, Roster, plain_id};
use crate::Student;
use crate::site::CourseSite;

/// Who a download or a folder says that a student is.
pub(super) struct Claim<'a> {
    student: &'a Student,
    site: Option<CourseSite>,
    /// Their name, or what stands in its place.
    pub name: Name,
    /// Their name less any id, if they have one at all.
    known_as: Name,
    /// What may be an id of theirs that other systems know.
    pub ids: Vec<String>,
}

impl Claim<'_> {
    pub(super) fn of_each(students: &[Student]) -> Vec<Claim<'_>> {
        let names =
            Vec::from_iter(students.iter().map(|it| it.identity.as_ref().map(|it| &it.name)));
        // Under blind marking, everyone is `Participant`.
        let are_masked = names.len() > 2 && names.iter().all(|it| it.is_some() && *it == names[0]);
        students.iter().map(|student| Claim::of(student, are_masked)).collect()
    }

    fn of(student: &Student, is_masked: bool) -> Claim<'_> {
        // A plain folder may be named by either. Among several classes it has the class's name before it.
        let own = student.name.rsplit('/').next().unwrap_or_default();
        let (name, id) = student.identity.as_ref().map_or((own, own), |it| (&it.name, &it.id));
        let site = student.identity.as_ref().map(|it| it.site);
        // Or by both, as in `Ana Lopez 900101`.
        let is_id = |word: &&str| word.len() > 3 && word.contains(|c: char| c.is_ascii_digit());
        let (ids, words): (Vec<_>, Vec<_>) = name.split([' ', '_', '(', ')']).partition(is_id);
        let is_nameless =
            is_masked || matches!(name, "anon" | "Participant") || name == id && ids.is_empty();
        let shared = Some(id).filter(|_| site.is_none_or(|it| !it.habits().has_own_ids));
        Claim {
            student,
            site,
            name: Name::of(name),
            known_as: if is_nameless { Name::default() } else { Name::of(&words.join(" ")) },
            ids: shared.into_iter().chain(ids).map(plain_id).filter(|it| !it.is_empty()).collect(),
        }
    }
}

/// The people whom a student matches, by their places in the roster.
#[derive(Clone)]
struct Match {
    places: Vec<usize>,
    by: Evidence,
}

/// From the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Evidence {
    Name,
    Team,
    Id,
}

struct Matcher<'a> {
    export: &'a Export,
    roster: &'a Roster,
    /// The places of those whose name can be written as a key.
    by_key: HashMap<String, Vec<usize>>,
}

/// For each student, their places in the roster, or why they have none. Only a team has several.
pub(super) fn places(
    claims: &[Claim<'_>],
    export: &Export,
    roster: &Roster,
) -> Vec<Result<Vec<usize>, String>> {
    let mut by_key = HashMap::<_, Vec<_>>::new();
    for (place, person) in roster.people.iter().enumerate() {
        for key in person.name.keys() {
            let places = by_key.entry(key).or_default();
            places.extend((places.last() != Some(&place)).then_some(place));
        }
    }
    let matcher = Matcher { export, roster, by_key };
    let mut found = Vec::from_iter(claims.iter().map(|claim| matcher.find(claim)));

    // Where classmates are known by ids of a kind, a namesake with another such id is someone else.
    let kind = |claim: &Claim<'_>| claim.site.and(claim.ids.first()).map(|id| id.contains('@'));
    let by_id =
        claims.iter().zip(&found).filter(|it| matches!(it.1, Ok(Match { by: Evidence::Id, .. })));
    let known_kinds = Vec::from_iter(by_id.filter_map(|(claim, _)| kind(claim)));
    for (claim, found) in claims.iter().zip(&mut found) {
        if let Ok(Match { places, by: Evidence::Name }) = found
            && kind(claim).is_some_and(|it| known_kinds.contains(&it))
            && places.iter().any(|&place| !roster.people[place].ids.is_empty())
        {
            *found = Err("the row with their name has another id".to_owned());
        }
    }

    // `Lee Kim` may be Lee, Kim. The order in which all the others are named says which.
    let is_in_order =
        |claim: &Claim<'_>, place: usize| roster.people[place].name.key() == claim.name.key();
    let shows_order = |claim: &Claim<'_>, place: usize| {
        roster.people[place].name.keys().filter(|key| *key == claim.name.key()).count() == 1
    };
    let orders = claims.iter().zip(&found).filter_map(|(claim, found)| match found {
        Ok(Match { places, by: Evidence::Name })
            if places.len() == 1 && shows_order(claim, places[0]) =>
        {
            Some(is_in_order(claim, places[0]))
        }
        _ => None,
    });
    let orders = Vec::from_iter(orders);
    for (claim, found) in claims.iter().zip(&mut found) {
        if let Ok(Match { places, by: Evidence::Name }) = found
            && let Some(order) = orders.first().filter(|first| orders.iter().all(|it| it == *first))
            && places.iter().any(|&place| is_in_order(claim, place) == *order)
        {
            places.retain(|&place| is_in_order(claim, place) == *order);
        }
    }

    let mut claimants = vec![Vec::new(); roster.people.len()];
    for (index, it) in
        found.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref().ok()?)))
    {
        it.places.iter().for_each(|&place| claimants[place].push((index, it.by)));
    }
    let settle = |(index, found): (usize, Result<Match, String>)| {
        let Match { places, by } = found?;
        if places.len() > 1 && by != Evidence::Team {
            return Err(format!("{} rows of the export match them", places.len()));
        }
        let mut rivals = places.iter().flat_map(|&place| &claimants[place]);
        match rivals.find(|(other, evidence)| *other != index && *evidence >= by) {
            Some((rival, _)) => {
                Err(format!("{} matches the same row", claims[*rival].student.name))
            }
            None => Ok(places),
        }
    };
    found.into_iter().enumerate().map(settle).collect()
}

impl Matcher<'_> {
    fn find(&self, claim: &Claim<'_>) -> Result<Match, String> {
        let people = &self.roster.people;
        let those = |is_it: &dyn Fn(&Person) -> bool| {
            Vec::from_iter((0..people.len()).filter(|&place| is_it(&people[place])))
        };
        let named = |name: &Name| self.by_key.get(&name.key()).cloned().unwrap_or_default();
        let is_same_site = claim.site.is_some()
            && claim.site == self.export.site
            && self.export.layout.id.is_some();
        let by_id = match claim
            .student
            .identity
            .as_ref()
            .filter(|_| is_same_site)
            .map(|it| plain_id(&it.id))
        {
            Some(id) => those(&|it| it.site_id == id),
            None => those(&|it| {
                claim
                    .ids
                    .iter()
                    .any(|id| it.ids.contains(id) || claim.site.is_none() && it.site_id == *id)
            }),
        };
        let namesakes = named(&claim.known_as);
        // A team's number is its group's, and may by chance be a participant's too.
        if claim.site == Some(CourseSite::Moodle) && namesakes.is_empty() {
            let members = those(&|it| self.is_in_team(it, &claim.name));
            if !members.is_empty() {
                return Ok(Match { places: members, by: Evidence::Team });
            }
        }
        if let [only] = by_id[..] {
            let person = &people[only];
            let is_anothers = !namesakes.is_empty() && !namesakes.contains(&only);
            let may_be_misread = self.is_legacy(claim).is_some() && !person.title.is_ascii();
            if is_anothers || !(may_be_misread || person.name.resembles(&claim.known_as)) {
                return Err(format!("the row with their id is that of {}", person.title));
            }
        }
        if !by_id.is_empty() {
            return Ok(Match { places: by_id, by: Evidence::Id });
        }
        // One with another id on the same site is someone else, whatever their name.
        let mut places = named(&claim.name);
        places.retain(|&place| !is_same_site || people[place].site_id.is_empty());
        if places.is_empty() {
            let cause = self
                .is_legacy(claim)
                .filter(|_| !claim.student.name.is_ascii())
                .unwrap_or_default();
            return Err(format!("no row of the export has their id or name{cause}"));
        }
        Ok(Match { places, by: Evidence::Name })
    }

    fn is_in_team(&self, person: &Person, team: &Name) -> bool {
        let table = &self.export.table;
        let cells = (0..table.width()).filter(|it| !self.roster.columns.contains(it));
        cells.map(|column| table.text(person.row, column)).any(|cell| {
            let mut groups = cell.split(", ").chain([&*cell]);
            !cell.is_empty() && groups.any(|group| Name::of(group).key() == team.key())
        })
    }

    /// Says so, and how to mend it, if names are not in Unicode.
    fn is_legacy(&self, claim: &Claim<'_>) -> Option<&'static str> {
        if self.export.table.of_cells != UTF_8
            || self.roster.people.iter().any(|it| it.title.contains("??"))
        {
            Some(
                "; the export's encoding is not Unicode, so its names may be misread: save it as \"CSV UTF-8\"",
            )
        } else if claim.student.has_legacy_name {
            Some(
                "; the encoding of the zip's names is not Unicode, so they may be misread: unpack it on \
                 the computer that made it and give snl the folder, or zip it with UTF-8 names",
            )
        } else {
            None
        }
    }
}
