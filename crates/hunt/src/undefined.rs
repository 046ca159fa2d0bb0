//! Undefined behaviour in C and C++, which may give any answer, the right one included.
//!
//! Compilers also warn of things that never happen. A warning that says "may" is shown only if a
//! run bears it out.

use std::time::Duration;

use anyhow::Result;
use judge::build::{Mode, Source};
use judge::run::Verdict;
use judge::text::visible;
use regex_lite::{Regex, escape};
use snl_core::Board;
use snl_core::stress::control_boards;
use syntax::Node;

use super::changes::{apply, bare_tables};
use super::crash;
use super::findings::{Fact, Finding, Kind};
use super::probe::{Probe, Trial};

/// Each costs a build to try.
const MOST_TABLES: usize = 6;

pub(super) fn in_passing_program(probe: Probe<'_>) -> Result<Vec<Finding>> {
    let boards = || probe.problem().suite().into_iter().map(|case| case.board).collect();
    let mut findings = look(probe, boards, None)?;
    for finding in &mut findings {
        finding.facts.push(Fact::PassesByLuck);
    }
    Ok(findings)
}

/// A failure that a crash or undefined behaviour may explain.
pub(super) struct Suspect<'a> {
    pub probe: Probe<'a>,
    pub trial: Trial,
    pub fails_nearly_all: bool,
}

impl Suspect<'_> {
    /// Whether its findings will take a build and most likely be none, and a core is free meanwhile.
    pub(super) fn is_worth_overtaking(&self) -> bool {
        self.probe.source().is_some_and(|source| source.language().sanitizers.is_some())
            && self.probe.pool.current_num_threads() > 1
            && self.trial.verdict() != Verdict::RuntimeError
    }

    pub(super) fn findings(&self) -> Result<Vec<Finding>> {
        let Suspect { probe, ref trial, fails_nearly_all } = *self;
        let controls = || control_boards(probe.problem()).into_iter().take(5);
        let boards = || [trial.board.clone()].into_iter().chain(controls()).collect();
        let mut findings = look(probe, boards, Some((trial.verdict(), fails_nearly_all)))?;
        let is_erratic =
            fails_nearly_all || !findings.is_empty() || trial.verdict() != Verdict::WrongAnswer;
        if let Some(unset) =
            is_erratic.then(|| unset_tables(probe, trial)).transpose()?.filter(|it| !it.is_empty())
        {
            return Ok(unset);
        }
        if findings.iter().all(|finding| finding.kind != Kind::Crash) {
            findings.extend(crash::of(probe.source(), &trial.outcome));
        }
        Ok(findings)
    }
}

/// `failure` has the verdict of a failing program, and whether it is wrong on nearly all boards.
fn look(
    probe: Probe<'_>,
    boards: impl FnOnce() -> Vec<Board>,
    failure: Option<(Verdict, bool)>,
) -> Result<Vec<Finding>> {
    let Some(source) = probe.source().filter(|source| source.language().sanitizers.is_some())
    else {
        return Ok(Vec::new());
    };
    // What keeps a program from ending trips a sanitizer early, if at all.
    let is_slow = failure.is_some_and(|(verdict, _)| verdict.is_exhaustion());
    let probe = probe.within(Duration::from_millis(if is_slow { 300 } else { 1000 }));
    let boards = boards();
    let has_crashed = failure.is_some_and(|(verdict, _)| verdict == Verdict::RuntimeError);
    // A failure is tried on a few boards, and a pass on the whole suite.
    let mode = if failure.is_some() { Mode::SanitizedDraft } else { Mode::Sanitized };
    // LeetCode's own build has them, and shows what a second would on all but a crash.
    let is_checked = probe.prepared.site.is_driven() && failure.is_some() && !has_crashed;
    let sanitized = if is_checked { None } else { probe.rebuild(source, mode)? };
    let report = match &sanitized {
        Some(prepared) => sanitizer_report(Probe { prepared, ..probe }, &boards, has_crashed)?,
        None => None,
    };

    let warnings = warnings(source, &probe.prepared.launcher.warnings)?;
    let of_kind = |flags: &'static [&str]| {
        warnings.iter().filter(move |warning| flags.contains(&&*warning.flag))
    };
    let certain = of_kind(&["uninitialized", "aggressive-loop-optimizations"]).next();

    let fell_off_at = report
        .as_ref()
        .filter(|found| crash::reports(found, "without returning a value"))
        .and_then(|found| found.line());
    let sees_it = source.language().sanitizers.is_some_and(|it| it.see_missing_return);
    let is_unchecked = !is_checked && (sanitized.is_none() || !sees_it);
    let is_suspect = is_unchecked && failure.is_some_and(|(_, fails_nearly_all)| fails_nearly_all);
    let no_return = of_kind(&["return-type"])
        .find(|warning| fell_off_at.map_or(is_suspect, |line| warning.line >= line));

    let maybe = Vec::from_iter(of_kind(&["maybe-uninitialized", "sometimes-uninitialized"]));
    let names_one_variable =
        !maybe.is_empty() && maybe.iter().all(|warning| warning.words == maybe[0].words);
    let is_read =
        certain.is_none() && names_one_variable && reads_unset_variable(probe, source, &boards)?;

    let shown =
        [certain, no_return, maybe.first().copied().filter(|_| is_read)].into_iter().flatten();
    let describe = |warning: &Warning| {
        let fact = Fact::Warning { words: warning.words.clone(), flag: warning.flag.clone() };
        Finding::new(Kind::CompilerWarning, fact).at(source, warning.line)
    };
    Ok(report.iter().cloned().chain(shown.map(describe)).collect())
}

