//! Tells a failure that is this machine's from one that is the program's.

use std::fmt;

use regex_lite::Regex;

use super::Language;
use crate::build::Tool;
use crate::text::clipped;

/// Words by which a compiler or a runtime shows that this machine lacks something. The pattern's
/// first group that matches names it.
pub enum Lack {
    /// The pattern, what the thing is called, and the step that mends it.
    Package(&'static str, &'static str, &'static str),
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
    pub(crate) fn lack(&self, _: &Tool, said: &str) -> Option<Lacking> {
        let named = |pattern: &str| {
            let found = Regex::new(pattern).expect("the pattern is valid").captures(said)?;
            Some(clipped(found.iter().skip(1).flatten().next()?.as_str().as_bytes(), 80))
        };
        let sentence = |lack: &Lack| match *lack {
            Lack::Package(pattern, kind, step) => Some(format!(
                "it needs the {kind} `{}`, which this machine lacks; if that name is right, {step}",
                named(pattern)?
            )),
        };
        self.lacks.iter().find_map(sentence).map(Lacking)
    }
}
