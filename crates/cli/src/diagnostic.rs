//! Compiler-style messages that quote the input.

use std::fmt::{self, Display};
use std::io::Write;

use annotate_snippets::{Annotation, AnnotationKind, Level, Origin, Renderer, Snippet};
use judge::text::{Position, visible};
use snl_core::{Located, Span};

/// Bytes of a long line to show on each side of the place.
const CONTEXT: usize = 36;

/// A finished message, to be printed as it is.
#[derive(Debug)]
pub(crate) struct Rendered(String);

impl Display for Rendered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rendered {}

pub(crate) fn render<K: Display>(
    level: Level<'_>,
    name: &str,
    text: &str,
    about: &Located<K>,
) -> Rendered {
    let at = Position::of(text, about.span.start);
    let mut group = level
        .primary_title(visible(about.to_string()))
        .element(Origin::path(name).line(at.line).char_column(at.column));

    let mut places: Vec<_> =
        about.related.iter().map(|(span, label)| (span, Some(*label))).collect();
    places.push((&about.span, None));
    places.sort_by_key(|(span, _)| span.start);
    let snippets = places.into_iter().filter(|(span, _)| !span.is_empty());
    group = group.elements(snippets.map(|(span, label)| snippet(text, span, label)));
    if let Some(help) = &about.help {
        group = group.element(Level::HELP.message(help));
    }
    // Clipped lines are separate snippets, which the renderer takes for files with no name.
    let rendered = Renderer::styled().render(&[group]);
    let is_file_heading =
        |index, line: &str| index > 1 && line.contains(":::") && !line.contains('|');
    let lines = rendered.lines().enumerate().filter(|&(index, line)| !is_file_heading(index, line));
    Rendered(lines.map(|(_, line)| line).collect::<Vec<_>>().join("\n"))
}

/// The line of a span, clipped around it and escaped. A label makes it a secondary place.
fn snippet<'a>(text: &str, span: &Span, label: Option<&'a str>) -> Snippet<'a, Annotation<'a>> {
    let Position { line, line_start, .. } = Position::of(text, span.start);
    // The line may be the whole input, so look no farther for its end than can be shown.
    let near = &text[span.start..text.floor_char_boundary(span.start + 3 * CONTEXT)];
    let line_end = span.start + near.find(['\n', '\r']).unwrap_or(near.len());
    let end = text.floor_char_boundary(span.end.min(span.start + CONTEXT)).min(line_end);
    let left = text.ceil_char_boundary(span.start.saturating_sub(CONTEXT)).max(line_start);
    let right = text.floor_char_boundary(end + CONTEXT).min(line_end);

    let dots = |cut: bool| if cut { "..." } else { "" };
    let mut shown = dots(left > line_start).to_owned() + &visible(&text[left..span.start]);
    let marked = visible(&text[span.start..end]);
    // A span on a line end marks the column after the line.
    let marked = if marked.is_empty() { " ".to_owned() } else { marked };
    let range = shown.len()..shown.len() + marked.len();
    shown.extend([&marked, &visible(&text[end..right]), dots(right < line_end)]);

    let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    Snippet::source(shown).line_start(line).annotation(kind.span(range).label(label))
}

/// A remark on stderr that belongs to no line.
pub(crate) fn note(message: impl Display) {
    let style = anstyle::Style::new().bold();
    to_stderr(format_args!("{style}note{style:#}: {message}"));
}

pub(crate) fn warn(message: impl Display) {
    let style = anstyle::AnsiColor::Yellow.on_default().bold();
    to_stderr(format_args!("{style}warning{style:#}: {message}"));
}

/// If stderr is full or closed, there is nowhere left to say so.
pub(crate) fn to_stderr(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
