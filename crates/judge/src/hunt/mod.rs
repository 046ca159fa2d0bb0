//! Finds a board that breaks a program, shrinks it, and says what is wrong.
//!
//! Boards are numbered, the lowest failing number wins, and the experiments that follow use fixed
//! boards. So a seed gives the same board and findings at any number of jobs.

mod changes;
mod counterexample;
mod crash;
mod examine;
mod experiment;
mod fallback;
mod file;
pub mod findings;
mod fix;
mod hunted;
mod lab;
mod lines;
mod output;
mod probe;
mod rules;
mod search;
mod shrink;
mod slow;
mod state;
mod undefined;

use anyhow::Result;

use crate::build::Project;
use crate::options::HuntOptions;
use crate::run::{Preparation, Runner, Solution};
pub use hunted::{Counterexample, Fix, FixSearch, HuntResult, Hunted, LineEdit};
use probe::Probe;

impl Runner {
    /// Tries the suite and then fresh legal boards until one fails, calling `progress` after each.
    pub fn hunt(
        &self,
        solution: &Solution,
        options: &HuntOptions,
        progress: impl Fn() + Sync,
    ) -> Result<Hunted> {
        let preparation =
            self.prepare(solution, &Project::default(), None, self.toolchain.style())?;
        self.hunt_prepared(solution.name(), &preparation, options, progress)
    }

    pub(crate) fn hunt_prepared(
        &self,
        solution: String,
        preparation: &Preparation,
        options: &HuntOptions,
        progress: impl Fn() + Sync,
    ) -> Result<Hunted> {
        let hunted = |tried, result, findings| Hunted {
            solution,
            problem: preparation.site.problem(),
            certainty: preparation.certainty,
            notes: preparation.notes.clone(),
            seed: options.seed,
            tried,
            result,
            findings,
            is_explained: false,
            fix: None,
        };
        let probe = match &preparation.prepared {
            Ok(prepared) => Probe::new(self, prepared),
            Err(words) => {
                return Ok(hunted(Vec::new(), HuntResult::CompileError(words.clone()), Vec::new()));
            }
        };

        let (tried, failure) = search::search(probe, options, progress)?;
        let (result, mut findings, (is_explained, fix)) = match failure {
            Some(failure) => {
                let (found, mut findings, suspect) = examine::examine(probe, failure, options)?;
                let learnt = experiment::run(probe, &found, &mut findings, suspect, options)?;
                (HuntResult::Broken(Box::new(found)), findings, learnt)
            }
            None => {
                let result = HuntResult::Survived { out_of_time: tried.len() < options.boards };
                (result, undefined::in_passing_program(probe)?, (false, None))
            }
        };
        findings.sort_by_key(|finding| (finding.kind, finding.line));
        Ok(Hunted { is_explained, fix, ..hunted(tried, result, findings) })
    }
}
