//! What all the builds and runs of one `Runner` share.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use parking_lot::Mutex;
use sandbox::{Cell, Confinement, Folder, Quota, Supervisor};

use super::environment;
use super::hosts::Hosts;
use super::tool::{Finder, Tool};
use crate::options::RunOptions;
use crate::system::Gate;

/// Values that are each made once, by the first thread to ask.
type Slots<K, V> = Mutex<HashMap<K, Arc<OnceLock<V>>>>;

pub struct Toolchain {
    pub options: RunOptions,
    pub(super) hosts: Hosts,
    /// Every run of a user's program passes it.
    pub gate: Gate,
    confinement: OnceLock<io::Result<Confinement>>,
    tools: Slots<&'static [&'static str], Result<Arc<Tool>, String>>,
    shared: Slots<String, Option<Folder>>,
    /// Last, so that it is dropped after the hosts, and ends whatever they left.
    pub supervisor: Supervisor,
}

impl Toolchain {
    pub fn new(options: RunOptions, jobs: usize) -> Toolchain {
        let supervisor = Supervisor::start(options.stack_bytes());
        let (hosts, gate) = (Hosts::new(jobs), Gate::new(jobs));
        let (confinement, tools, shared) = Default::default();
        Toolchain { options, hosts, gate, confinement, tools, shared, supervisor }
    }

    /// `None` if the user wants none. The first call runs the canary.
    pub fn confinement(&self) -> Option<&io::Result<Confinement>> {
        let prove = || Confinement::prove(&self.supervisor, &self.options.private);
        (!self.options.unconfined).then(|| self.confinement.get_or_init(prove))
    }

    fn proof(&self) -> Option<&Confinement> {
        self.confinement()?.as_ref().ok()
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.proof().is_some()
    }

    pub fn tool(&self, finder: &Finder) -> Result<Arc<Tool>> {
        let find = || {
            let mut tool = finder.find(&self.supervisor)?;
            // If it is missing, the tool that starts it will say so.
            if let Some(other) = finder.needs.and_then(|other| self.tool(other).ok()) {
                tool.readable.extend(other.readable.iter().cloned());
                tool.search.extend(other.search.iter().cloned());
            }
            if let Some(proof) = self.proof() {
                tool.readable.extend(environment::toolchain_folders());
                tool.readable = proof.without_private(tool.readable);
            }
            anyhow::Ok(Arc::new(tool))
        };
        let slot = self.tools.lock().entry(finder.names).or_default().clone();
        let found = slot.get_or_init(|| find().map_err(|error| format!("{error:#}")));
        found.clone().map_err(|words| anyhow!(words))
    }

    /// The one way to start a tool, or a program that it has built, in `folder`.
    pub(super) fn command(
        &self,
        program: &Path,
        tool: &Tool,
        folder: &Path,
        quota: Quota,
    ) -> (Command, Option<Cell>) {
        let (mut command, mut cell) =
            (Command::new(program), self.proof().map(|it| it.cell(folder, quota)));
        environment::in_own_folder(&mut command, folder);
        if let Some(cell) = &mut cell {
            environment::in_cell(&mut command, folder, tool);
            cell.readable.extend(tool.readable.iter().cloned());
        }
        (command, cell)
    }

    /// How the user's own file is built.
    pub fn style(&self) -> Style {
        let mode = if self.options.sanitize { Mode::Sanitized } else { Mode::Plain };
        Style { mode, is_one_of_many: false, standard: None }
    }

    /// A folder that all builds share, such as a precompiled header's. The first call fills it.
    pub fn shared(&self, key: &str, fill: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
        let slot = self.shared.lock().entry(key.to_owned()).or_default().clone();
        let filled = slot.get_or_init(|| Folder::new().ok().filter(|new| fill(new.path())));
        filled.as_ref().map(|folder| folder.path().to_owned())
    }
}

/// One way of building a source file.
#[derive(Clone, Copy)]
pub struct Style {
    pub mode: Mode,
    /// It pays to use a precompiled header.
    pub is_one_of_many: bool,
    /// The flag for the language's standard, if an earlier build has found it.
    pub standard: Option<&'static str>,
}

/// What a build is for. All but `Draft` matter only to C and C++.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Plain,
    Sanitized,
    /// The same, but quick to build and slow to run.
    SanitizedDraft,
    /// As quick as can be, for an edit that will probably be thrown away.
    Draft,
    /// The same, but an index out of bounds is a crash.
    CheckedDraft,
    /// A draft whose runs take longer than its build.
    OptimizedDraft,
    /// Unset local variables hold zero.
    UnsetIsZero,
    /// Unset local variables hold a large pattern.
    UnsetIsPattern,
}

impl Mode {
    /// Whether no verdict rests on it, so that it may be built in a quicker way.
    pub(crate) fn is_draft(self) -> bool {
        matches!(
            self,
            Mode::SanitizedDraft | Mode::Draft | Mode::CheckedDraft | Mode::OptimizedDraft
        )
    }
}
