//! `snl check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use annotate_snippets::Level;
use anyhow::Result;
use judge::cases::Audit;
use judge::command::{Exit, allow_closed_pipe, problem_parser};
use judge::text::{counted, visible, visible_path};
use snl_core::{Finding, Problem, decode};

use crate::diagnostic::render;
use crate::input::Input;
use crate::shell::quote;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Inputs, or folders of cases; `-` reads stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The site whose constraints hold [default: boj, or for a folder that of its first case]
    #[arg(long, value_parser = problem_parser())]
    problem: Option<Problem>,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let mut worst = Exit::Fine;
    for path in &args.files {
        let checked = if path.is_dir() {
            check_folder(path, args.problem)
        } else {
            check_file(path, args.problem.unwrap_or_default())
        };
        worst = worst.max(checked.unwrap_or_else(|error| Exit::unable(&error)));
    }
    Ok(worst)
}

fn check_file(path: &Path, problem: Problem) -> Result<Exit> {
    let checked = Checked::of(path, problem, Audit::answer_beside(path))?;
    allow_closed_pipe(checked.write(&mut anstream::stdout()))?;
    Ok(Exit::fault_if(checked.errors() > 0))
}

/// Only the cases with something to say are listed.
fn check_folder(folder: &Path, problem: Option<Problem>) -> Result<Exit> {
    let (audit, out, mut faulty) = (Audit::of_folder(folder, problem)?, &mut anstream::stdout(), 0);
    for case in &audit.cases {
        let checked = case
            .input
            .as_ref()
            .map(|path| Checked::of(path, audit.problem, case.fault.clone()))
            .transpose()?;
        faulty += usize::from(checked.as_ref().is_none_or(|checked| checked.errors() > 0));
        allow_closed_pipe(match checked {
            Some(checked) if checked.findings.is_empty() && checked.fault.is_none() => Ok(()),
            Some(checked) => checked.write(out),
            None => writeln!(out, "error: {}", visible(case.fault.as_deref().unwrap_or_default())),
        })?;
    }
    allow_closed_pipe(write_summary(out, folder, &audit, faulty))?;
    Ok(Exit::fault_if(faulty > 0))
}

fn write_summary(
    out: &mut impl Write,
    folder: &Path,
    audit: &Audit,
    faulty: usize,
) -> io::Result<()> {
    let (cases, problem) = (counted(audit.cases.len(), "case"), audit.problem);
    let state = if faulty == 0 {
        "all ok, with the right answers".to_owned()
    } else {
        format!("{faulty} with errors")
    };
    writeln!(out, "{}: {cases} for {problem}, {state}", visible_path(folder))?;
    let known = problem.mistakes().len();
    if audit.survivors.is_empty() {
        return writeln!(out, "No known mistake survives: these cases catch all {known}.");
    }
    let count = audit.survivors.len();
    writeln!(out, "warning: these cases would accept {count} of {known} known mistakes:")?;
    audit.survivors.iter().try_for_each(|(mistake, _)| writeln!(out, "  {}", mistake.name()))?;
    let flag = if problem == Problem::Boj {
        String::new()
    } else {
        format!(" --problem {}", problem.name())
    };
    // A folder of their own, since a plain gen replaces what it wrote in a folder before.
    let [set, more] = [folder, &folder.join("more")].map(|path| quote(path.as_os_str()));
    writeln!(out, "To add the cases that they lack:")?;
    writeln!(out, "    snl gen{flag} --strengthen {set} --out {more}")
}

struct Checked {
    input: Input,
    findings: Vec<Finding>,
    /// What is wrong with its answer.
    fault: Option<String>,
}

impl Checked {
    fn of(path: &Path, problem: Problem, fault: Option<String>) -> Result<Checked> {
        let input = Input::open(Some(path))?;
        Ok(Checked { findings: problem.check(&input.bytes), input, fault })
    }

    fn warnings(&self) -> usize {
        self.findings.iter().filter(|finding| finding.kind.is_warning()).count()
    }

    fn errors(&self) -> usize {
        self.findings.len() - self.warnings() + usize::from(self.fault.is_some())
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (name, text) = (&self.input.name, decode(&self.input.bytes));
        for finding in &self.findings {
            let level = if finding.kind.is_warning() { Level::WARNING } else { Level::ERROR };
            writeln!(out, "{}\n", render(level, name, &text, finding))?;
        }
        self.fault
            .iter()
            .try_for_each(|fault| writeln!(out, "error: {name}: {}\n", visible(fault)))?;
        let verdict =
            if self.errors() == 0 { "ok".to_owned() } else { counted(self.errors(), "error") };
        match self.warnings() {
            0 => writeln!(out, "{name}: {verdict}"),
            warnings => writeln!(out, "{name}: {verdict}, {}", counted(warnings, "warning")),
        }
    }
}
