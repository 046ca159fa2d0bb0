//! `snl check`.

use std::io::{self, Write};
use std::path::PathBuf;

use annotate_snippets::Level;
use anyhow::Result;
use judge::text::counted;
use judge::{Exit, allow_closed_pipe};
use snl_core::{Finding, Problem, decode};

use crate::diagnostic::render;
use crate::input::{Input, problem_parser};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The site whose constraints hold
    #[arg(long, value_parser = problem_parser(), default_value = "boj")]
    problem: Problem,
    /// Inputs in that site's format; `-` reads stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<Exit> {
    let mut worst = Exit::Fine;
    for file in &args.files {
        worst = worst.max(match Input::open(Some(file)) {
            Err(error) => Exit::unable(&error),
            Ok(input) => {
                let findings = args.problem.check(&input.bytes);
                allow_closed_pipe(write_report(&mut anstream::stdout(), &input, &findings))?;
                Exit::fault_if(findings.iter().any(|finding| !finding.kind.is_warning()))
            }
        });
    }
    Ok(worst)
}

fn write_report(out: &mut impl Write, input: &Input, findings: &[Finding]) -> io::Result<()> {
    let text = decode(&input.bytes);
    for finding in findings {
        let level = if finding.kind.is_warning() { Level::WARNING } else { Level::ERROR };
        writeln!(out, "{}\n", render(level, &input.name, &text, finding))?;
    }
    let warnings = findings.iter().filter(|finding| finding.kind.is_warning()).count();
    let errors = findings.len() - warnings;
    let verdict = if errors == 0 { "ok".to_owned() } else { counted(errors, "error") };
    match warnings {
        0 => writeln!(out, "{}: {verdict}", input.name),
        _ => writeln!(out, "{}: {verdict}, {}", input.name, counted(warnings, "warning")),
    }
}
