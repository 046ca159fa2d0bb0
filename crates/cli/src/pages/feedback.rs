//! What the pages have to say about each program.

use std::path::{self, MAIN_SEPARATOR, Path};

use anyhow::Result;
use class::{Row, Submission};
use hunt::{Counts, Finding, FixSearch, GaveUp, HuntResult, Hunted};
use judge::cases::Tested;
use judge::run::{Solution, Verdict};
use judge::system::read_file;
use judge::text::{visible, visible_path};
use snl_core::stress::Mistake;

use super::example::{Example, Origin};
use super::text;

/// One student's part of the report.
pub(super) struct Sheet<'a> {
    pub name: &'a str,
    /// The file name of their page.
    pub page: &'a str,
    pub programs: Vec<Feedback<'a>>,
}

pub(super) struct Feedback<'a> {
    pub submission: &'a Submission,
    pub row: Row,
    /// The lines of the file, if it is text.
    pub source: Option<Vec<String>>,
    /// The compiler's words for CE, or the reason why it was not run.
    pub refusal: Option<Vec<u8>>,
    pub example: Option<Example>,
    /// The findings that a reader needs, with the lines first.
    pub findings: Vec<Finding>,
    /// The known mistakes that give the same answers.
    pub mistakes: Vec<&'static Mistake>,
    /// A line says more than those would.
    pub hides_mistakes: bool,
    pub counts: Option<Counts>,
    pub gave_up: Option<GaveUp>,
    pub fix: Option<FixSearch>,
}

impl<'a> Feedback<'a> {
    pub(super) fn of(
        submission: &'a Submission,
        row: &Row,
        tested: &Result<Tested<'_>>,
        hunted: Option<Hunted>,
    ) -> Feedback<'a> {
        let (example, mistakes) = match hunted.as_ref().map(|hunted| &hunted.result) {
            Some(HuntResult::Broken(found)) => {
                (Some(Example::of_hunt(found)), found.mistakes.clone())
            }
            _ => {
                let mut runs = tested.iter().flat_map(Tested::runs);
                let failure = runs.find(|(_, outcome)| outcome.verdict.is_failure());
                let fresh = tested.as_ref().ok().and_then(|it| it.fresh_failure.as_ref());
                let fresh = fresh.map(|(case, run)| Example {
                    origin: Origin::Found,
                    ..Example::of_case(case, run)
                });
                (
                    failure.map(|(case, outcome)| Example::of_case(case, outcome)).or(fresh),
                    Vec::new(),
                )
            }
        };
        let refusal = match tested {
            Ok(tested) => tested.compile_error().map(Vec::from),
            Err(error) => Some(format!("{error:#}").into_bytes()),
        };
        let source = match &submission.solution {
            Some(Solution::File(path)) if path.is_file() => read_file(path).ok(),
            _ => None,
        };
        let source = source.and_then(|bytes| text::source_lines(&bytes));
        let findings = hunted.iter().flat_map(Hunted::main_findings).cloned().collect();
        let hides_mistakes = hunted.as_ref().is_some_and(|it| it.main_mistakes().is_empty());
        let (counts, gave_up, fix) =
            hunted.map(|it| (it.counts, it.gave_up, it.fix)).unwrap_or_default();
        Feedback {
            submission,
            row: row.clone(),
            source,
            refusal,
            example,
            findings,
            mistakes,
            hides_mistakes,
            counts,
            gave_up,
            fix,
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Some(Solution::File(path)) = &self.submission.solution { Some(path) } else { None }
    }

    /// A few words for the main thing that is wrong.
    pub(super) fn main_fault(&self) -> Option<String> {
        let case = match self.example.as_ref().map(|example| &example.origin) {
            Some(Origin::Case(name)) => Some(format!("It fails the case {}", visible(name))),
            _ => None,
        };
        let finding = self
            .findings
            .first()
            .map(|it| if it.is_at_fault() { it.heading() } else { it.title() });
        self.why_not_run().map(String::from).or(finding).or(case)
    }

    /// The causes that were found. What the output means, such as "too high", is not one.
    pub(super) fn causes(&self) -> Vec<String> {
        let causes = self.findings.iter().filter(|it| !it.kind.is_fallback());
        self.why_not_run().map(String::from).into_iter().chain(causes.map(Finding::title)).collect()
    }

    fn why_not_run(&self) -> Option<&'static str> {
        match self.row.verdict {
            _ if self.submission.solution.is_none() => Some("There is no program to run"),
            None => Some("It could not be run"),
            Some(Verdict::CompileError) => Some("It does not compile"),
            Some(_) => None,
        }
    }

    /// Drops the folders above the student's own from a message, since they may name other people.
    pub(super) fn without_folders(&self, message: &str) -> String {
        let Some(given) = self.path() else { return message.into() };
        let absolute = path::absolute(given).unwrap_or_else(|_| given.to_owned());
        let file = &self.submission.file;
        let message =
            message.replace(&visible_path(&absolute), file).replace(&visible_path(given), file);
        // An unpacked file goes by the name of its row.
        let row = &self.submission.name;
        let unpacked = if row.ends_with(file) { row.clone() } else { format!("{row}/{file}") };
        let message = message.replace(&unpacked, file);
        // A compiler also names the files that this one includes.
        match absolute.parent() {
            Some(folder) => {
                message.replace(&format!("{}{MAIN_SEPARATOR}", visible_path(folder)), "")
            }
            None => message,
        }
    }
}
