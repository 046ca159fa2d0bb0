//! A source file and its language.

use std::path::{self, Path, PathBuf};

use anyhow::Result;
use snl_core::decode;

use crate::files::read_file;
use crate::text::visible_path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript,
    Kotlin,
    Go,
}

const EXTENSIONS: &[(Language, &[&str])] = &[
    (Language::C, &["c"]),
    (Language::Cpp, &["cpp", "cc", "cxx"]),
    (Language::Rust, &["rs"]),
    (Language::Java, &["java"]),
    (Language::Python, &["py"]),
    (Language::JavaScript, &["js", "cjs", "mjs"]),
    (Language::Kotlin, &["kt"]),
    (Language::Go, &["go"]),
];

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?;
        // The one extension whose case matters.
        if extension == "C" {
            return Some(Language::Cpp);
        }
        let matches =
            |names: &[&str]| names.iter().any(|name| extension.eq_ignore_ascii_case(name));
        EXTENSIONS.iter().find(|(_, names)| matches(names)).map(|&(language, _)| language)
    }

    pub(super) fn extensions() -> String {
        Vec::from_iter(EXTENSIONS.iter().map(|(_, names)| format!(".{}", names[0]))).join(" ")
    }

    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The path as the user gave it, safe to print.
    pub name: String,
    /// Absolute, so that no compiler takes it for an option.
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
    pub text: String,
    /// It is no longer what the file at `path` holds.
    pub is_edited: bool,
}

impl Source {
    pub(super) fn read(path: &Path, language: Language) -> Result<Source> {
        let (name, bytes) = (visible_path(path), read_file(path)?);
        let text = decode(&bytes).into_owned();
        Ok(Source { name, path: path::absolute(path)?, language, bytes, text, is_edited: false })
    }

    pub(crate) fn edited(&self, text: String) -> Source {
        Source { bytes: text.clone().into(), text, is_edited: true, ..self.clone() }
    }
}

/// The name under which a source file was built, and the name that the user knows it by.
#[derive(Clone)]
pub(super) struct Renaming {
    pub ours: String,
    pub users: String,
}

impl Renaming {
    /// Puts the user's name for ours in a tool's message, and drops the paths of our folders.
    pub(super) fn apply(&self, message: &[u8], folders: &[&Path]) -> Vec<u8> {
        let mut text = String::from_utf8_lossy(message).into_owned();
        for folder in folders {
            text = text.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "");
        }
        text.replace(&self.ours, &self.users).into_bytes()
    }
}
