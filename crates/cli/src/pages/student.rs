//! The page that a student gets back. It links to no other page.

use hunt::{Counts, FixSearch};
use judge::run::Verdict;
use judge::text::{counted, visible};
use maud::{Markup, PreEscaped, html};
use snl_core::{Board, best_route};

use super::example::{Example, Origin};
use super::feedback::{Feedback, Sheet};
use super::page::{prose, verdict_in_words, verdict_tag, whole};
use super::text;
use crate::draw::{Distances, Grid, counts, svg};
use crate::report::{why_no_fix, why_no_line};

const MOST_SOURCE_LINES: usize = 2000;

pub(super) fn page(sheet: &Sheet<'_>) -> String {
    let count = sheet.programs.len();
    let body = html! {
        @if count > 1 {
            p.lead { "You handed in " (count) " programs. Each was judged on its own." }
        }
        @for program in &sheet.programs {
            article {
                (result(program))
                (refusal(program))
                (findings(program))
                @if let Some(search) = &program.fix { (fix(search)) }
                @if let Some(found) = &program.example { (example(program, found)) }
                @if let Some(lines) = &program.source { (source(program, lines)) }
            }
        }
    };
    whole(sheet.name, &body)
}

fn result(program: &Feedback<'_>) -> Markup {
    let (row, submission) = (&program.row, program.submission);
    html! {
        div.result {
            p.lead {
                (verdict_tag(row)) " "
                b { (row.verdict.map_or("Not judged", verdict_in_words)) }
                @if row.verdict.is_some() { " " span.score { (row.score()) } }
            }
            @if submission.solution.is_some() {
                p {
                    code { (submission.file) }
                    @match row.verdict {
                        None => " could not be run. The cause may not be in your program.",
                        Some(Verdict::CompileError) => " does not compile, so no case was run.",
                        Some(_) => { " passed " (row.passed) " of " (counted(row.cases, "case")) "." }
                    }
                    @if let Some((points, (_, most))) = row.points().zip(row.listing.as_ref()) {
                        " That is " (points) " of " (most) " points."
                    }
                    @if row.stopped { " It was stopped early, so the true score may be higher." }
                }
                @if !row.note.is_empty() { p.flag { "Note: " (prose(&row.note)) "." } }
            } @else {
                p { "Nothing could be run (" (row.note) ")." }
                p { "Hand in the source file itself, such as a " code { ".py" } " or " code { ".cpp" } " file." }
            }
        }
    }
}

fn refusal(program: &Feedback<'_>) -> Markup {
    let words = program.refusal.as_ref().filter(|_| program.submission.solution.is_some());
    html! {
        @if let Some(words) = words {
            h2 { @if program.row.verdict.is_some() { "The compiler says" } @else { "Why" } }
            pre.refusal { (printed(program, words)) }
        }
    }
}

fn findings(program: &Feedback<'_>) -> Markup {
    html! {
        @if !program.findings.is_empty() { h2 { "What went wrong" } }
        @for finding in &program.findings {
            div.finding {
                h3 { (finding.heading()) }
                @if let Some(place) = &finding.place {
                    pre { (place.line) " | " (place.code) }
                }
                p { (prose(&program.without_folders(&finding.text()))) }
                @if let Some(board) = &finding.board { pre.board { (text::input(board)) } }
            }
        }
        @if let Some(why) = program.gave_up { p.aside { (why_no_line(why)) } }
        @for (index, mistake) in program.mistakes.iter().filter(|_| !program.hides_mistakes).enumerate() {
            div.finding.mistake {
                h3 {
                    @if index == 0 { "Likely mistake: " } @else { "Or, with the same answers: " }
                    (mistake.name())
                }
                p { (prose(mistake.advice())) }
            }
        }
    }
}

fn fix(search: &FixSearch) -> Markup {
    let Some(fix) = &search.found else {
        return html! { p.aside { (why_no_fix(search)) } };
    };
    // The diff's first two lines hold the path, whose folders may name other people.
    let hunks = fix.diff.splitn(3, |&byte| byte == b'\n').nth(2).unwrap_or_default();
    html! {
        h2 { "A fix" }
        p { "With this change it passes the suite and 200 fresh boards." }
        pre.fix {
            @for line in text::source_lines(hunks).unwrap_or_default() {
                @match line.chars().next() {
                    Some('-') => del { (line) },
                    Some('+') => ins { (line) },
                    _ => (line),
                }
                "\n"
            }
        }
    }
}

