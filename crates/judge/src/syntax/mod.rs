//! Reads a source file, so that a comment, a string or a variable never passes for a call.

mod grammar;
mod shapes;
mod tokens;
mod tree;

pub(crate) use grammar::{Grammar, Role, Spelling};
pub(crate) use shapes::Call;
pub(crate) use tokens::{Token, TokenKind, tokens};
pub(crate) use tree::{Node, Tree};
