//! Tells a failure that is this machine's from one that is the program's.

use std::fmt;

use regex_lite::Regex;

use super::Language;
use crate::build::{Tool, version_of};
use crate::text::clipped;

/// Words by which a compiler or a runtime shows that this machine lacks something. The pattern's
/// first group that matches names it.
pub enum Lack {
    /// The pattern, what the thing is called, and the step that mends it.
    Package(&'static str, &'static str, &'static str),
    /// The version that brought something, and the pattern. It counts only for an older tool.
    Since(&'static str, &'static str),
}

/// Why a program gets no verdict here. It is safe to print.
#[derive(Debug)]
pub struct Lacking(pub String);

impl fmt::Display for Lacking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Lacking {}

impl Language {
    /// From what a tool `said` as it failed.
    pub(crate) fn lack(&self, tool: &Tool, said: &str) -> Option<Lacking> {
        let named = |pattern: &str| {
            let found = Regex::new(pattern).expect("the pattern is valid").captures(said)?;
            Some(clipped(found.iter().skip(1).flatten().next()?.as_str().as_bytes(), 80))
        };
        let sentence = |lack: &Lack| match *lack {
            Lack::Package(pattern, kind, step) => Some(format!(
                "it needs the {kind} `{}`, which this machine lacks; if that name is right, {step}",
                named(pattern)?
            )),
            Lack::Since(version, _) if tool.version >= version_of(version) => None,
            Lack::Since(version, pattern) => Some(format!(
                "it uses `{}`, which came with {} {version}, and this machine's is older; install a newer one",
                named(pattern)?,
                self.name
            )),
        };
        self.lacks.iter().find_map(sentence).map(Lacking)
    }
}

#[test]
fn every_pattern_is_valid_and_names_what_is_lacking() {
    for lack in super::ALL.iter().flat_map(|language| language.lacks) {
        let (Lack::Package(pattern, ..) | Lack::Since(_, pattern)) = lack;
        assert!(Regex::new(pattern).unwrap().captures_len() > 1, "{pattern}");
    }
}

#[test]
fn a_novelty_is_lacking_only_in_an_older_tool() {
    let python = Language::of("a.py".as_ref()).unwrap();
    let lack = |minor| {
        let said = "ImportError: cannot import name 'pairwise' from 'itertools'\n";
        python.lack(&Tool { version: vec![3, minor], ..Tool::default() }, said).map(|it| it.0)
    };
    assert!(lack(9).unwrap().starts_with("it uses `pairwise`, which came with Python 3.10,"));
    assert_eq!(lack(10), None);
}
