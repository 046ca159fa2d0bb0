//! A file for each course site: how it names the files of a download, and lays out an export.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::entry::Entry;
use crate::gradebook::{Layout, Table};

/// Declares each module, and the enum.
macro_rules! sites {
    ($($site:ident: $module:ident,)*) => {
        $(mod $module;)*

        #[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
        pub(crate) enum CourseSite { $($site,)* }

        impl CourseSite {
            pub(crate) fn habits(self) -> &'static Habits {
                match self { $(CourseSite::$site => &$module::HABITS,)* }
            }
        }
    };
}

// Canvas is last, since the others' names can look like its own.
sites! {
    Moodle: moodle,
    Blackboard: blackboard,
    Brightspace: brightspace,
    Autolab: autolab,
    Gradescope: gradescope,
    Canvas: canvas,
}

type Labelled = Vec<(Label, Entry)>;

/// What there is to say about a site.
pub(crate) struct Habits {
    /// Reads the name of a file or folder at the top of a download.
    pub label: fn(&str) -> Option<Label>,
    /// From all the names at the top, and those that could be read.
    pub is_its_download: fn(&BTreeSet<&str>, &[Label]) -> bool,
    /// Completes the labels from the site's own records, which may be among the files with no label.
    pub name_students: fn(&mut Labelled, &mut Vec<Entry>) -> Result<()>,
    /// A student sends files one at a time, so a later upload replaces only those of the same name.
    pub uploads_add_up: bool,
    /// The ids in its downloads mean nothing elsewhere.
    pub has_own_ids: bool,
    /// What an export's columns are, if it is one of the site's. It is given the ids in the download.
    pub layout: fn(&Table, &[&str]) -> Result<Option<Layout>>,
    pub hand_back: HandBack,
}

/// How a site takes feedback back, many students' in one zip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HandBack {
    Never,
    /// As a page of its own.
    AsPage,
    /// It is shown under the name of the file that it answers, so it must be of that kind.
    AsUpload,
}

impl Habits {
    /// A site of which only the names in a download are known.
    const fn plain(label: fn(&str) -> Option<Label>) -> Habits {
        Habits {
            label,
            is_its_download: |_, _| true,
            name_students: |_, _| Ok(()),
            uploads_add_up: false,
            has_own_ids: false,
            layout: |_, _| Ok(None),
            hand_back: HandBack::Never,
        }
    }
}

/// What the name of one file or folder says.
#[derive(Clone, Default)]
pub(crate) struct Label {
    pub name: String,
    pub id: String,
    /// Later attempts sort after earlier ones.
    pub attempt: Vec<u64>,
    /// The part of its date that could not be read. Attempts in which that differs have no known order.
    pub unread_date: String,
    /// The work that several students handed in together, if this is such.
    pub group: Option<String>,
    /// Canvas's number for the file. A later upload has a higher one.
    pub upload: Option<u64>,
    pub is_late: bool,
    /// The student's own name for the file. Empty for a folder that the site made.
    pub original: String,
    /// What it is, if the site wrote it and the student did not.
    pub stands_for: Option<&'static str>,
    /// The name under which the site takes feedback on it back.
    pub feedback_name: Option<String>,
}

/// A group that took no part in the match is empty.
fn groups<'a, const N: usize>(pattern: &regex_lite::Regex, name: &'a str) -> Option<[&'a str; N]> {
    let found = pattern.captures(name)?;
    Some(std::array::from_fn(|index| found.get(index + 1).map_or("", |group| group.as_str())))
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

impl Label {
    fn of(name: &str, id: &str, original: &str) -> Label {
        let (name, id, original) = (name.trim().to_owned(), id.to_owned(), original.to_owned());
        Label { name, id, original, ..Label::default() }
    }
}
