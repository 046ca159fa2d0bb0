//! The finding for an exception or a sanitizer's report.

use judge::build::Source;
use judge::language::stderr::{Crash, says_stack_overflow};
use judge::run::{Outcome, Verdict};
use judge::text::clipped;
use syntax::Node;

use super::changes::reads_input;
use super::findings::{Fact, Finding, Kind};
use super::probe::Probe;

/// The crash, if there was one. A thread can die of an exception in a program that ends well.
pub(super) fn of(source: Option<&Source>, outcome: &Outcome) -> Option<Finding> {
    let said = String::from_utf8_lossy(&outcome.stderr);
    let crashed = outcome.verdict == Verdict::RuntimeError;
    let report = Crash::of(&said).filter(|_| {
        crashed || (outcome.verdict == Verdict::WrongAnswer && said.contains("Exception in thread"))
    });
    let Some(report) = report else {
        return crashed.then(|| Finding::new(Kind::Crash, Fact::BadEnd(outcome.reason.clone())));
    };
    let what = clipped(Vec::from_iter(report.what.split_whitespace()).join(" ").as_bytes(), 160);
    let mut finding = Finding::new(Kind::Crash, Fact::Crash(what));
    finding.facts.extend(says_stack_overflow(&said).then_some(Fact::StackRunsOut));
    let lines = source.map(|source| report.lines_in(source)).unwrap_or_default();
    // In a runaway recursion, the innermost line is only where the stack happened to run out.
    let times = |line: &&usize| lines.iter().filter(|other| other == line).count();
    let repeated = lines.iter().rev().max_by_key(times).filter(|_| finding.is_stack_overflow());
    Some(match source.zip(repeated.or(lines.first())) {
        Some((source, &line)) => finding.at(source, line),
        None => finding,
    })
}

/// The line at which the program crashed, if it did.
pub(super) fn line(findings: &[Finding]) -> Option<usize> {
    findings.iter().find(|it| it.kind == Kind::Crash)?.line()
}

/// Whether the runtime's report holds these words.
pub(super) fn reports(finding: &Finding, words: &str) -> bool {
    matches!(&finding.facts[..], [Fact::Crash(what), ..] if what.contains(words))
}

/// Says what the input looks like, where a program crashes as it reads it.
pub(super) fn describe_input(probe: Probe<'_>, findings: &mut [Finding]) {
    let Some(source) = probe.source().filter(|_| !probe.prepared.site.is_driven()) else { return };
    let complaints = "ValueError EOFError NumberFormat NoSuchElement InputMismatch StopIteration";
    for finding in findings {
        let mut statements =
            source.root().into_iter().flat_map(Node::all).filter(|it| it.is_statement());
        if complaints.split(' ').any(|words| reports(finding, words))
            && statements.any(|it| Some(it.line()) == finding.line() && reads_input(it))
        {
            finding.facts.push(Fact::InputLooksLike(probe.problem()));
        }
    }
}
