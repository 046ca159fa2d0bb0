//! Canvas: `lopezana_LATE_101_9001_a.py`.

use std::collections::{BTreeSet, HashMap};

use judge::text::pattern;

use super::{Habits, Label, groups};
use crate::gradebook::Export;

pub(super) static HABITS: Habits = Habits {
    is_its_download,
    has_own_ids: true,
    id_column: |export| {
        let is_its =
            export.points_row.is_some() || export.find("sis user id|sis login id").is_some();
        export.find("id").filter(|_| is_its)
    },
    assignment,
    ..Habits::plain(label)
};

fn label(top: &str) -> Option<Label> {
    let anonymous = pattern!(r"^(LATE_)?(anon)_([A-Za-z\d]+)_(.+)$");
    let named = pattern!(r"^(.*?)_(LATE_|late_)?([1-9]\d*)_(.+)$");
    let [late, name, id, rest] = groups(anonymous, top)
        .or_else(|| groups(named, top).map(|[name, late, id, rest]| [late, name, id, rest]))?;
    let (stands_for, original, upload) = match rest {
        "text.html" => (Some("online text"), "", None),
        "link.html" => (Some("a link"), "", None),
        _ => {
            let [upload, original] = groups(pattern!(r"^([1-9]\d*)_(.+)$"), rest)?;
            (None, original, Some(upload.parse().ok()?))
        }
    };
    let start = &top[..top.len() - original.len()];
    Some(Label {
        upload,
        is_late: !late.is_empty(),
        stands_for,
        feedback_name: Some(format!("{start}{}", upload.map_or("", |_| "feedback.html"))),
        ..Label::of(name, id, original)
    })
}

/// Canvas writes names in lower case, and never gives two files or people one number. In
/// `kim_2024_3_a.py` and `lee_2024_3_a.py`, the numbers are no ids.
fn is_its_download(_: &BTreeSet<&str>, labels: &[Label]) -> bool {
    let names = HashMap::<_, _>::from_iter(labels.iter().map(|it| (&it.id, &it.name)));
    let is_numbered_alike =
        |it: &Label| it.upload.is_some_and(|n| n < 100 && it.upload == labels[0].upload);
    let capitals = labels.iter().filter(|it| it.name != it.name.to_lowercase()).count();
    labels.iter().all(|label| *names[&label.id] == label.name)
        && 2 * capitals <= labels.len()
        && !(labels.len() > 1 && labels.iter().all(is_numbered_alike))
}

fn assignment(export: &Export, column: usize) -> Option<&str> {
    let title = export.title(column);
    let is_number = |id: &str| id.strip_suffix(')').is_some_and(|id| id.parse::<u64>().is_ok());
    let has_points = |row| export.table.text(row, column).parse::<f64>().is_ok();
    let numbered = title.rsplit_once(" (").filter(|(_, id)| is_number(id));
    numbered.map(|(name, _)| name).or(export.points_row.is_some_and(has_points).then_some(title))
}
