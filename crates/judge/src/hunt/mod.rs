//! Finds a board that breaks a program, shrinks it, and says what is wrong.
//!
//! Boards are numbered, the lowest failing number wins, and the experiments that follow use fixed
//! boards. So a seed gives the same board and findings at any number of jobs.

mod counterexample;
mod crash;
mod examine;
mod fallback;
mod file;
mod fix;
mod output;
mod rules;
mod search;
mod slow;
mod state;
mod subject;
mod undefined;

use anyhow::Result;

use crate::hunted::{HuntResult, Hunted};
use crate::identify::{Identified, identify};
use crate::options::HuntOptions;
use crate::runner::Runner;
use crate::solution::Solution;
use subject::Subject;

impl Runner {
    /// Tries the suite and then fresh legal boards until one fails, calling `progress` after each.
    pub fn hunt(
        &self,
        solution: &Solution,
        options: &HuntOptions,
        progress: impl Fn() + Sync,
    ) -> Result<Hunted> {
        let Identified { problem, certainty, entry } = identify(solution, &self.toolchain, None)?;
        let hunted = |tried, result, findings| Hunted {
            solution: solution.name(),
            problem,
            certainty,
            seed: options.seed,
            tried,
            result,
            findings,
            fix: None,
        };
        let entry = match entry {
            Ok(entry) => entry,
            Err(words) => {
                return Ok(hunted(Vec::new(), HuntResult::CompileError(words), Vec::new()));
            }
        };
        let subject = Subject::new(&self.pool, &entry);

        let (tried, failure) = search::search(subject, options, progress)?;
        let (result, mut findings) = match failure {
            Some(failure) => {
                let (found, findings) = examine::examine(subject, failure, options)?;
                (HuntResult::Broken(Box::new(found)), findings)
            }
            None => {
                let out_of_time = tried.len() < options.boards;
                (HuntResult::Survived { out_of_time }, undefined::in_passing_program(subject)?)
            }
        };
        findings.sort_by_key(|finding| finding.kind);
        let fix = match (&result, options.fix) {
            (HuntResult::Broken(found), Some(time)) => {
                fix::search(subject, found, &findings, options.seed, time)?
            }
            _ => None,
        };
        Ok(Hunted { fix, ..hunted(tried, result, findings) })
    }
}
