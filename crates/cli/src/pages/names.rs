//! The names of a report's files.

use std::collections::HashSet;

pub(super) const INDEX: &str = "index.html";
pub(super) const GRADES: &str = "grades.csv";
pub(super) const GRADEBOOK: &str = "gradebook.csv";
pub(super) const HAND_BACK: &str = "feedback.zip";

/// Well under the 255 that file systems allow, even where they store Korean decomposed.
const MOST_BYTES: usize = 72;

/// A file name for each student that is distinct and legal on every system, and needs no escaping
/// in a link. They are in lower case, since Windows and macOS take `Kim` and `kim` for one name.
pub(super) fn of_pages<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |student| {
        let stem = stem(student);
        let (mut name, mut number) = (format!("{stem}.html"), 1);
        while !taken.insert(name.clone()) {
            number += 1;
            name = format!("{stem}-{number}.html");
        }
        name
    };
    students.map(name).collect()
}

fn stem(student: &str) -> String {
    // macOS stores an accent apart from its letter, where it would split the word.
    let lower = student.to_lowercase().replace(|c| matches!(c, '\u{300}'..='\u{36f}'), "");
    let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = Vec::from_iter(words).join("-");
    stem.truncate(stem.floor_char_boundary(MOST_BYTES));
    // Windows keeps these for devices, whatever the extension.
    let devices = ["con", "prn", "aux", "nul", "com", "lpt"];
    match &*stem {
        "" => "student".to_owned(),
        _ if devices.contains(&stem.trim_end_matches(char::is_numeric)) => {
            format!("student-{stem}")
        }
        _ => stem,
    }
}
