//! The report of `snl hunt`, for people.

use std::io::{self, Write};

use snl_core::stress::{Family, Mistake};

use super::blocks::{lines, write_compile_error, write_stderr};
use super::style::{HEADING, paint, paint_verdict};
use crate::hunted::{Counterexample, HuntResult, Hunted};
use crate::text::{clipped, counted};
use crate::verdict::{Outcome, Verdict};

/// What happened: the board with the expected and actual output, or what the program survived.
pub fn write_hunt(out: &mut impl Write, hunted: &Hunted) -> io::Result<()> {
    let found = match &hunted.result {
        HuntResult::CompileError(words) => {
            return write_compile_error(out, &hunted.solution, words);
        }
        HuntResult::Survived { out_of_time } => return write_survival(out, hunted, *out_of_time),
        HuntResult::Broken(found) => found,
    };
    let Counterexample { board, expected, outcome, jumps_at_first, .. } = &**found;
    writeln!(out, "{} {}: {}", paint_verdict(outcome.verdict, 0), hunted.solution, outcome.reason)?;
    write!(out, "Found after {}", counted(hunted.tried.len(), "board"))?;
    if board.jumps().len() < *jumps_at_first {
        write!(out, ", and shrunk from {jumps_at_first} jumps to {}", board.jumps().len())?;
    }
    match (found.minimal, &found.other_run) {
        (true, _) => writeln!(out, ". No jump can be left out:")?,
        (false, None) => writeln!(out, ". Time ran out, so a smaller board may fail too:")?,
        (false, Some(_)) => writeln!(out, ":")?,
    }
    // Not indented, so that it can be pasted.
    writeln!(out, "\n{}", board.to_boj())?;
    writeln!(out, "expected: {}", one_line(expected))?;
    writeln!(out, "actual:   {}", one_line(&outcome.stdout))?;
    write_stderr(out, &outcome.stderr)
}

/// Why it may have happened. Writes nothing unless a board was found.
pub fn write_hunt_advice(out: &mut impl Write, hunted: &Hunted) -> io::Result<()> {
    let HuntResult::Broken(found) = &hunted.result else { return Ok(()) };
    if let Some(other) = &found.other_run {
        write_heading(out, "The result changes between runs on this board.")?;
        writeln!(out, "  one run:     {}", summary(&found.outcome))?;
        writeln!(out, "  another run: {}", summary(other))?;
        return write_wrapped(
            out,
            "Look for a variable or array that is read before it is set, an index \
            out of bounds, randomness, or a time or memory use close to the limit.",
        );
    }
    for (index, mistake) in found.mistakes.iter().enumerate() {
        let lead = if index == 0 { "Likely mistake" } else { "Or, with the very same answers" };
        write_heading(out, &format!("{lead}: {}", mistake.name()))?;
        write_wrapped(out, mistake.advice())?;
    }
    if found.outcome.verdict.is_exhaustion() {
        write_heading(out, "Hint: on a board like this, the usual causes are these.")?;
        // A slow language runs out of time before the model does, so none is ruled out.
        let mut causes = Vec::from_iter(Mistake::all().filter(|mistake| mistake.is_slow()));
        causes.sort_by_cached_key(|mistake| !mistake.is_exposed_by(&found.board));
        for mistake in causes {
            write_wrapped(out, &format!("- {}", mistake.advice()))?;
        }
        let last = "- A loop never ends, or the program waits for more input than there is.";
        write_wrapped(out, last)?;
    } else if found.mistakes.is_empty() && found.outcome.verdict == Verdict::WrongAnswer {
        let advice =
            "Its answers match no known mistake. Follow the route above through your code.";
        writeln!(out, "\n{advice}")?;
    }
    Ok(())
}

fn write_survival(out: &mut impl Write, hunted: &Hunted, out_of_time: bool) -> io::Result<()> {
    let (verdict, boards) =
        (paint_verdict(Verdict::Accepted, 0), counted(hunted.tried.len(), "board"));
    let until = if out_of_time { " before the time was up" } else { "" };
    writeln!(out, "{verdict} {}: passed {boards}{until}", hunted.solution)?;
    let counts = Family::legal().filter_map(|family| {
        let count = hunted.tried.iter().filter(|&&name| name == family.name()).count();
        (count > 0).then(|| format!("{count} {}", family.name()))
    });
    for line in Vec::from_iter(counts).chunks(4) {
        writeln!(out, "  {}", line.join(", "))?;
    }
    writeln!(out, "This is no proof: a board that was not tried may still break it.")
}

fn summary(outcome: &Outcome) -> String {
    format!("{}, printing {}", outcome.verdict, one_line(&outcome.stdout))
}

fn one_line(output: &[u8]) -> String {
    match Vec::from_iter(lines(output)).join(&b'\n') {
        text if text.is_empty() => "(no output)".to_owned(),
        text => clipped(&text, 200),
    }
}

fn write_wrapped(out: &mut impl Write, text: &str) -> io::Result<()> {
    let hanging = if text.starts_with("- ") { "    " } else { "  " };
    let options = textwrap::Options::new(79).initial_indent("  ").subsequent_indent(hanging);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(out, "{}", textwrap::fill(text, options))
}

fn write_heading(out: &mut impl Write, heading: &str) -> io::Result<()> {
    writeln!(out, "\n{}", paint(HEADING, heading))
}
