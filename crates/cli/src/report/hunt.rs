//! The report of `snl hunt`, for people.

use std::io::{self, Write};

use hunt::{Counterexample, FixSearch, GaveUp, HuntResult, Hunted, Kind};
use judge::report::blocks::{write_compile_error, write_stderr};
use judge::report::style::{BAD, GOOD, HEADING, paint, paint_verdict};
use judge::run::{Certainty, Verdict};
use judge::text::{counted, one_line, visible};

use super::paragraph;

/// What happened: the board with the expected and actual output, or what the program survived.
pub(crate) fn write_hunt(out: &mut impl Write, hunted: &Hunted) -> io::Result<()> {
    let found = match &hunted.result {
        HuntResult::CompileError(words) => {
            return write_compile_error(out, &hunted.solution, words);
        }
        HuntResult::Survived { out_of_time } => return write_survival(out, hunted, *out_of_time),
        HuntResult::Broken(found) => found,
    };
    let Counterexample { board, expected, outcome, first, input, .. } = &**found;
    if hunted.findings.iter().all(|finding| finding.kind != Kind::ReadsFile) {
        write_stderr(out, &outcome.stderr)?;
    }
    writeln!(out, "{} {}: {}", paint_verdict(outcome.verdict, 0), hunted.solution, outcome.reason)?;
    outcome
        .refusal
        .iter()
        .try_for_each(|refusal| writeln!(out, "{}", paragraph(&format!("{refusal}."))))?;
    write!(out, "Found after {}", counted(hunted.tried.len(), "board"))?;
    let [before, after] =
        [first, board].map(|board| (board.rules().squares().isqrt(), board.jumps().len()));
    if after.0 < before.0 {
        write!(out, ", and shrunk from n = {} to {}", before.0, after.0)?;
    } else if after.1 < before.1 {
        write!(out, ", and shrunk from {} jumps to {}", before.1, after.1)?;
    }
    match (found.minimal, &found.other_run) {
        (true, _) => writeln!(out, ". No smaller legal board was found:")?,
        (false, None) => writeln!(out, ". A smaller board may fail too:")?,
        (false, Some(_)) => writeln!(out, ":")?,
    }
    // Not indented, so that it can be pasted.
    writeln!(out, "\n{}", input)?;
    let answers = |text: &[u8]| {
        if found.earlier.is_empty() {
            one_line(text, 200)
        } else {
            one_line(text, 200).replace("\\n", ", ")
        }
    };
    writeln!(out, "expected: {}", answers(expected))?;
    writeln!(out, "actual:   {}", answers(&outcome.stdout))
}

/// The findings and the known mistake that matches. Writes nothing if there are none.
pub(crate) fn write_hunt_advice(out: &mut impl Write, hunted: &Hunted) -> io::Result<()> {
    let findings = hunted.main_findings();
    if !findings.is_empty() {
        writeln!(out)?;
    }
    for finding in findings {
        writeln!(out, "{} [{}]", paint(HEADING, finding.heading()), finding.kind)?;
        if let Some(place) = &finding.place {
            writeln!(out, "  --> {}:{}", place.file, place.line)?;
            writeln!(out, "  {} | {}", place.line, place.code)?;
        }
        writeln!(out, "{}", paragraph(&finding.text()))?;
        finding.board.iter().try_for_each(|board| writeln!(out, "\n{board}"))?;
    }
    let is_broken = matches!(hunted.result, HuntResult::Broken(_));
    if is_broken && hunted.certainty == Certainty::Assumed && !hunted.is_explained {
        // A LeetCode solution reads no input.
        let reads = hunted.findings.iter().any(|it| it.is_about_input());
        let leetcode = if reads { "" } else { "`--problem leetcode` or " };
        writeln!(out, "This assumes BOJ. Otherwise add {leetcode}`--problem hackerrank`.")?;
    }
    for (index, mistake) in hunted.main_mistakes().iter().enumerate() {
        let lead = if index == 0 { "Likely mistake" } else { "Or, with the very same answers" };
        writeln!(out, "{}", paint(HEADING, format_args!("{lead}: {}", mistake.name())))?;
        writeln!(out, "{}", paragraph(mistake.advice()))?;
    }
    hunted.gave_up.iter().try_for_each(|why| writeln!(out, "\n{}", why_no_line(*why)))
}

pub(crate) fn why_no_line(why: GaveUp) -> &'static str {
    match why {
        GaveUp::NoCopy => {
            "snl could not make a copy of this file that fails in the same way, so it tried no changes."
        }
        GaveUp::Stopped => {
            "snl stopped before it had tried every change, so a line at fault may be missing."
        }
    }
}

pub(crate) fn why_no_fix(search: &FixSearch) -> String {
    let failed = format!("{} did not pass", counted(search.tried, "change"));
    match (search.tried, search.untried) {
        (0, 0) => "No fix was found: snl had no change to try.".to_owned(),
        (0, _) => "No fix was found: time ran out before any change had been tried.".to_owned(),
        (_, 0) => format!("No fix was found: {failed}."),
        (_, left) => format!("No fix was found: {failed}, and time ran out before {left} more."),
    }
}

/// The fix as a diff, or what was tried. One that is not `for_terminal` has no styles, and keeps
/// bytes that are not UTF-8, so that `patch` can apply it to a file in any encoding.
pub(crate) fn write_fix(
    out: &mut impl Write,
    search: &FixSearch,
    for_terminal: bool,
) -> io::Result<()> {
    let Some(fix) = &search.found else {
        return writeln!(out, "\n{}", why_no_fix(search));
    };
    let styled =
        |style, text: &str| if for_terminal { paint(style, text) } else { text.to_owned() };
    writeln!(
        out,
        "\n{}",
        styled(HEADING, "With this change it passes the suite and 200 fresh boards.")
    )?;
    for line in fix.diff.split_inclusive(|&byte| byte == b'\n') {
        let code = line.strip_suffix(b"\r\n").unwrap_or(&line[..line.len() - 1]);
        let style = match code[0] {
            b'-' => BAD,
            b'+' => GOOD,
            _ => anstyle::Style::new(),
        };
        for chunk in code.utf8_chunks() {
            // A tab and a byte-order mark are harmless, and `patch` must find them as they are.
            let parts = chunk.valid().split_inclusive(['\t', '\u{feff}']).map(|part| {
                let text = part.trim_end_matches(['\t', '\u{feff}']);
                visible(text) + &part[text.len()..]
            });
            write!(out, "{}", styled(style, &String::from_iter(parts)))?;
            let escaped = styled(style, &visible(chunk.invalid()));
            out.write_all(if for_terminal { escaped.as_bytes() } else { chunk.invalid() })?;
        }
        out.write_all(&line[code.len()..])?;
    }
    Ok(())
}

fn write_survival(out: &mut impl Write, hunted: &Hunted, out_of_time: bool) -> io::Result<()> {
    let (verdict, boards) =
        (paint_verdict(Verdict::Accepted, 0), counted(hunted.tried.len(), "board"));
    let until = if out_of_time { " before the time was up" } else { "" };
    writeln!(out, "{verdict} {}: passed {boards}{until}", hunted.solution)?;
    let families = hunted.problem.families().into_iter().map(|family| family.name());
    let counts = ["given"].into_iter().chain(families).chain(["extreme"]).filter_map(|family| {
        let count = hunted.tried.iter().filter(|&&name| name == family).count();
        (count > 0).then(|| format!("{count} {family}"))
    });
    for line in Vec::from_iter(counts).chunks(4) {
        writeln!(out, "  {}", line.join(", "))?;
    }
    writeln!(out, "This is no proof: a board that was not tried may still break it.")
}
