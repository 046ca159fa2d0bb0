//! Finds a board that breaks a program, shrinks it, and says what is wrong.
//!
//! | Noun | Is |
//! |---|---|
//! | *Probe* | A prepared solution, ready to be run on any board. One such run is a *trial*. |
//! | [`Counterexample`] | The failing board, after shrinking |
//! | *Change* | Something that might make the program pass: an edit, or an experiment at run time |
//! | *Lab* | One copy of the source that holds every change, and can switch each on |
//! | *Trace* | What that copy logs in one run. The program's own [`Counts`] are read from it. |
//! | [`Finding`] | What was observed, as data. Only `words` turns it into sentences. |
//!
//! Boards are numbered, the lowest failing number wins, and the experiments that follow use fixed
//! boards. So a seed gives the same board and findings at any number of jobs.

mod changes;
mod counterexample;
mod crash;
mod events;
mod examine;
mod experiment;
mod file;
mod findings;
mod fix;
mod flaw;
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
mod trace;
mod undefined;
mod value;
mod words;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
pub use findings::{Finding, Kind};
pub use hunted::{Counterexample, Counts, FirstWrong, Fix, FixSearch, GaveUp, HuntResult, Hunted};
use judge::run::{Outcome, Preparation, Runner};
use judge::system::Pool;
use probe::Probe;
use snl_core::Board;

/// Which boards a hunt tries.
#[derive(Clone, Debug)]
pub struct HuntOptions {
    /// The user's own boards, which are tried first.
    pub given: Vec<Board>,
    /// A legal board that it is known to run out of time or memory on. That is then the one shown,
    /// which spares the wait for another.
    pub exhausting: Option<(Board, Outcome)>,
    /// Picks the boards that follow the suite.
    pub seed: u64,
    /// The most boards to try; 1,000 by default.
    pub boards: usize,
    /// When to stop trying fresh boards; 30 s by default. The suite is never cut short.
    pub time: Duration,
    /// Run changed copies of a failing source, to name the line at fault. On by default.
    pub lines: bool,
    /// Look for edits that mend the source, for at most this long. Off by default.
    pub fix: Option<Duration>,
    /// The other threads have programs of their own, so more runtimes for this one would be a waste.
    pub is_one_of_many: bool,
}

impl Default for HuntOptions {
    fn default() -> HuntOptions {
        HuntOptions {
            given: Vec::new(),
            exhausting: None,
            seed: 0,
            boards: 1000,
            time: Duration::from_secs(30),
            lines: true,
            fix: None,
            is_one_of_many: false,
        }
    }
}

/// What a hunt is busy with.
#[derive(Clone, Copy)]
pub enum Phase {
    /// One more board has been tried.
    Searching,
    Shrinking,
    Explaining,
    Fixing,
}

/// Tries boards until one fails, telling of its `progress`, and explains the failure. Before it
/// looks for the line, it hands what it knows to `announce`.
pub fn hunt(
    runner: &Runner,
    solution: String,
    preparation: &Preparation,
    options: &HuntOptions,
    progress: impl Fn(Phase) + Sync,
    announce: impl FnOnce(&Hunted),
) -> Result<Hunted> {
    let mut hunted = Hunted {
        solution,
        problem: preparation.site.problem(),
        certainty: preparation.certainty,
        notes: [&preparation.notes[..], &preparation.site_notes].concat(),
        seed: options.seed,
        tried: Vec::new(),
        result: HuntResult::Survived { out_of_time: false },
        findings: Vec::new(),
        is_explained: false,
        counts: None,
        gave_up: None,
        fix: None,
    };
    let own_thread =
        options.is_one_of_many.then(|| Pool::new(Some(NonZeroUsize::MIN))).transpose()?;
    let probe = match &preparation.prepared {
        Ok(prepared) => Probe::new(runner, own_thread.as_ref().unwrap_or(&runner.pool), prepared),
        Err(words) => {
            hunted.result = HuntResult::CompileError(words.clone());
            announce(&hunted);
            return Ok(hunted);
        }
    };

    let examined;
    (hunted.tried, examined) = examine::first_failure(probe, options, &progress)?;
    if let Some((found, findings, suspect)) = examined {
        (hunted.result, hunted.findings) = (HuntResult::Broken(found.into()), findings);
        announce(&hunted);
        progress(Phase::Explaining);
        experiment::run(probe, &mut hunted, suspect, options, progress)?;
    } else {
        hunted.result = HuntResult::Survived { out_of_time: hunted.tried.len() < options.boards };
        announce(&hunted);
        progress(Phase::Explaining);
        hunted.findings = undefined::in_passing_program(probe)?;
        progress(Phase::Fixing);
        hunted.fix = experiment::mend_passing(probe, &hunted.findings, options)?;
    }
    hunted.findings.sort_by_key(|finding| (finding.kind, finding.line()));
    Ok(hunted)
}
