//! Autolab: `ana@example.edu_2_handin.py`.

use judge::text::pattern;

use super::{Habits, Label, groups, numbers};

pub(super) static HABITS: Habits = Habits::plain(label);

fn label(top: &str) -> Option<Label> {
    let [email, version, original] = groups(pattern!(r"^([^@ ]+@[^_ ]+)_(\d+)_(.+)$"), top)?;
    Some(Label { attempt: numbers(version), ..Label::of(email, email, original) })
}
