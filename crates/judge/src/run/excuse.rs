//! A crash that is this machine's or snl's own gives no verdict.

use anyhow::{Context, Result, anyhow};

use super::prepared::Prepared;
use super::verdict::{Outcome, Verdict};
use crate::language::stderr::Crash;
use crate::text::{clipped, pattern};

/// Fails if a run of the user's own source did, through no fault of theirs.
pub(super) fn check(program: &Prepared, run: &Outcome) -> Result<()> {
    let source =
        program.source.as_ref().filter(|it| !it.is_edited && run.verdict == Verdict::RuntimeError);
    let Some(source) = source else { return Ok(()) };
    let said = String::from_utf8_lossy(&run.stderr);
    let of_driver = || {
        let crash = Crash::of(&said).filter(|_| program.site.is_driven())?;
        (is_drivers_own(crash.trace) && crash.lines_in(source).is_empty()).then(|| {
            anyhow!(
                "snl's own driver failed, which is no fault of the program: {}",
                clipped(crash.what.as_bytes(), 200)
            )
        })
    };
    let excuse = program.launcher.lack(source, &said).map(anyhow::Error::new).or_else(of_driver);
    excuse.map_or(Ok(()), Err).with_context(|| format!("cannot run {}", source.name))
}

/// A crash at the call itself is the solution's, as when its function takes other arguments.
fn is_drivers_own(trace: &str) -> bool {
    pattern!(r"snl_driver\.py|SnlDriver|driver\.cjs").is_match(trace)
        && !pattern!(r"Solution|snakesAndLadders|quickestWayUp|\bsolve\b|repr\(").is_match(trace)
}

#[test]
fn only_a_crash_away_from_the_call_is_the_drivers() {
    let trace =
        |code| format!("Traceback:\n  File \"snl_driver.py\", line 9\n    {code}\nTypeError: x");
    assert!(is_drivers_own(&trace("def jumps(numbers: Iterator[int]):")));
    assert!(!is_drivers_own(&trace("answer = module.Solution().snakesAndLadders(board)")));
}
