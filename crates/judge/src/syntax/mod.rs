//! Reads a source file, so that a comment, a string or a variable never passes for a call.

mod tokens;
mod tree;

pub(crate) use tokens::{Token, TokenKind, tokens};
pub(crate) use tree::{Grammar, Node, Role, Tree};
