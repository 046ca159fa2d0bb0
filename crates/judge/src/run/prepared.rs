//! A solution that is built for a site.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Context;
use parking_lot::Mutex;

use super::site::Site;
use super::solution::Solution;
use super::warm::Screening;
use super::{denial, encoding};
use crate::build::{Build, BuildError, Launcher, Source, Style, Toolchain};
use crate::text::visible;

pub struct Prepared {
    pub launcher: Launcher,
    pub source: Option<Source>,
    pub site: Site,
    pub(super) screening: Screening,
    /// The least time of a fresh run that ended by itself, which is about that of its start.
    pub(crate) quickest_run: Mutex<Option<Duration>>,
    /// A file that it names and may not open, once a failure has made that matter.
    pub(super) outside_file: OnceLock<Option<String>>,
}

impl Prepared {
    pub(super) fn new(
        solution: &Solution,
        source: &Option<Source>,
        site: Site,
        toolchain: &Toolchain,
        style: Style,
    ) -> Result<Prepared, BuildError> {
        let launcher = match (solution, source) {
            (_, Some(source)) => {
                let compile = |source: &Source| Prepared::compile(source, site, toolchain, style);
                return compile(source).map_err(|error| match error {
                    BuildError::Rejected(words) => {
                        let words =
                            if toolchain.is_confined() { denial::of_build(words) } else { words };
                        BuildError::Rejected(encoding::explain(source, words, |twin| {
                            compile(twin).map(drop)
                        }))
                    }
                    other => other,
                });
            }
            (Solution::File(path), None) => Launcher::executable(path)?,
            (Solution::Command(name, args), None) => Launcher::in_users_folder(name).args(args),
        };
        Ok(Prepared::of(launcher, None, site))
    }

    fn of(launcher: Launcher, source: Option<Source>, site: Site) -> Prepared {
        let (screening, quickest_run, outside_file) = Default::default();
        Prepared { launcher, source, site, screening, quickest_run, outside_file }
    }

    /// The same source, or an edit of it, built another way.
    pub fn rebuild(
        &self,
        source: &Source,
        toolchain: &Toolchain,
        style: Style,
    ) -> Result<Prepared, BuildError> {
        let style = Style { standard: self.launcher.standard, ..style };
        Prepared::compile(source, self.site, toolchain, style)
    }

    /// What the user should know about the build, safe to print.
    pub(super) fn note(&self) -> Option<String> {
        let source = self.source.as_ref()?;
        Some(format!("{} {}", source.name, self.launcher.note?))
    }

    /// Why its site would reject it, safe to print.
    pub(super) fn objection(&self) -> Option<String> {
        let source = self.source.as_ref()?;
        let objection = (source.language().objection)(&self.launcher, self.site.problem())?;
        Some(format!("{} {}", source.name, visible(objection)))
    }

    fn compile(
        source: &Source,
        site: Site,
        toolchain: &Toolchain,
        style: Style,
    ) -> Result<Prepared, BuildError> {
        let recipe = site.recipe(source.language()).context("snl has no driver for it")?;
        let launcher = match recipe(Build::start(source, toolchain, style)?) {
            Err(BuildError::Unable(error)) => {
                Err(error.context(format!("cannot build {}", source.name)).into())
            }
            built => built,
        }?;
        Ok(Prepared::of(launcher, Some(source.clone()), site))
    }
}
