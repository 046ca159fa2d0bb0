//! Reads a source file, so that a comment, a string or a variable never passes for a call.
//!
//! | Noun | Is |
//! |---|---|
//! | [`Grammar`] | A language's parser, the [`Role`] of each of its kinds of node, and its [`Spelling`] |
//! | [`Tree`] | A file's [`Node`]s, in terms that all the grammars share |
//! | [`Token`] | A word, number, string or symbol, in any language |

mod grammar;
mod shapes;
mod tokens;
mod tree;

pub use grammar::{Grammar, Holder, Role, Spelling};
pub use shapes::Call;
pub use tokens::{Token, TokenKind, tokens};
pub use tree::{Node, Tree};
