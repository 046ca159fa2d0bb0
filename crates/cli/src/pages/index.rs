//! The teacher's page: the class at a glance.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use class::Filled;
use judge::run::Verdict;
use judge::text::counted;
use maud::{Markup, html};

use super::feedback::{Feedback, Sheet};
use super::names::{GRADEBOOK, GRADES, HAND_BACK};
use super::page::{prose, verdict_tag, whole};

pub(super) struct Index<'a> {
    pub sheets: &'a [Sheet<'a>],
    pub filled: Option<&'a Filled>,
    pub seed: Option<u64>,
    /// Each set of students with the same program, by their places.
    pub twins: &'a [Vec<usize>],
    pub has_zip: bool,
    /// Those whose feedback the course site cannot take.
    pub kept_back: &'a [&'a Sheet<'a>],
}

pub(super) fn page(
    &Index { sheets, filled, seed, twins, has_zip, kept_back }: &Index<'_>,
) -> String {
    let is_accepted = |program: &Feedback<'_>| program.row.verdict == Some(Verdict::Accepted);
    let accepted = sheets.iter().filter(|sheet| sheet.programs.iter().all(is_accepted)).count();
    let is_any_stopped = sheets.iter().flat_map(|sheet| &sheet.programs).any(|one| one.row.stopped);
    let faults = tally(sheets, Feedback::causes);
    let is_unexplained = |one: &Feedback<'_>| !is_accepted(one) && one.causes().is_empty();
    let unexplained = sheets.iter().filter(|it| it.programs.iter().any(is_unexplained)).count();
    // Where two are named they give the same answers, so one stands for both.
    let mistakes = tally(sheets, |program| {
        program.mistakes.iter().take(1).map(|mistake| (mistake.name(), mistake.advice())).collect()
    });
    let body = html! {
        p.lead { b { (accepted) " of " (counted(sheets.len(), "student")) } " passed every case." }
        @if let Some((fault, who)) = faults.first().filter(|it| it.1.len() > 1) {
            p { "Most common: " a href="#tally" { (fault) } " (" (counted(who.len(), "student")) ")." }
        }
        p.aside {
            "This page and " a href=(GRADES) { (GRADES) } " name everyone. "
            "Each student's own page names no one else, and can be handed back."
            @if has_zip {
                " " a href=(HAND_BACK) { (HAND_BACK) } " holds the feedback as the course site takes it."
            }
        }
        @if let Some(filled) = filled { (gradebook(filled)) }
        @if let Some(seed) = seed { (fresh_boards(sheets, seed)) }
        @if !twins.is_empty() {
            h2 { "Identical programs" }
            ul #twins { @for places in twins { li { (links(places.iter().map(|&it| &sheets[it]))) } } }
        }
        @if !kept_back.is_empty() {
            h2 { "Not handed back" }
            p #kept-back {
                "The course site takes no file in answer to what they sent, so give them their pages yourself: "
                (links(kept_back.iter().copied()))
            }
        }
        h2 { "Students" }
        table #students {
            thead { tr { th { "Student" } th { "Verdict" } th { "Cases" } @if filled.is_some() { th { "Points" } } th { "Main finding" } } }
            tbody {
                @for sheet in sheets { @for program in &sheet.programs { (row(sheet, program, filled.is_some())) } }
            }
        }
        @if is_any_stopped {
            p.aside { "+ It was stopped early, so the true score may be higher." }
        }
        @if !faults.is_empty() {
            h2 { "What the class got wrong" }
            ol #tally .tally {
                @for (fault, who) in &faults { (count(&html! { b { (fault) } }, who)) }
            }
        }
        @if unexplained > 0 {
            p.aside #unexplained { "For " (counted(unexplained, "student")) ", no cause was found." }
        }
        @if !mistakes.is_empty() {
            h2 { "Likely mistakes" }
            ol #mistakes .tally {
                @for ((name, advice), who) in &mistakes {
                    (count(&html! { b { (name) } ": " (prose(advice)) }, who))
                }
            }
        }
    };
    whole("Class report", &body)
}