fn example(program: &Feedback<'_>, example: &Example) -> Markup {
    let outcome = &example.outcome;
    let (actual, stderr) = (printed(program, &outcome.stdout), printed(program, &outcome.stderr));
    html! {
        section.example {
            h2 { "An input that it fails" }
            p {
                @match &example.origin {
                    Origin::Smallest => "No smaller legal board was found.",
                    Origin::Found => "A smaller board may fail too.",
                    Origin::AnyBoard => "The board hardly matters: others fail in the same way.",
                    Origin::Case(name) => { "This is the case " code { (visible(name)) } "." }
                }
                " Run your program on it to see for yourself."
            }
            div.sides {
                div.texts {
                    div { h3 { "Input" } pre.input { (text::input(&example.input)) } }
                    div { h3 { "Expected" } pre.expected { (text::output(&example.expected)) } }
                    div {
                        h3 { "Your output" }
                        pre.actual { @if actual.is_empty() { i { "(no output)" } } @else { (actual) } }
                        @if outcome.verdict != Verdict::WrongAnswer {
                            p.aside { (outcome.verdict) ": " (outcome.detail()) }
                        }
                    }
                }
                @if let Some(picture) = picture(example) { (picture) }
            }
        }
        @if let Some(((board, _), own)) = example.board.as_ref().zip(program.counts.as_ref()) { (own_counts(board, own)) }
        @if !stderr.is_empty() { h3 { "Its error output" } pre.stderr { (stderr) } }
    }
}

/// The whole board as it is drawn, with the program's count in each square.
fn own_counts(board: &Board, own: &Counts) -> Markup {
    let Ok(grid) = Grid::new(board, None) else { return html! {} };
    let mut squares = Vec::from_iter(1..=board.rules().squares());
    squares.sort_by_key(|&square| grid.cell(square));
    let is_first = |square| own.first_wrong.as_ref().is_some_and(|it| it.square == square);
    html! {
        h3 { (prose(&counts::caption(own))) }
        table.counts {
            @for row in squares.chunks(grid.columns as usize) { tr { @for &square in row {
                td.wrong[own.correction(square).is_some()].first[is_first(square)] {
                    small {
                        (square)
                        @if let Some(jump) = board.jump_from(square) { (if jump.is_ladder() { "↑" } else { "↓" }) (jump.to) }
                    }
                    @let count = own.counts.get(&square).map_or("–".to_owned(), i64::to_string);
                    @if let Some(right) = own.correction(square) { del { (count) } " " b { (right) } } @else { (count) }
                }
            } } }
        }
        @if own.first_wrong.is_some() {
            p.aside { "A wrong count is struck out beside the true one. The framed one is the first that matters." }
        }
    }
}

fn picture(example: &Example) -> Option<Markup> {
    let (board, columns) = example.board.as_ref()?;
    let (grid, distances) = (Grid::new(board, *columns).ok()?, Distances::of(board, None));
    // The picture holds only numbers and our own words.
    let drawn = PreEscaped(svg::draw(&grid, Some(&best_route(board)), Some(&distances)));
    Some(html! { figure.wide[grid.columns > 6] style={ "--columns:" (grid.columns) } { (drawn) } })
}

fn source(program: &Feedback<'_>, lines: &[String]) -> Markup {
    let is_named = |number| program.findings.iter().any(|finding| finding.line() == Some(number));
    html! {
        h2 { "Your program" }
        @if lines.is_empty() { p { "The file is empty." } } @else {
            ol.source {
                @for (number, line) in (1..=MOST_SOURCE_LINES).zip(lines) {
                    li { @if is_named(number) { mark { (line) } } @else { span { (line) } } }
                }
            }
        }
        @if lines.len() > MOST_SOURCE_LINES {
            p.aside { "Only the first " (MOST_SOURCE_LINES) " lines are shown." }
        }
    }
}

fn printed(program: &Feedback<'_>, bytes: &[u8]) -> String {
    program.without_folders(&text::output(bytes))
}
