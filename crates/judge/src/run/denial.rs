//! Says when a confined program or its compiler was refused something.

use std::path::Path;

use syntax::TokenKind;

use super::prepared::Prepared;
use crate::text::{clipped, pattern};

const RULE: &str = "snl confines a program to its own folder, with no network";

/// How the runtimes and compilers word what the system told them.
fn complaint(said: &[u8]) -> Option<String> {
    let refused = pattern!(
        r"(?i)permission denied|operation not permitted|\bEACCES\b|AccessDeniedException|failure in name resolution"
    );
    let said = String::from_utf8_lossy(said);
    said.lines()
        .find(|line| refused.is_match(line))
        .map(|line| clipped(line.trim().as_bytes(), 200))
}

/// For a run that failed.
pub(super) fn of_run(program: &Prepared, stderr: &[u8]) -> Option<String> {
    match complaint(stderr) {
        Some(words) => Some(format!("{RULE}, and this one was refused something: `{words}`")),
        None => {
            let name = program.outside_file.get_or_init(|| outside_file(program)).as_ref()?;
            Some(format!("{RULE}, so this one cannot open `{name}`, which it names"))
        }
    }
}

/// C says nothing when a file will not open. A name that is still in the executable is not in dead code.
fn outside_file(program: &Prepared) -> Option<String> {
    let tokens = program.source.as_ref()?.tokens();
    let texts = tokens.iter().filter(|token| token.kind == TokenKind::Text);
    let is_outside = |name: &&str| {
        pattern!(r"^/[\w.]").is_match(name)
            && !pattern!("^/(?:dev|proc|sys|usr|bin|lib)").is_match(name)
            && Path::new(name).is_file()
    };
    let mut names = texts.map(|token| token.text.trim_matches('"')).filter(is_outside).take(4);
    names.find(|name| program.launcher.holds(name)).map(|name| clipped(name.as_bytes(), 200))
}

/// A compiler's words, with the reason first if it could not read a file.
pub(super) fn of_build(words: Vec<u8>) -> Vec<u8> {
    if complaint(&words).is_none() {
        return words;
    }
    let rule = "note: snl confines a compiler to the program's own source files, and this one was refused another\n";
    [rule.as_bytes(), &words].concat()
}
