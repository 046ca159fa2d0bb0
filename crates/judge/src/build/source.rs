//! A source file.

use std::path::{self, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use snl_core::{decode, encoding_of};
use syntax::{Grammar, Node, Role, Token, TokenKind, Tree};

use crate::system::read_file;
use crate::text::visible_path;

/// The folder of a build in which the helper files are, laid out as the user had them.
pub(crate) const OWN: &str = "snl-own";

/// What a class knows about a program besides its file.
#[derive(Debug, Default)]
pub struct Project {
    /// What to call the file, if its path is a temporary one. Safe to print.
    pub name: Option<String>,
    /// The other files of its author's that it needs.
    pub helpers: Vec<PathBuf>,
}

pub struct Helper {
    /// Its path in a build's folder, below `OWN`.
    pub place: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone)]
pub struct Source {
    /// The path as the user gave it, safe to print.
    pub name: String,
    /// Absolute, so that no compiler takes it for an option.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub text: String,
    /// It is no longer what the file at `path` holds.
    pub is_edited: bool,
    /// They go into every build of it, and of its edits.
    pub helpers: Arc<[Helper]>,
    /// Where it belongs among its helpers, if it has any.
    pub place: Option<String>,
    /// The user's files that a compiler may read where they lie.
    pub files: Vec<PathBuf>,
    grammar: Option<&'static Grammar>,
    tree: Arc<OnceLock<Option<Tree>>>,
}

impl Source {
    pub fn read(path: &Path, grammar: Option<&'static Grammar>) -> Result<Source> {
        Source::of(path, read_file(path)?, grammar)
    }

    pub fn of(path: &Path, bytes: Vec<u8>, grammar: Option<&'static Grammar>) -> Result<Source> {
        let name = visible_path(path);
        let (path, text) = (path::absolute(path)?, decode(&bytes).into_owned());
        let (is_edited, helpers, place, files, tree) = Default::default();
        Ok(Source { name, path, bytes, text, is_edited, helpers, place, files, grammar, tree })
    }

    pub(crate) fn in_project(self, project: &Project) -> Result<Source> {
        let paths: Vec<_> = project.helpers.iter().map(path::absolute).collect::<Result<_, _>>()?;
        let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
        let depth = self.path.ancestors().skip(1).find(holds_all).map_or(0, |it| it.iter().count());
        let place = |path: &Path| {
            let names = path.iter().skip(depth);
            names.fold(OWN.to_owned(), |place, name| format!("{place}/{}", name.display()))
        };
        let read = |path: &PathBuf| Ok(Helper { place: place(path), bytes: read_file(path)? });
        let helpers = paths.iter().map(read).collect::<Result<_>>()?;
        let place = (!paths.is_empty()).then(|| place(&self.path));
        let files = [paths, vec![self.path.clone()]].concat();
        Ok(Source {
            name: project.name.clone().unwrap_or(self.name),
            helpers,
            place,
            files,
            ..self
        })
    }

    /// Another text, in the encoding of the original. UTF-16, which no compiler takes, becomes UTF-8.
    pub fn edited(&self, text: String) -> Source {
        let bytes = match &self.bytes[..] {
            [0xEF, 0xBB, 0xBF, ..] => [&self.bytes[..3], text.as_bytes()].concat(),
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => text.clone().into(),
            own => encoding_of(own).encode(&text).0.into(),
        };
        Source { bytes, text, is_edited: true, tree: Arc::default(), ..self.clone() }
    }

    /// The syntax tree, if its language has a grammar.
    pub fn root(&self) -> Option<Node<'_>> {
        let tree = self.tree.get_or_init(|| Tree::parse(&self.text, self.grammar?));
        Some(tree.as_ref()?.root(&self.text))
    }

    pub fn nodes(&self, role: Role) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().into_iter().flat_map(Node::all).filter(move |node| node.role() == role)
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        syntax::tokens(&self.text, self.root())
    }

    /// Whether the code has one of these names, which are apart by spaces.
    pub(crate) fn has_name(&self, names: &str) -> bool {
        let is_wanted = |token: &Token<'_>| names.split(' ').any(|name| name == token.text);
        self.tokens().iter().any(|token| token.kind == TokenKind::Name && is_wanted(token))
    }

    /// Whether the code defines or calls a function of one of these names.
    pub fn has_function(&self, names: &str) -> bool {
        self.tokens().windows(3).any(|it| {
            let is_function =
                matches!([it[1].text, it[2].text], ["(", _] | ["=" | ":", "function" | "("]);
            is_function && names.split(' ').any(|name| name == it[0].text)
        })
    }

    /// As `has_name`, but a variable of the program's own does not count.
    pub fn uses(&self, names: &str) -> bool {
        names.split(' ').any(|name| {
            let mut uses = self.nodes(Role::Name).filter(|node| node.text() == name);
            let is_own = uses.clone().any(Node::is_bound_here) && !uses.any(Node::is_member);
            !is_own && self.has_name(name)
        })
    }
}

/// The name under which a source file was built, and the name that the user knows it by.
#[derive(Clone)]
pub struct Renaming {
    pub ours: String,
    pub users: String,
}

impl Renaming {
    /// Puts the user's name for ours in a tool's message, and drops the paths of our folders.
    pub fn apply(&self, message: &[u8], folders: &[&Path]) -> Vec<u8> {
        let mut text = String::from_utf8_lossy(message).into_owned();
        for folder in folders {
            text = text.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "");
        }
        text.replace(&self.ours, &self.users).replace(&format!("{OWN}/"), "").into_bytes()
    }
}