fn sanitizer_report(
    sanitized: Probe<'_>,
    boards: &[Board],
    has_crashed: bool,
) -> Result<Option<Finding>> {
    let is_last =
        |trial: &Trial| trial.verdict() == Verdict::RuntimeError || trial.verdict().is_exhaustion();
    let trials = sanitized.run_until(boards, is_last)?;
    let report = trials.last().and_then(|trial| crash::of(sanitized.source(), &trial.outcome));
    // A report with no line may be the sanitizer's own trouble. Its frames are larger, too.
    Ok(report.filter(|found| {
        found.line().is_some() && (has_crashed || !crash::reports(found, "stack-overflow"))
    }))
}

/// The local tables that are read before they are set, if the program passes once they start as zeros.
fn unset_tables(probe: Probe<'_>, failure: &Trial) -> Result<Vec<Finding>> {
    let Some(source) = probe.source().filter(|it| it.language().sanitizers.is_some()) else {
        return Ok(Vec::new());
    };
    let tables = source.root().map(bare_tables).unwrap_or_default();
    let suite = probe.problem().suite().into_iter().map(|case| case.board);
    let boards = Vec::from_iter([failure.board.clone()].into_iter().chain(suite));
    // Whatever else is unset holds a large pattern.
    let passes_zeroing = |is_zeroed: &dyn Fn(Node<'_>) -> bool| {
        let ends = tables.iter().filter(|it| is_zeroed(**it)).map(|it| it.span().end);
        let edits = Vec::from_iter(ends.map(|end| (end..end, " = {0}".to_owned())));
        let edited =
            source.edited(apply(&source.text, 0..source.text.len(), &edits).unwrap_or_default());
        let Some(prepared) = &probe.rebuild(&edited, Mode::UnsetIsPattern)? else {
            return Ok(false);
        };
        let trials = Probe { prepared, ..probe.within(Duration::from_millis(300)) }
            .run_until(&boards, Trial::failed)?;
        anyhow::Ok(!trials.iter().any(Trial::failed))
    };
    let mut findings = Vec::new();
    if (1..=MOST_TABLES).contains(&tables.len()) && passes_zeroing(&|_| true)? {
        for &table in &tables {
            if !passes_zeroing(&|other| other != table)? {
                let fact =
                    Fact::Unset { table: visible(table.parts()[0].text()), passes: boards.len() };
                findings.push(Finding::new(Kind::WrongSetup, fact).at_fault(source, table.line()));
            }
        }
    }
    Ok(findings)
}

/// Whether the answers depend on what unset variables hold.
fn reads_unset_variable(probe: Probe<'_>, source: &Source, boards: &[Board]) -> Result<bool> {
    let mut results = Vec::new();
    for mode in [Mode::UnsetIsZero, Mode::UnsetIsPattern] {
        let Some(prepared) = &probe.rebuild(source, mode)? else { return Ok(false) };
        let trials = Probe { prepared, ..probe }.run_all(&boards[..6])?;
        results.push(Vec::from_iter(trials.into_iter().map(|trial| trial.reply)));
    }
    Ok(results[0] != results[1])
}

struct Warning {
    line: usize,
    words: String,
    flag: String,
}

fn warnings(source: &Source, said: &str) -> Result<Vec<Warning>> {
    let form = Regex::new(&format!(
        r"(?m)^{}:(\d+):\d+: warning: (.*) \[-W([\w-]+)\]",
        escape(&source.name)
    ))?;
    let read = |found: regex_lite::Captures<'_>| {
        Some(Warning {
            line: found[1].parse().ok()?,
            words: visible(&found[2]),
            flag: found[3].to_owned(),
        })
    };
    Ok(form.captures_iter(said).filter_map(read).collect())
}
