//! A file or folder for each language, which holds all that snl knows of it.

mod description;
mod lack;
pub mod stderr;

use std::path::{Path, PathBuf};

pub use description::{Language, Linking, Recipe};
pub use lack::Lacking;
use snl_core::decode;

use crate::build::Source;
use crate::system::read_file;

/// No program includes more files than this.
const MOST_INCLUDED: usize = 200;

/// Declares each module, and lists the languages in it.
macro_rules! languages {
    ($($module:ident: $($language:ident),+;)*) => {
        $(mod $module;)*
        pub static ALL: &[&Language] = &[$($(&$module::$language,)+)*];
    };
}

languages! {
    c: C, CPP;
    rust: RUST;
    java: JAVA, KOTLIN;
    python: PYTHON;
    javascript: JAVASCRIPT;
    go: GO;
}

impl Language {
    /// The case of an extension matters only where it tells two languages apart, as with `.C`.
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?;
        let with = |end: &str| ALL.iter().copied().find(|it| it.extensions.contains(&end));
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }
}

pub fn is_header(path: &Path) -> bool {
    let end = path.extension().unwrap_or_default();
    "h hh hpp hxx inl inc tpp".split(' ').any(|name| end.eq_ignore_ascii_case(name))
}

impl Source {
    pub fn language(&self) -> &'static Language {
        Language::of(&self.path).expect("only a file in a known language is read as a source")
    }

    /// Lets its compiler read the files that it includes, from its own folder and below. None of
    /// them may be `private`, as a classmate's file is.
    pub(crate) fn with_neighbours(mut self, private: &[PathBuf]) -> Source {
        let (includes, home) = (self.language().includes, self.path.with_file_name(""));
        let mut waiting = Vec::from_iter(includes(&self.text).iter().map(|name| home.join(name)));
        let Ok(home) = home.canonicalize() else { return self };
        while let Some(path) = waiting.pop().filter(|_| self.files.len() < MOST_INCLUDED) {
            let Ok(path) = path.canonicalize() else { continue };
            let is_private = |it: &PathBuf| it.canonicalize().is_ok_and(|it| path.starts_with(it));
            if path.starts_with(&home)
                && path.is_file()
                && (Language::of(&path).is_some() || is_header(&path))
                && !self.files.contains(&path)
                && !private.iter().any(is_private)
            {
                let names = includes(&decode(&read_file(&path).unwrap_or_default()));
                // A Rust module's own modules are in a folder of its name.
                let folders = [path.with_file_name(""), path.with_extension("")];
                waiting
                    .extend(folders.iter().flat_map(|it| names.iter().map(|name| it.join(name))));
                self.files.push(path);
            }
        }
        self
    }

    pub(crate) fn is_whole_program(&self) -> bool {
        (self.language().is_whole_program)(self)
    }

    pub fn reads_input(&self) -> bool {
        (self.language().reads_input)(self)
    }
}
