//! Moodle: `Ana Lopez_40101_assignsubmission_file/`.

use judge::text::pattern;

use super::{Habits, Label, groups};

pub(super) static HABITS: Habits = Habits {
    has_own_ids: true,
    id_column: |export| export.find("identifier"),
    // It writes `Participant 40101`, in the course's language.
    id: |cell| cell.matches(|c: char| c.is_ascii_digit()).collect(),
    assignment: |export, column| Some(export.title(column)).filter(|title| *title == "Grade"),
    is_read_only: |export, column| export.title(column) == "Maximum Grade",
    ..Habits::plain(label)
};

fn label(top: &str) -> Option<Label> {
    let [name, id, plugin, original] =
        groups(pattern!(r"^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$"), top)?;
    Some(Label {
        stands_for: (plugin == "onlinetext").then_some("online text"),
        feedback_name: Some(format!("{name}_{id}_assignsubmission_file_feedback.html")),
        ..Label::of(name, id, original)
    })
}
