//! What all the pages share.

use class::Row;
use judge::run::Verdict;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A page that needs no other file, and that the browser lets load or run nothing.
pub(super) fn whole(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " · Snakes and Ladders" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header { p.subject { "Snakes and Ladders" } h1 { (title) } }
                main { (body) }
            }
        }
    };
    page.into_string()
}

/// The verdict's letters on a coloured tag.
pub(super) fn verdict_tag(row: &Row) -> Markup {
    html! {
        @match row.verdict {
            None => span.verdict.none { "not run" },
            Some(Verdict::Accepted) => span.verdict.good { "AC" },
            Some(verdict) => span.verdict.bad title=(verdict_in_words(verdict)) { (verdict) },
        }
    }
}

pub(super) fn verdict_in_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "Accepted",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::TimeLimit => "Time limit exceeded",
        Verdict::MemoryLimit => "Memory limit exceeded",
        Verdict::OutputLimit => "Output limit exceeded",
        Verdict::RuntimeError => "Runtime error",
        Verdict::CompileError => "Compile error",
    }
}

/// Advice marks code with backticks. An odd number of them is someone's output, and stays as it is.
pub(super) fn prose(text: &str) -> Markup {
    let parts = Vec::from_iter(text.split('`'));
    html! {
        @if parts.len().is_multiple_of(2) { (text) } @else {
            @for (index, part) in parts.iter().enumerate() {
                @if index.is_multiple_of(2) { (part) } @else { code { (part) } }
            }
        }
    }
}
