//! What all the builds and runs of one `Runner` share.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use tempfile::TempDir;

use super::folder;
use super::hosts::Hosts;
use crate::options::RunOptions;
use crate::process::{Gate, Supervisor};
use crate::system::lock;

type Slot = Arc<OnceLock<Option<TempDir>>>;

pub(crate) struct Toolchain {
    pub options: RunOptions,
    pub hosts: Hosts,
    /// Every run of a user's program passes it.
    pub gate: Gate,
    /// The path of each interpreter that a build has asked for, by its usual name.
    pub interpreters: Mutex<HashMap<&'static str, String>>,
    shared: Mutex<HashMap<String, Slot>>,
    /// Last, so that it is dropped after the hosts, and ends whatever they left.
    pub supervisor: Supervisor,
}

impl Toolchain {
    pub(crate) fn new(options: RunOptions, jobs: usize) -> Toolchain {
        let supervisor = Supervisor::start(options.stack_bytes());
        let (hosts, interpreters, shared) = Default::default();
        Toolchain { options, hosts, gate: Gate::new(jobs), interpreters, shared, supervisor }
    }

    /// How the user's own file is built.
    pub(crate) fn style(&self) -> Style {
        let mode = if self.options.sanitize { Mode::Sanitized } else { Mode::Plain };
        Style { mode, is_one_of_many: false, standard: None }
    }

    /// A folder that all builds share, such as a precompiled header's. The first call fills it.
    pub(crate) fn shared(&self, key: &str, fill: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
        let slot = lock(&self.shared).entry(key.to_owned()).or_default().clone();
        let filled = slot.get_or_init(|| folder::temporary().ok().filter(|new| fill(new.path())));
        filled.as_ref().map(|folder| folder.path().to_owned())
    }
}

/// One way of building a source file.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub mode: Mode,
    /// It pays to use a precompiled header, or a compiler that stays up.
    pub is_one_of_many: bool,
    /// The flag for the language's standard, if an earlier build has found it.
    pub standard: Option<&'static str>,
}

/// What a build is for. All but `Draft` matter only to C and C++.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Plain,
    Sanitized,
    /// As quick as can be, for an edit that will probably be thrown away.
    Draft,
    /// The same, but an index out of bounds is a crash.
    CheckedDraft,
    /// Unset local variables hold zero.
    UnsetIsZero,
    /// Unset local variables hold a large pattern.
    UnsetIsPattern,
}
