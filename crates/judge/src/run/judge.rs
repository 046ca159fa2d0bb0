//! Judges a prepared solution on one input.

use std::time::Duration;

use anyhow::Result;
use sandbox::Limits;
use snl_core::{Problem, decode};

use super::case::Case;
use super::prepared::Prepared;
use super::verdict::{Outcome, Verdict};
use super::{denial, excuse, laps};
use crate::build::{Job, Toolchain};
use crate::text::same_tokens;

const OUTPUT_BYTES: usize = 1 << 20;
const TIME_FOR_A_BOARD: Duration = Duration::from_secs(1);

impl Toolchain {
    /// HackerRank's limit is for a whole input, and is longer than the usual one.
    pub(crate) fn time_limit(&self, prepared: &Prepared, case: &Case) -> Duration {
        let grows = !self.options.is_time_given && prepared.site.problem() == Problem::HackerRank;
        let boards = decode(if grows { &case.expected } else { b"" }).split_whitespace().count();
        self.options.time_limit.max(TIME_FOR_A_BOARD * boards as u32)
    }

    /// The case's input on stdin, under the user's limits and for no longer than `time`.
    pub fn job<'c>(&self, prepared: &Prepared, case: &'c Case, time: Duration) -> Job<'c> {
        let limits = Limits {
            time: self.time_limit(prepared, case).min(time),
            memory_bytes: u64::from(self.options.memory_mib) << 20,
            // A right answer must always fit, with CRLF too.
            output_bytes: OUTPUT_BYTES.max(2 * case.expected.len()),
        };
        Job {
            input: &case.input,
            limits,
            input_file: None,
            answers: prepared.site.answers(),
            lab: "",
            log: None,
        }
    }

    /// Screens the board warm if it can, and leaves any other verdict to a fresh process.
    pub fn judge(&self, it: &Prepared, job: Job<'_>, expected: &[u8]) -> Result<Outcome> {
        self.screen(it, job, expected, false)
    }

    /// The same, but a wrong answer stands too. It is for experiments, and not for a verdict.
    pub fn judge_warm(&self, it: &Prepared, job: Job<'_>, expected: &[u8]) -> Result<Outcome> {
        self.screen(it, job, expected, true)
    }

    fn screen(
        &self,
        it: &Prepared,
        job: Job<'_>,
        expected: &[u8],
        may_fail: bool,
    ) -> Result<Outcome> {
        let limits = it.screening.limits(&it.launcher, &self.options, job.limits);
        let limits = limits.filter(|_| may_fail || !it.launcher.is_host_for_experiments);
        let run_warm =
            |limits| self.gate.pass(|| it.launcher.run_warm(self, Job { limits, ..job }));
        let warm = limits.map(run_warm).transpose()?.flatten().map(|mut run| {
            let laps = laps::take(&mut run.stdout, job);
            let ended = Outcome::passed(&run.stdout, expected, run.time, run.peak_bytes);
            let is_right = same_tokens(expected, &run.stdout);
            (ended.answered(ended.stdout.clone(), is_right, run.time).with_laps(laps), run.crash)
        });
        let standing = match &warm {
            Some((warm, None)) => (may_fail || !warm.verdict.is_failure()).then(|| warm.clone()),
            Some((warm, Some(crash))) => it.screening.known_crash(warm, crash),
            None => None,
        };
        if let Some(outcome) = standing {
            it.screening.note_warm_run();
            return Ok(outcome);
        }
        let outcome = self.judge_fresh(it, job, expected)?;
        match warm {
            Some((warm, None)) => it.screening.compare(&warm, &outcome),
            Some((warm, Some(crash))) => it.screening.compare_crash(warm, crash, &outcome),
            None => {}
        }
        it.screening.note_fresh_run(&outcome, limits);
        Ok(outcome)
    }

    pub fn judge_fresh(&self, it: &Prepared, job: Job<'_>, right: &[u8]) -> Result<Outcome> {
        let mut run = self.gate.pass(|| it.launcher.run(self, job))?;
        let laps = laps::take(&mut run.output.stdout, job);
        let mut outcome = Outcome::of(run, right, job.limits, self.options.stack_bytes());
        if !outcome.verdict.is_exhaustion() {
            let mut quickest = it.quickest_run.lock();
            *quickest = Some(quickest.map_or(outcome.time, |time| time.min(outcome.time)));
        }
        excuse::check(it, &outcome)?;
        if outcome.verdict.is_failure() && it.source.is_some() && self.is_confined() {
            outcome.refusal = denial::of_run(it, &outcome.stderr);
        }
        Ok(outcome.with_laps(laps))
    }

    /// What a draft printed, if it ended well. No verdict rests on it, so a warm run
    /// is as good as a fresh one.
    pub fn try_draft(&self, draft: &Prepared, job: Job<'_>) -> Result<Option<Vec<u8>>> {
        if let Some(limits) = super::warm::draft_limits(&draft.launcher, &self.options, job.limits)
        {
            let run = self.gate.pass(|| draft.launcher.run_warm(self, Job { limits, ..job }))?;
            return Ok(run.filter(|it| it.crash.is_none()).map(|mut run| {
                laps::take(&mut run.stdout, job);
                run.stdout
            }));
        }
        let outcome = self.judge_fresh(draft, job, b"")?;
        Ok(outcome.verdict.ended_well().then_some(outcome.stdout))
    }

    /// An outcome for each case, from one process if there are several. If that ends early, the
    /// case that it had reached is blamed, and a new process takes the rest.
    pub fn judge_together(
        &self,
        it: &Prepared,
        cases: &[Case],
        limit: Duration,
    ) -> Result<Vec<Outcome>> {
        let judge = |case: &Case| {
            self.screen(it, self.job(it, case, limit), &case.expected, it.screening.is_faithful())
        };
        let mut outcomes = Vec::new();
        while let rest @ [_, _, ..] = &cases[outcomes.len()..] {
            let whole = judge(&Case::joined(rest))?;
            let mut answers = whole.stdout.split_inclusive(|&byte| byte == b'\n');
            let mut laps = whole.laps.iter();
            for (index, case) in rest.iter().enumerate() {
                let count = case.input.iter().filter(|&&byte| byte == b'\n').count();
                let lines = Vec::from_iter(answers.by_ref().take(count));
                let (stdout, is_last) =
                    (lines.concat(), lines.len() < count || index + 1 == rest.len());
                let time = laps.by_ref().take(count).sum();
                outcomes.push(match same_tokens(&case.expected, &stdout) {
                    _ if is_last && !whole.verdict.ended_well() => Outcome {
                        stdout,
                        time: time + self.time_after_laps(&whole, limit),
                        ..whole.clone()
                    },
                    is_right => whole.answered(stdout, is_right, time),
                });
                if is_last {
                    break;
                }
            }
        }
        outcomes.extend(cases.get(outcomes.len()).map(judge).transpose()?);
        Ok(outcomes)
    }

    /// The time of the call that a run did not come back from.
    fn time_after_laps(&self, whole: &Outcome, limit: Duration) -> Duration {
        let rest = whole.time.saturating_sub(whole.laps.iter().sum());
        if whole.verdict == Verdict::TimeLimit {
            rest.max(self.options.time_limit.min(limit))
        } else {
            rest
        }
    }
}
