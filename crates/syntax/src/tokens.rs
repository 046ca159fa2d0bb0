//! The words and signs of a source file, without its comments.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::grammar::Role;
use super::tree::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Text,
    Number,
    Name,
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
}

/// The leaves of the tree. A language with no grammar, and a macro's body, is scanned as C would be.
pub fn tokens<'a>(text: &'a str, root: Option<Node<'a>>) -> Vec<Token<'a>> {
    let Some(root) = root else { return scan(text, 0..text.len(), 1) };
    let leaves = root.all().filter(|node| node.all().nth(1).is_none());
    let read = |leaf: Node<'a>| match (leaf.role(), leaf.span(), leaf.line()) {
        (Role::Comment, ..) => Vec::new(),
        (Role::Text, span, line) => {
            vec![Token { kind: TokenKind::Text, text: leaf.text(), span, line }]
        }
        (_, span, line) => scan(text, span, line),
    };
    leaves.flat_map(read).collect()
}

fn scan(text: &str, part: Range<usize>, mut line: usize) -> Vec<Token<'_>> {
    // Single quotes hold one character, or open a Rust lifetime.
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r#"(?x) ( '(?:\\[^']*|\\'|[^'\\\n])' | (?s:""".*?""") | "(?:\\.|[^"\\\n])*" | `[^`]*` )
        | ( \d\w*(?:\.\d\w*)? ) | ( [\w$\u{80}-\u{10FFFF}]+ ) | //.+ | (?s:/\*.*?\*/)
        | ( ===|!==|\.\.=|\.\.|[-+*/%&|^<>=!:]=|&&|\|\||\+\+|--|<<|>>|->|=>|::|//|\*\*|\S )"#,
        )
        .expect("it is valid")
    });
    let kinds = [TokenKind::Text, TokenKind::Number, TokenKind::Name, TokenKind::Symbol];
    let (mut tokens, mut at) = (Vec::new(), part.start);
    for found in TOKEN.captures_iter(text.get(part.clone()).unwrap_or_default()) {
        for (kind, word) in kinds.into_iter().zip(found.iter().skip(1)) {
            let Some(word) = word else { continue };
            let span = part.start + word.start()..part.start + word.end();
            line += text[std::mem::replace(&mut at, span.start)..span.start].matches('\n').count();
            tokens.push(Token { kind, text: word.as_str(), span, line });
        }
    }
    tokens
}
