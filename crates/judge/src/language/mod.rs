//! A file or folder for each language, which holds all that snl knows of it.

mod description;
pub(crate) mod stderr;

use std::path::Path;

use crate::build::Source;
pub(crate) use description::{Language, Recipe};

/// Declares each module, and lists the languages in it.
macro_rules! languages {
    ($($module:ident: $($language:ident),+;)*) => {
        $(mod $module;)*
        pub(crate) static ALL: &[&Language] = &[$($(&$module::$language,)+)*];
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
    pub(crate) fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?;
        let with = |end: &str| ALL.iter().copied().find(|it| it.extensions.contains(&end));
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }
}

impl Source {
    pub(crate) fn language(&self) -> &'static Language {
        Language::of(&self.path).expect("only a file in a known language is read as a source")
    }

    pub(crate) fn is_whole_program(&self) -> bool {
        (self.language().is_whole_program)(self)
    }

    pub(crate) fn reads_input(&self) -> bool {
        (self.language().reads_input)(self)
    }
}