fn fresh_boards(sheets: &[Sheet<'_>], seed: u64) -> Markup {
    let is_wrong = |sheet: &&Sheet<'_>| sheet.programs.iter().any(|it| it.row.fails_fresh_board);
    let wrong = Vec::from_iter(sheets.iter().filter(is_wrong));
    html! {
        section #fresh {
            @if !wrong.is_empty() {
                h2 { "Passed every case, but wrong on a fresh board" }
                ul { @for sheet in wrong { li { a href=(sheet.page) { (sheet.name) } } } }
            }
            p.aside {
                "Programs that passed every case were also tried on fresh boards, under the seed "
                code { (seed) } ". Scores come from the cases alone."
            }
        }
    }
}

fn gradebook(filled: &Filled) -> Markup {
    let lists =
        [("No score was written", &filled.left), ("Written, but worth a look", &filled.flagged)];
    html! {
        section #gradebook {
            h2 { "Gradebook" }
            p {
                a href=(GRADEBOOK) { (GRADEBOOK) } " has " (counted(filled.count, "score"))
                " from this report under " b { (filled.column) } ". "
                @if filled.is_narrowed { "Other assignments are left out, so that importing it cannot undo newer grades." }
                @else { "Every other cell is as it was." }
            }
            @for (heading, list) in lists.iter().filter(|(_, list)| !list.is_empty()) {
                h3 { (heading) }
                ul { @for (name, why) in *list { li { b { (name) } ": " (prose(why)) } } }
            }
            @if !filled.absent.is_empty() {
                h3 { "Rows to which no work was matched" }
                p { (filled.absent.join("; ")) }
            }
        }
    }
}

fn row(sheet: &Sheet<'_>, program: &Feedback<'_>, has_points: bool) -> Markup {
    let (row, submission) = (&program.row, program.submission);
    html! {
        tr {
            td.name {
                a href=(sheet.page) { (sheet.name) }
                @if sheet.programs.len() > 1 { " " small { (submission.file) } }
            }
            td { (verdict_tag(row)) }
            td.score {
                (row.score())
                span.bar { span style={ "width:" (100 * row.passed / row.cases.max(1)) "%" } {} }
            }
            @if has_points { td.points { @if let Some(points) = row.points() { (points) } } }
            td.fault {
                @if let (Some(fault), Some(_)) = (program.main_fault(), &submission.solution) {
                    (fault)
                }
                @if let Some(mistake) = program.mistakes.first() {
                    " " small { "likely " (mistake.name()) }
                }
                @if !row.note.is_empty() { " " small.flag { (prose(&row.note)) } }
            }
        }
    }
}

/// The students to whom each thing applies, the most common first. A student counts once.
fn tally<'a, T: Ord>(
    sheets: &'a [Sheet<'a>],
    things: impl Fn(&Feedback<'a>) -> Vec<T>,
) -> Vec<(T, Vec<&'a Sheet<'a>>)> {
    let mut tally = BTreeMap::<T, Vec<&Sheet<'_>>>::new();
    for sheet in sheets {
        for thing in sheet.programs.iter().flat_map(&things) {
            let who = tally.entry(thing).or_default();
            if who.last().is_none_or(|last| last.page != sheet.page) {
                who.push(sheet);
            }
        }
    }
    let mut tally = Vec::from_iter(tally);
    tally.sort_by_key(|(_, who)| Reverse(who.len()));
    tally
}

fn count(what: &Markup, who: &[&Sheet<'_>]) -> Markup {
    html! {
        li {
            div.count { (who.len()) }
            div {
                p.what { (what) }
                p.who { (links(who.iter().copied())) }
            }
        }
    }
}

/// Apart by semicolons, since a name may hold a comma.
fn links<'a>(who: impl Iterator<Item = &'a Sheet<'a>>) -> Markup {
    html! {
        @for (index, sheet) in who.enumerate() {
            @if index > 0 { "; " }
            a href=(sheet.page) { (sheet.name) }
        }
    }
}
