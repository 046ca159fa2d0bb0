//! The results of judging one solution on some cases.

use std::borrow::Cow;
use std::time::Duration;

use anyhow::Result;
use snl_core::Problem;

use super::lenient::Lenience;
use super::set::Cases;
use crate::run::{Case, Outcome, Preparation, Solution, Verdict};

/// The results of one solution, so far.
pub struct Tested<'a> {
    /// The solution's name, safe to print.
    pub solution: String,
    /// The problem that it was judged on.
    pub problem: Problem,
    pub cases: Cow<'a, [Case]>,
    /// One for each case that was run, in order.
    pub(super) outcomes: Vec<Outcome>,
    /// A fresh board that it fails, though it passes every case.
    pub fresh_failure: Option<(Case, Outcome)>,
    /// The time that it takes to start, if its limit was cut after its first timeouts.
    pub start_up: Option<Duration>,
    /// Where its answers are, if more of them are right than a judge would find.
    pub lenience: Option<Lenience>,
    pub preparation: Preparation,
}

impl<'a> Tested<'a> {
    /// With no case run yet.
    pub fn start(of: &Solution, preparation: Preparation, cases: &'a Cases) -> Result<Self> {
        let (solution, problem) = (of.name(), preparation.site.problem());
        let (cases, outcomes) = (cases.for_site(preparation.site)?, Vec::new());
        let (fresh_failure, start_up, lenience) = Default::default();
        Ok(Tested {
            solution,
            problem,
            cases,
            outcomes,
            fresh_failure,
            start_up,
            lenience,
            preparation,
        })
    }

    /// Whether it failed to compile, or failed a case.
    pub fn failed(&self) -> bool {
        self.verdict().is_failure()
    }

    /// What the compiler said, if it refused the solution.
    pub fn compile_error(&self) -> Option<&[u8]> {
        self.preparation.prepared.as_ref().err().map(Vec::as_slice)
    }

    /// Each case that was run, in order.
    pub fn runs(&self) -> impl Iterator<Item = (&Case, &Outcome)> {
        self.cases.iter().zip(&self.outcomes)
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Case, &Outcome)> {
        self.runs().filter(|(_, outcome)| outcome.verdict.is_failure())
    }

    /// That of the first failure, as on an online judge.
    pub fn verdict(&self) -> Verdict {
        let compiled =
            if self.compile_error().is_none() { Verdict::Accepted } else { Verdict::CompileError };
        self.failures().next().map_or(compiled, |(_, outcome)| outcome.verdict)
    }
}
