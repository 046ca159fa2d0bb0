//! Reads a source file, so that a comment, a string or a variable never passes for a call.

mod grammar;
mod shapes;
mod tokens;
mod tree;

pub use grammar::{Grammar, Role, Spelling};
pub use shapes::Call;
pub use tokens::{Token, TokenKind, tokens};
pub use tree::{Node, Tree};
