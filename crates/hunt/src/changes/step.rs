//! What a change does to a source file, and the plain edits that do it in the file's own layout.

use std::ops::Range;

use syntax::{Node, Role, Spelling};

#[derive(Clone)]
pub(crate) enum Step<'a> {
    Replace(Range<usize>, String),
    Delete(Node<'a>),
    Before(Node<'a>, Code),
    After(Node<'a>, Code),
    /// The statement runs only if the condition holds, and then after the other statement, if any.
    Guard(Node<'a>, String, Option<String>),
    /// The `if` becomes the `else` of the one above it.
    Else(Node<'a>),
    /// What the `if` holds is run with no test.
    Always(Node<'a>),
    /// The `while` becomes an `if`.
    Once(Node<'a>),
    /// The loop is run again until nothing changes. Only a copy under experiment can do this.
    Repeat(Node<'a>),
}

impl Step<'_> {
    /// The code that it changes, or goes beside.
    pub(crate) fn span(&self) -> Range<usize> {
        match self {
            Step::Replace(span, _) => span.clone(),
            Step::Delete(node)
            | Step::Else(node)
            | Step::Always(node)
            | Step::Once(node)
            | Step::Repeat(node) => node.span(),
            Step::Before(node, _) | Step::After(node, _) | Step::Guard(node, ..) => node.span(),
        }
    }

    /// The line of the source's `text` at which it starts.
    pub(crate) fn line(&self, text: &str) -> usize {
        1 + text[..self.span().start].matches('\n').count()
    }
}

/// A statement to insert, with no semicolon, and the condition under which it runs.
#[derive(Clone)]
pub(crate) struct Code {
    pub condition: Option<String>,
    pub statement: String,
    pub is_declaration: bool,
}

impl Code {
    pub(crate) fn line(statement: impl AsRef<str>) -> Code {
        Code {
            condition: None,
            statement: statement.as_ref().trim_end_matches(';').to_owned(),
            is_declaration: false,
        }
    }

    pub(super) fn declaration(statement: impl AsRef<str>) -> Code {
        Code { is_declaration: true, ..Code::line(statement) }
    }

    pub(super) fn text(&self) -> String {
        format!("{} {}", self.condition.as_deref().unwrap_or_default(), self.statement)
    }

    pub(super) fn skip_if(condition: String) -> Code {
        Code { condition: Some(condition), ..Code::line("continue") }
    }
}

pub(crate) type Edit = (Range<usize>, String);

/// Applies edits to the part of `text` that holds them all. `None` if two overlap.
pub(crate) fn apply(text: &str, part: Range<usize>, edits: &[Edit]) -> Option<String> {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut at) = (String::new(), part.start);
    for (span, new) in edits {
        result.extend([text.get(at..span.start)?, new]);
        at = span.end;
    }
    Some(result + text.get(at..part.end)?)
}

/// The habits of a file's author.
pub(crate) struct Layout<'a> {
    pub text: &'a str,
    pub spelling: Spelling,
    pub(super) line_end: &'static str,
    pub(super) unit: &'a str,
    pub(super) semicolon: &'static str,
    keyword_gap: &'static str,
    has_braces_below: bool,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(text: &'a str, root: Option<Node<'a>>, spelling: Spelling) -> Self {
        let nodes = || root.into_iter().flat_map(Node::all);
        let mut layout = Layout {
            text,
            spelling,
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
            unit: "    ",
            semicolon: "",
            keyword_gap: if text.contains("if(") && !text.contains("if (") { "" } else { " " },
            has_braces_below: false,
        };
        let indents = nodes().filter(|it| it.is_statement()).filter_map(|statement| {
            let outer = layout.indent(statement.parent()?.parent()?);
            layout.indent(statement).strip_prefix(outer).filter(|unit| !unit.is_empty())
        });
        layout.unit = indents.min_by_key(|unit| unit.len()).unwrap_or(layout.unit);
        if nodes().any(|node| node.is(Role::Statement) && node.text().ends_with(';')) {
            layout.semicolon = ";";
        }
        let mut bodies = nodes().filter(|node| node.is(Role::Block) && node.is_body());
        layout.has_braces_below = bodies.next().is_some_and(|body| layout.opens_line(body));
        layout
    }

    fn line_start(&self, node: Node<'_>) -> usize {
        self.text[..node.span().start].rfind('\n').map_or(0, |end| end + 1)
    }

    /// That of the line on which it starts.
    pub(crate) fn indent(&self, node: Node<'_>) -> &'a str {
        let line = &self.text[self.line_start(node)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub(crate) fn opens_line(&self, node: Node<'_>) -> bool {
        self.line_start(node) + self.indent(node).len() == node.span().start
    }

    /// Where its last line ends, if only a comment follows it there.
    pub(crate) fn closed_line(&self, node: Node<'_>) -> Option<usize> {
        // A preprocessor line holds its own line end.
        let end = node.span().start + node.text().trim_end().len();
        let rest = self.text[end..].lines().next().unwrap_or_default();
        let comment = if self.spelling.is_indented { "#" } else { "//" };
        (rest.trim().is_empty() || rest.trim().starts_with(comment)).then_some(end + rest.len())
    }

    /// The lines of an `if` or a `while` around some lines.
    pub(super) fn block(&self, keyword: &str, condition: &str, body: &[String]) -> Vec<String> {
        let header = format!("{keyword}{}({condition})", self.keyword_gap);
        let (open, close) = match self.spelling.is_indented {
            true => (vec![format!("{keyword} {condition}:")], None),
            false if self.has_braces_below => (vec![header, "{".to_owned()], Some("}")),
            false => (vec![header + " {"], Some("}")),
        };
        let indented = |line: &String| {
            if line.is_empty() { String::new() } else { [self.unit, line].concat() }
        };
        open.into_iter().chain(body.iter().map(indented)).chain(close.map(String::from)).collect()
    }

    /// The lines of some text that stands where `node` does, less that indentation.
    pub(super) fn lines_of(&self, text: &str, node: Node<'_>) -> Vec<String> {
        let indent = self.indent(node);
        text.lines().map(|line| line.strip_prefix(indent).unwrap_or(line).to_owned()).collect()
    }

    fn lines(&self, code: &Code) -> Vec<String> {
        let statement = [&code.statement, self.semicolon].concat();
        match &code.condition {
            None => vec![statement],
            Some(condition) if self.spelling.is_indented => {
                self.block("if", condition, &[statement])
            }
            Some(condition) => vec![format!("if{}({condition}) {statement}", self.keyword_gap)],
        }
    }

    pub(super) fn join(&self, lines: &[String], indent: &str) -> String {
        let line = |line: &String| {
            [self.line_end, if line.is_empty() { "" } else { indent }, line].concat()
        };
        lines.iter().map(line).collect::<String>().trim_start().to_owned()
    }

    /// Puts a declaration above a function, apart from it by an empty line.
    pub(super) fn above(&self, function: Node<'_>, declaration: &str) -> Step<'a> {
        let (start, end) = (self.line_start(function), self.line_end);
        Step::Replace(
            start..start,
            [self.indent(function), declaration, self.semicolon, end, end].concat(),
        )
    }

    /// Puts lines in the place of a statement, and gives them a block if they need one.
    pub(super) fn rewrite(&self, statement: Node<'_>, lines: &[String]) -> Option<Edit> {
        let (span, indent, parent) =
            (statement.span(), self.indent(statement), statement.parent()?);
        let is_alone = self.opens_line(statement) && self.closed_line(statement).is_some();
        let in_one_line = Vec::from_iter(lines.iter().map(|line| line.trim()));
        let header_end = |body: Node<'_>| self.text[..body.span().start].trim_end().len();
        Some(match (self.spelling.is_indented, statement.is_in_block()) {
            (_, true) if is_alone => (span, self.join(lines, indent)),
            (true, _) if lines.iter().all(|line| !line.ends_with(':')) => {
                (span, in_one_line.join("; "))
            }
            (true, _) if self.opens_line(parent) => return None,
            (true, _) => {
                let own = |it: Node<'_>| {
                    if it == statement { lines.to_vec() } else { vec![it.text().into()] }
                };
                let (all, indent) =
                    (parent.parts().into_iter().flat_map(own), [indent, self.unit].concat());
                let body = self.join(&Vec::from_iter(all), &indent);
                (header_end(parent)..parent.span().end, [self.line_end, &indent, &body].concat())
            }
            (false, true) => (span, in_one_line.join(" ")),
            (false, false)
                if self.closed_line(statement).is_none()
                    || self.text[header_end(statement)..span.start].contains('/') =>
            {
                (span, format!("{{ {} }}", in_one_line.join(" ")))
            }
            (false, false) => {
                let (outer, end) = (self.indent(parent), self.line_end);
                let (indent, below) = ([outer, self.unit].concat(), [end, outer].concat());
                let gap = if self.has_braces_below { &below } else { " " };
                let body = self.join(lines, &indent);
                (header_end(statement)..span.end, format!("{gap}{{{end}{indent}{body}{below}}}"))
            }
        })
    }

    fn delete(&self, statement: Node<'_>) -> Option<Edit> {
        let parent = statement.parent()?;
        if !statement.is_in_block() || parent.parts().len() == 1 {
            // What is left with nothing to run goes too.
            let owner = if statement.is_in_block() { parent.parent()? } else { parent };
            let has_one_body =
                owner.field("alternative").is_none() && !owner.is_field("alternative");
            return match owner.role() {
                Role::If | Role::Loop if has_one_body => self.delete(owner),
                Role::Else => self.delete_lines(owner),
                _ if self.spelling.is_indented || !statement.is_in_block() => None,
                _ => self.delete_lines(statement),
            };
        }
        self.delete_lines(statement)
    }

    fn delete_lines(&self, node: Node<'_>) -> Option<Edit> {
        let span = node.span();
        let before = self.text[..span.start].trim_end();
        let span = match self.closed_line(node) {
            Some(end) if self.opens_line(node) => {
                self.line_start(node)
                    ..self.text[end..].find('\n').map_or(self.text.len(), |at| end + at + 1)
            }
            Some(_) if self.spelling.is_indented => before.trim_end_matches(';').len()..span.end,
            Some(_) => before.len()..span.end,
            None => {
                span.start
                    ..self.text.len() - self.text[span.end..].trim_start_matches([' ', ';']).len()
            }
        };
        Some((span, String::new()))
    }

    /// `None` if the step cannot be written as plain source.
    pub(crate) fn edit(&self, step: &Step<'_>) -> Option<Edit> {
        let own = |node: &Node<'_>| self.lines_of(node.text(), *node);
        let has_own_line = |node: &Node<'_>| node.is_in_block() && self.opens_line(*node);
        match step {
            Step::Replace(span, text) => Some((span.clone(), text.clone())),
            Step::Delete(statement) => self.delete(*statement),
            Step::Before(node, code) if has_own_line(node) => {
                let (start, indent) = (self.line_start(*node), self.indent(*node));
                Some((
                    start..start,
                    [indent, &self.join(&self.lines(code), indent), self.line_end].concat(),
                ))
            }
            Step::Before(node, code) => {
                self.rewrite(*node, &[self.lines(code), own(node)].concat())
            }
            Step::After(node, code) => match self.closed_line(*node).filter(|_| has_own_line(node))
            {
                Some(end) => {
                    let indent = self.indent(*node);
                    Some((
                        end..end,
                        [self.line_end, indent, &self.join(&self.lines(code), indent)].concat(),
                    ))
                }
                None => self.rewrite(*node, &[own(node), self.lines(code)].concat()),
            },
            Step::Guard(node, condition, first) => {
                let first = first.iter().map(|first| [first, self.semicolon].concat());
                let body = Vec::from_iter(first.chain(own(node)));
                self.rewrite(*node, &self.block("if", condition, &body))
            }
            Step::Else(test) => {
                let word = if self.spelling.is_indented { "elif" } else { "else if" };
                Some((test.operator()?.span(), word.to_owned()))
            }
            Step::Always(test) if test.is_else_if() => Some(match self.spelling.is_indented {
                true => (test.span().start..test.field("condition")?.span().end, "else".to_owned()),
                false => (test.span().start..test.body()?.span().start, String::new()),
            }),
            Step::Always(test) => {
                let body = test.body()?.statements();
                let text = &self.text[body.first()?.span().start..body.last()?.span().end];
                self.rewrite(*test, &self.lines_of(text, body[0]))
            }
            Step::Once(each) => Some((each.operator()?.span(), "if".to_owned())),
            Step::Repeat(_) => None,
        }
    }
}
