//! What the pages have to say about each program.

use std::path::{self, MAIN_SEPARATOR};

use anyhow::Result;
use judge::findings::Finding;
use judge::report::Row;
use judge::text::{visible, visible_path};
use judge::{HuntResult, Hunted, Solution, Submission, Tested, Verdict, read_file};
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
    pub findings: Vec<Finding>,
    pub mistakes: Vec<&'static Mistake>,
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
                (failure.map(|(case, outcome)| Example::of_case(case, outcome)), Vec::new())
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
        let findings = hunted.map(|hunted| hunted.findings).unwrap_or_default();
        Feedback { submission, row: row.clone(), source, refusal, example, findings, mistakes }
    }

    /// A few words for each thing that is wrong, the main one first.
    pub(super) fn faults(&self) -> Vec<String> {
        let fault = match (self.row.verdict, self.example.as_ref().map(|example| &example.origin)) {
            _ if self.submission.solution.is_none() => "There is no program to run".to_owned(),
            (None, _) => "It could not be run".to_owned(),
            (Some(Verdict::CompileError), _) => "It does not compile".to_owned(),
            (_, Some(Origin::Case(name))) if self.findings.is_empty() => {
                format!("It fails the case {}", visible(name))
            }
            _ => return self.findings.iter().map(|found| found.kind.title().to_owned()).collect(),
        };
        vec![fault]
    }

    /// Drops the folders above the student's own from a message, since they may name other people.
    pub(super) fn without_folders(&self, message: &str) -> String {
        let Some(Solution::File(given)) = &self.submission.solution else { return message.into() };
        let absolute = path::absolute(given).unwrap_or_else(|_| given.clone());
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
