//! Precompiled C++ headers. One takes a few seconds, and then saves most of each build's time.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use tempfile::TempDir;

use super::source::Source;
use crate::parallel::lock;
use crate::text::pattern;

const EVERYTHING: &str = "#include <bits/stdc++.h>\n";

type Slot = Arc<OnceLock<Option<TempDir>>>;

/// The precompiled headers of one `Runner`, by their text and the compiler's flags.
#[derive(Default)]
pub(crate) struct Headers(Mutex<HashMap<(String, String), Slot>>);

impl Headers {
    /// The header to include. The first call for some includes and flags has `compile` make its folder.
    pub(super) fn get(
        &self,
        includes: &str,
        flags: &str,
        compile: impl FnOnce() -> Option<TempDir>,
    ) -> Option<PathBuf> {
        let slot =
            lock(&self.0).entry((includes.to_owned(), flags.to_owned())).or_default().clone();
        slot.get_or_init(compile).as_ref().map(|folder| folder.path().join("common.h"))
    }
}

/// The standard headers that open a file. Nothing comes before them, so they mean the same in
/// every file that opens with them.
pub(super) fn opening_includes(source: &Source, is_function: bool) -> String {
    let (tokens, lines) = (source.tokens(), Vec::from_iter(source.text.lines()));
    let code =
        tokens.chunk_by(|a, b| a.line == b.line).filter_map(|line| lines.get(line[0].line - 1));
    let headers = code
        .map_while(|line| pattern!(r"^\s*#\s*include\s*(<[\w./+]+>)\s*(//.*)?$").captures(line));
    let includes: String = headers.map(|found| format!("#include {}\n", &found[1])).collect();
    if is_function || includes.starts_with(EVERYTHING) { EVERYTHING.to_owned() } else { includes }
}
