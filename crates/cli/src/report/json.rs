//! Results for programs: one JSON object a line.

use std::collections::BTreeMap;
use std::io::{self, Write};

use class::{Row, Student, Submission};
use hunt::{Finding, FirstWrong, Fix, HuntResult, Hunted, Kind};
use judge::cases::Tested;
use judge::report::blocks::lines;
use judge::text::visible;
use serde::Serialize;
use snl_core::counts::Direction;
use snl_core::decode;

#[derive(Default, Serialize)]
struct CaseRecord<'a> {
    solution: &'a str,
    case: Option<String>,
    verdict: String,
    expected: Option<String>,
    actual: Option<String>,
    millis: Option<u128>,
    peak_kib: Option<u64>,
    detail: Option<String>,
    #[serde(flatten)]
    owner: Option<Owner<'a>>,
}

#[derive(Serialize)]
struct HuntRecord<'a> {
    verdict: String,
    board: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    mistake: Option<&'a str>,
    runs: usize,
    seed: u64,
    same_answers_as: Vec<&'a str>,
    minimal: Option<bool>,
    flaky: bool,
    detail: Option<String>,
    problem: &'a str,
    findings: Vec<FindingRecord<'a>>,
    fix: Option<&'a Fix>,
    run: Option<RunRecord<'a>>,
}

#[derive(Serialize)]
struct RunRecord<'a> {
    variable: &'a str,
    counts: &'a BTreeMap<u32, i64>,
    first_wrong: Option<&'a FirstWrong>,
    rolls_left: bool,
}

#[derive(Serialize)]
struct FindingRecord<'a> {
    kind: String,
    line: Option<usize>,
    text: String,
    source_line: Option<&'a str>,
    proof: Option<&'static str>,
    board: Option<&'a str>,
}

impl FindingRecord<'_> {
    fn of(finding: &Finding) -> FindingRecord<'_> {
        let source_line = finding.place.as_ref().map(|place| &*place.code);
        FindingRecord {
            kind: finding.kind.to_string(),
            line: finding.line(),
            text: finding.text(),
            source_line,
            proof: finding.line().map(|_| if finding.is_at_fault() { "mended" } else { "seen" }),
            board: finding.board.as_deref(),
        }
    }
}

/// The keys that only a class folder's records have.
#[derive(Clone, Copy, Serialize)]
struct Owner<'a> {
    student: &'a str,
    file: Option<&'a str>,
    note: Option<&'a str>,
    name: &'a str,
    id: Option<&'a str>,
    problem: Option<&'a str>,
}

/// One object for each case of a row. One that did not compile or could not be run gets one with no case.
pub(crate) fn write_submission_json(
    out: &mut impl Write,
    student: &Student,
    submission: &Submission,
    row: &Row,
    tested: Result<&Tested<'_>, &anyhow::Error>,
) -> io::Result<()> {
    let file = submission.solution.as_ref().map(|_| &*submission.file);
    let identity = student.identity.as_ref();
    let owner = Owner {
        student: &student.name,
        file,
        note: Some(&*row.note).filter(|note| !note.is_empty()),
        name: identity.map_or(&student.name, |it| &it.name),
        id: identity.map(|it| &*it.id),
        problem: tested.ok().map(|tested| tested.problem.name()),
    };
    write_cases(out, &submission.name, student.is_from_folder.then_some(owner), tested)
}

fn write_cases(
    out: &mut impl Write,
    solution: &str,
    owner: Option<Owner<'_>>,
    tested: Result<&Tested<'_>, &anyhow::Error>,
) -> io::Result<()> {
    let no_case = |verdict, words: &[u8]| CaseRecord {
        solution,
        verdict,
        detail: Some(text(words)),
        owner,
        ..CaseRecord::default()
    };
    let tested = match tested {
        Ok(tested) => tested,
        Err(error) => {
            return write_line(out, no_case("not run".into(), format!("{error:#}").as_bytes()));
        }
    };
    if let Some(words) = tested.compile_error() {
        return write_line(out, no_case(tested.verdict().to_string(), words));
    }
    tested.runs().try_for_each(|(case, outcome)| {
        let record = CaseRecord {
            solution,
            case: Some(visible(&case.name)),
            verdict: outcome.verdict.to_string(),
            expected: Some(text(decode(&case.expected).as_bytes())),
            actual: Some(text(&outcome.stdout)),
            millis: Some(outcome.time.as_millis()),
            peak_kib: Some(outcome.peak_bytes >> 10),
            detail: outcome.verdict.is_failure().then(|| outcome.detail()),
            owner,
        };
        write_line(out, record)
    })
}

/// One object.
pub(crate) fn write_hunt_json(out: &mut impl Write, hunted: &Hunted) -> io::Result<()> {
    let (found, detail) = match &hunted.result {
        HuntResult::Survived { .. } => (None, None),
        HuntResult::CompileError(words) => (None, Some(text(words))),
        HuntResult::Broken(found) => (Some(found), Some(found.outcome.detail())),
    };
    let mut mistakes = found.iter().flat_map(|found| &found.mistakes).map(|mistake| mistake.name());
    let record = HuntRecord {
        verdict: hunted.verdict().to_string(),
        board: found.map(|found| found.input.clone()),
        expected: found.map(|found| text(&found.expected)),
        actual: found.map(|found| text(&found.outcome.stdout)),
        mistake: mistakes.next(),
        runs: hunted.tried.len(),
        seed: hunted.seed,
        same_answers_as: mistakes.collect(),
        minimal: found.map(|found| found.minimal),
        flaky: hunted.findings.iter().any(|finding| finding.kind == Kind::ChangesBetweenRuns),
        detail,
        problem: hunted.problem.name(),
        findings: hunted.findings.iter().map(FindingRecord::of).collect(),
        fix: hunted.fix.as_ref().and_then(|search| search.found.as_ref()),
        run: hunted.counts.as_ref().map(|it| RunRecord {
            variable: &it.variable,
            counts: &it.counts,
            first_wrong: it.first_wrong.as_ref(),
            rolls_left: it.direction == Direction::RollsLeft,
        }),
    };
    write_line(out, record)
}

fn write_line(out: &mut impl Write, record: impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(&record)?)
}

/// Escaped as on a terminal, since JSON cannot hold bytes that are not UTF-8.
fn text(bytes: &[u8]) -> String {
    Vec::from_iter(lines(bytes).map(visible)).join("\n")
}
