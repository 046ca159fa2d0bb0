//! A syntax tree in terms that all the grammars share.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::grammar::{Grammar, Role};

/// No solution is this long, and a parse of such a file could take minutes.
const MOST_BYTES: usize = 256 << 10;
/// No solution is this deep, and walks of the tree may recurse.
const MOST_DEPTH: usize = 200;

static IF: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(el)?if\b").expect("it is valid"));

/// The nodes of a file, each before its children.
pub struct Tree(Vec<Entry>);

struct Entry {
    role: Role,
    field: Option<String>,
    span: Range<usize>,
    line: usize,
    parent: Option<usize>,
    /// The index past its last descendant.
    end: usize,
}

impl Tree {
    pub fn parse(text: &str, grammar: &Grammar) -> Option<Tree> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(grammar.parser)()).ok().filter(|()| text.len() <= MOST_BYTES)?;
        let parsed = parser.parse(&*(grammar.disguise)(text), None)?;
        let (mut cursor, mut entries, mut above) = (parsed.walk(), Vec::new(), Vec::new());
        loop {
            let node = cursor.node();
            let mut roles = grammar.roles.iter();
            let role = roles.find(|(_, kinds)| kinds.split(' ').any(|kind| kind == node.kind()));
            let role = match role.map_or(Role::Other, |row| row.0) {
                _ if node.is_error() || node.is_missing() => Role::Error,
                _ if !node.is_named() => Role::Symbol,
                // A macro that loops is disguised as a test.
                Role::If if !IF.is_match(&text[node.start_byte()..]) => Role::Loop,
                role => role,
            };
            entries.push(Entry {
                role,
                field: cursor.field_name().map(str::to_owned),
                span: node.byte_range(),
                line: node.start_position().row + 1,
                parent: above.last().copied(),
                end: entries.len() + 1,
            });
            if !matches!(role, Role::Text | Role::Number) && cursor.goto_first_child() {
                above.push(Some(entries.len() - 1).filter(|_| above.len() < MOST_DEPTH)?);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(parent) = above.pop() else { return Some(Tree(entries)) };
                entries[parent].end = entries.len();
                // A statement with no semicolon takes in the comment after it.
                let mut inside = entries[parent + 1..].iter().rev();
                if parent > 0
                    && inside.next().is_some_and(|it| it.role == Role::Comment)
                    && let Some(last) = inside.find(|it| it.role != Role::Comment)
                {
                    entries[parent].span.end = last.span.end;
                }
                cursor.goto_parent();
            }
        }
    }

    /// The whole file. `text` is what was parsed.
    pub fn root<'a>(&'a self, text: &'a str) -> Node<'a> {
        Node { tree: self, source: text, index: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    source: &'a str,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    /// Its place in the order of the text. No other node of the file has it.
    pub fn id(self) -> usize {
        self.index
    }

    fn entry(self) -> &'a Entry {
        &self.tree.0[self.index]
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.span()).unwrap_or_default()
    }

    /// From 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn parent(self) -> Option<Node<'a>> {
        self.entry().parent.map(|index| Node { index, ..self })
    }

    /// Itself and all below it, in the order of the text.
    pub fn all(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        (self.index..self.entry().end).map(move |index| Node { index, ..self })
    }

    /// Signs and keywords are among them, and comments are not.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let at = move |index| (index < self.entry().end).then_some(Node { index, ..self });
        std::iter::successors(at(self.index + 1), move |child| at(child.entry().end))
            .filter(|child| child.role() != Role::Comment)
    }

    /// Whether its parent holds it under one of these names, which are apart by spaces.
    pub fn is_field(self, names: &str) -> bool {
        names.split(' ').any(|name| self.entry().field.as_deref() == Some(name))
    }

    pub fn field(self, names: &str) -> Option<Node<'a>> {
        self.children().find(|child| child.is_field(names))
    }
}
